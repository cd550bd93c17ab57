package eval

import (
	"math"
	"slices"

	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// Sets of up to this many members on average are quicker to unite as lists.
const shortSets = 6

// gatherer unites the sets that the members of an open variable look up, which
// gives a row of a product of Boolean matrices.
type gatherer struct {
	*reader
	keys  *memberKeys
	union bitset.Union
	sets  []bitset.Set
	// lists takes the place of a finished table of short sets, once untilLists more lookups have paid for it.
	lists      bitset.Lists
	untilLists int
}

// gather keeps the union for as long as its inputs stay the same.
func (c *compiler) gather(step *plan.Step, rest func() op) op {
	through, read := step.Inner[0].Set, &step.Inner[1]
	g := &gatherer{reader: c.newReader(read, &binder{step: read}), untilLists: math.MaxInt}
	g.keys = c.newMemberKeys(through, c.registers[through], g.sources)
	if relation := read.Goal.Relation; !relation.Growing && len(g.sources) == 1 && relation.Len() <= shortSets*g.table.Visible && c.worker.stratum.enabled(Blocks) {
		g.untilLists = relation.Len() + g.keys.Domain.Len()
	}
	_, result := c.reopen(read.Set, g.table)
	next, probe, version := rest(), c.codes.Probe, -1
	return func() bool {
		if g.keys.fix(probe) || version != g.keys.set.version {
			version = g.keys.set.version
			result.load(g.unite(g.keys.members(g.worker)))
		}
		return result.Empty() || next()
	}
}

func (g *gatherer) unite(members []uint32) bitset.Set {
	if g.untilLists -= len(members); g.untilLists >= 0 {
		return g.union.Of(g.setsOf(members))
	}
	for member := uint32(g.lists.Len()); member <= members[len(members)-1]; member++ {
		g.lists.Add(g.setsOf([]uint32{member}))
	}
	return g.lists.Unite(members)
}

func (g *gatherer) setsOf(members []uint32) []bitset.Set {
	g.sets = g.sets[:0]
	for block := range slices.Chunk(members, storage.Block) {
		g.sets = g.table.AppendSets(g.sets, g.index, g.keys.Find(g.index, block))
	}
	return g.sets
}
