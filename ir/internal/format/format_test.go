package format_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// extension reads an optional `%x as type`, and makes the result an index.
var extension = format.Extension{
	Directive: func(string, *dialect.Op) format.Directive {
		return format.Directive{
			Parse: func(p *parser.Parser, _ *parser.State, args []*format.Arg) {
				if p.Kind() == parser.ValueName {
					args[0].Operands = append(args[0].Operands, p.Operand())
					p.Expect(args[2].Name)
					args[1].Types = append(args[1].Types, p.Type())
				}
			},
			Print: func(p *printer.Printer, _ *ir.Operation, args []*format.Arg) {
				p.Values(args[0].Values)
				p.Text(" " + args[2].Name + " ")
				p.Types(args[1].Types)
			},
		}
	},
	ResultTypes: func(*dialect.Op) format.InferFunc {
		return func(p *parser.Parser, s *parser.State) { s.ResultTypes = append(s.ResultTypes, p.Module.IndexType()) }
	},
}

const preamble = "%i, %v, %box = t.source : index, vector<2xf32>, !t.box<1>"

// reprint reads one op after the preamble, and gives its text.
func reprint(t *testing.T, text string, generic bool) (string, error) {
	t.Helper()
	spec, err := os.ReadFile("testdata/t.spec")
	require.NoError(t, err)
	registry, err := dialect.Builtin().Load("t.spec", string(spec))
	require.NoError(t, err)
	syntax := hooks.Syntax{Dialects: registry, Tables: []hooks.Table{format.Table(extension)}}
	source := diag.NewSource("t.mlir", preamble+"\n"+text)
	m, err := parser.Parse(t.Context(), source, 0, len(source.Text), parser.Options{Dialects: registry, Syntax: syntax})
	if err != nil {
		return "", err
	}
	require.NoError(t, m.Check())
	var out strings.Builder
	require.NoError(t, printer.Print(&out, m, printer.Options{Dialects: registry, NewSyntax: func() printer.Syntax { return syntax.Printer }, Generic: generic}))
	lines := strings.Split(strings.ReplaceAll(out.String(), "\n  ", "\n"), "\n")
	return strings.Join(lines[2:len(lines)-2], "\n"), nil
}

func assertPrints(t *testing.T, want, text string, generic bool) {
	t.Helper()
	got, err := reprint(t, text, generic)
	if assert.NoError(t, err, text) {
		assert.Equal(t, want, got)
	}
}

