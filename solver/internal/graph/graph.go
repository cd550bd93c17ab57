// Package graph finds the cycles of a directed graph, and an order along its edges.
package graph

import (
	"slices"

	"github.com/affinity/affinity/internal/memory"
)

// Edge leads from one node to another. Nodes count up from zero.
type Edge struct{ From, To int32 }

// Components lists the strongly connected components, each after all that it
// has a path to. The nodes of one are in postorder, so the reverse of the whole
// list goes against as few edges as a depth-first search can arrange.
// Component i is nodes[ends[i-1]:ends[i]].
func Components(size int, edges []Edge) (nodes, ends []int32) {
	starts, entered := memory.New[int32](size+1), make([]bool, size)
	for _, edge := range edges {
		starts[edge.From]++
		entered[edge.To] = true
	}
	for i := range size {
		starts[i+1] += starts[i]
	}
	targets := memory.New[int32](len(edges))
	for _, edge := range slices.Backward(edges) {
		starts[edge.From]--
		targets[starts[edge.From]] = edge.To
	}
	s := search{starts: starts, targets: targets, low: memory.New[int32](size)}
	s.nodes, s.ends, s.path = memory.Make[int32](0, size), memory.Make[int32](0, size), memory.Make[visit](0, size)
	// A search from a source enters each loop at its head.
	for _, wanted := range []bool{false, true} {
		for root := range size {
			if entered[root] == wanted && s.low[root] == unseen {
				s.from(int32(root))
			}
		}
	}
	return s.nodes, s.ends
}

const (
	unseen = 0
	closed = 1<<31 - 1
)

// search is Tarjan's algorithm, with a stack of its own for long chains.
type search struct {
	starts, targets []int32
	low             []int32
	entered         int32
	path            []visit
	// finished holds the nodes that have been left, and whose component is still open.
	finished    []int32
	nodes, ends []int32
}

type visit struct{ node, edge, number, finishedBefore int32 }

func (s *search) enter(node int32) {
	s.entered++
	s.low[node] = s.entered
	s.path = append(s.path, visit{node, s.starts[node], s.entered, int32(len(s.finished))})
}

func (s *search) from(root int32) {
	for s.enter(root); len(s.path) > 0; {
		top := &s.path[len(s.path)-1]
		if top.edge < s.starts[top.node+1] {
			if next := s.targets[top.edge]; s.low[next] == unseen {
				s.enter(next)
			} else {
				s.low[top.node] = min(s.low[top.node], s.low[next])
				top.edge++
			}
			continue
		}
		s.finished = append(s.finished, top.node)
		if s.low[top.node] == top.number {
			for _, node := range s.finished[top.finishedBefore:] {
				s.low[node] = closed
				s.nodes = append(s.nodes, node)
			}
			s.finished = s.finished[:top.finishedBefore]
			s.ends = append(s.ends, int32(len(s.nodes)))
		}
		s.path = s.path[:len(s.path)-1]
	}
}
