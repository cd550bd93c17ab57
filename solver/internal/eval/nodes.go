package eval

import (
	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// keyNodes has the keys of a target that is being grounded, and what they start with.
type keyNodes struct {
	target *target
	keys   *storage.Relation
	// first is the node of the first key, once all are known.
	first int32
	// The key in each of memberRows starts with the member beside it in members,
	// and that in each of wholeRows with the set or the lattice value beside it.
	memberRows, members []int32
	wholeRows           []int32
	sets                []bitset.Set
	values              []core.Value
}

func (g *grounding) newKeyNodes(t *target) *keyNodes {
	var domains []*storage.Domain
	for _, column := range t.Main.Columns {
		domains = append(domains, t.Domains[column])
	}
	return &keyNodes{target: t, keys: g.stratum.store.NewRelation("(keys of "+t.Name+")", domains, nil)}
}

// expect makes room for about that many keys, if their codes are known to be compact.
func (n *keyNodes) expect(keys int) {
	if domains := n.keys.Domains; len(domains) == 1 && domains[0].Renumbered() > 0 {
		n.keys.Main.Expect(keys, 0, domains[0].Renumbered())
	}
}

// adder is target.adder for a seed.
func (n *keyNodes) adder(frame []core.Value, args []plan.Slot) op {
	t := n.target
	rows, codes := t.rowFinder(n.keys.Main, frame, args), t.stratum.store.Codes
	if t.cells != nil {
		value := &frame[args[t.Main.CellColumns[0]]]
		return func() bool {
			n.wholeRows, n.values = append(memory.Grow(n.wholeRows, 1), int32(rows.intern())), append(memory.Grow(n.values, 1), *value)
			return true
		}
	}
	member := &frame[args[t.Main.SetColumn]]
	return func() bool {
		extend(&n.memberRows, 1)[0], extend(&n.members, 1)[0] = int32(rows.intern()), int32(t.Main.Domain.Member(codes.Encode(*member)))
		return true
	}
}

// setAdder is target.setAdder for a seed.
func (n *keyNodes) setAdder(frame []core.Value, args []plan.Slot, set *register) op {
	t := n.target
	rows, version := t.rowFinder(n.keys.Main, frame, args), -1
	var kept bitset.Set
	return func() bool {
		if version != set.version {
			version, kept = set.version, t.stratum.store.Pool.Keep(set.Set)
		}
		n.wholeRows, n.sets = append(n.wholeRows, int32(rows.intern())), append(n.sets, kept)
		return true
	}
}

// blockAdder is target.blockAdder for seeds of sets.
func (n *keyNodes) blockAdder(keys [][]int32, members []int32) stage {
	return func(count int) bool {
		n.keys.Main.InternAll(keys, extend(&n.memberRows, count))
		n.target.Main.Domain.Members(members, extend(&n.members, count))
		return true
	}
}
