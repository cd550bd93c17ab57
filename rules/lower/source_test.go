package lower_test

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
)

// source runs func, scf, cf, arith, index, math, vector and memref ops.
type source struct{ machine }

func (s source) call(name string, arguments []value) []value {
	s.values = map[*ir.Value]value{}
	return s.region(s.symbols[name].Regions()[0], arguments)
}

// region gives the operands of the terminator that leaves it.
func (s source) region(region *ir.Region, arguments []value) []value {
	for block := region.Entry(); block != nil; {
		s.set(block.Arguments(), arguments...)
		last := block.Last()
		for op := block.First(); op != last; op = op.Next() {
			s.set(op.Results(), s.op(op)...)
		}
		if len(last.Successors()) == 0 {
			return s.get(last.Operands()...)
		}
		block, arguments = s.branch(last)
	}
	return nil
}

func (s source) branch(op *ir.Operation) (*ir.Block, []value) {
	taken, passed := 0, s.get(op.Operands()...)
	switch op.Name() {
	case "cf.cond_br":
		taken, passed = int(1-passed[0].lanes[0]), passed[1:]
	case "cf.switch":
		cases, _ := op.Attr("case_values").DenseInts()
		taken, passed = s.target(op.Operands()[0], cases), passed[1:]
	}
	for _, skipped := range op.Successors()[:taken] {
		passed = passed[len(skipped.Arguments()):]
	}
	return op.Successors()[taken], passed
}

func (s source) op(op *ir.Operation) []value {
	x, regions := s.get(op.Operands()...), op.Regions()
	switch op.Name() {
	case "func.call":
		return s.call(op.Attr("callee").Str(), x)
	case "scf.if":
		return s.region(regions[1-x[0].lanes[0]], nil)
	case "scf.index_switch":
		return s.region(regions[s.target(op.Operands()[0], op.Attr("cases").Ints())], nil)
	case "scf.execute_region":
		return s.region(regions[0], nil)
	case "scf.for":
		carried := x[3:]
		for _, i := range s.counts(op, 0, 1) {
			carried = s.region(regions[0], append([]value{i}, carried...))
		}
		return carried
	case "scf.while":
		for {
			if x = s.region(regions[0], x); x[0].lanes[0] == 0 {
				return x[1:]
			}
			x = s.region(regions[1], x[1:])
		}
	case "scf.parallel":
		totals := x[len(x)-len(op.Results()):]
		s.parallel(op, nil, totals)
		return totals
	case "memref.load":
		return []value{*s.element(op.Operands())}
	case "memref.store":
		*s.element(op.Operands()[1:]) = x[0]
		return nil
	default:
		return s.compute(op, x)
	}
}

// counts gives the values of a counter, reckoned without overflow. Its bounds are n operands apart.
func (s source) counts(op *ir.Operation, dimension, n int) (all []value) {
	bound := func(i int) *big.Int {
		l := s.lane(op.Operands()[dimension+i*n], 0)
		if op.Attr("unsignedCmp") != nil {
			return new(big.Int).SetUint64(l.u)
		}
		return big.NewInt(l.s())
	}
	need(bound(2).Sign() > 0, "a step that is not positive")
	for i := bound(0); i.Cmp(bound(1)) < 0; i.Add(i, bound(2)) {
		low := new(big.Int).And(i, new(big.Int).SetUint64(math.MaxUint64))
		all = append(all, scalar(s.wrap(op.Operands()[0].Type(), low.Uint64())))
	}
	return all
}

func (s source) parallel(op *ir.Operation, point, totals []value) {
	body := op.Regions()[0]
	if n := len(body.Entry().Arguments()); len(point) < n {
		for _, i := range s.counts(op, len(point), n) {
			s.parallel(op, append(slices.Clip(point), i), totals)
		}
		return
	}
	for i, part := range s.region(body, point) {
		totals[i] = s.region(body.Entry().Last().Regions()[i], []value{totals[i], part})[0]
	}
}

