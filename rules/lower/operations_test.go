package lower_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules/lower"
)

var (
	integerTypes = []string{"i1", "i8", "i16", "i32", "i64", "index"}
	floatTypes   = []string{"f16", "f32", "f64"}

	totalIntegerOps = strings.Fields("addi subi muli andi ori xori minsi maxsi minui maxui")
	divisions       = strings.Fields("divsi divui remsi remui ceildivsi ceildivui floordivsi")
	shifts          = strings.Fields("shli shrsi shrui")
	floatOps        = strings.Fields("addf subf mulf divf remf minimumf maximumf minnumf maxnumf")
	exactFunctions  = strings.Fields("absf ceil floor round roundeven trunc")
)

func shaped(lanes int, element string) string {
	if lanes == 1 {
		return element
	}
	return fmt.Sprintf("vector<%dx%s>", lanes, element)
}

// catalogue is a module with a function for each op on each type.
type catalogue struct {
	text  strings.Builder
	names []string
}

// add takes an op's text up to its operands, and what follows them.
func (c *catalogue) add(op string, inputs, outputs []string, suffix string) {
	var parameters, operands, results []string
	for i, t := range inputs {
		operands = append(operands, fmt.Sprintf("%%x%d", i))
		parameters = append(parameters, operands[i]+": "+t)
	}
	for i := range outputs {
		results = append(results, fmt.Sprintf("%%r%d", i))
	}
	name := fmt.Sprintf("%s %s%s", op, inputs, suffix)
	c.names = append(c.names, name)
	fmt.Fprintf(&c.text, "func.func @%q(%s) -> (%s) {\n  %s = %s%s%s\n  return %[4]s : %[3]s\n}\n",
		name, strings.Join(parameters, ", "), strings.Join(outputs, ", "), strings.Join(results, ", "), op, strings.Join(operands, ", "), suffix)
}

// uniform adds ops whose operands all have one type.
func (c *catalogue) uniform(dialect string, names []string, operands int, t string, outputs ...string) {
	for _, name := range names {
		c.add(dialect+name+" ", slices.Repeat([]string{t}, operands), outputs, " : "+t)
	}
}

func (c *catalogue) integers(lanes int, element string) {
	t, mask := shaped(lanes, element), shaped(lanes, "i1")
	c.uniform("arith.", slices.Concat(totalIntegerOps, divisions, shifts), 2, t, t)
	c.uniform("arith.", []string{"mulsi_extended", "mului_extended"}, 2, t, t, t)
	c.add("arith.addui_extended ", []string{t, t}, []string{t, mask}, " : "+t+", "+mask)
	c.uniform("math.", []string{"absi"}, 1, t, t)
	for _, predicate := range integerPredicates {
		c.uniform("arith.cmpi ", []string{predicate + ","}, 2, t, mask)
	}
	if element == "i32" {
		c.uniform("math.", []string{"ctpop", "ctlz", "cttz"}, 1, t, t)
	}
}

func (c *catalogue) floats(lanes int, element string) {
	t, mask := shaped(lanes, element), shaped(lanes, "i1")
	c.uniform("arith.", floatOps, 2, t, t)
	c.uniform("", []string{"arith.negf", "math.sqrt", "math.rsqrt"}, 1, t, t)
	c.uniform("math.", exactFunctions, 1, t, t)
	c.uniform("math.", []string{"copysign"}, 2, t, t)
	c.uniform("math.", []string{"fma"}, 3, t, t)
	c.uniform("math.", []string{"isnan", "isinf", "isfinite"}, 1, t, mask)
	for _, predicate := range floatPredicates {
		c.uniform("arith.cmpf ", []string{predicate + ","}, 2, t, mask)
	}
	name := "clampf " + t
	c.names = append(c.names, name)
	fmt.Fprintf(&c.text, "func.func @%q(%%a: %s, %%b: %[2]s, %%c: %[2]s) -> %[2]s {\n"+
		"  %%r = math.clampf %%a to [%%b, %%c] : %[2]s\n  return %%r : %[2]s\n}\n", name, t)
	if element != "f64" {
		c.uniform("math.", strings.Fields("exp exp2 log log2 log10 sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh"), 1, t, t)
		c.uniform("math.", []string{"powf", "atan2"}, 2, t, t)
		c.uniform("math.", []string{"sincos"}, 1, t, t, t)
	}
}

