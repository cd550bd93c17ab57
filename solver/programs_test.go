package solver_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/factfile"
	"github.com/affinity/affinity/solver"
)

func compile(t *testing.T, text string, options solver.Options) *solver.Program {
	t.Helper()
	program, err := solver.Compile(t.Context(), []solver.Source{{Name: "rules.dl", Text: text}}, options)
	require.NoError(t, err)
	return program
}

// rows spells a relation as "a b | c d", in order.
func rows(db *facts.Database, name string) string {
	relation := db.Relation(name)
	var spelled []string
	for row := range relation.Sorted() {
		fields := make([]string, len(row))
		for i, value := range row {
			fields[i] = factfile.Text(db, relation.Columns()[i].Type, value, nil)
		}
		spelled = append(spelled, strings.Join(fields, " "))
	}
	if relation.Columns()[0].Type.Kind == facts.Symbol {
		slices.Sort(spelled)
	}
	return strings.Join(spelled, " | ")
}

var expectedRows = regexp.MustCompile(`(?m)^// ([\w.]+) = ?(.*)`)

// Each program says what it derives, in comments like "// path = 1 2 | 1 3".
func TestProgramsDeriveWhatTheySay(t *testing.T) {
	for _, source := range fixtures(t, "programs") {
		t.Run(source.Name, func(t *testing.T) {
			program := compile(t, source.Text, solver.Options{})
			assert.Empty(t, program.Warnings())
			db := program.NewDatabase()
			require.NoError(t, program.Solve(t.Context(), db, solver.SolveOptions{}))
			expectations := expectedRows.FindAllStringSubmatch(source.Text, -1)
			require.NotEmpty(t, expectations)
			for _, expected := range expectations {
				assert.Equal(t, expected[2], rows(db, expected[1]), expected[1])
			}
		})
	}
}
