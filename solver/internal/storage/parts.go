package storage

import (
	"math"
	"math/bits"

	"github.com/affinity/affinity/internal/memory"
)

// Many threads can fill one hash table, with no locks, if each has a part of its slots
// and enters only the rows whose hashes lead there. All rows with one key so go to
// one thread, in their order, and the index comes out as if one thread had done it.

// Team is threads that can share one job.
type Team interface {
	Threads() int
	// Run calls do for each job, on any thread, and returns when all are done.
	Run(jobs int, do func(job int, scratch *Scratch))
}

// entering is rows on their way into a hash table.
type entering struct {
	*Index
	first int
	// Each row has a hash and a state, and in a distinct index the place of its slot.
	hashes []int32
	states []entryState
	places []uint32
}

type entryState uint8

const (
	waiting  entryState = iota
	entered             // it has a key of its own
	repeated            // another row has its key
)

func (x *Index) startEntering(first, end int, team Team) *entering {
	const stretch = 4 * BatchSize
	e := &entering{Index: x, first: first, hashes: memory.New[int32](end - first), states: memory.New[entryState](end - first)}
	if x.distinct {
		e.places = memory.New[uint32](end - first)
	}
	team.Run((end-first+stretch-1)/stretch, func(job int, scratch *Scratch) {
		mark := scratch.Mark()
		values := scratch.Values()
		for from := job * stretch; from < min((job+1)*stretch, len(e.hashes)); from += BatchSize {
			hashes := e.hashes[from:min(from+BatchSize, len(e.hashes))]
			for _, column := range x.columns {
				x.rows.Read(column, first+from, values[:len(hashes)])
				x.hashOn(hashes, values)
			}
		}
		scratch.Release(mark)
	})
	return e
}

// enter puts the rows into the index, which must have room for most of their keys.
func (e *entering) enter(team Team) {
	parts := team.Threads()
	size := len(e.slots)
	added := make([]int, parts)
	team.Run(parts, func(part int, _ *Scratch) {
		// A part takes keys until it is seven eighths full.
		added[part] = e.enterPart(uint32(size*part/parts), uint32(size*(part+1)/parts), (size/8*7-e.keys)/parts)
	})
	for _, keys := range added {
		e.keys += keys
	}
	// Left are the rows whose search ran past the end of their part, or found that full.
	e.eachWaiting(0, math.MaxUint32, func(batch []int32) bool {
		if !e.distinct {
			e.reserve(e.keys+len(batch), e.first+len(e.hashes), emptySpan)
		}
		for _, i := range batch {
			slot, at := e.search(i, math.MaxUint32)
			e.keys += e.take(i, slot, at)
		}
		return true
	})
	e.covered = e.first + len(e.hashes)
}

// enterPart enters the rows that belong in the slots from low up to high, and counts their new keys.
func (e *entering) enterPart(low, high uint32, room int) (keys int) {
	e.eachWaiting(low, high, func(batch []int32) bool {
		var hashes [BatchSize]int32
		Pick(hashes[:], e.hashes, batch)
		e.fetchSlots(hashes[:len(batch)])
		for _, i := range batch {
			if keys >= room {
				return false
			}
			if slot, at := e.search(i, high); slot != nil {
				keys += e.take(i, slot, at)
			}
		}
		return true
	})
	return keys
}

// eachWaiting visits the waiting rows whose first slots are from low up to high, in the order of their chains.
func (e *entering) eachWaiting(low, high uint32, visit func(batch []int32) bool) {
	var batch [BatchSize]int32
	i := 0
	step := 1
	count := 0
	mask := e.slotMask()
	all := high == math.MaxUint32
	if e.oldestFirst {
		i = len(e.hashes) - 1
		step = -1
	}
	for range e.hashes {
		batch[count] = int32(i)
		if all {
			count += flag(e.states[i] == waiting)
		} else {
			count += flag(uint32(e.hashes[i])&mask-low < high-low)
		}
		if count == BatchSize {
			if !visit(batch[:]) {
				return
			}
			count = 0
		}
		i += step
	}
	visit(batch[:count])
}

// search gives the slot that has a row's key or where that belongs, and its place. It gives nil if that is not before end.
func (e *entering) search(i int32, end uint32) (*uint32, uint32) {
	hash := uint32(e.hashes[i])
	mask := e.slotMask()
	for at := hash & mask; at < end; at++ {
		slot := &e.slots[at&mask]
		if *slot == 0 || (*slot^hash)&^e.rowMask == 0 && e.agree(int(*slot&e.rowMask)-1, e.first+int(i)) {
			return slot, at & mask
		}
	}
	return nil, 0
}

