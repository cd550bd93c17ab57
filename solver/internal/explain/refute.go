package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/solver/internal/core"
)

// refute shows, for each rule whose head could fit, where its body stops.
func (e *explainer) refute(t *table, asked []*pattern) *Proof {
	t.stratum.prepare()
	spell := e.speller
	root := e.answer.add(Missing, func() string { return spell.question(t.Relation, asked) })
	var notes []string
	for values := range t.given().Rows() {
		if e.spend(); len(t.Cells) == 0 && e.fitsAll(asked, values) {
			root.Premises = append(root.Premises, e.refusal(t, slices.Clone(values)))
			notes = append(notes, "it is in the input")
			break
		}
	}
	attempts := 0
	for _, r := range t.rules {
		if attempt := e.attempt(r, asked); attempt != nil {
			root.Premises, attempts = append(root.Premises, attempt), attempts+1
		}
	}
	if !slices.ContainsFunc(root.Premises, isSubsumed) {
		if rival := e.rival(t, asked); rival != nil {
			root.Premises = slices.Insert(root.Premises, 0, rival)
		}
	}
	switch {
	case attempts > 0 || len(notes) > 0:
	case len(t.rules) == 0:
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

// isSubsumed reports whether a step is, or ends in, a failure by a rule of subsumption.
func isSubsumed(p *Proof) bool {
	if p.Kind == Attempt {
		p = p.Premises[len(p.Premises)-1]
	}
	return p.Rule != nil
}

// rival gives what stands in the place of the fact asked about: a row with its key
// and other lattice values, or one that subsumes it.
func (e *explainer) rival(t *table, asked []*pattern) *Proof {
	if slices.ContainsFunc(t.keys, func(column int) bool { return !asked[column].exact }) {
		return nil
	}
	key := make([]Value, len(asked))
	for i, p := range asked {
		key[i] = p.value
	}
	if len(t.Cells) == 0 {
		return e.subsumption(t, key, "it would be subsumed")
	}
	if row := t.find(key); row >= 0 {
		return e.present(fact{t, row})
	}
	return nil
}

// subsumption gives a failure if a row of the result dominates values, and otherwise nil.
func (e *explainer) subsumption(t *table, values []Value, note string) *Proof {
	for _, r := range t.subsumptions {
		p := r.newPlan()
		if p.matchers(r.head)(values) && !p.chain(r.goals, func() op { return stop })() {
			failure := e.failedRow(t, values, note)
			failure.Rule, failure.Premises = r.shown, []*Proof{e.present(r.goals[0].matched(p.frame))}
			return failure
		}
	}
	return nil
}

func (e *explainer) present(f fact) *Proof { return e.factStep(Present, f, f.values()) }

// progress is the furthest that the search of a body has come.
type progress struct {
	// passed counts the goals that held, and ways the matches that got so far.
	passed, ways int
	frame        []Value
}

func (p *progress) probe(passed int, frame []Value) step {
	return func(next op) op {
		return func() bool {
			if passed > p.passed || p.ways == 0 {
				*p = progress{passed, 0, slices.Clone(frame)}
			}
			if passed == p.passed {
				p.ways++
			}
			return next()
		}
	}
}

// attempt gives nil if the rule's head cannot fit.
func (e *explainer) attempt(r *rule, asked []*pattern) *Proof {
	p := r.newPlan()
	p.asWritten = true
	for _, column := range r.table.keys {
		if !p.assume(r.head[column], asked[column]) {
			return nil
		}
	}
	var order []*goal
	var furthest progress
	bound, steps := [][]bool{slices.Clone(p.bound)}, []step{furthest.probe(0, p.frame)}
	p.inOrder(r.goals, func(g *goal) {
		order = append(order, g)
		steps = append(steps, p.step(g), furthest.probe(len(order), p.frame))
		bound = append(bound, slices.Clone(p.bound))
	})
	head, fitting := p.evaluators(r.head), false
	connect(steps, func() bool {
		if values, _ := head(); e.fitsAll(asked, values) {
			fitting, furthest.ways, furthest.frame = true, 1, slices.Clone(p.frame)
		}
		return !fitting
	})()
	if len(r.source.Body) == 0 && len(r.table.Cells) == 0 && !fitting {
		return nil
	}

	r.inferTypes()
	at := scene{e.speller, r, furthest.frame, bound[furthest.passed]}
	attempt := e.answer.add(Attempt, r.shown.oneLine)
	attempt.Rule = r.shown
	for _, g := range order[:furthest.passed] {
		if g.positive() {
			attempt.Premises = append(attempt.Premises, e.present(g.matched(at.frame)))
		} else if !g.hidden {
			attempt.Premises = append(attempt.Premises, e.conditionStep(at, g))
		}
	}
	if furthest.ways > 1 {
		attempt.Note = fmt.Sprintf("the first of %d ways that get this far", furthest.ways)
	}
	copy(p.frame, at.frame)
	var failure *Proof
	switch values, _ := head(); {
	case furthest.passed < len(order):
		failure = e.failure(at, order[furthest.passed])
	case len(p.skipped) > 0:
		failure = e.failure(at, p.skipped[0])
	case fitting:
		failure = e.refusal(r.table, slices.Clone(values))
	default:
		failure = e.shortfall(at, slices.Clone(values), asked)
	}
	attempt.Premises = append(attempt.Premises, failure)
	return attempt
}

// assume binds a head's pattern to what the question says of it, if they can agree.
func (p *plan) assume(expr core.Expr, asked *pattern) bool {
	if asked.exact {
		return p.matcher(expr)(asked.value)
	}
	if record, ok := expr.(*core.Record); ok && asked.form == fields {
		return slices.EqualFunc(record.Fields, asked.parts, p.assume)
	}
	return true
}

func (e *explainer) failure(at scene, g *goal) *Proof {
	failure := e.answer.add(Failed, func() string { return at.goal(g) })
	p := at.rule.newPlan()
	copy(p.frame, at.frame)
	copy(p.bound, at.bound)
	switch literal := g.literal.(type) {
	case *core.Atom:
		if failure.Note = "no fact matches"; literal.Negated {
			p.atom(g, literal)(stop)()
			failure.Note, failure.Premises = "a fact matches", []*Proof{e.present(g.matched(p.frame))}
		}
	case *core.Compare:
		for _, side := range []core.Expr{literal.Left, literal.Right} {
			if !p.known(side) {
				continue
			}
			if _, ok := p.evaluator(side)(); !ok {
				failure.Note = "a function has no value here"
			}
		}
	case *core.Aggregate:
		initial, _ := p.evaluator(literal.Initial)()
		if failure.Note = "it has no value"; p.cost(g) == never {
			break
		}
		if f := p.folder(g)(initial); f.defined {
			failure.Note = "it is " + e.value(at.rule.types[literal.Result], f.value, 0)
			if !at.bound[literal.Result] || f.value == at.frame[literal.Result] {
				failure.Note += ", but not for these witnesses"
			}
		}
	}
	return failure
}

// shortfall is the failure of a rule that gives another row. If that lacks a member
// which the rule would have passed on, the atom that lacks it too is to blame.
func (e *explainer) shortfall(at scene, values []Value, asked []*pattern) *Proof {
	t := at.rule.table
	for _, g := range at.rule.goals {
		if t.sets == nil || !g.positive() || g.table.sets != t.sets {
			continue
		}
		atom, _ := g.literal.(*core.Atom)
		from, to := g.table.Cells[0].Column, t.Cells[0].Column
		if set, ok := atom.Args[from].(core.Var); ok && carries(at.rule.source.Head.Args[to], set) && !e.fits(asked[to], at.frame[set]) {
			args := at.fields(atom.Args, g.table.Columns)
			args[from] = e.patterns(asked)[to]
			claim := applied(g.table.Name, args)
			failure := e.answer.add(Failed, func() string { return claim })
			failure.Note = "no fact matches"
			return failure
		}
	}
	return e.failedRow(t, values, "the rule gives this instead")
}

func (e *explainer) failedRow(t *table, values []Value, note string) *Proof {
	spell, relation := e.speller, t.Relation
	failure := e.answer.add(Failed, func() string { return spell.fact(relation, values, false) })
	failure.Relation, failure.Row, failure.Note = t.Name, values, note
	return failure
}

// refusal says why a relation lacks a row that it was offered.
func (e *explainer) refusal(t *table, values []Value) *Proof {
	if failure := e.subsumption(t, values, "it is subsumed"); failure != nil {
		return failure
	}
	failure := e.failedRow(t, values, "it was offered in no round of the recursion")
	blame := func(note string, row int) *Proof {
		failure.Note, failure.Premises = note, []*Proof{e.present(fact{t, row})}
		return failure
	}
	for _, columns := range t.Choices {
		kept := -1
		if !t.finder(columns)(values, func(row int) bool { kept = row; return row >= t.final }) {
			return blame("choice-domain kept another row", kept)
		}
	}
	switch {
	case len(t.Cells) > 0 && t.find(values) >= 0:
		return blame("it is joined with other values", t.find(values))
	case len(t.Cells) > 0:
		failure.Note = "a row whose cells are all bottom is absent"
	case slices.ContainsFunc(t.stratum.tables, func(t *table) bool { return t.SizeLimit > 0 }):
		failure.Note = ".limitsize ended the recursion first"
	case len(t.subsumptions) > 0:
		failure.Note = "it is subsumed by a row that was subsumed in turn"
	}
	return failure
}
