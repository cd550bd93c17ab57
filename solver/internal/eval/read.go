package eval

import (
	"math"
	"slices"

	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// reader finds the rows of an atom.
type reader struct {
	worker *worker
	codes  *storage.Codes
	table  *storage.Table
	// index, on the indexed columns, is searched for the values of sources, which key has room for.
	index   *storage.Index
	indexed []int
	sources []*core.Value
	key     []int32
	// fields are the other columns of the keys that matter.
	fields []field
	// row is the current row, for next.
	row   int
	next  op
	scout *scout
}

func (c *compiler) newReader(step *plan.Step, b *binder) *reader {
	r := &reader{worker: c.worker, codes: c.codes, table: step.Table()}
	for at, column := range r.table.Columns {
		switch slot := step.Goal.Args[column]; {
		case slot == plan.Any:
		case step.Free(slot) || step.Delta || step.Sifts != nil:
			r.fields = append(r.fields, c.field(b, at, slot))
		default:
			r.indexed, r.sources = append(r.indexed, at), append(r.sources, &c.frame[slot])
		}
	}
	if r.key = make([]int32, len(r.indexed)); len(r.key) > 0 && step.Bounds == nil {
		r.index = r.table.Index(r.indexed)
	}
	return r
}

func (c *compiler) read(steps []plan.Step, rest func() op) op {
	step := &steps[0]
	b := &binder{step: step}
	r := c.newReader(step, b)
	if r.index == nil && step.Bounds == nil {
		if r.scout = c.newScout(steps); step.Delta && (r.table.Domain != nil || len(r.table.CellColumns) > 0) {
			c.deltaScout, r.scout = r.scout, nil
		}
	}
	if step.Use != plan.NoSet {
		r.next = c.useSet(step, r, rest)
	} else {
		r.next = c.readCells(step, b, r, rest)
	}
	switch {
	case step.Bounds != nil:
		return c.between(step, r)
	case step.Delta || step == c.first:
		return func() bool { return r.scan(r.worker.from, r.worker.to) }
	case r.index == nil:
		return func() bool { return r.scan(0, r.table.Visible) }
	}
	return r.lookup
}

// visit goes on with a row, if it matches.
func (r *reader) visit(row int) bool {
	r.worker.spend(1)
	for i := range r.fields {
		if f := &r.fields[i]; !f.match(r.codes.Decode(r.table.Row(row)[f.at])) {
			return true
		}
	}
	r.row = row
	return r.next()
}

func (r *reader) scan(from, to int) bool {
	for row := from; row < to; row++ {
		if r.scout != nil && (row-from)%storage.Batch == 0 {
			r.scout.overRange(row, to)
		}
		if !r.visit(row) {
			return false
		}
	}
	return true
}

// currentKey gives the key that the frame has now.
func (r *reader) currentKey() []int32 {
	for i, source := range r.sources {
		r.key[i] = r.codes.Probe(*source)
	}
	return r.key
}

func (r *reader) lookup() bool {
	for row := r.index.Find(r.currentKey()); row >= 0 && row < r.table.Visible; row = r.index.Next(row) {
		if !r.visit(row) {
			return false
		}
	}
	return true
}

// between is lookup for a step with bounds.
func (c *compiler) between(step *plan.Step, r *reader) op {
	ordered := step.Goal.Relation.Ordered(r.indexed, slices.Index(r.table.Columns, step.Bounds.Column))
	bound := func(slot plan.Slot, otherwise int64) *core.Value {
		if slot == plan.Any {
			return new(core.Value(otherwise))
		}
		return &c.frame[slot]
	}
	low, high := bound(step.Bounds.Low, math.MinInt64), bound(step.Bounds.High, math.MaxInt64)
	return func() bool {
		entries := ordered.Between(r.currentKey(), int64(*low), int64(*high))
		for at := range entries {
			if step.Bounds.Descending {
				at = len(entries) - 1 - at
			}
			if !r.visit(int(entries[at].Row)) {
				return false
			}
		}
		return true
	}
}

// readCells matches what a row has besides keys and a set: lattice cells, its
// number, and whether it was removed.
func (c *compiler) readCells(step *plan.Step, b *binder, r *reader, rest func() op) op {
	table, goal := r.table, step.Goal
	var cells []field
	for at, column := range table.CellColumns {
		if slot := goal.Args[column]; slot != plan.Any {
			cells = append(cells, c.field(b, at, slot))
		}
	}
	next := rest()
	if len(cells) == 0 && !goal.Relation.Subsumed {
		return next
	}
	number := new(core.Value)
	if goal.Result != plan.Any {
		number = &c.frame[goal.Result]
	}
	return func() bool {
		for i := range cells {
			if !cells[i].match(table.Cells[r.row*len(table.CellColumns)+cells[i].at]) {
				return true
			}
		}
		*number = core.Value(r.row)
		return table.Removed(r.row) || next()
	}
}

// useSet does with the set of the reader's row what the step says.
func (c *compiler) useSet(step *plan.Step, r *reader, rest func() op) op {
	table, w, delta := r.table, c.worker, step.Delta
	set := func() bitset.Set {
		if delta {
			return w.delta
		}
		return table.Set(r.row)
	}
	switch step.Use {
	case plan.NonEmpty:
		next := rest()
		return func() bool { return set().Empty() || next() }
	case plan.Probe:
		value, next := &c.frame[step.Set], rest()
		return func() bool {
			member := table.Domain.Find(r.codes.Probe(*value))
			return member < 0 || !set().Has(uint32(member)) || next()
		}
	}
	before, after := c.reopen(step.Set, table)
	next := rest()
	if step.Use == plan.Open {
		return func() bool {
			after.load(set())
			return after.Empty() || next()
		}
	}
	// A set that is met a second time is likely to be met more, so it goes into a sieve.
	var sieve bitset.Sieve
	met, sieved := -1, -1
	return func() bool {
		if met != before.version {
			met = before.version
			after.load(after.buffer.And(before.Set, set()))
			return after.Empty() || next()
		}
		if sieved != met {
			sieved = met
			sieve.Load(before.Set)
		}
		after.load(sieve.And(&after.buffer, before.Set, set()))
		return after.Empty() || next()
	}
}

// reopen gives slot a new register, and returns it after the old one.
func (c *compiler) reopen(slot plan.Slot, table *storage.Table) (before, after *register) {
	before, after = c.registers[slot], &register{domain: table.Domain}
	c.registers[slot] = after
	return before, after
}

func (c *compiler) subtract(step *plan.Step, rest func() op) op {
	r := c.newReader(step, &binder{step: step})
	before, after := c.reopen(step.Set, r.table)
	next := rest()
	return func() bool {
		row := 0
		if r.index != nil {
			row = r.index.Find(r.currentKey())
		}
		if after.load(before.Set); row >= 0 && row < r.table.Visible {
			after.load(after.buffer.AndNot(before.Set, r.table.Set(row)))
		}
		return after.Empty() || next()
	}
}
