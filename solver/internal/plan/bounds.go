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
}

// addBounds gives bounds to each Read that would otherwise visit a table many times over.
func addBounds(steps []Step) {
	for at := range steps {
		read := &steps[at]
		if read.Op != Read || read.Delta || read.SetColumn != storage.NoColumn || read.Goal.Relation.Growing ||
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
	found := Bounds{slices.Index(s.Goal.Args, less), Any, greater}
	if s.Free(greater) {
		found = Bounds{slices.Index(s.Goal.Args, greater), less, Any}
	}
	switch {
	case !slices.Contains(s.Goal.Relation.Main.Columns, found.Column):
	case s.Bounds == nil:
		s.Bounds = &found
	case s.Bounds.Column == found.Column:
		s.Bounds.Low, s.Bounds.High = max(s.Bounds.Low, found.Low), max(s.Bounds.High, found.High)
	}
}
