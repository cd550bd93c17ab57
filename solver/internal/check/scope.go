package check

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/expand"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// scope is a rule's body or an aggregate's, without the aggregates inside it.
type scope struct {
	// given are bound before the body starts.
	given    []*Variable
	literals []*Node
	// results are what the body is for: a head, or an aggregate's target.
	results []*Node
}

func scopeOf(aggregate *Node) scope {
	return scope{given: aggregate.Scope.Outer, literals: aggregate.Args[0].Args, results: aggregate.Args[1:]}
}

// each visits the nodes of the scope. It reaches aggregates but does not enter them.
func (s scope) each(visit func(*Node)) {
	enter := func(n *Node) bool {
		visit(n)
		return !n.isAggregate()
	}
	walkAll(s.literals, enter)
	walkAll(s.results, enter)
}

func (s scope) aggregates() []*Node {
	var aggregates []*Node
	s.each(func(n *Node) {
		if n.isAggregate() {
			aggregates = append(aggregates, n)
		}
	})
	return aggregates
}

// boundIn gives what a scope binds if all its aggregates but one have a value.
func (c *checker) boundIn(s scope, except *Node) []bool {
	b := binder{bound: c.setOf(s.given), ready: func(aggregate *Node) bool { return aggregate != except }}
	b.bindAll(s.literals)
	return b.bound
}

func (c *checker) setOf(variables []*Variable) []bool {
	set := make([]bool, len(c.Variables))
	for _, variable := range variables {
		set[variable.Index] = true
	}
	return set
}

// occurrences gives the first occurrence of each variable within some nodes.
func (c *checker) occurrences(nodes []*Node) []*Node {
	var found []*Node
	seen := c.setOf(nil)
	walkAll(nodes, func(n *Node) bool {
		if n.Kind == syntax.Variable && !seen[n.Variable.Index] {
			seen[n.Variable.Index] = true
			found = append(found, n)
		}
		return true
	})
	return found
}

// resolveScopes decides what each variable of each aggregate is: bound outside,
// a witness that the outside takes from it, or local.
func (c *checker) resolveScopes(s scope) {
	aggregates := s.aggregates()
	if aggregates == nil {
		return
	}
	mentioned := c.mentionedIn(s)
	bound := c.boundIn(s, nil)
	for _, aggregate := range aggregates {
		if aggregate.hasWitnesses() {
			c.findWitnesses(aggregate, mentioned, bound)
		}
	}
	for _, aggregate := range aggregates {
		s.given = slices.Concat(s.given, aggregate.Scope.Witnesses)
	}
	bound = c.boundIn(s, nil)
	for _, aggregate := range aggregates {
		outside := c.boundIn(s, aggregate)
		for _, witness := range aggregate.Scope.Witnesses {
			outside[witness.Index] = false
		}
		c.separate(aggregate, outside, func(v *Variable) bool { return mentioned[v.Index] && !bound[v.Index] })
	}
	for _, aggregate := range aggregates {
		c.resolveScopes(scopeOf(aggregate))
		if !aggregate.hasWitnesses() && ignoresWildcards(aggregate) {
			aggregate.Scope.Distinct = []*Variable{}
			for index, mentioned := range c.mentionedIn(scopeOf(aggregate)) {
				if mentioned {
					aggregate.Scope.Distinct = append(aggregate.Scope.Distinct, c.Variables[index])
				}
			}
		}
	}
}

// ignoresWildcards reports whether an aggregate has wildcards that do not tell
// its matches apart. Soufflé counts the rows of a lone atom, but for anything
// more it counts the bindings of the named variables.
func ignoresWildcards(aggregate *Node) bool {
	s := scopeOf(aggregate)
	atoms := 0
	wildcards := false
	more := aggregate.Scope.hadNested
	for _, literal := range s.literals {
		if literal.Kind != syntax.Atom {
			continue
		}
		atoms++
		seen := map[*Variable]bool{}
		literal.walk(func(n *Node) bool {
			wildcards = wildcards || n.Kind == syntax.Wildcard
			more = more || seen[n.Variable]
			seen[n.Variable] = n.Variable != nil
			return true
		})
	}
	s.each(func(n *Node) { more = more || n.isAggregate() || n.Kind == syntax.Call && n.Text == "range" })
	return wildcards && (more || atoms > 1)
}

