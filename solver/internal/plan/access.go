package plan

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/storage"
)

const (
	// The cost, for each fact, of building an index and a view.
	indexCost, viewCost = 1, 3
	// The cost of testing a row for constants.
	siftCost = 0.1
	// A sample of a table with one row for each key shows a fan-out of about this, at most.
	nearlyOne = 1.6
	// In a table of more rows than cachedRows, each that a lookup finds costs chaseCost more.
	cachedRows, chaseCost = 1 << 17, 2
	// The sets of a growing relation are taken to get at least this wide, and
	// what is new in them at least that, which keeps them open if little is lost.
	promisedWidth, narrowestDelta = 8, 2
)

// openColumn gives the column of an open variable of the atom, and how many there are.
func (s *search) openColumn(atom *Goal) (column, count int) {
	for i, arg := range atom.Args {
		if s.isOpen(arg) {
			column, count = i, count+1
		}
	}
	return column, count
}

func (s *search) canView(atom *Goal, column int) bool {
	relation := atom.Relation
	return relation.Main.SetColumn == column || relation.CanView() && !s.options.NoSets && atom.Result == Any
}

// boundBut reports whether all of the atom's arguments but one are bound.
func (s *search) boundBut(atom *Goal, column int) bool {
	return s.allBound(atom.Args[:column]) && s.allBound(atom.Args[column+1:])
}

// access is the move that reads a positive atom.
func (s *search) access(atom *Goal) move {
	column, open := s.openColumn(atom)
	if open > 0 {
		if open > 1 || !s.canView(atom, column) || atom.Args[column] != s.carried && !s.boundBut(atom, column) {
			return impossible
		}
		return s.read(atom, column)
	}
	if s.carried != Any && !s.isBound(s.carried) && occurrences(atom.Args, s.carried) == 1 {
		if column = slices.Index(atom.Args, s.carried); s.canView(atom, column) {
			return s.read(atom, column)
		}
	}
	return s.lookup(atom)
}

// lookup reads an atom that has no open variable. A view may be cheaper, if the
// value of the set column is known and some key is not, or if the rows are scattered.
func (s *search) lookup(atom *Goal) move {
	main := s.read(atom, atom.Relation.Main.SetColumn)
	chases := s.chases(atom, main.SetColumn) && !atom.Relation.Growing && main.fanout >= worthwhileWidth
	if !chases && (main.Use != Probe || !s.isBound(main.Set)) {
		return main
	}
	for column, arg := range slices.Backward(atom.Args) {
		if s.isBound(arg) || !s.canView(atom, column) || arg != Any && occurrences(atom.Args, arg) > 1 {
			continue
		}
		turned := s.read(atom, column)
		if chases && turned.width < worthwhileWidth {
			continue
		}
		turned.rank = max(turned.rank, min(main.rank, turned.fanout*turned.width))
		if atom.Relation.Growing || turned.setup+s.matches*turned.cost < main.setup+s.matches*main.cost {
			return turned
		}
	}
	return main
}

// read is the move that reads an atom from the table with setColumn as its sets.
func (s *search) read(atom *Goal, setColumn int) move {
	relation := atom.Relation
	m := move{Step: Step{Op: Read, Goal: atom, SetColumn: setColumn, Set: Any}}
	keys := atom.Args
	if setColumn != storage.NoColumn {
		m.Set, keys = atom.Args[setColumn], slices.Delete(slices.Clone(keys), setColumn, setColumn+1)
		m.Use = s.useOf(m.Set, keys)
	}
	m.Binds = s.free([]Slot{atom.Result}, s.free(keys, nil))
	m.fanout, m.setup = s.keysFound(atom, setColumn)
	if m.Sifts = s.sifted(atom, setColumn); m.Sifts != nil {
		m.setup = siftCost * float64(relation.Len())
	}
	m.single = m.fanout < nearlyOne && setColumn == storage.NoColumn && !relation.Growing && relation.Len() >= worthTrials
	m.cost = 1 + m.fanout/2
	if s.chases(atom, setColumn) {
		m.cost += chaseCost * m.fanout
	}
	// Of two equal moves, the one on the smaller relation more likely finds nothing.
	size := float64(relation.Len())
	m.rank = m.fanout + 0.05*size/(size+1000)
	if !m.branches() {
		m.rank, m.cost = m.rank-1+rankLookup, 2
	}
	switch m.Use {
	case Open:
		if m.width = widthOf(relation, setColumn); len(s.steps) == 0 && !relation.Growing && m.fanout > 1 {
			// A scan meets each set once, where a join meets the large ones more often.
			m.width = max(min(m.width, size/m.fanout), 1)
		}
	case Narrow:
		width := widthOf(relation, setColumn)
		// A set costs its members, or its words if those are fewer.
		values := relation.Distinct(func(column int) bool { return column == setColumn })
		m.cost += m.fanout * (1.5 + min(width+s.widths[m.Set], max(values/64, 64))/8)
		m.width = max(min(width, s.widths[m.Set])/2, 1)
	case Probe:
		m.cost += m.fanout / 2
		m.fanout = min(m.fanout, relation.Fanout(func(column int) bool { return s.isBound(atom.Args[column]) }))
	}
	if last := len(s.steps) - 1; m.Use == Open && last >= 0 && s.steps[last].Op == Expand && len(m.Binds) == 0 {
		m.gathered = s.gathered(s.steps[last].Set, atom)
	}
	if m.Use != Open && len(m.Binds) == 0 {
		m.fanout = min(m.fanout, 1) / 2
	}
	return m
}

