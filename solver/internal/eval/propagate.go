package eval

import (
	"context"
	"slices"
	"time"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/network"
	"github.com/affinity/affinity/solver/internal/plan"
)

// propagation solves a stratum whose recursion is a plan.Propagation. Ordinary rules
// give its keys their first values and list the edges between keys. The graph
// solver then visits each key once, however often rounds would have grown it.
type propagation struct {
	*stratum
	*plan.Propagation
	// lattice is that of the relations' cells, or nil if they have sets.
	lattice lattice.Lattice
	graph   network.Network
	// first has the node of each relation's first row.
	first map[*plan.Relation]int32
	edges []edges
}

// edges are those of one rule, as nodes, and the filter that each has for each of the rule's.
type edges struct {
	from, to []int32
	filters  [][]int32
}

// propagate starts to solve the stratum as a graph, and reports false if it is none.
func (st *stratum) propagate(seeds, recursive []*plan.Rule) bool {
	p := st.findPropagation(seeds, recursive)
	if p == nil {
		return false
	}
	alone, few := p.Listable()
	if !few {
		st.explainf("  the edges would be too many for a graph\n")
		return false
	}
	for _, r := range st.relations {
		r.stored.Recursive = false
		// Seeds that come one by one are cheapest as rows, which are grouped in the end.
		if p.lattice == nil && slices.ContainsFunc(seeds, (*plan.Rule).MayGiveSets) {
			st.keepAsSets(r, p.Columns[&r.Relation])
		} else if p.lattice == nil {
			r.stored.Distinct = false
		}
	}
	st.loadInputs()
	st.begin(st.relations, seeds, func() { p.listEdges(alone) })
	return true
}

func (st *stratum) findPropagation(seeds, recursive []*plan.Rule) *propagation {
	if len(recursive) == 0 || st.countsRounds || !st.enabled(Graphs) {
		return nil
	}
	p := &propagation{stratum: st}
	var relations []*plan.Relation
	for i, r := range st.relations {
		var instance lattice.Lattice
		if len(r.Cells) > 0 {
			instance = r.stored.Cells[0].Lattice
		}
		// The joins must be the same in any order.
		if !r.isOrdinary() && (instance == nil || r.widens()) || i > 0 && instance != p.lattice {
			return nil
		}
		p.lattice = instance
		relations = append(relations, &r.Relation)
	}
	most := -1.0
	for _, candidate := range plan.FindPropagations(relations, recursive) {
		if values := candidate.Values(seeds); values >= most {
			p.Propagation, most = candidate, values
		}
	}
	if p.Propagation == nil {
		return nil
	}
	return p
}

func (p *propagation) listEdges(alone bool) {
	if !slices.ContainsFunc(p.relations, func(r *relation) bool { return r.Len() > 0 }) {
		p.finish()
		return
	}
	for _, r := range p.relations {
		// Rules may read the keys so far, but a view would not follow the graph solver.
		r.Growing, r.RowsOnly = false, true
	}
	rules := p.EdgeRules(alone, p.solve)
	for _, rule := range rules {
		// Without filters, each key that is reached will have a fact.
		p.of(rule.Head).foretells = !p.IsFiltered()
	}
	for _, c := range p.Copies {
		listed := p.of(c.Edges.Head)
		listed.foretells = false
		listed.stored.Distinct, listed.RowsOnly = false, true
	}
	p.solveHelpers(rules, p.solveGraph)
}

func (p *propagation) solveGraph() {
	start := time.Now()
	rule := p.Copies[0].Rule.Source
	head := p.of(p.Copies[0].Rule.Head)
	p.buildGraph()
	p.explainf("  solved as a graph of %d keys and %d edges\n", p.graph.Nodes, len(p.graph.From))
	work, stored := 0, 0
	p.graph.Threads = p.Threads
	p.graph.Report = func(steps, members int) {
		work += steps + members/64
		stored += members
		p.work += steps + members/64
		if work < checkedWork {
			return
		}
		work = 0
		if p.ctx.Err() != nil {
			p.stop(rule, head, context.Cause(p.ctx), stored)
		}
		if err := p.excessOfFacts(head, stored); err != nil {
			p.stop(rule, head, err, stored)
		}
		p.reportProgress(rule, stored)
	}
	var sizes func(node int32) int
	if p.lattice == nil {
		sizes = p.spreadSets()
	} else {
		sizes = p.spreadValues()
	}
	if p.Stats != nil {
		p.countMatches(sizes, time.Since(start))
	}
	p.finish()
}

func (p *propagation) buildGraph() {
	for _, r := range p.relations {
		if before := r.Len(); r.stored.Main.IsPlain() {
			r.stored.Group(p.Columns[&r.Relation], p.Threads, p.scratch())
			p.derived -= int64(before - r.Len())
		}
		p.explainLayout(r, "now ")
	}
	for _, c := range p.Copies {
		p.explainf("  %v: %s\n    %v\n", c.Rule.Source.Position, c.Rule.Source.Text, c)
		p.edges = append(p.edges, p.number(c))
		p.of(c.Rule.Head).lastWriter = c.Rule.Source
	}
	p.first = map[*plan.Relation]int32{}
	for _, r := range p.relations {
		p.first[&r.Relation] = int32(p.graph.Nodes)
		p.graph.Nodes += r.stored.Main.Len()
	}
	for i, c := range p.Copies {
		e := p.edges[i]
		offset(e.from, p.first[c.Source.Relation])
		offset(e.to, p.first[c.Rule.Head])
		p.graph.Connect(e.from, e.to, e.filters)
	}
}

