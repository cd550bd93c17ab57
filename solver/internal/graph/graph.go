// Package graph finds the cycles of a directed graph, and an order along its edges.
package graph

import "github.com/affinity/affinity/internal/memory"

// Graph has the edges that leave each node. Nodes count up from zero.
type Graph struct {
	// The edges of a node are those from Starts[node] up to Starts[node+1].
	Starts, Targets []int32
}

// New gives the graph with an edge from each node in from to the one beside it in to.
func New(size int, from, to []int32) Graph {
	g := Graph{memory.New[int32](size + 1), memory.New[int32](len(from))}
	starts, targets := g.Starts, g.Targets
	for _, node := range from {
		starts[node]++
	}
	total := int32(0)
	for node, count := range starts {
		total += count
		starts[node] = total
	}
	for edge := len(from) - 1; edge >= 0; edge-- {
		start := starts[from[edge]] - 1
		starts[from[edge]], targets[start] = start, to[edge]
	}
	return g
}

// Size gives the number of nodes.
func (g Graph) Size() int { return len(g.Starts) - 1 }

// From gives the nodes that node has edges to, in the order that they were given.
func (g Graph) From(node int32) []int32 { return g.Targets[g.Starts[node]:g.Starts[node+1]] }
