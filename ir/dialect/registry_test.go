package dialect_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/dialect"
)

const head = dialect.Header + "\ndialect d\n"

const sample = head + `
constraint Small "a small integer" = i8 | I16  // a comment
enum Mode i32 = read, write=4, "read write"
enum Bits i32 bits ", " groups = none=0, a=1, b=2, c=4, ab=3
attr bits enum Bits
fragment Tail = attr-dict ` + "`:`" + `

template Placed
  placeable
  device on

op loop twin
  operand count: Small
  operand init: variadic tensor(Small) "tensors // of small integers"
  attribute mode: Mode default 4 : i32
  result out: variadic
  region body
  use Placed
  format $count
    @Tail type($count)

extend loop
  flow parent -> body with init as args[1:]
  flow body -> parent as out
  tie by tied over init
  reads init

extend having placeable
  trait costly(very)
`

func load(t *testing.T, text string) *dialect.Registry {
	t.Helper()
	registry, err := dialect.Builtin().Load("d.spec", text)
	require.NoError(t, err)
	return registry
}

func TestLoadReadsEveryStatement(t *testing.T) {
	for _, text := range []string{sample, "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n")} {
		registry := load(t, text)
		op := registry.Op("d.loop")
		assert.Equal(t, &dialect.Constraint{Summary: "a small integer", Expr: "i8 | i16"}, op.Operands[0].Constraint)
		assert.Equal(t, "tensor(i8 | i16)", op.Operands[1].Constraint.Expr)
		assert.Equal(t, "variadic of tensors // of small integers", op.Operands[1].Summary())
		assert.Equal(t, "4 : i32", op.Attribute("mode").Default)
		assert.Equal(t, "int(i32) & one_of(0, 4, 5)", op.Attribute("mode").Constraint.Expr)
		assert.Equal(t, "$count attr-dict `:` type($count)", op.Format)
		assert.Equal(t, []dialect.Trait{{Name: "placeable"}, {Name: "costly", Args: []string{"very"}}}, op.Traits)

		init, _ := op.Find("init")
		assert.Equal(t, init, op.Flow.Edges[0].With)
		assert.Equal(t, dialect.Ref{Kind: dialect.Argument, Name: "args", Group: -1, Skip: 1}, op.Flow.Edges[0].As)
		assert.Equal(t, dialect.Parent, op.Flow.Edges[1].To.Kind)
		assert.Equal(t, "tied", op.Flow.Ties[0].By)
		assert.Equal(t, []string{"on"}, op.Flow.Devices)
		assert.Equal(t, dialect.Effects{Known: true, List: []dialect.Effect{{Action: dialect.Reads, On: init}}}, op.Effects)

		twin := registry.Op("d.twin")
		assert.Empty(t, twin.Flow.Edges)
		assert.False(t, twin.Effects.Known)
	}
}

func TestLoadLeavesTheOldRegistryAlone(t *testing.T) {
	registry := load(t, dialect.Header+"\ndialect arith\nextend addi\n  pin\nop select\n  operand x\n")
	assert.True(t, registry.Op("arith.addi").HasTrait("pin"))
	assert.Empty(t, registry.Op("arith.select").Flow.Chooses, "a new declaration replaces the op and its overlays")
	assert.False(t, dialect.Builtin().Op("arith.addi").HasTrait("pin"))
	assert.Len(t, dialect.Builtin().Op("arith.select").Flow.Chooses, 2)
}

func TestATemplateKeepsItsOwnNames(t *testing.T) {
	registry := load(t, head+"constraint C = i1\ntemplate T\n  operand x: C\ndialect e\nconstraint C = i8\nop a\n  use d.T\n  operand y: C\n")
	assert.Equal(t, "i1", registry.Op("e.a").Operands[0].Constraint.Expr)
	assert.Equal(t, "i8", registry.Op("e.a").Operands[1].Constraint.Expr)
}

