package plan

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

const (
	// A change of layout must bring the cost down to this share.
	worthChanging = 0.7
	// A rule that must take the members of sets one by one is this much slower than on plain rows.
	expandedFactor = 1.1
	// A growing relation with fewer facts says little about its sets, which are then taken to be so wide.
	tellingSize, assumedWidth = 128, 8
)

// Writer is a rule, with the number of matches that it has had or is expected to have.
type Writer struct {
	Rule   *Rule
	Weight float64
}

// SetColumn picks the column that an empty relation should keep as sets, or core.NoColumn.
//
// A rule gains from sets if it carries the column: if it takes the variable
// from wide sets, and does not look at its values one by one.
func SetColumn(relation *Relation, writers []Writer) int {
	best := relation.SetColumn()
	least := worthChanging
	for column := 0; column < len(relation.Classes) && len(relation.Classes) > 1; column++ {
		var cost, weight float64
		for _, writer := range writers {
			cost += writer.Weight * writer.Rule.carryingCost(column)
			weight += writer.Weight
		}
		if cost <= least*weight {
			best = column
			least = cost / weight
		}
	}
	return best
}

// carryingCost estimates the cost of a fact if the head has column as sets, where that of a plain row is 1.
func (r *Rule) carryingCost(column int) float64 {
	const memberCost, viewPenalty = 1.3, 0.4
	slot := r.HeadArgs[column]
	if r.Constant[slot] || occurrences(r.HeadArgs, slot) > 1 || !r.treatsAsSet(slot) {
		return memberCost
	}
	atoms := 0
	width := 0.0
	penalty := 0.0
	for _, goal := range r.Goals {
		if !goal.IsPositiveAtom() {
			continue
		}
		atoms++
		source := goal.Relation
		at := slices.Index(goal.Args, slot)
		if at < 0 || len(goal.Args) == 1 {
			continue
		}
		own := float64(assumedWidth)
		if !source.Growing && !r.mapsSets(goal, at, column) {
			own = source.width(at)
		}
		if width == 0 || own < width {
			width = own
		}
		if source.SetColumn() != at && (source != r.Head || at != column) {
			penalty += viewPenalty
		}
	}
	// Making a view costs more than it saves, unless a join reads each set many times.
	if width == 0 || atoms == 1 && penalty > 0 {
		return memberCost
	}
	return memberCost/width + penalty
}

// mapsSets reports whether a binary atom leads to its column at from the head's own
// sets in a column. The union of what their members lead to is at least as wide.
func (r *Rule) mapsSets(atom *Goal, at, column int) bool {
	if len(atom.Args) != 2 {
		return false
	}
	from := atom.Args[1-at]
	users := slices.DeleteFunc(slices.Clone(r.Goals), func(g *Goal) bool { return g == atom || !g.mentions(from) })
	return len(users) == 1 && users[0].Relation == r.Head && users[0].Args[column] == from && !slices.Contains(r.HeadArgs, from)
}

// treatsAsSet reports whether each goal that mentions slot could take a whole set of its values.
func (r *Rule) treatsAsSet(slot Slot) bool {
	return !r.Numbers() && !slices.ContainsFunc(r.Goals, func(goal *Goal) bool {
		_, excludes := goal.excludes(slot)
		return !excludes && goal.mentions(slot) && (goal.Kind != Atom || goal.Relation.RowsOnly || occurrences(goal.Args, slot) > 1)
	})
}

// Use is a recursive rule that reads a relation, with its work so far.
type Use struct {
	Rule *Rule
	// Delta is the atom that read new facts.
	Delta *Goal
	Work  float64
}

// BetterSetColumn picks the column that a growing relation should keep as sets from
// now on, or core.NoColumn. It weighs what each would have made of the work so far:
// that of storing the matches of its writers, and that of the rules that read it.
// Measure gives the true mean width of a column's sets, and is called seldom.
func BetterSetColumn(relation *Relation, writers []Writer, uses []Use, measure func(column int) float64) int {
	const leastWidth, changeCost = 6, 6
	present := relation.SetColumn()
	facts := float64(relation.Len())
	cost := func(column int, width float64) float64 {
		total := relation.storingCost(column, width, writers)
		probing := 0.0
		for _, use := range uses {
			work := use.Work * use.factor(relation, column, width) / use.factor(relation, present, relation.width(present))
			total += min(work, expandedFactor*use.Work)
			probing += max(work-expandedFactor*use.Work, 0)
		}
		// Rules that look facts up by the set column can share a view, but that
		// undoes the gain unless the writers hand on whole sets.
		if handedOn(writers, column) {
			probing = min(probing, 3*viewCost*facts)
		}
		return total + probing
	}
	best, least := present, 0.0
	for column := 0; column < len(relation.Classes) && len(relation.Classes) > 1; column++ {
		// A column that is nearly a key is what readers look facts up by.
		if column == present || relation.width(column) < leastWidth || facts < 2*relation.Combinations(core.Column(column)) {
			continue
		}
		if len(relation.Classes) > 2 && !handedOn(writers, column) && relation.width(column) < 4*leastWidth {
			continue
		}
		if least == 0 && present == core.NoColumn {
			least = cost(present, 1) - changeCost*facts
		} else if least == 0 {
			least = worthChanging * cost(present, relation.width(present))
		}
		if cost(column, relation.width(column)) > least {
			continue
		}
		if width := measure(column); width >= leastWidth && cost(column, width) <= least {
			best = column
			least = cost(column, width)
		}
	}
	return best
}

