package storage

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
)

// Domain numbers, by first use, the values in the sets of columns that are joined
// to one another. Their sets then share short bitmaps, however scattered the
// values are. A member is a row of it.
type Domain = Rows

// Table is one layout of a relation: rows of keys, and for each row a set, or
// some lattice cells, or nothing more.
type Table struct {
	Rows
	// KeyColumns are the relation's columns that the rows hold.
	KeyColumns []int
	// Visible counts the rows that rules may read.
	Visible int

	// SetColumn, unless it is core.NoColumn, is held as a set of Domain's members for each row.
	SetColumn int
	Domain    *Domain
	Sets      []bitset.Set
	// growth is what a table of sets needs until it is finished.
	growth growth

	// Cells has a value for each of CellColumns, for each row.
	CellColumns []int
	Cells       []Value

	// Delta is what the last commit added.
	Delta Delta
	// Removed marks the rows that subsumption took out, and may be shorter than
	// the table. They stay in it, so that they are never derived again.
	Removed []bool
	// FirstLive is the first row that is not removed.
	FirstLive int
	// versions is for a relation of a live database, which also removes rows.
	versions *versions

	indexes []keyed[*Index]
	sorted  []keyed[*Sorted]
}

// keyed is an index with the relation's columns that it takes as a key.
type keyed[T any] struct {
	key   core.Columns
	index T
}

// Delta is the rows that are new or have grown.
type Delta struct {
	// From and To bound the new rows of a table that has only keys. For other
	// tables they bound the places in Rows, and in Sets, which has the new members.
	From, To int
	Rows     []int32
	Sets     []bitset.Set
	// Places has the place of each row of the table, plus one, or zero.
	Places []int32
	// Facts counts the facts in it.
	Facts int
}

// Len gives the number of rows in the delta.
func (d *Delta) Len() int { return d.To - d.From }

// clear empties the delta of a table whose rows grow, and makes room for so many.
func (d *Delta) clear(rows int) {
	for _, row := range d.Rows {
		d.Places[row] = 0
	}
	*d = Delta{Rows: d.Rows[:0], Sets: d.Sets[:0], Places: extended(d.Places, rows)}
}

func (d *Delta) add(row int32) {
	d.Rows = append(d.Rows, row)
	d.To++
	d.Places[row] = int32(d.To)
}

func newTable(arity, setColumn int, domain *Domain, cells []int) *Table {
	t := &Table{SetColumn: setColumn, Domain: domain, CellColumns: cells, KeyColumns: make([]int, 0, arity)}
	for column := range arity {
		if column != setColumn && !slices.Contains(cells, column) {
			t.KeyColumns = append(t.KeyColumns, column)
		}
	}
	t.width = len(t.KeyColumns)
	return t
}

// HasSets reports whether the table keeps a column as sets.
func (t *Table) HasSets() bool { return t.SetColumn != core.NoColumn }

// IsPlain reports whether the table has only keys, so that a row never changes.
func (t *Table) IsPlain() bool { return !t.HasSets() && len(t.CellColumns) == 0 }

// Column fills values with one of the relation's columns in the chosen rows. It must not be the set column.
func (t *Table) Column(column int, rows []int32, values []Value) {
	if place := t.Place(column); place >= 0 {
		t.Gather(place, rows, values)
	} else if len(rows) > 0 {
		gather(t.Cells[slices.Index(t.CellColumns, column):], len(t.CellColumns), rows, values)
	}
}

// Place gives where the rows hold one of the relation's columns, or -1 if it is not a key.
func (t *Table) Place(column int) int {
	if t.IsPlain() {
		return column
	}
	return slices.Index(t.KeyColumns, column)
}

func (t *Table) places(key core.Columns) (places []int) {
	for column := range key.Each {
		places = append(places, t.Place(column))
	}
	return places
}

// Lookup is an Index or a Sorted.
type Lookup interface {
	// Covered gives the number of rows that it can find.
	Covered() int
	extend(rows int)
}

// Covered gives the number of rows that the index can find.
func (x *Index) Covered() int { return x.covered }

// Covered gives the number of rows that the index can find.
func (s *Sorted) Covered() int { return len(s.entries) }

// CatchUp makes one of the table's indexes cover the visible rows. Different
// indexes may be caught up at the same time.
func (t *Table) CatchUp(index Lookup) { index.extend(t.Visible) }

// EachBatch visits the visible facts, or those of the delta, with a column for
// each of the relation's. Members are the table's domain, or a copy that has
// all of the table's members.
func (t *Table) EachBatch(delta bool, members *Domain, scratch *Scratch, visit func(columns [][]Value, count int)) {
	mark := scratch.Mark()
	columns := scratch.Columns(len(t.KeyColumns) + len(t.CellColumns) + flag(t.HasSets()))
	rows := scratch.Numbers()
	chosen := scratch.Numbers()
	count := 0
	flush := func() {
		for column, values := range columns {
			if column == t.SetColumn {
				members.Gather(0, chosen[:count], values)
			} else {
				t.Column(column, rows[:count], values)
			}
		}
		visit(columns, count)
		count = 0
	}
	first, end := 0, t.Visible
	if delta {
		first, end = t.Delta.From, t.Delta.To
	}
	var buffer bitset.Buffer
	for at := first; at < end; at++ {
		row := int32(at)
		list := []uint32{0}
		if delta && !t.IsPlain() {
			row = t.Delta.Rows[at]
		}
		switch {
		case t.IsRemoved(row):
			continue
		case t.HasSets() && delta:
			list = buffer.Members(t.Delta.Sets[at])
		case t.HasSets():
			list = buffer.Members(t.Sets[at])
		}
		for _, member := range list {
			rows[count] = row
			chosen[count] = int32(member)
			count++
			if count == BatchSize {
				flush()
			}
		}
	}
	if count > 0 {
		flush()
	}
	scratch.Release(mark)
}

// IsRemoved reports whether subsumption took row out.
func (t *Table) IsRemoved(row int32) bool { return int(row) < len(t.Removed) && t.Removed[row] }

// Index gives the index of a table of r on some key columns. A new one is empty until CatchUp.
func (r *Relation) Index(t *Table, key core.Columns) *Index {
	for _, known := range t.indexes {
		if known.key == key {
			return known.index
		}
	}
	index := &Index{rows: &t.Rows, columns: t.places(key), oldestFirst: r.finished}
	if t.versions != nil {
		index.removed = &t.versions.dead
	} else if len(index.columns) == t.width && (r.IsDistinct() || t.HasSets()) {
		index = t.uniqueIndex()
	} else if r.Subsumed {
		index.removed = &t.Removed
	}
	t.indexes = append(t.indexes, keyed[*Index]{key, index})
	return index
}

// Sorted gives the index by some key columns, and then by the number in one more.
// A new one is empty until CatchUp.
func (t *Table) Sorted(key core.Columns, column int, kind facts.Kind) *Sorted {
	index := t.findSorted(key, column)
	if index == nil || index.kind != kind {
		index = &Sorted{rows: &t.Rows, columns: t.places(key), ordered: t.Place(column), kind: kind}
		t.sorted = append(t.sorted, keyed[*Sorted]{key, index})
	}
	return index
}

func (t *Table) findSorted(key core.Columns, column int) *Sorted {
	for _, known := range t.sorted {
		if known.key == key && known.index.ordered == t.Place(column) {
			return known.index
		}
	}
	return nil
}

// extended gives list with zeros added, up to a length.
func extended[T any](list []T, length int) []T {
	if length <= len(list) {
		return list
	}
	return memory.Grow(list, length-len(list))[:length]
}
