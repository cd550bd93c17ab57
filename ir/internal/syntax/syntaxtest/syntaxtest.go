// Package syntaxtest tests the syntax of a dialect against a fixture, testdata/DIALECT.mlir,
// and its generic form, testdata/DIALECT.generic. Start at Fixtures.
package syntaxtest

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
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

// Parse reads a text, all of which must be read exactly.
func Parse(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := asm.Parse(t.Context(), "test.mlir", text, asm.ParseOptions{})
	require.NoError(t, err, text)
	require.NoError(t, m.Check())
	require.Empty(t, m.InexactDialects(), text)
	return m
}

// Printed gives a module's text.
func Printed(t *testing.T, m *ir.Module, generic bool) string {
	t.Helper()
	var text strings.Builder
	require.NoError(t, asm.Print(t.Context(), &text, m, asm.PrintOptions{Generic: generic}))
	return text.String()
}

// Fixtures checks that the fixture of each dialect uses all its syntax, has the recorded
// generic form, and survives printing in both forms, also when one op is damaged.
func Fixtures(t *testing.T, dialects ...string) {
	for _, name := range dialects {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(filepath.Join("testdata", name+".mlir"))
			require.NoError(t, err)
			m := Parse(t, string(text))
			assert.Empty(t, unusedSyntax(m, name), "the fixture lacks these ops")
			checkRoundTrips(t, m, filepath.Join("testdata", name+".generic"))
			if !testing.Short() {
				checkDamagedOps(t, m, name)
			}
		})
	}
}

// unusedSyntax gives the ops of a dialect whose custom form no op of the module has.
func unusedSyntax(m *ir.Module, name string) (unused []string) {
	registry := dialect.Builtin()
	used := map[string]bool{}
	for op := range m.Walk() {
		used[op.Name()] = true
		if spec := registry.Op(op.Name()); spec != nil && spec.Format != "" {
			used[spec.Format] = true
		}
	}
	for _, op := range registry.Dialect(name).OpNames() {
		if spec := registry.Op(op); !used[op] && !used[spec.Format] && !spec.HasTrait("GenericFormOnly") {
			unused = append(unused, op)
		}
	}
	return unused
}

var genericOp = regexp.MustCompile(`(?m)^\s*(?:%.* = )?"([a-z_]+\.[\w.]+)"\(`)

func checkRoundTrips(t *testing.T, m *ir.Module, path string) {
	custom, generic := Printed(t, m, false), Printed(t, m, true)
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(generic), 0o600))
	}
	recorded, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, string(recorded), generic)
	for _, found := range genericOp.FindAllStringSubmatch(custom, -1) {
		spec := dialect.Builtin().Op(found[1])
		assert.True(t, spec != nil && spec.HasTrait("GenericFormOnly"), "%s fell back to the generic form", found[1])
	}
	assert.Equal(t, generic, Printed(t, Parse(t, custom), true))
	assert.Equal(t, custom, Printed(t, Parse(t, generic), false))
}

// checkDamagedOps checks that an op that is not valid still prints as what it is, in one form or the other.
func checkDamagedOps(t *testing.T, m *ir.Module, name string) {
	whole := m.Top
	seen := map[string]bool{}
	for _, op := range slices.Collect(m.Walk()) {
		if seen[op.Name()] || op.Dialect() != name {
			continue
		}
		seen[op.Name()] = true
		// One top-level op at a time keeps the texts short.
		for m.Top = op; m.Top.Parent() != whole; {
			m.Top = m.Top.Parent()
		}
		quoted := `"` + op.Name() + `"(`
		intact := strings.Count(Printed(t, m, false), quoted)
		forEachDamage(op, func(damage string) {
			custom := Printed(t, m, false)
			if strings.Count(custom, quoted) > intact {
				return // the op fell back to the generic form, which shows any op
			}
			want := Printed(t, Parse(t, Printed(t, m, true)), true)
			assert.Equal(t, want, Printed(t, Parse(t, custom), true), "%s with %s", op.Name(), damage)
		})
	}
	m.Top = whole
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
