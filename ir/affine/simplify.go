package affine

import "math/big"

// Add gives left + right.
func Add(left, right *Expr) *Expr { return Binary(AddExpr, left, right) }

// Mul gives left * right.
func Mul(left, right *Expr) *Expr { return Binary(MulExpr, left, right) }

// Neg gives -e.
func Neg(e *Expr) *Expr { return Mul(e, Constant(-1)) }

// Binary applies an operator, and simplifies the result.
func Binary(kind Kind, left, right *Expr) *Expr {
	var simpler *Expr
	switch {
	case left.Kind == ConstantExpr && right.Kind == ConstantExpr:
		simpler = fold(kind, left.Value, right.Value)
	case kind == AddExpr:
		simpler = simplifySum(left, right)
	case kind == MulExpr:
		simpler = simplifyProduct(left, right)
	case right.Kind != ConstantExpr || right.Value == 0:
	case kind == ModExpr:
		simpler = simplifyRemainder(left, right)
	default:
		simpler = simplifyQuotient(kind, left, right)
	}
	if simpler != nil {
		return simpler
	}
	return &Expr{Kind: kind, Left: left, Right: right, hasDims: left.hasDims || right.hasDims, divisor: divisorOf(kind, left, right)}
}

// fold computes with two constants, unless the result is undefined or too large.
func fold(kind Kind, left, right int64) *Expr {
	a, b := big.NewInt(left), big.NewInt(right)
	switch {
	case kind == AddExpr:
		a.Add(a, b)
	case kind == MulExpr:
		a.Mul(a, b)
	case right == 0 || kind == ModExpr && right < 0:
		return nil
	case kind == ModExpr:
		a.Mod(a, b)
	default:
		// Euclidean division rounds down for a positive divisor and up for a negative one.
		_, remainder := a.DivMod(a, b, new(big.Int))
		if remainder.Sign() != 0 && (kind == CeilDivExpr) == (right > 0) {
			a.Add(a, big.NewInt(int64(b.Sign())))
		}
	}
	if !a.IsInt64() {
		return nil
	}
	return Constant(a.Int64())
}

// divisorOf gives the largest number that is known to divide the result of an operator.
func divisorOf(kind Kind, left, right *Expr) int64 {
	switch kind {
	case MulExpr:
		if product := fold(MulExpr, left.divisor, right.divisor); product != nil {
			return product.Value
		}
	case AddExpr, ModExpr:
		a, b := left.divisor, right.divisor
		for b != 0 {
			a, b = b, a%b
		}
		return a
	default:
		if right.Kind == ConstantExpr && right.Value != 0 && left.divisor%right.Value == 0 {
			return left.divisor / right.divisor
		}
	}
	return 1
}

// withConstant reports whether e applies an operator to a constant on its right.
func (e *Expr) withConstant(kind Kind) bool { return e.Kind == kind && e.Right.Kind == ConstantExpr }

func (e *Expr) is(value int64) bool { return e.Kind == ConstantExpr && e.Value == value }

// scaled splits e into a term and a constant factor.
func (e *Expr) scaled() (term *Expr, factor int64) {
	if e.withConstant(MulExpr) {
		return e.Left, e.Right.Value
	}
	return e, 1
}

// outOfOrder reports whether the operands of a sum or product should swap:
// dimensions come before symbols, each by position, and constants come last.
func outOfOrder(left, right *Expr) bool {
	if left.Kind == ConstantExpr || !left.hasDims && right.hasDims {
		return true
	}
	return left.Kind == right.Kind && left.Left == nil && left.Value > right.Value
}

// reassociate moves the constant of (x op c) op y to the right, where it may fold.
func reassociate(kind Kind, left, right *Expr) *Expr {
	switch {
	case !left.withConstant(kind) || left.Left.Kind == ConstantExpr:
		return nil
	case right.Kind != ConstantExpr:
		return Binary(kind, Binary(kind, left.Left, right), left.Right)
	}
	if folded := fold(kind, left.Right.Value, right.Value); folded != nil {
		return Binary(kind, left.Left, folded)
	}
	return nil
}

func simplifySum(left, right *Expr) *Expr {
	if outOfOrder(left, right) {
		return Add(right, left)
	}
	if right.is(0) {
		return left
	}
	leftTerm, leftFactor := left.scaled()
	rightTerm, rightFactor := right.scaled()
	if leftTerm.Equal(rightTerm) {
		return Mul(leftTerm, Add(Constant(leftFactor), Constant(rightFactor)))
	}
	if reassociated := reassociate(AddExpr, left, right); reassociated != nil {
		return reassociated
	}
	dividend, modulus := subtractedMultiple(rightTerm, rightFactor)
	switch {
	case dividend == nil:
		return nil
	case dividend.Equal(left):
		return Binary(ModExpr, dividend, modulus)
	case left.Kind == AddExpr && dividend.Equal(left.Right) && modulus.Kind == ConstantExpr:
		return Add(left.Left, Binary(ModExpr, dividend, modulus))
	default:
		return nil
	}
}

// subtractedMultiple recognises term * factor as -(x floordiv q) * q, which added
// to x leaves x mod q.
func subtractedMultiple(term *Expr, factor int64) (x, q *Expr) {
	if factor == -1 && term.Kind == MulExpr && term.Left.Kind == FloorDivExpr && term.Left.Right.Equal(term.Right) {
		return term.Left.Left, term.Right
	}
	if factor < 0 && term.Kind == FloorDivExpr && term.Right.is(-factor) {
		return term.Left, term.Right
	}
	return nil, nil
}

func simplifyProduct(left, right *Expr) *Expr {
	switch {
	case left.hasDims && right.hasDims:
		return nil
	case outOfOrder(left, right):
		return Mul(right, left)
	case right.is(1):
		return left
	case right.is(0):
		return right
	default:
		return reassociate(MulExpr, left, right)
	}
}

func simplifyQuotient(kind Kind, left, divisor *Expr) *Expr {
	switch by := divisor.Value; {
	case by == 1:
		return left
	case left.withConstant(MulExpr) && left.Right.Value%by == 0:
		return Mul(left.Left, Binary(FloorDivExpr, left.Right, divisor))
	case kind == FloorDivExpr && left.Kind == AddExpr && (left.Left.divisor%by == 0 || left.Right.divisor%by == 0):
		return Add(Binary(kind, left.Left, divisor), Binary(kind, left.Right, divisor))
	default:
		return nil
	}
}

func simplifyRemainder(left, modulus *Expr) *Expr {
	switch by := modulus.Value; {
	case by < 0:
		return nil
	case left.divisor%by == 0:
		return Constant(0)
	case left.Kind == AddExpr && left.Left.divisor%by == 0:
		return Binary(ModExpr, left.Right, modulus)
	case left.Kind == AddExpr && left.Right.divisor%by == 0,
		left.withConstant(ModExpr) && left.Right.Value > 0 && left.Right.Value%by == 0:
		return Binary(ModExpr, left.Left, modulus)
	default:
		return nil
	}
}
