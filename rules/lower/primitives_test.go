package lower_test

import (
	"math"
	"math/bits"
)

// The operations that MLIR and SPIR-V define alike.
var (
	add              = onIntegers(func(a, b lane) uint64 { return a.u + b.u })
	subtract         = onIntegers(func(a, b lane) uint64 { return a.u - b.u })
	multiply         = onIntegers(func(a, b lane) uint64 { return a.u * b.u })
	divide           = onIntegers(func(a, b lane) uint64 { return a.u / divisor(b) })
	divideSigned     = onIntegers(func(a, b lane) uint64 { return uint64(a.s() / signedDivisor(a, b)) })
	modulo           = onIntegers(func(a, b lane) uint64 { return a.u % divisor(b) })
	and              = onIntegers(func(a, b lane) uint64 { return a.u & b.u })
	or               = onIntegers(func(a, b lane) uint64 { return a.u | b.u })
	xor              = onIntegers(func(a, b lane) uint64 { return a.u ^ b.u })
	shiftLeft        = onIntegers(func(a, b lane) uint64 { return a.u << shiftOf(b) })
	shiftRight       = onIntegers(func(a, b lane) uint64 { return a.u >> shiftOf(b) })
	shiftRightSigned = onIntegers(func(a, b lane) uint64 { return uint64(a.s() >> shiftOf(b)) })
	countOnes        = onIntegers(func(a, _ lane) uint64 { return uint64(bits.OnesCount64(a.u)) })

	addFloats      = onFloats(func(a, b float64) float64 { return a + b })
	subtractFloats = onFloats(func(a, b float64) float64 { return a - b })
	multiplyFloats = onFloats(func(a, b float64) float64 { return a * b })
	divideFloats   = onFloats(func(a, b float64) float64 { return a / b })
	negateFloat    = onFloat(func(a float64) float64 { return -a })
	inverseRoot    = onFloat(func(a float64) float64 { return 1 / math.Sqrt(a) })
	resizeFloat    = onFloat(func(a float64) float64 { return a })
)

func isNaN(x []lane, _ int) uint64      { return truth(math.IsNaN(x[0].f())) }
func isInfinite(x []lane, _ int) uint64 { return truth(math.IsInf(x[0].f(), 0)) }

func choose(x []lane, _ int) uint64 { return x[2-x[0].u].u }

func fusedMultiplyAdd(x []lane, width int) uint64 {
	return floatBits(math.FMA(x[0].f(), x[1].f(), x[2].f()), width)
}

func clamp(x []lane, width int) uint64 {
	need(x[1].f() <= x[2].f() && !math.IsNaN(x[0].f()), "a clamp without an order")
	return floatBits(min(max(x[0].f(), x[1].f()), x[2].f()), width)
}

func signedToFloat(x []lane, width int) uint64   { return integerAsFloat(x[0].s(), width) }
func unsignedToFloat(x []lane, width int) uint64 { return integerAsFloat(x[0].u, width) }
func floatToSigned(x []lane, width int) uint64   { return floatAsInteger(x[0].f(), width, true) }
func floatToUnsigned(x []lane, width int) uint64 { return floatAsInteger(x[0].f(), width, false) }
