package storage

import (
	"slices"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/bitset"
)

// NoColumn is the SetColumn of a table that has none.
const NoColumn = -1

// Table is one arrangement of a relation: rows of keys, and for each row a set,
// or some lattice cells, or nothing more.
type Table struct {
	*Rows
	// Columns are the relation's columns that the keys hold.
	Columns []int
	// Visible counts the rows that rules may read.
	Visible int

	// SetColumn is held as a set of Domain's members for each row.
	SetColumn int
	Domain    *Domain
	sets      pagedSets

	// Cells has a value for each of CellColumns, for each row.
	CellColumns []int
	Cells       []Value

	// removed marks the rows that subsumption took out. They stay in the
	// table, so that they are never derived again.
	removed []bool
}

// Index gives an index on some columns of the keys, in ascending order. It may
// also find rows that are not visible.
func (t *Table) Index(columns []int) *Index { return t.index(columns, t.Visible) }

// HasIndex reports whether Index would cost nothing.
func (t *Table) HasIndex(columns []int) bool {
	return t.findIndex(columns) != nil || len(columns) == t.width && t.unique.covered >= t.Visible
}

// Sifts reports whether a search for constants in some columns should go
// through all rows. The first few do, since that is far cheaper than an index.
func (t *Table) Sifts(columns []int) bool {
	const scansPerIndex = 6
	scans := 0
	for _, earlier := range t.sifts {
		scans += flag(slices.Equal(earlier, columns))
	}
	return scans < scansPerIndex && !t.HasIndex(columns)
}

// NoteSift counts one such search.
func (t *Table) NoteSift(columns []int) { t.sifts = append(t.sifts, columns) }

// Set gives the set of a visible row.
func (t *Table) Set(row int) bitset.Set { return *t.sets.full(row) }

// Removed reports whether subsumption took row out.
func (t *Table) Removed(row int) bool { return row < len(t.removed) && t.removed[row] }

// Reveal makes every row visible.
func (t *Table) Reveal() {
	if t.Visible != t.count {
		t.reveal()
	}
}

func (t *Table) reveal() {
	t.Visible = t.count
	for _, index := range t.indexes {
		index.catchUp(t.count)
	}
}

const (
	pageSize = 256
	// Pages are allocated in batches, each a quarter of those so far, up to this many.
	largestBatch = 1024
)

type page [pageSize]bitset.Set

// pagedSets is an array of sets that grows without copying.
type pagedSets struct {
	pages []*page
	// paired is 1 if each row has a pending set too, in the same line of the cache.
	paired uint8
}

func (p *pagedSets) place(row int) uint { return uint(row) << (p.paired & 1) }

func (p *pagedSets) has(row int) bool { return p.place(row)/pageSize < uint(len(p.pages)) }

func (p *pagedSets) full(row int) *bitset.Set {
	return &p.pages[p.place(row)/pageSize][p.place(row)%pageSize]
}

func (p *pagedSets) pending(row int) *bitset.Set {
	return &p.pages[p.place(row)/pageSize][p.place(row)%pageSize|1]
}

// pair gives the full and the pending set of a row, which is at most one past those asked for before.
func (p *pagedSets) pair(row int) (full, pending *bitset.Set) {
	const rowsPerPage = pageSize / 2
	if uint(row)/rowsPerPage >= uint(len(p.pages)) {
		p.grow()
	}
	page, at := p.pages[uint(row)/rowsPerPage], uint(row)%rowsPerPage*2
	return &page[at], &page[at|1]
}

// at is full for a row that is at most one past those asked for before.
func (p *pagedSets) at(row int) *bitset.Set {
	if !p.has(row) {
		p.grow()
	}
	return p.full(row)
}

func (p *pagedSets) grow() {
	batch := memory.New[page](min(len(p.pages)/4+1, largestBatch))
	for i := range batch {
		p.pages = append(p.pages, &batch[i])
	}
}

// NewSets gives empty sets, any run of which a table can take without a copy.
func NewSets(count int) []bitset.Set { return memory.Make[bitset.Set](count, count+pageSize) }

// pagesOf takes a run of what NewSets gave, which must not grow.
func pagesOf(sets []bitset.Set) (p pagedSets) {
	for first := 0; first < len(sets); first += pageSize {
		p.pages = append(p.pages, (*page)(sets[first:first+pageSize]))
	}
	return p
}
