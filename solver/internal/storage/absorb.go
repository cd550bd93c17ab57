package storage

import (
	"math/bits"
)

// Expect notes that an output is about to be absorbed, so that room is made for several at once.
func (r *Relation) Expect(out *Output) { r.expected = append(r.expected, out) }

// makeRoom readies the main table for the expected outputs. Of a table of sets, most facts will share their keys.
func (r *Relation) makeRoom() {
	t := r.Main
	rows := 0
	keys := emptySpan
	for _, out := range r.expected {
		rows += out.facts.count
	}
	if rows > BatchSize && !t.HasSets() && t.versions == nil {
		t.growToward(rows)
		for i := 0; t.width == 1 && i < len(r.expected); i++ {
			facts := &r.expected[i].facts
			keys = keys.union(facts.span(t.KeyColumns[0], 0, facts.count))
		}
		if t.unique != nil || r.cells != nil {
			t.Unique().reserve(t.count+rows, t.count+rows, keys)
		}
		if r.cells != nil {
			r.cells.makeRoom(min(rows, pageRows))
		}
	}
	clear(r.expected)
	r.expected = r.expected[:0]
}

// Absorb merges a task's output into the relation, where it stays hidden until
// the next commit. It may add to the domain of the set column, and calls the joins of the cells.
func (r *Relation) Absorb(out *Output, scratch *Scratch) {
	t := r.Main
	r.makeRoom()
	t.growth.touched = append(t.growth.touched, out.touched...)
	switch {
	case len(out.sets) > 0:
		r.absorbSets(out, scratch)
	case t.IsPlain() && len(r.Choices) == 0 && t.versions == nil:
		r.absorbRows(out, scratch)
		return
	}
	out.facts.EachBatch(0, out.facts.count, scratch, func(columns [][]Value, count int) { r.Add(columns, count, scratch) })
}

func (r *Relation) absorbSets(out *Output, scratch *Scratch) {
	mark := scratch.Mark()
	rows := scratch.Numbers()
	sets := out.sets
	s := r.Main.soleStager(scratch)
	out.keys.EachBatch(0, out.keys.count, scratch, func(keys [][]Value, count int) {
		r.Main.internKeys(keys, rows[:count])
		for i, row := range rows[:count] {
			s.adopt(row, sets[i])
		}
		sets = sets[count:]
	})
	scratch.Release(mark)
}

// absorbRows does without a hash table for as long as the rows are known to be distinct.
func (r *Relation) absorbRows(out *Output, scratch *Scratch) {
	t := r.Main
	if t.unique == nil {
		before := t.count
		t.appendAll(&out.facts, scratch)
		if r.FewRepeats && t.count > 4*r.checkedRows+pageRows {
			r.limitRepeats(scratch)
			return
		}
		if !r.Distinct || out.Distinct || t.ascends(before) {
			return
		}
		t.count = before
		t.expect(out.facts.count)
	}
	t.internAll(&out.facts, scratch)
}

// limitRepeats makes the relation distinct if more than a few of its rows are repeats.
// Counting their hashes takes a fraction of the time of a table that finds them.
func (r *Relation) limitRepeats(scratch *Scratch) {
	const leastDistinct = 0.9
	t := r.Main
	r.checkedRows = t.count
	marks := make([]uint64, 1<<bits.Len(uint(t.count/64)))
	t.Rows.EachBatch(0, t.count, scratch, func(columns [][]Value, count int) {
		mark := scratch.Mark()
		hashes := scratch.Numbers()[:count]
		hashAll(columns, hashes)
		markHashes(marks, hashes)
		scratch.Release(mark)
	})
	if t.count < BatchSize || distinctHashes(marks) < leastDistinct*float64(t.count) {
		t.dropRepeats(scratch)
		t.Unique()
		r.Distinct, r.FewRepeats = true, false
	}
}

// Add is Absorb for a batch of facts.
func (r *Relation) Add(columns [][]Value, count int, scratch *Scratch) {
	mark := scratch.Mark()
	if len(r.Choices) > 0 {
		chosen := r.choose(columns, count, scratch)
		columns = scratch.Pick(columns, chosen)
		count = len(chosen)
	}
	switch t := r.Main; {
	case count == 0:
	case t.versions != nil:
		r.addVersions(columns, count, scratch)
	case r.cells != nil:
		r.cells.add(columns, count, scratch)
	case r.classes != nil:
		r.classes.add(columns, count, scratch)
	case t.HasSets():
		t.stageFacts(columns, count, scratch)
	case r.Distinct:
		t.Intern(columns, scratch.Numbers()[:count])
	default:
		t.Append(columns, count)
	}
	scratch.Release(mark)
}

// choose gives the facts of a batch that no earlier one rules out.
func (r *Relation) choose(columns [][]Value, count int, scratch *Scratch) []int32 {
	chosen := scratch.Numbers()[:0]
	found := scratch.Numbers()[:1]
	fact := scratch.List(len(columns))
	mark := scratch.Mark()
facts:
	for i := range count {
		scratch.Release(mark)
		for column, values := range columns {
			fact[column] = values[i : i+1]
		}
		for at, taken := range r.chosen {
			taken.Unique().Find(scratch.only(fact, r.Choices[at]), found)
			if found[0] >= 0 {
				continue facts
			}
		}
		for at, taken := range r.chosen {
			taken.Intern(scratch.only(fact, r.Choices[at]), found)
		}
		chosen = append(chosen, int32(i))
	}
	return chosen
}
