package network

import (
	"slices"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/bitset"
)

// FilterRange is the filters that were made of some sets.
type FilterRange struct {
	// first is that of the first set, and missing the filter that stands for an empty one.
	first, missing int32
}

// AddFilters makes a filter of each set, which lets only its members pass or, if it blocks, all others.
func (n *Network) AddFilters(sets []bitset.Set, blocks bool) FilterRange {
	added := FilterRange{missing: Open}
	if !blocks {
		added.missing = int32(len(n.Filters))
		n.Filters = append(n.Filters, Filter{})
	}
	added.first = int32(len(n.Filters))
	n.Filters = memory.Grow(n.Filters, len(sets))
	for _, set := range sets {
		n.Filters = append(n.Filters, Filter{Set: set, Blocks: blocks})
	}
	return added
}

// FindBy turns a function that finds the place of each key's set, or -1, into one that finds its filter.
func (r FilterRange) FindBy(find func(keys [][]uint64, places []int32)) func(keys [][]uint64, filters []int32) {
	return func(keys [][]uint64, filters []int32) {
		find(keys, filters)
		for i, place := range filters {
			filters[i] = r.first + place
			if place < 0 {
				filters[i] = r.missing
			}
		}
	}
}

// Connect adds an edge from each node in from to the one beside it in to, through
// the filter beside it in each of filters. An edge has one filter at most, so for
// each after the first it goes by way of a new node.
func (n *Network) Connect(from, to []int32, filters [][]int32) {
	if len(filters) == 0 {
		n.connect(from, to, nil)
	}
	for i, through := range filters {
		next := to
		if i+1 < len(filters) {
			next = n.newNodes(len(from))
		}
		n.connect(from, next, through)
		from = next
	}
}

func (n *Network) connect(from, to, through []int32) {
	open := func(edges int) []int32 { return slices.Repeat([]int32{Open}, edges) }
	switch {
	case len(from) == 0:
	case through != nil && n.Through == nil:
		n.Through = joined(open(len(n.From)), through)
	case through != nil:
		n.Through = joined(n.Through, through)
	case n.Through != nil:
		n.Through = joined(n.Through, open(len(from)))
	}
	n.From, n.To = joined(n.From, from), joined(n.To, to)
}

// joined is append, but copies nothing onto an empty list.
func joined(list, more []int32) []int32 {
	if len(list) == 0 {
		return slices.Clip(more)
	}
	return append(memory.Grow(list, len(more)), more...)
}

func (n *Network) newNodes(count int) []int32 {
	nodes := memory.New[int32](count)
	for i := range nodes {
		nodes[i] = int32(n.Nodes + i)
	}
	n.Nodes += count
	return nodes
}
