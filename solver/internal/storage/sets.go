package storage

import (
	"runtime"
	"sync/atomic"
	"unsafe"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/graph"
)

// growth is what waits for a commit, in a table of sets or cells.
type growth struct {
	pending []pendingSet
	// touched are the rows that may have grown, in no order.
	touched []uint32
	// chunks are the parts of a commit.
	chunks []commitChunk
}

// pendingSet has candidates for a row's set. Any thread may add to it: a union
// is the same in any order.
type pendingSet struct {
	bitset.Set
	locked atomic.Bool
}

func (p *pendingSet) lock() {
	for !p.locked.CompareAndSwap(false, true) {
		runtime.Gosched()
	}
}

// stager adds candidates to a table's sets, and lists the rows that get their first.
type stager struct {
	table   *Table
	pool    *bitset.Pool
	touched *[]uint32
	// shared says that other threads may be staging too.
	shared bool
}

func (s *stager) member(row int32, member uint32) {
	full := s.table.Sets[row]
	if full.PlainlyHas(member) {
		return
	}
	pending := &s.table.growth.pending[row]
	if s.shared {
		pending.lock()
	}
	if pending.Empty() {
		*s.touched = append(*s.touched, uint32(row))
	}
	s.pool.StageMember(&pending.Set, member)
	if s.shared {
		pending.locked.Store(false)
	}
}

func (s *stager) set(row int32, members bitset.Set) {
	if s.table.Sets[row].PlainlyHolds(members) {
		return
	}
	pending := &s.table.growth.pending[row]
	if s.shared {
		pending.lock()
	}
	if pending.Empty() {
		*s.touched = append(*s.touched, uint32(row))
	}
	s.pool.Stage(&pending.Set, members)
	if s.shared {
		pending.locked.Store(false)
	}
}

// soleStager is for the one thread that is changing the table.
func (t *Table) soleStager(scratch *Scratch) stager {
	return stager{table: t, pool: &scratch.Pool, touched: &t.growth.touched}
}

// internKeys is Intern, and gives each new row an empty set.
func (t *Table) internKeys(keys [][]Value, rows []int32) {
	t.Intern(keys, rows)
	t.Sets = extended(t.Sets, t.count)
	t.growth.pending = extended(t.growth.pending, t.count)
}

// stageFacts takes a batch with a column for each of the relation's. It adds to the table's domain.
func (t *Table) stageFacts(columns [][]Value, count int, scratch *Scratch) {
	mark := scratch.Mark()
	rows, members := scratch.Numbers()[:count], scratch.Numbers()[:count]
	t.internKeys(scratch.only(columns, t.KeyColumns), rows)
	t.Domain.Intern(columns[t.SetColumn:t.SetColumn+1], members)
	s := t.soleStager(scratch)
	for i, row := range rows {
		s.member(row, uint32(members[i]))
	}
	scratch.Release(mark)
}

// stageAll takes the facts of another layout of the relation, or those of its delta.
func (t *Table) stageAll(other *Table, delta bool, members *Domain, scratch *Scratch) {
	other.EachBatch(delta, members, scratch, func(columns [][]Value, count int) { t.stageFacts(columns, count, scratch) })
}

// commitChunk commits some of the touched rows.
type commitChunk struct {
	// arena holds the new members until the next commit.
	arena bitset.Arena
	facts int
}

const rowsPerChunk = 2048

// startCommit gives the number of chunks that commitChunk must be called for.
// They may run at the same time.
func (t *Table) startCommit(keepDelta bool, scratch *Scratch) int {
	g := &t.growth
	if len(g.touched) > 1 {
		g.touched = scratch.Union.Sorted(g.touched)
	}
	if keepDelta {
		t.Delta.clear(t.count)
		t.Delta.Sets = extended(t.Delta.Sets, len(g.touched))
	}
	chunks := (len(g.touched) + rowsPerChunk - 1) / rowsPerChunk
	g.chunks = extended(g.chunks, chunks)
	return chunks
}

