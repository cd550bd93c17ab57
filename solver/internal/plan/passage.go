package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/solver/internal/storage"
)

// Passage is a recursive rule that hands the set or lattice value of one key on
// to another as it is, but for what its gates keep back. Which keys it links
// does not depend on the values, so the links can be found once.
type Passage struct {
	// Links finds those of the keys that have been reached. Its head has the keys
	// of Source, then of Head, then of each gate.
	Links *Rule
	// AllLinks, if one finished atom names every link that there can be, finds them at once.
	AllLinks     *Rule
	Source, Head *Goal
	// Gates are the finished atoms, negated or not, that mention what is handed on.
	Gates []*Goal
	// Reached is the atom of Links that reads the source's keys.
	Reached *Goal
	carried Slot
}

// carriedColumn gives the relation's column of sets, or its one lattice column.
func carriedColumn(relation *storage.Relation) int {
	if cells := relation.Main.CellColumns; len(cells) == 1 {
		return cells[0]
	}
	return relation.Main.SetColumn
}

// Passage gives the rule as a passage, or nil if it is none. keys gives the
// relation of the keys of a growing one.
func (r *Rule) Passage(keys func(*storage.Relation) *storage.Relation) *Passage {
	recursive := r.Recursive()
	if len(recursive) != 1 || carriedColumn(r.Head) == storage.NoColumn {
		return nil
	}
	links := *r
	links.Head, links.HeadArgs, links.Goals = nil, nil, nil
	p := &Passage{
		Links: &links, Source: recursive[0], Head: &Goal{Relation: r.Head, Args: r.HeadArgs},
		carried: r.HeadArgs[carriedColumn(r.Head)],
	}
	if r.Constant[p.carried] || p.Column(p.Source) != carriedColumn(p.Source.Relation) {
		return nil
	}
	for _, goal := range r.Goals {
		switch {
		case goal == p.Source:
		case goal.Kind != Atom && (goal.Kind != Compare || goal.mentions(p.carried)):
			return nil
		case !goal.mentions(p.carried):
			links.Goals = append(links.Goals, goal)
		case r.Head.Main.SetColumn != storage.NoColumn && isFinishedAtom(goal):
			p.Gates = append(p.Gates, goal)
		default:
			return nil
		}
	}
	for _, atom := range slices.Concat([]*Goal{p.Source, p.Head}, p.Gates) {
		column := p.Column(atom)
		if column < 0 || occurrences(atom.Args, p.carried) > 1 || slices.Contains(atom.Args, Any) ||
			atom.Relation.Domains[column] != r.Head.Domains[carriedColumn(r.Head)] {
			return nil
		}
		links.HeadArgs = append(links.HeadArgs, p.keysOf(atom)...)
	}
	if slices.ContainsFunc(links.Goals, links.bindsAll) {
		p.AllLinks = new(links)
	}
	p.Reached = &Goal{Kind: Atom, Relation: keys(p.Source.Relation), Args: p.keysOf(p.Source), Result: Any}
	links.replace(nil, p.Reached)
	if _, err := links.Plan(p.Reached, Options{NoSets: true, NoBlocks: true, SourceOrder: true}); err != nil {
		return nil
	}
	return p
}

// Column gives the column in which an atom has what is handed on, or -1.
func (p *Passage) Column(atom *Goal) int { return slices.Index(atom.Args, p.carried) }

func (p *Passage) keysOf(atom *Goal) []Slot {
	return slices.DeleteFunc(slices.Clone(atom.Args), func(slot Slot) bool { return slot == p.carried })
}

// bindsAll reports whether goal is an atom with all of the rule's variables, and a row for each fact.
func (r *Rule) bindsAll(goal *Goal) bool {
	all := goal.isPositiveAtom() && goal.Relation.Main.SetColumn == storage.NoColumn
	check := func(slot Slot) { all = all && (r.Constant[slot] || goal.mentions(slot)) }
	for _, other := range r.Goals {
		other.eachSlot(check)
	}
	for _, slot := range r.HeadArgs {
		check(slot)
	}
	return all
}

// Describe shows the passage, after the plan that finds its links.
func (p *Passage) Describe(links *Plan) string {
	var out strings.Builder
	spell := func(atom *Goal) string {
		return fmt.Sprintf("%s(%s)", atom.Relation.Name, p.Links.names(atom.Args, p.Column(atom)))
	}
	p.Links.describe(&out, links.Steps, "    ")
	fmt.Fprintf(&out, "    link %s to %s", spell(p.Source), spell(p.Head))
	for _, gate := range p.Gates {
		if gate.Negated {
			out.WriteString(", less " + spell(gate))
		} else {
			out.WriteString(", within " + spell(gate))
		}
	}
	return out.String() + "\n"
}
