package storage

import (
	"iter"
	"slices"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/bitset"
)

// Store is what the relations of one solve share.
type Store struct {
	Codes *Codes
	// Threads bounds the goroutines that build a view.
	Threads int
	pool    bitset.Pool
}

// NewStore gives an empty store.
func NewStore() *Store { return &Store{Codes: NewCodes()} }

// Relation is a relation's main table, and the views of it that plans have asked for.
type Relation struct {
	Name string
	// Domains has the domain of each column.
	Domains []*Domain
	Main    *Table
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
	symmetric bool
	members   bitset.Buffer
	fact, key []int32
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
	if len(packed) > 0 && slices.Min(packed) < leastPlain {
		return false
	}
	t := r.Main
	t.data, t.count, t.borrowed = packed, rows, true
	if !slices.ContainsFunc(r.Domains, func(d *Domain) bool { return d.originals != nil }) {
		return true
	}
	t.data, t.borrowed = memory.New[int32](len(packed)), false
	var renumbered []*Rows
	for _, domain := range r.Domains {
		if domain.originals != nil && !slices.Contains(renumbered, domain.originals) {
			renumbered = append(renumbered, domain.originals)
			domain.originals.expect(rows, int(slices.Min(packed)), int(slices.Max(packed))+1)
		}
	}
	for at, row := 0, 0; row < rows; at, row = at+t.width, row+1 {
		for i := 0; row%Batch == 0 && i < len(renumbered); i++ {
			renumbered[i].prefetchCodes(packed[at:min(at+Batch*t.width, len(packed))])
		}
		for column, domain := range r.Domains {
			code := packed[at+column]
			if domain.originals != nil {
				code = int32(domain.originals.internOne(code))
			}
			t.data[at+column] = code
		}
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

// external gives the value that a code in a column stands for.
func (r *Relation) external(column int, code int32) Value {
	if originals := r.Domains[column].originals; originals != nil {
		code = originals.data[code]
	}
	return r.store.Codes.Decode(code)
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
	full := r.Main.sets.at(row)
	pending := r.Main.sets.pending(row)
	idle := pending.Empty()
	r.store.pool.Stage(pending, *full, members)
	return idle && !pending.Empty()
}

// StageMember is Stage for one member.
func (r *Relation) StageMember(row int, member uint32) bool {
	full := r.Main.sets.at(row)
	pending := r.Main.sets.pending(row)
	idle := pending.Empty()
	r.store.pool.StageMember(pending, *full, member)
	return idle && !pending.Empty()
}

// Commit makes a row's staged members visible. It gives those that were new,
// which stay valid until the store's next Commit.
func (r *Relation) Commit(row int) bitset.Set {
	t := r.Main
	fresh, count := r.store.pool.Commit(t.sets.full(row), t.sets.pending(row))
	r.size, r.commits = r.size+count, r.commits+1
	t.Reveal()
	for _, view := range r.views {
		r.insertAll(view, row, fresh)
		view.Reveal()
	}
	return fresh
}

// Finish makes everything visible, and ends the relation's growth.
func (r *Relation) Finish() {
	t := r.Main
	if t.SetColumn == NoColumn {
		r.Advance()
	}
	for row := 0; row < t.count && t.sets.has(row); row++ {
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

// Rows yields the facts of a finished relation.
func (r *Relation) Rows() iter.Seq[[]Value] {
	return func(yield func([]Value) bool) {
		const ahead = 8
		t := r.Main
		fact := make([]Value, len(r.Domains))
		var buffer bitset.Buffer
		var values []Value
		for row := range t.Visible {
			if row+ahead < t.Visible {
				t.PrefetchSets(row + ahead)
			}
			for i, code := range t.Row(row) {
				fact[t.Columns[i]] = r.external(t.Columns[i], code)
			}
			for i, column := range t.CellColumns {
				fact[column] = t.Cells[row*len(t.CellColumns)+i]
			}
			if t.SetColumn == NoColumn {
				if !yield(fact) {
					return
				}
				continue
			}
			// Looking up all of the values first lets their cache misses overlap.
			values = values[:0]
			for _, member := range buffer.Members(t.Set(row)) {
				values = append(values, r.external(t.SetColumn, t.Domain.Code(member)))
			}
			for _, fact[t.SetColumn] = range values {
				if !yield(fact) {
					return
				}
			}
		}
	}
}
