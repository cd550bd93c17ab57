package plan

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/storage"
)

// Below this many members on average, a finished relation's sets save nothing.
const worthwhileWidth = 4

// SetColumns picks, for each of a stratum's relations that may be stored as
// sets, the column that its rules carry along without looking at it, if any.
func SetColumns(relations []*storage.Relation, rules []*Rule) map[*storage.Relation]int {
	chosen := map[*storage.Relation]int{}
	byHead := map[*storage.Relation][]*Rule{}
	for _, rule := range rules {
		byHead[rule.Head] = append(byHead[rule.Head], rule)
	}
	// The second pass lets a relation agree with those that were chosen after it.
	for range min(len(relations), 2) {
		for _, relation := range relations {
			if len(relation.Domains) < 2 {
				continue
			}
			best := 0
			for column := range relation.Domains {
				score := 0
				for _, rule := range byHead[relation] {
					score += rule.merit(column, chosen)
				}
				if score > 0 && score >= best {
					best, chosen[relation] = score, column
				}
			}
		}
	}
	return chosen
}

// merit says how much the rule gains if its head has column as sets.
func (r *Rule) merit(column int, chosen map[*storage.Relation]int) int {
	slot, recursive := r.HeadArgs[column], len(r.Recursive()) > 0
	var sources []*Goal
	carried := !r.Constant[slot] && occurrences(r.HeadArgs, slot) == 1 && !r.Numbers()
	for _, goal := range r.Goals {
		if _, _, excludes := r.exclusion(goal, slot, r.Head.Domains[column]); !goal.mentions(slot) || excludes && recursive {
			continue
		}
		if goal.Kind != Atom || !goal.Relation.CanView() || occurrences(goal.Args, slot) > 1 {
			carried = false
		} else if !goal.Negated {
			sources = append(sources, goal)
		}
	}
	switch {
	case !recursive && carried && r.carriesWideSets(slot, sources):
		return 1
	case !recursive:
		return 0
	case !carried:
		return -2
	}
	merit, growing := 0, 0
	for _, source := range sources {
		if !source.Relation.Growing {
			continue
		}
		growing++
		at := slices.Index(source.Args, slot)
		if known, ok := chosen[source.Relation]; source.Relation == r.Head && at == column || source.Relation != r.Head && ok && at == known {
			merit = 8
		} else {
			merit = max(merit, 4)
		}
	}
	switch {
	case growing > 1:
		// The variable joins the recursion with itself, and serves better as a key.
		return 1
	case growing == 1:
		return merit - min(len(sources)-1, 3)
	case len(r.HeadArgs) == 2:
		return 1
	}
	return 0
}

// carriesWideSets reports whether slot comes from sets worth keeping whole.
func (r *Rule) carriesWideSets(slot Slot, sources []*Goal) bool {
	for _, atom := range r.Goals {
		if relation := atom.Relation; atom.mentions(slot) && relation.Main.SetColumn == slices.Index(atom.Args, slot) {
			return relation.Width(relation.Main.SetColumn) >= worthwhileWidth
		}
	}
	// A join of plain rows gains if it gives each of its keys many members at once.
	if len(sources) != 1 || sources[0].Relation.Len() < worthTrials ||
		!slices.ContainsFunc(r.Goals, func(g *Goal) bool { return g != sources[0] && g.isPositiveAtom() }) {
		return false
	}
	source := sources[0]
	for _, arg := range source.Args {
		if arg != slot && (arg == Any || r.Constant[arg]) {
			return false
		}
	}
	return len(source.Args) > 1 && source.Relation.Width(slices.Index(source.Args, slot)) >= 2*worthwhileWidth
}

// MemberSource gives the large relation of plain rows, and its column, whose
// values are the members that the rule gives its head, if there is just that one.
func (r *Rule) MemberSource() (source *storage.Relation, column int) {
	if len(r.Goals) != 1 || !r.Goals[0].isPositiveAtom() || r.Head.Main.SetColumn == storage.NoColumn {
		return nil, 0
	}
	source, column = r.Goals[0].Relation, slices.Index(r.Goals[0].Args, r.HeadArgs[r.Head.Main.SetColumn])
	if column < 0 || len(source.Main.Columns) < len(source.Domains) || source.Len() < worthTrials {
		return nil, 0
	}
	return source, column
}