func (n *Node) hasWitnesses() bool {
	return n.Kind == syntax.Aggregate && (n.Text == "min" || n.Text == "max")
}

func (c *checker) mentionedIn(s scope) []bool {
	mentioned := c.setOf(nil)
	s.each(func(n *Node) {
		if n.Kind == syntax.Variable {
			mentioned[n.Variable.Index] = true
		}
	})
	return mentioned
}

// liftNestedWitnesses finds each min or max, inside another aggregate, whose
// witness the rule needs and which takes nothing from that aggregate. It leaves a
// variable in its place, and gives the literals that bind those variables.
func (c *checker) liftNestedWitnesses(s scope) []*Node {
	mentioned := c.mentionedIn(s)
	bound := c.boundIn(s, nil)
	var movable []*Node
	for _, outer := range s.aggregates() {
		enclosing := c.mentionedIn(scopeOf(outer))
		for _, inner := range scopeOf(outer).aggregates() {
			free := slices.DeleteFunc(c.occurrences(inner.Args), func(n *Node) bool { return bound[n.Variable.Index] })
			among := func(set []bool) bool {
				return slices.ContainsFunc(free, func(n *Node) bool { return set[n.Variable.Index] })
			}
			if inner.hasWitnesses() && among(mentioned) && !among(enclosing) {
				movable = append(movable, inner)
				outer.Scope.hadNested = true
			}
		}
	}
	literals := make([]*Node, len(movable))
	for i, inner := range movable {
		aggregate := *inner
		*inner = Node{Name: inner.Name, Kind: syntax.Variable, class: inner.class}
		inner.Variable = c.newVariable(inner)
		literals[i] = &Node{Name: syntax.Name{Text: "=", Pos: inner.Pos}, Kind: syntax.Compare, Args: []*Node{new(*inner), &aggregate}}
	}
	return literals
}

// boundInside gives what an aggregate's body binds, given some variables.
func (c *checker) boundInside(aggregate *Node, given []bool) []bool {
	b := binder{bound: slices.Clone(given), ready: func(*Node) bool { return true }}
	b.bindAll(aggregate.Args[0].Args)
	return b.bound
}

func (c *checker) findWitnesses(aggregate *Node, mentioned, bound []bool) {
	inside := c.boundInside(aggregate, bound)
	for _, n := range c.occurrences(aggregate.Args) {
		if index := n.Variable.Index; mentioned[index] && !bound[index] && inside[index] {
			aggregate.Scope.Witnesses = append(aggregate.Scope.Witnesses, n.Variable)
		}
	}
}

// separate fills in an aggregate's outer variables, and gives it local ones of
// its own. The outside needs some variables that it does not bind.
func (c *checker) separate(aggregate *Node, outside []bool, needed func(*Variable) bool) {
	// A variable of the target hides an outer one, if the body can bind it.
	withoutTarget := slices.Clone(outside)
	for _, n := range c.occurrences(aggregate.Args[1:min(2, len(aggregate.Args))]) {
		withoutTarget[n.Variable.Index] = false
	}
	inside := c.boundInside(aggregate, withoutTarget)
	locals := map[*Variable]*Variable{}
	for _, n := range c.occurrences(aggregate.Args) {
		switch v := n.Variable; {
		case slices.Contains(aggregate.Scope.Witnesses, v):
		case withoutTarget[v.Index], outside[v.Index] && !inside[v.Index]:
			aggregate.Scope.Outer = append(aggregate.Scope.Outer, v)
		default:
			if needed(v) && inside[v.Index] {
				c.report.Errorf(n.Pos, "variable '%s' is bound only inside '%s', but is used outside it", expand.WrittenName(v.Name), aggregate.Text).
					WithHint("only min and max pass variables out; bind it in the rule's body too")
			}
			locals[v] = c.newVariable(n)
		}
	}
	walkAll(aggregate.Args, func(n *Node) bool {
		if local := locals[n.Variable]; local != nil {
			n.Variable = local
		}
		return true
	})
}