// take enters a row at the slot that search gave, and counts a new key.
func (e *entering) take(i int32, slot *uint32, place uint32) (keys int) {
	row, head := e.first+int(i), *slot
	e.states[i] = entered + entryState(flag(head != 0))
	switch {
	case e.distinct && head != 0:
		return 0
	case e.distinct:
		e.places[i] = place
	case head != 0:
		e.next[row] = int32(head & e.rowMask)
	}
	*slot = uint32(e.hashes[i])&^e.rowMask | uint32(row+1)
	return flag(head == 0)
}

// distinctHashes estimates how many of the hashes differ, by the bits that they leave clear (Whang et al., 1990).
func distinctHashes(marks []uint64) float64 {
	size := float64(64 * len(marks))
	unmarked := 0.5
	for _, word := range marks {
		unmarked += float64(bits.OnesCount64(^word))
	}
	return size * math.Log(size/unmarked)
}

func markHashes(marks []uint64, hashes []int32) {
	for _, hash := range hashes {
		marks[int(uint32(hash)/64)&(len(marks)-1)] |= 1 << (hash & 63)
	}
}

// CanBeShared reports whether a team can catch the index up.
func (x *Index) CanBeShared() bool { return len(x.columns) > 1 && x.removed == nil }

// CatchUpTogether is CatchUp, for an index that can be shared.
func (t *Table) CatchUpTogether(x *Index, team Team) {
	e := x.startEntering(x.covered, t.Visible, team)
	hadLinks := len(x.next) > 0
	keysBefore, keys := x.keys, t.Visible
	if !x.distinct {
		marks := make([]uint64, 1<<bits.Len(uint(len(e.hashes)/256)))
		markHashes(marks, e.hashes)
		keys = max(x.keys, int(distinctHashes(marks)))
		x.growLinks(t.Visible)
	}
	x.reserve(max(keys, 1), t.Visible, emptySpan)
	e.enter(team)
	if !hadLinks && x.keys-keysBefore == len(e.hashes) {
		x.next = nil
	}
}

// CanAbsorbTogether reports whether a team can absorb the expected outputs.
func (r *Relation) CanAbsorbTogether() bool {
	t := r.Main
	for _, out := range r.expected {
		if out.facts.wide != nil {
			return false
		}
	}
	return t.IsPlain() && len(r.Choices) == 0 && t.isIndexed() && t.width > 1 && t.wide == nil
}

// AbsorbTogether is Absorb for all the expected outputs. Their rows are all appended and
// entered, and if some were repeats, the others are then written again without the gaps.
func (r *Relation) AbsorbTogether(team Team) {
	t, outputs := r.Main, r.expected
	x, starts := t.unique, []int{t.count}
	for i, out := range outputs {
		starts = append(starts, starts[i]+out.facts.count)
	}
	end := starts[len(outputs)]
	t.Grow(end - t.count)
	team.Run(len(outputs), func(i int, _ *Scratch) {
		t.narrow.copyFrom(outputs[i].facts.narrow, t.width, starts[i], outputs[i].facts.count)
	})
	if !x.hasRoom(end) {
		// The old rows are then entered anew, by all threads.
		x.keys, x.covered = 0, 0
	}
	x.reserve(end, end, emptySpan)
	e := x.startEntering(x.covered, end, team)
	e.enter(team)
	if x.keys < end {
		e.closeGaps(outputs, starts, team)
	}
	t.count, x.covered = x.keys, x.keys
	r.expected = nil
}

// closeGaps writes the rows that were entered end to end. They are those of outputs, and were at starts.
func (e *entering) closeGaps(outputs []*Output, starts []int, team Team) {
	rows, places := e.rows, []int{starts[0]}
	for i := range outputs {
		kept := 0
		for _, state := range e.states[starts[i]-e.first : starts[i+1]-e.first] {
			kept += flag(state == entered)
		}
		places = append(places, places[i]+kept)
	}
	team.Run(len(outputs), func(job int, _ *Scratch) {
		row, from := places[job], outputs[job].facts.narrow
		for i := range outputs[job].facts.count {
			if at := starts[job] - e.first + i; e.states[at] == entered {
				copy(rows.narrow.from(row, rows.width, 0), from.from(i, rows.width, 0)[:rows.width])
				row++
				slot := &e.slots[e.places[at]]
				*slot = *slot&^e.rowMask | uint32(row)
			}
		}
	})
}
