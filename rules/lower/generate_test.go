package lower_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// The buffers of each generated kernel. Element 0 of the first is a hash of all that it computes.
var kernelBuffers = []struct {
	name, shape, element string
	extents              []int
	length               int
}{
	{"%words", "8xi32", "i32", []int{8}, 8},
	{"%reals", "2x4xf32", "f32", []int{2, 4}, 8},
	{"%vectors", "4xvector<4xi32>", "vector<4xi32>", []int{4}, 4},
	{"%window", "2x2xi32, strided<[4, 2], offset: 1>", "i32", []int{2, 2}, 8},
}

func bufferType(i int) string {
	return "memref<" + kernelBuffers[i].shape + ", #spirv.storage_class<StorageBuffer>>"
}

type typed struct{ name, t string }

func namesAndTypes(values []typed) (names, types string) {
	var n, t []string
	for _, v := range values {
		n, t = append(n, v.name), append(t, v.t)
	}
	return strings.Join(n, ", "), strings.Join(t, ", ")
}

// passed spells values as a terminator takes them.
func passed(values []typed) string {
	if len(values) == 0 {
		return ""
	}
	names, types := namesAndTypes(values)
	return names + " : " + types
}

func declared(values []typed) string {
	var all []string
	for _, v := range values {
		all = append(all, v.name+": "+v.t)
	}
	return strings.Join(all, ", ")
}

// generator writes random programs that are defined for any input, and that end.
type generator struct {
	*rand.Rand
	text    strings.Builder
	types   []string
	visible []typed
	count   int
	helpers []helper
	// buffers says whether they may be used here: not in a helper that lacks them, nor in a parallel loop.
	buffers bool
}

type helper struct {
	name            string
	inputs, outputs []string
	buffers         bool
}

var (
	generatedIntegers = []string{"i1", "i8", "i16", "i32", "i32", "i64", "index", "vector<4xi32>", "vector<2xi16>", "vector<3xi1>"}
	generatedFloats   = []string{"f32", "f64", "vector<3xf32>"}
)

func pick[T any](g *generator, all []T) T { return all[g.IntN(len(all))] }

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

func (g *generator) fresh(types ...string) (values []typed) {
	for _, t := range types {
		g.count++
		values = append(values, typed{fmt.Sprintf("%%v%d", g.count), t})
	}
	return values
}