// number turns the keys of a rule's edges into rows of their relations, and adds those that are missing.
func (p *propagation) number(c *plan.Copy) edges {
	listed := p.of(c.Edges.Head).stored
	count := listed.Len()
	scratch := p.scratch()
	e := edges{from: memory.New[int32](count), to: memory.New[int32](count)}
	var finders []filterFinder
	for _, goal := range c.Filters {
		finders = append(finders, p.newFilterFinder(c, goal))
		e.filters = append(e.filters, memory.New[int32](count))
	}
	source := p.of(c.Source.Relation).stored.Main
	head := p.of(c.Rule.Head).stored.Main
	done := 0
	if len(source.KeyColumns) == 1 {
		source.ExpectFrom(int(listed.Combinations(core.Column(0))), &listed.Main.Rows, []int{0})
	}
	listed.Main.Rows.EachBatch(0, count, scratch, func(columns [][]core.Value, count int) {
		take := func(width int) [][]core.Value {
			taken := columns[:width]
			columns = columns[width:]
			return taken
		}
		source.Intern(take(len(source.KeyColumns)), e.from[done:done+count])
		head.Intern(take(len(head.KeyColumns)), e.to[done:done+count])
		for i, find := range finders {
			find(take(len(c.Filters[i].Args)-1), e.filters[i][done:done+count])
		}
		done += count
	})
	p.of(c.Edges.Head).free()
	return e
}

// filterFinder gives the graph's filter for each of a batch of keys.
type filterFinder func(keys [][]core.Value, filters []int32)

func (p *propagation) newFilterFinder(c *plan.Copy, goal *plan.Goal) filterFinder {
	if goal.Kind == plan.Compare {
		domain := p.of(c.Rule.Head).stored.Main.Domain
		members := make([]uint32, domain.Len())
		sets := make([]bitset.Set, len(members))
		for i := range members {
			members[i] = uint32(i)
			sets[i] = bitset.OfList(members[i : i+1])
		}
		return p.graph.AddFilters(sets, true).FindBy(domain.Find)
	}
	r := p.of(goal.Relation)
	column := c.Column(goal)
	table := r.stored.Main
	if table.SetColumn != column {
		view := r.stored.View(column)
		if !view.Built {
			view.Built = true
			r.stored.BuildView(view, r.stored.Members(), p.Threads, p.scratch())
		}
		table = view.Table
	}
	return p.graph.AddFilters(table.Sets, goal.Negated).FindBy(table.Unique().Find)
}

func offset(rows []int32, first int32) {
	for i := 0; first != 0 && i < len(rows); i++ {
		rows[i] += first
	}
}

// spreadSets solves the graph, and gives the number of facts at a node.
func (p *propagation) spreadSets() func(node int32) int {
	sets := memory.New[bitset.Set](p.graph.Nodes)
	for _, r := range p.relations {
		copy(sets[p.first[&r.Relation]:], r.stored.Main.Sets)
		r.stored.ForgetSets()
	}
	p.graph.SpreadSets(sets, &p.scratch().Pool)
	for _, r := range p.relations {
		before := r.Len()
		r.stored.SetSets(sets[p.first[&r.Relation]:][:r.stored.Main.Len()])
		p.derived += int64(r.Len() - before)
	}
	return func(node int32) int { return sets[node].Len() }
}

// spreadValues is spreadSets for lattice values.
func (p *propagation) spreadValues() func(node int32) int {
	bottom := p.lattice.Bottom()
	values := memory.New[core.Value](p.graph.Nodes)
	for i := 0; bottom != 0 && i < len(values); i++ {
		values[i] = bottom
	}
	for _, r := range p.relations {
		copy(values[p.first[&r.Relation]:], r.stored.Main.Cells)
	}
	p.graph.SpreadValues(values, bottom, p.joinAll)
	for _, r := range p.relations {
		before := r.Len()
		r.stored.SetCells(values[p.first[&r.Relation]:][:r.stored.Main.Len()])
		p.derived += int64(r.Len() - before)
	}
	return func(node int32) int { return oneIf(values[node] != bottom) }
}

func (p *propagation) joinAll(parts []core.Value) core.Value {
	if sets, ok := p.lattice.(*lattice.Sets); ok && slices.ContainsFunc(parts, func(set core.Value) bool { return !sets.Inline(set) }) {
		return sets.JoinAll(parts)
	}
	joined := parts[0]
	for _, part := range parts[1:] {
		joined = p.lattice.Join(joined, part)
	}
	return joined
}

// countMatches gives each rule its share of the time, and the facts that pass along
// its edges. Through a filter, that is as many as the smaller end has.
func (p *propagation) countMatches(sizes func(node int32) int, elapsed time.Duration) {
	for i, c := range p.Copies {
		stats := p.statsOf(c.Rule.Source)
		e := p.edges[i]
		stats.Time += time.Duration(float64(elapsed) * float64(len(e.from)) / float64(max(len(p.graph.From), 1)))
		for edge, from := range e.from {
			passing := sizes(from)
			if len(e.filters) > 0 {
				passing = min(passing, sizes(e.to[edge]))
			}
			stats.Matches += int64(passing)
		}
	}
}