// castsBetween gives the ops of arith that take one scalar type to another.
func castsBetween(from, to string) []string {
	width := func(t string) int { return slices.Index([]string{"1", "8", "16", "32", "64"}, t[1:]) }
	switch kinds := from[:1] + to[:1]; {
	case from == "index" || to == "index":
		if kinds == "ii" && from != to {
			return []string{"index_cast", "index_castui"}
		}
		return nil
	case kinds[0] != kinds[1]:
		casts := map[string][]string{"if": {"sitofp", "uitofp"}, "fi": {"fptosi", "fptoui"}}[kinds]
		if width(from) == width(to) {
			casts = append(casts, "bitcast")
		}
		return casts
	case width(from) < width(to):
		return map[string][]string{"ii": {"extsi", "extui"}, "ff": {"extf"}}[kinds]
	case width(from) > width(to):
		return []string{"trunc" + to[:1]}
	default:
		return []string{"bitcast"}
	}
}

func (c *catalogue) castsAndChoices(lanes int, element string) {
	t := shaped(lanes, element)
	for _, other := range slices.Concat(integerTypes, floatTypes) {
		for _, name := range castsBetween(element, other) {
			c.add("arith."+name+" ", []string{t}, []string{shaped(lanes, other)}, " : "+t+" to "+shaped(lanes, other))
		}
	}
	c.add("arith.select ", []string{"i1", t, t}, []string{t}, " : "+t)
	if lanes > 1 {
		c.add("arith.select ", []string{shaped(lanes, "i1"), t, t}, []string{t}, " : "+shaped(lanes, "i1")+", "+t)
		c.add("vector.broadcast ", []string{element}, []string{t}, " : "+element+" to "+t)
		c.add("vector.from_elements ", slices.Repeat([]string{element}, lanes), []string{t}, " : "+t)
		c.add("vector.extract ", []string{t}, []string{element}, "[1] : "+element+" from "+t)
		c.add("vector.insert ", []string{element, t}, []string{t}, "[1] : "+element+" into "+t)
	}
}

func (c *catalogue) indexDialect() {
	index := []string{"index"}
	for _, name := range slices.Concat(totalIntegerOps, divisions, shifts) {
		c.add("index."+strings.TrimSuffix(name, "i")+" ", []string{"index", "index"}, index, "")
	}
	for _, predicate := range integerPredicates {
		c.add("index.cmp "+predicate+"(", []string{"index", "index"}, []string{"i1"}, ")")
	}
	for _, name := range []string{"index.casts ", "index.castu "} {
		for _, t := range []string{"i1", "i16", "i32", "i64"} {
			c.add(name, index, []string{t}, " : index to "+t)
			c.add(name, []string{t}, index, " : "+t+" to index")
		}
	}
	c.add("index.sizeof", nil, index, "")
	c.add("index.constant -7", nil, index, "")
	c.add("index.bool.constant true", nil, []string{"i1"}, "")
	c.add("arith.constant dense<[-1, 4294967295]>", nil, []string{"vector<2xindex>"}, " : vector<2xindex>")
}

