package agreement

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

const bufferType = "memref<4xi32>"

var (
	integerTypes = []string{"i1", "i8", "i8", "i32", "i64", "index"}
	widths       = map[string]int{"i1": 1, "i8": 8, "i32": 32, "i64": 64, "index": 64}
	predicates   = []string{"eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"}
	totalOps     = []string{"addi", "addi", "subi", "muli", "andi", "ori", "xori", "minsi", "minui", "maxsi", "maxui"}
	divisions    = []string{"divsi", "divui", "ceildivsi", "ceildivui", "floordivsi", "remsi", "remui"}
	shifts       = []string{"shli", "shrsi", "shrui"}
)

type variable struct{ name, typ string }

type signature struct {
	name            string
	inputs, results []string
}

// generator writes a module of private functions and a public @main. Each block
// can be reached, and each integer goes to a "probe.value" that has its name.
type generator struct {
	*rand.Rand
	text      strings.Builder
	buffers   bool
	visible   []variable
	functions []signature
	names     int
}

func generate(seed int, buffers bool) string {
	g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 7)), buffers: buffers}
	if buffers {
		g.line("memref.global @kept : %s", bufferType)
	}
	for i := range g.IntN(3) {
		g.function("private", signature{fmt.Sprint("helper", i), g.types(3), g.types(2)})
	}
	g.function("", signature{"main", g.types(4), g.types(1)})
	return g.text.String()
}

func pick[T any](g *generator, from []T) T { return from[g.IntN(len(from))] }

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

func (g *generator) anyType() string {
	if g.buffers && g.IntN(3) > 0 {
		return bufferType
	}
	return pick(g, integerTypes)
}

func (g *generator) types(most int) []string {
	types := make([]string, 1+g.IntN(most))
	for i := range types {
		types[i] = g.anyType()
	}
	return types
}

func (g *generator) fresh(types ...string) (variables []variable) {
	for _, typ := range types {
		g.names++
		variables = append(variables, variable{fmt.Sprintf("%%v%d", g.names), typ})
	}
	return variables
}

func (g *generator) show(variables ...variable) {
	for _, v := range variables {
		g.visible = append(g.visible, v)
		if !g.buffers {
			g.line(`"probe.value"(%s) {name = %q} : (%s) -> ()`, v.name, v.name, v.typ)
		}
	}
}

func (g *generator) define(typ, format string, args ...any) string {
	v := g.fresh(typ)[0]
	g.line("%s = %s", v.name, fmt.Sprintf(format, args...))
	g.show(v)
	return v.name
}

func (g *generator) constant(typ string, n int64) string {
	return g.define(typ, "arith.constant %d : %s", signed(n, widths[typ]), typ)
}

func (g *generator) number(typ string) int64 {
	if g.IntN(5) == 0 {
		return 1<<(widths[typ]-1) + g.Int64N(5) - 2
	}
	return g.Int64N(14) - 3
}

// value gives a visible value of a type, more often a late one, or else makes one.
func (g *generator) value(typ string) string {
	for _, v := range slices.Backward(g.visible) {
		if v.typ == typ && g.IntN(5) < 2 {
			return v.name
		}
	}
	switch {
	case typ == bufferType:
		return g.define(typ, "memref.alloc() : %s", typ)
	case g.IntN(4) == 0 || typ == "i1" && g.IntN(4) > 0:
		return g.define(typ, `"probe.input"() : () -> %s`, typ)
	default:
		return g.constant(typ, g.number(typ))
	}
}

func (g *generator) values(types []string) (names []string) {
	for _, typ := range types {
		names = append(names, g.value(typ))
	}
	return names
}

func list(items []string) string { return strings.Join(items, ", ") }

func (g *generator) typedValues(types []string) string {
	return list(g.values(types)) + " : " + list(types)
}

// spell lists variables by a format in which %[1]s is the name and %[2]s the type.
func spell(format string, variables []variable) string {
	var items []string
	for _, v := range variables {
		items = append(items, fmt.Sprintf(format, v.name, v.typ))
	}
	return list(items)
}

func (g *generator) function(visibility string, s signature) {
	count := 1 + g.IntN(6)
	successors, inputs, predecessors := make([][]int, count), make([][]string, count), make([][]int, count)
	for block := 1; block < count; block++ {
		inputs[block] = g.types(2)
		from := max(0, block-1-g.IntN(2))
		successors[from] = append(successors[from], block)
		if from = g.IntN(count); g.IntN(2) == 0 && from < count-1 {
			successors[from] = append(successors[from], block)
		}
	}
	for from, targets := range successors {
		g.Shuffle(len(targets), func(i, j int) { targets[i], targets[j] = targets[j], targets[i] })
		for _, to := range targets {
			predecessors[to] = append(predecessors[to], from)
		}
	}
	arguments, scopes := g.fresh(s.inputs...), make([][]variable, count)
	g.line("func.func %s @%s(%s) -> (%s) {", visibility, s.name, spell("%s: %s", arguments), list(s.results))
	for block := range count {
		if g.visible = slices.Clone(scopes[0]); block > 0 {
			if len(predecessors[block]) == 1 {
				g.visible = slices.Clone(scopes[predecessors[block][0]])
			}
			arguments = g.fresh(inputs[block]...)
			g.line("^b%d(%s):", block, spell("%s: %s", arguments))
		}
		g.show(arguments...)
		g.statements(2)
		g.branch(successors[block], inputs, s.results)
		scopes[block] = g.visible
	}
	g.line("}")
	g.functions = append(g.functions, s)
}

