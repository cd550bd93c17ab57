package agreement

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

func TestShippedSetsCanBeIncludedTogether(t *testing.T) {
	var includes strings.Builder
	for _, name := range rules.Names() {
		fmt.Fprintf(&includes, ".include \"%s/%[1]s.dl\"\n", name)
	}
	includes.WriteString(".include \"internal/sharding/lints.dl\"\n")
	answers := []string{"live_in", "immediate_dominator", "reachable_block", "call_edge", "constant", "value_range", "points_to", "last_write", "affinity_unknown"}
	result := solverOf(t, solver.Source{Name: "all.dl", Text: includes.String()}, answers...)(`
		func.func private @read(%buffer: memref<i32>) -> i32 {
		  cf.br ^next
		^next:
		  %n = memref.load %buffer[] : memref<i32>
		  return %n : i32
		}
		func.func @main(%tensor: tensor<4xf32>) {
		  %one = arith.constant 1 : i32
		  %cell = memref.alloc() : memref<i32>
		  memref.store %one, %cell[] : memref<i32>
		  %n = func.call @read(%cell) : (memref<i32>) -> i32
		  return
		}`)
	for _, answer := range answers {
		assert.Positive(t, result.Facts.Relation(answer).Len(), answer)
	}
}
