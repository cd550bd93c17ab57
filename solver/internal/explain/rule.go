package explain

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// rule is a core rule whose patterns hold no calls, so that each can be matched
// against a value whatever is bound.
type rule struct {
	source *core.Rule
	shown  *Rule
	table  *table
	head   []core.Expr
	goals  []*goal
	// recursive are the atoms over the head's own stratum.
	recursive []*goal
	// slots is the size of a frame: the source's variables, then those added here.
	slots int
	// hoisted has the call that each added variable stands for.
	hoisted map[core.Var]core.Expr

	// backward and types are made when they are first needed.
	backward *plan
	types    []*facts.Type
}

// goal is a literal of a rule.
type goal struct {
	literal core.Literal
	// hidden marks an equality that says nothing to a reader.
	hidden bool
	// An atom has a table. Where it matches, the frame has the row at slot, and
	// after that the value of each cell.
	table *table
	slot  int
	// ofResult makes an atom read the result even in a replay.
	ofResult bool
	// inner is an aggregate's body.
	inner []*goal
}

func (g *goal) positive() bool {
	atom, ok := g.literal.(*core.Atom)
	return ok && !atom.Negated
}

// matched gives the fact that a positive atom matched.
func (g *goal) matched(frame []Value) fact { return fact{g.table, int(frame[g.slot])} }

// read gives the row that a positive atom matched, as it was then.
func (g *goal) read(frame []Value) []Value {
	row := g.matched(frame).values()
	if len(g.table.Cells) > 0 {
		row = slices.Clone(row)
		for i, cell := range g.table.Cells {
			row[cell.Column] = frame[g.slot+1+i]
		}
	}
	return row
}

// newRule takes the source's body after the leading atoms, which are the first goals.
func (e *explainer) newRule(source *core.Rule, leading ...*core.Atom) *rule {
	r := &rule{
		source: source, shown: &Rule{source.Position, source.Text},
		table: e.tables[source.Head.Relation.Index], slots: len(source.Variables),
	}
	var body []core.Literal
	for _, atom := range leading {
		body = append(body, atom)
	}
	r.goals = r.body(append(body, source.Body...))
	r.head = r.patterns(source.Head.Args, &r.goals)
	for _, g := range r.goals {
		if g.positive() && g.table.stratum == r.table.stratum {
			r.recursive = append(r.recursive, g)
		}
	}
	return r
}

func (r *rule) body(literals []core.Literal) []*goal {
	goals := make([]*goal, len(literals))
	for i, literal := range literals {
		g := &goal{literal: literal}
		switch literal := literal.(type) {
		case *core.Atom:
			g.literal = &core.Atom{Relation: literal.Relation, Args: r.patterns(literal.Args, &goals), Negated: literal.Negated}
			g.table, g.slot = r.table.stratum.explainer.tables[literal.Relation.Index], r.slots
			r.slots += 1 + len(literal.Relation.Cells)
		case *core.Compare:
			g.literal = &core.Compare{Op: literal.Op, Kind: literal.Kind, Left: r.side(literal.Left, &goals), Right: r.side(literal.Right, &goals)}
			g.hidden = literal.Op == core.Equal && isPlain(literal.Left) && isPlain(literal.Right)
		case *core.Member:
			g.literal = &core.Member{Element: r.pattern(literal.Element, &goals), Set: literal.Set, Type: literal.Type, Negated: literal.Negated}
		case *core.Aggregate:
			g.inner = r.body(literal.Body)
		}
		goals[i] = g
	}
	return goals
}

func isVariable(expr core.Expr) bool {
	_, ok := expr.(core.Var)
	return ok
}

func isPlain(expr core.Expr) bool {
	_, isRecord := expr.(*core.Record)
	return isPattern(expr) && !isRecord
}

func (r *rule) side(expr core.Expr, goals *[]*goal) core.Expr {
	if _, ok := expr.(*core.Record); ok {
		return r.pattern(expr, goals)
	}
	return expr
}

func (r *rule) patterns(exprs []core.Expr, goals *[]*goal) []core.Expr {
	patterns := make([]core.Expr, len(exprs))
	for i, expr := range exprs {
		patterns[i] = r.pattern(expr, goals)
	}
	return patterns
}

// pattern moves the calls in expr to equalities of their own, at the end of goals.
func (r *rule) pattern(expr core.Expr, goals *[]*goal) core.Expr {
	switch expr := expr.(type) {
	case *core.Record:
		return &core.Record{Fields: r.patterns(expr.Fields, goals)}
	case *core.Call, core.Counter, core.Round:
		v := core.Var(r.slots)
		if r.slots++; r.hoisted == nil {
			r.hoisted = map[core.Var]core.Expr{}
		}
		r.hoisted[v] = expr
		*goals = append(*goals, &goal{literal: &core.Compare{Left: v, Right: expr}, hidden: true})
		return v
	}
	return expr
}
