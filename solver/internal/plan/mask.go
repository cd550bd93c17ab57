package plan

import (
	"fmt"
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// A mask may cost this many words, and this many more for each fact that it is made from.
const maskAllowance, maskWordsPerFact = 1 << 20, 32

// Mask is a rule for a new relation, which is to keep one column as sets.
type Mask struct {
	Rule      *Rule
	SetColumn int
}

// ExtractMask finds a condition that a recursive rule puts on a carried variable
// through finished atoms, but not directly, so that it would be tested a member
// at a time. It gives rules that compute the condition once as sets, and changes
// r to intersect with those. They must be solved before r.
func (r *Rule) ExtractMask(catalog Catalog) []Mask {
	if r.Numbers() || r.Removes || r.Head.RowsOnly || len(r.HeadArgs) < 2 {
		return nil
	}
	for _, carried := range r.HeadArgs {
		if !r.carriesFromRecursion(carried) {
			continue
		}
		for _, atom := range r.Goals {
			if !isFinishedAtom(atom) || len(atom.Args) < 2 || occurrences(atom.Args, carried) != 1 || atom.Relation.Len() < tellingSize {
				continue
			}
			if atom.Negated && slices.Contains(atom.Args, Any) {
				mask := r.mask(catalog, carried, Any, atom)
				r.replace([]*Goal{atom}, mask.Rule.reader(true))
				return []Mask{mask}
			}
			if len(atom.Args) == 2 && !atom.Negated {
				if masks := r.maskThrough(catalog, carried, atom); masks != nil {
					return masks
				}
			}
		}
	}
	return nil
}

// carriesFromRecursion reports whether the head takes slot from one recursive atom that does more than filter it.
func (r *Rule) carriesFromRecursion(slot Slot) bool {
	sources := slices.DeleteFunc(r.Recursive(), func(atom *Goal) bool { return !atom.mentions(slot) || atom.filters(slot) })
	return !r.Constant[slot] && occurrences(r.HeadArgs, slot) == 1 && len(sources) == 1
}

func isFinishedAtom(g *Goal) bool {
	return g.Kind == Atom && !g.Relation.Growing && !g.Relation.RowsOnly
}

// maskThrough handles an attribute of the carried variable, such as an object's
// type, that one more atom tests.
func (r *Rule) maskThrough(catalog Catalog, carried Slot, attribute *Goal) []Mask {
	column := slices.Index(attribute.Args, carried)
	value, relation := attribute.Args[1-column], attribute.Relation
	if value == Any || r.Constant[value] || slices.Contains(r.HeadArgs, value) {
		return nil
	}
	tests := slices.DeleteFunc(slices.Clone(r.Goals), func(g *Goal) bool { return g == attribute || !g.mentions(value) })
	if len(tests) != 1 || !isFinishedAtom(tests[0]) || tests[0].mentions(carried) {
		return nil
	}
	test := tests[0]
	words := float64(test.Relation.Len()) * min(relation.Fanout(core.Column(1-column)), float64(relation.Len())/64)
	if words > float64(maskAllowance+maskWordsPerFact*(test.Relation.Len()+relation.Len())) || test.Negated && !relation.IsKey(column) {
		return nil
	}
	mask := r.mask(catalog, carried, value, test, attribute)
	r.replace([]*Goal{attribute, test}, mask.Rule.reader(test.Negated))
	if !test.Negated {
		return []Mask{mask}
	}
	// With one value each, those whose value fails the test are all, less those whose value passes.
	all := r.mask(catalog, carried, value, attribute)
	r.replace(nil, all.Rule.reader(false))
	return []Mask{mask, all}
}

// mask gives a rule that joins atoms, as if none were negated, into a new
// relation: sets of carried under their other variables but hidden.
func (r *Rule) mask(catalog Catalog, carried, hidden Slot, atoms ...*Goal) Mask {
	mask := r.with(nil, nil, nil)
	var classes []int32
	for _, atom := range atoms {
		positive := *atom
		positive.Negated = false
		mask.Goals = append(mask.Goals, &positive)
		for column, arg := range atom.Args {
			if arg != Any && arg != hidden && !r.Constant[arg] && !slices.Contains(mask.HeadArgs, arg) {
				mask.HeadArgs = append(mask.HeadArgs, arg)
				classes = append(classes, atom.Relation.Classes[column])
			}
		}
	}
	mask.Head = catalog.Auxiliary(fmt.Sprintf("(mask of %s)", atoms[0].Relation.Name), classes)
	return Mask{mask, slices.Index(mask.HeadArgs, carried)}
}
