package explorer_test

import (
	"iter"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/affinity/affinity/ir"
)

const leaky = `util.global private mutable @addressed : i32
util.global public mutable @shared : i32
util.func private @external(i32) -> i32
util.func public @f(%given: i32, %n: index) -> i32 {
  %address = util.global.address @addressed : !util.ptr<i32>
  %loaded = util.global.load @addressed : i32
  %stored = arith.addi %given, %given : i32
  util.global.store %stored, @shared : i32
  %passed = arith.muli %given, %given : i32
  %called = util.call @external(%passed) : (i32) -> i32
  %held = arith.subi %given, %given : i32
  %wrapped = "test.wrap"() ({
    "test.end"(%held) : (i32) -> ()
  }) : () -> i32
  scf.for %i = %n to %n step %n {
    %inner = arith.addi %i, %i : index
  }
  "test.jump"(%given)[^next] : (i32) -> ()
^next(%landed: i32):
  util.return %landed : i32
}`

// outcome is what a walk found, by line.
type outcome struct {
	lines    []int
	complete bool
}

func found(ops iter.Seq[*ir.Operation], complete bool) outcome {
	o := outcome{complete: complete}
	for op := range ops {
		o.lines = append(o.lines, lineOf(op))
	}
	return o
}

func TestWalksSayWhereTheModuleHidesSomething(t *testing.T) {
	walker, at := walk(leaky)
	assert.Equal(t, outcome{nil, false}, found(walker.DefiningOps(at[7].Operands()[0])), "a public argument")
	assert.Equal(t, outcome{[]int{1, 6}, false}, found(walker.DefiningOps(at[6].Results()[0])), "an addressed global")
	assert.Equal(t, outcome{[]int{10}, false}, found(walker.DefiningOps(at[10].Results()[0])), "an external call")
	assert.Equal(t, outcome{[]int{12}, false}, found(walker.DefiningOps(at[12].Results()[0])), "a region with no spec")
	assert.Equal(t, outcome{nil, false}, found(walker.DefiningOps(at[20].Operands()[0])), "a branch with no spec")
	assert.Equal(t, outcome{[]int{15}, true}, found(walker.DefiningOps(at[16].Operands()[0])), "an induction variable")
	assert.Equal(t, outcome{nil, false}, found(walker.ReturningTerminators(at[12])))
	assert.Equal(t, outcome{[]int{20}, true}, found(walker.ReturningTerminators(at[4])))
	assert.Equal(t, outcome{[]int{6}, false}, found(walker.Loads(at[1])))
	assert.Equal(t, outcome{[]int{8}, false}, found(walker.Stores(at[2])))

	for line, want := range map[int]bool{7: false, 9: false, 11: false, 16: true} {
		_, complete := walker.TransitiveUses(at[line].Results()[0])
		assert.Equal(t, want, complete, "the uses of line %d", line)
	}
	branches, complete := walker.IncomingBranches(at[20].Block())
	assert.Len(t, slices.Collect(branches), 1)
	assert.False(t, complete)
}

func TestUsesAreFollowedIntoCallsAndRoundLoops(t *testing.T) {
	walker, at := walk(counter)
	uses, complete := walker.TransitiveUses(at[3].Results()[0])
	var lines []int
	for use := range uses {
		lines = append(lines, lineOf(use.Op))
	}
	assert.Equal(t, []int{3, 3, 4, 9, 12, 13, 15, 17}, lines)
	assert.True(t, complete)
}
