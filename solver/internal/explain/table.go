package explain

import (
	"math"
	"math/bits"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/core"
)

// table is a relation's result, with what is known of how its rows came about.
type table struct {
	*core.Relation
	stratum *stratum
	sources []*core.Rule
	// rules derive rows and subsumptions remove them. See stratum.prepare.
	rules, subsumptions []*rule

	loaded bool
	// keys are the columns that are not lattices.
	keys   []int
	values []Value
	count  int
	// final counts the rows of the result. Those after them were subsumed.
	final   int
	indexes []*index
	// sets is the lattice of a relation whose one cell is a set.
	sets *lattice.Sets

	// reasons and proofs are by row.
	reasons []reason
	proofs  []*Proof
	// stamps, if set, has each row's place in an order in which the evaluator found them.
	stamps []int32
	// The rest is the state of the replay.
	states            []state
	readers, removers []*plan
	replayIndexes     []*index
	cells             *cells
	classes           *classes
}

// fact is a row of a table.
type fact struct {
	table *table
	row   int
}

func (f fact) proved() bool { return f.table.reasons[f.row] != unknown }

func (f fact) values() []Value { return f.table.row(f.row) }

func (t *table) result() *facts.Relation { return t.stratum.Database.Declare(t.Name, t.Columns) }

func (t *table) given() *facts.Relation { return &t.stratum.Given[t.Index] }

// load copies the result. That of an eqrel may be huge as pairs, so its classes
// are found again, and a pair becomes a row only when it is used.
func (t *table) load() {
	if t.loaded {
		return
	}
	t.loaded = true
	for column := range t.Columns {
		if !slices.ContainsFunc(t.Cells, func(cell core.Cell) bool { return cell.Column == column }) {
			t.keys = append(t.keys, column)
		}
	}
	if t.Equivalence {
		t.classes, t.final = &classes{table: t, elements: map[Value]*element{}}, math.MaxInt
		return
	}
	if len(t.Cells) == 1 && t.Cells[0].Join == nil {
		t.sets, _ = t.stratum.Database.Lattice(t.Columns[t.Cells[0].Column].Type).(*lattice.Sets)
	}
	t.values = make([]Value, 0, t.result().Len()*len(t.Columns))
	for row := range t.result().Rows() {
		t.stratum.spend()
		t.values = append(t.values, row...)
		t.count++
	}
	t.final, t.reasons, t.states = t.count, make([]reason, t.count), make([]state, t.count)
}

func (t *table) row(row int) []Value { return rowOf(t.values, row, len(t.Columns)) }

func rowOf(values []Value, row, width int) []Value {
	return values[row*width : (row+1)*width : (row+1)*width]
}

// find gives the row that has the key of values, or -1.
func (t *table) find(values []Value) int {
	x := t.index(t.keys)
	for row := x.first(values); row >= 0; row = int(x.next[row]) - 1 {
		if x.agree(t.row(row), values) {
			return row
		}
	}
	return -1
}

// intern is find, but adds a row that is missing.
func (t *table) intern(values []Value) int {
	if row := t.find(values); row >= 0 {
		return row
	}
	t.values, t.reasons, t.states = append(t.values, values...), append(t.reasons, unknown), append(t.states, unseen)
	t.count++
	return t.count - 1
}

// finder visits the rows that agree with key on some columns, until visit gives false.
type finder func(key []Value, visit func(row int) bool) bool

// finder gives a way to search the result by some of the key's columns.
func (t *table) finder(columns []int) finder {
	if t.Equivalence {
		for t.stratum.advance() {
		}
		return t.classes.finder(columns)
	}
	if len(columns) > 0 {
		return func(key []Value, visit func(int) bool) bool { return t.walk(t.index(columns), key, visit) }
	}
	return func(_ []Value, visit func(int) bool) bool {
		for row := range t.count {
			if t.stratum.spend(); !visit(row) {
				return false
			}
		}
		return true
	}
}

func (t *table) walk(x *index, key []Value, visit func(int) bool) bool {
	// A visit may add rows, and so make the index start afresh.
	for row, next := x.first(key), x.next; row >= 0; row = int(next[row]) - 1 {
		if t.stratum.spend(); x.agree(t.row(row), key) && !visit(row) {
			return false
		}
	}
	return true
}

// index chains the rows whose values in some columns have the same hash. A link
// is a row plus one.
type index struct {
	columns     []int
	heads, next []int32
}

func indexOn(indexes *[]*index, columns []int) *index {
	for _, x := range *indexes {
		if slices.Equal(x.columns, columns) {
			return x
		}
	}
	x := &index{columns: columns}
	*indexes = append(*indexes, x)
	return x
}

func (x *index) reset(rows int) {
	x.heads, x.next = make([]int32, 1<<bits.Len(uint(rows))), make([]int32, rows)
}

// index gives an index that is up to date.
func (t *table) index(columns []int) *index {
	x := indexOn(&t.indexes, columns)
	if t.count >= len(x.heads) {
		x.reset(t.count)
		for row := t.count - 1; row >= 0; row-- {
			x.link(row, t.row(row))
		}
	}
	for row := len(x.next); row < t.count; row++ {
		x.next = append(x.next, 0)
		x.link(row, t.row(row))
	}
	return x
}

func (x *index) link(row int, values []Value) {
	head := x.head(values)
	x.next[row], *head = *head, int32(row+1)
}

func (x *index) first(key []Value) int { return int(*x.head(key)) - 1 }

func (x *index) head(values []Value) *int32 {
	const golden = 0x9e3779b97f4a7c15
	var hash uint64
	for _, column := range x.columns {
		hash = (bits.RotateLeft64(hash, 29) ^ values[column]) * golden
	}
	return &x.heads[hash>>(64-bits.TrailingZeros(uint(len(x.heads))))]
}

func (x *index) agree(a, b []Value) bool {
	for _, column := range x.columns {
		if a[column] != b[column] {
			return false
		}
	}
	return true
}
