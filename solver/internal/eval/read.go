package eval

import (
	"math"
	"slices"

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
	// use goes on with a row that matches.
	use   func(row int) bool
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
	r := c.compileReader(steps, rest)
	switch w := c.worker; {
	case step.Bounds != nil:
		return c.between(step, r)
	case step.Delta && step.Use != plan.NoSet:
		return r.turnReader()
	case step.Delta || step == c.first:
		return func() bool { return r.scan(w.from, w.to) }
	case r.index == nil:
		return func() bool { return r.scan(0, r.table.Visible) }
	}
	return func() bool { return r.visitFrom(r.find()) }
}

// compileReader gives the reader of the first of steps, which goes on to the rest.
func (c *compiler) compileReader(steps []plan.Step, rest func() op) *reader {
	step := &steps[0]
	b := &binder{step: step}
	r := c.newReader(step, b)
	if r.index == nil && step.Bounds == nil {
		if r.scout = c.newScout(steps); step.Delta && (r.table.Domain != nil || len(r.table.CellColumns) > 0) {
			c.deltaScout, r.scout = r.scout, nil
		}
	}
	if step.Use != plan.NoSet {
		r.use = c.useSet(step, r.table, rest)
	} else {
		r.use = c.readCells(step, b, r.table, rest)
	}
	return r
}

// turnReader reads the one row whose turn it is. Most have one key, which is only taken.
func (r *reader) turnReader() op {
	w := r.worker
	if len(r.table.Columns) != 1 || len(r.fields) != 1 || !r.fields[0].takes {
		return func() bool { return r.visit(w.from) }
	}
	slot, rows, codes, use := r.fields[0].slot, r.table.Rows, r.codes, r.use
	return func() bool {
		*slot = codes.Decode(rows.Code(w.from))
		return use(w.from)
	}
}

// visit goes on with a row, if it matches.
func (r *reader) visit(row int) bool {
	r.worker.spend(1)
	return !r.matches(row) || r.use(row)
}

func (r *reader) matches(row int) bool {
	codes := r.table.Row(row)
	for i := range r.fields {
		if f := &r.fields[i]; !f.match(r.codes.Decode(codes[f.at])) {
			return false
		}
	}
	return true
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

// find gives the first row with the key that the frame has now, or -1.
func (r *reader) find() int {
	if row, known := r.index.FindValue(*r.sources[0]); known {
		return row
	}
	return r.index.Find(r.currentKey())
}

// visitFrom visits row, if it is one, and the others with its key.
func (r *reader) visitFrom(row int) bool {
	for ; uint(row) < uint(r.table.Visible); row = r.index.Next(row) {
		r.worker.spend(1)
		if (len(r.fields) == 0 || r.matches(row)) && !r.use(row) {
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
func (c *compiler) readCells(step *plan.Step, b *binder, table *storage.Table, rest func() op) func(row int) bool {
	goal := step.Goal
	var cells []field
	for at, column := range table.CellColumns {
		if slot := goal.Args[column]; slot != plan.Any {
			cells = append(cells, c.field(b, at, slot))
		}
	}
	next := rest()
	if len(cells) == 0 && !goal.Relation.Subsumed {
		return func(int) bool { return next() }
	}
	number := new(core.Value)
	if goal.Result != plan.Any {
		number = &c.frame[goal.Result]
	}
	return func(row int) bool {
		for i := range cells {
			if !cells[i].match(table.Cells[row*len(table.CellColumns)+cells[i].at]) {
				return true
			}
		}
		*number = core.Value(row)
		return table.Removed(row) || next()
	}
}