// corners gives the values at which operations on a type tend to go wrong.
func (m machine) corners(t *ir.Type) (all []uint64) {
	width := m.width(t)
	if laneType(t).Kind() == ir.FloatType {
		for _, x := range []float64{0, 0.49999997, 0.5, 1, 2, 2.5, 3, 200.75, 8388609, math.Inf(1)} {
			all = append(all, floatBits(x, width), floatBits(-x, width))
		}
		return append(all, floatBits(math.NaN(), width))
	}
	for _, n := range []uint64{0, 1, 2, 3, 7, 100, uint64(width) - 1, 1<<(width-1) - 1, 1 << (width - 1)} {
		all = append(all, m.wrap(t, n), m.wrap(t, -n))
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// cornerArguments gives arguments in which the first two take each pair of corners.
func (m machine) cornerArguments(types []*ir.Type) [][]value {
	tuples := [][]value{nil}
	for position, t := range types {
		corners := m.corners(t)
		pick := func(i int) (v value) {
			for l := range laneCount(t) {
				v.lanes = append(v.lanes, corners[(i+l*(position+1))%len(corners)])
			}
			return v
		}
		var longer [][]value
		for n, tuple := range tuples {
			if position >= 2 {
				longer = append(longer, append(slices.Clip(tuple), pick(5*n+n/7)))
				continue
			}
			for i := range corners {
				longer = append(longer, append(slices.Clip(tuple), pick(i)))
			}
		}
		tuples = longer
	}
	return tuples
}

// compare runs both versions of a function, and reports whether the source is defined.
func (p pair) compare(t *testing.T, name string, arguments []value, tolerance float64) bool {
	t.Helper()
	var want, got []value
	if attempt(func() { want = source{p.source}.call(name, arguments) }) != "" {
		return false
	}
	if reason := attempt(func() { got = shader{machine: p.shader, steps: new(int)}.call(name, arguments) }); reason != "" {
		t.Fatalf("%s of %x: %s", name, joined(arguments).lanes, reason)
	}
	if len(want) > 1 {
		got = got[0].members
	}
	for i, result := range p.source.symbols[name].Attr("function_type").Type().Results() {
		if !p.source.same(result, want[i], got[i], tolerance) {
			t.Fatalf("%s of %x: result %d is %x, want %x", name, joined(arguments).lanes, i, got[i].lanes, want[i].lanes)
		}
	}
	return true
}

func TestEachOperationOnCorners(t *testing.T) {
	t.Parallel()
	var narrow, wide catalogue
	for i, element := range slices.Concat(integerTypes, floatTypes) {
		for _, lanes := range []int{1, 2 + i%3} {
			narrow.castsAndChoices(lanes, element)
			if element[0] == 'f' {
				narrow.floats(lanes, element)
			} else {
				narrow.integers(lanes, element)
			}
		}
	}
	narrow.indexDialect()
	wide.indexDialect()
	wide.castsAndChoices(1, "index")
	for bits, c := range map[int]*catalogue{32: &narrow, 64: &wide} {
		p := newPair(t, c.text.String(), bits)
		t.Run(fmt.Sprint("values/", bits), func(t *testing.T) {
			for _, name := range c.names {
				p.compareOnCorners(t, name)
			}
		})
		t.Run(fmt.Sprint("spirv-val/", bits), func(t *testing.T) { binaryOf(t, c.text.String(), "spv1.0", lower.Options{IndexBits: bits}) })
	}
}

func (p pair) compareOnCorners(t *testing.T, name string) {
	t.Helper()
	if strings.Contains(name, "f16") { // the evaluators have no such arithmetic
		return
	}
	tolerance := 0.0
	if strings.Contains(name, "log10") || strings.Contains(name, "atan2") {
		tolerance = 1e-6
	}
	function := p.source.symbols[name]
	require.NotNil(t, function, name)
	defined := false
	for i, arguments := range p.source.cornerArguments(function.Attr("function_type").Type().Inputs()) {
		if testing.Short() && defined && i%23 != 0 {
			continue
		}
		defined = p.compare(t, name, arguments, tolerance) || defined
	}
	// Some lane of a vector is out of range each time, for a few of the partial ops.
	assert.True(t, defined || strings.Contains(name, "vector"), "%s is never defined", name)
}