func TestCustomAndGenericFormsAgree(t *testing.T) {
	for custom, generic := range map[string]string{
		`t.optional lazy`: `"t.optional"() <{operandSegmentSizes = array<i32: 0, 0>, times = 1 : i32}> : () -> ()`,
		`t.optional eager(%i, %i) x 3 attributes {z}`: `"t.optional"(%i, %i) ` +
			`<{eager, operandSegmentSizes = array<i32: 1, 1>, times = 3 : i32}> {z} : (index, index) -> ()`,
		`t.inverted once`: `"t.inverted"() : () -> ()`,
		`t.inverted 2`:    `"t.inverted"() <{times = 2 : i32}> : () -> ()`,
		`t.leading {z}`:   `"t.leading"() {z} : () -> ()`,
		`t.leading @a "read write" [1, -2] "b"`: `"t.leading"() ` +
			`<{label = "b", mode = 2 : i32, name = "a", sizes = array<i64: 1, -2>}> : () -> ()`,
		`t.clauses size(%i : index) nowait mode write`: `"t.clauses"(%i) <{mode = 1 : i32, nowait}> : (index) -> ()`,
		`t.attributes "Read|Write" <Read> #t.access<None> write [true] [1.500000e+00] @a::@b`: `"t.attributes"() ` +
			`<{access = #t.access<Read>, bits = 3 : i32, callee = @a::@b, flags = array<i1: true>, full = #t.access<None>, ` +
			`mode = #t<mode write>, weights = array<f32: 1.500000e+00>}> : () -> ()`,
		`t.properties <{inner = 1 : i32}> {z}`:      `"t.properties"() <{inner = 1 : i32}> {z} : () -> ()`,
		`t.lists (%i, %i), () : (index, index), ()`: `"t.lists"(%i, %i) <{sizes = array<i32: 2, 0>}> : (index, index) -> ()`,

		`%r = t.all %i, %v : (index, vector<2xf32>) -> i8`: `%r = "t.all"(%i, %v) : (index, vector<2xf32>) -> i8`,
		`%r = t.boxed %box : <1>`:                          `%r = "t.boxed"(%box) : (!t.box<1>) -> !t.token`,
		`%r:2 = t.carry %i, %v : index, vector<2xf32>`:     `%r:2 = "t.carry"(%i, %v) : (index, vector<2xf32>) -> (index, vector<2xf32>)`,
		`%r:2 = t.pick %v : vector<2xf32>`:                 `%r:2 = "t.pick"(%v) : (vector<2xf32>) -> (f32, vector<2xi1>)`,
		`%r = t.custom %v as vector<2xf32>`:                `%r = "t.custom"(%v) : (vector<2xf32>) -> index`,
		`%r = t.custom`:                                    `%r = "t.custom"() : () -> index`,

		"t.regions {\n}\n cases {\n}": "\"t.regions\"() ({\n  \"t.end\"() : () -> ()\n}, {\n}, {\n  \"t.end\"() : () -> ()\n}) : () -> ()",
	} {
		assertPrints(t, custom, custom, false)
		assertPrints(t, generic, custom, true)
		assertPrints(t, custom, generic, false)
	}
}

func TestAnOpMayHoldItsOwnKind(t *testing.T) {
	const text = "t.regions {\n  t.regions {\n    t.jump[^a, ^a]\n  ^a:  // 2 preds: ^bb0, ^bb0\n  }\n   cases \n} else {\n}\n cases "
	generic, err := reprint(t, text, true)
	require.NoError(t, err)
	assertPrints(t, text, generic, false)
}

func TestPrintingIsCanonical(t *testing.T) {
	for text, want := range map[string]string{
		"t.leading\n\"t.end\"() : () -> ()":          "t.leading\nt.end",
		`t.optional lazy x 1`:                        `t.optional lazy`,
		`t.clauses mode "read" nowait`:               `t.clauses nowait mode read`,
		`%r = t.boxed %box : !t.box<1>`:              `%r = t.boxed %box : <1>`,
		`t.end {a = #t.access<Write | None | Read>}`: `t.end {a = #t.access<Read|Write>}`,
	} {
		assertPrints(t, want, text, false)
	}
}

func TestWhatTheFormatWouldLoseIsPrintedGenerically(t *testing.T) {
	for _, text := range []string{
		`"t.optional"(%i) <{operandSegmentSizes = array<i32: 0, 1>, times = 1 : i32}> : (index) -> ()`,
		`"t.optional"(%v) <{operandSegmentSizes = array<i32: 1, 0>, times = 1 : i32}> : (vector<2xf32>) -> ()`,
		`"t.inverted"() <{times = 2 : i64}> : () -> ()`,
		`"t.clauses"() <{mode = 9 : i32}> : () -> ()`,
		`"t.clauses"() <{nowait = false}> : () -> ()`,
		`"t.lists"(%i) <{sizes = array<i32: 0>}> : (index) -> ()`,
		`"t.attributes"() : () -> ()`,
		`"t.properties"() <{inner = "a"}> : () -> ()`,
		`%r = "t.carry"(%i) : (index) -> f32`,
		`%r:2 = "t.pick"(%v) : (vector<2xf32>) -> (f32, i1)`,
		`%r = "t.boxed"(%i) : (index) -> !t.token`,
	} {
		assertPrints(t, text, text, false)
	}
}

