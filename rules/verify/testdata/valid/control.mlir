func.func private @g(i32, f32) -> (f32, i1)
func.func @f(%a: i32, %b: f32) {
  %0:2 = call @g(%a, %b) : (i32, f32) -> (f32, i1)
  %g = constant @g : (i32, f32) -> (f32, i1)
  %1:2 = call_indirect %g(%a, %b) : (i32, f32) -> (f32, i1)
  return
}

// -----

func.func @f(%a: i32) {
  %0 = builtin.unrealized_conversion_cast %a : i32 to f32
  return
}

// -----

func.func @f(%c: i1, %a: i32) {
  cf.assert %c, "checked"
  cf.cond_br %c weights([3, 1]), ^left(%a : i32), ^right
^left(%x: i32):
  %l = arith.addi %x, %a : i32
  cf.br ^join(%l : i32)
^right:
  %r = arith.muli %a, %a : i32
  cf.br ^join(%r : i32)
^join(%y: i32):
  %z = arith.subi %y, %a : i32
  return
}

// -----

func.func @f(%n: i32) {
  cf.br ^head(%n : i32)
^head(%i: i32):
  %c = arith.cmpi eq, %i, %n : i32
  cf.cond_br %c, ^body, ^exit
^exit:
  %e = arith.subi %i, %n : i32
  return
^body:
  %j = arith.addi %i, %n : i32
  cf.br ^head(%j : i32)
^never:
  %k = arith.addi %j, %e : i32
  return
}

// -----

func.func @f(%k: i32, %a: f32) {
  cf.switch %k : i32, [default: ^rest(%a : f32), 1: ^rest(%a : f32), 2: ^done]
^rest(%x: f32):
  cf.br ^done
^done:
  return
}

// -----

func.func @f(%n: index, %a: f32, %b: i32) {
  %0:2 = scf.for %i = %n to %n step %n iter_args(%x = %a, %y = %b) -> (f32, i32) {
    %next = arith.negf %x : f32
    scf.yield %next, %y : f32, i32
  }
  return
}

// -----

func.func @f(%c: i1, %a: f32, %b: f32) {
  %0 = scf.if %c -> f32 {
    scf.yield %a : f32
  } else {
    scf.yield %b : f32
  }
  scf.if %c {
    %1 = arith.negf %0 : f32
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %b: f32, %d: i32) {
  %0 = scf.while (%x = %a) : (i32) -> f32 {
    scf.condition(%c) %b : f32
  } do {
^bb0(%y: f32):
    scf.yield %d : i32
  }
  return
}

// -----

func.func @f(%c: i1, %a: i32, %b: i32) {
  %0 = scf.execute_region -> i32 {
    cf.cond_br %c, ^one, ^two
^one:
    scf.yield %a : i32
^two:
    scf.yield %b : i32
  }
  return
}

// -----

func.func @f(%k: index, %a: i32, %b: i32) {
  %0 = scf.index_switch %k -> i32
  case 1 {
    scf.yield %a : i32
  }
  case 2 {
    scf.yield %b : i32
  }
  default {
    scf.yield %a : i32
  }
  return
}

// -----

func.func @f(%n: index, %a: f32, %b: f32) {
  %one = arith.constant 1 : index
  %0 = scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%one, %n) init (%a) -> f32 {
    scf.reduce(%b : f32) {
    ^bb0(%x: f32, %y: f32):
      scf.reduce.return %x : f32
    }
  }
  return
}

// -----

func.func @f(%n: index, %t: tensor<4xf32>, %s: tensor<1xf32>) {
  %0 = scf.forall (%i, %j) in (%n, 4) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return
}
