package lattice

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestScatteredMembersShareOneWord(t *testing.T) {
	s := new(Sets)
	set := s.Join(s.Of(50_000), s.Of(1<<60, 7))
	assert.True(t, s.Inline(set))
	assert.Equal(t, "{7, 50000, 1152921504606846976}", s.Format(set, decimal))
	assert.False(t, s.Contains(set, 8))
}

func TestSetsOfEveryFormAgreeWithSortedLists(t *testing.T) {
	const universe = 20_000
	random, s := rand.New(rand.NewPCG(1, 2)), new(Sets)
	for member := range Value(universe) {
		s.members.Handle(member)
	}
	lists := [][]Value{nil, {62}, {63}, {0, universe - 1}}
	for _, spread := range []Value{60, 200, universe} {
		for _, size := range []int{2, 40, 500} {
			list, start := make([]Value, size), random.Uint64N(2)*(universe-spread)
			for i := range list {
				list[i] = start + random.Uint64N(spread)
			}
			slices.Sort(list)
			lists = append(lists, slices.Compact(list))
		}
	}
	var sets []Value
	for _, a := range lists {
		x := s.Of(a...)
		sets = append(sets, x)
		require.Equal(t, a, slices.Collect(s.Members(x)))
		require.Len(t, a, s.Len(x))
		for _, b := range lists {
			y := s.Of(b...)
			inB := func(member Value) bool { _, found := slices.BinarySearch(b, member); return found }
			onlyA := slices.DeleteFunc(slices.Clone(a), inB)
			both := slices.DeleteFunc(slices.Clone(a), func(member Value) bool { return !s.Contains(y, member) })
			require.Len(t, a, len(onlyA)+len(both))
			// Equal sets must be equal Values, however they were made.
			require.Equal(t, s.Of(slices.Concat(b, a)...), s.Join(x, y))
			require.Equal(t, s.Of(both...), s.Intersect(x, y))
			require.Equal(t, s.Of(onlyA...), s.Subtract(x, y))
			require.Equal(t, len(onlyA) == 0, s.Subset(x, y))
		}
	}
	requireJoinLaws(t, s, sets[2:9:9]...)
	assert.Equal(t, s.Of(slices.Concat(lists...)...), s.JoinAll(sets))
	assert.True(t, slices.ContainsFunc(s.large, func(b bitset) bool { return b.scattered != nil }))
}
