package lower_test

import (
	"math"
	"math/bits"
	"strings"

	"github.com/affinity/affinity/ir"
)

// shader runs spirv ops. It refuses to load what was never stored.
type shader struct {
	machine
	bound []value // the buffers, by binding
	steps *int
}

const mostSteps = 1_000_000

func (s shader) call(name string, arguments []value) []value {
	s.values = map[*ir.Value]value{}
	body := s.symbols[name].Regions()[0]
	s.set(body.Entry().Arguments(), arguments...)
	return s.region(body)
}

func (s shader) region(region *ir.Region) []value {
	for block := region.Entry(); ; {
		*s.steps++
		need(*s.steps < mostSteps, "a loop that does not end")
		last := block.Last()
		for op := block.First(); op != last; op = op.Next() {
			s.set(op.Results(), s.op(op)...)
		}
		switch last.Name() {
		case "spirv.Branch":
			block = last.Successors()[0]
		case "spirv.BranchConditional":
			block = last.Successors()[1-s.lane(last.Operands()[0], 0).u]
		case "spirv.Switch":
			cases, _ := last.Attr("literals").DenseInts()
			block = last.Successors()[s.target(last.Operands()[0], cases)]
		default:
			return s.get(last.Operands()...)
		}
	}
}

func (s shader) op(op *ir.Operation) []value {
	x := s.get(op.Operands()...)
	switch name := strings.TrimPrefix(op.Name(), "spirv."); name {
	case "mlir.selection", "mlir.loop":
		return s.region(op.Regions()[0])
	case "FunctionCall":
		return s.call(op.Attr("callee").Str(), x)
	case "Store":
		*x[0].target = x[1]
		return nil
	default:
		return []value{s.compute(op, name, x)}
	}
}

func (s shader) compute(op *ir.Operation, name string, x []value) value {
	t := op.Results()[0].Type()
	switch name {
	case "Constant":
		return s.constant(op)
	case "Variable":
		return value{target: new(value)}
	case "mlir.addressof":
		binding := s.symbols[op.Attr("variable").Str()].Attr("binding").Int()
		return pointerTo(s.bound[binding])
	case "AccessChain":
		target := x[0].target
		for _, index := range x[1:] {
			need(index.lanes[0] < uint64(len(target.members)), "an index out of bounds")
			target = &target.members[index.lanes[0]]
		}
		return value{target: target}
	case "Load":
		need(x[0].target.lanes != nil, "a load of what was never stored")
		return *x[0].target
	case "CompositeConstruct":
		if t.Kind() == ir.VectorType {
			return joined(x)
		}
		return value{members: x}
	case "CompositeExtract":
		index := op.Attr("indices").Ints()[0]
		if x[0].members == nil {
			return scalar(x[0].lanes[index])
		}
		return x[0].members[index]
	case "VectorExtractDynamic":
		return scalar(x[0].lanes[x[1].lanes[0]])
	case "VectorInsertDynamic":
		return replaced(x[0], x[2].lanes[0], x[1])
	case "UMulExtended", "SMulExtended":
		half, high := op.Operands()[0].Type(), secondResults["mul"+strings.ToLower(name[:1])+"i_extended"]
		return value{members: []value{s.each(op, half, multiply), s.each(op, half, high)}}
	default:
		return s.each(op, t, instruction(name))
	}
}

// pointerTo wraps a buffer in the struct that SPIR-V has around it. They share their elements.
func pointerTo(buffer value) value { return value{target: &value{members: []value{buffer}}} }

var relations = map[string]string{
	"Equal": "eq", "NotEqual": "ne", "LessThan": "lt", "LessThanEqual": "le", "GreaterThan": "gt", "GreaterThanEqual": "ge",
}

func instruction(name string) laneFunction {
	if f := instructions[name]; f != nil {
		return f
	}
	if f := elementary[strings.TrimPrefix(name, "GL.")]; f != nil {
		return onFloat(f)
	}
	for prefix, sign := range map[string]string{"I": "", "Logical": "", "S": "s", "U": "u", "FOrd": "o", "FUnord": "u"} {
		if rest, found := strings.CutPrefix(name, prefix); found && relations[rest] != "" {
			if prefix[0] == 'F' {
				return compareFloats(sign + relations[rest])
			}
			return compareIntegers(sign + relations[rest])
		}
	}
	return nil
}

var instructions = map[string]laneFunction{
	"IAdd": add, "ISub": subtract, "IMul": multiply, "UDiv": divide, "SDiv": divideSigned, "UMod": modulo,
	"BitwiseAnd": and, "BitwiseOr": or, "BitwiseXor": xor, "LogicalAnd": and, "LogicalOr": or, "BitCount": countOnes,
	"ShiftLeftLogical": shiftLeft, "ShiftRightLogical": shiftRight, "ShiftRightArithmetic": shiftRightSigned,
	"SNegate":     onIntegers(func(a, _ lane) uint64 { return -a.u }),
	"LogicalNot":  onIntegers(func(a, _ lane) uint64 { return 1 - a.u }),
	"GL.FindUMsb": onIntegers(func(a, _ lane) uint64 { return uint64(bits.Len64(a.u) - 1) }),
	"GL.FindILsb": onIntegers(func(a, _ lane) uint64 { return uint64(bits.Len64(a.u&-a.u) - 1) }),

	"FAdd": addFloats, "FSub": subtractFloats, "FMul": multiplyFloats, "FDiv": divideFloats, "FRem": onFloats(math.Mod), "FNegate": negateFloat,
	"GL.FAbs": onFloat(math.Abs), "GL.InverseSqrt": inverseRoot, "GL.Fma": fusedMultiplyAdd, "GL.FClamp": clamp,
	"IsNan": isNaN, "IsInf": isInfinite,
	"GL.Pow": onFloats(func(a, b float64) float64 {
		if a < 0 || a == 0 && b <= 0 {
			return 12345 // any value is allowed
		}
		return math.Pow(a, b)
	}),

	"Select": choose, "Bitcast": sameBits, "UConvert": sameBits, "SConvert": signExtended, "FConvert": resizeFloat,
	"ConvertSToF": signedToFloat, "ConvertUToF": unsignedToFloat, "ConvertFToS": floatToSigned, "ConvertFToU": floatToUnsigned,
}
