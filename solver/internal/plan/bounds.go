package plan

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/storage"
)

// Sorting a table costs about as much as this many visits to each row.
const sortCost = 16

// Bounds lets a Read skip the rows that the comparisons after it would reject.
type Bounds struct {
	// Column must have a number from that in Low to that in High, inclusive. Either may be Any.
	Column    int
	Low, High Slot
	// Descending says that the rows come from the greatest number down.
	Descending bool
}

// addBounds gives bounds to each Read that would otherwise visit a table many times over.
func addBounds(steps []Step) {
	for at := range steps {
		read := &steps[at]
		if read.Op != Read || read.Delta || read.Sifts != nil || read.SetColumn != storage.NoColumn || read.Goal.Relation.Growing ||
			read.visits < sortCost*float64(read.Goal.Relation.Len()) {
			continue
		}
		for _, test := range steps[at+1:] {
			if test.Op != Evaluate || test.Goal.Kind != Compare || len(test.Binds) > 0 {
				break
			}
			read.bound(test.Goal)
		}
	}
}

func (s *Step) bound(test *Goal) {
	less, greater := test.Args[0], test.Args[1]
	switch op := test.Comparison.Op; {
	case op == core.Equal || op == core.NotEqual || test.Comparison.Kind != facts.Number || s.Free(less) == s.Free(greater):
		return
	case op == core.Greater || op == core.GreaterOrEqual:
		less, greater = greater, less
	}
	found := Bounds{Column: slices.Index(s.Goal.Args, less), Low: Any, High: greater}
	if s.Free(greater) {
		found = Bounds{Column: slices.Index(s.Goal.Args, greater), Low: less, High: Any}
	}
	switch {
	case !slices.Contains(s.Goal.Relation.Main.Columns, found.Column):
	case s.Bounds == nil:
		s.Bounds = &found
	case s.Bounds.Column == found.Column:
		s.Bounds.Low, s.Bounds.High = max(s.Bounds.Low, found.Low), max(s.Bounds.High, found.High)
	}
}

// stopAtExtreme lets a min or max end at its first solution, if its body starts
// by reading the target in order. That is how a rule finds a number's successor.
func (s *Step) stopAtExtreme() {
	goal := s.Goal
	if fold := goal.Aggregate.Fold; fold != core.Min && fold != core.Max || len(goal.Witnesses) > 0 || goal.Aggregate.Kind != facts.Number {
		return
	}
	if at := slices.IndexFunc(s.Inner, func(step Step) bool { return step.Op != Evaluate || step.branches() || len(step.Goal.Witnesses) > 0 }); at >= 0 {
		if read := &s.Inner[at]; read.Bounds != nil && read.Goal.Args[read.Bounds.Column] == goal.Target {
			s.FirstWins, read.Bounds.Descending = true, goal.Aggregate.Fold == core.Max
		}
	}
}
