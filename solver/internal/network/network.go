// Package network solves a recursion that has been reduced to a graph, in
// which each node is to have all that the nodes connected to it have.
package network

import (
	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/graph"
)

// Network is the graph. Nodes count up from zero.
type Network struct {
	Nodes int
	// An edge leads from each node in From to the one beside it in To.
	From, To []int32
	// Through has the index in Filters of each edge's filter, or Open. It is nil if no edge has one.
	Through []int32
	Filters []Filter

	// Threads bounds the goroutines at work.
	Threads int
	// Report is told, on the caller's goroutine, of the steps taken and the
	// members stored since its last call. It may panic to end the work.
	Report func(steps, members int)
}

// Open is the filter of an edge that lets everything pass.
const Open = -1

// Filter lets only some members pass along an edge: those in Set, or if it Blocks, all others.
type Filter struct {
	Set    bitset.Set
	Blocks bool
}

// SpreadSets grows the set of each node, from the one given, to the least fixed
// point. Nodes then share sets, and pool owns the new ones.
func (n *Network) SpreadSets(sets []bitset.Set, pool *bitset.Pool) {
	if n.Through != nil {
		n.spreadSlices(sets, pool)
		return
	}
	unite := func(parts []bitset.Set) bitset.Set {
		union := pool.Unite(parts)
		n.Report(len(parts), union.Len())
		return union
	}
	var ahead []bitset.Set
	spread(n, sets, bitset.Set{}, unite, func(sources []int32) {
		ahead = ahead[:0]
		for _, source := range sources {
			ahead = append(ahead, sets[source])
		}
		bitset.PrefetchAll(ahead)
	})
}

// SpreadValues is SpreadSets for the elements of a lattice, and edges without filters.
func (n *Network) SpreadValues(values []uint64, bottom uint64, join func(parts []uint64) uint64) {
	spread(n, values, bottom, func(parts []uint64) uint64 {
		n.Report(len(parts), 0)
		return join(parts)
	}, nil)
}

// spread gives each node its value once, after those that feed it. The nodes of
// a cycle all get the same one, and a node that adds nothing shares its source's.
// If there is a prefetch, it is told of the sources that are about to be joined.
func spread[T comparable](n *Network, values []T, none T, join func(parts []T) T, prefetch func(sources []int32)) {
	const cachedNodes = 32 << 10
	sources := graph.NewOnThreads(n.Threads, n.Nodes, n.To, n.From)
	var parts []T
	var ahead []int32
	sources.InBatches(func(nodes, ends []int32) {
		if prefetch != nil && n.Nodes > cachedNodes {
			ahead = appendFarSources(ahead[:0], sources, nodes[:min(len(nodes), cachedNodes)])
			prefetch(ahead)
		}
		start := int32(0)
		for _, end := range ends {
			component, last := nodes[start:end], none
			parts = parts[:0]
			start = end
			for _, node := range component {
				if value := values[node]; value != none && value != last {
					parts = append(parts, value)
					last = value
				}
				for _, source := range sources.From(node) {
					if value := values[source]; value != none && value != last {
						parts = append(parts, value)
						last = value
					}
				}
			}
			if len(parts) > 1 {
				last = join(parts)
			}
			for _, node := range component {
				values[node] = last
			}
		}
	})
}

// appendFarSources appends the first few sources of each node, but for those next to it, which were just used.
func appendFarSources(list []int32, sources graph.Graph, nodes []int32) []int32 {
	const few = 16
	for _, node := range nodes {
		all := sources.From(node)
		for _, source := range all[:min(len(all), few)] {
			if uint32(source-node+few) > 2*few {
				list = append(list, source)
			}
		}
	}
	return list
}
