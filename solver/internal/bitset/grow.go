package bitset

import (
	"slices"
	"unsafe"
)

// A set grows in two steps, so that rules may read it while they add to it.
// Stage gathers candidates in a second, pending set, whose list form is unsorted
// and may repeat itself. Commit moves the new ones over, and gives them.

// Stage adds more, which must not be empty, to the candidates in pending.
func (p *Pool) Stage(pending *Set, more Set) {
	if pending.Empty() {
		*pending = p.clone(more)
		return
	}
	if !pending.isList() && p.widen(pending, more) {
		pending.absorb(more)
		return
	}
	// Finding an unsorted list's span costs its length, so it is done only
	// when as much is about to be spent anyway.
	members := more.Len()
	if !pending.hasRoom(members) || 4*members >= int(pending.size) {
		low, high := spanOf(pending.list())
		if p.densify(pending, low, high, more, members) {
			pending.absorb(more)
			return
		}
	}
	list := p.lengthen(pending, members)
	more.appendTo(list[:len(list)-members])
}

// StagePending is Stage for another pending set, which it frees.
func (p *Pool) StagePending(pending *Set, more Set) {
	if more.isList() {
		p.Stage(pending, OfList(p.sorter.Sorted(more.list())))
	} else {
		p.Stage(pending, more)
	}
	p.release(more)
}

// StageMember is Stage for one member.
func (p *Pool) StageMember(pending *Set, member uint32) {
	switch index := int(member / 64); {
	case pending.covers(index, index+1):
		pending.words()[index-int(pending.first)] |= 1 << (member % 64)
	case pending.isList() && pending.hasRoom(1):
		pending.size++
		pending.list()[pending.size-1] = member
	default:
		p.Stage(pending, p.single(member))
	}
}

func (p *Pool) single(member uint32) Set {
	word := &resized(&p.scratch.words, 1)[0]
	*word = 1 << (member % 64)
	return Set{unsafe.Pointer(word), 1, int32(member / 64)}
}

// PlainlyHas is Has where that is cheap to see, and otherwise false.
func (s Set) PlainlyHas(member uint32) bool { return !s.isList() && s.bit(member) != 0 }

// PlainlyHolds is PlainlyHas for all the members of more, which must not be empty.
func (s Set) PlainlyHolds(more Set) bool {
	switch {
	case s.isList() || !s.covers(more.span()):
		return false
	case !more.isList():
		return subset(more.words(), s.window(more.span()))
	}
	for _, member := range more.list() {
		if s.bit(member) == 0 {
			return false
		}
	}
	return true
}

// Commit empties pending into full. It gives the members that were new, valid
// until the next Commit, and their number.
func (p *Pool) Commit(full, pending *Set) (Set, int) {
	staged := *pending
	candidates := staged
	*pending = Set{}
	if staged.isList() {
		candidates = OfList(p.sorter.Sorted(staged.list()))
	}
	if full.Empty() && !candidates.Empty() && capacity(candidates.footprint()) == capacity(staged.footprint()) {
		low, high := candidates.span()
		if members := candidates.Len(); isDense(high-low, members) != candidates.isList() {
			*full = candidates
			return candidates, members
		}
	}
	p.release(p.retired)
	p.retired = staged
	fresh := p.fresh.AndNot(candidates, *full)
	if fresh.Empty() {
		return fresh, 0
	}
	members := fresh.Len()
	if !fresh.isList() && !isDense(int(fresh.size), members) {
		fresh = OfList(p.thinned.Members(fresh))
	}
	if full.Empty() {
		*full = p.Keep(fresh)
		return *full, members
	}
	p.merge(full, fresh, members)
	return fresh, members
}

// Compact turns into words those of some lists that are dense, and not tiny. The sets must not grow.
func (p *Pool) Compact(lists []Set) {
	for i, s := range lists {
		if s.size <= 3 {
			continue
		}
		if low, high := s.span(); isDense(high-low, int(s.size)) {
			lists[i] = p.Keep(s)
		}
	}
}

// Unite gives the union of parts, as Union.Of does, but to last. It is one of
// the parts if that has all the members, so none of them may change again.
func (p *Pool) Unite(parts []Set) Set {
	largest, most := Set{}, 0
	for _, part := range parts {
		if members := part.Len(); members > most {
			largest, most = part, members
		}
	}
	union := p.sorter.Of(parts)
	members := union.Len()
	if members == most {
		return largest
	}
	if !union.isList() && !isDense(int(union.size), members) {
		union = OfList(p.thinned.Members(union))
	}
	return p.Keep(union)
}

// Keep copies s, which is not empty, in the form that suits it.
func (p *Pool) Keep(s Set) Set {
	low, high := s.span()
	if !s.isList() || !isDense(high-low, int(s.size)) {
		return p.clone(s)
	}
	dense := p.newWords(low, high)
	dense.setBits(s.list())
	return dense
}

// merge adds to s that many members, all new to it.
func (p *Pool) merge(s *Set, more Set, members int) {
	low, high := s.span()
	if s.isList() && p.densify(s, low, high, more, members) || !s.isList() && p.widen(s, more) {
		s.absorb(more)
		return
	}
	added := p.scratch.Members(more)
	old := int(s.size)
	list := p.lengthen(s, members)
	if old > searchRatio*members {
		for i, member := range slices.Backward(added) {
			at, _ := slices.BinarySearch(list[:old], member)
			copy(list[at+i+1:], list[at:old])
			list[at+i], old = member, at
		}
		return
	}
	for old > 0 && members > 0 {
		mine, theirs := list[old-1], added[members-1]
		list[old+members-1] = max(mine, theirs)
		old -= flag(mine > theirs)
		members -= flag(mine <= theirs)
	}
	copy(list, added[:members])
}
