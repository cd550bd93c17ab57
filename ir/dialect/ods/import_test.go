package ods_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/dialect/ods"
)

// importFile imports a file of this project, or else one of MLIR's.
func importFile(t *testing.T, file string) *ods.Spec {
	t.Helper()
	tblgen, err := filepath.EvalSymlinks(string(oracle.LLVM(t, "llvm-tblgen")))
	require.NoError(t, err)
	include := filepath.Join(filepath.Dir(tblgen), "..", "include")
	if _, err := os.Stat(filepath.Join(include, "mlir")); err != nil {
		oracle.Missing(t, "MLIR's ODS files")
	}
	if _, err := os.Stat(file); err != nil {
		file = filepath.Join(include, file)
	}
	dump, err := ods.Dump(t.Context(), tblgen, file, []string{include})
	require.NoError(t, err)
	specs, err := ods.Import(dump)
	require.NoError(t, err)
	require.Len(t, specs, 1)
	return specs[0]
}

func TestCommittedSpecsAreWhatTheImporterWrites(t *testing.T) {
	for source, committed := range map[string]string{
		"../../../examples/dialect/PipeOps.td": "../../../examples/dialect/pipe.spec",
		"mlir/Dialect/Arith/IR/ArithOps.td":    "../specs/arith.spec",
		"mlir/Dialect/Vector/IR/VectorOps.td":  "../specs/vector.spec",
	} {
		want, err := os.ReadFile(committed)
		require.NoError(t, err)
		spec := importFile(t, source)
		spec.Complete = strings.HasPrefix(source, "mlir/")
		assert.Equal(t, string(want), ods.Text(spec), "run go generate ./...")
	}
}

func TestImportKeepsEachKindOfFact(t *testing.T) {
	spec := importFile(t, "testdata/KitchenOps.td")
	text := ods.Text(spec)
	assert.NotContains(t, text, "prose")
	assert.NotContains(t, text, "$_self")
	assert.Equal(t, []string{"k.sink: 'odd' must be mysterious type", "k.sink: the default of 'guess'"}, spec.Unchecked)

	registry, err := dialect.Builtin().Load("k.spec", text)
	require.NoError(t, err)
	op := registry.Op("k.sink")
	constraints, arities, defaults := map[string]string{}, map[string]dialect.Arity{}, map[string]string{}
	for kind := dialect.Operand; kind <= dialect.Successor; kind++ {
		for _, g := range op.Groups(kind) {
			constraints[g.Name], arities[g.Name], defaults[g.Name] = g.Constraint.Expr, g.Arity, g.Default
		}
	}
	assert.Subset(t, constraints, map[string]string{
		"buffer": "memref & ranked & element(f32 | bf16) & rank(2)",
		"tile":   "vector & min_rank(1) & element(f8E5M2 | si8) & rank(2)",
		"after":  "!k.token", "odd": "unchecked", "access": "#k.access", "order": "array(int(i64)) & min_count(2)",
	})
	assert.Subset(t, arities, map[string]dialect.Arity{
		"buffer": dialect.Single, "after": dialect.Optional, "lists": dialect.VariadicOfVariadic,
		"guess": dialect.Optional, "cases": dialect.Variadic, "exits": dialect.Variadic,
	})
	assert.Subset(t, defaults, map[string]string{
		"access": "#k.access<Read>", "strides": "array<i64: 1, 2>", "label": `"plain"`, "guess": "",
	})
	assert.Equal(t, []string{"func.func"}, op.Trait("HasParent").Args)
	assert.Equal(t, []string{"buffer", "element", "element"}, op.Trait("TypesMatchWith").Args)
	assert.Equal(t, "same(shape_of($buffer), shape_of($tile))", op.Trait("PredOpTrait").Expr)
	buffer, _ := op.Find("buffer")
	assert.Equal(t, []dialect.Effect{{Action: dialect.Reads, On: buffer}, {Action: dialect.Writes, On: buffer}}, op.Effects.List)
	assert.Equal(t, "|", registry.Attr("k.access").Enum.Separator)
}

