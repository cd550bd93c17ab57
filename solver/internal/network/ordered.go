package network

import (
	"slices"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/graph"
)

// ordered is a network with its nodes in the order of the flow. A node that only
// repeats another, as most points within a basic block do, has that one's place.
type ordered struct {
	places []int32
	edges  graph.Graph
	// through has the filter of each of edges.Targets.
	through []int32
}

func (n *Network) newOrdered(seeds []bitset.Set) *ordered {
	const unplaced, none, several = -1, 0, -1
	// sole has the one edge into each node, plus one.
	sole := memory.New[int32](n.Nodes)
	for edge, node := range n.To {
		if sole[node] == none {
			sole[node] = int32(edge) + 1
		} else {
			sole[node] = several
		}
	}
	c, size := &ordered{places: slices.Repeat([]int32{unplaced}, n.Nodes)}, 0
	order, _ := graph.New(n.Nodes, n.From, n.To).Components()
	for _, node := range slices.Backward(order) {
		if edge := sole[node] - 1; edge >= 0 && n.Through[edge] == Open && seeds[node].Empty() {
			c.places[node] = c.places[n.From[edge]]
		}
		if c.places[node] == unplaced {
			c.places[node] = int32(size)
			size++
		}
	}
	from, kept := memory.Make[int32](0, len(n.From)), memory.Make[int32](0, len(n.From))
	for edge, node := range n.From {
		if c.places[node] != c.places[n.To[edge]] {
			from, kept = append(from, c.places[node]), append(kept, int32(edge))
		}
	}
	c.edges = graph.New(size, from, kept)
	c.through = from
	for at, edge := range c.edges.Targets {
		c.edges.Targets[at], c.through[at] = c.places[n.To[edge]], n.Through[edge]
	}
	return c
}
