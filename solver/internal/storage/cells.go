package storage

import (
	"slices"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/lattice"
)

// A row of cells that can widen may grow in this many commits. Its next growth is held
// back until nothing else changes, and is then widened. By then its cycle has stopped,
// so the cycle is widened at one row, and the rows that only follow it are not at all.
const commitsBeforeWidening = 8

// Cell is a lattice column.
type Cell struct {
	Column int
	// Widen may be nil.
	Join, Widen func(old, next Value) Value
	// Lattice is nil for a lattice that the rules define, which has no bottom.
	Lattice lattice.Lattice
}

// cellMerger joins facts into the lattice columns of a table. Rules see the joins
// only after a commit, so the result does not depend on the order within a round.
type cellMerger struct {
	table   *Table
	columns []Cell
	// next has the cells as they will be after their rows' next commit.
	next []Value
	rows []cellRow
	// large has, by place in next, the stored sets that wait to be joined in.
	// Joining them together stores one union, not one for each.
	large map[int][]Value
	// held are the rows that wait to be widened, and epoch counts the times that some were.
	held  []uint32
	epoch uint32
}

type cellRow struct {
	// waiting says that the row has grown since its last commit.
	waiting bool
	// widens says that each of its growths is widened. Until then, commits counts those in an epoch.
	widens  bool
	commits uint8
	epoch   uint32
}

func (m *cellMerger) add(columns [][]Value, count int, scratch *Scratch) {
	present := scratch.Numbers()[:0]
	for i := range count {
		if slices.ContainsFunc(m.columns, func(c Cell) bool { return c.Lattice == nil || columns[c.Column][i] != c.Lattice.Bottom() }) {
			present = append(present, int32(i))
		}
	}
	if len(present) == 0 {
		return
	}
	if len(present) < count {
		columns = scratch.Pick(columns, present)
	}
	t, rows := m.table, scratch.Numbers()[:len(present)]
	t.Intern(scratch.only(columns, t.KeyColumns), rows)
	m.makeRoom(t.count - len(m.rows))
	for i, row := range rows {
		if int(row) < len(m.rows) {
			m.join(row, columns, i)
			continue
		}
		m.rows = append(m.rows, cellRow{})
		for _, cell := range m.columns {
			t.Cells = append(t.Cells, columns[cell.Column][i])
			m.next = append(m.next, columns[cell.Column][i])
		}
		m.touch(row)
	}
}

// makeRoom is for so many more rows.
func (m *cellMerger) makeRoom(rows int) {
	m.table.Cells = memory.Grow(m.table.Cells, rows*len(m.columns))
	m.next = memory.Grow(m.next, rows*len(m.columns))
	m.rows = memory.Grow(m.rows, rows)
}

func (m *cellMerger) touch(row int32) {
	if !m.rows[row].waiting {
		m.rows[row].waiting = true
		m.table.growth.touched = append(memory.Grow(m.table.growth.touched, 1), uint32(row))
	}
}

func (m *cellMerger) join(row int32, columns [][]Value, i int) {
	for at := range m.columns {
		cell, place := &m.columns[at], int(row)*len(m.columns)+at
		old, value := m.next[place], columns[cell.Column][i]
		if value == old {
			continue
		}
		if sets, ok := cell.Lattice.(*lattice.Sets); ok && (!sets.Inline(old) || !sets.Inline(value)) {
			if !sets.Subset(value, old) {
				m.joinLater(place, value, sets)
				m.touch(row)
			}
		} else if joined := cell.Join(old, value); joined != old {
			m.next[place] = joined
			m.touch(row)
		}
	}
}

func (m *cellMerger) joinLater(place int, set Value, sets *lattice.Sets) {
	const longest = 4096
	if m.large == nil {
		m.large = map[int][]Value{}
	}
	waiting := append(m.large[place], set)
	if len(waiting) >= longest {
		waiting = append(waiting[:0], sets.JoinAll(waiting))
	}
	m.large[place] = waiting
}

// commit makes the joins visible, and the rows that grew the delta.
func (m *cellMerger) commit() {
	t := m.table
	width := len(m.columns)
	t.Delta.clear(t.count)
	canWiden := slices.ContainsFunc(m.columns, func(c Cell) bool { return c.Widen != nil })
	for _, row := range t.growth.touched {
		state := &m.rows[row]
		if canWiden && m.holdsBack(state) {
			m.held = append(m.held, row)
			continue
		}
		for at := range m.columns {
			cell, place := &m.columns[at], int(row)*width+at
			next := m.next[place]
			if sets, ok := cell.Lattice.(*lattice.Sets); ok && len(m.large) > 0 && m.large[place] != nil {
				next = sets.JoinAll(append(m.large[place], next))
				delete(m.large, place)
			}
			if state.widens && next != t.Cells[place] && cell.Widen != nil {
				next = cell.Widen(t.Cells[place], next)
			}
			t.Cells[place], m.next[place] = next, next
		}
		state.waiting = false
		t.Delta.add(int32(row))
	}
	t.growth.touched = t.growth.touched[:0]
}

// holdsBack counts a growth of a row, and reports whether it is one too many.
func (m *cellMerger) holdsBack(row *cellRow) bool {
	if row.epoch != m.epoch {
		row.epoch = m.epoch
		row.commits = 0
	}
	row.commits++
	return !row.widens && row.commits > commitsBeforeWidening
}

// Widen puts the rows that were held back into the next commit, and reports whether there were any.
func (r *Relation) Widen() bool {
	m := r.cells
	if m == nil {
		return false
	}
	held := m.held
	for _, row := range held {
		m.rows[row].widens = true
		r.Touch(row)
	}
	m.held = nil
	m.epoch++
	return len(held) > 0
}
