package storage

import (
	"math/bits"
	"sync"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/bitset"
)

// Output is what one task has derived for one relation, less some of what the
// relation had already. The zero Output needs a Reset.
type Output struct {
	// Distinct is the task's word that no other row equals one of its own.
	Distinct bool
	// Shared says that other threads may be offering to the relation too.
	Shared bool

	facts Rows
	// dropAt is the number of facts at which their repeats are next dropped.
	dropAt int
	// sure is the number that were left the last time.
	sure int
	// keys are those that the relation's table of sets lacks, and sets has their members.
	keys Rows
	sets []bitset.Set
	// touched are rows of that table to which the task has staged members itself.
	touched []uint32
}

// longOutput is the number of facts from which an output drops its repeats.
const longOutput = 64 << 10

// Reset empties the output, for facts of so many columns.
func (o *Output) Reset(arity int) {
	o.Discard(arity)
	o.touched = o.touched[:0]
}

// smallOutput is the number of values for which an output keeps its own room.
const smallOutput = 2 << 10

// sparePages has first pages for larger outputs, by the logarithm of their length.
var sparePages [20]sync.Pool

// Release frees the memory of an output that has been absorbed, unless it is small.
func (o *Output) Release() {
	if o.facts.room*o.facts.width+o.keys.room*o.keys.width+cap(o.touched) > smallOutput {
		spare(o.facts.narrow)
		*o = Output{}
	}
}

func spare(facts pages[int32]) {
	for _, page := range facts {
		if class := bits.Len(uint(cap(page))) - 1; cap(page) > smallOutput && class < len(sparePages) {
			sparePages[class].Put(&page)
		}
	}
}

// makeRoom moves the facts to a spare page, if so many more would fit that and not their own.
func (o *Output) makeRoom(count int) {
	facts := &o.facts
	needed := facts.count + count
	class := bits.Len(uint(needed*facts.width - 1))
	if needed <= facts.room || needed > pageRows || needed*facts.width <= smallOutput || class >= len(sparePages) || facts.wide != nil {
		return
	}
	page, ok := sparePages[class].Get().(*[]int32)
	if !ok {
		page = new(memory.New[int32](1 << class))
	}
	old := facts.narrow
	facts.usePage(nil, *page)
	facts.narrow.copyFrom(old, facts.width, 0, facts.count)
	spare(old)
}

// Discard is Reset, but keeps the record of what the task has staged.
func (o *Output) Discard(arity int) {
	o.facts.Reset(arity)
	o.dropAt, o.sure = longOutput, 0
	if len(o.sets) > 0 || o.keys.width != arity-1 {
		o.keys.Reset(arity - 1)
		o.sets = o.sets[:0]
	}
}

// Len gives the number of rows that the output holds.
func (o *Output) Len() int { return o.facts.count + o.keys.count }

// Sure gives a number of rows that the output is sure to have once its repeats are dropped.
func (o *Output) Sure() int {
	if o.Distinct {
		return o.facts.count
	}
	return o.sure + o.keys.count
}

// IsEmpty reports whether absorbing the output would change nothing.
func (o *Output) IsEmpty() bool { return o.Len() == 0 && len(o.touched) == 0 }

// Append adds a batch of facts.
func (o *Output) Append(columns [][]Value, count int, scratch *Scratch) {
	o.makeRoom(count)
	o.facts.Append(columns, count)
	if o.facts.count >= o.dropAt && !o.Distinct {
		o.facts.dropRepeats(scratch)
		o.facts.unique = nil
		o.sure = o.facts.count
		o.dropAt = max(3*o.sure, longOutput)
	}
}

// Offer adds a batch of facts to a task's output. It only reads the relation, or stages members.
func (r *Relation) Offer(out *Output, columns [][]Value, count int, scratch *Scratch) {
	t := r.Main
	// A few facts are not worth a search of their own before the one that adds them.
	const few = 2
	if !t.isIndexed() || t.count == 0 || count <= few && t.IsPlain() || r.cells != nil || r.classes != nil {
		out.Append(columns, count, scratch)
		return
	}
	mark := scratch.Mark()
	rows := scratch.Numbers()[:count]
	t.unique.Find(scratch.only(columns, t.KeyColumns), rows)
	if t.HasSets() {
		t.stageKnown(out, rows, columns[t.SetColumn:t.SetColumn+1], scratch)
	}
	switch missing := negative(rows); len(missing) {
	case 0:
	case count:
		out.Append(columns, count, scratch)
	default:
		out.Append(scratch.Pick(columns, missing), len(missing), scratch)
	}
	scratch.Release(mark)
}

// stageKnown stages each value that the domain has for its row, and makes the other rows -1.
func (t *Table) stageKnown(out *Output, rows []int32, values [][]Value, scratch *Scratch) {
	members := scratch.Numbers()[:len(rows)]
	t.Domain.Find(values, members)
	s := stager{t, &scratch.Pool, &out.touched, out.Shared}
	for i, row := range rows {
		if row|members[i] < 0 {
			rows[i] = -1
		} else {
			s.member(row, uint32(members[i]))
		}
	}
}

// negative overwrites rows with the positions of those that are -1.
func negative(rows []int32) []int32 {
	count := 0
	for i, row := range rows {
		rows[count] = int32(i)
		count += flag(row < 0)
	}
	return rows[:count]
}

// OfferSets is Offer for a relation of sets, and a set for each key. None may be empty.
func (r *Relation) OfferSets(out *Output, keys [][]Value, sets []bitset.Set, scratch *Scratch) {
	t := r.Main
	mark := scratch.Mark()
	rows := scratch.Numbers()[:len(sets)]
	t.Find(keys, rows)
	s := stager{t, &scratch.Pool, &out.touched, out.Shared}
	for i, row := range rows {
		if row >= 0 {
			s.set(row, sets[i])
		}
	}
	if missing := negative(rows); len(missing) > 0 {
		own := scratch.Numbers()[:len(missing)]
		out.keys.Intern(scratch.Pick(keys, missing), own)
		for i, row := range own {
			if int(row) == len(out.sets) {
				out.sets = append(out.sets, bitset.Set{})
			}
			scratch.Pool.Stage(&out.sets[row], sets[missing[i]])
		}
	}
	scratch.Release(mark)
}

// Find gives in rows the place of each row of a batch, or -1. It is for rows that Intern added.
func (r *Rows) Find(columns [][]Value, rows []int32) {
	if r.count > 0 {
		r.unique.Find(columns, rows)
		return
	}
	for i := range rows {
		rows[i] = -1
	}
}
