package graph

import "github.com/affinity/affinity/internal/memory"

// Components lists the strongly connected components, each after all that it
// has a path to. The nodes of one are in postorder, so the reverse of the whole
// list goes against as few edges as a depth-first search can arrange.
// Component i is nodes[ends[i-1]:ends[i]].
func (g Graph) Components() (nodes, ends []int32) {
	entered := make([]bool, g.Size())
	for _, node := range g.Targets {
		entered[node] = true
	}
	s := newSearch(g)
	nodes, ends = memory.Make[int32](0, g.Size()), memory.Make[int32](0, g.Size())
	s.found = func(component []int32) {
		nodes = append(nodes, component...)
		ends = append(ends, int32(len(nodes)))
	}
	// A search from a source enters each loop at its head.
	for _, wanted := range []bool{false, true} {
		for root := range int32(g.Size()) {
			if entered[root] == wanted && s.low[root] == unseen {
				s.from(root)
			}
		}
	}
	return nodes, ends
}

// EachComponent visits the strongly connected components, each after all that
// it has a path to. It goes through the nodes up or down, whichever most edges
// agree with, since a search that need not descend reads memory in order.
func (g Graph) EachComponent(visit func(component []int32)) {
	upward := 0
	for node := range int32(g.Size()) {
		for _, target := range g.From(node) {
			if target > node {
				upward++
			}
		}
	}
	root, step := int32(0), int32(1)
	if 2*upward > len(g.Targets) {
		root, step = int32(g.Size()-1), -1
	}
	s := newSearch(g)
	s.found = visit
	for range g.Size() {
		if s.low[root] == unseen {
			s.from(root)
		}
		root += step
	}
}

const (
	unseen = 0
	closed = 1<<31 - 1
)

// search is Tarjan's algorithm, with a stack of its own for long chains.
type search struct {
	Graph
	low     []int32
	entered int32
	path    []visit
	// finished holds the nodes that have been left, and whose component is still open.
	finished []int32
	found    func(component []int32)
}

type visit struct{ node, edge, number, finishedBefore int32 }

func newSearch(g Graph) *search { return &search{Graph: g, low: memory.New[int32](g.Size())} }

// enter puts node on the path, unless all that it leads to is closed, which closes it at once.
func (s *search) enter(node int32) {
	edge, end := s.Starts[node], s.Starts[node+1]
	for edge < end && s.low[s.Targets[edge]] == closed {
		edge++
	}
	if edge == end {
		s.low[node] = closed
		s.finished = append(s.finished, node)
		last := len(s.finished) - 1
		s.found(s.finished[last:])
		s.finished = s.finished[:last]
		return
	}
	s.entered++
	s.low[node] = s.entered
	s.path = append(memory.Grow(s.path, 1), visit{node, edge, s.entered, int32(len(s.finished))})
}

func (s *search) from(root int32) {
	for s.enter(root); len(s.path) > 0; {
		top := &s.path[len(s.path)-1]
		if top.edge < s.Starts[top.node+1] {
			if next := s.Targets[top.edge]; s.low[next] == unseen {
				s.enter(next)
			} else {
				s.low[top.node] = min(s.low[top.node], s.low[next])
				top.edge++
			}
			continue
		}
		s.finished = append(s.finished, top.node)
		if s.low[top.node] == top.number {
			component := s.finished[top.finishedBefore:]
			for _, node := range component {
				s.low[node] = closed
			}
			s.found(component)
			s.finished = s.finished[:top.finishedBefore]
		}
		s.path = s.path[:len(s.path)-1]
	}
}