func TestShownSourceLoadsAgain(t *testing.T) {
	for _, name := range dialect.Builtin().Names() {
		d := dialect.Builtin().Dialect(name)
		again := load(t, d.Source())
		for _, op := range d.OpNames() {
			assert.Equal(t, dialect.Builtin().Op(op).Flow, again.Op(op).Flow, op)
		}
	}
}

func TestMistakesAreLocated(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "1:1: error: not a dialect spec",
		"affinity-spec 2":            "1:1: error: this spec has version 2 of the format, and this build reads up to 1; use a newer affinity",
		"affinity-spec one":          "1:1: error: expected the version",
		dialect.Header + "\nop a":    "2:1: error: expected 'dialect NAME'",
		head + "extnd a":             "3:1: error: unknown declaration 'extnd'; did you mean 'extend'?",
		head + "op a\nop a":          "4:4: error: 'd.a' is declared twice",
		head + "op loop\nextend lop": "4:8: error: unknown op 'd.lop'; did you mean 'd.loop'?",

		head + "op a\n  opernd x":                        "4:3: error: unknown statement 'opernd'; did you mean 'operand'?",
		head + "op a\n  operand x: Indx":                 "4:14: error: unknown constraint 'Indx'; did you mean 'Index'?",
		head + "op a\n  operand x: tensor(flaot)":        "4:21: error: unknown constraint 'flaot'; did you mean 'float'?",
		head + "op a\n  operand x: rank(f32)":            "4:14: error: 'rank' takes numbers",
		head + "op a\n  operand x: i32 i64":              "4:18: error: unexpected 'i64'",
		head + "op a\n  operand x\n  result x":           "5:10: error: 'x' already names a group of operands",
		head + "op a\n  region body\n  flow parent -> b": "5:18: error: unknown region or parent 'b'",
		head + "op a\n  trait AllTypesMatch(x, y)":       "4:9: error: unknown operand, result or attribute 'x'",
		head + "op a\n  format @Gone":                    "4:10: error: unknown fragment 'Gone'",
		head + "constraint A = tensor(A)":                "3:12: error: 'A' is defined in terms of itself",
		head + "template T\n  use T\nop a\n  use T":      "4:7: error: an op may use at most 100 templates",
		head + "fragment F = @F @F\nop a\n  format @F":   "5:10: error: fragment 'F' expands without end",
		head + "enum E f32 = a":                          "3:8: error: expected an integer type",
	} {
		_, err := dialect.Builtin().Load("d.spec", text)
		assert.ErrorContains(t, err, "d.spec:"+want)
		assert.Len(t, diag.Of(err), 1, text)
	}
}

func TestConstraintsCannotExplode(t *testing.T) {
	for body, want := range map[string]string{"tensor(C%[2]d)": "more than 32 deep", "vector(C%[2]d) | tensor(C%[2]d)": "more than 65536 bytes"} {
		text := head + "constraint C40 = i1\n"
		for i := range 40 {
			text += fmt.Sprintf("constraint C%[1]d = "+body+"\n", i, i+1)
		}
		_, err := dialect.Builtin().Load("d.spec", text)
		assert.ErrorContains(t, err, want)
	}
}

func TestGroupsAndErrorsAreLimited(t *testing.T) {
	wide, misspelt := head+"op a\n", head
	for i := range 1001 {
		wide += fmt.Sprintf("  operand x%d\n", i)
		misspelt += fmt.Sprintf("extend x%d\n", i)
	}
	_, err := dialect.Builtin().Load("d.spec", wide)
	require.ErrorContains(t, err, "d.spec:1004:11: error: an op may have at most 1000 groups of operands")
	_, err = dialect.Builtin().Load("d.spec", misspelt)
	assert.Len(t, diag.Of(err), 50)
}

