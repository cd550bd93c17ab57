package check

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/syntax"
)

// binder works out which variables the literals of one body bind.
type binder struct {
	bound []bool // by Variable.Index
	// ready says whether an aggregate has a value yet.
	ready func(aggregate *Node) bool
	// define, if set, is told of each variable that an equality binds by itself.
	define func(variable *Variable, value *Node)
}

// bindAll binds all that the literals can, in whatever order they stand.
func (b *binder) bindAll(literals []*Node) {
	var waiting []*Node
	for _, literal := range literals {
		if literal.Kind == syntax.Atom {
			for _, arg := range literal.Args {
				b.match(arg)
			}
		} else if literal.isEquality() || literal.Kind == syntax.Member {
			waiting = append(waiting, literal)
		}
	}
	for before := -1; len(waiting) > 0 && before != b.count(); {
		before = b.count()
		waiting = slices.DeleteFunc(waiting, b.bind)
		// Going to and fro settles a chain of equalities written in either order.
		slices.Reverse(waiting)
	}
}

func (b *binder) count() int {
	count := 0
	for _, bound := range b.bound {
		if bound {
			count++
		}
	}
	return count
}

// bind reports whether the literal has bound all that it ever will.
func (b *binder) bind(literal *Node) bool {
	left, right := literal.Args[0], literal.Args[1]
	if literal.Kind != syntax.Member {
		return b.equate(left, right)
	}
	if !b.known(right) {
		return false
	}
	b.match(left)
	return true
}

func (b *binder) equate(left, right *Node) bool {
	if left, right := left.Bare(), right.Bare(); SameShape(left, right) {
		done := true
		for i, field := range left.Args {
			done = b.equate(field, right.Args[i]) && done
		}
		return done
	}
	if !b.known(right) {
		left, right = right, left
	}
	if !b.known(right) {
		return false
	}
	if target := left.Bare(); b.define != nil && target.Kind == syntax.Variable && !b.known(target) {
		b.define(target.Variable, right)
	}
	b.match(left)
	return true
}

// SameShape reports whether two values are written with the same constructor,
// so that they are equal just when their fields are.
func SameShape(a, b *Node) bool {
	return a.isCompound() && a.Kind == b.Kind && a.Branch == b.Branch && len(a.Args) == len(b.Args)
}

// match binds the variables of a pattern. Those under a function stay as they are.
func (b *binder) match(pattern *Node) {
	switch pattern = pattern.Bare(); {
	case pattern.Kind == syntax.Variable:
		b.bound[pattern.Variable.Index] = true
	case pattern.isCompound():
		for _, field := range pattern.Args {
			b.match(field)
		}
	}
}

// known reports whether a value can be computed from what is bound.
func (b *binder) known(value *Node) bool {
	switch {
	case value.Kind == syntax.Variable:
		return b.bound[value.Variable.Index]
	case value.Kind == syntax.Wildcard:
		return false
	case value.isAggregate():
		return b.ready(value)
	}
	for _, arg := range value.Args {
		if !b.known(arg) {
			return false
		}
	}
	return true
}