// op writes an op with one result, and gives its name.
func (g *generator) op(format string, args ...any) string {
	name := g.fresh("")[0].name
	g.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

// unshaped takes a type apart.
func unshaped(t string) (lanes int, element string) {
	if rest, isVector := strings.CutPrefix(t, "vector<"); isVector {
		return int(rest[0] - '0'), rest[2 : len(rest)-1]
	}
	return 1, t
}

func (g *generator) constant(t string, n int64) string {
	lanes, element := unshaped(t)
	text := fmt.Sprint(n)
	if element[0] == 'f' {
		text += ".5"
	} else if element == "i1" {
		text = fmt.Sprint(n & 1)
	}
	if lanes > 1 {
		text = "dense<" + text + ">"
	}
	return g.op("arith.constant %s : %s", text, t)
}

// value gives a value of a type, most often one of the latest.
func (g *generator) value(t string) string {
	for _, v := range slices.Backward(g.visible) {
		if v.t == t && g.IntN(2) == 0 {
			return v.name
		}
	}
	if g.IntN(4) == 0 {
		return g.constant(t, g.Int64N(200)-100)
	}
	return g.fromWord(t)
}

func (g *generator) values(types []string) (values []typed) {
	for _, t := range types {
		values = append(values, typed{g.value(t), t})
	}
	return values
}

func (g *generator) someTypes(atLeast int) (types []string) {
	for range atLeast + g.IntN(3) {
		types = append(types, pick(g, g.types))
		if g.IntN(2) == 0 { // two of a type can change places
			types = append(types, types[len(types)-1])
		}
	}
	return types
}

func (g *generator) cast(name, from, to string) string {
	if from == to {
		return name
	}
	casts := slices.DeleteFunc(castsBetween(from, to), func(cast string) bool { return cast == "bitcast" })
	return g.op("arith.%s %s : %s to %s", pick(g, casts), name, from, to)
}

// fromWord makes a value of a type from values of i32.
func (g *generator) fromWord(t string) string {
	lanes, element := unshaped(t)
	if lanes > 1 {
		names, _ := namesAndTypes(g.values(slices.Repeat([]string{element}, lanes)))
		return g.op("vector.from_elements %s : %s", names, t)
	}
	words := slices.DeleteFunc(slices.Clone(g.visible), func(v typed) bool { return v.t != "i32" })
	return g.cast(pick(g, words).name, "i32", t)
}

// toWord makes an i32 that depends on a value.
func (g *generator) toWord(v typed) string {
	lanes, element := unshaped(v.t)
	switch {
	case lanes > 1:
		return g.toWord(typed{g.op("vector.extract %s[%d] : %s from %s", v.name, g.IntN(lanes), element, v.t), element})
	case element[0] == 'f':
		isNaN := g.op("math.isnan %s : %s", v.name, v.t)
		number := g.op("arith.select %s, %s, %s : %s", isNaN, g.constant(v.t, 7), v.name, v.t)
		return g.op("arith.bitcast %s : f32 to i32", g.cast(number, v.t, "f32"))
	default:
		return g.cast(v.name, v.t, "i32")
	}
}

// masked gives a value with no bits outside a mask.
func (g *generator) masked(t string, mask int64) string {
	return g.op("arith.andi %s, %s : %s", g.value(t), g.constant(t, mask), t)
}

func (g *generator) plus(name, t string, n int64) string {
	return g.op("arith.addi %s, %s : %s", name, g.constant(t, n), t)
}

func (g *generator) arithmetic() []typed {
	t := pick(g, g.types)
	lanes, element := unshaped(t)
	a, b, mask := g.value(t), g.value(t), shaped(lanes, "i1")
	name, comparison := "arith."+pick(g, totalIntegerOps), "cmpi "+pick(g, integerPredicates)
	if element[0] == 'f' {
		name, comparison = "arith."+pick(g, floatOps), "cmpf "+pick(g, floatPredicates)
	}
	switch choice := g.IntN(6); {
	case choice == 0:
		return []typed{{g.op("arith.%s, %s, %s : %s", comparison, a, b, t), mask}}
	case choice == 1:
		return []typed{{g.op("arith.select %s, %s, %s : %s", g.value("i1"), a, b, t), t}}
	case choice == 2 && element[0] == 'f':
		return []typed{{g.op("math.%s %s : %s", pick(g, exactFunctions), a, t), t}}
	case element[0] == 'f' || element == "i1":
	case choice == 2:
		name, b = "arith."+pick(g, shifts), g.masked(t, 7)
	case choice == 3: // neither 0 nor -1
		name, b = "arith."+pick(g, divisions), g.plus(g.masked(t, 7), t, pick(g, []int64{1, -9}))
	}
	return []typed{{g.op("%s %s, %s : %s", name, a, b, t), t}}
}

func (g *generator) access() []typed {
	i := g.IntN(len(kernelBuffers))
	buffer := kernelBuffers[i]
	var indices []string
	for _, extent := range buffer.extents {
		indices = append(indices, g.masked("index", int64(extent-1)))
	}
	place := fmt.Sprintf("%s[%s] : %s", buffer.name, strings.Join(indices, ", "), bufferType(i))
	if i == 0 || g.IntN(2) == 0 {
		return []typed{{g.op("memref.load %s", place), buffer.element}}
	}
	g.line("memref.store %s, %s", g.value(buffer.element), place)
	return nil
}

// observe mixes a value into the hash.
func (g *generator) observe(v typed) {
	place := fmt.Sprintf("%%words[%s] : %s", g.constant("index", 0), bufferType(0))
	scaled := g.op("arith.muli %s, %s : i32", g.op("memref.load %s", place), g.constant("i32", 31))
	g.line("memref.store %s, %s", g.op("arith.addi %s, %s : i32", scaled, g.toWord(v)), place)
}

func (g *generator) statements(depth int) {
	for range 1 + g.IntN(3) {
		var results []typed
		switch choice := g.IntN(8); {
		case choice < 4 && depth > 0:
			results = g.control(depth - 1)
		case choice == 4 && g.buffers:
			results = g.access()
		case choice == 5 && len(g.helpers) > 0:
			results = g.call(pick(g, g.helpers))
		default:
			results = g.arithmetic()
		}
		g.visible = append(g.visible, results...)
		for _, result := range results {
			if g.buffers {
				g.observe(result)
			}
		}
	}
}

func bufferParameters() (parameters []typed) {
	for i, buffer := range kernelBuffers {
		parameters = append(parameters, typed{buffer.name, bufferType(i)})
	}
	return parameters
}

func (g *generator) call(h helper) []typed {
	if h.buffers && !g.buffers {
		return nil
	}
	operands := g.values(h.inputs)
	if h.buffers {
		operands = append(operands, bufferParameters()...)
	}
	names, types := namesAndTypes(operands)
	return g.open(h.outputs, "func.call @%s(%s) : (%s) -> (%s)", h.name, names, types, strings.Join(h.outputs, ", "))
}

// open writes the first line of an op with any number of results.
func (g *generator) open(types []string, format string, args ...any) []typed {
	results := g.fresh(types...)
	if names, _ := namesAndTypes(results); names != "" {
		g.text.WriteString(names + " = ")
	}
	g.line(format, args...)
	return results
}

func (g *generator) helper(name string, buffers bool) {
	h := helper{name, append([]string{"i32"}, g.someTypes(0)...), g.someTypes(0), buffers}
	g.visible, g.buffers = g.fresh(h.inputs...), buffers
	parameters := slices.Clone(g.visible)
	if buffers {
		parameters = append(parameters, bufferParameters()...)
	}
	g.line("func.func private @%s(%s) -> (%s) {", name, declared(parameters), strings.Join(h.outputs, ", "))
	if g.IntN(2) == 0 {
		g.blocks(0, "func.return", h.outputs)
	} else {
		g.body(1, nil, "func.return", h.outputs)
	}
	g.line("}")
	g.helpers = append(g.helpers, h)
}

// kernel writes an entry point, after the functions that it may call.
func (g *generator) kernel(name string, passBuffers bool) {
	g.helpers = nil
	g.helper(name+"_pure", false)
	g.helper(name+"_helper", passBuffers)
	g.line("func.func @%s(%s) attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {",
		name, declared(bufferParameters()))
	g.visible, g.buffers = nil, true
	for i := range int64(3) {
		g.visible = append(g.visible, typed{g.op("memref.load %%words[%s] : %s", g.constant("index", 1+i), bufferType(0)), "i32"})
	}
	g.statements(3)
	g.body(2, nil, "func.return", nil)
	g.line("}")
}
