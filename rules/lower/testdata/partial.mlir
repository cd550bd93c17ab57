func.func @siblings(%n: index, %x: f32) -> f32 {
  %c1 = arith.constant 1 : index
  // expected-remark @+1 {{no SPIR-V type for 'f80': floats are f16, f32 or f64}}
  %wide = arith.extf %x : f32 to f80
  // expected-remark @+1 {{no SPIR-V type for 'f80': floats are f16, f32 or f64}}
  %kept = scf.for %i = %c1 to %n step %c1 iter_args(%w = %wide) -> f80 {
    // expected-remark @+1 {{conversion not supported for parent op: 'scf.for'}}
    scf.yield %w : f80
  }
  %lowered = scf.for %i = %c1 to %n step %c1 iter_args(%sum = %x) -> f32 {
    %more = arith.addf %sum, %x : f32
    scf.yield %more : f32
  }
  return %lowered : f32
}

// -----

// expected-remark @+1 {{no SPIR-V type for 'memref<8xf32, 9>': its memory space is no storage class that the target has}}
func.func @unknown_parent(%c: i1, %i: index, %m: memref<8xf32, 9>) {
  scf.if %c {
    %c2 = arith.constant 2 : index
    // expected-remark @+1 {{no SPIR-V type for 'memref<8xf32, 9>': its memory space is no storage class that the target has}}
    %x = affine.load %m[symbol(%c2)] : memref<8xf32, 9>
    %next = arith.addi %i, %c2 : index
    // expected-remark @+2 {{conversion not supported for parent op: 'scf.forall'}}
    // expected-remark @+1 {{no lowering to SPIR-V for 'scf.forall'}}
    scf.forall (%j) in (%next) {
      // expected-remark @+1 {{conversion not supported for parent op: 'scf.if'}}
      scf.if %c {
        memref.store %x, %m[%j] : memref<8xf32, 9>
      }
    }
  }
  // expected-remark @+1 {{conversion not supported for parent op: 'func.func'}}
  return
}

// -----

func.func @blocks(%c: i1, %i: index) -> index {
  cf.br ^define
^use:
  %twice = arith.addi %next, %next : index
  // expected-remark @+1 {{a region of several blocks is lowered only if all that it holds is}}
  %r = scf.execute_region -> index {
    // expected-remark @+1 {{conversion not supported for parent op: 'scf.execute_region'}}
    cf.br ^last
  ^last:
    // expected-remark @+1 {{no lowering to SPIR-V for 'cf.assert'}}
    cf.assert %c, "holds"
    // expected-remark @+1 {{conversion not supported for parent op: 'scf.execute_region'}}
    scf.yield %twice : index
  }
  return %r : index
^define:
  %next = arith.muli %i, %i : index
  cf.br ^use
}

// -----

// expected-remark @+1 {{no SPIR-V type for 'tensor<4xf32>': bufferize tensors first}}
func.func private @takes_tensor(tensor<4xf32>)
func.func private @takes_index(index)
func.func @call_among_blocks(%i: index) {
  // expected-remark @+1 {{a region of several blocks is lowered only if all that it holds is}}
  scf.execute_region {
    %twice = arith.addi %i, %i : index
    // expected-remark @+1 {{conversion not supported for parent op: 'scf.execute_region'}}
    cf.br ^last
  ^last:
    func.call @takes_index(%twice) : (index) -> ()
    // expected-remark @+1 {{conversion not supported for parent op: 'scf.execute_region'}}
    scf.yield
  }
  return
}
