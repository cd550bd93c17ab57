package extract

import (
	"math"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

// Rules compare ids to learn which part comes first in the text, and a changed id changes every fact
// that has it. So a Live leaves gaps between ids. A part that was read again gets the id that it had,
// and a new one gets an id from the gap where it stands. When that is full, its neighbours move apart.

const (
	// stride is the distance between ids at first. The solver's arrays grow with it.
	stride = 4
	// closeStride is that between the ids that are given later.
	closeStride = 2
	// roomToMove is how many ids each neighbour must bring if any move, so that it is seldom needed.
	roomToMove = 3

	noID = math.MaxInt32
)

// spaceOut numbers the parts of a new index with gaps.
func (x *Index) spaceOut() {
	w := &x.whole
	w.cells.first = stride * (len(w.values.items)*5/4 + 64)
	w.ops.spaceOut()
	w.values.spaceOut()
	w.blocks.spaceOut()
	w.regions.spaceOut()
	w.cells.spaceOut()
	x.adoptIDs()
}

func (l *list[T]) spaceOut() {
	l.ids = make([]uint32, len(l.items))
	for i := range l.ids {
		l.ids[i] = uint32(l.first + i*stride)
	}
}

// renumber numbers the parts of a new index as an old one of the module did, as far as it can.
// It gives false if there are no ids left.
func (x *Index) renumber(old *Index, isWatched func(op facts.Value) bool) bool {
	w, was := &x.whole, &old.whole
	isNewOp := func(op *ir.Operation) bool { return int(op.ID()) >= len(old.opIDs) }
	ok := w.ops.renumber(&was.ops, noID, isNewOp, isSameOp) &&
		w.values.renumber(&was.values, was.cells.first,
			func(v *ir.Value) bool { return int(v.ID()) >= len(old.valueIDs) },
			func(a, b *ir.Value) bool { return a.Name() == b.Name() }) &&
		w.blocks.renumber(&was.blocks, noID,
			func(b *ir.Block) bool { return int(b.ID()) >= len(old.blockIDs) },
			func(a, b *ir.Block) bool { return a.Name == b.Name && isSameOp(a.Parent(), b.Parent()) }) &&
		w.regions.renumber(&was.regions, noID,
			func(r *ir.Region) bool { return int(r.ID()) >= len(old.regionIDs) },
			func(a, b *ir.Region) bool { return isSameOp(a.Parent(), b.Parent()) }) &&
		w.cells.renumber(&was.cells, noID,
			func(c cell) bool { return isNewOp(c.owner) },
			func(a, b cell) bool { return a.position == b.position && isSameOp(a.owner, b.owner) })
	if ok {
		x.stepAside(old, isWatched)
		x.adoptIDs()
	}
	return ok
}

// stepAside gives a watched op that has changed a free id next to its old one, if there is one.
func (x *Index) stepAside(old *Index, isWatched func(op facts.Value) bool) {
	if isWatched == nil {
		return
	}
	ops := &x.whole.ops
	for _, place := range ops.added {
		op, id := ops.items[place], ops.ids[place]
		was := old.Op(facts.Value(id))
		if was == nil || len(op.Regions()) > 0 || !isWatched(facts.Value(id)) || isAlike(op, was) {
			continue
		}
		for _, next := range [...]uint32{id + 1, id - 1} {
			if id > 0 && ops.at(facts.Value(next)) == nil && old.Op(facts.Value(next)) == nil {
				ops.ids[place] = next
				break
			}
		}
	}
}

// isAlike reports whether two ops without regions have the same text, near enough.
func isAlike(a, b *ir.Operation) bool {
	isSame := func(a, b *ir.Value) bool { return a.Type() == b.Type() && a.Name() == b.Name() }
	return a.NameID() == b.NameID() && a.Inexact() == b.Inexact() &&
		slices.Equal(a.Properties(), b.Properties()) && slices.Equal(a.Attrs(), b.Attrs()) &&
		slices.EqualFunc(a.Operands(), b.Operands(), isSame) && slices.EqualFunc(a.Results(), b.Results(), isSame)
}

// isSameOp guesses whether one op is another that was read again. A wrong guess only changes more facts.
func isSameOp(a, b *ir.Operation) bool {
	if len(a.Results()) > 0 && len(b.Results()) > 0 {
		return a.Results()[0].Name() == b.Results()[0].Name()
	}
	return a.NameID() == b.NameID() && a.Attr("sym_name") == b.Attr("sym_name")
}

// adoptIDs brings the rest of the index into line with its lists.
func (x *Index) adoptIDs() {
	for id, op := range x.whole.ops.all {
		x.opIDs[op.ID()] = uint32(id)
	}
	for id, v := range x.whole.values.all {
		x.valueIDs[v.ID()] = uint32(id)
	}
	for id, block := range x.whole.blocks.all {
		x.blockIDs[block.ID()] = uint32(id)
	}
	for id, region := range x.whole.regions.all {
		x.regionIDs[region.ID()] = uint32(id)
	}
	for i, place := range x.whole.inexact {
		x.whole.inexact[i] = number(x.whole.ops.ids[place])
	}
}

// renumber gives ids below a limit to a list that has some of the items of an old one, in their order.
func (l *list[T]) renumber(old *list[T], limit int, isNew func(T) bool, isSame func(a, b T) bool) bool {
	l.first = old.first
	l.ids = make([]uint32, len(l.items))
	for from, to := 0, 0; to < len(l.items); {
		if from < len(old.items) && old.items[from] == l.items[to] {
			l.ids[to] = old.ids[from]
			from++
			to++
			continue
		}
		end := to
		oldEnd := len(old.items)
		for end < len(l.items) && isNew(l.items[end]) {
			l.ids[end] = noID
			l.added = append(l.added, end)
			end++
		}
		if end < len(l.items) {
			gone := slices.Index(old.items[from:], l.items[end])
			if gone < 0 {
				return false
			}
			oldEnd = from + gone
		}
		inherit(l.items[to:end], l.ids[to:end], old.items[from:oldEnd], old.ids[from:oldEnd], isSame)
		from = oldEnd
		to = end
	}
	for _, place := range l.added {
		if l.ids[place] == noID && !l.fillGap(place, limit) {
			return false
		}
	}
	return true
}

// inherit passes the ids of items that are gone to the new ones that took their place.
func inherit[T any](items []T, ids []uint32, gone []T, goneIDs []uint32, isSame func(a, b T) bool) {
	most := min(len(items), len(gone))
	head := 0
	tail := 0
	for head < most && isSame(items[head], gone[head]) {
		head++
	}
	for head+tail < most && isSame(items[len(items)-1-tail], gone[len(gone)-1-tail]) {
		tail++
	}
	copy(ids, goneIDs[:most-tail])
	copy(ids[len(ids)-tail:], goneIDs[len(gone)-tail:])
}

// fillGap numbers the items without an id from a place on, and as many neighbours as it must.
// It leaves the ids that are spare after those items, where the next line is most likely to be typed.
func (l *list[T]) fillGap(place, limit int) bool {
	last := l.nextNumbered(place) - 1
	for start, end, least := place, last+1, 1; ; least = roomToMove {
		below, above := l.first-1, limit
		if start > 0 {
			below = int(l.ids[start-1])
		}
		if end < len(l.ids) {
			above = int(l.ids[end])
		}
		if room := (above - below) / (end - start + 1); room >= least {
			step := min(room, closeStride)
			for i := start; i <= last; i++ {
				l.ids[i] = uint32(below + step*(i-start+1))
			}
			for i := last + 1; i < end; i++ {
				l.ids[i] = uint32(above - step*(end-i))
			}
			return true
		}
		if end-start == len(l.ids) {
			return false
		}
		more := (end-start)/2 + 1
		start = max(start-more, 0)
		end = l.nextNumbered(min(end+more, len(l.ids)))
	}
}

func (l *list[T]) nextNumbered(place int) int {
	for place < len(l.ids) && l.ids[place] == noID {
		place++
	}
	return place
}
