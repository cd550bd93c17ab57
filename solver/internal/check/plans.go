package check

import (
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// checkPlans refuses a .plan that cannot fit its rule, unless no output needs that rule.
//
// Which atoms are recursive depends on macros and instances, and real programs keep
// plans for other settings than the present one. So a version that the rule might
// have is only warned of. A rule that reads an inline relation is not checked: its
// numbers are those of Soufflé's own unfolding.
func (c *checker) checkPlans() {
	if c.Rule.Plans == nil {
		return
	}
	atoms, versions := 0, 0
	if c.Dominating != nil {
		atoms = 2
		versions = 2
	}
	for _, literal := range c.Body {
		if literal.Kind == syntax.Atom {
			atoms++
		}
		if c.isRecursive(literal) {
			versions++
		}
	}
	refuse := c.report.Warnf
	if c.feedsOutput(c.Head.Relation) {
		refuse = c.report.Errorf
	}
	for _, plan := range c.Rule.Plans {
		order := slices.Compact(slices.Sorted(slices.Values(plan.Order)))
		complain := c.report.Warnf
		if plan.Version >= atoms {
			complain = refuse
		}
		switch {
		case len(plan.Order) != atoms || len(order) != atoms || atoms > 0 && (order[0] != 1 || order[atoms-1] != atoms):
			refuse(plan.Pos, "a plan must name each atom of the rule once, by the numbers 1 to %d", atoms)
		case versions == 0:
			complain(plan.Pos, "only a recursive rule takes a .plan")
		case plan.Version >= versions:
			complain(plan.Pos, "there is no version %d to plan: the rule has %s, counted from 0", plan.Version, diag.Count(versions, "recursive atom"))
		}
	}
}

func (s *Schema) feedsOutput(relation *Relation) bool {
	if s.feedingOutputs == nil {
		reads := map[*Relation][]*Relation{}
		for _, d := range s.dependencies() {
			reads[d.head] = append(reads[d.head], d.read)
		}
		work := slices.DeleteFunc(slices.Clone(s.Relations), func(r *Relation) bool { return !r.Has("output") && !r.Has("printsize") })
		s.feedingOutputs = map[*Relation]bool{}
		for ; len(work) > 0; work = work[1:] {
			if next := work[0]; !s.feedingOutputs[next] {
				s.feedingOutputs[next] = true
				work = append(work, reads[next]...)
			}
		}
	}
	return s.feedingOutputs[relation]
}
