package check

import (
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/solver/internal/expand"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// ground checks that the body gives every variable a value.
func (c *checker) ground() {
	top := scope{literals: c.Body, results: append(c.lists.take(1)[:0], c.Head)}
	switch {
	case c.Dominating != nil:
		top = scope{literals: append([]*Node{c.Head, c.Dominating}, c.Body...)}
	case c.Head.Relation.Inline:
		for _, n := range c.occurrences(top.results) {
			top.given = append(top.given, n.Variable)
		}
	}
	if c.hasAggregates {
		lifted := c.liftNestedWitnesses(top)
		top.literals = slices.Concat(top.literals, lifted)
		c.Body = slices.Concat(c.Body, lifted)
		c.resolveScopes(top)
		// A variable's first occurrence may have become another variable.
		for _, n := range c.occurrences(slices.Concat(top.results, top.literals)) {
			n.Variable.first = n
		}
	}
	if !c.failed() {
		c.groundScope(top)
	}
}

func (c *checker) groundScope(s scope) {
	b := binder{bound: c.setOf(s.given), define: func(variable *Variable, value *Node) {
		variable.Definition = value
		c.defined = append(c.defined, variable)
	}}
	b.ready = func(aggregate *Node) bool {
		return !slices.ContainsFunc(aggregate.Scope.Outer, func(v *Variable) bool { return !b.bound[v.Index] })
	}
	var aggregates []*Node
	if c.hasAggregates {
		aggregates = s.aggregates()
	}
	b.bindAll(s.literals)
	for b.bindWitnesses(aggregates) {
		b.bindAll(s.literals)
	}
	if c.mode == unfolded && slices.ContainsFunc(s.literals, contradictsItself) && s.given == nil {
		c.impossible = true
		return
	}
	for _, literal := range s.literals {
		c.checkWildcards(literal)
	}
	for _, result := range s.results {
		c.refuseWildcards(result, "a rule must give a value for each column")
	}
	if c.mode != typesOnly {
		c.reportUnbound(s, &b, aggregates)
	}
	for _, aggregate := range aggregates {
		c.groundScope(scopeOf(aggregate))
	}
}

// bindWitnesses reports whether it bound any.
func (b *binder) bindWitnesses(aggregates []*Node) bool {
	progress := false
	for _, aggregate := range aggregates {
		for _, witness := range aggregate.Scope.Witnesses {
			if !b.bound[witness.Index] && b.ready(aggregate) {
				b.bound[witness.Index] = true
				progress = true
			}
		}
	}
	return progress
}

// contradictsItself finds an inline relation that has no rules, or a head that
// cannot match its use.
func contradictsItself(literal *Node) bool {
	return literal.Kind == syntax.Or || literal.isEquality() && differ(literal.Args[0].Bare(), literal.Args[1].Bare())
}

func differ(a, b *Node) bool {
	if !SameShape(a, b) {
		return a.isCompound() && (b.isCompound() || b.Kind == syntax.Nil) || b.isCompound() && a.Kind == syntax.Nil
	}
	for i, field := range a.Args {
		if differ(field.Bare(), b.Args[i].Bare()) {
			return true
		}
	}
	return false
}

func (c *checker) reportUnbound(s scope, b *binder, aggregates []*Node) {
	for _, aggregate := range aggregates {
		for _, outer := range aggregate.Scope.Outer {
			if !b.bound[outer.Index] {
				c.report.Errorf(aggregate.Pos, "this aggregate needs '%s', which waits for an aggregate in turn", expand.WrittenName(outer.Name))
				return
			}
		}
	}
	s.each(func(n *Node) {
		if n.Kind != syntax.Variable || b.bound[n.Variable.Index] {
			return
		}
		name := expand.WrittenName(n.Text)
		if c.Rule.Body == nil {
			c.report.Errorf(n.Pos, "a fact holds only constants, and '%s' is a variable", name).WithHint(`write a symbol in quotes, as "` + name + `"`)
			return
		}
		fault := c.report.Errorf(n.Pos, "variable '%s' is never bound", name).WithHint(c.bindingHint(name, b))
		if name != n.Text {
			fault.WithNote(c.report.Notef(c.Rule.Pos, "where its inline relation is unfolded into this rule"))
		}
		b.bound[n.Variable.Index] = true
	})
}

func (c *checker) bindingHint(name string, b *binder) string {
	var bound []string
	for _, variable := range c.Variables {
		if b.bound[variable.Index] {
			bound = append(bound, expand.WrittenName(variable.Name))
		}
	}
	if hint := diag.DidYouMean(name, slices.Values(bound)); hint != "" {
		return hint
	}
	return "it must stand in an atom that is not negated, or equal a value that is known"
}

// checkWildcards allows '_' only where a literal matches a pattern.
func (c *checker) checkWildcards(literal *Node) {
	const hint = "'_' matches any value, but has none to compute with"
	switch {
	case literal.Kind == syntax.Not && literal.Args[0].Kind == syntax.Atom:
		c.checkWildcards(literal.Args[0])
	case literal.Kind == syntax.Atom:
		for _, arg := range literal.Args {
			c.checkPattern(arg, hint)
		}
	case literal.Kind == syntax.Member:
		c.checkPattern(literal.Args[0], hint)
		c.refuseWildcards(literal.Args[1], hint)
	case literal.isEquality():
		for i, side := range literal.Args {
			if other := literal.Args[1-i]; side.Kind == syntax.Wildcard && !other.isAggregate() && !other.isCompound() {
				c.refuseWildcards(side, hint)
			}
			c.checkPattern(side, hint)
		}
	default:
		c.refuseWildcards(literal, hint)
	}
}

func (c *checker) checkPattern(pattern *Node, hint string) {
	switch pattern = pattern.Bare(); {
	case pattern.isCompound():
		for _, field := range pattern.Args {
			c.checkPattern(field, hint)
		}
	case pattern.Kind != syntax.Wildcard:
		c.refuseWildcards(pattern, hint)
	}
}

func (c *checker) refuseWildcards(value *Node, hint string) {
	value.walk(func(n *Node) bool {
		if n.Kind == syntax.Wildcard {
			c.report.Errorf(n.Pos, "'_' cannot stand here").WithHint(hint)
		}
		return !n.isAggregate()
	})
}