func (g *generator) branch(successors []int, inputs [][]string, results []string) {
	var targets []string
	for _, to := range successors {
		targets = append(targets, fmt.Sprintf("^b%d(%s)", to, g.typedValues(inputs[to])))
	}
	switch len(targets) {
	case 0:
		g.line("func.return %s", g.typedValues(results))
	case 1:
		g.line("cf.br %s", targets[0])
	case 2:
		g.line("cf.cond_br %s, %s", g.value("i1"), list(targets))
	default:
		for i := 1; i < len(targets); i++ {
			targets[i] = fmt.Sprint(i-2, ": ", targets[i])
		}
		g.line("cf.switch %s : i8, [default: %s]", g.value("i8"), list(targets))
	}
}

func (g *generator) statements(depth int) {
	for range 1 + g.IntN(4) {
		switch kind := g.IntN(12); {
		case kind < 2 && depth > 0:
			g.regionOp(depth - 1)
		case kind == 2 && len(g.functions) > 0:
			callee := pick(g, g.functions)
			operands, results := g.values(callee.inputs), g.fresh(callee.results...)
			g.line("%s = func.call @%s(%s) : (%s) -> (%s)", spell("%[1]s", results), callee.name, list(operands), list(callee.inputs), list(callee.results))
			g.show(results...)
		case kind == 3:
			typ := g.anyType()
			g.define(typ, "arith.select %s : %s", list(g.values([]string{"i1", typ, typ})), typ)
		case g.buffers:
			g.access()
		default:
			g.arithmetic()
		}
	}
}

func (g *generator) body(depth int, arguments []variable, end func() string) {
	outer := len(g.visible)
	g.show(arguments...)
	g.statements(depth)
	g.line("%s\n}", end())
	g.visible = g.visible[:outer]
}

func (g *generator) regionOp(depth int) {
	typ := g.anyType()
	v := g.fresh(typ, typ, typ, "index")
	result, carried, passed, counter := v[0], v[1], v[2], v[3]
	yield := func() string { return "scf.yield " + g.typedValues([]string{typ}) }
	switch g.IntN(4) {
	case 0:
		g.line("%s = scf.if %s -> %s {", result.name, g.value("i1"), typ)
		g.body(depth, nil, yield)
		g.line("else {")
		g.body(depth, nil, yield)
	case 1:
		g.line("%s = scf.index_switch %s -> %s", result.name, g.value("index"), typ)
		for _, label := range []string{"case 1", "case 4", "default"} {
			g.line("%s {", label)
			g.body(depth, nil, yield)
		}
	case 2:
		g.line("%s = scf.for %s = %s to %s step %s iter_args(%s = %s) -> %s {", result.name, counter.name,
			g.value("index"), g.value("index"), g.constant("index", 1+g.Int64N(3)), carried.name, g.value(typ), typ)
		g.body(depth, []variable{counter, carried}, yield)
	default:
		g.line("%s = scf.while (%s = %s) : (%s) -> %[4]s {", result.name, carried.name, g.value(typ), typ)
		g.body(depth, []variable{carried}, func() string {
			return fmt.Sprintf("scf.condition(%s) %s", g.value("i1"), g.typedValues([]string{typ}))
		})
		g.line("do {\n^body(%s: %s):", passed.name, typ)
		g.body(depth, []variable{passed}, yield)
	}
	g.show(result)
}

func (g *generator) arithmetic() {
	typ := pick(g, integerTypes)
	left, right, name := g.value(typ), "", pick(g, totalOps)
	switch kind := g.IntN(8); {
	case kind < 2:
		g.define("i1", "arith.cmpi %s, %s, %s : %s", pick(g, predicates), left, g.value(typ), typ)
		return
	case kind == 2:
		g.cast(left, typ)
		return
	case kind == 3 && typ != "i1":
		if name = pick(g, divisions); g.IntN(3) > 0 {
			right = g.constant(typ, g.number(typ)|1)
		}
	case kind == 4 && typ != "i1":
		if name = pick(g, shifts); g.IntN(4) > 0 {
			right = g.constant(typ, g.Int64N(8))
		}
	}
	if right == "" {
		right = g.value(typ)
	}
	g.define(typ, "arith.%s %s, %s : %s", name, left, right, typ)
}

func (g *generator) cast(value, from string) {
	to, name := pick(g, integerTypes), "trunci"
	switch {
	case from == to:
		return
	case from == "index" || to == "index":
		name = pick(g, []string{"index_cast", "index_castui"})
	case widths[from] < widths[to]:
		name = pick(g, []string{"extsi", "extui"})
	}
	g.define(to, "arith.%s %s : %s to %s", name, value, from, to)
}

// access uses a buffer. The probes stand for unseen code, which keeps buffers, returns them and writes to them.
func (g *generator) access() {
	switch buffer := g.value(bufferType); g.IntN(20) {
	case 0:
		g.line(`"probe.keep"(%s) : (%s) -> ()`, buffer, bufferType)
	case 1:
		g.define(bufferType, `"probe.input"() : () -> %s`, bufferType)
	case 2:
		g.define(bufferType, "memref.get_global @kept : %s", bufferType)
	case 3, 4:
		g.define(bufferType, "memref.cast %s : %s to %[2]s", buffer, bufferType)
	case 5, 6:
		g.line("memref.copy %s, %s : %s to %[3]s", buffer, g.value(bufferType), bufferType)
	case 7, 8, 9, 10, 11, 12:
		g.line("memref.store %s, %s[%s] : %s", g.value("i32"), buffer, g.constant("index", 0), bufferType)
	default:
		g.define("i32", "memref.load %s[%s] : %s", buffer, g.constant("index", 0), bufferType)
	}
}
