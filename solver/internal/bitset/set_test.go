package bitset

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

type model map[uint32]bool

func (m model) sorted() []uint32 { return slices.Sorted(maps.Keys(m)) }

// randomMembers gives a cluster of any density, anywhere in a universe.
func randomMembers(random *rand.Rand, universe uint32) []uint32 {
	spread := 1 + random.Uint32N(universe)>>random.IntN(12)
	start := random.Uint32N(universe - spread + 1)
	members := make([]uint32, 1+random.IntN(300)>>random.IntN(9))
	for i := range members {
		members[i] = start + random.Uint32N(spread)
	}
	return members
}

func requireHolds(t *testing.T, expected model, s Set) {
	t.Helper()
	if !slices.Equal(expected.sorted(), s.appendTo(nil)) || s.Len() != len(expected) || s.Empty() != (len(expected) == 0) {
		require.Failf(t, "wrong members", "expected %v, got %v", expected.sorted(), s.appendTo(nil))
	}
}

func collect(pool *Pool, members []uint32) Set {
	sets := []Set{OfList(new(Union).Sorted(members))}
	pool.Compact(sets)
	return sets[0]
}

// eachKernel runs a test with the portable loops, and with the vector kernels if there are any.
func eachKernel(t *testing.T, test func(*testing.T, *rand.Rand)) {
	available := useVectors
	defer func() { useVectors = available }()
	for _, useVectors = range slices.Compact([]bool{false, available}) {
		test(t, rand.New(rand.NewPCG(1, 2)))
	}
}

func TestSetsGrowLikeMaps(t *testing.T) {
	eachKernel(t, func(t *testing.T, random *rand.Rand) {
		var pool Pool
		for range 150 {
			universe := uint32(64) << random.IntN(18)
			var full, pending Set
			all, fresh := model{}, model{}
			for range 25 {
				members := randomMembers(random, universe)
				for _, member := range members {
					if !all[member] {
						all[member], fresh[member] = true, true
					}
				}
				var other Set
				switch random.IntN(3) {
				case 0:
					pool.Stage(&pending, collect(&pool, members))
				case 1:
					for _, member := range members {
						pool.StageMember(&other, member)
					}
					pool.StagePending(&pending, other)
				default:
					for _, member := range members {
						pool.StageMember(&pending, member)
					}
				}
				if random.IntN(3) == 0 {
					delta, count := pool.Commit(&full, &pending)
					require.Len(t, fresh, count)
					requireHolds(t, fresh, delta)
					requireHolds(t, all, full)
					clear(fresh)
				}
			}
		}
	})
}

func TestOperationsAgreeWithMaps(t *testing.T) {
	eachKernel(t, func(t *testing.T, random *rand.Rand) {
		var pool Pool
		var buffer Buffer
		var sieve Sieve
		var union Union
		for range 2000 {
			universe := uint32(64) << random.IntN(12)
			xs, ys := randomMembers(random, universe), randomMembers(random, universe)
			both, onlyX := model{}, model{}
			for _, member := range xs {
				if slices.Contains(ys, member) {
					both[member] = true
				} else {
					onlyX[member] = true
				}
			}
			x, y := collect(&pool, xs), collect(&pool, ys)
			requireHolds(t, both, buffer.And(x, y))
			requireHolds(t, onlyX, buffer.AndNot(x, y))
			sieve.Load(x)
			requireHolds(t, both, sieve.And(&buffer, x, y))
			either := maps.Clone(onlyX)
			for _, member := range y.appendTo(nil) {
				either[member] = true
			}
			requireHolds(t, either, union.Of(slices.DeleteFunc([]Set{x, y}, Set.Empty)))
			for _, member := range x.appendTo(nil) {
				if y.Has(member) != both[member] {
					require.Failf(t, "wrong membership", "of %d in %v", member, y.appendTo(nil))
				}
			}
		}
	})
}

func TestUnionsAndWordsAgreeWithMaps(t *testing.T) {
	eachKernel(t, func(t *testing.T, random *rand.Rand) {
		var pool Pool
		for range 500 {
			universe, all, parts := uint32(64)<<random.IntN(14), model{}, make([]Set, 1+random.IntN(8))
			for i := range parts {
				members := randomMembers(random, universe)
				for _, member := range members {
					all[member] = true
				}
				parts[i] = collect(&pool, members)
			}
			union := pool.Unite(parts)
			requireHolds(t, all, union)
			require.True(t, union == pool.Unite([]Set{parts[0], union}) || parts[0].Len() == union.Len(), "a part with all members is shared")

			low, high := union.span()
			copied := pool.Blank(low, high, len(all))
			union.EachWord(func(index int32, word uint64) {
				require.Equal(t, word, union.Word(index))
				copied.Put(index, word)
			})
			requireHolds(t, all, copied)
			require.Zero(t, union.Word(int32(high)))
		}
	})
}

func TestAQueueGivesItsLeastNumber(t *testing.T) {
	const size = 20_000
	random, queue, held := rand.New(rand.NewPCG(3, 4)), NewQueue(size), model{}
	for range 5000 {
		if random.IntN(2) == 0 {
			number := random.Uint32N(size)
			queue.Add(int32(number))
			held[number] = true
		} else if least := queue.Least(); len(held) == 0 {
			require.EqualValues(t, -1, least)
		} else {
			require.EqualValues(t, held.sorted()[0], least)
			queue.Remove(least)
			delete(held, uint32(least))
		}
	}
}

func BenchmarkKernels(b *testing.B) {
	available := useVectors
	defer func() { useVectors = available }()
	x, y, into := slices.Repeat([]uint64{0x1111}, 64), slices.Repeat([]uint64{0x3333}, 64), make([]uint64, 64)
	for _, useVectors = range slices.Compact([]bool{false, available}) {
		run := func(name string, kernel func()) {
			b.Run(name+map[bool]string{false: "/portable", true: "/vector"}[useVectors], func(b *testing.B) {
				for b.Loop() {
					kernel()
				}
			})
		}
		run("or", func() { or(into, x) })
		run("and", func() { and(into, x, y) })
		run("andNot", func() { andNot(into, x, y) })
		run("subset", func() { subset(x, y) })
		run("count", func() { count(x) })
	}
}
