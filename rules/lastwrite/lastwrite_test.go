package lastwrite_test

import (
	"testing"

	"github.com/affinity/affinity/rules/lastwrite"
	"github.com/affinity/affinity/rules/testkit"
)

const questions = `
.decl lines(read: number, write: number)
lines(r, w) :- last_write(read, _, writes), write in writes, op_position(read, r, _), op_position(write, w, _).
.decl unknown(read: number)
unknown(r) :- last_write_unknown(read, _), op_position(read, r, _).
`

func TestRules(t *testing.T) {
	testkit.Check(t, lastwrite.Source().Text+questions, map[string]testkit.Case{
		"branches, views and loops": {
			Module: `
				func.func @f(%c: i1, %n: index, %x: f32, %m: memref<f32>) {
				  %first = memref.load %m[] : memref<f32>
				  memref.store %x, %m[] : memref<f32>
				  %view = memref.cast %m : memref<f32> to memref<f32>
				  scf.for %i = %n to %n step %n {
				    %second = memref.load %m[] : memref<f32>
				    scf.if %c { memref.store %x, %view[] : memref<f32> }
				  }
				  linalg.fill ins(%x : f32) outs(%m : memref<f32>)
				  %third = memref.load %view[] : memref<f32>
				  return
				}`,
			Want: map[string][]string{
				"lines":   {"11 10", "7 4", "7 8"},
				"unknown": {"3"},
			},
		},
		"transfers that may leave a buffer unwritten": {
			Module: `
				func.func @f(%v: vector<4xf32>, %k: vector<4xi1>, %i: index, %m: memref<?xf32>) {
				  vector.store %v, %m[%i] : memref<?xf32>, vector<4xf32>
				  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : vector<4xf32>, memref<?xf32>
				  vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<?xf32>
				  vector.transfer_write %v, %m[%i], %k {in_bounds = [true]} : vector<4xf32>, memref<?xf32>
				  vector.mask %k { vector.transfer_write %v, %m[%i] {in_bounds = [true]} : vector<4xf32>, memref<?xf32> } : vector<4xi1>
				  %back = vector.load %m[%i] : memref<?xf32>, vector<4xf32>
				  return
				}`,
			Want: map[string][]string{"lines": {"8 4", "8 5", "8 6", "8 7"}, "unknown": {}},
		},
		"calls that write, read or are not seen": {
			Module: `
				func.func private @set(%p: memref<f32>, %x: f32) { memref.store %x, %p[] : memref<f32>  return }
				func.func private @idle(%p: memref<f32>) { return }
				func.func private @outside(memref<f32>)
				func.func @f(%x: f32) {
				  %own = memref.alloc() : memref<f32>
				  %lent = memref.alloc() : memref<f32>
				  func.call @set(%own, %x) : (memref<f32>, f32) -> ()
				  func.call @idle(%own) : (memref<f32>) -> ()
				  func.call @outside(%lent) : (memref<f32>) -> ()
				  %a = memref.load %own[] : memref<f32>
				  %b = memref.load %lent[] : memref<f32>
				  return
				}`,
			Want: map[string][]string{
				"lines":   {"11 2", "12 10", "12 7"},
				"unknown": {},
			},
		},
	})
}
