package storage

import (
	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/bitset"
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
	r.store.pool.Insert(view.sets.at(row), view.Domain.Member(fact[view.SetColumn]))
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
	key, added := r.keyOf(view, r.fact), view.Domain.Member(r.fact[view.SetColumn])
	varying := &key[main.SetColumn-flag(main.SetColumn > view.SetColumn)]
	for _, member := range r.members.Members(members) {
		*varying = main.Domain.Code(member)
		r.store.pool.Insert(view.sets.at(view.Intern(key)), added)
	}
}

// group fills view from finished plain rows.
func (r *Relation) group(view *Table) {
	main := r.Main
	expect := func(rows *Rows, column int) {
		low, high := main.bounds(column, 0, main.Visible)
		rows.expect(int(r.Distinct(func(other int) bool { return other == column })), low, high)
	}
	if main.Visible > CachedRows {
		if expect(view.Domain.codes, view.SetColumn); view.width == 1 {
			expect(view.Rows, view.Columns[0])
		}
	}
	groups := memory.New[int32](main.Visible)
	for row := range groups {
		groups[row] = int32(view.Intern(r.keyOf(view, main.Row(row))))
	}
	sets := r.collect(view.count, groups, func(row int) uint32 { return view.Domain.Member(main.Row(row)[view.SetColumn]) })
	for row, set := range sets {
		*view.sets.at(row) = set
	}
}

// collect gives the set of each group, from the group and the member of each
// item. It is a counting sort, so the lists lie end to end in one array.
func (r *Relation) collect(count int, groups []int32, member func(item int) uint32) []bitset.Set {
	places := memory.New[int32](count + 1)
	for _, group := range groups {
		places[group+1]++
	}
	for group := range count {
		places[group+1] += places[group]
	}
	members := memory.New[uint32](len(groups))
	for item, group := range groups {
		members[places[group]] = member(item)
		places[group]++
	}
	sets, start := memory.New[bitset.Set](count), int32(0)
	for group, end := range places[:count] {
		if start < end {
			sets[group] = r.store.pool.Collect(members[start:end])
		}
		start = end
	}
	return sets
}

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}
