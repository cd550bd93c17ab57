package eval

import (
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// taker fills columns from the rows that a Read found, and goes on.
type taker struct {
	table *storage.Table
	// keys has the column that each of the table's goes to, or nil, and cells are those that take the rows themselves.
	keys, cells [][]int32
	next        stage
}

func (b *blockCompiler) newTaker(steps []plan.Step) *taker {
	step, read := &steps[0], b.readBy(steps[1:])
	t := &taker{table: step.Table()}
	fresh := func(column int) []int32 {
		slot := step.Goal.Args[column]
		if slot == plan.Any || !step.Free(slot) || !read[slot] {
			return nil
		}
		b.columns[slot] = make([]int32, storage.Block)
		return b.columns[slot]
	}
	for _, column := range t.table.Columns {
		t.keys = append(t.keys, fresh(column))
	}
	for _, column := range t.table.CellColumns {
		t.cells = append(t.cells, fresh(column))
	}
	b.noteCells(step)
	t.next = b.chain(steps[1:])
	return t
}

func (t *taker) take(rows []int32) bool {
	if len(rows) == 0 {
		return true
	}
	for at, column := range t.keys {
		if column != nil {
			t.table.Column(at, rows, column)
		}
	}
	for _, column := range t.cells {
		copy(column, rows)
	}
	return t.next(len(rows))
}

// known gives the places in the keys of a Read that have values before it, and their slots.
func known(step *plan.Step) (places []int, slots []plan.Slot) {
	for at, column := range step.Table().Columns {
		if slot := step.Goal.Args[column]; !step.Free(slot) {
			places, slots = append(places, at), append(slots, slot)
		}
	}
	return places, slots
}

// scan compiles the first step, which knows only constants, for a range of rows.
func (b *blockCompiler) scan(steps []plan.Step) func(from, to int) bool {
	places, slots := known(&steps[0])
	t, w, frame, room := b.newTaker(steps), b.worker, b.frame, storage.NewColumns(2)
	return func(from, to int) bool {
		for ; from < to; from += storage.Block {
			rows := room[0][:min(to-from, storage.Block)]
			w.spend(len(rows))
			for i := range rows {
				rows[i] = int32(from + i)
			}
			for i, at := range places {
				t.table.Column(at, rows, room[1])
				kept, wanted := 0, int32(frame[slots[i]])
				for j, code := range room[1][:len(rows)] {
					rows[kept] = rows[j]
					kept += oneIf(code == wanted)
				}
				rows = rows[:kept]
			}
			if !t.take(rows) {
				return false
			}
		}
		return true
	}
}

// finder gives a function that finds the first row of a Read for each match.
func (b *blockCompiler) finder(step *plan.Step) (*storage.Index, func(count int) []int32) {
	places, slots := known(step)
	index, keys, rows, w := step.Table().Index(places), b.columnsOf(slots), make([]int32, storage.Block), b.worker
	return index, func(count int) []int32 {
		w.spend(count)
		index.FindAll(keys, rows[:count])
		return rows[:count]
	}
}

// join gives its matches columns of their own, since one that it gets may make more than a block.
func (b *blockCompiler) join(steps []plan.Step) stage {
	var index *storage.Index
	var find func(count int) []int32
	if !steps[0].Scans() {
		index, find = b.finder(&steps[0])
	}
	live := b.live(steps[1:])
	before, after, room := b.columnsOf(live), storage.NewColumns(len(live)), storage.NewColumns(2)
	for i, slot := range live {
		b.columns[slot] = after[i]
	}
	t, w, matches, rows := b.newTaker(steps), b.worker, room[0], room[1]
	emit := func(count int) bool {
		w.spend(count)
		copyPlaces(after, before, matches[:count])
		return t.take(rows[:count])
	}
	if index == nil {
		return product(t.table, matches, rows, emit)
	}
	return func(count int) bool {
		visible, found := uint(t.table.Visible), 0
		if !index.Repeats() {
			for i, row := range find(count) {
				matches[found], rows[found] = int32(i), row
				found += oneIf(uint(row) < visible)
			}
			return emit(found)
		}
		firsts := find(count)
		index.PrefetchChains(firsts)
		for i, first := range firsts {
			for row := int(first); uint(row) < visible; row = index.Next(row) {
				matches[found], rows[found] = int32(i), int32(row)
				if found++; found == storage.Block {
					if !emit(found) {
						return false
					}
					found = 0
				}
			}
		}
		return emit(found)
	}
}

// product pairs each match with every row of a table.
func product(table *storage.Table, matches, rows []int32, emit stage) stage {
	return func(count int) bool {
		found := 0
		for i := range int32(count) {
			for row := range int32(table.Visible) {
				matches[found], rows[found] = i, row
				if found++; found == storage.Block {
					if !emit(found) {
						return false
					}
					found = 0
				}
			}
		}
		return emit(found)
	}
}

// test compiles an Exists or a Lacks of one Read.
func (b *blockCompiler) test(steps []plan.Step) stage {
	table, wanted := steps[0].Inner[0].Table(), steps[0].Op == plan.Exists
	_, find := b.finder(&steps[0].Inner[0])
	return b.filter(steps, func(places []int32) (kept int) {
		visible := uint(table.Visible)
		for i, row := range find(len(places)) {
			places[kept] = int32(i)
			kept += oneIf(uint(row) < visible == wanted)
		}
		return kept
	})
}

func (b *blockCompiler) compare(steps []plan.Step) stage {
	sides, wanted := b.columnsOf(steps[0].Goal.Args), steps[0].Goal.Comparison.Op == core.Equal
	return b.filter(steps, func(places []int32) (kept int) {
		left, right := sides[0][:len(places)], sides[1][:len(places)]
		for i := range left {
			places[kept] = int32(i)
			kept += oneIf(left[i] == right[i] == wanted)
		}
		return kept
	})
}

// filter goes on with the matches whose places choose lists, out of as many as it has room for.
func (b *blockCompiler) filter(steps []plan.Step, choose func(places []int32) int) stage {
	columns, places := b.columnsOf(b.live(steps[1:])), make([]int32, storage.Block)
	next := b.chain(steps[1:])
	return func(count int) bool {
		kept := choose(places[:count])
		if kept < count {
			copyPlaces(columns, columns, places[:kept])
		}
		return kept == 0 || next(kept)
	}
}

// copyPlaces fills each column of into with some places of that of from. They may be the same if places ascend.
func copyPlaces(into, from [][]int32, places []int32) {
	for at, source := range from {
		column := into[at][:len(places)]
		for i, place := range places {
			column[i] = source[place]
		}
	}
}

// oneIf lets a loop advance without a branch, which would be unpredictable.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