func TestMistakesInTheText(t *testing.T) {
	for text, want := range map[string]string{
		`t.optional sleepy`:          "2:12: error: custom op 't.optional' expected 'lazy'",
		`t.clauses nowait nowait`:    "`nowait` clause can appear at most once",
		`t.clauses mode fly`:         "2:16: error: custom op 't.clauses' expected string or keyword containing one of",
		`t.clauses mode "fly"`:       `invalid mode attribute specification: "fly"`,
		`t.inverted "a"`:             "2:12: error: custom op 't.inverted' invalid kind of attribute specified",
		`t.pick %i : index`:          "invalid kind of type specified: expected builtin.vector, but found 'index'",
		`t.carry %i, %i : index`:     "number of operands and types do not match: got 2 operands and 1 types",
		`t.end {a = #t.access<X>}`:   "2:22: error: expected ::t::Access to be one of: None, Read, Write",
		`t.attributes Read <X>`:      "2:21: error: custom op 't.attributes' failed to parse T_AccessAttr parameter 'value'",
		`t.attributes Read 1`:        "expected '<'",
		`t.properties {inner = "a"}`: "2:14: error: custom op 't.properties' 't.properties' op attribute 'inner' failed to satisfy",
	} {
		_, err := reprint(t, text, false)
		assert.ErrorContains(t, err, want)
	}
}

func TestMistakesInTheFormat(t *testing.T) {
	check := func(text string) error {
		registry, err := dialect.Builtin().Load("t.spec", dialect.Header+"\ndialect t\nop a\n  operand input\n  result out\n  format "+text)
		require.NoError(t, err)
		return format.Check(registry.Op("t.a"))
	}
	for text, want := range map[string]string{
		"$inptu":                  "the op has no '$inptu'; did you mean 'input'?",
		"attr-dict":               "operand 'input' must appear once",
		"$input $input attr-dict": "operand 'input' must appear once",
		"$input":                  "attr-dict is missing",
		"$input `a b`":            "`a b` is neither a keyword nor punctuation",
		"($input)?":               "an optional group needs a variable",
		"$input^":                 "'^' marks one element of an optional group",
		"$out":                    "results need type(…)",
		"type(attr-dict)":         "only operands and results have types",
		"functional-type($input)": "expected 2 arguments, and not 1",
		"oilist($input)":          "each clause of an oilist starts with a literal",
		"$input )":                "unexpected ')'",
		strings.Repeat("(", 99):   "it is nested more than 50 deep",
	} {
		assert.ErrorContains(t, check(text), "t.spec:6:3: error: in the format of 't.a': "+want)
	}
	assert.ErrorIs(t, check("$input attr-dict"), format.ErrNeedsGo)
	assert.ErrorIs(t, check("custom<X>($input) attr-dict type($out)"), format.ErrNeedsGo)
}

// No format that compiles may make the parser or the printer panic.
func FuzzFormat(f *testing.F) {
	f.Add("$a (`,` $b^ `:` type($b))? oilist(`n` $n) regions attr-dict `:` type(results)", "%x, %x : index n 1 {} : f32")
	f.Add("operands $r prop-dict attr-dict functional-type(operands, $c)", "%x {} (index) -> ()")
	f.Fuzz(func(t *testing.T, formatText, opText string) {
		registry, err := dialect.Builtin().Load("t.spec", dialect.Header+"\ndialect t\nop a\n  operand a: Index\n  operand b: variadic\n"+
			"  attribute n: optional I32Attr\n  result c: variadic\n  region r\n  trait AllTypesMatch(b, c)\n  format "+formatText)
		if err != nil {
			return
		}
		syntax := hooks.Syntax{Dialects: registry, Tables: []hooks.Table{format.Table()}}
		source := diag.NewSource("t.mlir", "%x = \"u.x\"() : () -> index\nt.a "+opText)
		if m, err := parser.Parse(t.Context(), source, 0, len(source.Text), parser.Options{Dialects: registry, Syntax: syntax}); err == nil {
			require.NoError(t, m.Check())
			require.NoError(t, printer.Print(new(strings.Builder), m, printer.Options{Dialects: registry, NewSyntax: func() printer.Syntax { return syntax.Printer }}))
		}
	})
}