// element takes a memref and its indices.
func (s source) element(operands []*ir.Value) *value {
	t, position := operands[0].Type(), int64(0)
	for i, extent := range t.Shape() {
		index := s.lane(operands[1+i], 0).s()
		need(0 <= index && index < extent, "an index out of bounds")
		if t.Layout() == nil {
			position = position*extent + index
		} else {
			position += t.Layout().Ints()[i] * index
		}
	}
	if t.Layout() != nil {
		position += t.Layout().LayoutOffset()
	}
	return &s.get(operands[0])[0].members[position]
}

func (s source) compute(op *ir.Operation, x []value) (results []value) {
	switch op.Name() {
	case "arith.constant", "index.constant", "index.bool.constant":
		return []value{s.constant(op)}
	case "vector.from_elements":
		return []value{joined(x)}
	case "vector.extract":
		return []value{scalar(x[0].lanes[position(op, x[1:])])}
	case "vector.insert":
		return []value{replaced(x[1], position(op, x[2:]), x[0])}
	}
	for i, result := range op.Results() {
		results = append(results, s.each(op, result.Type(), s.meaning(op, i)))
	}
	return results
}

func position(op *ir.Operation, dynamic []value) uint64 {
	if len(dynamic) > 0 {
		return dynamic[0].lanes[0]
	}
	return uint64(op.Attr("static_position").Ints()[0])
}

var (
	integerPredicates = strings.Fields("eq ne slt sle sgt sge ult ule ugt uge")
	floatPredicates   = strings.Fields("false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true")
)

// meaning gives the function for one of an op's results.
func (s source) meaning(op *ir.Operation, result int) laneFunction {
	_, name, _ := strings.Cut(op.Name(), ".")
	for glsl, f := range elementary {
		if strings.EqualFold(glsl, name) {
			return onFloat(f)
		}
	}
	switch name {
	case "cmpi":
		return compareIntegers(integerPredicates[op.Attr("predicate").Int()])
	case "cmp":
		words := strings.Fields(strings.Trim(op.Attr("pred").Body(), "<>"))
		return compareIntegers(words[len(words)-1])
	case "cmpf":
		return compareFloats(floatPredicates[op.Attr("predicate").Int()])
	case "sizeof":
		return func([]lane, int) uint64 { return uint64(s.indexBits) }
	}
	if result == 1 {
		return secondResults[name]
	}
	if f := sourceFunctions[name]; f != nil {
		return f
	}
	return sourceFunctions[name+"i"] // the index dialect
}

func holds(relation string, order int) bool {
	return map[string]bool{"eq": order == 0, "ne": order != 0, "lt": order < 0, "le": order <= 0, "gt": order > 0, "ge": order >= 0}[relation]
}

func compareIntegers(predicate string) laneFunction {
	return onIntegers(func(a, b lane) uint64 {
		if relation, signed := strings.CutPrefix(predicate, "s"); signed {
			return truth(holds(relation, cmp.Compare(a.s(), b.s())))
		}
		return truth(holds(strings.TrimPrefix(predicate, "u"), cmp.Compare(a.u, b.u)))
	})
}

func compareFloats(predicate string) laneFunction {
	return onIntegers(func(a, b lane) uint64 {
		if math.IsNaN(a.f()) || math.IsNaN(b.f()) {
			return truth(predicate[0] == 'u' || predicate == "true")
		}
		return truth(predicate == "true" || predicate == "ord" || holds(predicate[1:], cmp.Compare(a.f(), b.f())))
	})
}

func floorQuotient(a, b *big.Int) int64 {
	if b.Sign() < 0 {
		a, b = a.Neg(a), b.Neg(b)
	}
	return a.Div(a, b).Int64()
}

func highProduct(a, b *big.Int, width int) uint64 {
	a.Rsh(a.Mul(a, b), uint(width))
	return a.And(a, new(big.Int).SetUint64(math.MaxUint64)).Uint64()
}

// ignoringNaN may give either of two zeros, and gives the second.
func ignoringNaN(pick func(a, b float64) float64) laneFunction {
	return onFloats(func(a, b float64) float64 {
		switch {
		case math.IsNaN(b):
			return a
		case math.IsNaN(a) || a == b:
			return b
		default:
			return pick(a, b)
		}
	})
}

func least(a, b float64) float64    { return min(a, b) }
func greatest(a, b float64) float64 { return max(a, b) }

