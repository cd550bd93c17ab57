package storage

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/bitset"
)

// Store is what the relations of one solve share.
type Store struct {
	Codes *Codes
	// Threads bounds the goroutines that build a view.
	Threads int
	Pool    bitset.Pool
}

// NewStore gives an empty store.
func NewStore() *Store { return &Store{Codes: NewCodes()} }

// Relation is a relation's main table, and the views of it that plans have asked for.
type Relation struct {
	Name string
	// Domains has the domain of each column.
	Domains []*Domain
	// CellTypes has the type of each lattice column.
	CellTypes []*facts.Type
	Main      *Table
	// Growing says that the relation is in the stratum being solved.
	Growing bool
	// Subsumed says that rows may yet be removed.
	Subsumed bool

	store   *Store
	views   []*Table
	ordered []*Ordered
	// size counts the visible facts, and commits the times that a set took some in.
	size, commits int
	// symmetric says that both columns give the same view.
	symmetric  bool
	members    bitset.Buffer
	memberKeys MemberKeys
	fact, key  []int32
}

// NewRelation gives an empty, growing relation of plain rows. Its cells are the lattice columns.
func (s *Store) NewRelation(name string, domains []*Domain, cells []int) *Relation {
	r := &Relation{Name: name, Domains: domains, Growing: true, store: s}
	r.fact, r.key = make([]int32, len(domains)), make([]int32, len(domains))
	r.Main = r.newTable(NoColumn, cells)
	return r
}

func (r *Relation) newTable(setColumn int, cells []int) *Table {
	t := &Table{SetColumn: setColumn, CellColumns: cells}
	for column := range r.Domains {
		if column != setColumn && !slices.Contains(cells, column) {
			t.Columns = append(t.Columns, column)
		}
	}
	if t.Rows = NewRows(len(t.Columns)); setColumn != NoColumn {
		t.Domain = r.Domains[setColumn]
	}
	return t
}

// KeepAsSets makes an empty relation store column as sets.
func (r *Relation) KeepAsSets(column int) {
	r.Main = r.newTable(column, nil)
	r.Main.sets.paired = 1
}

// Adopt makes packed the rows of an empty, plain relation if they are their own
// codes. It copies them only to renumber them.
func (r *Relation) Adopt(packed []int32, rows int) bool {
	low, high := (&Rows{width: 1, data: packed}).Bounds(0, 0, len(packed))
	if low < leastPlain {
		return false
	}
	t := r.Main
	t.data, t.count, t.borrowed = packed, rows, true
	if !slices.ContainsFunc(r.Domains, func(d *Domain) bool { return d.originals != nil }) {
		return true
	}
	r.Main = r.newTable(NoColumn, nil)
	r.Main.data = memory.Make[int32](0, len(packed))
	codes, numbers := NewColumns(1), NewColumns(t.width)
	for first := 0; first < rows; first += Block {
		count := min(Block, rows-first)
		for column, domain := range r.Domains {
			if domain.originals == nil {
				t.ColumnFrom(column, first, numbers[column][:count])
				continue
			}
			t.ColumnFrom(column, first, codes[0][:count])
			domain.originals.Expect(rows, low, high)
			domain.originals.InternAll(codes, numbers[column][:count])
		}
		r.Main.AppendAll(numbers, count)
	}
	return true
}

// Internal gives what stands for value in a column, which is value itself unless the column is renumbered.
func (r *Relation) Internal(column int, value Value) Value {
	if originals := r.Domains[column].originals; originals != nil {
		return Value(originals.internOne(r.store.Codes.Encode(value)))
	}
	return value
}

// Len gives the number of visible facts.
func (r *Relation) Len() int { return r.size }

// Extent is Len, or more if rows are waiting to become visible.
func (r *Relation) Extent() int {
	if t := r.Main; t.SetColumn == NoColumn {
		return r.size + max(t.settled-t.Visible, 0)
	}
	return max(r.size, r.Main.count)
}

// Advance makes the rows added to a table without sets visible, and gives their range.
func (r *Relation) Advance() (from, to int) {
	r.Main.Settle()
	return r.expose()
}

// FinishWithRepeats is Finish for plain rows whose repeats do no harm.
func (r *Relation) FinishWithRepeats() {
	r.expose()
	r.Growing = false
}

