package agreement

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/rules/testkit"
	"github.com/affinity/affinity/solver"
)

// straightLine writes a function of the ops that MLIR folds and bounds in C++, beyond those of arith.
// With flags, it has overflow flags, and its indices stay within 32 bits.
func straightLine(seed int, flags bool) string {
	g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 13))}
	g.line("func.func @main(%%t: tensor<3x?x7xf32>) {")
	for _, typ := range []string{"i8", "i32", "i8"} {
		input := g.define(typ, `"probe.input"() : () -> %s`, typ)
		g.define("index", "arith.%s %s : %s to index", pick(g, []string{"index_cast", "index_castui"}), input, typ)
	}
	for range 25 {
		switch g.IntN(6) {
		case 0, 1:
			g.indexOp(!flags)
		case 2:
			g.affineOp()
		case 3:
			g.shapedOp()
		case 4:
			g.floatOp()
		default:
			g.wideOp(flags)
		}
	}
	g.line("return\n}")
	return g.text.String()
}

func (g *generator) index(large bool) string {
	if !large {
		return g.small()
	}
	if g.IntN(4) == 0 {
		return g.constant("index", pick(g, []int64{3_000_000_000, 1 << 32, 1<<32 + 5, -1 << 31, 40}))
	}
	return g.value("index")
}

func (g *generator) indexOp(large bool) {
	switch g.IntN(6) {
	case 0:
		g.define("i1", "index.cmp %s(%s, %s)", pick(g, predicates), g.index(large), g.index(large))
	case 1:
		typ := pick(g, []string{"i8", "i32", "i64"})
		name := pick(g, []string{"casts", "castu"})
		if typ == "i64" && !large {
			name = "casts" // MLIR's ranges do not see that castu of a negative index depends on the width
		}
		g.define(typ, "index.%s %s : index to %s", name, g.index(large), typ)
	case 2:
		name := pick(g, []string{"divs", "divu", "floordivs", "ceildivu", "rems", "remu", "shl", "shrs", "shru"})
		g.define("index", "index.%s %s, %s", name, g.index(large), g.constant("index", 1+g.Int64N(9)))
	default:
		name := pick(g, []string{"add", "sub", "mul", "and", "or", "xor", "mins", "minu", "maxs", "maxu"})
		g.define("index", "index.%s %s, %s", name, g.index(large), g.index(large))
	}
}

func (g *generator) affineExpr(depth int) string {
	if depth == 0 {
		return pick(g, []string{"d0", "s0", "3"})
	}
	operator := pick(g, []string{"+", "*", "mod", "floordiv", "ceildiv"})
	if operator == "+" {
		return fmt.Sprintf("(%s + %s)", g.affineExpr(depth-1), g.affineExpr(depth-1))
	}
	return fmt.Sprintf("(%s %s %d)", g.affineExpr(depth-1), operator, 2+g.IntN(7))
}

// small gives an index that affine arithmetic cannot make overflow.
func (g *generator) small() string {
	return g.define("index", "arith.index_cast %s : i8 to index", g.value("i8"))
}

func (g *generator) affineOp() {
	a, b := g.small(), g.small()
	switch g.IntN(5) {
	case 0:
		g.define("index", "affine.%s affine_map<(d0)[s0] -> (%s, %s)>(%s)[%s]", pick(g, []string{"min", "max"}), g.affineExpr(1), g.affineExpr(2), a, b)
	case 1:
		results := g.fresh("index", "index", "index")
		g.line("%s = affine.delinearize_index %s into (%s3, 5) : index, index, index", spell("%[1]s", results), a, pick(g, []string{"", "99, "}))
		g.show(results...)
	case 2:
		g.define("index", "affine.linearize_index [%s, %s] by (%s6) : index", a, b, pick(g, []string{"", "4, "}))
	default:
		g.define("index", "affine.apply affine_map<(d0)[s0] -> (%s)>(%s)[%s]", g.affineExpr(2), a, b)
	}
}

func (g *generator) shapedOp() {
	name := g.fresh("")[0].name
	switch g.IntN(5) {
	case 0:
		g.define("index", "tensor.dim %%t, %s : tensor<3x?x7xf32>", g.constant("index", g.Int64N(3)))
	case 1:
		g.line("%s = memref.alloc(%s) : memref<2x?xf32>", name, g.constant("index", g.Int64N(9)))
		g.define("index", "memref.dim %s, %s : memref<2x?xf32>", name, g.constant("index", g.Int64N(2)))
		g.define("index", "memref.rank %s : memref<2x?xf32>", name)
	case 2:
		g.line("%s = vector.step : vector<4xindex>", name)
		g.define("index", "vector.extract %s[%s] : index from vector<4xindex>", name, g.define("index", "arith.andi %s, %s : index", g.value("index"), g.constant("index", 3)))
	default:
		g.line("%s = vector.broadcast %s : i8 to vector<2xi8>", name, g.value("i8"))
		g.line("%s_k = arith.constant dense<%d> : vector<2xi8>", name, g.IntN(9))
		g.line("%s_r = arith.%s %[1]s, %[1]s_k : vector<2xi8>", name, pick(g, totalOps))
		g.define("i8", "vector.extract %s_r[1] : i8 from vector<2xi8>", name)
	}
}

