package explain

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// needed gives the row that an atom matched, with its set cut down to the members
// that the rule takes from it. That way the proof of one member follows it alone.
func needed(d derivation, g *goal, row, head []Value) []Value {
	t := g.relation
	if t.sets == nil || head == nil {
		return row
	}
	atom, _ := g.literal.(*core.Atom)
	column := t.cells[0].Column
	set, ok := atom.Args[column].(core.Var)
	if !ok {
		return row
	}
	source := d.rule.source
	part := t.sets.Bottom()
	others := uses(d.rule, set) - 1
	for _, cell := range source.Head.Relation.Cells {
		if source.Head.Relation.Columns[cell.Column].Type == t.Columns[column].Type && carries(source.Head.Args[cell.Column], set) {
			part = t.sets.Join(part, t.sets.Intersect(head[cell.Column], row[column]))
			others = others - 1
		}
	}
	for _, other := range d.rule.goals {
		if m, ok := other.literal.(*core.Member); ok && !m.Negated && m.Set == core.Expr(set) && d.bound.known(m.Element) {
			member, _ := t.evaluators([]core.Expr{m.Element}).row(d.frame)
			part = t.sets.Join(part, t.sets.Of(member...))
			others = others - 1
		}
	}
	if others > 0 {
		return row
	}
	if part == t.sets.Bottom() {
		// The rule needs only that the row exists, and any member shows that.
		t.sets.Members(row[column])(func(member Value) bool { part = t.sets.Of(member); return false })
	}
	return t.withSet(row, part)
}

// carries reports whether each member of expr depends on set only for that same member.
func carries(expr core.Expr, set core.Var) bool {
	call, ok := expr.(*core.Call)
	if !ok {
		return expr == core.Expr(set)
	}
	switch call.Function.Name {
	case "union", "intersection":
		return carries(call.Args[0], set) || carries(call.Args[1], set)
	case "difference":
		return carries(call.Args[0], set)
	}
	return false
}

// uses counts the occurrences of a variable in a rule, and one for each aggregate that it groups.
func uses(r *rule, v core.Var) (count int) {
	exprs := slices.Clone(r.head)
	for _, g := range r.goals {
		switch literal := g.literal.(type) {
		case *core.Atom:
			exprs = append(exprs, literal.Args...)
		case *core.Compare:
			exprs = append(exprs, literal.Left, literal.Right)
		case *core.Member:
			exprs = append(exprs, literal.Element, literal.Set)
		case *core.Generate:
			exprs = append(exprs, literal.Args...)
		case *core.Aggregate:
			exprs = append(exprs, literal.Initial)
			for _, outer := range literal.Outer {
				exprs = append(exprs, outer)
			}
		}
	}
	core.EachPart(&core.Record{Fields: exprs}, func(part core.Expr) {
		if part == core.Expr(v) {
			count++
		}
	})
	return count
}
