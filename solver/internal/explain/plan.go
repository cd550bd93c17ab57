package explain

import (
	"math"
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// op goes on with a search, and gives false to end it.
type op func() bool

// step puts one goal in front of the rest of a search.
type step func(next op) op

// plan is a search of a rule's body, compiled for one set of known variables.
// It has one frame, so it must not be run from within itself.
type plan struct {
	*explainer
	rule  *rule
	frame []Value
	// bound says which variables are known at the point that is being compiled.
	bound []bool
	// replaying makes the rule's own stratum show only what its replay has reached.
	replaying bool
	// asWritten keeps to the author's order of atoms, where that is not a cross product.
	asWritten bool
	// skipped are the goals that wait for autoinc, whose values cannot be had again.
	skipped []*goal

	// run searches from a row, which it does not keep.
	run func(row int) bool
	// found is told of each match by a backward plan.
	found op
}

func (r *rule) newPlan() *plan {
	return &plan{explainer: r.table.stratum.explainer, rule: r, frame: make([]Value, r.slots), bound: make([]bool, r.slots)}
}

// chain compiles a search for all of goals, which calls the op that last makes.
func (p *plan) chain(goals []*goal, last func() op) op {
	var steps []step
	p.inOrder(goals, func(g *goal) { steps = append(steps, p.step(g)) })
	return connect(steps, last())
}

func connect(steps []step, last op) op {
	for _, step := range slices.Backward(steps) {
		last = step(last)
	}
	return last
}

// inOrder visits the cheapest goal each time. A visit must compile the goal.
func (p *plan) inOrder(goals []*goal, visit func(*goal)) {
	for goals = slices.Clone(goals); len(goals) > 0; {
		best, least := -1, never
		for i := 0; i < len(goals) && least > 0; i++ {
			p.spend()
			if cost := p.cost(goals[i]); cost < least {
				best, least = i, cost
			}
		}
		if best < 0 {
			p.skipped = append(p.skipped, goals...)
			return
		}
		visit(goals[best])
		goals = slices.Delete(goals, best, best+1)
	}
}

// A cost is a guess at the matches that a goal has for each time that it is tried.
const (
	few   = 8.0
	never = math.MaxFloat64
)

func (p *plan) cost(g *goal) float64 {
	ready, cost := true, 0.0
	switch literal := g.literal.(type) {
	case *core.Atom:
		if !literal.Negated {
			return p.atomCost(g.table, literal)
		}
		ready = p.closed(literal.Args...)
	case *core.Compare:
		left, right := p.known(literal.Left), p.known(literal.Right)
		ready = left && right || literal.Op == core.Equal && (left && isPattern(literal.Right) || right && isPattern(literal.Left))
	case *core.Member:
		if ready = p.known(literal.Set) && (!literal.Negated || p.closed(literal.Element)); !p.closed(literal.Element) {
			cost = few
		}
	case *core.Generate:
		ready, cost = p.known(literal.Args...), few*few
	case *core.Aggregate:
		ready = !slices.ContainsFunc(literal.Outer, func(v core.Var) bool { return !p.bound[v] }) && p.known(literal.Initial)
		cost = few
	}
	if !ready {
		return never
	}
	return cost
}

func (p *plan) atomCost(t *table, atom *core.Atom) float64 {
	t.load()
	known := p.knownColumns(t, atom)
	joined := slices.ContainsFunc(known, func(column int) bool { return isVariable(atom.Args[column]) })
	switch {
	case p.asWritten && (joined || len(known) == len(t.keys)):
		return 1
	case p.asWritten:
		return few * few * few
	case len(known) == len(t.keys):
		return 1
	}
	free := 1 - float64(len(known))/float64(len(t.keys))
	if !joined {
		// A constant is most often a kind, which many rows share.
		free = math.Sqrt(free)
	}
	return 1 + math.Pow(float64(t.result().Len()), free)
}

func (p *plan) knownColumns(t *table, atom *core.Atom) []int {
	return slices.DeleteFunc(slices.Clone(t.keys), func(column int) bool { return !p.known(atom.Args[column]) })
}

func (p *plan) step(g *goal) step {
	switch literal := g.literal.(type) {
	case *core.Atom:
		return negatedIf(literal.Negated, p.atom(g, literal))
	case *core.Compare:
		holds := p.comparison(literal)
		return func(next op) op { return func() bool { return !holds() || next() } }
	case *core.Member:
		return negatedIf(literal.Negated, p.member(literal))
	case *core.Generate:
		return p.generate(literal)
	default:
		return p.aggregate(g)
	}
}

func stop() bool { return false }

func negatedIf(negated bool, positive step) step {
	if !negated {
		return positive
	}
	none := positive(stop)
	return func(next op) op { return func() bool { return !none() || next() } }
}

func (p *plan) atom(g *goal, atom *core.Atom) step {
	t := g.table
	columns, key := p.knownColumns(t, atom), make([]Value, len(t.Columns))
	values := make([]evaluator, len(columns))
	for i, column := range columns {
		values[i] = p.evaluator(atom.Args[column])
	}
	var find finder
	if p.replays(g) {
		find = t.replayFinder(columns)
	} else {
		find = t.finder(columns)
	}
	matches := p.rowMatcher(g)
	return func(next op) op {
		visit := func(row int) bool { return !matches(row) || next() }
		return func() bool {
			for i, column := range columns {
				key[column], _ = values[i]() // a pattern always has a value
			}
			return find(key, visit)
		}
	}
}

func (p *plan) replays(g *goal) bool {
	return p.replaying && !g.ofResult && g.table.stratum == p.rule.table.stratum
}

// rowMatcher matches an atom against a row, if the plan may see that row.
func (p *plan) rowMatcher(g *goal) func(row int) bool {
	atom, _ := g.literal.(*core.Atom)
	t, matches, replays := g.table, p.matchers(atom.Args), p.replays(g)
	return func(row int) bool {
		values := t.row(row)
		switch {
		case t.Equivalence:
		case !replays && row >= t.final, replays && t.states[row] != visible:
			return false
		case replays && t.cells != nil:
			values = t.cells.current(row)
		}
		p.frame[g.slot] = Value(row)
		for i, cell := range t.Cells {
			p.frame[g.slot+1+i] = values[cell.Column]
		}
		return matches(values)
	}
}
