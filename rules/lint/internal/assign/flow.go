package assign

import "context"

// The terminals of a network.
const (
	source = iota
	sink
)

const none = -1

// network is a graph with capacities, for Dinic's maximum flow. Edge e^1 is the reverse of edge e.
type network struct {
	first []int // by vertex
	edges []edge
}

type edge struct {
	to, next int
	residual Cost
}

func newNetwork() *network { return &network{first: []int{none, none}} }

func (n *network) addVertex() int {
	n.first = append(n.first, none)
	return len(n.first) - 1
}

// junction gives a vertex at which the edges of some others meet. A single one is its own.
func (n *network) junction(first, count int) int {
	if count == 1 {
		return first
	}
	return n.addVertex()
}

func (n *network) addEdge(from, to int, capacity Cost) {
	if from == to || from == sink || to == source {
		return
	}
	n.edges = append(n.edges, edge{to, n.first[from], capacity}, edge{from, n.first[to], Cost{}})
	n.first[from] = len(n.edges) - 2
	n.first[to] = len(n.edges) - 1
}

// minimumCut tells for each vertex whether it is on the source's side, which is as small as can be.
func (n *network) minimumCut(ctx context.Context) ([]bool, error) {
	for ctx.Err() == nil {
		level := n.levels()
		if level[sink] != none {
			n.saturate(level)
			continue
		}
		reached := make([]bool, len(level))
		for vertex := range level {
			reached[vertex] = level[vertex] != none
		}
		return reached, nil
	}
	return nil, context.Cause(ctx)
}

// levels gives each vertex's distance from the source, along edges that are not full. It stops at the sink.
func (n *network) levels() []int {
	level := make([]int, len(n.first))
	for vertex := range level {
		level[vertex] = none
	}
	level[source] = 0
	for queue := []int{source}; len(queue) > 0 && level[sink] == none; queue = queue[1:] {
		for e := n.first[queue[0]]; e != none; e = n.edges[e].next {
			if to := n.edges[e].to; level[to] == none && n.edges[e].residual != (Cost{}) {
				level[to] = level[queue[0]] + 1
				queue = append(queue, to)
			}
		}
	}
	return level
}

// saturate fills an edge of each shortest path. It keeps its own stack, since a path can be as long as the program.
func (n *network) saturate(level []int) {
	untried := append([]int(nil), n.first...)
	var path []int
	for at := source; ; {
		e := untried[at]
		switch {
		case at == sink:
			path = path[:n.push(path)]
		case e != none && level[n.edges[e].to] == level[at]+1 && n.edges[e].residual != (Cost{}):
			path = append(path, e)
		case e != none:
			untried[at] = n.edges[e].next
		case at == source:
			return
		default:
			level[at] = none
			path = path[:len(path)-1]
		}
		at = source
		if len(path) > 0 {
			at = n.edges[path[len(path)-1]].to
		}
	}
}

// push sends as much as fits along a path, and gives the position of the first edge that is then full.
func (n *network) push(path []int) (narrowest int) {
	for i, e := range path {
		if n.edges[e].residual.less(n.edges[path[narrowest]].residual) {
			narrowest = i
		}
	}
	amount := n.edges[path[narrowest]].residual
	for _, e := range path {
		n.edges[e].residual = n.edges[e].residual.minus(amount)
		n.edges[e^1].residual = n.edges[e^1].residual.plus(amount)
	}
	return narrowest
}
