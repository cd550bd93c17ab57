func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.execute_region' op region needs to have at least one block}}
  "scf.execute_region"() ({}) : () -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.execute_region' op region cannot have any arguments}}
  "scf.execute_region"() ({
^bb0(%x: i1):
    scf.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.execute_region' op along control flow edge from Operation scf.yield to parent: successor operand type #0 'i32' should match successor input type #0 'f32'}}
  %0 = scf.execute_region -> f32 {
    // expected-note @+1 {{region branch point}}
    scf.yield %a : i32
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.if' op must have an else block if defining values}}
  %0 = scf.if %c -> f32 {
    scf.yield %f : f32
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.if' op along control flow edge from Operation scf.yield to parent: region branch point has 1 operands, but region successor needs 0 inputs}}
  scf.if %c {
    // expected-note @+1 {{region branch point}}
    scf.yield %f : f32
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.index_switch' op has 0 case regions but 1 case values}}
  "scf.index_switch"(%n) <{cases = array<i64: 1>}> ({
    scf.yield
  }) : (index) -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.index_switch' op has duplicate case value: 4}}
  scf.index_switch %n
  case 4 {
    scf.yield
  }
  case 4 {
    scf.yield
  }
  default {
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.index_switch' op expected each region to return 0 values, but case region #0 returns 1}}
  scf.index_switch %n
  case 4 {
    // expected-note @+1 {{see yield operation here}}
    scf.yield %f : f32
  }
  default {
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.index_switch' op expected result #0 of each region to be 'i32'}}
  %0 = scf.index_switch %n -> i32
  default {
    // expected-note @+1 {{default region returns 'f32' here}}
    scf.yield %f : f32
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.for' op mismatch in number of loop-carried values and defined values}}
  "scf.for"(%n, %n, %n, %f) ({
^bb0(%i: index):
    scf.yield
  }) : (index, index, index, f32) -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.for' op expected induction variable to be same type as bounds and step}}
  "scf.for"(%n, %n, %n) ({
^bb0(%i: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.for' op different number of inits and region iter_args: 1 != 0}}
  %0 = "scf.for"(%n, %n, %n, %f) ({
^bb0(%i: index):
    scf.yield %f : f32
  }) : (index, index, index, f32) -> f32
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.for' op different number of region iter_args and yielded values: 1 != 2}}
  %0 = "scf.for"(%n, %n, %n, %f) ({
^bb0(%i: index, %x: f32):
    scf.yield %f, %f : f32, f32
  }) : (index, index, index, f32) -> f32
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.for' op 0-th init and 0-th region iter_arg have different type: 'f32' != 'i32'}}
  %0 = "scf.for"(%n, %n, %n, %f) ({
^bb0(%i: index, %x: i32):
    scf.yield %f : f32
  }) : (index, index, index, f32) -> f32
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.for' op 0-th region iter_arg and 0-th yielded value have different type: 'f32' != 'i32'}}
  %0 = "scf.for"(%n, %n, %n, %f) ({
^bb0(%i: index, %x: f32):
    scf.yield %a : i32
  }) : (index, index, index, f32) -> f32
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.for' op 0-th region iter_arg and 0-th loop result have different type: 'f32' != 'i1'}}
  %0 = "scf.for"(%n, %n, %n, %f) ({
^bb0(%i: index, %x: f32):
    scf.yield %f : f32
  }) : (index, index, index, f32) -> i1
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.for' op along control flow edge from Operation scf.yield to Region #0: region branch point has 0 operands, but region successor needs 1 inputs}}
  %0 = "scf.for"(%n, %n, %n, %f) ({
^bb0(%i: index, %x: f32):
    // expected-note @+1 {{region branch point}}
    scf.yield
  }) : (index, index, index, f32) -> f32
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.while' op expects the 'before' region to terminate with 'scf.condition'}}
  scf.while : () -> () {
    // expected-note @+1 {{terminator here}}
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.while' op expects the 'after' region to terminate with 'scf.yield'}}
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    // expected-note @+1 {{terminator here}}
    scf.condition(%c)
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.while' op along control flow edge from Operation scf.condition to Region #1: successor operand type #0 'f32' should match successor input type #0 'i32'}}
  %0 = scf.while : () -> f32 {
    // expected-note @+1 {{region branch point}}
    scf.condition(%c) %f : f32
  } do {
^bb0(%x: i32):
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.parallel' op needs at least one tuple element for lowerBound, upperBound and step}}
  scf.parallel () = () to () step () {
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{'scf.parallel' op constant step operand must be positive}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.parallel' op expects number of results: 0 to be the same as number of reductions: 1}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    scf.reduce(%f : f32) {
    ^bb0(%x: f32, %y: f32):
      scf.reduce.return %x : f32
    }
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{custom op 'scf.parallel' number of operands and types do not match: got 0 operands and 1 types}}
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) -> f32 {
    scf.reduce(%f : f32) {
    ^bb0(%x: f32, %y: f32):
      scf.reduce.return %x : f32
    }
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%a) -> i32 {
    // expected-error @+1 {{'scf.reduce' op expects type of 0-th reduction operand: 'f32' to be the same as the 0-th result type: 'i32'}}
    scf.reduce(%f : f32) {
    ^bb0(%x: f32, %y: f32):
      scf.reduce.return %x : f32
    }
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%f) -> f32 {
    // expected-error @+1 {{'scf.reduce' op expected two block arguments with type 'f32' in the 0-th reduction region}}
    scf.reduce(%f : f32) {
    ^bb0(%x: f32):
      scf.reduce.return %x : f32
    }
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%f) -> f32 {
    // expected-error @+1 {{'scf.reduce' op reduction bodies must be terminated with an 'scf.reduce.return' op}}
    scf.reduce(%f : f32) {
    ^bb0(%x: f32, %y: f32):
      "demo.end"() : () -> ()
    }
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%f) -> f32 {
    scf.reduce(%f : f32) {
    ^bb0(%x: f32, %y: f32):
      // expected-error @+1 {{'scf.reduce.return' op must have type 'f32' (the type of the reduction inputs)}}
      scf.reduce.return %a : i32
    }
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.forall' op region expects 1 arguments}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
^bb0(%i: index, %j: index):
    scf.forall.in_parallel {
    }
  }) : () -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.forall' op expects 0-th block argument to be an index}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
^bb0(%i: i32):
    scf.forall.in_parallel {
    }
  }) : () -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{expected 1 upper bound values, got 2}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4, 4>}> ({
^bb0(%i: index):
    scf.forall.in_parallel {
    }
  }) : () -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{expected 1 dynamic upper bound values}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: -9223372036854775808>}> ({
^bb0(%i: index):
    scf.forall.in_parallel {
    }
  }) : () -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.forall' op mapping attribute size must match op rank}}
  "scf.forall"() <{mapping = [#gpu.thread<x>, #gpu.thread<y>], operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
^bb0(%i: index):
    scf.forall.in_parallel {
    }
  }) : () -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.forall' op produces 0 results, but has only 1 outputs}}
  "scf.forall"(%t) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
^bb0(%i: index, %o: tensor<4xf32>):
    scf.forall.in_parallel {
    }
  }) : (tensor<4xf32>) -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{'scf.forall' op type mismatch between 0-th output and corresponding block argument}}
  %0 = "scf.forall"(%t) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
^bb0(%i: index, %o: f32):
    scf.forall.in_parallel {
    }
  }) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  scf.forall (%i) in (4) {
    // expected-error @+1 {{'scf.forall.in_parallel' op expected only ParallelCombiningOpInterface ops}}
    scf.forall.in_parallel {
      %0 = arith.negf %f : f32
    }
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index, %t: tensor<4xf32>) {
  scf.forall (%i) in (4) {
    scf.forall.in_parallel {
      // expected-error @+1 {{'tensor.parallel_insert_slice' op may only insert into an output block argument}}
      tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}
