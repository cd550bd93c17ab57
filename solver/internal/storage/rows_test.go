package storage

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func newPairs() *Relation {
	return NewStore().NewRelation("r", []*Domain{NewDomain(), NewDomain()}, nil)
}

func TestIndexesFindEveryRowAsTheyChangeForm(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, code := range []func(i int32) int32{
		func(i int32) int32 { return i / 3 },
		func(i int32) int32 { return -i / 3 },
		func(i int32) int32 { return math.MaxInt32 - i%500 },
		func(int32) int32 { return random.Int32N(20_000) },
		func(i int32) int32 { return i / 3 << (i / 30_000 * 15) },
	} {
		r, expected := newPairs(), map[int32][]int32{}
		index := r.Main.Index([]int{0})
		for i := range int32(60_000) {
			key, value := code(i), random.Int32N(3)
			copy(r.Main.Append(), []int32{key, value})
			if !slices.Contains(expected[key], value) {
				expected[key] = append(expected[key], value)
			}
			if random.Int32N(i/8+1) == 0 {
				r.Advance()
			}
		}
		r.Finish()
		for key, values := range expected {
			var found []int32
			for row := index.Find([]int32{key}); row >= 0; row = index.Next(row) {
				found = append(found, r.Main.Row(row)[1])
			}
			slices.Sort(values)
			if slices.Sort(found); !slices.Equal(values, found) {
				require.Equal(t, values, found, "key %d", key)
			}
		}
		assert.Equal(t, -1, index.Find([]int32{math.MinInt32}))
	}
}

func TestBlocksOfKeysAreInternedAsSingleOnesAre(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, width := range []int{1, 2, 3} {
		for _, spread := range []int32{40, 30_000, math.MaxInt32} {
			inBlocks, singly, keys, rows := NewRows(width), NewRows(width), NewColumns(width), make([]int32, Block)
			for range 400 {
				count := 1 + random.IntN(Block)
				for _, column := range keys {
					for i := range count {
						column[i] = random.Int32N(spread)
					}
				}
				inBlocks.InternAll(keys, rows[:count])
				for i, row := range rows[:count] {
					if expected := singly.Intern(keyAt(keys, i, make([]int32, width))); expected != int(row) {
						require.EqualValues(t, expected, row, "width %d, spread %d", width, spread)
					}
				}
			}
		}
	}
}

// A tag has few bits in a large table, so rows with other keys do share it.
func TestABlockLookupChecksTheKeyBehindATag(t *testing.T) {
	rows := NewRows(2)
	rows.Intern([]int32{1, 2})
	rows.data[1] = 3
	found := []int32{0}
	rows.unique.FindAll([][]int32{{1}, {2}}, found)
	assert.Equal(t, []int32{-1}, found)
}

func TestAdoptedRowsAreNeverChanged(t *testing.T) {
	r, packed := newPairs(), []int32{5, 6, 5, 6, 1, 2}
	require.True(t, r.Adopt(packed, 3))
	r.Finish()
	assert.Equal(t, 2, r.Len())
	assert.Equal(t, []int32{1, 2}, r.Main.Row(1))
	assert.Equal(t, []int32{5, 6, 5, 6, 1, 2}, packed)
	assert.False(t, newPairs().Adopt([]int32{leastPlain - 1, 0}, 1))
}

func TestCodesRoundTripAtTheEdges(t *testing.T) {
	codes := NewCodes()
	for _, n := range []int64{0, -1, leastPlain, leastPlain - 1, math.MaxInt32, math.MaxInt32 + 1, math.MinInt32, math.MinInt64, math.MaxInt64} {
		code := codes.Encode(Value(n))
		assert.Equal(t, Value(n), codes.Decode(code))
		assert.Equal(t, code, codes.Probe(Value(n)))
		assert.NotEqual(t, code, codes.Probe(1<<40))
	}
}

func TestEstimatesAreNearTheTruth(t *testing.T) {
	r := newPairs()
	for i := range int32(200_000) {
		copy(r.Main.Append(), []int32{i / 20, i})
	}
	r.Finish()
	first := func(column int) bool { return column == 0 }
	assert.InEpsilon(t, 20, r.Fanout(first), 0.3)
	assert.InEpsilon(t, 10_000, r.Distinct(first), 0.3)
	assert.Less(t, r.Width(0), 2.0)
	assert.True(t, r.IsKey(1))
	assert.False(t, r.IsKey(0))
}
