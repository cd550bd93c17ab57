package plan

import (
	"fmt"
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// Propagation is a recursion in which every rule only hands the set or lattice
// value of one key on to another, less what its filters keep back. Which keys a
// rule links does not depend on the values, so it is a problem on a graph.
type Propagation struct {
	// Columns has the column that is handed on, for each relation.
	Columns map[*Relation]int
	Copies  []*Copy
}

// Copy is one rule of a Propagation.
type Copy struct {
	Rule    *Rule
	Source  *Goal
	Carried Slot
	// Filters are the finished atoms, negated or not, and the inequalities, that mention Carried.
	Filters []*Goal
	// Edges lists the keys that the rule links. Its head has the keys of Source, then
	// those of the rule's head, then the other slots of each filter.
	Edges *Rule
}

// FindPropagations gives each way in which the recursive rules of some relations are a Propagation.
func FindPropagations(relations []*Relation, recursive []*Rule) (found []*Propagation) {
	if slices.ContainsFunc(recursive, func(rule *Rule) bool { return len(rule.Recursive()) != 1 }) {
		return nil
	}
	for column := range min(len(relations[0].Classes), core.MaxColumns) {
		p := &Propagation{Columns: map[*Relation]int{relations[0]: column}}
		if p.extend(recursive) && len(p.Columns) == len(relations) && (!p.IsFiltered() || !p.makesKeys()) {
			found = append(found, p)
		}
	}
	return found
}

// IsFiltered reports whether any rule has a filter. Edges may then lead to keys that get nothing.
func (p *Propagation) IsFiltered() bool {
	return slices.ContainsFunc(p.Copies, func(c *Copy) bool { return len(c.Filters) > 0 })
}

// makesKeys reports whether a rule computes values, so that only a filter might end its edges.
func (p *Propagation) makesKeys() bool {
	computes := func(g *Goal) bool { return g.Kind == Call || g.Kind == Record }
	return slices.ContainsFunc(p.Copies, func(c *Copy) bool { return slices.ContainsFunc(c.Edges.Goals, computes) })
}

// extend follows the rules back from the relations whose columns are known.
func (p *Propagation) extend(rules []*Rule) bool {
	for len(rules) > 0 {
		var waiting []*Rule
		for _, rule := range rules {
			if column, known := p.Columns[rule.Head]; !known {
				waiting = append(waiting, rule)
			} else if !p.add(rule, column) {
				return false
			}
		}
		if len(waiting) == len(rules) {
			return false
		}
		rules = waiting
	}
	return true
}

func (p *Propagation) add(rule *Rule, column int) bool {
	c := &Copy{Rule: rule, Source: rule.Recursive()[0], Carried: rule.HeadArgs[column]}
	if rule.Constant[c.Carried] || rule.Numbers() || !c.canCarry(rule.reader(false)) || !c.canCarry(c.Source) {
		return false
	}
	if known, ok := p.Columns[c.Source.Relation]; ok && known != c.Column(c.Source) {
		return false
	}
	p.Columns[c.Source.Relation] = c.Column(c.Source)
	c.Edges = rule.with(nil, slices.Concat(c.others(c.Source.Args), c.others(rule.HeadArgs)), nil)
	for _, goal := range rule.Goals {
		_, excludes := goal.excludes(c.Carried)
		switch {
		case goal == c.Source:
		case goal.Kind == Call && (goal.Call.Function.MayFail || goal.mentions(c.Carried)), goal.Kind > Record:
			return false
		case !goal.mentions(c.Carried):
			c.Edges.Goals = append(c.Edges.Goals, goal)
		case len(rule.Head.Cells) == 0 && (excludes || isFinishedAtom(goal) && c.canFilter(goal)):
			c.Filters = append(c.Filters, goal)
			c.Edges.HeadArgs = append(c.Edges.HeadArgs, c.others(goal.Args)...)
		default:
			return false
		}
	}
	p.Copies = append(p.Copies, c)
	_, err := c.Edges.Plan(Request{Given: c.variables(c.others(c.Source.Args)), AsWritten: true})
	return err == nil
}

func (c *Copy) variables(slots []Slot) []Slot { return (&Plan{Rule: c.Rule}).variables(slots) }

// canCarry reports whether an atom has keys, and Carried in its one lattice column or in a column fit for sets.
func (c *Copy) canCarry(atom *Goal) bool {
	relation := atom.Relation
	if len(relation.Cells) > 0 && !slices.Equal(relation.Cells, []int{c.Column(atom)}) {
		return false
	}
	return len(atom.Args) > 1 && len(relation.Cells) == len(c.Rule.Head.Cells) && c.canFilter(atom)
}

func (c *Copy) canFilter(atom *Goal) bool {
	class := c.Rule.Head.Classes[slices.Index(c.Rule.HeadArgs, c.Carried)]
	return occurrences(atom.Args, c.Carried) == 1 && !slices.Contains(atom.Args, Any) && atom.Relation.Classes[c.Column(atom)] == class
}

// Column gives the column in which an atom has what is handed on.
func (c *Copy) Column(atom *Goal) int { return slices.Index(atom.Args, c.Carried) }

func (c *Copy) others(slots []Slot) []Slot {
	return slices.DeleteFunc(slices.Clone(slots), func(slot Slot) bool { return slot == c.Carried })
}

// Values estimates how many values the rules that are not recursive start the column with.
func (p *Propagation) Values(seeds []*Rule) float64 {
	values := 0.0
	for _, seed := range seeds {
		slot, least := seed.HeadArgs[p.Columns[seed.Head]], 0.0
		for _, goal := range seed.Goals {
			if at := slices.Index(goal.Args, slot); goal.IsPositiveAtom() && at >= 0 && at < core.MaxColumns {
				if count := goal.Relation.Combinations(core.Column(at)); least == 0 || count < least {
					least = count
				}
			}
		}
		values = max(values, least)
	}
	return values
}

// Edges may outnumber the facts that they are made from this many times, and by a few more.
const edgesPerFact, fewEdges = 4, 1 << 12

// Listable reports whether each rule's edges can be listed without knowing which
// keys are reached, and whether they are few enough to be stored.
func (p *Propagation) Listable() (alone, few bool) {
	alone, few = true, true
	for _, c := range p.Copies {
		facts := 0
		for _, goal := range c.Edges.Goals {
			if goal.Kind == Atom {
				facts += goal.Relation.Len()
			}
		}
		listing, err := c.Edges.Plan(Request{})
		// A record in a key may be made only once that key is reached.
		if err != nil || slices.ContainsFunc(c.Edges.Goals, func(g *Goal) bool { return g.Lookup != nil }) {
			alone = false
		} else if listing.Matches > float64(edgesPerFact*facts+fewEdges) {
			few = false
		}
	}
	return alone, few
}

// EdgeRules gives each copy's Edges a new relation as its head, and returns those rules.
//
// Unless the edges can be listed alone, they start from the keys that are reached.
// The rules of those come too. They read the keys that the relations start with.
func (p *Propagation) EdgeRules(alone bool, catalog Catalog) (rules []*Rule) {
	reached := map[*Relation]*Relation{}
	keysOf := func(c *Copy, atom *Goal) *Goal {
		relation := atom.Relation
		column := c.Column(atom)
		keys := c.others(atom.Args)
		if reached[relation] == nil {
			reached[relation] = catalog.Auxiliary("(keys of "+relation.Name+")", slices.Delete(slices.Clone(relation.Classes), column, column+1))
			rules = append(rules, projection(c.Rule, relation, column, reached[relation]))
		}
		return &Goal{Kind: Atom, Relation: reached[relation], Args: keys, Result: Any}
	}
	for _, c := range p.Copies {
		edges := c.Edges
		edges.Head = catalog.Auxiliary("(edges to "+c.Rule.Head.Name+")", make([]int32, len(edges.HeadArgs)))
		rules = append(rules, edges)
		if !alone {
			edges.replace(nil, keysOf(c, c.Source))
			target := keysOf(c, c.Rule.reader(false))
			rules = append(rules, c.Rule.with(target.Relation, target.Args, edges.Goals))
		}
	}
	return rules
}

// projection gives the rule that fills keys with all columns of relation but one.
func projection(like *Rule, relation *Relation, column int, keys *Relation) *Rule {
	source := *like.Source
	source.Variables = nil
	rule := Copying(&source, relation, relation)
	rule.Head = keys
	rule.HeadArgs = slices.Delete(slices.Clone(rule.HeadArgs), column, column+1)
	return rule
}

// String shows what the rule does along each edge.
func (c *Copy) String() string {
	spell := func(atom *Goal) string {
		if atom.Kind == Compare {
			return c.Rule.describeGoal(atom)
		}
		return fmt.Sprintf("%s(%s)", atom.Relation.Name, c.Rule.names(atom.Args, c.Column(atom)))
	}
	text := fmt.Sprintf("copy %s to %s", spell(c.Source), spell(c.Rule.reader(false)))
	for _, filter := range c.Filters {
		if filter.Negated {
			text += ", less " + spell(filter)
		} else {
			text += ", where " + spell(filter)
		}
	}
	return text
}
