package rewrite_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

type variable struct{ name, typ string }

type function struct {
	name            string
	inputs, results []string
}

const buffer = "memref<4xi32>"

var scalarTypes = []string{"i32", "i32", "i32", "i8", "index", "i1", "f32"}

// generator writes a program that ends, and whose behaviour is defined. It is full of what the rewrites look for.
// Its functions' names start with @p_, and @p_main(i32, i32) gives an i32 that depends on much of what it did.
type generator struct {
	*rand.Rand
	text      strings.Builder
	visible   []variable
	repeats   []variable // the texts of the visible ops that have no effect, with their types
	functions []function
	names     int
	branches  int // 0 for a program with none, since --remove-dead-values fails on most
}

func generate(seed int) string {
	g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 3)), branches: seed % 2}
	for i := range g.IntN(4) {
		g.function("private ", function{fmt.Sprint("p_helper", i), append(g.types(3), buffer), g.types(3)})
	}
	g.function("", function{"p_main", []string{"i32", "i32"}, []string{"i32"}})
	return g.text.String()
}

func pick[T any](g *generator, from ...T) T { return from[g.IntN(len(from))] }

func list(items []string) string { return strings.Join(items, ", ") }

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

func (g *generator) types(most int) []string {
	types := make([]string, 1+g.IntN(most))
	for i := range types {
		types[i] = pick(g, scalarTypes...)
	}
	return types
}

func (g *generator) fresh(types ...string) (variables []variable) {
	for _, typ := range types {
		g.names++
		variables = append(variables, variable{fmt.Sprintf("%%%d", g.names), typ})
	}
	return variables
}

// results names the results of an op as a group, and gives them.
func (g *generator) results(types []string) (label string, members []variable) {
	name := g.fresh("")[0].name
	for i, typ := range types {
		members = append(members, variable{fmt.Sprintf("%s#%d", name, i), typ})
	}
	return fmt.Sprintf("%s:%d", name, len(types)), members
}

func spell(format string, variables []variable) string {
	var items []string
	for _, v := range variables {
		items = append(items, fmt.Sprintf(format, v.name, v.typ))
	}
	return list(items)
}

func (g *generator) define(typ, format string, args ...any) string {
	text, v := fmt.Sprintf(format, args...), g.fresh(typ)[0]
	g.line("%s = %s", v.name, text)
	g.visible = append(g.visible, v)
	g.repeats = append(g.repeats, variable{text, typ})
	return v.name
}

func (g *generator) constant(typ string, n int) string {
	switch typ {
	case "f32":
		return g.define(typ, "arith.constant %d.5 : f32", n)
	case "i1":
		return g.define(typ, "arith.constant %t", n%2 == 0)
	default:
		return g.define(typ, "arith.constant %d : %s", n, typ)
	}
}

func (g *generator) value(typ string) string {
	for _, v := range slices.Backward(g.visible) {
		if v.typ == typ && (typ == buffer || g.IntN(3) == 0) {
			return v.name
		}
	}
	return g.constant(typ, g.IntN(6)-1)
}

func (g *generator) values(types []string) (names []string) {
	for _, typ := range types {
		names = append(names, g.value(typ))
	}
	return names
}

func (g *generator) typedValues(types []string) string {
	return list(g.values(types)) + " : " + list(types)
}

// scoped runs write, and then hides what it defined.
func (g *generator) scoped(arguments []variable, write func()) {
	visible, repeats := len(g.visible), len(g.repeats)
	g.visible = append(g.visible, arguments...)
	write()
	g.visible, g.repeats = g.visible[:visible], g.repeats[:repeats]
}

func (g *generator) function(visibility string, f function) {
	g.names = 0
	arguments := g.fresh(f.inputs...)
	g.line("func.func %s@%s(%s) -> (%s) {", visibility, f.name, spell("%s: %s", arguments), list(f.results))
	g.scoped(arguments, func() {
		if visibility == "" {
			g.line("%%memory = memref.alloca() : %s", buffer)
			g.visible = append(g.visible, variable{"%memory", buffer})
			for i := range 4 {
				g.line("memref.store %s, %%memory[%s] : %s", arguments[i%2].name, g.constant("index", i), buffer)
			}
		}
		g.statements(2)
		for block := range g.IntN(3) * g.branches {
			g.diamond(block)
		}
		if visibility != "" {
			g.line("return %s", g.typedValues(f.results))
			return
		}
		total := g.value("i32")
		for i := range 4 {
			loaded := g.define("i32", "memref.load %%memory[%s] : %s", g.constant("index", i), buffer)
			total = g.define("i32", "arith.addi %s, %s : i32", g.define("i32", "arith.muli %s, %s : i32", total, g.constant("i32", 31)), loaded)
		}
		g.line("return %s : i32", total)
	})
	g.line("}")
	g.functions = append(g.functions, f)
}

