package network

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/solver/internal/bitset"
)

const universe = 300

func randomSet(random *rand.Rand, most int) bitset.Set {
	members := make([]uint32, random.IntN(most+1))
	for i := range members {
		members[i] = random.Uint32N(universe)
	}
	return bitset.OfList(new(bitset.Union).Sorted(members))
}

func randomNetwork(random *rand.Rand, nodes int, filtered bool) (*Network, []bitset.Set) {
	n, seeds := &Network{Nodes: nodes, Report: func(int, int) {}}, make([]bitset.Set, nodes)
	for range nodes * (1 + random.IntN(4)) / 2 {
		from := random.IntN(nodes)
		n.From, n.To = append(n.From, int32(from)), append(n.To, int32((from+nodes-2+random.IntN(7))%nodes))
		if filtered && random.IntN(3) == 0 {
			n.Through = append(n.Through, int32(len(n.Filters)))
			n.Filters = append(n.Filters, Filter{randomSet(random, universe), random.IntN(4) > 0})
		} else if filtered {
			n.Through = append(n.Through, Open)
		}
	}
	for range 1 + nodes/4 {
		seeds[random.IntN(nodes)] = randomSet(random, 1<<random.IntN(8))
	}
	return n, seeds
}

// reach follows each member by itself.
func reach(n *Network, seeds []bitset.Set) [][]uint32 {
	members, edges := make([][]uint32, n.Nodes), make([][]int, n.Nodes)
	for edge, from := range n.From {
		edges[from] = append(edges[from], edge)
	}
	var visit func(node int32, member uint32)
	visit = func(node int32, member uint32) {
		if had := members[node]; len(had) > 0 && had[len(had)-1] == member {
			return
		}
		members[node] = append(members[node], member)
		for _, edge := range edges[node] {
			if n.Through == nil || n.Through[edge] == Open || n.Filters[n.Through[edge]].Set.Has(member) != n.Filters[n.Through[edge]].Blocks {
				visit(n.To[edge], member)
			}
		}
	}
	for member := range uint32(universe) {
		for node, set := range seeds {
			if set.Has(member) {
				visit(int32(node), member)
			}
		}
	}
	return members
}

func TestEachNodeGetsWhatReachesIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// The last ones are large enough to prefetch, and to call in other threads.
	for i, nodes := range append(slices.Repeat([]int{2, 5, 30, 200}, 15), 33_000, 4_000) {
		n, sets := randomNetwork(random, nodes, (i/4+i)%2 == 0)
		expected := reach(n, sets)
		n.Threads = 1 + i%3 + nodes/4_000
		n.SpreadSets(sets, new(bitset.Pool))
		for node, set := range sets {
			if members := new(bitset.Buffer).Members(set); !slices.Equal(expected[node], members) {
				require.Equal(t, expected[node], members, "network %d, node %d", i, node)
			}
		}
	}
}

func TestACycleHasOneValueAndAChainSharesIt(t *testing.T) {
	// 0 and 4 feed the cycle 1, 2, which leads to 3. Nothing reaches 5.
	n := &Network{Nodes: 6, From: []int32{0, 4, 1, 2, 2, 5}, To: []int32{1, 2, 2, 1, 3, 3}, Report: func(int, int) {}}
	values, joins := []uint64{1, 0, 0, 0, 4, 0}, 0
	n.SpreadValues(values, 0, func(parts []uint64) uint64 { joins++; return parts[0] | parts[1] })
	assert.Equal(t, []uint64{1, 5, 5, 5, 4, 0}, values)
	assert.Equal(t, 1, joins)
}

func TestAReportCanEndTheWork(t *testing.T) {
	n, sets := randomNetwork(rand.New(rand.NewPCG(1, 2)), 200, true)
	n.Threads, n.Report = 2, func(int, int) { panic("stop") }
	assert.PanicsWithValue(t, "stop", func() { n.SpreadSets(sets, new(bitset.Pool)) })
}