func (g *generator) floatOp() {
	name, typ := g.fresh("")[0].name, pick(g, []string{"f16", "f32", "f64"})
	g.line("%s = arith.%s %s : i8 to %s", name, pick(g, []string{"sitofp", "uitofp"}), g.value("i8"), typ)
	g.line("%s_k = arith.constant %.2f : %s", name, 0.1+3*g.Float64(), typ)
	g.line("%s_r = arith.%s %[1]s, %[1]s_k : %[3]s", name, pick(g, []string{"addf", "subf", "mulf", "divf"}), typ)
	g.define("i32", "arith.fptosi %s_r : %s to i32", name, typ)
	g.define("i1", "arith.cmpf %s, %s_r, %[2]s_k : %s", pick(g, []string{"oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ult", "une", "uno"}), name, typ)
}

func (g *generator) wideOp(flags bool) {
	typ := pick(g, []string{"i8", "i32"})
	a, b := g.value(typ), g.value(typ)
	switch kind := g.IntN(6); {
	case kind > 2 && flags:
		// The operands leave room for a result that is not poison.
		a = g.define(typ, "arith.%s %s, %s : %[4]s", pick(g, []string{"maxsi", "minsi"}), g.define(typ, `"probe.input"() : () -> %s`, typ), g.constant(typ, 9), typ)
		b = g.constant(typ, g.Int64N(9))
		g.define(typ, "arith.%s %s, %s overflow<%s> : %s", pick(g, []string{"addi", "subi", "muli"}), a, b, pick(g, []string{"nsw", "nuw"}), typ)
	case kind == 0:
		results := g.fresh(typ, "i1")
		g.line("%s = arith.addui_extended %s, %s : %s, i1", spell("%[1]s", results), a, b, typ)
		g.show(results...)
	case kind == 1:
		results := g.fresh(typ, typ)
		g.line("%s = arith.%s %s, %s : %s", spell("%[1]s", results), pick(g, []string{"mulsi_extended", "mului_extended"}), a, b, typ)
		g.show(results...)
	default:
		g.define(typ, "math.%s %s : %s", pick(g, []string{"absi", "ctlz", "cttz", "ctpop"}), a, typ)
	}
}

func straightLines(flags bool) []string {
	texts := make([]string, (programsToRun()+2)/3)
	for seed := range texts {
		texts[seed] = straightLine(seed, flags)
	}
	return texts
}

var inputLine = regexp.MustCompile(`"probe.input"\(\) : \(\) -> (\w+)`)

// With constants for the inputs, mlir-opt computes each value, and that must be one that we allow.
func TestFoldsAndRangesHoldWhateverTheInputs(t *testing.T) {
	const runs = 4
	texts, solve := straightLines(false), integerSolver(t)
	fold := solverOf(t, solver.Source{Name: "test.dl", Text: integerQuestions}, "constants")
	var concrete []string
	for seed, text := range texts {
		g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 17))}
		for range runs {
			concrete = append(concrete, inputLine.ReplaceAllStringFunc(text, func(input string) string {
				typ := inputLine.FindStringSubmatch(input)[1]
				return fmt.Sprintf("arith.constant %d : %s", signed(g.number(typ), widths[typ]), typ)
			}))
		}
	}
	stdout, _ := mlirOpt(t, concrete, "--sccp", "--mlir-print-op-generic")
	outputs, checked := strings.Split(stdout, separator), 0
	require.Len(t, outputs, len(concrete))
	var ranges map[string]span
	for i, output := range outputs {
		if i%runs == 0 {
			ranges = spansOf(solve(texts[i/runs]), "ranges")
		}
		constants := spansOf(fold(concrete[i]), "constants")
		for name, theirs := range probedSpans(testkit.Parse(t, output)) {
			if theirs.low == theirs.high {
				checked++
				require.True(t, ranges[name].covers(theirs), "%s is %d, and has the range %v in\n%s", name, theirs.low, ranges[name], texts[i/runs])
				require.True(t, constants[name].covers(theirs), "%s is %d, and folds to %v in\n%s", name, theirs.low, constants[name], concrete[i])
			}
		}
	}
	assert.Positive(t, checked)
	t.Logf("%d computed values are as claimed", checked)
}
