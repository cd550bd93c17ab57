package eval

import (
	"slices"
	"time"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/network"
)

// spread solves the graph, and gives each target its share of the nodes.
func (g *grounding) spread() {
	st, start := g.stratum, time.Now()
	st.worker.running = g.passages[0].variant
	net := &network.Network{Threads: st.Threads, Report: func(steps, members int) {
		st.spreading += members
		st.worker.spend(steps + members/64)
	}}
	for _, nodes := range g.nodes {
		nodes.first = int32(net.Nodes)
		net.Nodes += nodes.keys.Main.Len()
	}
	for _, p := range g.passages {
		p.addLinks(net)
	}
	links := len(net.From)
	if st.Plan != nil {
		st.explainf("  solved as a graph of %d keys and %d links\n", net.Nodes, links)
	}
	if g.lattice == nil {
		g.spreadSets(net)
	} else {
		g.spreadValues(net)
	}
	if st.spreading = 0; st.Stats != nil {
		elapsed := time.Since(start)
		for _, p := range g.passages {
			p.variant.stats.Time += time.Duration(float64(elapsed) * float64(len(p.from)) / float64(max(links, 1)))
		}
	}
}

// addLinks turns the passage's rows into nodes. A link has one gate at most, so
// for each one after the first, it goes by way of a node of its own.
func (p *passage) addLinks(net *network.Network) {
	offset(p.from, p.source.first)
	offset(p.to, p.head.first)
	if len(p.gates) == 0 {
		link(net, p.from, p.to, nil)
	}
	from := p.from
	for i, gate := range p.gates {
		to := p.to
		if i+1 < len(p.gates) {
			to = newNodes(net, len(from))
		}
		link(net, from, to, gate.addTo(net, p.Gates[i].Negated))
		from = to
	}
}

// addTo makes a gate of each set of the view, and gives that of each link.
func (g *gateRows) addTo(net *network.Network, blocks bool) []int32 {
	missing := int32(network.Open)
	if !blocks {
		missing, net.Gates = int32(len(net.Gates)), append(net.Gates, network.Gate{})
	}
	through, first := memory.New[int32](len(g.rows)), int32(len(net.Gates))
	net.Gates = memory.Grow(net.Gates, g.view.Visible)
	for row := range g.view.Visible {
		net.Gates = append(net.Gates, network.Gate{Set: g.view.Set(row), Blocks: blocks})
	}
	for i, row := range g.rows {
		if through[i] = first + row; row < 0 {
			through[i] = missing
		}
	}
	return through
}

func link(net *network.Network, from, to, through []int32) {
	open := func(links int) []int32 { return slices.Repeat([]int32{network.Open}, links) }
	switch {
	case len(from) == 0:
	case through != nil && net.Through == nil:
		net.Through = joined(open(len(net.From)), through)
	case through != nil:
		net.Through = joined(net.Through, through)
	case net.Through != nil:
		net.Through = joined(net.Through, open(len(from)))
	}
	net.From, net.To = joined(net.From, from), joined(net.To, to)
}

// joined is append, but copies nothing onto an empty list.
func joined(list, more []int32) []int32 {
	if len(list) == 0 {
		return slices.Clip(more)
	}
	return append(memory.Grow(list, len(more)), more...)
}

func newNodes(net *network.Network, count int) []int32 {
	nodes := memory.New[int32](count)
	for i := range nodes {
		nodes[i] = int32(net.Nodes + i)
	}
	net.Nodes += count
	return nodes
}

func offset(rows []int32, first int32) {
	for i := 0; first != 0 && i < len(rows); i++ {
		rows[i] += first
	}
}

// linkWholes gives each seed that is a whole set or value a node, and returns the first of them.
func (g *grounding) linkWholes(net *network.Network) int {
	first := net.Nodes
	for _, nodes := range g.nodes {
		offset(nodes.wholeRows, nodes.first)
		link(net, newNodes(net, len(nodes.wholeRows)), nodes.wholeRows, nil)
	}
	return first
}

func (g *grounding) spreadSets(net *network.Network) {
	store, whole := g.stratum.store, g.linkWholes(net)
	var rows, members []int32
	for _, nodes := range g.nodes {
		offset(nodes.memberRows, nodes.first)
		rows, members = joined(rows, nodes.memberRows), joined(members, nodes.members)
	}
	sets := store.Collect(net.Nodes, rows, members)
	for _, nodes := range g.nodes {
		whole += copy(sets[whole:], nodes.sets)
	}
	net.SpreadSets(sets, &store.Pool)
	var buffers []bitset.Buffer
	g.countMatches(func(p *passage, link int) int {
		set := sets[p.from[link]]
		for i, gate := range p.gates {
			var other bitset.Set
			if row := gate.rows[link]; row >= 0 {
				other = gate.view.Set(int(row))
			}
			if i == len(buffers) {
				buffers = append(buffers, bitset.Buffer{})
			}
			if p.Gates[i].Negated {
				set = buffers[i].AndNot(set, other)
			} else {
				set = buffers[i].And(set, other)
			}
		}
		return set.Len()
	})
	for _, nodes := range g.nodes {
		keys := nodes.keys.Main.Rows
		nodes.target.TakeSets(keys, sets[nodes.first:][:keys.Len()])
	}
}

func (g *grounding) spreadValues(net *network.Network) {
	whole := g.linkWholes(net)
	values, bottom := memory.New[core.Value](net.Nodes), g.lattice.Bottom()
	for i := 0; bottom != 0 && i < whole; i++ {
		values[i] = bottom
	}
	for _, nodes := range g.nodes {
		whole += copy(values[whole:], nodes.values)
	}
	sets, _ := g.lattice.(*lattice.Sets)
	net.SpreadValues(values, bottom, func(parts []core.Value) core.Value {
		if sets != nil && slices.ContainsFunc(parts, func(set core.Value) bool { return !sets.Inline(set) }) {
			return sets.JoinAll(parts)
		}
		joined := parts[0]
		for _, part := range parts[1:] {
			joined = g.lattice.Join(joined, part)
		}
		return joined
	})
	g.countMatches(func(p *passage, link int) int { return oneIf(values[p.from[link]] != bottom) })
	for _, nodes := range g.nodes {
		keys := nodes.keys.Main.Rows
		nodes.target.TakeCells(keys, values[nodes.first:][:keys.Len()], bottom)
	}
}

// countMatches gives each rule's statistics the facts that pass along its links.
func (g *grounding) countMatches(passing func(p *passage, link int) int) {
	for _, p := range g.passages {
		for link := 0; p.variant.stats != nil && link < len(p.from); link++ {
			p.variant.stats.Matches += int64(passing(p, link))
		}
	}
}
