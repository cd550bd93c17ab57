module {
  func.func @loops(%lo: index, %hi: index, %n: i32, %x: f32) {
    scf.for %i = %lo to %hi step %hi {
    } {demo.unroll = 2 : i64}
    %total = scf.for unsigned %j = %n to %n step %n iter_args(%sum = %x) -> (f32)  : i32 {
      scf.yield %sum : f32
    }
    scf.parallel (%p, %q) = (%lo, %lo) to (%hi, %hi) step (%hi, %hi) {
      scf.reduce 
    }
    %product = scf.parallel (%r) = (%lo) to (%hi) step (%hi) init (%x) -> f32 {
      scf.reduce(%x : f32) {
      ^bb0(%a: f32, %b: f32):
        scf.reduce.return %a : f32
      }
    }
    %last = scf.while (%count = %n) : (i32) -> f32 {
      %more = arith.cmpi slt, %count, %n : i32
      scf.condition(%more) %x : f32
    } do {
    ^bb0(%seen: f32):
      scf.yield %n : i32
    } attributes {demo.note}
    return
  }
  func.func @threads(%n: index, %tile: tensor<1xf32>, %all: tensor<8xf32>) {
    scf.forall (%i, %j) = (1, %n) to (%n, 8) step (2, 1) {
    }
    %filled = scf.forall (%k) in (8) shared_outs(%out = %all) -> (tensor<8xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %tile into %out[%k] [1] [1] : tensor<1xf32> into tensor<8xf32>
      }
    }
    return
  }
  func.func @choices(%flag: i1, %key: index, %x: f32) {
    scf.if %flag {
    }
    %picked = scf.if %flag -> (f32) {
      scf.yield %x : f32
    } else {
      scf.yield %x : f32
    }
    %cased = scf.index_switch %key -> f32
    case 2 {
      scf.yield %x : f32
    }
    case -5 {
      scf.yield %picked : f32
    }
    default {
      scf.yield %x : f32
    }
    %once = scf.execute_region -> f32 no_inline {
      cf.br ^bb1
    ^bb1:  // pred: ^bb0
      scf.yield %x : f32
    }
    return
  }
}
