package eval

import (
	"slices"

	"github.com/affinity/affinity/internal/hugepage"
	"github.com/affinity/affinity/solver/internal/graph"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// ranks orders the rows of a stratum along its flow. Rank 0 is for the rows
// that are not on the graph.
type ranks struct {
	// keys has, for each target, where its rows name their node.
	keys []nodeKey
	// component has, for each rank, the same number as the others on its cycles.
	component []int32
}

type nodeKey struct {
	rows   *storage.Rows
	column int
	nodes  *nodes
}

// nodes are the graph's nodes among the values of one class of columns.
type nodes struct {
	codes *storage.Domain
	// numbers has each one's number in the graph, and later its rank.
	numbers []int32
}

func newRanks(targets []*target, flow *plan.Flow) *ranks {
	classes, size := map[*storage.Domain]*nodes{}, int32(0)
	class := func(relation *storage.Relation, column int) *nodes {
		domain := relation.Domains[column]
		if classes[domain] == nil {
			classes[domain] = &nodes{codes: storage.NewDomain()}
		}
		return classes[domain]
	}
	number := func(n *nodes, code int32) int32 {
		member := n.codes.Member(code)
		if int(member) == len(n.numbers) {
			n.numbers = append(hugepage.Grow(n.numbers, 1), size)
			size++
		}
		return n.numbers[member]
	}
	var edges []graph.Edge
	for _, link := range flow.Links {
		table, from, to := link.Relation.Main, class(link.Relation, link.From), class(link.Relation, link.To)
		fromAt, toAt := slices.Index(table.Columns, link.From), slices.Index(table.Columns, link.To)
		edges = hugepage.Grow(edges, table.Visible)
		for row := range table.Visible {
			fields := table.Row(row)
			edges = append(edges, graph.Edge{From: number(from, fields[fromAt]), To: number(to, fields[toAt])})
		}
	}
	order, ends := graph.Components(int(size), edges)
	r := &ranks{keys: make([]nodeKey, len(targets)), component: hugepage.New[int32](int(size) + 2)}
	rankOf, start := hugepage.New[int32](int(size)), int32(0)
	for _, end := range ends {
		for at := start; at < end; at++ {
			rankOf[order[at]], r.component[size-at] = size-at, end
		}
		start = end
	}
	r.component[r.end()] = -1
	for _, n := range classes {
		for i, number := range n.numbers {
			n.numbers[i] = rankOf[number]
		}
	}
	for i, t := range targets {
		if column, ok := flow.Nodes[t.Relation]; ok {
			r.keys[i] = nodeKey{t.Main.Rows, slices.Index(t.Main.Columns, column), class(t.Relation, column)}
		}
	}
	return r
}

// end is a rank after all others, on no cycle.
func (r *ranks) end() int32 { return int32(len(r.component) - 1) }

func (r *ranks) of(turn turn) int32 {
	if key := &r.keys[turn.target]; key.nodes != nil {
		if member := key.nodes.codes.Find(key.rows.Row(int(turn.row))[key.column]); member >= 0 {
			return key.nodes.numbers[member]
		}
	}
	return 0
}
