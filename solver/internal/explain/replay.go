package explain

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// state is how far the replay has taken a row.
type state uint8

const (
	unseen state = iota
	pending
	visible
	removed
)

// replay solves a stratum again in rounds, and notes the first derivation of each
// fact. It takes only what the result has, so it makes the solver's choices. It
// stops whenever the fact in question has appeared, and goes on for the next.
type replay struct {
	started bool
	round   int
	// fresh are the facts that are new, or have grown, since the round began.
	fresh []fact
	// current are those that the round runs on, and done counts those that it has.
	current []fact
	done    int
}

// advance takes the replay a step further, and gives false if there is nothing more
// to find. Most of a large round only finds facts again, so a step is less than one.
func (s *stratum) advance() bool {
	switch {
	case !s.started:
		s.start()
	case s.done < len(s.current):
		f := s.current[s.done]
		s.done++
		for _, p := range f.table.readers {
			s.spend()
			p.run(f.row)
		}
	case len(s.fresh) > 0:
		s.round++
		s.reveal()
		for _, f := range s.current {
			for _, p := range f.table.removers {
				p.run(f.row)
			}
		}
	default:
		return slices.ContainsFunc(s.tables, func(t *table) bool { return t.cells != nil && t.cells.widenStalled() })
	}
	return true
}

func (s *stratum) start() {
	s.prepare()
	s.started = true
	for _, t := range s.tables {
		if len(t.Cells) > 0 {
			t.cells = newCells(t)
		}
		for values := range t.given().Rows() {
			s.spend()
			t.add(values, nil)
		}
	}
	for _, t := range s.tables {
		for _, r := range t.rules {
			s.startRule(r)
		}
		for _, subsumption := range t.subsumptions {
			source := subsumption.source
			r := s.newRule(source, &source.Head, source.DominatedBy)
			for _, delta := range r.recursive {
				delta.table.removers = append(delta.table.removers, r.forward(delta, (*plan).remover))
			}
		}
	}
}

func (s *stratum) startRule(r *rule) {
	if r.source.Uses(core.Counter{}) {
		// Only the result knows which numbers the rule was given.
		r = s.newRule(r.source, &r.source.Head)
		r.goals[0].ofResult, r.recursive = true, r.recursive[1:]
	}
	if len(r.recursive) == 0 {
		r.forward(nil, (*plan).adder).run(0)
	}
	for _, delta := range r.recursive {
		delta.table.readers = append(delta.table.readers, r.forward(delta, (*plan).adder))
	}
}

// forward plans a search that starts from a row for delta, or from nothing.
func (r *rule) forward(delta *goal, last func(*plan) op) *plan {
	p := r.newPlan()
	p.replaying = true
	matches := func(int) bool { return true }
	if delta != nil {
		matches = p.rowMatcher(delta)
	}
	rest := slices.DeleteFunc(slices.Clone(r.goals), func(g *goal) bool { return g == delta })
	search := p.chain(rest, func() op { return last(p) })
	p.run = func(row int) bool { return !matches(row) || search() }
	return p
}

func (p *plan) adder() op {
	head := p.evaluators(p.rule.head)
	return func() bool {
		values, _ := head() // a pattern always has a value
		p.rule.table.add(values, p)
		return true
	}
}

// remover is for a rule whose first goals are a subsumption's two atoms.
func (p *plan) remover() op {
	return func() bool {
		worse, better := p.rule.goals[0].matched(p.frame), p.rule.goals[1].matched(p.frame)
		if worse != better && worse.row >= worse.table.final {
			worse.table.states[worse.row] = removed
		}
		return true
	}
}

// add takes a row from the match that by has found, or from the input if by is nil.
func (t *table) add(values []Value, by *plan) {
	var row int
	switch {
	case t.Equivalence && t.classes.same(values[0], values[1]):
		return
	case t.Equivalence, len(t.subsumptions) > 0 && t.cells == nil:
		row = t.intern(values)
	default:
		row = t.find(values)
	}
	switch {
	case row < 0:
	case t.cells != nil:
		t.cells.add(row, values, by)
	case t.states[row] == unseen:
		t.states[row], t.stratum.fresh = pending, append(t.stratum.fresh, fact{t, row})
		if t.reasons[row] == unknown {
			t.reasons[row] = t.stratum.reasonOf(by)
		}
	}
}

func (e *explainer) reasonOf(by *plan) reason {
	if by == nil {
		return given
	}
	return e.record(by.match())
}

// reveal shows the fresh facts to the rules, and makes them current.
func (s *stratum) reveal() {
	current := s.current[:0]
	for _, f := range s.fresh {
		s.spend()
		switch t := f.table; {
		case t.Equivalence && len(t.readers) == 0:
			t.classes.merge(f.row, nil)
		case t.Equivalence:
			t.classes.merge(f.row, func(a, b Value) {
				s.spend()
				current = append(current, fact{t, t.intern([]Value{a, b})})
			})
		default:
			if t.cells != nil {
				t.cells.commit(f.row)
			}
			t.show(f.row)
			current = append(current, f)
		}
	}
	s.fresh, s.current, s.done = s.fresh[:0], current, 0
}

func (t *table) show(row int) {
	if t.states[row] != visible {
		t.states[row] = visible
		for _, x := range t.replayIndexes {
			x.link(row, t.row(row))
		}
	}
}

// replayFinder is finder for a replay, which plans all its rules before it shows a row.
// Its indexes have only the rows shown so far, so that early rounds are cheap.
func (t *table) replayFinder(columns []int) finder {
	switch {
	case t.Equivalence:
		return t.classes.finder(columns)
	case len(columns) == 0 || len(columns) == len(t.keys) || len(t.subsumptions) > 0:
		return t.finder(columns)
	}
	x := indexOn(&t.replayIndexes, columns)
	x.reset(t.count)
	return func(key []Value, visit func(int) bool) bool { return t.walk(x, key, visit) }
}
