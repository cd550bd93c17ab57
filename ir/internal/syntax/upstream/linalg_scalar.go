package upstream

import (
	"fmt"

	"github.com/affinity/affinity/ir"
)

// unaryOps gives the op for each function of one float.
var unaryOps = map[string]string{
	"abs": "math.absf", "ceil": "math.ceil", "erf": "math.erf", "exp": "math.exp", "floor": "math.floor",
	"log": "math.log", "negf": "arith.negf", "round": "math.round", "rsqrt": "math.rsqrt", "sqrt": "math.sqrt",
	"tanh": "math.tanh", "reciprocal": "arith.divf", "square": "arith.mulf",
}

// binaryOp holds a function's op for each kind of operands, and what to say if that is "".
type binaryOp struct{ ofComplex, ofFloat, ofBool, ofInteger, unsupported string }

var binaryOps = map[string]binaryOp{
	"add":          {"complex.add", "arith.addf", "arith.ori", "arith.addi", ""},
	"sub":          {"complex.sub", "arith.subf", "", "arith.subi", "sub with bools"},
	"mul":          {"complex.mul", "arith.mulf", "arith.andi", "arith.muli", ""},
	"div":          {"complex.div", "arith.divf", "", "arith.divsi", "div with bools"},
	"div_unsigned": {"", "", "", "arith.divui", "unsigned div not on uint"},
	"max_signed":   {"", "arith.maximumf", "arith.maxsi", "arith.maxsi", "max of complex numbers"},
	"min_signed":   {"", "arith.minimumf", "arith.minsi", "arith.minsi", "min of complex numbers"},
	"max_unsigned": {"", "", "", "arith.maxui", "unsigned max not on uint"},
	"min_unsigned": {"", "", "", "arith.minui", "unsigned min not on uint"},
	"powf":         {"math.powf", "math.powf", "math.powf", "math.powf", ""},
}

// scalarArity gives the number of arguments of a function, or 0 if there is no such.
func scalarArity(function string) int {
	switch {
	case unaryOps[function] != "":
		return 1
	case binaryOps[function] != binaryOp{}:
		return 2
	case function == "select":
		return 3
	}
	return 0
}

// apply adds the op that computes a function for the types of its arguments.
func (b *scalarBody) apply(function string, values []int) int {
	switch len(values) {
	case 1:
		return b.unary(function, values[0])
	case 2:
		return b.binary(binaryOps[function], values[0], values[1])
	}
	return b.emit("arith.select", b.types[values[2]], values...)
}

func (b *scalarBody) unary(function string, x int) int {
	name := unaryOps[function]
	t := b.types[x]
	switch {
	case t.Kind() != ir.FloatType:
		return b.fail("unsupported non numeric type")
	case function == "reciprocal":
		return b.emit(name, t, b.constant(b.module.FloatAttr(t, 1)), x)
	case function == "square":
		return b.emit(name, t, x, x)
	}
	return b.emit(name, t, x)
}

func (b *scalarBody) binary(op binaryOp, x, y int) int {
	left := b.types[x]
	right := b.types[y]
	both := func(kind ir.TypeKind) bool { return left.Kind() == kind && right.Kind() == kind }
	var name string
	switch {
	case both(ir.ComplexType):
		name = op.ofComplex
	case both(ir.FloatType):
		name = op.ofFloat
	case both(ir.IntegerType) && left.Width() == 1 && right.Width() == 1:
		name = op.ofBool
	case both(ir.IntegerType):
		name = op.ofInteger
	default:
		return b.fail(fmt.Sprintf("Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or allInteger, got '%s' and '%s'", left, right))
	}
	if name == "" {
		return b.fail("unsupported operation: " + op.unsupported)
	}
	return b.emit(name, left, x, y)
}

// cast converts a value to a type. It leaves a value that cannot be converted as it
// is, for the verifier to find.
func (b *scalarBody) cast(x int, to *ir.Type, unsigned bool) int {
	from := b.types[x]
	converts := func(a, b ir.TypeKind) bool { return from.Kind() == a && to.Kind() == b }
	bySign := func(ifSigned, ifUnsigned string) int {
		if unsigned {
			return b.emit(ifUnsigned, to, x)
		}
		return b.emit(ifSigned, to, x)
	}
	switch {
	case from == to:
		return x
	case to.Kind() == ir.ComplexType && to.Element().Kind() == ir.FloatType:
		return b.castToComplex(x, to, unsigned)
	case converts(ir.FloatType, ir.IntegerType):
		return bySign("arith.fptosi", "arith.fptoui")
	case converts(ir.IntegerType, ir.FloatType):
		return bySign("arith.sitofp", "arith.uitofp")
	case converts(ir.IndexType, ir.IntegerType):
		return b.emit("arith.index_cast", to, x)
	case converts(ir.IntegerType, ir.IntegerType) && from.Width() < to.Width():
		return bySign("arith.extsi", "arith.extui")
	case converts(ir.IntegerType, ir.IntegerType) && from.Width() > to.Width():
		return b.emit("arith.trunci", to, x)
	case converts(ir.FloatType, ir.FloatType) && from.Width() < to.Width():
		return b.emit("arith.extf", to, x)
	case converts(ir.FloatType, ir.FloatType) && from.Width() > to.Width():
		return b.emit("arith.truncf", to, x)
	}
	b.failedCast = fmt.Sprintf("could not cast operand of type '%s' to '%s'", from, to)
	return x
}

func (b *scalarBody) castToComplex(x int, to *ir.Type, unsigned bool) int {
	from := b.types[x]
	part := to.Element()
	switch {
	case from.Kind() == ir.FloatType || from.Kind() == ir.IntegerType:
		return b.emit("complex.create", to, b.cast(x, part, unsigned), b.constant(b.module.FloatAttr(part, 0)))
	case from.Kind() == ir.ComplexType && from.Element().Kind() == ir.FloatType:
		re := b.emit("complex.re", from.Element(), x)
		im := b.emit("complex.im", from.Element(), x)
		return b.emit("complex.create", to, b.cast(re, part, unsigned), b.cast(im, part, unsigned))
	}
	return x
}
