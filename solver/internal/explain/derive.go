package explain

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// derivation is a match of a rule's body. The zero one is none.
type derivation struct {
	*search
	frame []Value
}

// fromInput is the derivation of a given fact.
var fromInput = derivation{search: new(search)}

func (d derivation) found() bool { return d.search != nil }

// premise gives the fact that a positive atom has matched, and its row as it was then.
func (d derivation) premise(g *goal) (*fact, []Value) {
	row := g.row(d.frame)
	f := g.relation.fact(row)
	if slices.Equal(row, f.row) {
		row = f.row
	} else {
		row = g.relation.session.Keep(row)
	}
	if d.logged && d.bound[g.extra] {
		f.round = int(d.frame[g.extra])
	}
	return f, row
}

// backwards has the searches that go from a head's row to the matches that give it.
type backwards struct {
	request
	// columns has the column of the row that each of the first given variables takes.
	columns []int
	// constants are the columns in which the head has one, and values has those.
	constants []int
	values    []Value
	frame     []Value
	// inResult reads the finished relations, and inLogs any earlier rounds. Those of
	// byDelta, one for each recursive atom, take that from the very last round.
	inResult, inLogs *search
	byDelta          []*search
}

// newBackwards makes the head's key the given part of the searches.
func (r *rule) newBackwards() *backwards {
	b := &backwards{request: request{goals: r.goals}}
	// A subsumption reads its head's cells, and only they can tell a number that autoinc has put there.
	takesCells := r.source.DominatedBy != nil || r.source.Uses(core.Counter{})
	for column, arg := range r.head {
		v, isVariable := arg.(core.Var)
		switch {
		case isCell(r.relation.Relation, column) && !takesCells:
			continue
		case isPlain(arg) && !isVariable && arg != core.Wildcard{}:
			b.constants = append(b.constants, column)
			value, _ := r.relation.evaluators(r.head[column : column+1]).row(nil)
			b.values = append(b.values, value[0])
			continue
		case !isVariable || slices.Contains(b.given, v):
			v = r.fresh()
			b.matching = append(b.matching, &core.Compare{Left: arg, Right: v})
		}
		b.columns, b.given = append(b.columns, column), append(b.given, v)
	}
	if r.source.Uses(core.Round{}) && !slices.Contains(b.given, r.round) {
		b.given = append(b.given, r.round)
	}
	b.frame, b.byDelta = make([]Value, r.slots), make([]*search, len(r.recursive))
	return b
}

// aimAt readies the rule's frame for a row of some round. It reports false if the head cannot give that.
func (r *rule) aimAt(row []Value, round int) bool {
	for i, column := range r.constants {
		if row[column] != r.values[i] {
			return false
		}
	}
	r.frame[r.round] = Value(round)
	for i, column := range r.columns {
		r.frame[r.given[i]] = row[column]
	}
	return true
}

// matches appends to found the first derivations of a search, until there are so many.
func (s *search) matches(found []derivation, most int) []derivation {
	if len(found) >= most {
		return found
	}
	for _, frame := range s.Matches(s.rule.frame, most-len(found)) {
		found = append(found, derivation{s, frame})
	}
	return found
}

// fromResult gives derivations of a row's key by some rules, at most so many, from the finished relations.
func fromResult(rules []*rule, row []Value, most int) (found []derivation) {
	for _, r := range rules {
		if len(found) == most || !r.aimAt(row, 0) {
			continue
		}
		if r.inResult == nil {
			r.inResult = r.search(r.request)
		}
		found = r.inResult.matches(found, most)
	}
	return found
}

// fromLastRound is fromResult for a row of some round, with a premise of the round before and none that is
// later. That is how a plain round derives it. The planner may start from the head, or from that round's facts.
func (t *relation) fromLastRound(row []Value, round, most int) (found []derivation) {
	for _, r := range t.recursive {
		if len(found) == most || !r.aimAt(row, round) {
			continue
		}
		for i, delta := range r.recursive {
			if len(found) == most || !t.history.Grew(delta.relation.Relation, round-1) {
				continue
			}
			if r.byDelta[i] == nil {
				r.byDelta[i] = r.searchLogs(delta.extra, core.LessOrEqual)
			}
			r.frame[delta.extra] = Value(round - 1)
			found = r.byDelta[i].matches(found, most)
		}
	}
	return found
}

// fromEarlierRounds is fromLastRound for a row that was held back, as one that is widened is.
func (t *relation) fromEarlierRounds(row []Value, round, most int) (found []derivation) {
	for _, r := range t.recursive {
		if len(found) == most || !r.aimAt(row, round) {
			continue
		}
		if r.inLogs == nil {
			r.inLogs = r.searchLogs(r.round, core.Less)
		}
		found = r.inLogs.matches(found, most)
	}
	return found
}

// searchLogs gives a search in which a variable is given, and bounds the rounds of the recursive atoms.
func (r *rule) searchLogs(bound core.Var, op core.Comparison) *search {
	wanted := r.request
	wanted.logged = true
	wanted.given = append(slices.Clip(wanted.given), bound)
	for _, g := range r.recursive {
		if g.extra != bound {
			wanted.tests = append(wanted.tests, &core.Compare{Op: op, Kind: facts.Number, Left: g.extra, Right: bound})
		}
	}
	return r.search(wanted)
}

// statement gives the derivation of a fact that the program states.
func (t *relation) statement(source *core.Rule) derivation {
	return derivation{search: &search{rule: &rule{source: source, shown: &Rule{source.Position, source.Text}, relation: t}}}
}

// deriveAtOnce gives a plain fact a derivation with no premise in its own recursion, and reports whether it has any now.
func (f *fact) deriveAtOnce() bool {
	t := f.relation
	if len(t.session.Rules(t.Relation)) == 0 {
		f.derivation = fromInput
		return true
	}
	t.prepare()
	switch {
	case f.derivation.found() || f.round > 0:
	case t.input != nil && first(t.inInput, f.row) != nil:
		f.derivation = fromInput
	case len(t.stated[f]) > 0:
		f.derivation = t.statement(t.stated[f][0])
	default:
		f.take(fromResult(t.seeds, f.row, 1))
	}
	return f.derivation.found()
}

func (f *fact) take(found []derivation) bool {
	if len(found) > 0 {
		f.derivation = found[0]
	}
	return len(found) > 0
}

// derive gives a plain fact a derivation that does not rest on the fact itself, if its rules give it again.
func (f *fact) derive() {
	t := f.relation
	if f.deriveAtOnce() || t.history == nil || !t.history.Started() && t.searchBackwards(f) {
		return
	}
	for f.round == unknownRound {
		if logged := t.logged(f.row, 1); len(logged) > 0 {
			f.round = int(logged[0][len(f.row)])
		} else if !t.history.Advance() {
			return
		}
	}
	if !f.take(t.fromLastRound(f.row, f.round, 1)) {
		f.take(t.fromEarlierRounds(f.row, f.round, 1))
	}
}
