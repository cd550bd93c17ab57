package eval

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// factAdder gives a buffer, and an op that adds the fact in it.
func (t *target) factAdder() ([]core.Value, op) {
	fact, args := make([]core.Value, len(t.Domains)), make([]plan.Slot, len(t.Domains))
	for i := range args {
		args[i] = plan.Slot(i)
	}
	return fact, t.adder(fact, args)
}

// adder gives an op that adds the fact whose values are at args in frame.
func (t *target) adder(frame []core.Value, args []plan.Slot) op {
	add := t.unchosenAdder(frame, args)
	if len(t.choices) == 0 {
		return add
	}
	codes := t.stratum.store.Codes
	return func() bool {
		for _, c := range t.choices {
			for i, column := range c.columns {
				c.key[i] = codes.Encode(frame[args[column]])
			}
			if c.taken.Find(c.key) >= 0 {
				return true
			}
		}
		for _, c := range t.choices {
			c.taken.Intern(c.key)
		}
		return add()
	}
}

func (t *target) unchosenAdder(frame []core.Value, args []plan.Slot) op {
	table, codes := t.Main, t.stratum.store.Codes
	switch {
	case t.diverted != nil:
		return t.diverted.adder(frame, args)
	case t.equivalence != nil:
		return func() bool {
			t.equivalence.Union(codes.Encode(frame[args[0]]), codes.Encode(frame[args[1]]))
			return true
		}
	case t.cells != nil:
		return t.cells.adder(frame, args)
	case table.SetColumn != storage.NoColumn:
		rows, member := t.rowFinder(t.Main, frame, args), args[table.SetColumn]
		return func() bool {
			if row := rows.intern(); t.StageMember(row, table.Domain.Member(codes.Encode(frame[member]))) {
				t.wake(row)
			}
			return true
		}
	}
	return func() bool {
		fields := table.Append()
		for i, slot := range args {
			fields[i] = codes.Encode(frame[slot])
		}
		t.appended()
		return true
	}
}

// appended follows the addition of plain rows.
func (t *target) appended() {
	if t.distinct {
		t.Main.Vouch()
	} else if t.Main.Unsettled() && (t.Main.Len() > storage.LongestTail || !t.toleratesRepeats()) {
		t.Main.Settle()
	}
	if !t.grown && t.isRecursive() {
		t.grown, t.stratum.grown = true, append(t.stratum.grown, t)
	}
}

// blockAdder is adder for a block of facts, and only for an ordinary relation.
func (t *target) blockAdder(columns [][]int32) stage {
	table := t.Main
	if table.SetColumn == storage.NoColumn {
		return func(count int) bool {
			table.AppendAll(columns, count)
			t.appended()
			return true
		}
	}
	keys, codes := slices.Delete(slices.Clone(columns), table.SetColumn, table.SetColumn+1), columns[table.SetColumn]
	if t.diverted != nil {
		return t.diverted.blockAdder(keys, codes)
	}
	room := storage.NewColumns(2)
	return func(count int) bool {
		rows, members := room[0][:count], room[1][:count]
		table.InternAll(keys, rows)
		table.Domain.Members(codes, members)
		for i, row := range rows {
			if t.StageMember(int(row), uint32(members[i])) {
				t.wake(int(row))
			}
		}
		return true
	}
}

// setAdder is adder for a head whose set column is open.
func (t *target) setAdder(frame []core.Value, args []plan.Slot, set *register) op {
	if t.diverted != nil {
		return t.diverted.setAdder(frame, args, set)
	}
	rows := t.rowFinder(t.Main, frame, args)
	return func() bool {
		if row := rows.intern(); t.Stage(row, set.Set) {
			t.wake(row)
		}
		return true
	}
}

// rowFinder finds the row of a head's key.
type rowFinder struct {
	table *storage.Table
	codes *storage.Codes
	frame []core.Value
	slots []plan.Slot
	key   []int32
	// row is that of key, or -1. Inner loops often leave the key as it is.
	row int
}

// rowFinder gives a finder for table, which has the target's keys.
func (t *target) rowFinder(table *storage.Table, frame []core.Value, args []plan.Slot) *rowFinder {
	f := &rowFinder{table: table, codes: t.stratum.store.Codes, frame: frame, key: make([]int32, len(t.Main.Columns)), row: -1}
	for _, column := range t.Main.Columns {
		f.slots = append(f.slots, args[column])
	}
	return f
}

func (f *rowFinder) intern() int {
	if len(f.slots) == 1 {
		if row, _ := f.table.Unique().FindValue(f.frame[f.slots[0]]); row >= 0 {
			return row
		}
	}
	var changed int32
	for i, slot := range f.slots {
		code := f.codes.Encode(f.frame[slot])
		changed |= code ^ f.key[i]
		f.key[i] = code
	}
	if changed != 0 || f.row < 0 {
		f.row = f.table.Intern(f.key)
	}
	return f.row
}
