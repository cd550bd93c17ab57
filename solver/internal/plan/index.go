package plan

import (
	"math"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// chooseIndex sets the move's key, bounds and setup, and gives the work of one lookup.
//
// An index need not have all the known columns. One that is there already, or
// one on a single column, often finds few more rows, and serves other rules too.
func (r *reading) chooseIndex(m *move, found float64) (work float64) {
	relation, known := r.relation, r.known&r.keys
	lookups := r.rows * m.spread * r.Runs
	viewSetup := r.viewSetup()
	r.indexes = relation.Indexes(r.setColumn, r.indexes[:0])
	length := r.tableRows
	switch {
	case m.Delta:
		length = r.DeltaRows
	case r.setColumn == relation.SetColumn():
		length = float64(relation.ScanLength())
	}
	work = 1 + length*scanCost
	try := func(key core.Columns) {
		visited := found
		if key != known {
			visited = max(r.rowsFound(key), found, r.visitedBefore(key))
		}
		if m.Delta && r.setColumn == core.NoColumn {
			visited = min(visited, 1+visited*r.DeltaRows/r.tableRows)
		}
		keyWork, setup := 0.5*float64(key.Len())+visited*visitCost, 0.0
		if !slices.Contains(r.indexes, key) {
			setup = r.indexSetup(key, known)
		}
		if setup+lookups*keyWork < m.setup+lookups*work {
			m.Key = key
			m.setup = setup
			work = keyWork
		}
	}
	// A subtraction takes one set, so it needs the whole key.
	if r.atom.Negated && m.Use == Intersect {
		m.Key = known
		work = 1 + float64(known.Len())
	} else if known != 0 {
		try(known)
		for _, key := range r.indexes {
			if key&^known == 0 && key != known && key != 0 {
				try(key)
			}
		}
		for column := range (known &^ r.constants).Each {
			if known.Len() > 1 && m.setup+lookups*work > 2*lookups+100 {
				try(core.Column(column))
			}
		}
	}
	work = r.tryBounds(m, found, work)
	m.setup += viewSetup
	return work
}

// visitedBefore gives the most rows that a lookup of the atom by some columns has had to look
// through, in the mean. A sample cannot tell that the keys which a rule meets are the crowded ones.
func (r *reading) visitedBefore(key core.Columns) (visited float64) {
	for _, seen := range r.Feedback {
		if seen.Goal == r.atom && seen.SetColumn == r.setColumn && seen.Key == key {
			visited = max(visited, seen.Fanout)
		}
	}
	return visited
}

func (r *reading) viewSetup() float64 {
	builds := func(m move) bool { return m.atom != nil && m.atom.Relation == r.relation && m.SetColumn == r.setColumn }
	if r.relation.HasLayout(r.setColumn) || slices.ContainsFunc(r.moves, builds) {
		return 0
	}
	setup := viewCost*float64(r.relation.Len()) + viewKeyCost*r.tableRows
	if r.setColumn == core.NoColumn {
		setup = listingCost * float64(r.relation.Len())
	}
	if r.relation.Growing {
		// It must be kept up with all that is yet to come.
		setup *= 4
	}
	return setup
}

// indexSetup gives the cost of a new index, less what scans have already cost for want of one.
func (r *reading) indexSetup(key, known core.Columns) float64 {
	setup := r.tableRows * indexCost * float64(min(key.Len(), 3))
	if r.relation.Growing {
		setup *= 3
	}
	return max(setup-scanCost*float64(r.relation.Scanned(known)), 0)
}

// tryBounds makes the move use a sorted index, if comparisons bound a column and that is cheaper.
func (r *reading) tryBounds(m *move, found, work float64) float64 {
	if found < 4 && !r.relation.Growing || r.AsWritten {
		return work
	}
	for column := range (r.keys &^ r.known).Each {
		bounds := r.boundsOf(column)
		if bounds.Low == Any && bounds.High == Any {
			continue
		}
		key, lookups := r.known&r.keys, r.rows*m.spread*r.Runs
		boundedWork, setup := 2*math.Log2(r.tableRows+2)+r.withinBounds(found, &bounds)*visitCost, 0.0
		if !r.relation.HasSorted(r.setColumn, key, column) {
			setup = sortCost * r.tableRows
		}
		// A row that the bounds pass over is not compared later either.
		compared := found
		if m.Delta {
			compared *= min(r.DeltaRows/r.tableRows, 1)
		}
		if setup+lookups*boundedWork < m.setup+lookups*(work+2*compared*visitCost) {
			m.Key = key
			m.Bounds = bounds
			m.setup = setup
			return boundedWork
		}
	}
	return work
}

// boundsOf gives what the remaining comparisons say of a free column.
func (r *reading) boundsOf(column int) Bounds {
	bounds, slot := Bounds{Column: column, Low: Any, High: Any}, r.atom.Args[column]
	for _, goal := range r.left {
		if goal.Kind != Compare || goal.Comparison.Op <= core.NotEqual || goal.Comparison.Kind > facts.Float {
			continue
		}
		less, greater := goal.Args[0], goal.Args[1]
		if goal.Comparison.Op >= core.Greater {
			less, greater = greater, less
		}
		isFirst := bounds.Low == Any && bounds.High == Any
		switch {
		case !isFirst && bounds.Kind != goal.Comparison.Kind:
		case less == slot && r.isBound(greater):
			bounds.Kind = goal.Comparison.Kind
			bounds.High = greater
		case greater == slot && r.isBound(less):
			bounds.Kind = goal.Comparison.Kind
			bounds.Low = less
		}
	}
	return bounds
}

// withinBounds guesses how many of the rows with a key a sorted index visits.
func (r *reading) withinBounds(found float64, bounds *Bounds) float64 {
	switch {
	case r.atom.Args[bounds.Column] == r.extreme:
		return min(found, 2)
	case bounds.Low != Any && bounds.High != Any:
		return min(found, 2*math.Sqrt(math.Sqrt(found)))
	}
	return found / 3
}
