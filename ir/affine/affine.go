// Package affine holds affine expressions, maps and integer sets.
//
// An [Expr] is simplified as it is built, by the same local rewrites as in MLIR, so
// that both print it alike. Start with affine.go for the types; simplify.go has the
// rewrites, each of which gives nil if it does not apply.
package affine

import "slices"

// Kind is the operator of an expression, or the sort of a leaf.
type Kind uint8

// The kinds of expression.
const (
	ConstantExpr Kind = iota
	DimExpr
	SymbolExpr
	AddExpr
	MulExpr
	ModExpr
	FloorDivExpr
	CeilDivExpr
)

// Expr is an immutable expression tree. Its constructors simplify it, so that it
// prints in MLIR's usual form. A difference is a sum with a product by -1.
type Expr struct {
	Kind Kind
	// Value is a constant, or the position of a dimension or a symbol.
	Value       int64
	Left, Right *Expr

	hasDims bool
	divisor int64 // the largest number that is known to divide the value
}

// Constant gives a number.
func Constant(value int64) *Expr {
	return &Expr{Kind: ConstantExpr, Value: value, divisor: max(value, -value)}
}

// Dim gives the dimension at a position.
func Dim(position int) *Expr {
	return &Expr{Kind: DimExpr, Value: int64(position), hasDims: true, divisor: 1}
}

// Symbol gives the symbol at a position.
func Symbol(position int) *Expr { return &Expr{Kind: SymbolExpr, Value: int64(position), divisor: 1} }

// HasDims reports whether a dimension occurs in e.
func (e *Expr) HasDims() bool { return e.hasDims }

// Equal reports whether two trees are the same.
func (e *Expr) Equal(other *Expr) bool {
	return e == other || e != nil && other != nil && e.Kind == other.Kind && e.Value == other.Value &&
		e.Right.Equal(other.Right) && e.Left.Equal(other.Left)
}

// Replace gives e with each leaf replaced as leaf says.
func (e *Expr) Replace(leaf func(*Expr) *Expr) *Expr {
	if e.Left == nil {
		return leaf(e)
	}
	return Binary(e.Kind, e.Left.Replace(leaf), e.Right.Replace(leaf))
}

// Map is a function from dimensions and symbols to a list of results.
type Map struct {
	Dims, Symbols int
	Results       []*Expr
}

// Identity gives the map whose results are its dimensions.
func Identity(dims int) Map {
	m := Map{Dims: dims}
	for i := range dims {
		m.Results = append(m.Results, Dim(i))
	}
	return m
}

// IsIdentity reports whether the results are the dimensions, in order.
func (m Map) IsIdentity() bool {
	return len(m.Results) == m.Dims && slices.EqualFunc(m.Results, Identity(m.Dims).Results, (*Expr).Equal)
}

// Constraint says that an expression is zero, or else that it is at least zero.
type Constraint struct {
	Expr     *Expr
	Equality bool
}

// Set is the points at which all constraints hold.
type Set struct {
	Dims, Symbols int
	Constraints   []Constraint
}

// BindSymbols gives the map with constants in place of its symbols. There must be a value for each.
func (m Map) BindSymbols(values []int64) Map {
	bound := Map{Dims: m.Dims}
	for _, result := range m.Results {
		bound.Results = append(bound.Results, result.Replace(func(leaf *Expr) *Expr {
			if leaf.Kind == SymbolExpr {
				return Constant(values[leaf.Value])
			}
			return leaf
		}))
	}
	return bound
}
