package explain

import (
	"math"
	"slices"
	"sort"

	"github.com/affinity/affinity/solver/internal/storage"
)

// version is a lattice row as some round left it. Outside a recursion, a row has just one.
type version struct {
	row   []Value
	round int
	// isLast says that it is known to be the row of the result.
	isLast bool
	// contributions, once they have been sought, are what it has beyond the version before it.
	contributions []*contribution
	// firsts maps each member of a set to the first of many contributions that has it.
	firsts map[Value]int
}

// contribution is a row that was joined in. If before is set, it is the widening of that row.
type contribution struct {
	row, before []Value
	derivation
	// proof is that of the whole row, once it is needed.
	proof *Proof
}

// covers reports whether each cell of upper is at or above that of lower. A nil row is below all others.
func (t *relation) covers(upper, lower []Value) bool {
	switch {
	case upper == nil:
		return false
	case t.sets != nil:
		return t.sets.Subset(lower[t.cells[0].Column], upper[t.cells[0].Column])
	}
	return !slices.ContainsFunc(t.cells, func(cell storage.Cell) bool {
		high, low := upper[cell.Column], lower[cell.Column]
		return high != low && cell.Join(high, low) != high
	})
}

// joined gives the join of two rows, of which the first may be nil.
func (t *relation) joined(a, b []Value) []Value {
	if a == nil {
		return b
	}
	result := slices.Clone(a)
	for _, cell := range t.cells {
		result[cell.Column] = cell.Join(a[cell.Column], b[cell.Column])
	}
	return result
}

// joinedAll joins contributions into a row. It stores no union of sets but the last.
func (t *relation) joinedAll(row []Value, contributions []*contribution) []Value {
	if t.sets == nil || len(contributions) < 2 {
		for _, c := range contributions {
			row = t.joined(row, c.row)
		}
		return row
	}
	sets := make([]Value, len(contributions))
	for i, c := range contributions {
		sets[i] = c.row[t.cells[0].Column]
	}
	return t.joined(row, t.withSet(contributions[0].row, t.sets.JoinAll(sets)))
}

// isPartial reports whether a row has only a part of the set that the solve left.
func (f *fact) isPartial(row []Value) bool {
	t := f.relation
	if t.sets == nil || len(f.versions) == 0 {
		return false
	}
	latest := f.versions[len(f.versions)-1]
	return !slices.Equal(row, latest.row) || !latest.isLast && !slices.Equal(row, t.find(row))
}

// versionCovering gives the place of the first version that covers a row, or -1.
func (f *fact) versionCovering(row []Value) int {
	t := f.relation
	isReached := func() bool { return len(f.versions) > 0 && t.covers(f.versions[len(f.versions)-1].row, row) }
	for tried := false; !isReached(); tried = true {
		if tried && (t.history == nil || !t.history.Advance()) {
			return -1
		}
		f.readVersions()
	}
	return sort.Search(len(f.versions)-1, func(at int) bool { return t.covers(f.versions[at].row, row) })
}

// readVersions adds those that have come since it was last called.
func (f *fact) readVersions() {
	t := f.relation
	arity := len(f.row)
	if t.history == nil {
		f.versions = []version{{row: t.find(f.row), isLast: true}}
		return
	}
	logged := t.logged(f.row, math.MaxInt)
	slices.SortFunc(logged, func(a, b []Value) int { return int(a[arity]) - int(b[arity]) })
	for _, row := range logged[len(f.versions):] {
		f.versions = append(f.versions, version{row: row[:arity:arity], round: int(row[arity])})
	}
	if len(logged) > 0 {
		f.versions[len(logged)-1].isLast = t.history.Complete()
	}
}

// contributionsTo gives rows whose join takes the version before one up to it.
func (f *fact) contributionsTo(at int) []*contribution {
	t, v := f.relation, &f.versions[at]
	if v.contributions != nil {
		return v.contributions
	}
	t.prepare()
	var before []Value
	if at > 0 {
		before = f.versions[at-1].row
	}
	if v.round == 0 {
		v.contributions = t.news(nil, f.seedContributions(v.row))
	} else {
		v.contributions = t.news(before, t.contributionsOf(t.fromLastRound(v.row, v.round, math.MaxInt)))
	}
	reached := t.joinedAll(before, v.contributions)
	if v.round > 0 && !t.covers(reached, v.row) {
		v.contributions = t.news(before, t.contributionsOf(t.fromEarlierRounds(v.row, v.round, math.MaxInt)))
		reached = t.joinedAll(before, v.contributions)
	}
	if !t.covers(reached, v.row) {
		// The rest is due to widening or, if the lattice has none, to nothing that the rules give again.
		rest := &contribution{row: v.row}
		if slices.ContainsFunc(t.cells, func(cell storage.Cell) bool { return cell.Widen != nil }) {
			rest.before = reached
		}
		v.contributions = append(v.contributions, rest)
	}
	return v.contributions
}

// seedContributions gives those that have no premise in the row's own recursion.
func (f *fact) seedContributions(row []Value) (all []*contribution) {
	t := f.relation
	if t.input != nil {
		for _, given := range t.inInput.Matches(row, math.MaxInt) {
			all = append(all, &contribution{row: given, derivation: fromInput})
		}
	}
	for _, source := range t.stated[f] {
		stated, _ := t.statedRow(source)
		all = append(all, &contribution{row: stated, derivation: t.statement(source)})
	}
	return append(all, t.contributionsOf(fromResult(t.seeds, row, math.MaxInt))...)
}

func (t *relation) contributionsOf(derivations []derivation) []*contribution {
	all := make([]*contribution, len(derivations))
	for i, d := range derivations {
		all[i] = &contribution{row: t.session.Keep(d.rule.row(d.frame)), derivation: d}
	}
	return all
}

// news keeps the contributions that add something to a row, which may be nil, and to the one before them.
func (t *relation) news(row []Value, all []*contribution) []*contribution {
	var last []Value
	return slices.DeleteFunc(all, func(c *contribution) bool {
		isSet := func(cell storage.Cell) bool {
			return cell.Lattice == nil || c.row[cell.Column] != cell.Lattice.Bottom()
		}
		if !slices.ContainsFunc(t.cells, isSet) || t.covers(row, c.row) || t.covers(last, c.row) {
			return true
		}
		last = c.row
		return false
	})
}
