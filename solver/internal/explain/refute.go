package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/solver/internal/core"
)

// refute shows, for each rule whose head could fit, where its body stops.
func (e *explainer) refute(t *relation, asked []*pattern) *Proof {
	t.prepare()
	spell, declared := e.speller, t.Relation
	root := e.answer.add(Missing, func() string { return spell.question(declared, asked) })
	var notes []string
	if row := t.fittingInput(asked); row != nil {
		root.Premises = append(root.Premises, e.refusal(t, row))
		notes = append(notes, "it is in the input")
	}
	rules, attempts := 0, 0
	for _, source := range e.session.Rules(t.Relation) {
		if source.DominatedBy != nil {
			continue
		}
		rules++
		if isStated(source) && !t.mayState(source, asked) {
			continue
		}
		if attempt := e.attempt(t.newRule(source), asked); attempt != nil {
			root.Premises = append(root.Premises, attempt)
			attempts++
		}
	}
	if !slices.ContainsFunc(root.Premises, isSubsumed) {
		if rival := e.rival(t, asked); rival != nil {
			root.Premises = slices.Insert(root.Premises, 0, rival)
		}
	}
	switch {
	case attempts > 0 || len(notes) > 0:
	case rules == 0:
		notes = append(notes, "it is not in the input, and the relation has no rules")
	default:
		notes = append(notes, "no fact or rule has a head that fits")
	}
	if t.Equivalence {
		notes = append(notes, "no chain of pairs links the two")
	}
	root.Note = strings.Join(notes, "; ")
	return root
}

// fittingInput gives a plain row of the input that fits, or nil.
func (t *relation) fittingInput(asked []*pattern) []Value {
	if t.input == nil || len(t.cells) > 0 {
		return nil
	}
	for row := range t.rowsOf(t.input, asked) {
		if t.fitsAll(asked, row) {
			return row
		}
	}
	return nil
}

// mayState reports whether a rule with no body gives a row whose key fits.
func (t *relation) mayState(source *core.Rule, asked []*pattern) bool {
	t.session.Poll()
	row, ok := t.statedRow(source)
	return ok && !slices.ContainsFunc(t.keys, func(column int) bool { return !t.fits(asked[column], row[column]) })
}

// isSubsumed reports whether a step is, or ends in, a failure by a rule of subsumption.
func isSubsumed(p *Proof) bool {
	if p.Kind == Attempt {
		p = p.Premises[len(p.Premises)-1]
	}
	return p.Rule != nil
}

// rival gives what stands in the place of the fact asked about: a row with its key
// and other lattice values, or one that subsumes it.
func (e *explainer) rival(t *relation, asked []*pattern) *Proof {
	if slices.ContainsFunc(t.keys, func(column int) bool { return !asked[column].exact }) {
		return nil
	}
	if len(t.cells) == 0 {
		return e.subsumption(t, exactValues(asked), "it would be subsumed")
	}
	if row := t.find(exactValues(asked)); row != nil {
		return e.present(t, row)
	}
	return nil
}

// subsumption gives a failure if a row of the result dominates row, and otherwise nil.
func (e *explainer) subsumption(t *relation, row []Value, note string) *Proof {
	found := fromResult(t.subsumptions, row, 1)
	if len(found) == 0 {
		return nil
	}
	d := found[0]
	failure := e.failedRow(t, row, note)
	failure.Rule = d.rule.shown
	failure.Premises = []*Proof{e.present(t, d.rule.goals[0].row(d.frame))}
	return failure
}

func (e *explainer) present(t *relation, row []Value) *Proof {
	return e.factStep(Present, t.Relation, slices.Clone(row), false)
}

// attempt gives nil if the rule's head cannot fit.
func (e *explainer) attempt(r *rule, asked []*pattern) *Proof {
	var wanted request
	for _, column := range r.relation.keys {
		if !wanted.assume(r.head[column], asked[column]) {
			return nil
		}
	}
	var order []*goal
	stuck := r.boundBy(nil, wanted.matching).inOrder(r.goals, func(g *goal) { order = append(order, g) })
	furthest := r.furthest(wanted, order)
	if !furthest.found() {
		return nil
	}
	// Of the ways that get so far, one that gives a row which fits says the most.
	passed := len(furthest.goals)
	ways := 0
	fitting := false
	frame := make([]Value, r.slots)
	furthest.Each(frame, func() bool {
		ways++
		fitting = passed == len(order) && e.fitsAll(asked, r.row(frame))
		return !fitting
	})
	if fitting {
		furthest.frame, ways = frame, 1
	}

	r.inferTypes()
	at := match{e.speller, r, furthest.frame, furthest.bound}
	attempt := e.answer.add(Attempt, r.shown.oneLine)
	attempt.Rule = r.shown
	for _, g := range furthest.goals {
		if g.positive() {
			attempt.Premises = append(attempt.Premises, e.present(g.relation, g.row(at.frame)))
		} else if !g.hidden {
			attempt.Premises = append(attempt.Premises, e.conditionStep(at, g))
		}
	}
	if ways > 1 {
		attempt.Note = fmt.Sprintf("the first of %d ways that get this far", ways)
	}
	var failure *Proof
	switch left := slices.Concat(order[passed:], stuck); {
	case len(left) > 0:
		failure = e.failure(at, left[0])
	case fitting:
		failure = e.refusal(r.relation, r.row(at.frame))
	default:
		failure = e.shortfall(at, asked)
	}
	attempt.Premises = append(attempt.Premises, failure)
	return attempt
}

