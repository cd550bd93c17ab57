package lower_test

import (
	"math"
	"slices"
	"strings"
)

func (g *generator) control(depth int) []typed {
	kinds := []func(int, []string) []typed{g.ifOp, g.forOp, g.forOp, g.whileOp, g.switchOp, g.parallelOp, g.executeRegionOp}
	return pick(g, kinds)(depth, g.someTypes(0))
}

// scope writes statements that also see some arguments, and then what end writes.
func (g *generator) scope(depth int, arguments []typed, end func()) {
	outer := len(g.visible)
	g.visible = append(g.visible, arguments...)
	g.statements(depth)
	end()
	g.visible = g.visible[:outer]
}

func (g *generator) body(depth int, arguments []typed, terminator string, types []string) {
	g.scope(depth, arguments, func() { g.line("%s %s", terminator, passed(g.values(types))) })
}

func arrow(types []string) string {
	if len(types) == 0 {
		return ""
	}
	return " -> (" + strings.Join(types, ", ") + ")"
}

func assignments(arguments, initial []typed) string {
	var all []string
	for i, argument := range arguments {
		all = append(all, argument.name+" = "+initial[i].name)
	}
	return "(" + strings.Join(all, ", ") + ")"
}

func (g *generator) ifOp(depth int, types []string) []typed {
	results := g.open(types, "scf.if %s%s {", g.value("i1"), arrow(types))
	g.body(depth, nil, "scf.yield", types)
	if len(types) > 0 || g.IntN(2) == 0 {
		g.line("} else {")
		g.body(depth, nil, "scf.yield", types)
	}
	g.line("}")
	return results
}

// forOp writes a loop of a few trips or none, often just below where its counter wraps around.
func (g *generator) forOp(depth int, types []string) []typed {
	t, sign := pick(g, []string{"i8", "i16", "i32", "i64", "index"}), pick(g, []string{"", "unsigned"})
	bases := []int64{0, -8}
	if greatest := map[string]int64{"i8": math.MaxInt8, "i16": math.MaxInt16, "i32": math.MaxInt32, "i64": math.MaxInt64}[t]; greatest > 0 {
		bases = append(bases, greatest-7)
		if sign == "unsigned" {
			bases = append(bases, greatest-3)
		}
	}
	base := pick(g, bases)
	first, limit, step := g.plus(g.masked(t, 3), t, base), g.plus(g.masked(t, 7), t, base), g.plus(g.masked(t, 3), t, 2)
	if g.IntN(2) == 0 {
		step = g.constant(t, 1+g.Int64N(3))
		if g.IntN(2) == 0 {
			limit = g.constant(t, base+g.Int64N(8))
		}
	}
	counter, carried, header := g.fresh(t), g.fresh(types...), ""
	if len(types) > 0 {
		header = " iter_args" + assignments(carried, g.values(types)) + arrow(types)
	}
	results := g.open(types, "scf.for %s %s = %s to %s step %s%s : %s {", sign, counter[0].name, first, limit, step, header, t)
	g.body(depth, append(counter, carried...), "scf.yield", types)
	g.line("}")
	return results
}

func (g *generator) whileOp(depth int, types []string) []typed {
	inputs := g.someTypes(0)
	initial := append([]typed{{g.masked("i32", 3), "i32"}}, g.values(inputs)...)
	before, after := g.fresh(append([]string{"i32"}, inputs...)...), g.fresh(append([]string{"i32"}, types...)...)
	_, from := namesAndTypes(before)
	_, to := namesAndTypes(after)
	results := g.open(append([]string{"i32"}, types...), "scf.while %s : (%s) -> (%s) {", assignments(before, initial), from, to)
	g.scope(depth, before, func() {
		more := g.op("arith.cmpi sgt, %s, %s : i32", before[0].name, g.constant("i32", 0))
		g.line("scf.condition(%s) %s", more, passed(append([]typed{before[0]}, g.values(types)...)))
	})
	g.line("} do {\n^body(%s):", declared(after))
	g.scope(depth, after, func() {
		g.line("scf.yield %s", passed(append([]typed{{g.plus(after[0].name, "i32", -1), "i32"}}, g.values(inputs)...)))
	})
	g.line("}")
	return results
}

