package explain

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// rule is a core rule whose patterns hold no calls, so that a frame has all that its steps show.
type rule struct {
	source   *core.Rule
	shown    *Rule
	relation *relation
	head     []core.Expr
	goals    []*goal
	// recursive are the atoms over the head's own recursion.
	recursive []*goal
	// slots is the size of a frame: the source's variables, then those added here.
	slots int
	// hoisted has the expression that each added variable stands for.
	hoisted map[core.Var]core.Expr
	// round is the variable for the round in which the rule runs.
	round core.Var
	*backwards

	// The rest is made when it is first needed.
	headRow *evaluators
	types   []*facts.Type
}

// goal is a literal of a rule.
type goal struct {
	literal core.Literal
	// hidden marks an equality that says nothing to a reader.
	hidden bool
	// An atom has a relation, and args that have a variable for each wildcard.
	relation *relation
	args     []core.Expr
	argRow   *evaluators
	// extra is a variable of its own: for the round of an atom's fact, or the value of an aggregate.
	extra core.Var
	// inner is an aggregate's body, and ways finds its matches.
	inner []*goal
	ways  *search
}

func (g *goal) positive() bool {
	atom, ok := g.literal.(*core.Atom)
	return ok && !atom.Negated
}

// row gives the row that an atom has matched. It is valid until the next call.
func (g *goal) row(frame []Value) []Value {
	if g.argRow == nil {
		g.argRow = g.relation.evaluators(g.args)
	}
	row, _ := g.argRow.row(frame)
	return row
}

// row gives the head's row. It is valid until the next call.
func (r *rule) row(frame []Value) []Value {
	if r.headRow == nil {
		r.headRow = r.relation.evaluators(r.head)
	}
	row, _ := r.headRow.row(frame)
	return row
}

// newRule makes the dominating atom of a subsumption its first goal.
func (t *relation) newRule(source *core.Rule) *rule {
	r := &rule{source: source, shown: &Rule{source.Position, source.Text}, relation: t, slots: len(source.Variables)}
	r.round = r.hoist(core.Round{})
	body := source.Body
	if source.DominatedBy != nil {
		body = append([]core.Literal{source.DominatedBy}, body...)
	}
	r.goals = r.body(body)
	r.head = r.patterns(source.Head.Args, &r.goals)
	for _, g := range r.goals {
		if g.positive() && t.history != nil && g.relation.history == t.history {
			r.recursive = append(r.recursive, g)
		}
	}
	r.backwards = r.newBackwards()
	return r
}

func (r *rule) fresh() core.Var {
	r.slots++
	return core.Var(r.slots - 1)
}

// hoist gives a new variable that stands for expr.
func (r *rule) hoist(expr core.Expr) core.Var {
	if r.hoisted == nil {
		r.hoisted = map[core.Var]core.Expr{}
	}
	v := r.fresh()
	r.hoisted[v] = expr
	return v
}

func (r *rule) body(literals []core.Literal) []*goal {
	goals := make([]*goal, len(literals))
	for i, literal := range literals {
		g := &goal{literal: literal}
		switch literal := literal.(type) {
		case *core.Atom:
			args := r.patterns(literal.Args, &goals)
			g.literal = &core.Atom{Relation: literal.Relation, Args: args, Negated: literal.Negated}
			g.relation = r.relation.relation(literal.Relation)
			g.args = r.named(args)
			g.extra = r.fresh()
		case *core.Compare:
			left, right := r.side(literal.Left, &goals), r.side(literal.Right, &goals)
			g.literal = &core.Compare{Op: literal.Op, Kind: literal.Kind, Left: left, Right: right}
			g.hidden = literal.Op == core.Equal && isPlain(left) && isPlain(right)
		case *core.Member:
			g.literal = &core.Member{Element: r.pattern(literal.Element, &goals), Set: r.pure(literal.Set), Type: literal.Type, Negated: literal.Negated}
		case *core.Generate:
			g.literal = &core.Generate{Generator: literal.Generator, Args: mapped(literal.Args, r.pure), Result: literal.Result}
		case *core.Aggregate:
			g.inner = r.body(literal.Body)
			g.extra = r.fresh()
		}
		goals[i] = g
	}
	return goals
}

func isVariable(expr core.Expr) bool {
	_, ok := expr.(core.Var)
	return ok
}

func isPattern(expr core.Expr) bool {
	_, isCall := expr.(*core.Call)
	return !isCall
}

func isPlain(expr core.Expr) bool {
	_, isRecord := expr.(*core.Record)
	return isPattern(expr) && !isRecord
}

func mapped(exprs []core.Expr, change func(core.Expr) core.Expr) []core.Expr {
	exprs = slices.Clone(exprs)
	for i, expr := range exprs {
		exprs[i] = change(expr)
	}
	return exprs
}

func (r *rule) side(expr core.Expr, goals *[]*goal) core.Expr {
	if isPattern(expr) {
		return r.pattern(expr, goals)
	}
	return r.pure(expr)
}

func (r *rule) patterns(exprs []core.Expr, goals *[]*goal) []core.Expr {
	return mapped(exprs, func(expr core.Expr) core.Expr { return r.pattern(expr, goals) })
}

// pattern moves the calls in expr to equalities of their own, at the end of goals.
func (r *rule) pattern(expr core.Expr, goals *[]*goal) core.Expr {
	switch expr := expr.(type) {
	case *core.Record:
		return &core.Record{Fields: r.patterns(expr.Fields, goals)}
	case *core.Call:
		v := r.hoist(expr)
		*goals = append(*goals, &goal{literal: &core.Compare{Left: v, Right: r.pure(expr)}, hidden: true})
		return v
	}
	return r.pure(expr)
}

// pure puts variables in the place of what has another value each time: the round, and autoinc.
func (r *rule) pure(expr core.Expr) core.Expr {
	switch expr := expr.(type) {
	case core.Round:
		return r.round
	case core.Counter:
		return r.hoist(expr)
	case *core.Record:
		return &core.Record{Fields: mapped(expr.Fields, r.pure)}
	case *core.Call:
		return &core.Call{Function: expr.Function, Args: mapped(expr.Args, r.pure), Position: expr.Position}
	}
	return expr
}

// named gives patterns with a variable for each wildcard.
func (r *rule) named(patterns []core.Expr) []core.Expr {
	return mapped(patterns, func(expr core.Expr) core.Expr {
		switch expr := expr.(type) {
		case core.Wildcard:
			return r.fresh()
		case *core.Record:
			return &core.Record{Fields: r.named(expr.Fields)}
		}
		return expr
	})
}
