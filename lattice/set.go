package lattice

import (
	"iter"
	"math/bits"
	"slices"
	"strings"
)

const (
	// A set of the first inlineBits members is its own bits. Any other set is
	// the index of its stored form, with the stored bit on.
	inlineBits       = 63
	stored     Value = 1 << inlineBits
)

// Sets is the lattice of finite sets under union; the empty set is 0. Members
// are numbered by first use, so a few scattered ids still share one word.
// The zero Sets is ready.
type Sets struct {
	members Table[Value]
	large   []bitset
	byHash  map[uint64][]Value
}

// Bottom gives the empty set.
func (*Sets) Bottom() Value { return 0 }

// Of gives the set of the given members.
func (s *Sets) Of(members ...Value) Value {
	var word Value
	var rest []uint32
	for _, member := range members {
		if bit := s.members.Handle(member); bit < inlineBits {
			word |= 1 << bit
		} else {
			rest = append(rest, uint32(bit))
		}
	}
	if rest == nil {
		return word
	}
	return s.Join(word, s.intern(bitsetOf(rest)))
}

// Join gives the union of a and b.
func (s *Sets) Join(a, b Value) Value {
	switch {
	case (a|b)&stored == 0:
		return a | b
	case a == b || b == 0:
		return a
	case a == 0:
		return b
	}
	return s.JoinAll([]Value{a, b})
}

// Inline reports whether set is a single word. A join of such sets stores nothing.
func (*Sets) Inline(set Value) bool { return set&stored == 0 }

// JoinAll gives the union of sets, without making the unions on the way.
func (s *Sets) JoinAll(sets []Value) Value {
	parts := make([]bitset, len(sets))
	for i, set := range sets {
		parts[i] = s.bitset(set)
	}
	return s.intern(union(parts))
}

// Intersect gives the members that are in both a and b.
func (s *Sets) Intersect(a, b Value) Value {
	if (a|b)&stored == 0 || a == b {
		return a & b
	}
	return s.intern(s.bitset(a).filter(s.bitset(b), true))
}

// Subtract gives the members of a that are not in b.
func (s *Sets) Subtract(a, b Value) Value {
	if (a|b)&stored == 0 || a == b || b == 0 {
		return a &^ b
	}
	return s.intern(s.bitset(a).filter(s.bitset(b), false))
}

// Subset reports whether every member of a is in b.
func (s *Sets) Subset(a, b Value) bool {
	if (a|b)&stored == 0 || a == b {
		return a&^b == 0
	}
	return s.bitset(a).within(s.bitset(b))
}

// Contains reports whether member is in set.
func (s *Sets) Contains(set, member Value) bool {
	bit, known := s.members.handles[member]
	if set&stored == 0 {
		return known && set>>bit&1 != 0
	}
	return known && s.large[set&^stored].contains(uint32(bit))
}

// Len gives the number of members of set.
func (s *Sets) Len(set Value) int {
	if set&stored == 0 {
		return bits.OnesCount64(set)
	}
	return s.large[set&^stored].count()
}

// Members yields the members of set, in the order that s first met them.
func (s *Sets) Members(set Value) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		if set&stored != 0 {
			s.large[set&^stored].each(func(bit uint32) bool { return yield(s.members.elements[bit]) })
			return
		}
		for rest := set; rest != 0; rest &= rest - 1 {
			if !yield(s.members.elements[bits.TrailingZeros64(rest)]) {
				return
			}
		}
	}
}

// Format spells set as {a, b}, in ascending order of the members' Values.
func (s *Sets) Format(set Value, member func(Value) string) string {
	var names []string
	for _, m := range slices.Sorted(s.Members(set)) {
		names = append(names, member(m))
	}
	return "{" + strings.Join(names, ", ") + "}"
}

func (s *Sets) bitset(set Value) bitset {
	if set&stored == 0 {
		return bitset{words: []uint64{set}}.trimmed()
	}
	return s.large[set&^stored]
}

// intern gives the one Value of b.
func (s *Sets) intern(b bitset) Value {
	b = b.canonical()
	if b.scattered == nil && b.first == 0 {
		if len(b.words) == 0 {
			return 0
		}
		if len(b.words) == 1 && b.words[0]&stored == 0 {
			return b.words[0]
		}
	}
	hash := b.hash()
	for _, set := range s.byHash[hash] {
		if s.large[set&^stored].equal(b) {
			return set
		}
	}
	if s.byHash == nil {
		s.byHash = map[uint64][]Value{}
	}
	set := stored | Value(len(s.large))
	s.large = append(s.large, b)
	s.byHash[hash] = append(s.byHash[hash], set)
	return set
}