func (g *generator) switchOp(depth int, types []string) []typed {
	selector, suffix := g.plus(g.masked("index", 3), "index", -1), ""
	if len(types) > 0 {
		suffix = " -> " + strings.Join(types, ", ")
	}
	results := g.open(types, "scf.index_switch %s%s", selector, suffix)
	for _, n := range g.Perm(4)[:g.IntN(4)] {
		g.line("case %d {", n-1)
		g.body(depth, nil, "scf.yield", types)
		g.line("}")
	}
	g.line("default {")
	g.body(depth, nil, "scf.yield", types)
	g.line("}")
	return results
}

func (g *generator) parallelOp(depth int, types []string) []typed {
	// The order of a reduction is free, so that one over floats has no single answer.
	types = slices.DeleteFunc(types, func(t string) bool { return strings.Contains(t, "f") })
	counters := g.fresh(slices.Repeat([]string{"index"}, 1+g.IntN(2))...)
	var first, limit, step []string
	for range counters {
		first, limit = append(first, g.constant("index", g.Int64N(2)-1)), append(limit, g.masked("index", 3))
		step = append(step, g.constant("index", 1+g.Int64N(2)))
	}
	names, _ := namesAndTypes(counters)
	initial, _ := namesAndTypes(g.values(types))
	if initial != "" {
		initial = " init (" + initial + ")"
	}
	results := g.open(types, "scf.parallel (%s) = (%s) to (%s) step (%s)%s%s {",
		names, strings.Join(first, ", "), strings.Join(limit, ", "), strings.Join(step, ", "), initial, arrow(types))
	buffers := g.buffers
	g.buffers = false
	g.scope(depth, counters, func() { g.reduce(types) })
	g.buffers = buffers
	g.line("}")
	return results
}

func (g *generator) reduce(types []string) {
	if len(types) == 0 {
		return
	}
	separator := "scf.reduce(" + passed(g.values(types)) + ")"
	for _, t := range types {
		sides := g.fresh(t, t)
		g.line("%s {\n^combine(%s):", separator, declared(sides))
		name := pick(g, []string{"addi", "muli", "xori", "maxsi"})
		g.line("scf.reduce.return %s : %s\n}", g.op("arith.%s %s, %s : %s", name, sides[0].name, sides[1].name, t), t)
		separator = ","
	}
}

func (g *generator) executeRegionOp(depth int, types []string) []typed {
	results := g.open(types, "scf.execute_region%s {", arrow(types))
	if g.IntN(2) == 0 {
		g.body(depth, nil, "scf.yield", types)
	} else {
		g.blocks(depth, "scf.yield", types)
	}
	g.line("}")
	return results
}

// blocks writes a region in which any of three blocks may branch to any other until its fuel
// runs out. So a loop may have two entries. A last block uses the values of one before it.
func (g *generator) blocks(depth int, terminator string, types []string) {
	carried := g.someTypes(1)
	edge := func(fuel string) string {
		return pick(g, []string{"^a", "^b", "^c"}) + "(" + passed(append([]typed{{fuel, "i32"}}, g.values(carried)...)) + ")"
	}
	g.scope(depth, nil, func() {
		fuel, t := g.masked("i32", 3), pick(g, []string{"i8", "i32", "i64"})
		g.line("cf.switch %s : %s, [default: %s, 0: %s, 2: %s]", g.masked(t, 3), t, edge(fuel), edge(fuel), edge(fuel))
		for _, name := range []string{"a", "b", "c"} {
			arguments := g.fresh(append([]string{"i32"}, carried...)...)
			g.line("^%s(%s):", name, declared(arguments))
			g.scope(0, arguments, func() {
				more := g.op("arith.cmpi sgt, %s, %s : i32", arguments[0].name, g.constant("i32", 0))
				g.line("cf.cond_br %s, %s, ^after_%s\n^after_%[3]s:", more, edge(g.plus(arguments[0].name, "i32", -1)), name)
				g.body(0, nil, terminator, types)
			})
		}
	})
}
