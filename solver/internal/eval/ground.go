package eval

import (
	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// grounding reduces a stratum, whose recursive rules are all passages, to a
// graph of its keys. Each rule then runs once for a key, however often that grows.
type grounding struct {
	stratum *stratum
	// lattice is that of the targets' cells, or nil if they have sets.
	lattice lattice.Lattice
	// nodes has the keys of each target, by its index.
	nodes    []*keyNodes
	passages []*passage
	// allowance is the links that may yet be stored. Turns store none, so they
	// are better where links far outnumber the facts that they come from.
	allowance int
	// named bounds the links that passages can find at once.
	named int
}

const (
	linksPerFact, fewLinks = 4, 1 << 12
	// Where links outnumber seeds this many times, few of them may be reached.
	// They are then followed, until that has cost a share of finding them all.
	linksPerSeed, followedShare = 32, 4
	// A round costs about as much as this many links.
	linksPerRound = 4
)

// passage has the links of one rule, as rows of the tables of its atoms.
type passage struct {
	*plan.Passage
	grounding    *grounding
	variant      *variant
	source, head *keyNodes
	from, to     []int32
	gates        []*gateRows
	// waiting holds matches that came one by one, until there is a block of them.
	waiting *blockBuffer
}

// gateRows has the row of a gate's view for each link, or -1.
type gateRows struct {
	view *storage.Table
	rows []int32
}

// newGrounding gives nil unless the stratum is of that kind.
func (st *stratum) newGrounding() *grounding {
	if st.inRounds || !st.enabled(Grounding) {
		return nil
	}
	g, nodes := &grounding{stratum: st, allowance: fewLinks}, map[*storage.Relation]*keyNodes{}
	for i, t := range st.targets {
		instance, ok := t.carriedLattice()
		if !ok || !t.isRecursive() || i > 0 && instance != g.lattice {
			return nil
		}
		g.lattice, nodes[t.Relation] = instance, g.newKeyNodes(t)
		g.nodes = append(g.nodes, nodes[t.Relation])
	}
	for _, rule := range st.rules {
		if rule.Numbers() {
			return nil
		}
		if len(rule.Recursive()) == 0 {
			continue
		}
		found := rule.Passage(func(relation *storage.Relation) *storage.Relation { return nodes[relation].keys })
		if found == nil {
			return nil
		}
		p := &passage{Passage: found, grounding: g, source: nodes[found.Source.Relation], head: nodes[rule.Head]}
		p.variant = st.newVariant(found.Links, found.Reached, nil)
		p.variant.passage, g.passages = p, append(g.passages, p)
		if found.AllLinks != nil {
			g.named += found.AllLinks.Largest()
		}
		for _, goal := range found.Links.Goals {
			if goal.Kind == plan.Atom {
				g.allowance += linksPerFact * goal.Relation.Extent()
			}
		}
	}
	return g
}

// carriedLattice gives nil for a relation of sets. It reports false if the relation
// has neither those nor one lattice, whose joins are the same in any order.
func (t *target) carriedLattice() (lattice.Lattice, bool) {
	switch {
	case t.equivalence != nil || len(t.Main.Columns) == 0:
		return nil, false
	case t.cells == nil:
		return nil, t.Main.SetColumn != storage.NoColumn
	}
	cell := t.cells.columns[0]
	return cell.instance, len(t.cells.columns) == 1 && cell.instance != nil && cell.widen == nil
}

// solve fills the targets from their input and seeds. It reports false, and
// leaves them empty, if there are too many links.
func (g *grounding) solve(seeds []*variant) bool {
	st := g.stratum
	size := g.seedSize(seeds)
	if size == 0 {
		return true
	}
	// These come first, since keys that are numbered along the links tend to be in their order.
	if g.named < max(st.sizes.followed, linksPerSeed*size) {
		g.findAllLinks()
	}
	for i, t := range st.targets {
		t.diverted = g.nodes[i]
	}
	st.seed(seeds)
	for _, t := range st.targets {
		g.allowance += linksPerFact * t.diverted.keys.Main.Len()
		t.diverted = nil
	}
	if g.followLinks(); g.allowance < 0 {
		for _, stats := range st.stats {
			stats.Matches = 0
		}
		if st.Plan != nil {
			st.explainf("  the links are too many, so keys take turns instead\n")
		}
		return false
	}
	g.spread()
	return true
}

// seedSize estimates the facts that the targets start with. It is zero only if there are none.
func (g *grounding) seedSize(seeds []*variant) (size int) {
	for _, seed := range seeds {
		if !seed.rule.Idle() {
			size += 1 + seed.rule.Largest()
		}
	}
	for _, t := range g.stratum.targets {
		if input := t.input(); input != nil {
			size += input.Len()
		}
	}
	return size
}

// findAllLinks runs the passages that need no keys to start from, in place of what they have followed.
func (g *grounding) findAllLinks() {
	g.named = 0
	for _, p := range g.passages {
		if p.AllLinks != nil {
			g.allowance += len(p.from)
			p.from, p.to, p.gates, p.waiting = nil, nil, nil, nil
			p.variant = g.stratum.newVariant(p.AllLinks, nil, nil)
			p.variant.passage = p
			p.run()
		}
	}
}

// followLinks runs the passages that start from the keys found so far, until they find no more.
func (g *grounding) followLinks() {
	w, allowed := &g.stratum.worker, g.allowance
	for found, rounds := true, 0; found && g.allowance >= 0; rounds++ {
		if g.named > 0 && allowed-g.allowance+linksPerRound*rounds > g.named/followedShare {
			g.findAllLinks()
		}
		found = false
		for _, nodes := range g.nodes {
			if w.from, w.to = nodes.keys.Advance(); w.from == w.to {
				continue
			}
			found = true
			for _, p := range g.passages {
				if p.variant.delta != nil && p.source == nodes {
					p.run()
				}
			}
		}
	}
}

func (p *passage) run() {
	if p.variant.run(); p.waiting != nil {
		p.waiting.flush()
	}
}

func (p *passage) outlet() outlet {
	if p.variant.delta == nil {
		p.reserve()
	}
	for _, gate := range p.Gates {
		p.gates = append(p.gates, &gateRows{view: gate.Relation.View(p.Column(gate))})
	}
	p.waiting = newBlockBuffer(len(p.Links.HeadArgs), p.linker)
	return outlet{many: p.linker, one: func(c *compiler) op { return p.waiting.adder(c, p.Links.HeadArgs) }}
}

// reserve makes room for the links and keys that the rule's first atom names.
func (p *passage) reserve() {
	first := &p.variant.plan.Steps[0]
	if first.Op != plan.Read || !first.Scans() || first.Sifts != nil {
		return
	}
	table := first.Table()
	p.from, p.to = memory.Make[int32](0, table.Visible), memory.Make[int32](0, table.Visible)
	for _, nodes := range []*keyNodes{p.source, p.head} {
		nodes.expect(table.Visible)
	}
}

// linker gives the stage that stores a block of links.
func (p *passage) linker(columns [][]int32) stage {
	take := func(table *storage.Table) (keys [][]int32) {
		keys, columns = columns[:len(table.Columns)], columns[len(table.Columns):]
		return keys
	}
	source, head := p.source.keys.Main, p.head.keys.Main
	sourceKeys, headKeys := take(source), take(head)
	var finders []func(count int)
	for _, gate := range p.gates {
		keys, index := take(gate.view), gate.view.Index(gate.view.Among(func(int) bool { return true }))
		finders = append(finders, func(count int) { index.FindAll(keys, extend(&gate.rows, count)) })
	}
	return func(count int) bool {
		source.InternAll(sourceKeys, extend(&p.from, count))
		head.InternAll(headKeys, extend(&p.to, count))
		for _, find := range finders {
			find(count)
		}
		p.grounding.allowance -= count
		return p.grounding.allowance >= 0
	}
}

// extend lengthens list, and gives the new part.
func extend(list *[]int32, count int) []int32 {
	start := len(*list)
	*list = memory.Grow(*list, count)[:start+count]
	return (*list)[start:]
}
