package plan

import (
	"fmt"
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/storage"
)

// A mask may cost this many words, and this many more for each fact that it is made from.
const maskAllowance, maskWordsPerFact = 1 << 20, 32

// ExtractMask finds a condition that a recursive rule puts on its carried
// variable through finished atoms, but not directly, so that it would be tested
// a member at a time. It gives rules that compute the condition once as sets,
// and changes r to intersect with those. They must be solved before r.
func (r *Rule) ExtractMask(store *storage.Store) []*Rule {
	carried := r.keptOpen()
	if carried == Any || r.Numbers() || !slices.ContainsFunc(r.Recursive(), func(g *Goal) bool { return g.mentions(carried) }) {
		return nil
	}
	for _, atom := range r.Goals {
		if other, source, ok := r.exclusion(atom, carried, r.Head.Main.Domain); ok {
			return []*Rule{r.maskOfOne(store, atom, carried, other, source)}
		}
		if !isFinishedAtom(atom) || occurrences(atom.Args, carried) != 1 || atom.Relation.Len() < worthTrials {
			continue
		}
		if slices.Contains(atom.Args, Any) {
			mask := r.mask(store, carried, Any, atom)
			r.replace([]*Goal{atom}, mask.reader(atom.Negated))
			return []*Rule{mask}
		}
		if len(atom.Args) == 2 && !atom.Negated {
			if masks := r.maskThrough(store, carried, atom); masks != nil {
				return masks
			}
		}
	}
	return nil
}

func isFinishedAtom(g *Goal) bool {
	return g.Kind == Atom && !g.Relation.Growing && g.Relation.CanView()
}

// exclusion reports whether goal only says that carried differs from another
// slot, which is a constant or has its values from a finished atom, the source.
func (r *Rule) exclusion(goal *Goal, carried Slot, domain *storage.Domain) (other Slot, source *Goal, ok bool) {
	if goal.Kind != Compare || goal.Comparison.Op != core.NotEqual || occurrences(goal.Args, carried) != 1 {
		return Any, nil, false
	}
	other = goal.Args[0] + goal.Args[1] - carried
	for _, atom := range r.Goals {
		if column := slices.Index(atom.Args, other); column >= 0 && isFinishedAtom(atom) && !atom.Negated && atom.Relation.Domains[column] == domain {
			source = atom
		}
	}
	if r.Constant[other] {
		return other, nil, true
	}
	return other, source, source != nil
}

// maskOfOne replaces an exclusion by the negation of sets that each hold their own key.
func (r *Rule) maskOfOne(store *storage.Store, goal *Goal, carried, other Slot, source *Goal) *Rule {
	mask, domain := *r, r.Head.Main.Domain
	if mask.Goals, mask.HeadArgs = nil, []Slot{other, other}; source != nil {
		mask.Goals = []*Goal{source}
	}
	mask.Head = store.NewRelation("(itself)", []*storage.Domain{domain, domain}, nil)
	mask.Head.KeepAsSets(1)
	r.replace([]*Goal{goal}, &Goal{Kind: Atom, Relation: mask.Head, Args: []Slot{other, carried}, Result: Any, Negated: true})
	return &mask
}

// maskThrough handles an attribute of the carried variable, such as an object's
// type, that one more atom tests.
func (r *Rule) maskThrough(store *storage.Store, carried Slot, attribute *Goal) []*Rule {
	column := slices.Index(attribute.Args, carried)
	value, relation := attribute.Args[1-column], attribute.Relation
	tests := slices.DeleteFunc(slices.Clone(r.Goals), func(g *Goal) bool { return g == attribute || !g.mentions(value) })
	if len(tests) != 1 || !isFinishedAtom(tests[0]) || tests[0].mentions(carried) || slices.Contains(r.HeadArgs, value) {
		return nil
	}
	test := tests[0]
	words := float64(test.Relation.Len()) * min(relation.Width(column), float64(relation.Len())/64)
	if words > float64(maskAllowance+maskWordsPerFact*(test.Relation.Len()+relation.Len())) ||
		test.Negated && !relation.IsKey(column) {
		return nil
	}
	mask := r.mask(store, carried, value, test, attribute)
	if r.replace([]*Goal{attribute, test}, mask.reader(test.Negated)); !test.Negated {
		return []*Rule{mask}
	}
	// With one value each, those whose value fails the test are all, less those whose value passes.
	all := r.mask(store, carried, value, attribute)
	r.replace(nil, all.reader(false))
	return []*Rule{mask, all}
}

// mask gives a rule that joins atoms, as if none were negated, into a new
// relation: sets of carried under their other variables but hidden.
func (r *Rule) mask(store *storage.Store, carried, hidden Slot, atoms ...*Goal) *Rule {
	mask := *r
	mask.Goals, mask.HeadArgs = nil, nil
	var domains []*storage.Domain
	for _, atom := range atoms {
		positive := *atom
		positive.Negated = false
		mask.Goals = append(mask.Goals, &positive)
		for column, arg := range atom.Args {
			if arg != Any && arg != hidden && !r.Constant[arg] && !slices.Contains(mask.HeadArgs, arg) {
				mask.HeadArgs, domains = append(mask.HeadArgs, arg), append(domains, atom.Relation.Domains[column])
			}
		}
	}
	mask.Head = store.NewRelation(fmt.Sprintf("(mask of %s)", atoms[0].Relation.Name), domains, nil)
	mask.Head.KeepAsSets(slices.Index(mask.HeadArgs, carried))
	return &mask
}

// reader gives the atom that reads what the rule derives.
func (r *Rule) reader(negated bool) *Goal {
	return &Goal{Kind: Atom, Relation: r.Head, Args: r.HeadArgs, Result: Any, Negated: negated}
}

func (r *Rule) replace(goals []*Goal, by *Goal) {
	r.Goals = append(slices.DeleteFunc(slices.Clone(r.Goals), func(g *Goal) bool { return slices.Contains(goals, g) }), by)
}
