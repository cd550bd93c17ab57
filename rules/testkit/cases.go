package testkit

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/affinity/affinity/solver"
)

// Case is a module, and all the rows of some relations as Rows spells them.
type Case struct {
	Module string
	Want   map[string][]string
}

// Check runs the text of rules on each case, as a subtest.
func Check(t *testing.T, text string, cases map[string]Case) {
	t.Helper()
	for name, test := range cases {
		t.Run(name, func(t *testing.T) {
			result := Run(t, solver.Source{Name: "test.dl", Text: text}, test.Module, slices.Collect(maps.Keys(test.Want))...)
			for relation, want := range test.Want {
				assert.Equal(t, want, Rows(result, relation), relation)
			}
		})
	}
}