// sifted gives the columns of the atom's constants, if it is read just once and better scanned for them.
func (s *search) sifted(atom *Goal, setColumn int) (columns []int) {
	table := atom.Relation.Main
	if !s.runsOnce || len(s.steps) > 0 || setColumn != storage.NoColumn || table.Visible < worthTrials {
		return nil
	}
	columns = table.Among(func(column int) bool { return s.isBound(atom.Args[column]) })
	if columns == nil || !table.Sifts(columns) {
		return nil
	}
	return columns
}

// gathered reports whether atom is the last to read a variable, so that what it
// finds for each of the variable's values can be united.
func (s *search) gathered(slot Slot, atom *Goal) bool {
	return !s.counting && occurrences(atom.Args, slot) == 1 && !s.wanted(slot, atom) && !slices.Contains(s.outputs, slot)
}

// chases reports whether a lookup follows links all over a table too large for the cache.
func (s *search) chases(atom *Goal, setColumn int) bool {
	if setColumn != storage.NoColumn || atom.Relation.Len() <= cachedRows {
		return false
	}
	table := atom.Relation.Main
	known := table.Among(func(column int) bool { return s.isBound(atom.Args[column]) })
	return known != nil && !table.IsClustered(known)
}

func (s *search) useOf(slot Slot, keys []Slot) SetUse {
	switch {
	case slot == Any:
		return NonEmpty
	case s.isOpen(slot):
		return Narrow
	case s.isBound(slot) || slices.Contains(keys, slot):
		return Probe
	}
	return Open
}

func widthOf(relation *storage.Relation, column int) float64 {
	if relation.Growing && relation.Main.SetColumn == column {
		return max(relation.Width(column), promisedWidth)
	}
	return relation.Width(column)
}

// keysFound estimates the rows that a lookup finds in the table with setColumn
// as its sets, and the cost of building what it needs.
func (s *search) keysFound(atom *Goal, setColumn int) (rows, setup float64) {
	relation, table := atom.Relation, atom.Relation.Main
	if setColumn != table.SetColumn {
		if table = relation.FindView(setColumn); table == nil {
			known := func(column int) bool { return column != setColumn && s.isBound(atom.Args[column]) }
			builds := func(step Step) bool {
				return step.Goal != nil && step.Goal.Relation == relation && step.SetColumn == setColumn
			}
			if !slices.ContainsFunc(s.steps, builds) {
				setup = viewCost * float64(relation.Len())
			}
			return max(relation.Distinct(func(column int) bool { return column != setColumn })/relation.Distinct(known), 1), setup
		}
	}
	var columns []int
	var constants []core.Value
	for i, column := range table.Columns {
		if arg := atom.Args[column]; s.isBound(arg) {
			if columns = append(columns, i); s.rule.Constant[arg] {
				constants = append(constants, s.rule.Frame[arg])
			}
		}
	}
	if len(columns) > 0 && !table.HasIndex(columns) {
		setup = indexCost * float64(table.Visible)
	}
	if table == relation.Main && len(columns) > 0 && len(constants) == len(columns) && len(columns) < len(table.Columns) {
		return max(relation.Matching(columns, constants), 1), setup
	}
	if s.keyedByDelta(atom) {
		// Each key is new about once, so one with many rows weighs no more than the others.
		return table.MeanFanout(columns), setup
	}
	return table.Fanout(columns), setup
}

// keyedByDelta reports whether all that is known of the atom comes from the new facts.
func (s *search) keyedByDelta(atom *Goal) bool {
	return len(s.steps) > 0 && s.steps[0].Delta && !slices.ContainsFunc(atom.Args, func(arg Slot) bool {
		return s.isBound(arg) && !slices.Contains(s.steps[0].Goal.Args, arg)
	})
}

// readDelta starts the search with the new facts of an atom. How many will come
// is unknown, so the plan is costed for as many as the largest relation has.
func (s *search) readDelta(atom *Goal, largest int) {
	m := s.read(atom, atom.Relation.Main.SetColumn)
	m.Delta, m.fanout = true, float64(max(largest, worthTrials))
	if width, known := atom.Relation.DeltaWidth(); known && m.Use == Open {
		m.width = max(width, narrowestDelta)
	}
	s.take(m)
}

// negation is the move for a negated atom.
func (s *search) negation(atom *Goal) move {
	if column, open := s.openColumn(atom); open > 0 {
		if !s.canView(atom, column) || !s.boundBut(atom, column) {
			return impossible
		}
		m := s.read(atom, column)
		m.Op, m.rank, m.fanout, m.width = Subtract, rankSetFilter, 1, s.widths[m.Set]
		return m
	}
	if slices.ContainsFunc(atom.Args, func(arg Slot) bool { return arg != Any && !s.isBound(arg) }) {
		return impossible
	}
	m := s.lookup(atom)
	m.Op, m.rank, m.fanout = Lacks, rankSetFilter, 0.75
	return m
}
