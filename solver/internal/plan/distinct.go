package plan

import "slices"

// Distinct reports whether no two matches can give the head the same row,
// because the head has every value that the search chooses between.
func (p *Plan) Distinct() bool {
	inHead := func(slot Slot) bool { return slices.Contains(p.Rule.HeadArgs, slot) }
	for i := range p.Steps {
		switch step := &p.Steps[i]; step.Op {
		case Read:
			table := step.Table()
			if !table.Settled() || slices.ContainsFunc(table.Columns, func(column int) bool {
				return step.Free(step.Goal.Args[column]) && !inHead(step.Goal.Args[column])
			}) {
				return false
			}
		case Expand:
			if !inHead(step.Set) {
				return false
			}
		case Evaluate:
			if step.Goal.Kind == Generate || step.branches() || len(step.Goal.Witnesses) > 0 {
				return false
			}
		default:
		}
	}
	return true
}
