package network

import (
	"slices"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/graph"
)

// course is a network with its nodes in the order of the flow. A node that only
// repeats another, as most points within a basic block do, has that one's place.
type course struct {
	places []int32
	links  graph.Graph
	// through has the gate of each of links.Targets.
	through []int32
}

func (n *Network) newCourse(seeds []bitset.Set) *course {
	const unplaced, none, several = -1, 0, -1
	// sole has the one link into each node, plus one.
	sole := memory.New[int32](n.Nodes)
	for link, node := range n.To {
		if sole[node] == none {
			sole[node] = int32(link) + 1
		} else {
			sole[node] = several
		}
	}
	c, size := &course{places: slices.Repeat([]int32{unplaced}, n.Nodes)}, 0
	order, _ := graph.New(n.Nodes, n.From, n.To).Components()
	for _, node := range slices.Backward(order) {
		if link := sole[node] - 1; link >= 0 && n.Through[link] == Open && seeds[node].Empty() {
			c.places[node] = c.places[n.From[link]]
		}
		if c.places[node] == unplaced {
			c.places[node] = int32(size)
			size++
		}
	}
	from, kept := memory.Make[int32](0, len(n.From)), memory.Make[int32](0, len(n.From))
	for link, node := range n.From {
		if c.places[node] != c.places[n.To[link]] {
			from, kept = append(from, c.places[node]), append(kept, int32(link))
		}
	}
	c.links, c.through = graph.New(size, from, kept), from
	for at, link := range c.links.Targets {
		c.links.Targets[at], c.through[at] = c.places[n.To[link]], n.Through[link]
	}
	return c
}
