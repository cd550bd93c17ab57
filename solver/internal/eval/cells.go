package eval

import (
	"maps"
	"slices"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// A row is widened once it has had this many turns.
const turnsBeforeWidening = 8

// cells joins values into the lattice columns of a relation.
type cells struct {
	target  *target
	columns []cell
	rows    []rowState
	// staged has, by place in the table's Cells, the large sets that wait to be
	// joined in. Joining them together stores one union, not one for each.
	staged map[int][]core.Value
}

type cell struct {
	join, widen func(old, next core.Value) core.Value
	// instance is nil for a lattice that the rules define, which has no bottom.
	instance lattice.Lattice
	bottom   core.Value
	sets     *lattice.Sets
}

type rowState struct {
	waiting bool
	turns   uint8
}

func newCells(t *target) *cells {
	c := &cells{target: t, staged: map[int][]core.Value{}}
	for _, declared := range t.declared.Cells {
		var column cell
		if declared.Join != nil {
			column.join, column.widen = t.binary(declared.Join), t.binary(declared.Widen)
		} else {
			instance := t.stratum.db.Lattice(t.declared.Columns[declared.Column].Type)
			column.join, column.bottom, column.instance = instance.Join, instance.Bottom(), instance
			column.sets, _ = instance.(*lattice.Sets)
			if widener, ok := instance.(lattice.Widener); ok {
				column.widen = widener.Widen
			}
		}
		c.columns = append(c.columns, column)
	}
	return c
}

// binary compiles an expression over two variables. Where it has no value, the first stays.
func (t *target) binary(expr core.Expr) func(a, b core.Value) core.Value {
	if expr == nil {
		return nil
	}
	st := t.stratum
	rule := st.scope().FlattenBinary(t.declared.Position, expr)
	c := newCompiler(&st.worker, rule)
	search := c.chain(st.order(rule, nil).Steps, stopAtFirst)
	return func(a, b core.Value) core.Value {
		if c.frame[0], c.frame[1] = a, b; search() {
			return a
		}
		return c.frame[rule.HeadArgs[0]]
	}
}

func (c *cells) adder(frame []core.Value, args []plan.Slot) op {
	table, rows := c.target.Main, c.target.rowFinder(c.target.Main, frame, args)
	values := make([]core.Value, len(c.columns))
	return func() bool {
		absent := true
		for i, column := range table.CellColumns {
			values[i] = frame[args[column]]
			absent = absent && c.columns[i].instance != nil && values[i] == c.columns[i].bottom
		}
		if !absent {
			c.add(rows.intern(), values)
		}
		return true
	}
}

// blockAdder is adder for a relation with one cell, and values that other cells hold.
func (c *cells) blockAdder(keys [][]int32, values []core.Value) stage {
	rows := make([]int32, storage.Block)
	return func(count int) bool {
		c.target.Main.InternAll(keys, rows[:count])
		for i, row := range rows[:count] {
			c.add(int(row), values[i:i+1])
		}
		return true
	}
}

func (c *cells) add(row int, values []core.Value) {
	if table := c.target.Main; row == len(c.rows) {
		table.Cells, c.rows = append(memory.Grow(table.Cells, len(values)), values...), append(memory.Grow(c.rows, 1), rowState{})
	} else if !c.join(row, values) {
		return
	}
	if !c.rows[row].waiting {
		c.rows[row].waiting = true
		c.target.wake(row)
	}
}

// join reports whether the row grew.
func (c *cells) join(row int, values []core.Value) (grew bool) {
	all := c.target.Main.Cells
	for i, value := range values {
		place, column := row*len(values)+i, &c.columns[i]
		old := all[place]
		if value == old {
			continue
		}
		if column.sets != nil && (!column.sets.Inline(old) || !column.sets.Inline(value)) {
			if !column.sets.Subset(value, old) {
				grew = true
				c.stage(place, value)
			}
			continue
		}
		next := column.join(old, value)
		if next != old && column.widen != nil && c.rows[row].turns >= turnsBeforeWidening {
			next = column.widen(old, next)
		}
		all[place], grew = next, grew || next != old
	}
	return grew
}

func (c *cells) stage(place int, set core.Value) {
	const longest = 4096
	if c.staged[place] = append(c.staged[place], set); len(c.staged[place]) >= longest {
		c.flush(place)
	}
}

func (c *cells) flush(place int) {
	if sets, ok := c.staged[place]; ok {
		cell := &c.target.Main.Cells[place]
		*cell = c.columns[place%len(c.columns)].sets.JoinAll(append(sets, *cell))
		delete(c.staged, place)
	}
}

// commit starts a row's turn.
func (c *cells) commit(row int) {
	state := &c.rows[row]
	if state.turns > 0 {
		c.target.stratum.regrown++
	}
	state.waiting, state.turns = false, min(state.turns+1, turnsBeforeWidening)
	for i := 0; i < len(c.columns) && len(c.staged) > 0; i++ {
		c.flush(row*len(c.columns) + i)
	}
	if row >= c.target.Main.Visible {
		c.target.Advance()
	}
}

func (c *cells) finish() {
	for _, place := range slices.Sorted(maps.Keys(c.staged)) {
		c.flush(place)
	}
}
