package eval

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// expand goes through the members of an open variable. Where each is at once
// looked up, or is the key of the head, a block of them is sought together.
func (c *compiler) expand(steps []plan.Step, out outlet) op {
	slot := steps[0].Set
	if c.worker.stratum.enabled(Blocks) {
		if len(steps) > 1 && looksUpBy(&steps[1], slot) {
			return c.lookUpEach(steps, out)
		}
		if len(steps) == 1 && out.each != nil {
			if each := out.each(c, slot); each != nil {
				return each
			}
		}
	}
	set, value, codes, w := c.registers[slot], &c.frame[slot], c.codes, c.worker
	scout, next := c.newScout(steps), c.chain(steps[1:], out)
	var buffer bitset.Buffer
	return func() bool {
		members := buffer.Members(set.Set)
		w.spend(len(members))
		for i, member := range members {
			if scout != nil && i%storage.Batch == 0 {
				scout.overMembers(slot, set.domain, members[i:])
			}
			if *value = codes.Decode(set.domain.Code(member)); !next() {
				return false
			}
		}
		return true
	}
}

// looksUpBy reports whether step searches an index, with slot once in the key.
func looksUpBy(step *plan.Step, slot plan.Slot) bool {
	if step.Op != plan.Read || step.Bounds != nil {
		return false
	}
	_, slots := known(step)
	at := slices.Index(slots, slot)
	return at >= 0 && !slices.Contains(slots[at+1:], slot)
}

// memberKeys has the keys of a lookup for the members of a register.
type memberKeys struct {
	storage.MemberKeys
	set     *register
	sources []*core.Value
	buffer  bitset.Buffer
}

// newMemberKeys is for keys with the values of sources, one of which is the open slot.
func (c *compiler) newMemberKeys(slot plan.Slot, set *register, sources []*core.Value) *memberKeys {
	varying := slices.Index(sources, &c.frame[slot])
	return &memberKeys{MemberKeys: storage.MemberKeys{Key: make([]int32, len(sources)), Varying: varying, Domain: set.domain}, set: set, sources: sources}
}

// fix sets the parts of the keys that all members share, and reports whether that changed them.
func (k *memberKeys) fix(encode func(core.Value) int32) (changed bool) {
	for i, value := range k.sources {
		if i != k.Varying {
			code := encode(*value)
			changed, k.Key[i] = changed || code != k.Key[i], code
		}
	}
	return changed
}

func (k *memberKeys) members(w *worker) []uint32 {
	members := k.buffer.Members(k.set.Set)
	w.spend(len(members))
	return members
}

func (c *compiler) lookUpEach(steps []plan.Step, out outlet) op {
	slot := steps[0].Set
	set, value := c.registers[slot], &c.frame[slot]
	r := c.compileReader(steps[1:], func() op { return c.chain(steps[2:], out) })
	keys, probe := c.newMemberKeys(slot, set, r.sources), c.codes.Probe
	return func() bool {
		keys.fix(probe)
		for block := range slices.Chunk(keys.members(r.worker), storage.Block) {
			rows := keys.Find(r.index, block)
			r.table.PrefetchAll(rows)
			for i, row := range rows {
				if row < 0 {
					continue
				}
				if *value = r.codes.Decode(set.domain.Code(block[i])); !r.visitFrom(int(row)) {
					return false
				}
			}
		}
		return true
	}
}

// scatter gives the head's open set to the key of each member of slot, if slot is once in that key.
func (v *variant) scatter(c *compiler, slot plan.Slot) op {
	head, args := v.head, v.rule.HeadArgs
	if at := slices.Index(args, slot); at < 0 || slices.Contains(args[at+1:], slot) {
		return nil
	}
	var sources []*core.Value
	for _, column := range head.Main.Columns {
		sources = append(sources, &c.frame[args[column]])
	}
	keys, encode, set := c.newMemberKeys(slot, c.registers[slot], sources), c.codes.Encode, c.registers[args[head.Main.SetColumn]]
	return func() bool {
		keys.fix(encode)
		members := keys.members(c.worker)
		if v.stats != nil {
			v.stats.Matches += int64(len(members) * set.Len())
		}
		for block := range slices.Chunk(members, storage.Block) {
			for _, row := range keys.Intern(head.Main, block) {
				if head.Stage(int(row), set.Set) {
					head.wake(int(row))
				}
			}
		}
		return true
	}
}