// storingCost estimates the work of adding the relation's facts from the matches of writers, and of indexing them.
func (r *Relation) storingCost(setColumn int, width float64, writers []Writer) float64 {
	const perMatch, perMember, perRow, perKey = 8, 6, 30, 100
	facts := float64(r.Len())
	cost := perRow * facts
	if setColumn != core.NoColumn {
		cost = perKey * facts / width
	}
	for _, writer := range writers {
		switch {
		case setColumn == core.NoColumn:
			cost += writer.Weight * perMatch
		case writer.Rule.handsOn(setColumn):
			cost += writer.Weight * (1 + perMatch/width)
		default:
			cost += writer.Weight * (perMember + perKey/width/4)
		}
	}
	return cost
}

// handedOn reports whether a good part of the matches come from rules that hand on a column.
func handedOn(writers []Writer, column int) bool {
	var handed, all float64
	for _, writer := range writers {
		all += writer.Weight
		if column != core.NoColumn && writer.Rule.handsOn(column) {
			handed += writer.Weight
		}
	}
	return 4*handed > all
}

// handsOn reports whether the head takes a column from one growing atom, and other goals only filter it.
func (r *Rule) handsOn(column int) bool {
	slot := r.HeadArgs[column]
	return r.carriesFromRecursion(slot) && !slices.ContainsFunc(r.Goals, func(g *Goal) bool {
		return g.IsPositiveAtom() && !g.Relation.Growing && g.mentions(slot) && !g.filters(slot)
	})
}

// filters reports whether an atom only tests slot, or gives it an attribute.
func (g *Goal) filters(slot Slot) bool {
	return len(g.Args) == 1 || g.Negated || g.Relation.isFunctional(slices.Index(g.Args, slot))
}

// factor estimates the rule's work if relation has column as sets, where that with plain rows is 1.
func (u *Use) factor(relation *Relation, column int, width float64) float64 {
	factor, atoms := 0.0, 0.0
	for _, atom := range u.Rule.Goals {
		if atom.Relation == relation && column != core.NoColumn {
			factor += u.atomFactor(atom, column, width)
			atoms++
		}
	}
	if atoms == 0 {
		return 1
	}
	return factor / atoms
}

func (u *Use) atomFactor(atom *Goal, column int, width float64) float64 {
	const undecided, least, most = 0.7, 0.15, 30
	r := u.Rule
	relation := atom.Relation
	slot := atom.Args[column]
	// joined are the columns that other atoms could look this one up by.
	var joined core.Columns
	inspected := slot != Any && !r.treatsAsSet(slot)
	for at, arg := range atom.Args {
		for _, other := range r.Goals {
			if arg == Any || other == atom || !other.mentions(arg) || other.Kind != Atom {
				continue
			}
			if other == u.Delta || !other.filters(arg) {
				joined |= core.Column(at)
			}
			inspected = inspected || at == column && len(other.Args) > 1
		}
	}
	if atom != u.Delta && joined.Has(column) {
		// A lookup then probes each set under the other columns.
		probed := relation.Fanout(joined&^core.Column(column)) / relation.Fanout(relation.keyColumns(column))
		return min(max(2*probed/relation.Fanout(joined), expandedFactor), most)
	}
	whole := max(4/width, least)
	switch at := slices.Index(r.HeadArgs, slot); {
	case inspected:
		return expandedFactor
	case slot == Any || at < 0, r.Head == relation && at == column, r.Head != relation && r.Head.SetColumn() == at:
		return whole
	case r.Head != relation && r.Head.SetColumn() == core.NoColumn && !r.Head.RowsOnly:
		// The head may follow.
		return max(whole, undecided)
	}
	return expandedFactor
}

// isFunctional reports whether a value in column seems to have about one fact.
func (r *Relation) isFunctional(column int) bool {
	return column >= 0 && column < core.MaxColumns && r.Fanout(core.Column(column)) < 1.1 && r.Len() >= tellingSize
}