func TestASpecReadsHoweverItWasSaved(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	require.NoError(t, err)
	for _, text := range []string{utf16, "\ufeff" + sample, strings.ReplaceAll(sample, "\n", "\r"), strings.ReplaceAll(sample, "\n", "\r\n")} {
		assert.Equal(t, load(t, sample).Op("d.loop").Operands, load(t, text).Op("d.loop").Operands)
	}
}

func TestEnumsSpellTheirValues(t *testing.T) {
	bits := load(t, sample).Attr("d.bits").Enum
	for value, text := range []string{"none", "a", "b", "ab", "c", "a, c", "b, c", "ab, c"} {
		spelled, ok := bits.Text(uint64(value))
		assert.True(t, ok)
		assert.Equal(t, text, spelled)
		read, ok := bits.Value(text)
		assert.True(t, ok)
		assert.EqualValues(t, value, read)
	}
	_, ok := bits.Text(8)
	assert.False(t, ok)
	_, ok = bits.Value("a, d")
	assert.False(t, ok)
}

func TestLayoutsStayInBounds(t *testing.T) {
	op := dialect.Builtin().Op("cf.cond_br")
	for _, c := range []struct {
		count int
		sizes []int64
		spans [3][2]int
		fits  bool
	}{
		{4, []int64{1, 2, 1}, [3][2]int{{0, 1}, {1, 3}, {3, 4}}, true},
		{3, nil, [3][2]int{{0, 1}, {1, 2}, {2, 3}}, true},
		{0, nil, [3][2]int{}, false},
		{2, []int64{1, 1 << 62, 1 << 62}, [3][2]int{{0, 1}, {1, 2}, {2, 2}}, false},
		{2, []int64{1, -1, 1}, [3][2]int{{0, 1}, {1, 1}, {1, 2}}, false},
	} {
		layout := op.OperandLayout(c.count, c.sizes)
		for group, want := range c.spans {
			start, end := layout.Span(group)
			assert.Equal(t, want, [2]int{start, end}, "%v", c)
		}
		assert.Equal(t, c.fits, layout.Fits(), "%v", c)
	}
}

func TestOpsAreSharedAmongGoroutines(t *testing.T) {
	registry := load(t, sample)
	ops := make([]*dialect.Op, 8)
	var group sync.WaitGroup
	for i := range ops {
		group.Go(func() { ops[i] = registry.Op("vector.contract") })
	}
	group.Wait()
	for _, op := range ops {
		assert.Same(t, registry.Op("vector.contract"), op)
	}
}

// MLIR's interfaces say which ops must have flow.
func TestUpstreamInterfacesHaveFlow(t *testing.T) {
	registry := dialect.Builtin()
	for _, name := range registry.Names() {
		for _, opName := range registry.Dialect(name).OpNames() {
			op := registry.Op(opName)
			for trait, stated := range map[string]bool{
				"RegionBranchOpInterface":           len(op.Flow.Edges) > 0,
				"RegionBranchTerminatorOpInterface": op.Flow.IsYield || op.Flow.Returns.IsSet(),
				"BranchOpInterface":                 len(op.Flow.Branches) > 0,
				"CallOpInterface":                   op.Flow.Callee.IsSet(),
				"LinalgOp":                          len(op.Flow.Ties) == 1 && len(op.Effects.List) > 0,
				"ViewLikeOpInterface":               op.Flow.Views.IsSet(),
				"MemoryEffectOpInterface":           op.Effects.Known,
			} {
				assert.True(t, stated || !op.HasTrait(trait), "%s has %s", opName, trait)
			}
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(sample)
	f.Add(dialect.Builtin().Dialect("cf").Source())
	f.Fuzz(func(t *testing.T, text string) {
		registry, err := dialect.Builtin().Load("d.spec", text)
		if err != nil {
			require.NotEmpty(t, diag.Of(err), "errors are located")
			return
		}
		if d := registry.Dialect("d"); d != nil {
			for _, name := range d.OpNames() {
				require.NotNil(t, registry.Op(name))
			}
		}
	})
}