func (g *generator) diamond(n int) {
	types := g.types(3)
	g.line("cf.cond_br %s, ^side%d, ^join%[2]d(%s)", g.value("i1"), n, g.typedValues(types))
	g.line("^side%d:", n)
	g.scoped(nil, func() {
		g.statements(1)
		g.line("cf.br ^join%d(%s)", n, g.typedValues(types))
	})
	arguments := g.fresh(types...)
	g.line("^join%d(%s): // where they meet", n, spell("%s: %s", arguments))
	g.visible = append(g.visible, arguments...)
	g.statements(1)
}

func (g *generator) statements(depth int) {
	for range 2 + g.IntN(6) {
		switch kind := g.IntN(16); {
		case kind < 3 && depth > 0:
			g.regionOp(depth - 1)
		case kind == 3 && len(g.functions) > 0:
			callee := pick(g, g.functions...)
			operands := g.values(callee.inputs)
			label, results := g.results(callee.results)
			g.line("%s = func.call @%s(%s) : (%s) -> (%s)", label, callee.name, list(operands), list(callee.inputs), list(callee.results))
			g.visible = append(g.visible, results...)
		case kind < 6:
			g.line("memref.store %s, %s[%s] : %s", g.value("i32"), g.value(buffer), g.constant("index", g.IntN(4)), buffer)
		case kind == 6:
			g.define("i32", "memref.load %s[%s] : %s", g.value(buffer), g.constant("index", g.IntN(4)), buffer)
		case kind < 9 && len(g.repeats) > 0:
			again := g.repeats[max(0, len(g.repeats)-1-g.IntN(8))]
			g.define(again.typ, "%s", again.name)
		default:
			g.arithmetic()
		}
	}
}

func (g *generator) arithmetic() {
	typ := pick(g, "i32", "i32", "i8", "index")
	switch g.IntN(10) {
	case 0:
		g.define("i1", "arith.cmpi %s, %s : %s", pick(g, "eq", "ne", "slt", "sge", "ult", "ugt"), list(g.values([]string{typ, typ})), typ)
	case 1:
		g.define(typ, "arith.select %s : %s", list(g.values([]string{"i1", typ, typ})), typ)
	case 2:
		g.define(typ, "arith.%s %s, %s : %s", pick(g, "divsi", "divui", "remsi", "remui", "shli", "shrui"), g.value(typ), g.constant(typ, 1+g.IntN(6)), typ)
	case 3:
		g.define("i32", "arith.%s %s : %s to i32", pick(g, "extsi", "extui"), g.value("i8"), "i8")
	case 4:
		g.define("i32", "arith.index_cast %s : index to i32", g.value("index"))
	case 5:
		g.define("f32", "arith.%s %s : f32", pick(g, "addf", "subf"), list(g.values([]string{"f32", "f32"})))
		g.define("i1", "arith.cmpf olt, %s : f32", list(g.values([]string{"f32", "f32"})))
	default:
		name := pick(g, "addi", "addi", "subi", "muli", "andi", "ori", "xori", "minsi", "maxui")
		g.define(typ, "arith.%s %s : %s", name, list(g.values([]string{typ, typ})), typ)
	}
}

func (g *generator) regionOp(depth int) {
	types := g.types(3)
	body := func(arguments []variable) {
		g.scoped(arguments, func() {
			g.statements(depth)
			g.line("scf.yield %s", g.typedValues(types))
		})
	}
	label, results := g.results(types)
	switch g.IntN(4) {
	case 0:
		g.line("%s = scf.if %s -> (%s) {", label, g.value("i1"), list(types))
		body(nil)
		g.line("} else {")
		body(nil)
	case 1:
		g.guardedDivision()
		return
	default:
		limit := g.define("index", "arith.andi %s, %s : index", g.value("index"), g.constant("index", 3))
		zero, one, inits := g.constant("index", 0), g.constant("index", 1), g.values(types)
		arguments := g.fresh(append([]string{"index"}, types...)...)
		for i := range inits {
			inits[i] = arguments[i+1].name + " = " + inits[i]
		}
		g.line("// a loop\n%s = scf.for %s = %s to %s step %s iter_args(%s) -> (%s) {", label, arguments[0].name, zero, limit, one, list(inits), list(types))
		body(arguments)
	}
	g.line("}")
	g.visible = append(g.visible, results...)
}

// guardedDivision writes a loop that divides by its limit, so that it traps if the division is hoisted.
func (g *generator) guardedDivision() {
	limit := g.define("i32", "arith.andi %s, %s : i32", g.value("i32"), g.constant("i32", 1))
	zero, one, dividend := g.constant("i32", 0), g.constant("i32", 1), g.value("i32")
	g.line("scf.for %s = %s to %s step %s : i32 {", g.fresh("i32")[0].name, zero, limit, one)
	g.scoped(nil, func() {
		quotient := g.define("i32", "arith.%s %s, %s : i32", pick(g, "divui", "divsi"), dividend, limit)
		g.line("memref.store %s, %s[%s] : %s", quotient, g.value(buffer), g.constant("index", 0), buffer)
	})
	g.line("}")
}
