package eval

import (
	"math"
	"math/bits"
	"slices"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/graph"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// ranks orders the rows of a stratum along its flow. Rank 0 is for the rows
// that are not on the graph.
type ranks struct {
	// keys has, for each target, where its rows name their node.
	keys   []nodeKey
	ofNode []int32
	// starts has a bit for the first rank of each strongly connected component.
	starts []uint64
}

type nodeKey struct {
	rows   *storage.Rows
	column int
	nodes  *nodes
}

// nodes numbers the values of one class of columns in the graph, from first on.
// Where they are compact, a code's number follows from its distance to low.
type nodes struct {
	low, high, codes int
	scattered        *storage.Domain
	first, count     int32
}

// find gives the number of code, or -1.
func (n *nodes) find(code int32) int32 {
	at := int(code) - n.low
	if n.scattered != nil {
		at = n.scattered.Find(code)
	}
	if uint(at) >= uint(n.count) {
		return -1
	}
	return n.first + int32(at)
}

// eachCode visits one end of each edge of a link.
func eachCode(link plan.Link, column int, visit func(code int32)) {
	table := link.Relation.Main
	at := slices.Index(table.Columns, column)
	for row := range table.Visible {
		visit(table.Row(row)[at])
	}
}

// numberNodes gives the nodes of each class, and their total.
func numberNodes(links []plan.Link) (classes map[*storage.Domain]*nodes, size int32) {
	classes = map[*storage.Domain]*nodes{}
	var inOrder []*nodes
	eachEnd := func(visit func(n *nodes, link plan.Link, column int)) {
		for _, link := range links {
			for _, column := range []int{link.From, link.To} {
				domain := link.Relation.Domains[column]
				if classes[domain] == nil {
					classes[domain] = &nodes{low: math.MaxInt32, high: math.MinInt32}
					inOrder = append(inOrder, classes[domain])
				}
				visit(classes[domain], link, column)
			}
		}
	}
	eachEnd(func(n *nodes, link plan.Link, column int) {
		n.codes += link.Relation.Main.Visible
		eachCode(link, column, func(code int32) { n.low, n.high = min(n.low, int(code)), max(n.high, int(code)) })
	})
	eachEnd(func(n *nodes, link plan.Link, column int) {
		if n.high-n.low < 2*n.codes {
			n.count = int32(max(n.high-n.low+1, 0))
			return
		}
		if n.scattered == nil {
			n.scattered = storage.NewDomain()
		}
		eachCode(link, column, func(code int32) { n.scattered.Member(code) })
		n.count = int32(n.scattered.Len())
	})
	for _, n := range inOrder {
		n.first, size = size, size+n.count
	}
	return classes, size
}

func newRanks(targets []*target, flow *plan.Flow) *ranks {
	classes, size := numberNodes(flow.Links)
	var from, to []int32
	addEnds := func(ends []int32, link plan.Link, column int) []int32 {
		ends, class := memory.Grow(ends, link.Relation.Main.Visible), classes[link.Relation.Domains[column]]
		eachCode(link, column, func(code int32) { ends = append(ends, class.find(code)) })
		return ends
	}
	for _, link := range flow.Links {
		from, to = addEnds(from, link, link.From), addEnds(to, link, link.To)
	}
	order, ends := graph.New(int(size), from, to).Components()
	r := &ranks{keys: make([]nodeKey, len(targets)), ofNode: memory.New[int32](int(size)), starts: make([]uint64, size/64+2)}
	for at, node := range order {
		r.ofNode[node] = size - int32(at)
	}
	r.starts[0] = 1
	for _, end := range append(ends, 0) {
		rank := size - end + 1
		r.starts[rank/64] |= 1 << (rank % 64)
	}
	for i, t := range targets {
		if column, ok := flow.Nodes[t.Relation]; ok {
			r.keys[i] = nodeKey{t.Main.Rows, slices.Index(t.Main.Columns, column), classes[t.Domains[column]]}
		}
	}
	return r
}

// end is a rank after all others.
func (r *ranks) end() int32 { return int32(len(r.ofNode) + 1) }

// cycle gives the range of the ranks that are on cycles with rank.
func (r *ranks) cycle(rank int32) (first, end int32) {
	word := rank / 64
	below := r.starts[word] & (2<<(rank%64) - 1)
	for ; below == 0; below = r.starts[word] {
		word--
	}
	first, word = word*64+int32(bits.Len64(below))-1, rank/64
	above := r.starts[word] &^ (2<<(rank%64) - 1)
	for ; above == 0; above = r.starts[word] {
		word++
	}
	return first, word*64 + int32(bits.TrailingZeros64(above))
}

func (r *ranks) of(turn turn) int32 {
	if key := &r.keys[turn.target]; key.nodes != nil {
		if node := key.nodes.find(key.rows.Row(int(turn.row))[key.column]); node >= 0 {
			return r.ofNode[node]
		}
	}
	return 0
}
