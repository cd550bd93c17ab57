// Package graph finds the cycles of a directed graph, and an order along its edges.
package graph

import (
	"sync"

	"github.com/affinity/affinity/internal/memory"
)

// Graph has the edges that leave each node. Nodes count up from zero.
type Graph struct {
	// The edges of a node are those from Starts[node] up to Starts[node+1].
	Starts, Targets []int32
}

// New gives the graph with an edge from each node in from to the one beside it in to.
func New(size int, from, to []int32) Graph {
	g := Graph{memory.New[int32](size + 1), memory.New[int32](len(from))}
	starts := g.Starts
	for _, node := range from {
		starts[node]++
	}
	total := int32(0)
	for node, count := range starts {
		total += count
		starts[node] = total
	}
	place(starts, g.Targets, from, to)
	return g
}

// edgesPerThread are enough to pay for a thread.
const edgesPerThread = 64 << 10

// NewOnThreads is New. Each thread counts, and then places, a stretch of the edges.
func NewOnThreads(threads, size int, from, to []int32) Graph {
	// A thread has a count for each node, so there must be edges enough for that too.
	if threads = min(threads, len(from)/max(edgesPerThread, size/4)); threads < 2 {
		return New(size, from, to)
	}
	ends := make([][]int32, threads)
	onEach := func(work func(part int, from, to []int32)) {
		var group sync.WaitGroup
		for part := range threads {
			low, high := len(from)*part/threads, len(from)*(part+1)/threads
			group.Go(func() { work(part, from[low:high], to[low:high]) })
		}
		group.Wait()
	}
	onEach(func(part int, from, _ []int32) {
		counts := memory.New[int32](size + 1)
		for _, node := range from {
			counts[node]++
		}
		ends[part] = counts
	})
	total := int32(0)
	for node := range size + 1 {
		for _, counts := range ends {
			total += counts[node]
			counts[node] = total
		}
	}
	targets := memory.New[int32](len(from))
	onEach(func(part int, from, to []int32) { place(ends[part], targets, from, to) })
	return Graph{ends[0], targets}
}

// place puts each edge just before the end of its node's, and moves that end back.
func place(ends, targets, from, to []int32) {
	for edge := len(from) - 1; edge >= 0; edge-- {
		start := ends[from[edge]] - 1
		ends[from[edge]] = start
		targets[start] = to[edge]
	}
}

// Size gives the number of nodes.
func (g Graph) Size() int { return len(g.Starts) - 1 }

// From gives the nodes that node has edges to, in the order that they were given.
func (g Graph) From(node int32) []int32 { return g.Targets[g.Starts[node]:g.Starts[node+1]] }