func (r *Relation) expose() (from, to int) {
	t := r.Main
	from, to = t.Visible, t.count
	t.Reveal()
	r.size += to - from
	for _, view := range r.views {
		for row := from; row < to; row++ {
			r.insert(view, t.Row(row))
		}
		view.Reveal()
	}
	return from, to
}

// Remove takes a visible row out of a Subsumed relation.
func (r *Relation) Remove(row int) {
	t := r.Main
	if len(t.removed) <= row {
		t.removed = append(t.removed, make([]bool, t.Visible-len(t.removed))...)
	}
	if !t.removed[row] {
		t.removed[row] = true
		r.size--
	}
}

// Stage offers members to the set of a row. It reports whether the row has
// just come to need a Commit.
func (r *Relation) Stage(row int, members bitset.Set) bool {
	full, pending := r.Main.sets.pair(row)
	idle := pending.Empty()
	r.store.Pool.Stage(pending, *full, members)
	return idle && !pending.Empty()
}

// StageMember is Stage for one member.
func (r *Relation) StageMember(row int, member uint32) bool {
	full, pending := r.Main.sets.pair(row)
	idle := pending.Empty()
	r.store.Pool.StageMember(pending, *full, member)
	return idle && !pending.Empty()
}

// Commit makes a row's staged members visible. It gives those that were new,
// which stay valid until the store's next Commit.
func (r *Relation) Commit(row int) bitset.Set {
	t := r.Main
	fresh, count := r.store.Pool.Commit(t.sets.pair(row))
	r.size, r.commits = r.size+count, r.commits+1
	t.Reveal()
	for _, view := range r.views {
		r.insertAll(view, row, fresh)
		view.Reveal()
	}
	return fresh
}

// TakeSets gives an empty relation its keys, and a run of NewSets with the set
// of each. Rows may share their sets, so only Finish may follow.
func (r *Relation) TakeSets(keys *Rows, sets []bitset.Set) {
	t := r.Main
	t.Rows, sets = keep(keys, sets, bitset.Set{})
	t.sets, t.Visible = pagesOf(sets), len(sets)
	last, members := bitset.Set{}, 0
	for _, set := range sets {
		if set != last {
			last, members = set, set.Len()
		}
		r.size += members
	}
}

// TakeCells is TakeSets for a relation with one lattice column.
func (r *Relation) TakeCells(keys *Rows, cells []Value, bottom Value) {
	r.Main.Rows, r.Main.Cells = keep(keys, cells, bottom)
}

// keep drops, in place, the keys whose value is none.
func keep[T comparable](keys *Rows, values []T, none T) (*Rows, []T) {
	first := slices.Index(values, none)
	if first < 0 {
		return keys, values
	}
	kept := NewRows(keys.width)
	kept.count = first
	for row := first; row < len(values); row++ {
		if values[row] != none {
			copy(keys.Row(kept.count), keys.Row(row))
			values[kept.count] = values[row]
			kept.count++
		}
	}
	kept.data, kept.settled = keys.data[:kept.count*keys.width], kept.count
	return kept, values[:kept.count]
}

// Finish makes everything visible, and ends the relation's growth.
func (r *Relation) Finish() {
	t := r.Main
	if t.SetColumn == NoColumn {
		r.Advance()
	}
	for row := 0; t.sets.paired != 0 && row < t.count && t.sets.has(row); row++ {
		if !t.sets.pending(row).Empty() {
			r.Commit(row)
		}
	}
	if t.removed != nil {
		r.dropRemoved()
	}
	r.Growing, r.Subsumed = false, false
}

func (r *Relation) dropRemoved() {
	old, cells := r.Main, len(r.Main.CellColumns)
	t := r.newTable(NoColumn, old.CellColumns)
	for row := range old.count {
		if !old.Removed(row) {
			copy(t.Append(), old.Row(row))
			t.Cells = append(t.Cells, old.Cells[row*cells:(row+1)*cells]...)
		}
	}
	t.settled, t.Visible = t.count, t.count
	r.Main = t
}

// DropIndexes frees what only rules need, once none will read the relation again.
func (r *Relation) DropIndexes() {
	r.views, r.ordered, r.Main.indexes, r.Main.unique = nil, nil, nil, Index{}
}
