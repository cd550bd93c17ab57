package storage

import (
	"slices"
	"sync"
	"unsafe"

	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/graph"
)

// CanView reports whether the relation can be read with a column as sets.
func (r *Relation) CanView() bool { return len(r.Main.CellColumns) == 0 && !r.Subsumed }

// FindView gives the table that has setColumn as its sets, or nil if it is not built.
func (r *Relation) FindView(setColumn int) *Table {
	if r.Main.SetColumn == setColumn {
		return r.Main
	}
	for _, view := range r.views {
		if view.SetColumn == setColumn {
			return view
		}
	}
	return nil
}

// View gives the table that has setColumn as its sets. Once built, it is kept
// up to date with the visible facts.
func (r *Relation) View(setColumn int) *Table {
	view := r.FindView(setColumn)
	if view != nil {
		return view
	}
	view, main := r.newTable(setColumn, nil), r.Main
	switch {
	case r.symmetric:
		view.Rows, view.sets = main.Rows, main.sets
	case main.SetColumn != NoColumn:
		for row := range main.Visible {
			r.insertAll(view, row, main.Set(row))
		}
	case r.Growing:
		for row := range main.Visible {
			r.insert(view, main.Row(row))
		}
	default:
		r.group(view)
	}
	view.Reveal()
	r.views = append(r.views, view)
	return view
}

func (r *Relation) keyOf(view *Table, fact []int32) []int32 {
	key := r.key[:len(view.Columns)]
	for i, column := range view.Columns {
		key[i] = fact[column]
	}
	return key
}

// insert adds a new fact to view.
func (r *Relation) insert(view *Table, fact []int32) {
	row := view.Intern(r.keyOf(view, fact))
	r.store.Pool.Insert(view.sets.at(row), view.Domain.Member(fact[view.SetColumn]))
}

// insertAll adds to view some new members of a row of the main table.
func (r *Relation) insertAll(view *Table, row int, members bitset.Set) {
	if members.Empty() {
		return
	}
	main := r.Main
	for i, code := range main.Row(row) {
		r.fact[main.Columns[i]] = code
	}
	added, keys := view.Domain.Member(r.fact[view.SetColumn]), &r.memberKeys
	keys.Key, keys.Varying, keys.Domain = r.keyOf(view, r.fact), main.SetColumn-flag(main.SetColumn > view.SetColumn), main.Domain
	for block := range slices.Chunk(r.members.Members(members), Block) {
		for _, row := range keys.Intern(view, block) {
			r.store.Pool.Insert(view.sets.full(int(row)), added)
		}
	}
}

// group fills view from finished plain rows.
func (r *Relation) group(view *Table) {
	var groups, members []int32
	var beside sync.WaitGroup
	number := func(into *[]int32, rows *Rows, columns ...int) func() {
		if len(columns) == 1 && r.Main.Visible > CachedRows {
			low, high := r.Main.Bounds(columns[0], 0, r.Main.Visible)
			rows.Expect(int(r.Distinct(func(column int) bool { return column == columns[0] })), low, high)
		}
		return func() { *into = rows.internColumns(r.Main, columns) }
	}
	numberGroups, numberMembers := number(&groups, view.Rows, view.Columns...), number(&members, view.Domain.codes, view.SetColumn)
	if r.store.Threads > 1 && r.Main.Visible > CachedRows {
		beside.Go(numberMembers)
	} else {
		numberMembers()
	}
	numberGroups()
	beside.Wait()
	view.sets = pagesOf(r.store.Collect(view.count, groups, members))
}

// Collect gives the set of each of count groups, from the group and the member's number
// of each item. It is a counting sort, so the lists lie end to end in one array.
func (s *Store) Collect(count int, groups, numbers []int32) []bitset.Set {
	grouped, sets := graph.NewOnThreads(s.Threads, count, groups, numbers), NewSets(count)
	members := unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(grouped.Targets))), len(groups))
	threads := max(min(s.Threads, len(groups)/CachedRows), 1)
	sort := func(part int) {
		var sorter bitset.Union
		for group := count * part / threads; group < count*(part+1)/threads; group++ {
			sets[group] = sorter.Sort(members[grouped.Starts[group]:grouped.Starts[group+1]])
		}
	}
	var others sync.WaitGroup
	for part := 1; part < threads; part++ {
		others.Go(func() { sort(part) })
	}
	sort(0)
	others.Wait()
	s.Pool.Compact(sets)
	return sets
}

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}
