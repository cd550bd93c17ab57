package iree_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
)

var update = flag.Bool("update", false, "rewrite the generic forms in testdata")

func parse(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := asm.Parse(t.Context(), "test.mlir", text, asm.ParseOptions{})
	require.NoError(t, err, text)
	require.NoError(t, m.Check())
	require.Empty(t, m.InexactDialects())
	return m
}

func printed(t *testing.T, m *ir.Module, generic bool) string {
	t.Helper()
	var text strings.Builder
	require.NoError(t, asm.Print(t.Context(), &text, m, asm.PrintOptions{Generic: generic}))
	return text.String()
}

func forEachFixture(t *testing.T, test func(t *testing.T, name string, m *ir.Module)) {
	t.Helper()
	for _, name := range []string{"flow", "hal", "iree_encoding", "iree_tensor_ext", "stream", "util"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(filepath.Join("testdata", name+".mlir"))
			require.NoError(t, err)
			test(t, name, parse(t, string(text)))
		})
	}
}

func TestFixturesRoundTripBothForms(t *testing.T) {
	forEachFixture(t, func(t *testing.T, name string, m *ir.Module) {
		custom, generic := printed(t, m, false), printed(t, m, true)
		path := filepath.Join("testdata", name+".generic")
		if *update {
			require.NoError(t, os.WriteFile(path, []byte(generic), 0o600))
		}
		golden, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, string(golden), generic)
		assert.NotRegexp(t, `(?m)^\s*(%.* = )?"[a-z_]+\.[a-z_.]+"\(`, custom, "an op fell back to the generic form")
		assert.Equal(t, generic, printed(t, parse(t, custom), true))
		assert.Equal(t, custom, printed(t, parse(t, generic), false))
	})
}

func TestFixturesUseEveryOp(t *testing.T) {
	forEachFixture(t, func(t *testing.T, name string, m *ir.Module) {
		unused := slices.Clone(dialect.Builtin().Dialect(name).OpNames())
		require.NotEmpty(t, unused)
		for op := range m.Walk() {
			unused = slices.DeleteFunc(unused, func(other string) bool { return other == op.Name() })
		}
		assert.Empty(t, unused)
	})
}

// An op that is not valid must still print as what it is, in one form or the other.
func TestDamagedOpsKeepTheirMeaning(t *testing.T) {
	forEachFixture(t, func(t *testing.T, _ string, m *ir.Module) {
		survives := func(op *ir.Operation, damage string) {
			// One top-level op at a time keeps the texts short.
			whole := m.Top
			defer func() { m.Top = whole }()
			for m.Top = op; m.Top.Parent() != whole; {
				m.Top = m.Top.Parent()
			}
			generic, custom := printed(t, m, true), printed(t, m, false)
			want := printed(t, parse(t, generic), true)
			assert.Equal(t, want, printed(t, parse(t, custom), true), "%s with %s", op.Name(), damage)
		}
		seen := map[string]bool{m.Top.Name(): true}
		for op := range m.Walk() {
			if !seen[op.Name()] {
				seen[op.Name()] = true
				forEachDamage(op, func(damage string) { survives(op, damage) })
			}
		}
	})
}

// forEachDamage breaks an op in one way at a time, and mends it after each visit.
func forEachDamage(op *ir.Operation, visit func(damage string)) {
	m := op.Module()
	wrongValues := []*ir.Attribute{m.IntegerAttr(m.IntegerType(8), 99), m.IntegerArrayAttr(m.IndexType(), []int64{7})}
	for _, property := range slices.Clone(op.Properties()) {
		if property.Name == "operandSegmentSizes" {
			continue
		}
		for _, wrong := range wrongValues {
			op.SetProperty(property.Name, wrong)
			visit(property.Name + " = " + wrong.String())
		}
		op.SetProperty(property.Name, property.Value)
	}
	if operands := slices.Clone(op.Operands()); len(operands) > 0 && op.Attr("operandSegmentSizes") == nil {
		op.SetOperands(operands[1:])
		visit("an operand missing")
		op.SetOperands(append(operands, operands[len(operands)-1]))
		visit("an operand too many")
		op.SetOperands(operands)
	}
}
