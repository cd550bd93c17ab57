package check

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// use says how a rule reads a relation.
type use uint8

const (
	positive use = iota
	negated
	aggregated
)

// dependency says that a rule for head reads another relation.
type dependency struct {
	head, read *Relation
	atom       *syntax.Term
	use        use
}

// eachAtom visits the atoms within a term, with the use that is made of each.
func eachAtom(term *syntax.Term, how use, visit func(*syntax.Term, use)) {
	switch {
	case term == nil:
		return
	case term.Kind == syntax.Atom:
		visit(term, how)
	case term.IsAggregate():
		how = aggregated
	case term.Kind == syntax.Not && how != aggregated:
		how = negated - how
	}
	for _, arg := range term.Args {
		eachAtom(arg, how, visit)
	}
}

// dependencies also notes which relations are derived and which are read.
func (s *Schema) dependencies() []dependency {
	all := make([]dependency, 0, 3*len(s.program.Rules))
	for _, rule := range s.program.Rules {
		for _, atom := range rule.Heads {
			head := s.relations[atom.Text]
			if head == nil {
				continue
			}
			head.Derived = head.Derived || rule.Dominating == nil
			add := func(atom *syntax.Term, how use) {
				if read := s.relations[atom.Text]; read != nil {
					read.read = true
					all = append(all, dependency{head, read, atom, how})
				}
			}
			eachAtom(rule.Body, positive, add)
			for _, arg := range atom.Args {
				eachAtom(arg, positive, add)
			}
		}
	}
	return all
}

// group gives each relation, by index, the number of its group of relations
// that depend on one another.
func (s *Schema) group(dependencies []dependency) []int {
	outline := core.Program{Relations: make([]*core.Relation, len(s.Relations)), Rules: make([]*core.Rule, len(s.Relations))}
	rules := make([]core.Rule, len(s.Relations))
	for i, relation := range s.Relations {
		rules[i].Head.Relation = &relation.Relation
		outline.Relations[i] = &relation.Relation
		outline.Rules[i] = &rules[i]
	}
	for _, d := range dependencies {
		rule := &rules[d.head.Index]
		rule.Body = append(rule.Body, &rules[d.read.Index].Head)
	}
	groups := make([]int, len(s.Relations))
	for number, stratum := range outline.Strata() {
		for _, index := range stratum {
			groups[index] = number
		}
	}
	return groups
}

// stratify numbers the strata, and reports each that reads itself through a
// negation or an aggregate.
func (s *Schema) stratify(dependencies []dependency) {
	for index, stratum := range s.group(dependencies) {
		s.Relations[index].stratum = stratum
	}
	reported := map[int]bool{}
	for _, d := range dependencies {
		if d.use == positive || d.head.stratum != d.read.stratum || reported[d.head.stratum] {
			continue
		}
		reported[d.head.stratum] = true
		through := "a negation"
		if d.use == aggregated {
			through = "an aggregate"
		}
		cycle := cycleThrough(d, dependencies)
		fault := s.report.Errorf(d.atom.Pos, "'%s' depends on itself through %s: %s", d.head.Name, through, describeCycle(cycle)).
			WithHint("'" + d.read.Name + "' must be complete before this rule can run")
		for _, step := range cycle[1:min(len(cycle), maxCycleNotes)] {
			fault.WithNote(s.report.Notef(step.atom.Pos, "'%s' reads '%s' here", step.head.Name, step.read.Name))
		}
	}
}

const maxCycleNotes = 8

// cycleThrough gives a shortest cycle that starts with first, which is on one.
func cycleThrough(first dependency, dependencies []dependency) []dependency {
	outgoing := map[*Relation][]dependency{}
	for _, d := range dependencies {
		if d.head.stratum == first.head.stratum {
			outgoing[d.head] = append(outgoing[d.head], d)
		}
	}
	reachedBy := map[*Relation]dependency{first.read: first}
	for queue := []*Relation{first.read}; len(queue) > 0; queue = queue[1:] {
		for _, d := range outgoing[queue[0]] {
			if _, seen := reachedBy[d.read]; !seen {
				reachedBy[d.read] = d
				queue = append(queue, d.read)
			}
		}
	}
	var cycle []dependency
	for at := first.head; at != first.read; at = reachedBy[at].head {
		cycle = append(cycle, reachedBy[at])
	}
	cycle = append(cycle, first)
	slices.Reverse(cycle)
	return cycle
}

func describeCycle(cycle []dependency) string {
	names := []string{cycle[0].head.Name}
	for _, step := range cycle {
		names = append(names, step.read.Name)
	}
	return strings.Join(names, " -> ")
}
