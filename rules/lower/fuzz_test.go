package lower_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules/lower"
	"github.com/affinity/affinity/rules/testkit"
)

var oddPrograms = []string{
	`func.func @f(%n: index, %x: vector<2xi1>) -> vector<2xi1> {
  %r = scf.for %i = %n to %n step %n iter_args(%v = %x) -> (vector<2xi1>) {
    %w = arith.addi %v, %x : vector<2xi1>
    scf.yield %w : vector<2xi1>
  }
  return %r : vector<2xi1>
}`,
	`func.func @f(%x: i0, %y: i32) -> i32 {
  cf.br ^spin(%x : i0)
^spin(%z: i0):
  cf.br ^spin(%z : i0)
}`,
}

// FuzzLower holds that a module is refused at a place and left as it was, or
// becomes one that reads back.
func FuzzLower(f *testing.F) {
	testkit.Fuzz(f, oddPrograms, func(t *testing.T, module *ir.Module) {
		before := printed(t, module)
		for _, options := range []lower.Options{{}, {Partial: true}} {
			_, err := lowering(t).Lower(t.Context(), module, options)
			if err == nil {
				testkit.Parse(t, printed(t, module))
				return
			}
			require.NotEmpty(t, diag.Of(err), err)
			require.Equal(t, before, printed(t, module))
		}
	})
}