func (t *Table) commitChunk(index int, keepDelta bool, scratch *Scratch) {
	const ahead = 8
	g, chunk := &t.growth, &t.growth.chunks[index]
	if keepDelta {
		chunk.arena.Reset(bitset.Mark{})
	}
	end := min((index+1)*rowsPerChunk, len(g.touched))
	for at := index * rowsPerChunk; at < end; at++ {
		if at+ahead < end {
			t.Sets[g.touched[at+ahead]].Prefetch()
			g.pending[g.touched[at+ahead]].Prefetch()
		}
		row := g.touched[at]
		fresh, members := scratch.Pool.Commit(&t.Sets[row], &g.pending[row].Set)
		chunk.facts += members
		if keepDelta {
			t.Delta.Sets[at] = chunk.arena.Copy(fresh)
		}
	}
}

// endCommit gives the number of new facts.
func (t *Table) endCommit(keepDelta bool) (facts int) {
	g := &t.growth
	for i := 0; i*rowsPerChunk < len(g.touched); i++ {
		facts += g.chunks[i].facts
		g.chunks[i].facts = 0
	}
	if d := &t.Delta; keepDelta {
		staged := d.Sets
		d.Sets = d.Sets[:0]
		d.Facts = facts
		for at, fresh := range staged {
			if !fresh.Empty() {
				d.add(int32(g.touched[at]))
				d.Sets = append(d.Sets, fresh)
			}
		}
	}
	g.touched = g.touched[:0]
	t.Visible = t.count
	return facts
}

// commitSets is a whole commit, on one thread.
func (t *Table) commitSets(keepDelta bool, scratch *Scratch) int {
	for chunk := range t.startCommit(keepDelta, scratch) {
		t.commitChunk(chunk, keepDelta, scratch)
	}
	return t.endCommit(keepDelta)
}

// group fills an empty table that will not grow from a relation of plain rows, by a counting sort.
func (t *Table) group(r *Relation, threads int, scratch *Scratch) {
	plain := r.Main
	set := core.Column(t.SetColumn)
	if plain.Visible > BatchSize {
		t.ExpectFrom(r.guessCombinations(core.AllColumns(r.arity)&^set), &plain.Rows, t.KeyColumns)
		t.Domain.ExpectFrom(r.guessCombinations(set), &plain.Rows, []int{t.SetColumn})
	}
	rows, members := memory.New[int32](plain.Visible), memory.New[int32](plain.Visible)
	done := 0
	plain.Rows.EachBatch(0, plain.Visible, scratch, func(columns [][]Value, count int) {
		mark := scratch.Mark()
		t.Intern(scratch.only(columns, t.KeyColumns), rows[done:done+count])
		t.Domain.Intern(columns[t.SetColumn:t.SetColumn+1], members[done:done+count])
		done += count
		scratch.Release(mark)
	})
	t.Sets = Collect(t.count, rows, members, threads, scratch)
	t.Visible = t.count
}

// Collect gives the set of each of count groups, from the group and the member of each
// item. The lists lie end to end in one array, so the sets must not grow.
func Collect(count int, groups, members []int32, threads int, scratch *Scratch) []bitset.Set {
	grouped := graph.NewOnThreads(threads, count, groups, members)
	all := unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(grouped.Targets))), len(groups))
	sets := memory.New[bitset.Set](count)
	for group := range sets {
		sets[group] = bitset.OfList(scratch.Union.Sorted(all[grouped.Starts[group]:grouped.Starts[group+1]]))
	}
	scratch.Pool.Compact(sets)
	return sets
}

// countMembers adds up the sizes of sets, of which neighbours are often the same.
func countMembers(sets []bitset.Set, each func(row, members int)) {
	var last bitset.Set
	members := 0
	for row, set := range sets {
		if set != last {
			last = set
			members = set.Len()
		}
		each(row, members)
	}
}

// adopt is set for the pending set of an Output, which may be unsorted, and which it takes over.
func (s *stager) adopt(row int32, members bitset.Set) {
	pending := &s.table.growth.pending[row]
	if pending.Empty() {
		*s.touched = append(*s.touched, uint32(row))
		pending.Set = members
		return
	}
	s.pool.StagePending(&pending.Set, members)
}
