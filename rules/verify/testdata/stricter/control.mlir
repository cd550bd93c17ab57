func.func @no_counter(%n: i32) {
  // expected-error @+1 {{expected the body to have an argument for the induction variable}}
  "scf.for"(%n, %n, %n) ({
    scf.yield
  }) : (i32, i32, i32) -> ()
  return
}

// -----

func.func @no_upper_bound(%n: index) {
  // expected-error @+1 {{expects a lower and an upper bound for each step}}
  "scf.parallel"(%n, %n) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>}> ({
  ^bb0(%i: index):
    scf.reduce
  }) : (index, index) -> ()
  return
}

// -----

func.func @no_condition(%c: i1) {
  // expected-error @+1 {{'operandSegmentSizes' gives 0 values to operand 'condition', which takes one}}
  "cf.cond_br"(%c)[^one, ^none] <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (i1) -> ()
^one(%x: i1):
  return
^none:
  return
}

// -----

func.func @no_segment_for_the_case(%k: i32) {
  // expected-error @+1 {{'case_operand_segments' has 0 sizes for 1 case destinations}}
  "cf.switch"(%k)[^end, ^end] <{case_operand_segments = array<i32>, case_values = dense<1> : vector<1xi32>,
                                operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^end:
  return
}

// -----

util.global private mutable @state : tensor<4xf32>
util.func public @stores_another_type(%x: tensor<4xi8>) {
  // expected-error @+1 {{stores 'tensor<4xi8>' to a global of type 'tensor<4xf32>'}}
  util.global.store %x, @state : tensor<4xi8>
  util.return
}

// -----

util.global private @state : tensor<4xf32>
util.func public @loads_another_type() {
  // expected-error @+1 {{loads 'tensor<5xf32>' from a global of type 'tensor<4xf32>'}}
  %0 = util.global.load @state : tensor<5xf32>
  util.return
}

// -----

func.func @starts_from_another_type(%n: index, %start: i1, %x: f32) {
  // expected-error @+2 {{from parent to parent: successor operand type #0 'i1' should match successor input type #0 'f32'}}
  // expected-note @+1 {{region branch point}}
  %0 = "scf.parallel"(%n, %n, %n, %start) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
  ^bb0(%i: index):
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }
  }) : (index, index, index, i1) -> f32
  return
}

// -----

func.func @affine_loop_without_a_counter() {
  // expected-error @+1 {{expected body to have a single index argument for the induction variable}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index,
                   operandSegmentSizes = array<i32: 0, 0, 0>}> ({
    affine.yield
  }) : () -> ()
  return
}
