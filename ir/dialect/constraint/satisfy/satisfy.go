// Package satisfy answers whether a piece of IR meets a constraint of a dialect
// spec. Its functions are pure, and safe for concurrent use. What a spec leaves
// unchecked is never the reason that something fails.
//
// To that end it uses three-valued logic: `unchecked` is "maybe", and only "no" fails.
// Start at judge, which handles the connectives; type.go, attribute.go and op.go each
// give the meaning of the words for one kind of subject.
package satisfy

import (
	"sync"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect/constraint"
)

// verdict is ordered so that "and" is min, and "or" is max.
type verdict int8

const (
	no verdict = iota - 1
	maybe
	yes
)

func when(condition bool) verdict {
	if condition {
		return yes
	}
	return no
}

var parsed sync.Map // text to *constraint.Expr

// Expr reads a constraint, once. Text that is no constraint is unchecked.
func Expr(text string) *constraint.Expr {
	cached, _ := parsed.Load(text)
	if e, ok := cached.(*constraint.Expr); ok {
		return e
	}
	e, err := constraint.Parse(text)
	if err != nil {
		e = &constraint.Expr{Name: "unchecked"}
	}
	parsed.Store(text, e)
	return e
}

// Type reports whether t meets a constraint.
func Type(expr string, t *ir.Type) bool { return judgeType(Expr(expr), t) != no }

// Attribute reports whether a meets a constraint.
func Attribute(expr string, a *ir.Attribute) bool { return judgeAttribute(Expr(expr), a) != no }

// TypeExpr is [Type] for a constraint that is already read.
func TypeExpr(e *constraint.Expr, t *ir.Type) bool { return judgeType(e, t) != no }

// AttributeExpr is [Attribute] for a constraint that is already read.
func AttributeExpr(e *constraint.Expr, a *ir.Attribute) bool { return judgeAttribute(e, a) != no }

// Region reports whether r meets a constraint.
func Region(expr string, r *ir.Region) bool {
	return judge(Expr(expr), int64(len(r.Blocks())), func(e *constraint.Expr, blocks int64) verdict {
		return when(e.Is("blocks") && blocks == e.Args[0].Number || e.Is("max_blocks") && blocks <= e.Args[0].Number)
	}) != no
}

// judge handles the logic that all subjects share, and leaves the rest to atom.
func judge[T any](e *constraint.Expr, subject T, atom func(*constraint.Expr, T) verdict) verdict {
	switch {
	case e.Kind == constraint.All:
		result := yes
		for i := 0; i < len(e.Args) && result != no; i++ {
			result = min(result, judge(e.Args[i], subject, atom))
		}
		return result
	case e.Kind == constraint.Either:
		result := no
		for i := 0; i < len(e.Args) && result != yes; i++ {
			result = max(result, judge(e.Args[i], subject, atom))
		}
		return result
	case e.Is("any"):
		return yes
	case e.Is("unchecked") || e.Kind == constraint.Named:
		return maybe
	case e.Is("not"):
		return -judge(e.Args[0], subject, atom)
	case e.Is("qualified"):
		return judge(e.Args[0], subject, atom)
	}
	return atom(e, subject)
}

// numbers gives the numeric arguments of a word.
func numbers(e *constraint.Expr) []int64 {
	values := make([]int64, len(e.Args))
	for i, arg := range e.Args {
		values[i] = arg.Number
	}
	return values
}
