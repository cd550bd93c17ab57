package rules_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/testkit"
	"github.com/affinity/affinity/solver"
)

func TestShippedRulesExplainTheirFacts(t *testing.T) {
	text, err := os.ReadFile("../examples/two_devices.mlir")
	require.NoError(t, err)
	module := testkit.Parse(t, string(text))
	for _, name := range rules.Names() {
		t.Run(name, func(t *testing.T) {
			set, err := rules.Compile(t.Context(), []solver.Source{rules.Shipped(name + "/" + name + ".dl")}, solver.Options{})
			require.NoError(t, err)
			result, err := set.Run(t.Context(), module, rules.Options{})
			require.NoError(t, err)
			for _, relation := range set.Program().Relations() {
				count := result.Facts.Relation(relation.Name).Len()
				if !relation.Derived || count == 0 {
					continue
				}
				question, err := set.Program().Ask(relation.Name + "(" + strings.Join(slices.Repeat([]string{"_"}, len(relation.Columns)), ", ") + ")")
				require.NoError(t, err)
				answer, err := set.Explain(t.Context(), module, question, rules.ExplainOptions{MaxProofs: count})
				require.NoError(t, err)
				assert.Len(t, answer.Proofs, count, relation.Name)
				var steps strings.Builder
				require.NoError(t, answer.WriteJSON(&steps))
				assert.NotContains(t, steps.String(), `"kind":"unexplained"`, relation.Name)
			}
		})
	}
}
