package explain

import (
	"maps"
	"slices"
	"sort"
)

// share is the part of a row's contribution that a proof needs.
type share struct {
	contribution int
	values       []Value
}

// makeUp picks early contributions whose join covers wanted, which the row has reached.
func (c *cells) makeUp(row int, wanted []Value) (shares []share) {
	if c.table.sets != nil {
		return c.makeUpSet(row, wanted)
	}
	all := c.histories[row].contributions
	var sum []Value
	last := -1
	for last+1 < len(all) && (sum == nil || !c.covers(sum, wanted)) {
		c.table.stratum.spend()
		last++
		sum = c.joined(sum, all[last].values)
	}
	// A later contribution often makes earlier ones needless.
	for sum = nil; last >= 0 && (sum == nil || !c.covers(sum, wanted)); last-- {
		if values := all[last].values; sum == nil || !c.covers(sum, values) {
			sum, shares = c.joined(sum, values), append(shares, share{last, values})
		}
	}
	slices.Reverse(shares)
	return shares
}

// makeUpSet credits each member to the first contribution that had it.
func (c *cells) makeUpSet(row int, wanted []Value) (shares []share) {
	sets, column := c.table.sets, c.columns[0].column
	credited := map[int][]Value{}
	for member := range sets.Members(wanted[column]) {
		c.table.stratum.spend()
		first := c.firstWith(&c.histories[row], member)
		credited[first] = append(credited[first], member)
	}
	for _, contribution := range slices.Sorted(maps.Keys(credited)) {
		values := c.table.stratum.keep(wanted)
		values[column] = sets.Of(credited[contribution]...)
		shares = append(shares, share{contribution, values})
	}
	return shares
}

// version is a set as a range of its contributions left it.
type version struct {
	set      Value
	from, to int
	// firsts maps each member to the first of a long range that had it.
	firsts map[Value]int
}

func (c *cells) firstWith(h *history, member Value) int {
	const worthAMap = 32
	sets, column := c.table.sets, c.columns[0].column
	v := &h.versions[sort.Search(len(h.versions), func(i int) bool { return sets.Contains(h.versions[i].set, member) })]
	if v.to-v.from < worthAMap {
		return v.from + slices.IndexFunc(h.contributions[v.from:v.to], func(one contribution) bool { return sets.Contains(one.values[column], member) })
	}
	if v.firsts == nil {
		v.firsts = map[Value]int{}
		for i := v.to - 1; i >= v.from; i-- {
			for m := range sets.Members(h.contributions[i].values[column]) {
				c.table.stratum.spend()
				v.firsts[m] = i
			}
		}
	}
	return v.firsts[member]
}