func sameBits(x []lane, _ int) uint64     { return x[0].u }
func signExtended(x []lane, _ int) uint64 { return uint64(x[0].s()) }

var secondResults = map[string]laneFunction{
	"addui_extended": onIntegers(func(a, b lane) uint64 { return truth(b.u > (math.MaxUint64>>(64-a.width))-a.u) }),
	"mulsi_extended": onIntegers(func(a, b lane) uint64 { return highProduct(big.NewInt(a.s()), big.NewInt(b.s()), a.width) }),
	"mului_extended": onIntegers(func(a, b lane) uint64 {
		return highProduct(new(big.Int).SetUint64(a.u), new(big.Int).SetUint64(b.u), a.width)
	}),
	"sincos": onFloat(math.Cos),
}

var sourceFunctions = map[string]laneFunction{
	"addi": add, "addui_extended": add, "subi": subtract, "muli": multiply, "mului_extended": multiply, "mulsi_extended": multiply,
	"andi": and, "ori": or, "xori": xor, "shli": shiftLeft, "shrui": shiftRight, "shrsi": shiftRightSigned,
	"divui": divide, "divsi": divideSigned, "remui": modulo,
	"remsi":     onIntegers(func(a, b lane) uint64 { return uint64(a.s() % signedDivisor(a, b)) }),
	"ceildivui": onIntegers(func(a, b lane) uint64 { return a.u/divisor(b) + truth(a.u%b.u != 0) }),
	"floordivsi": onIntegers(func(a, b lane) uint64 {
		return uint64(floorQuotient(big.NewInt(a.s()), big.NewInt(signedDivisor(a, b))))
	}),
	"ceildivsi": onIntegers(func(a, b lane) uint64 {
		return uint64(-floorQuotient(new(big.Int).Neg(big.NewInt(a.s())), big.NewInt(signedDivisor(a, b))))
	}),
	"minui": onIntegers(func(a, b lane) uint64 { return min(a.u, b.u) }),
	"maxui": onIntegers(func(a, b lane) uint64 { return max(a.u, b.u) }),
	"minsi": onIntegers(func(a, b lane) uint64 { return uint64(min(a.s(), b.s())) }),
	"maxsi": onIntegers(func(a, b lane) uint64 { return uint64(max(a.s(), b.s())) }),
	"absi":  onIntegers(func(a, _ lane) uint64 { return uint64(max(a.s(), -a.s())) }),
	"ctpop": countOnes,
	"ctlz":  onIntegers(func(a, _ lane) uint64 { return uint64(a.width - bits.Len64(a.u)) }),
	"cttz":  onIntegers(func(a, _ lane) uint64 { return uint64(min(a.width, bits.TrailingZeros64(a.u))) }),

	"addf": addFloats, "subf": subtractFloats, "mulf": multiplyFloats, "divf": divideFloats, "remf": onFloats(math.Mod), "negf": negateFloat,
	"minimumf": onFloats(least), "maximumf": onFloats(greatest), "minnumf": ignoringNaN(least), "maxnumf": ignoringNaN(greatest),
	"absf": onFloat(math.Abs), "round": onFloat(math.Round), "trunc": onFloat(math.Trunc), "copysign": onFloats(math.Copysign),
	"log10": onFloat(math.Log10), "atan2": onFloats(math.Atan2), "powf": onFloats(math.Pow), "sincos": onFloat(math.Sin),
	"rsqrt": inverseRoot, "fma": fusedMultiplyAdd, "clampf": clamp, "isnan": isNaN, "isinf": isInfinite,
	"isfinite": func(x []lane, _ int) uint64 { return truth(math.Abs(x[0].f()) <= math.MaxFloat64) },

	"select": choose, "broadcast": sameBits, "bitcast": sameBits, "trunci": sameBits,
	"extui": sameBits, "index_castui": sameBits, "castu": sameBits,
	"extsi": signExtended, "index_cast": signExtended, "casts": signExtended,
	"extf": resizeFloat, "truncf": resizeFloat, "sitofp": signedToFloat, "uitofp": unsignedToFloat, "fptosi": floatToSigned, "fptoui": floatToUnsigned,
}
