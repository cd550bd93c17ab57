package explain

import (
	"math"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/eval"
)

// search is a query for some of a rule's goals.
type search struct {
	*eval.Query
	rule *rule
	// goals are those that a match satisfies, and bound the variables that it has.
	goals []*goal
	bound variables
	// logged says that the recursive atoms read their logs, and so bind their rounds.
	logged bool
}

// request says what a search is to find.
type request struct {
	goals []*goal
	given []core.Var
	// matching are equalities that bind the variables on their left. Tests bind none.
	matching []*core.Compare
	tests    []core.Literal
	logged   bool
}

// search leaves out the goals that wait for a variable which nothing binds. That is one
// for autoinc, whose numbers cannot be drawn again.
func (r *rule) search(wanted request) *search {
	s := &search{rule: r, bound: r.boundBy(wanted.given, wanted.matching), logged: wanted.logged}
	body := slices.Clone(wanted.tests)
	for _, equality := range wanted.matching {
		body = append(body, equality)
	}
	stuck := s.bound.inOrder(wanted.goals, func(g *goal) {
		switch literal := g.literal.(type) {
		case *core.Atom:
			body = append(body, s.atom(g, literal))
		case *core.Aggregate:
			body = append(body, s.aggregate(g, literal)...)
		default:
			body = append(body, literal)
		}
	})
	s.goals = slices.DeleteFunc(slices.Clone(wanted.goals), func(g *goal) bool { return slices.Contains(stuck, g) })
	results := slices.DeleteFunc(s.bound.list(), func(v core.Var) bool { return slices.Contains(wanted.given, v) })
	s.Query = r.relation.session.Query(body, r.slots, wanted.given, results)
	return s
}

func (r *rule) boundBy(given []core.Var, matching []*core.Compare) variables {
	bound := make(variables, r.slots)
	for _, v := range given {
		bound[v] = true
	}
	for _, equality := range matching {
		bound.add(equality.Left)
	}
	return bound
}

func (s *search) atom(g *goal, atom *core.Atom) *core.Atom {
	switch {
	case atom.Negated:
		return atom
	case s.logged && slices.Contains(s.rule.recursive, g):
		s.bound[g.extra] = true
		return &core.Atom{Relation: g.relation.history.Log(atom.Relation), Args: append(slices.Clip(g.args), g.extra)}
	}
	return &core.Atom{Relation: atom.Relation, Args: g.args}
}

// aggregate allows, where the result is known, for the solve having added floats in another order.
func (s *search) aggregate(g *goal, a *core.Aggregate) []core.Literal {
	if addsFloats := a.Fold == core.Mean || a.Fold == core.Sum && a.Kind == facts.Float; !addsFloats || !s.bound[a.Result] {
		return []core.Literal{a}
	}
	again := *a
	again.Result = g.extra
	isNear := &core.Call{Function: nearly, Args: []core.Expr{g.extra, a.Result}}
	return []core.Literal{&again, &core.Compare{Op: core.NotEqual, Left: isNear, Right: core.Constant(0)}}
}

var nearly = &core.Function{Name: "nearly", Concurrent: true, Bind: func(*facts.Database) func([]Value) (Value, error) {
	return func(args []Value) (Value, error) {
		const tolerance = 1e-9
		if x, y := math.Float64frombits(args[0]), math.Float64frombits(args[1]); args[0] == args[1] || math.Abs(x-y) <= tolerance*math.Abs(x) {
			return 1, nil
		}
		return 0, nil
	}
}}

// variables marks those of a rule that have values.
type variables []bool

func (b variables) list() (list []core.Var) {
	for v, bound := range b {
		if bound {
			list = append(list, core.Var(v))
		}
	}
	return list
}

func (b variables) add(patterns ...core.Expr) {
	for _, pattern := range patterns {
		core.EachPart(pattern, func(part core.Expr) {
			if v, ok := part.(core.Var); ok {
				b[v] = true
			}
		})
	}
}

// known reports whether the expressions can be evaluated.
func (b variables) known(exprs ...core.Expr) bool { return b.determine(exprs, false) }

// closed reports whether matching the patterns would bind nothing.
func (b variables) closed(patterns ...core.Expr) bool { return b.determine(patterns, true) }

func (b variables) determine(exprs []core.Expr, wildcards bool) bool {
	all := true
	for _, expr := range exprs {
		core.EachPart(expr, func(part core.Expr) {
			switch part := part.(type) {
			case core.Var:
				all = all && b[part]
			case core.Wildcard:
				all = all && wildcards
			}
		})
	}
	return all
}

// inOrder visits goals as a reader would go through them, and binds their variables after each
// visit: a test as soon as it can be made, and atoms as they are written, but a cross product
// last. It gives the goals that never get their arguments.
func (b variables) inOrder(goals []*goal, visit func(*goal)) (stuck []*goal) {
	for goals = slices.Clone(goals); len(goals) > 0; {
		best, least := -1, notReady
		for i := 0; i < len(goals) && least > atOnce; i++ {
			if own := b.urgency(goals[i]); own < least {
				best, least = i, own
			}
		}
		if best < 0 {
			break
		}
		visit(goals[best])
		b.bind(goals[best])
		goals = slices.Delete(goals, best, best+1)
	}
	return goals
}

// urgency ranks the goals that could come next.
type urgency int

const (
	atOnce urgency = iota
	joinsAtom
	branches
	generates
	crosses
	notReady
)

func (b variables) urgency(g *goal) urgency {
	ready, rank := true, atOnce
	switch literal := g.literal.(type) {
	case *core.Atom:
		if !literal.Negated {
			return b.atomUrgency(g.relation, literal)
		}
		ready = b.closed(literal.Args...)
	case *core.Compare:
		left, right := b.known(literal.Left), b.known(literal.Right)
		ready = left && right || literal.Op == core.Equal && (left && isPattern(literal.Right) || right && isPattern(literal.Left))
	case *core.Member:
		ready = b.known(literal.Set) && (!literal.Negated || b.closed(literal.Element))
		if !b.closed(literal.Element) {
			rank = branches
		}
	case *core.Generate:
		ready = b.known(literal.Args...)
		rank = generates
	case *core.Aggregate:
		ready = !slices.ContainsFunc(literal.Outer, func(v core.Var) bool { return !b[v] }) && b.known(literal.Initial)
		rank = branches
	}
	if !ready {
		return notReady
	}
	return rank
}

func (b variables) atomUrgency(t *relation, atom *core.Atom) urgency {
	isOpen := func(column int) bool { return !b.known(atom.Args[column]) }
	isJoined := func(column int) bool { return isVariable(atom.Args[column]) && !isOpen(column) }
	if slices.ContainsFunc(t.keys, isJoined) || !slices.ContainsFunc(t.keys, isOpen) {
		return joinsAtom
	}
	return crosses
}

func (b variables) bind(g *goal) {
	switch literal := g.literal.(type) {
	case *core.Atom:
		if !literal.Negated {
			b.add(g.args...)
		}
	case *core.Compare:
		b.add(literal.Left, literal.Right)
	case *core.Member:
		b.add(literal.Element)
	case *core.Generate:
		b[literal.Result] = true
	case *core.Aggregate:
		b[literal.Result] = true
		for _, witness := range literal.Witnesses {
			b[witness] = true
		}
	}
}
