package explain

import (
	"math"
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// derivation is a match of a rule's body.
type derivation struct {
	plan  *plan
	frame []Value
}

// reason is a place in explainer.derivations, or one of the first two values.
type reason int32

const (
	unknown reason = iota
	given
	firstDerived
)

// match saves the match that a plan has found.
func (p *plan) match() derivation { return derivation{p, p.keep(p.frame)} }

func (e *explainer) record(d derivation) reason {
	e.derivations = append(e.derivations, d)
	return reason(len(e.derivations) - 1)
}

// stratum finds derivations for relations that depend on one another.
type stratum struct {
	*explainer
	tables   []*table
	prepared bool
	// needsHistory says that facts rest on what is not in the result, which is all
	// that a search backwards sees.
	needsHistory bool
	// allowance is the work that searching backwards may do before the replay has a turn.
	allowance, headStart int
	// mayStamp says that stamps would help, and have not been made.
	mayStamp bool
	replay
}

// Searching backwards has a head start: a little, and more for each row that a replay would read.
const (
	leastAllowance  = 1 << 12
	allowancePerRow = 8
)

// prepare reads the rules and the given rows.
func (s *stratum) prepare() {
	if s.prepared {
		return
	}
	s.prepared = true
	needsHistory, recursive, subsumes := false, false, false
	sizes := map[*core.Relation]int{}
	for _, t := range s.tables {
		t.load()
		t.markGiven()
		sizes[t.Relation] = t.count
		needsHistory = needsHistory || t.Equivalence || len(t.Cells) > 0
		for _, source := range t.sources {
			s.spend()
			if source.DominatedBy != nil {
				t.subsumptions, subsumes = append(t.subsumptions, s.newRule(source, source.DominatedBy)), true
				continue
			}
			r := s.newRule(source)
			t.rules, recursive = append(t.rules, r), recursive || len(r.recursive) > 0
			needsHistory = needsHistory || source.Uses(core.Round{})
			core.EachAtom(source.Body, func(atom *core.Atom, _ bool) {
				read := s.explainer.tables[atom.Relation.Index]
				read.load()
				sizes[read.Relation] = read.count
			})
		}
	}
	s.needsHistory, s.headStart = needsHistory || recursive && subsumes, leastAllowance
	for _, size := range sizes {
		s.headStart += allowancePerRow * size
	}
	// A second solve might choose other rows than the first, or never end.
	chooses := slices.ContainsFunc(s.tables, func(t *table) bool { return len(t.Choices) > 0 || t.SizeLimit > 0 })
	s.allowance, s.mayStamp = s.headStart, recursive && !chooses
}

// markGiven leaves lattices and equivalences to the replay, which combines their rows.
func (t *table) markGiven() {
	switch {
	case t.Equivalence || len(t.Cells) > 0:
	case len(t.sources) == 0:
		t.reasons = slices.Repeat([]reason{given}, t.count)
	default:
		for values := range t.given().Rows() {
			t.stratum.spend()
			if row := t.find(values); row >= 0 {
				t.reasons[row] = given
			}
		}
	}
}

// prove finds a reason for a plain fact, if there is one. If searching backwards
// outlasts its head start, it begins again with stamps. It can still be far slower
// than a replay, or far faster, so from then on they take turns at equal work.
func (s *stratum) prove(f fact) {
	if s.prepare(); f.proved() {
		return
	}
	back := backwardSearch{stratum: s}
	if !s.needsHistory {
		back.queue = []fact{f}
	}
	for !f.proved() {
		before := s.work
		switch canGoBack := len(back.queue) > 0 && back.candidates < mostCandidates; {
		case canGoBack && s.allowance > 0:
			back.step()
			s.allowance -= s.work - before
		case canGoBack && s.mayStamp:
			s.stamp()
			s.mayStamp, s.allowance, back = false, s.headStart, backwardSearch{stratum: s, queue: []fact{f}}
		case s.advance():
			s.allowance += s.work - before
		case canGoBack:
			s.allowance = math.MaxInt / 2
		default:
			return
		}
	}
}
