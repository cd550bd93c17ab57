package eval

import (
	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
)

// expand binds an open variable to each of its members.
func (w *worker) expand(op *operator, in *batch) {
	open, buffer := in.sets[op.Set], &w.frames[op.id].buffer
	parents := w.Numbers()
	members := w.Numbers()
	count := 0
	flush := func() {
		mark := w.Mark()
		if len(op.Needed) > 0 {
			values := w.Values()
			open.domain.Gather(0, members[:count], values)
			w.out(op).set(op.Set, values)
		}
		w.forward(op, in, parents[:count], false)
		w.Release(mark)
		count = 0
	}
	for parent := range int32(in.count) {
		for list := buffer.Members(open.sets[parent]); len(list) > 0 && !w.isAnswered(op, in, parent); {
			length := min(len(list), batchSize-count)
			for i, member := range list[:length] {
				parents[count+i] = parent
				members[count+i] = int32(member)
			}
			list = list[length:]
			count += length
			if count == batchSize {
				flush()
			}
		}
	}
	flush()
}

// subtract takes the set of a negated atom out of an open variable's.
func (w *worker) subtract(op *operator, in *batch) {
	rows := w.Numbers()[:in.count]
	op.index.Find(w.columns(in, op.keys), rows)
	taken := w.Sets()[:in.count]
	for i, row := range rows {
		taken[i] = bitset.Set{}
		if row >= 0 {
			taken[i] = op.table.Sets[row]
		}
	}
	w.takeOut(op, in, taken)
}

// exclude takes one value out of an open variable's set.
func (w *worker) exclude(op *operator, in *batch) {
	other := op.Goal.Args[:1]
	if other[0] == op.Set {
		other = op.Goal.Args[1:]
	}
	open, members := in.sets[op.Set], w.Numbers()[:in.count]
	open.domain.Find(w.columns(in, other), members)
	taken := w.Sets()[:in.count]
	for i, member := range members {
		taken[i] = bitset.Set{}
		if member >= 0 && open.sets[i].Has(uint32(member)) {
			taken[i] = w.Arena.Copy(bitset.OfList([]uint32{uint32(member)}))
		}
	}
	w.takeOut(op, in, taken)
}

// takeOut takes each of sets out of the set of its match, and pushes on the matches that have members left.
func (w *worker) takeOut(op *operator, in *batch, sets []bitset.Set) {
	open := in.sets[op.Set]
	buffer := &w.frames[op.id].buffer
	parents := w.Numbers()[:0]
	for i, taken := range sets {
		left := buffer.AndNot(open.sets[i], taken)
		if left != open.sets[i] {
			left = w.Arena.Copy(left)
		}
		if !left.Empty() {
			sets[len(parents)] = left
			parents = append(parents, int32(i))
		}
	}
	w.spend(4 * len(sets))
	w.out(op).open(op.Set, sets, open.domain)
	w.forward(op, in, parents, true)
}

// withOrigins gives each match of a batch its own position, for the operator's inner pipeline to hand on.
func (w *worker) withOrigins(op *operator, in *batch) *batch {
	origins := w.Values()[:in.count]
	for i := range origins {
		origins[i] = core.Value(i)
	}
	in.set(op.Origin, origins)
	return in
}

// exists pushes on the matches for which the inner pipeline has a solution or, for Lacks, has none.
func (w *worker) exists(op *operator, in *batch) {
	found := w.frames[op.id].found[:in.count]
	clear(found)
	w.push(op.inner, w.withOrigins(op, in))
	parents := w.Numbers()
	kept := 0
	wanted := op.Op == plan.Exists
	for i, answer := range found {
		parents[kept] = int32(i)
		kept += oneIf(answer == wanted)
	}
	w.forward(op, in, parents[:kept], true)
}

// markFound ends the inner pipeline of exists.
func (w *worker) markFound(end *operator, in *batch) {
	found := &w.frames[end.owner.id].found
	for _, origin := range in.values[end.owner.Origin][:in.count] {
		found[origin] = true
	}
}

// unionState is a Unite at work. Its inner pipeline gives the sets of one match after another.
type unionState struct {
	// parts are the sets so far of the match at origin.
	parts  []bitset.Set
	origin int32
	// parents are the matches before it that had any, and sets their unions, which arena holds.
	parents []int32
	sets    []bitset.Set
	arena   bitset.Arena
}

func (w *worker) unite(op *operator, in *batch) {
	u := &w.frames[op.id].union
	u.parts = u.parts[:0]
	u.parents = w.Numbers()[:0]
	u.sets = w.Sets()[:0]
	u.arena.Reset(bitset.Mark{})
	w.push(op.inner, w.withOrigins(op, in))
	u.close(&w.Union)
	w.out(op).open(op.Set, u.sets, op.inner.next.table.Domain)
	w.forward(op, in, u.parents, true)
}

// collectSets ends the inner pipeline of unite.
func (w *worker) collectSets(end *operator, in *batch) {
	u, sets := &w.frames[end.owner.id].union, in.sets[end.owner.Set].sets
	origins := in.values[end.owner.Origin][:in.count]
	for start := 0; start < len(origins); {
		stop := start + 1
		for stop < len(origins) && origins[stop] == origins[start] {
			stop++
		}
		if origin := int32(origins[start]); origin != u.origin {
			u.close(&w.Union)
			u.origin = origin
		}
		u.parts = append(u.parts, sets[start:stop]...)
		start = stop
	}
	w.spend(2 * in.count)
}

// close ends the match at origin.
func (u *unionState) close(union *bitset.Union) {
	if len(u.parts) == 0 {
		return
	}
	set := u.parts[0]
	if len(u.parts) > 1 {
		set = u.arena.Copy(union.Of(u.parts))
	}
	u.parents = append(u.parents, u.origin)
	u.sets = append(u.sets, set)
	u.parts = u.parts[:0]
}