// assume matches a head's pattern with what the question says of it. It reports false if their shapes differ.
func (wanted *request) assume(expr core.Expr, asked *pattern) bool {
	if asked.exact {
		wanted.matching = append(wanted.matching, &core.Compare{Left: expr, Right: core.Constant(asked.value)})
	} else if record, ok := expr.(*core.Record); ok && asked.form == fields {
		return slices.EqualFunc(record.Fields, asked.parts, wanted.assume)
	}
	return true
}

// furthest gives the first match of the longest start of goals that has one.
func (r *rule) furthest(wanted request, goals []*goal) (d derivation) {
	for passed := range len(goals) + 1 {
		wanted.goals = goals[:passed]
		s := r.search(wanted)
		frame := first(s.Query, make([]Value, r.slots))
		if frame == nil {
			break
		}
		d = derivation{s, frame}
	}
	return d
}

func (e *explainer) failure(at match, g *goal) *Proof {
	failure := e.answer.add(Failed, func() string { return at.goal(g) })
	// solve gives the first match of a goal that takes the place of g.
	solve := func(other *goal) []Value {
		return first(at.rule.search(request{goals: []*goal{other}, given: at.bound.list()}).Query, at.frame)
	}
	switch literal := g.literal.(type) {
	case *core.Atom:
		failure.Note = "no fact matches"
		if !literal.Negated {
			break
		}
		if frame := solve(&goal{literal: &core.Atom{Relation: literal.Relation, Args: g.args}, relation: g.relation, args: g.args}); frame != nil {
			failure.Note = "a fact matches"
			failure.Premises = []*Proof{e.present(g.relation, g.row(frame))}
		}
	case *core.Compare:
		sides := slices.DeleteFunc([]core.Expr{literal.Left, literal.Right}, func(side core.Expr) bool { return !at.bound.known(side) })
		if _, ok := e.evaluators(sides).row(at.frame); !ok {
			failure.Note = "a function has no value here"
		}
	case *core.Aggregate:
		failure.Note = "it has no value"
		free := *literal
		free.Result = g.extra
		free.Witnesses = nil
		if frame := solve(&goal{literal: &free}); frame != nil && at.bound.urgency(g) != notReady {
			failure.Note = "it is " + e.value(at.rule.types[literal.Result], frame[g.extra], 0)
			if !at.bound[literal.Result] || frame[g.extra] == at.frame[literal.Result] {
				failure.Note += ", but not for these witnesses"
			}
		}
	}
	return failure
}

// shortfall is the failure of a rule that gives another row. If that lacks a member
// which the rule would have passed on, the atom that lacks it too is to blame.
func (e *explainer) shortfall(at match, asked []*pattern) *Proof {
	t := at.rule.relation
	for _, g := range at.rule.goals {
		if t.sets == nil || !g.positive() || g.relation.sets != t.sets {
			continue
		}
		atom, _ := g.literal.(*core.Atom)
		from, to := g.relation.cells[0].Column, t.cells[0].Column
		if set, ok := atom.Args[from].(core.Var); ok && carries(at.rule.source.Head.Args[to], set) && !e.fits(asked[to], at.frame[set]) {
			args := at.fields(atom.Args, g.relation.Columns)
			args[from] = e.patterns(asked)[to]
			claim := applied(g.relation.Name, args)
			failure := e.answer.add(Failed, func() string { return claim })
			failure.Note = "no fact matches"
			return failure
		}
	}
	return e.failedRow(t, at.rule.row(at.frame), "the rule gives this instead")
}

func (e *explainer) failedRow(t *relation, row []Value, note string) *Proof {
	failure := e.factStep(Failed, t.Relation, slices.Clone(row), false)
	failure.Note = note
	return failure
}

// refusal says why a relation lacks a row that it was offered.
func (e *explainer) refusal(t *relation, row []Value) *Proof {
	if failure := e.subsumption(t, row, "it is subsumed"); failure != nil {
		return failure
	}
	failure := e.failedRow(t, row, "it was offered in no round of the recursion")
	blame := func(note string, other []Value) *Proof {
		failure.Note = note
		failure.Premises = []*Proof{e.present(t, other)}
		return failure
	}
	for _, columns := range t.Choices {
		if kept := first(t.lookup(t.Relation, columns), row); kept != nil {
			return blame("choice-domain kept another row", kept)
		}
	}
	isLimited := func(r *core.Relation) bool { return r.SizeLimit > 0 }
	switch {
	case len(t.cells) > 0 && t.find(row) != nil:
		return blame("it is joined with other values", t.find(row))
	case len(t.cells) > 0:
		failure.Note = "a row whose cells are all bottom is absent"
	case t.history != nil && slices.ContainsFunc(t.history.Members(), isLimited):
		failure.Note = ".limitsize ended the recursion first"
	case len(t.subsumptions) > 0:
		failure.Note = "it is subsumed by a row that was subsumed in turn"
	}
	return failure
}
