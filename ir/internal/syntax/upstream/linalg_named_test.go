package upstream_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
)

// windowValues are the strides and then the dilations: all different, so that a mix-up shows.
var windowValues = []int64{2, 3, 5, 7, 11, 13}

func namedOps(t *testing.T) (named []*dialect.Op) {
	for _, name := range dialect.Builtin().Dialect("linalg").OpNames() {
		if spec := dialect.Builtin().Op(name); spec.Data["body"] != "" && name != "linalg.contract" {
			named = append(named, spec)
		}
	}
	require.NotEmpty(t, named)
	return named
}

func specMaps(t *testing.T, spec *dialect.Op) []*ir.Attribute {
	if spec.Data["maps"] == "" {
		return nil
	}
	maps, err := asm.ParseAttribute(ir.NewModule(nil), spec.Data["maps"])
	require.NoError(t, err)
	return maps.Elements()
}

// elementTypes gives types that an op takes, which differ where it converts them.
func elementTypes(spec *dialect.Op) []string {
	arity, _ := strconv.Atoi(spec.Data["arity"])
	input, output := "f16", "f32"
	switch {
	case spec.Name == "linalg.select":
		return []string{"i1", "f32", "f32", "f32"}
	case spec.Name == "linalg.fill_rng_2d":
		return []string{"f64", "f64", "i32", "f32"}
	case strings.Contains(spec.Name, "unsigned") || arity == 5:
		input, output = "i8", "i32"
	}
	if !strings.Contains(spec.Data["body"], "cast") {
		input = output
	}
	return append(slices.Repeat([]string{input}, arity-1), output)
}

// function gives a function that holds one op, whose last operand is its output.
func function(index int, op string, types ...string) string {
	var names, arguments []string
	for i, t := range types {
		names, arguments = append(names, fmt.Sprintf("%%a%d", i)), append(arguments, fmt.Sprintf("%%a%d: %s", i, t))
	}
	last := len(types) - 1
	return fmt.Sprintf("func.func @f%d(%s) {\n%s ins(%s : %s) outs(%s : %s)\nreturn\n}\n", index, strings.Join(arguments, ", "),
		op, strings.Join(names[:last], ", "), strings.Join(types[:last], ", "), names[last], types[last])
}

// everyNamedOp gives a module with one use of each named op.
func everyNamedOp(t *testing.T) string {
	var text strings.Builder
	for index, spec := range namedOps(t) {
		types, maps := elementTypes(spec), specMaps(t, spec)
		for i, element := range types {
			rank := 1
			if maps != nil {
				rank = len(maps[i].AffineMap().Results)
			}
			if i == len(types)-1 || rank > 0 && spec.Name != "linalg.fill" {
				types[i] = "memref<" + strings.Repeat("?x", rank) + element + ">"
			}
		}
		op := spec.Name
		if n, err := strconv.Atoi(spec.Data["window"]); err == nil {
			dense := func(values []int64) string {
				return fmt.Sprintf("dense<%s> : tensor<%dxi64>", strings.ReplaceAll(fmt.Sprint(values), " ", ", "), n)
			}
			op += fmt.Sprintf(" {dilations = %s, strides = %s}", dense(windowValues[n:2*n]), dense(windowValues[:n]))
		}
		text.WriteString(function(index, op, types...))
	}
	return text.String()
}

func assertSameBodiesAsMLIR(t *testing.T, text string) {
	generic := printed(t, parse(t, text), true)
	assert.NotContains(t, printed(t, parse(t, generic), false), `"linalg.`, "each body is recognised as the implied one")
	assert.Equal(t, normalized(t, text), normalized(t, generic))
}

func TestNamedOpsHaveMLIRsBodies(t *testing.T) { assertSameBodiesAsMLIR(t, everyNamedOp(t)) }

func TestConversionsAndFunctionsAreMLIRs(t *testing.T) {
	var text strings.Builder
	add := func(op string, elements ...string) {
		for i, element := range elements {
			elements[i] = "memref<?x" + element + ">"
		}
		text.WriteString(function(text.Len(), op, elements...))
	}
	numbers := []string{"i1", "i32", "f16", "f64"}
	for _, cast := range []string{"cast_signed", "cast_unsigned"} {
		op := "linalg.copy {cast = #linalg.type_fn<" + cast + ">}"
		for _, from := range numbers {
			for _, to := range append(numbers, "complex<f32>") {
				add(op, from, to)
			}
		}
		add(op, "index", "i32")
		add(op, "complex<f32>", "complex<f64>")
		add(op, "complex<f64>", "complex<f32>")
	}
	for element, kinds := range map[string]string{
		"i1":           "add mul max_signed min_signed",
		"i8":           "add sub mul div div_unsigned max_signed min_signed max_unsigned min_unsigned",
		"f32":          "add sub mul div max_signed min_signed powf",
		"complex<f32>": "add sub mul div",
	} {
		for kind := range strings.FieldsSeq(kinds) {
			add("linalg.elementwise kind=#linalg.elementwise_kind<"+kind+">", element, element, element)
		}
	}
	assertSameBodiesAsMLIR(t, text.String())
}

// structuredOps gives the structured op of each function.
func structuredOps(m *ir.Module) (ops []*ir.Operation) {
	for op := range m.Walk() {
		if op.Dialect() == "linalg" && op.Parent().Name() == "func.func" {
			ops = append(ops, op)
		}
	}
	return ops
}

func TestNamedOpsHaveMLIRsLoops(t *testing.T) {
	text := everyNamedOp(t)
	named, generics := structuredOps(parse(t, text)), structuredOps(parse(t, normalized(t, text, "--linalg-generalize-named-ops")))
	specs := namedOps(t)
	require.Len(t, generics, len(specs))
	for i, spec := range specs {
		if spec.Data["maps"] == "" {
			continue
		}
		var loops []string
		for _, iterator := range generics[i].Attr("iterator_types").Elements() {
			loops = append(loops, strings.Trim(iterator.Body(), "<>"))
		}
		assert.Equal(t, loops, strings.Fields(spec.Data["loops"]), spec.Name)
		maps := cmp.Or(named[i].Attr("linalg.memoized_indexing_maps"), named[i].Attr("indexing_maps"))
		assert.Equal(t, generics[i].Attr("indexing_maps").String(), maps.String(), spec.Name)
	}
}

func TestAWrongBodyInASpecIsReported(t *testing.T) {
	for body, want := range map[string]string{
		"add(%0)":     `"add" is unknown, or has the wrong number of arguments`,
		"exp(%2)":     "there is no operand %2",
		"exp(%0":      "expected ')'",
		"exp(%0), %1": `unexpected ",%1"`,
	} {
		dialects, err := dialect.Builtin().Load("mine.spec", dialect.Header+"\ndialect linalg\nextend exp\n  data body = "+body+"\n")
		require.NoError(t, err)
		_, err = asm.Parse(t.Context(), "input.mlir", function(0, "linalg.exp", "memref<f32>", "memref<f32>"), asm.ParseOptions{Dialects: dialects})
		assert.ErrorContains(t, err, want)
	}
}
