package lower_test

import (
	"fmt"
	"math"
	"slices"

	"github.com/affinity/affinity/ir"
)

// What the two evaluators share: one runs the source, and one the SPIR-V.

// value is a scalar or a vector, by the bits of its lanes; or else a buffer, an array or a struct,
// by its members; or else a pointer. The zero value is one that was never stored.
type value struct {
	lanes   []uint64
	members []value
	target  *value
}

func scalar(bits uint64) value { return value{lanes: []uint64{bits}} }

func (v value) clone() value {
	members := slices.Clone(v.members)
	for i := range members {
		members[i] = members[i].clone()
	}
	return value{lanes: v.lanes, members: members}
}

// undefined is the panic of a program that does what its language leaves open.
type undefined string

func need(condition bool, otherwise string) {
	if !condition {
		panic(undefined(otherwise))
	}
}

// attempt gives the reason if a run is undefined.
func attempt(run func()) (reason undefined) {
	defer func() {
		if r := recover(); r != nil {
			var ok bool
			if reason, ok = r.(undefined); !ok {
				panic(r)
			}
		}
	}()
	run()
	return ""
}

// lane is one number, and its width.
type lane struct {
	u     uint64
	width int
}

func (l lane) s() int64 { return int64(l.u<<(64-l.width)) >> (64 - l.width) }

func (l lane) f() float64 {
	if l.width == 32 {
		return float64(math.Float32frombits(uint32(l.u)))
	}
	return math.Float64frombits(l.u)
}

func (l lane) isLeast() bool { return l.u == 1<<(l.width-1) }

func floatBits(x float64, width int) uint64 {
	if width == 32 {
		return uint64(math.Float32bits(float32(x)))
	}
	return math.Float64bits(x)
}

// integerAsFloat rounds once, which a detour through float64 would not.
func integerAsFloat[T int64 | uint64](n T, width int) uint64 {
	if width == 32 {
		return uint64(math.Float32bits(float32(n)))
	}
	return math.Float64bits(float64(n))
}

func floatAsInteger(x float64, width int, signed bool) uint64 {
	x = math.Trunc(x)
	if signed {
		need(math.Ldexp(-1, width-1) <= x && x < math.Ldexp(1, width-1), "a float out of an integer's range")
		return uint64(int64(x))
	}
	need(0 <= x && x < math.Ldexp(1, width), "a float out of an integer's range")
	return uint64(x)
}

func truth(holds bool) uint64 {
	if holds {
		return 1
	}
	return 0
}

func divisor(b lane) uint64 {
	need(b.u != 0, "a division by zero")
	return b.u
}

func signedDivisor(a, b lane) int64 {
	need(divisor(b) != 0 && (!a.isLeast() || b.s() != -1), "a division that overflows")
	return b.s()
}

func shiftOf(b lane) uint64 {
	need(b.u < uint64(b.width), "a shift by the width or more")
	return b.u
}

// laneFunction computes one lane of a result of a width.
type laneFunction func(x []lane, width int) uint64

func onFloat(f func(float64) float64) laneFunction {
	return func(x []lane, width int) uint64 { return floatBits(f(x[0].f()), width) }
}

func onFloats(f func(a, b float64) float64) laneFunction {
	return func(x []lane, width int) uint64 { return floatBits(f(x[0].f(), x[1].f()), width) }
}

func onIntegers(f func(a, b lane) uint64) laneFunction {
	return func(x []lane, _ int) uint64 { return f(x[0], x[len(x)-1]) }
}

// elementary are the functions that math and GLSL.std.450 both have, by the latter's names.
var elementary = map[string]func(float64) float64{
	"Ceil": math.Ceil, "Floor": math.Floor, "RoundEven": math.RoundToEven, "Sqrt": math.Sqrt,
	"Exp": math.Exp, "Exp2": math.Exp2, "Log": math.Log, "Log2": math.Log2,
	"Sin": math.Sin, "Cos": math.Cos, "Tan": math.Tan, "Asin": math.Asin, "Acos": math.Acos, "Atan": math.Atan,
	"Sinh": math.Sinh, "Cosh": math.Cosh, "Tanh": math.Tanh, "Asinh": math.Asinh, "Acosh": math.Acosh, "Atanh": math.Atanh,
}

// machine is the state of one call.
type machine struct {
	indexBits int
	symbols   map[string]*ir.Operation
	values    map[*ir.Value]value
}

func newMachine(module *ir.Module, indexBits int) machine {
	m := machine{indexBits: indexBits, symbols: map[string]*ir.Operation{}}
	for op := range module.Walk() {
		m.symbols[op.Attr("sym_name").Str()] = op
	}
	return m
}

func laneType(t *ir.Type) *ir.Type {
	if t.Kind() == ir.VectorType {
		return t.Element()
	}
	return t
}

func laneCount(t *ir.Type) int {
	if t.Kind() == ir.VectorType {
		return int(t.Shape()[0])
	}
	return 1
}

func (m machine) width(t *ir.Type) int {
	if laneType(t).Kind() == ir.IndexType {
		return m.indexBits
	}
	return laneType(t).Width()
}

func (m machine) get(values ...*ir.Value) []value {
	all := make([]value, len(values))
	for i, v := range values {
		var defined bool
		all[i], defined = m.values[v]
		need(defined, "a use before the definition of "+v.Name())
	}
	return all
}

func (m machine) set(names []*ir.Value, values ...value) {
	for i, name := range names {
		m.values[name] = values[i]
	}
}

func (m machine) lane(v *ir.Value, i int) lane {
	lanes := m.get(v)[0].lanes
	return lane{lanes[min(i, len(lanes)-1)], m.width(v.Type())}
}

func (m machine) wrap(t *ir.Type, bits uint64) uint64 {
	return bits & (math.MaxUint64 >> (64 - m.width(t)))
}

// each computes a value of a type from an op's operands, lane by lane.
func (m machine) each(op *ir.Operation, t *ir.Type, f laneFunction) (result value) {
	if f == nil {
		panic(fmt.Sprintf("the evaluator lacks %s", op.Name()))
	}
	for i := range laneCount(t) {
		var x []lane
		for _, operand := range op.Operands() {
			x = append(x, m.lane(operand, i))
		}
		result.lanes = append(result.lanes, m.wrap(t, f(x, m.width(t))))
	}
	return result
}

func (m machine) constant(op *ir.Operation) (result value) {
	a, t := op.Attr("value"), op.Results()[0].Type()
	integers, floats := []int64{a.Int()}, []float64{a.Float()}
	if t.Kind() == ir.VectorType {
		integers, _ = a.DenseInts()
		floats, _ = a.DenseFloats()
	}
	for i := range laneCount(t) {
		if laneType(t).Kind() == ir.FloatType {
			result.lanes = append(result.lanes, floatBits(floats[i%len(floats)], m.width(t)))
		} else {
			result.lanes = append(result.lanes, m.wrap(t, uint64(integers[i%len(integers)])))
		}
	}
	return result
}

// target gives the successor of a switch that a selector picks.
func (m machine) target(selector *ir.Value, cases []int64) int {
	return 1 + slices.IndexFunc(cases, func(n int64) bool { return m.wrap(selector.Type(), uint64(n)) == m.lane(selector, 0).u })
}

func joined(parts []value) (vector value) {
	for _, part := range parts {
		vector.lanes = append(vector.lanes, part.lanes...)
	}
	return vector
}

func replaced(vector value, index uint64, by value) value {
	lanes := slices.Clone(vector.lanes)
	lanes[index] = by.lanes[0]
	return value{lanes: lanes}
}
