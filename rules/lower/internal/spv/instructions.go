package spv

import (
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
)

// The instructions of the extended sets that the dialect has, with their numbers.
const (
	glslInstructions = `Round=1 RoundEven=2 FAbs=4 SAbs=5 FSign=6 SSign=7 Floor=8 Ceil=9 Fract=10 Sin=13 Cos=14 Tan=15
		Asin=16 Acos=17 Atan=18 Sinh=19 Cosh=20 Tanh=21 Asinh=22 Acosh=23 Atanh=24 Pow=26 Exp=27 Log=28 Exp2=29 Log2=30
		Sqrt=31 InverseSqrt=32 FMin=37 UMin=38 SMin=39 FMax=40 UMax=41 SMax=42 FClamp=43 UClamp=44 SClamp=45 FMix=46
		Fma=50 FrexpStruct=52 Ldexp=53 PackSnorm4x8=54 PackHalf2x16=58 UnpackHalf2x16=62 UnpackSnorm4x8=63 Length=66
		Distance=67 Cross=68 Normalize=69 Reflect=71 FindILsb=73 FindSMsb=74 FindUMsb=75`
	openCLInstructions = `acos=0 acosh=1 asin=3 asinh=4 atan=6 atan2=7 atanh=8 ceil=12 cos=14 cosh=15 erf=18 exp=19
		fabs=23 floor=25 fma=26 fmax=27 fmin=28 log=37 pow=48 rint=53 round=55 rsqrt=56 sin=57 sinh=59 sqrt=61 tan=62
		tanh=63 mix=99 s_abs=141 s_max=156 u_max=157 s_min=158 u_min=159 printf=184`
)

// instruction writes an op of a function that has no regions.
func (e *encoder) instruction(op *ir.Operation) {
	name := strings.TrimPrefix(op.Name(), "spirv.")
	switch name {
	case "mlir.merge":
		return
	case "mlir.addressof":
		e.values[op.Results()[0]] = e.symbol(op.Attr("variable"))
		return
	case "Constant":
		e.values[op.Results()[0]] = e.constant(op.Results()[0].Type(), op.Attr("value"))
		return
	}
	var result, operands []uint32
	if len(op.Results()) > 0 {
		result = []uint32{e.typ(op.Results()[0].Type()), idOf(e, e.values, op.Results()[0])}
	}
	for _, operand := range op.Operands() {
		operands = append(operands, idOf(e, e.values, operand))
	}
	prefix, stem, isPrefixed := strings.Cut(name, ".")
	switch {
	case name == "FunctionCall":
		if result == nil {
			result = []uint32{e.voidType(), e.newID()}
		}
		operands = slices.Insert(operands, 0, e.symbol(op.Attr("callee")))
	case name == "Switch":
		operands = append(operands, e.cases(op)...)
	case prefix == "GL":
		name = "ExtInst"
		operands = append(e.extended("GLSL.std.450", glslInstructions, stem), operands...)
	case prefix == "CL":
		name = "ExtInst"
		operands = append(e.extended("OpenCL.std", openCLInstructions, stem), operands...)
	default:
		if isPrefixed { // with a vendor, which ends the name of the opcode
			name = stem + prefix
		}
		operands = e.withAttributes(op, operands)
		for _, successor := range op.Successors() {
			operands = append(operands, e.label(successor))
		}
	}
	e.emit(&e.code, name, append(result, operands...)...)
}

// withAttributes puts an op's attributes among its operands. Enums come first, or
// after the pointer of an atomic, and lists of indices come last.
func (e *encoder) withAttributes(op *ir.Operation, operands []uint32) []uint32 {
	var enums, indices []uint32
	for _, group := range dialect.Builtin().Op(op.Name()).Attributes {
		a := op.Properties().Get(group.Name)
		switch {
		case a == nil:
		case a.Kind() == ir.ArrayAttr:
			indices = append(indices, wordsOf(a.Ints())...)
		case a.Name() == "spirv.scope" || a.Name() == "spirv.memory_semantics": // the format takes these as constants
			enums = append(enums, e.wordConstant(e.enumAttr(a)))
		default:
			enums = append(enums, e.enumAttr(a))
		}
	}
	leading := 0
	if strings.Contains(op.Name(), "Atomic") {
		leading = min(1, len(operands))
	}
	return slices.Concat(operands[:leading], enums, operands[leading:], indices)
}

// cases gives a switch's default label, and then each literal with its label.
func (e *encoder) cases(op *ir.Operation) []uint32 {
	targets := op.Successors()
	words := []uint32{e.label(targets[0])}
	literals, _ := op.Attr("literals").DenseInts()
	for i, target := range targets[1:] {
		words = append(words, uint32(literals[i]), e.label(target))
	}
	return words
}

// extended gives the id of an extended set, and the number of an instruction of its list.
func (e *encoder) extended(set, list, name string) []uint32 {
	if e.declared[set] == 0 {
		e.declared[set] = e.newID()
		e.emit(&e.imports, "ExtInstImport", append([]uint32{e.declared[set]}, e.literal(set)...)...)
	}
	for entry := range strings.FieldsSeq(list) {
		if text, isIt := strings.CutPrefix(entry, name+"="); isIt {
			number, _ := strconv.Atoi(text)
			return []uint32{e.declared[set], uint32(number)}
		}
	}
	e.failf("%s has no instruction %s", set, name)
	return nil
}
