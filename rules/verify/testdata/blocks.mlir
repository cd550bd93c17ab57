// expected-error @+1 {{empty block: expect at least a terminator}}
func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  cf.br ^end
^end:
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{block with no terminator}}
  %0 = arith.negf %f : f32
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{'func.return' op must be the last operation in the parent block}}
  return
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{operation with block successors must terminate its parent block}}
  "demo.jump"()[^end] : () -> ()
  return
^end:
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{entry block of region may not have predecessors}}
  "demo.region"() ({
^top:
    cf.br ^top
  }) : () -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  scf.if %c {
    // expected-error @+1 {{'func.return' op expects parent op 'func.func'}}
    func.return
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{'scf.yield' op expects parent op to be one of 'scf.execute_region, scf.for, scf.if, scf.index_switch, scf.while'}}
  scf.yield
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{'scf.if' op region #0 should have no arguments}}
  "scf.if"(%c) ({
^bb0(%x: i1):
    scf.yield
  }, {}) : (i1) -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+2 {{'scf.if' op expects regions to end with 'scf.yield', found 'demo.end'}}
  // expected-note @+1 {{in custom textual format, the absence of terminator implies 'scf.yield'}}
  "scf.if"(%c) ({
    "demo.end"() : () -> ()
  }, {}) : (i1) -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{'scf.if' op expects region #0 to have 0 or 1 blocks}}
  "scf.if"(%c) ({
    cf.br ^end
^end:
    scf.yield
  }, {}) : (i1) -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{'scf.if' op expects a non-empty block}}
  "scf.if"(%c) ({
^bb0:
  }, {}) : (i1) -> ()
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+2 {{operand #0 does not dominate this use}}
  // expected-note @+1 {{operand defined here (op in the same block)}}
  %0 = arith.addi %0, %a : i32
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  cf.cond_br %c, ^left, ^join
^left:
  // expected-note @+1 {{operand defined here (op in the same region)}}
  %0 = arith.negf %f : f32
  cf.br ^join
^join:
  // expected-error @+1 {{operand #0 does not dominate this use}}
  %1 = arith.negf %0 : f32
  return
}

// -----

// expected-note @+1 {{operand defined as a block argument (block #1 in a parent region)}}
func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  cf.cond_br %c, ^left(%f : f32), ^join
^left(%x: f32):
  cf.br ^join
^join:
  scf.if %c {
    // expected-error @+1 {{operand #0 does not dominate this use}}
    %1 = arith.negf %x : f32
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-note @+1 {{operand defined here (op in a parent region)}}
  %0 = scf.execute_region -> f32 {
    // expected-error @+1 {{operand #0 does not dominate this use}}
    scf.yield %0 : f32
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{operand #0 does not dominate this use}}
  %1 = arith.negf %0 : f32
  scf.if %c {
    // expected-note @+1 {{operand defined here (op in a child region)}}
    %0 = arith.negf %f : f32
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  scf.if %c {
    // expected-error @+1 {{operand #0 does not dominate this use}}
    %1 = arith.negf %0 : f32
  } else {
    // expected-note @+1 {{operand defined here (op is neither in a parent nor in a child region)}}
    %0 = arith.negf %f : f32
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-note @+1 {{required by region isolation constraints}}
  builtin.module {
    // expected-error @+1 {{'arith.negf' op using value defined outside the region}}
    %0 = arith.negf %f : f32
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{branch has 1 operands for successor #0, but target block has 0}}
  cf.br ^end(%a : i32)
^end:
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{type mismatch for bb argument #0 of successor #1}}
  cf.cond_br %c, ^end(%a : i32), ^end(%f : f32)
^end(%x: i32):
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{expects number of branch weights to match number of successors: 1 vs 2}}
  cf.cond_br %c weights([1]), ^end, ^end
^end:
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{branch weights cannot all be zero}}
  cf.cond_br %c weights([0, 0]), ^end, ^end
^end:
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{'cf.switch' op 'flag' type ('i32') should match case value type ('i8')}}
  "cf.switch"(%a)[^end, ^end] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^end:
  return
}

// -----

func.func @f(%c: i1, %a: i32, %f: f32, %n: index) {
  // expected-error @+1 {{'cf.switch' op number of case values (2) should match number of case destinations (1)}}
  "cf.switch"(%a)[^end, ^end] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^end:
  return
}
