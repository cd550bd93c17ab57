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
	s := newSearch(g, g.Size())
	// A search from a source enters each loop at its head.
	for _, wanted := range []bool{false, true} {
		for root := range int32(g.Size()) {
			if entered[root] == wanted {
				s.from(root)
			}
		}
	}
	return s.nodes, s.ends
}

// InBatches visits the components a few at a time, in lists like those of
// Components. It goes through the nodes up or down, whichever most edges agree
// with, since a search that need not descend reads memory in order.
func (g Graph) InBatches(visit func(nodes, ends []int32)) {
	const batch, sampled = 128, 4096
	rising := 0
	for node := 0; node < g.Size(); node += 1 + g.Size()/sampled {
		if targets := g.From(int32(node)); len(targets) > 0 && int(targets[0]) > node {
			rising++
		} else if len(targets) > 0 {
			rising--
		}
	}
	root, step := int32(0), int32(1)
	if rising > 0 {
		root = int32(g.Size() - 1)
		step = -1
	}
	s := newSearch(g, batch)
	s.batch, s.visit = batch, visit
	for range g.Size() {
		s.from(root)
		root += step
	}
	visit(s.nodes, s.ends)
}

// search is Tarjan's algorithm, with a stack of its own for long chains.
type search struct {
	Graph
	// closed has a bit for each node whose component is known. Most edges need
	// no more, and it stays in the cache where low would not.
	closed []uint64
	// low is zero for a node that has not been on the path.
	low     []int32
	entered int32
	path    []visit
	// finished holds the nodes that have been left, and whose component is still open.
	finished    []int32
	nodes, ends []int32
	// visit, if set, takes the components away once they have a batch of nodes.
	visit func(nodes, ends []int32)
	batch int
}

type visit struct{ node, edge, number, finishedBefore int32 }

func newSearch(g Graph, room int) *search {
	return &search{
		Graph: g, closed: make([]uint64, g.Size()/64+1), low: memory.New[int32](g.Size()),
		nodes: memory.Make[int32](0, room), ends: memory.Make[int32](0, room),
	}
}

func (s *search) isClosed(node int32) bool { return s.closed[node>>6]>>(node&63)&1 != 0 }

func (s *search) close(node int32) {
	s.closed[node>>6] |= 1 << (node & 63)
	s.nodes = append(s.nodes, node)
}

func (s *search) endComponent() {
	if s.ends = append(s.ends, int32(len(s.nodes))); s.visit != nil && len(s.nodes) >= s.batch {
		s.visit(s.nodes, s.ends)
		s.nodes, s.ends = s.nodes[:0], s.ends[:0]
	}
}

// enter puts node on the path, unless all that it leads to is closed, which closes it at once.
func (s *search) enter(node int32) {
	edge, end := s.Starts[node], s.Starts[node+1]
	for edge < end && s.isClosed(s.Targets[edge]) {
		edge++
	}
	if edge == end {
		s.close(node)
		s.endComponent()
		return
	}
	s.entered++
	s.low[node] = s.entered
	s.path = append(memory.Grow(s.path, 1), visit{node, edge, s.entered, int32(len(s.finished))})
}

func (s *search) from(root int32) {
	if s.isClosed(root) {
		return
	}
	for s.enter(root); len(s.path) > 0; {
		top := &s.path[len(s.path)-1]
		if top.edge == s.Starts[top.node+1] {
			s.leave(top)
			continue
		}
		switch next := s.Targets[top.edge]; {
		case s.isClosed(next):
			top.edge++
		case s.low[next] == 0:
			s.enter(next)
		default:
			s.low[top.node] = min(s.low[top.node], s.low[next])
			top.edge++
		}
	}
}

func (s *search) leave(top *visit) {
	s.finished = append(s.finished, top.node)
	if s.low[top.node] == top.number {
		for _, node := range s.finished[top.finishedBefore:] {
			s.close(node)
		}
		s.endComponent()
		s.finished = s.finished[:top.finishedBefore]
	}
	s.path = s.path[:len(s.path)-1]
}
