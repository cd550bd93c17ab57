// Package testkit holds what this project's own tests of rules share: parsing a module,
// spelling a relation's rows, and random programs. It makes no promise to other
// modules, which test their rules with package rulestest.
package testkit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// Parse reads a module, and checks the invariants of what the parser built.
func Parse(t testing.TB, text string) *ir.Module {
	t.Helper()
	module, err := asm.Parse(t.Context(), "test.mlir", text, asm.ParseOptions{})
	require.NoError(t, err)
	require.NoError(t, module.Check())
	return module
}

// Run solves rules over the text of a module, for the wanted relations, be they public or not.
func Run(t testing.TB, source solver.Source, text string, wanted ...string) *rules.Result {
	t.Helper()
	set, err := rules.Compile(t.Context(), []solver.Source{source}, solver.Options{})
	require.NoError(t, err)
	require.Empty(t, set.Program().Warnings())
	wanted = slices.Clone(wanted)
	for i, name := range wanted {
		if set.Program().Relation(name) == nil {
			wanted[i] = library.Prefix + name
		}
	}
	result, err := set.Run(t.Context(), Parse(t, text), rules.Options{SolveOptions: solver.SolveOptions{Wanted: wanted}})
	require.NoError(t, err)
	return result
}

// Rows spells the chosen columns of a relation, or all, with parts of the IR by
// name. The rows are sorted, without repeats.
func Rows(result *rules.Result, name string, columns ...int) []string {
	relation := cmp.Or(result.Facts.Relation(name), library.Relation(result.Facts, name))
	if columns == nil {
		for i := range relation.Columns() {
			columns = append(columns, i)
		}
	}
	rows := []string{}
	for row := range relation.Rows() {
		fields := make([]string, len(columns))
		for i, column := range columns {
			fields[i] = spell(result, relation.Columns()[column].Type, row[column])
		}
		rows = append(rows, strings.Join(fields, " "))
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}

func spell(result *rules.Result, t *facts.Type, v facts.Value) string {
	if entity, ok := result.Describe(t, v); ok {
		return entity.Name
	}
	switch t.Kind {
	case facts.Symbol:
		return result.Facts.Symbols.Text(v)
	case facts.Lattice:
		return result.Facts.Lattice(t).Format(v, func(member facts.Value) string { return spell(result, t.Member, member) })
	default:
		return strconv.FormatInt(int64(v), 10)
	}
}
