package affine

import (
	"math"
	"strconv"
	"strings"
)

var operators = [...]string{MulExpr: " * ", ModExpr: " mod ", FloorDivExpr: " floordiv ", CeilDivExpr: " ceildiv "}

// String gives the expression with leaves such as d0 and s0.
func (e *Expr) String() string { return e.Format(nil) }

// Format gives the expression with its dimensions and symbols as name spells them.
func (e *Expr) Format(name func(leaf *Expr) string) string {
	w := writer{name: name}
	w.expr(e, false)
	return w.String()
}

type writer struct {
	strings.Builder
	name func(*Expr) string
}

// expr writes e, in parentheses if it is compound and the context binds tightly.
func (w *writer) expr(e *Expr, tight bool) {
	switch {
	case e.Left == nil:
		w.leaf(e)
	case tight:
		w.WriteByte('(')
		w.expr(e, false)
		w.WriteByte(')')
	case e.Kind == AddExpr:
		w.expr(e.Left, false)
		w.addend(e.Right)
	case e.Kind == MulExpr && e.Right.is(-1):
		w.WriteByte('-')
		w.expr(e.Left, true)
	default:
		w.expr(e.Left, true)
		w.WriteString(operators[e.Kind])
		w.expr(e.Right, true)
	}
}

func (w *writer) leaf(e *Expr) {
	number := strconv.FormatInt(e.Value, 10)
	switch {
	case e.Kind == ConstantExpr:
		w.WriteString(number)
	case w.name != nil:
		w.WriteString(w.name(e))
	case e.Kind == DimExpr:
		w.WriteString("d" + number)
	default:
		w.WriteString("s" + number)
	}
}

// addend writes the right side of a sum, as a subtraction if it is negative.
func (w *writer) addend(e *Expr) {
	switch term, factor := e.scaled(); {
	case factor == -1:
		w.WriteString(" - ")
		w.expr(term, term.Kind == AddExpr)
	case factor < 0 && factor != math.MinInt64:
		w.WriteString(" - ")
		w.expr(term, true)
		w.WriteString(" * " + strconv.FormatInt(-factor, 10))
	case e.Kind == ConstantExpr && e.Value < 0 && e.Value != math.MinInt64:
		w.WriteString(" - " + strconv.FormatInt(-e.Value, 10))
	default:
		w.WriteString(" + ")
		// Without parentheses a nested sum would be read back as another tree.
		w.expr(e, e.Kind == AddExpr)
	}
}

func (m Map) String() string { return inputs(m.Dims, m.Symbols) + " -> (" + join(m.Results) + ")" }

func (s Set) String() string { return inputs(s.Dims, s.Symbols) + " : (" + join(s.Constraints) + ")" }

func (c Constraint) String() string {
	if c.Equality {
		return c.Expr.String() + " == 0"
	}
	return c.Expr.String() + " >= 0"
}

func inputs(dims, symbols int) string {
	text := "(" + join(Identity(dims).Results) + ")"
	if symbols == 0 {
		return text
	}
	leaves := make([]*Expr, symbols)
	for i := range leaves {
		leaves[i] = Symbol(i)
	}
	return text + "[" + join(leaves) + "]"
}

func join[T interface{ String() string }](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return strings.Join(texts, ", ")
}