func loadImported(t *testing.T, file string) (*ods.Spec, *dialect.Registry) {
	t.Helper()
	spec := importFile(t, file)
	registry, err := dialect.Builtin().Load("imported.spec", ods.Text(spec))
	require.NoError(t, err)
	return spec, registry
}

func TestImportedSyntaxIsRead(t *testing.T) {
	_, registry := loadImported(t, "testdata/KitchenOps.td")
	const text = "%row = k.slide <padded = false, access = <Write|Read>, size = 3> Read : <4xf32>\nk.hide rot 13\nk.slides\n"
	m, err := asm.Parse(t.Context(), "k.mlir", text, asm.ParseOptions{Dialects: registry})
	require.NoError(t, err)
	slide := m.Top.Regions()[0].Entry().First()
	assert.False(t, slide.Inexact())
	assert.Equal(t, "#k.window<size = 3, access = <Read|Write>>", slide.Attr("window").String())
	assert.Equal(t, "1 : i32", slide.Attr("mode").String())
	assert.Equal(t, "!k.row<4 x f32>", slide.Results()[0].Type().String())
	assert.True(t, slide.Next().Inexact(), "an op whose syntax cannot be stated")
	assert.True(t, slide.Next().Next().Inexact(), "an op of another ODS file")

	assert.Equal(t, []string{
		"k.func: its syntax is C++",
		"k.hide: its syntax is partly C++: #k.secret",
		"#k.secret: its syntax is partly C++: parameter 'cipher'",
	}, asm.CheckSyntax(registry, "k"))
}

func TestFlowIsDerivedFromInterfaces(t *testing.T) {
	spec, registry := loadImported(t, "testdata/KitchenOps.td")
	assert.Equal(t, "body", registry.Op("k.func").Flow.Body.Name)
	assert.True(t, registry.Op("k.return").Flow.Returns.IsSet())
	assert.Equal(t, "target", registry.Op("k.call").Flow.Callee.Name)
	assert.Equal(t, "values", registry.Op("k.jump").Flow.Branches[0].With.Name)
	assert.Equal(t, []string{"k.loop"}, spec.WithoutFlow)

	overlaid, err := registry.Load("overlay.spec", dialect.Header+"\ndialect k\nextend return\n  yields values\n")
	require.NoError(t, err)
	assert.False(t, overlaid.Op("k.return").Flow.Returns.IsSet(), "stated flow replaces derived flow")
}

func TestImportingAnEmbeddedDialectKeepsItsOverlays(t *testing.T) {
	_, registry := loadImported(t, "mlir/Dialect/Async/IR/AsyncOps.td")
	assert.NotEmpty(t, registry.Op("async.execute").Flow.Edges)
	assert.Empty(t, asm.CheckSyntax(registry, "async"))
}

func TestImportRefusesOtherInput(t *testing.T) {
	for input, want := range map[string]string{
		`def X : Op`:          "not the output of llvm-tblgen --dump-json",
		`{"a": 1}`:            "has no '!instanceof'",
		`{"!instanceof": {}}`: "defines no ops",
	} {
		_, err := ods.Import([]byte(input))
		assert.ErrorContains(t, err, want)
	}
}

func TestImportSurvivesCyclicRecords(t *testing.T) {
	specs, err := ods.Import([]byte(`{
		"!instanceof": {"Op": ["O"]},
		"D": {"name": "d"},
		"O": {"!superclasses": ["Op"], "opName": "o", "opDialect": {"def": "D"}, "traits": [{"def": "L"}],
		      "arguments": {"args": [[{"def": "T"}, "x"]]}},
		"L": {"!superclasses": ["TraitList"], "traits": [{"def": "L"}, {"def": "L"}]},
		"T": {"predicate": {"def": "P"}, "summary": "looped"},
		"P": {"!superclasses": ["And"], "children": [{"def": "P"}, {"def": "P"}]}
	}`))
	require.NoError(t, err)
	assert.Equal(t, []string{"d.o: 'x' must be looped"}, specs[0].Unchecked)
}
