package explain

import (
	"cmp"
	"slices"
	"sort"
)

// share is the part of a contribution that a proof needs.
type share struct {
	contribution *contribution
	row          []Value
}

// makeUp picks early contributions whose join covers wanted. It gives none if the row never gets so far.
func (f *fact) makeUp(wanted []Value) (shares []share) {
	t := f.relation
	at := f.versionCovering(wanted)
	switch {
	case at < 0:
		return nil
	case t.sets != nil:
		return f.makeUpSet(wanted)
	}
	var sum []Value
	if at > 0 {
		sum = f.versions[at-1].row
	}
	candidates := f.contributionsTo(at)
	count := 0
	for ; count < len(candidates) && !t.covers(sum, wanted); count++ {
		sum = t.joined(sum, candidates[count].row)
	}
	// A later contribution often makes earlier ones needless, so they are taken from the last back.
	candidates = candidates[:count]
	sum = nil
	for !t.covers(sum, wanted) && (len(candidates) > 0 || at > 0) {
		t.session.Poll()
		if len(candidates) == 0 {
			at--
			candidates = f.contributionsTo(at)
			continue
		}
		c := candidates[len(candidates)-1]
		candidates = candidates[:len(candidates)-1]
		if !t.covers(sum, c.row) {
			sum = t.joined(sum, c.row)
			shares = append(shares, share{c, c.row})
		}
	}
	slices.Reverse(shares)
	return shares
}

// credit names the first contribution that had a member, by its places.
type credit struct {
	version, contribution int
	member                Value
}

func (a credit) compare(b credit) int {
	return cmp.Or(a.version-b.version, a.contribution-b.contribution)
}

func (f *fact) credited(c credit) *contribution {
	return f.versions[c.version].contributions[c.contribution]
}

// makeUpSet credits each member to the first contribution that had it.
func (f *fact) makeUpSet(wanted []Value) (shares []share) {
	t, column := f.relation, f.relation.cells[0].Column
	var credits []credit
	for member := range t.sets.Members(wanted[column]) {
		t.session.Poll()
		at := sort.Search(len(f.versions)-1, func(at int) bool { return t.sets.Contains(f.versions[at].row[column], member) })
		credits = append(credits, credit{at, f.firstWith(at, member), member})
	}
	slices.SortStableFunc(credits, credit.compare)
	if last := len(credits) - 1; last >= 0 && credits[0].compare(credits[last]) == 0 {
		return []share{{f.credited(credits[0]), wanted}}
	}
	var members []Value
	for i, c := range credits {
		members = append(members, c.member)
		if i+1 == len(credits) || c.compare(credits[i+1]) != 0 {
			shares = append(shares, share{f.credited(c), t.withSet(wanted, t.sets.Of(members...))})
			members = members[:0]
		}
	}
	return shares
}

// firstWith gives the place of the first contribution to a version that has a member.
func (f *fact) firstWith(at int, member Value) int {
	const worthAMap = 32
	t := f.relation
	v := &f.versions[at]
	column := f.relation.cells[0].Column
	all := f.contributionsTo(at)
	if len(all) < worthAMap {
		return slices.IndexFunc(all, func(c *contribution) bool { return t.sets.Contains(c.row[column], member) })
	}
	if v.firsts == nil {
		v.firsts = map[Value]int{}
		for i, c := range slices.Backward(all) {
			t.session.Poll()
			for m := range t.sets.Members(c.row[column]) {
				v.firsts[m] = i
			}
		}
	}
	return v.firsts[member]
}
