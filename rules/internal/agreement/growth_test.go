package agreement

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/affinity/affinity/solver"
)

// fan gives n functions that call one helper, and a function of n blocks that calls them.
func fan(n int) string {
	var functions, blocks strings.Builder
	for i := range n {
		fmt.Fprintf(&functions, `func.func private @f%d(%%x: i32) -> i32 {
			  %%cell = memref.alloc() : memref<i32>
			  func.call @set(%%cell, %%x) : (memref<i32>, i32) -> ()
			  %%y = memref.load %%cell[] : memref<i32>
			  %%z = arith.minsi %%x, %%y : i32
			  return %%z : i32
			}
			`, i)
		fmt.Fprintf(&blocks, `^b%d(%%x%[1]d: i32):
			  %%y%[1]d = func.call @f%[1]d(%%x%[1]d) : (i32) -> i32
			  cf.cond_br %%c, ^b%d(%%y%[1]d : i32), ^b0(%%one : i32)
			`, i, i+1)
	}
	return fmt.Sprintf(`%s
		func.func private @set(%%cell: memref<i32>, %%x: i32) { memref.store %%x, %%cell[] : memref<i32>  return }
		func.func @main(%%c: i1) {
		  %%one = arith.constant 1 : i32
		  cf.br ^b0(%%one : i32)
		%s^b%d(%%last: i32): return
		}`, &functions, &blocks, n)
}

func TestRowsGrowWithTheModule(t *testing.T) {
	var includes strings.Builder
	for name := range strings.FieldsSeq("liveness dominance reachability callgraph ranges lastwrite") {
		fmt.Fprintf(&includes, ".include \"%s/%[1]s.dl\"\n", name)
	}
	solve := solverOf(t, solver.Source{Name: "all.dl", Text: includes.String()})
	small, large := solve(fan(100)), solve(fan(400))
	assert.Equal(t, 400, large.Facts.Relation("last_write").Len())
	for _, relation := range large.Facts.Relations() {
		assert.LessOrEqual(t, relation.Len(), 5*small.Facts.Relation(relation.Name()).Len(), relation.Name())
	}
}
