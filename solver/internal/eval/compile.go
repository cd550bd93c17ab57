package eval

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// op does a step, and the rest of its chain for each of the step's solutions.
// It returns false to end the search early.
type op func() bool

// stopAtFirst ends a chain that only asks whether there is a solution.
func stopAtFirst() op { return func() bool { return false } }

// register holds the set of an open variable.
type register struct {
	bitset.Set
	domain *storage.Domain
	buffer bitset.Buffer
	// version counts the loads, so that a step can tell that the set is still the same.
	version int
}

func (r *register) load(set bitset.Set) { r.Set, r.version = set, r.version+1 }

// compiler turns a plan into ops over one frame.
type compiler struct {
	worker *worker
	rule   *plan.Rule
	codes  *storage.Codes
	frame  []core.Value
	// registers has the latest register of each variable opened so far.
	registers []*register
	// first, if set, is a scan that takes only the worker's range of rows.
	first *plan.Step
	// head, if set, is the table whose keys the rule looks up after its last step.
	head *storage.Table
	last *plan.Step
	// deltaScout goes ahead of the turns that the plan will run on.
	deltaScout *scout
}

func newCompiler(w *worker, rule *plan.Rule) *compiler {
	return &compiler{
		worker: w, rule: rule, codes: w.stratum.store.Codes,
		frame: slices.Clone(rule.Frame), registers: make([]*register, len(rule.Frame)),
	}
}

// chain compiles steps, and after them what last gives.
func (c *compiler) chain(steps []plan.Step, last func() op) op {
	if len(steps) == 0 {
		return last()
	}
	step, rest := &steps[0], func() op { return c.chain(steps[1:], last) }
	switch step.Op {
	case plan.Read:
		return c.read(steps, rest)
	case plan.Subtract:
		return c.subtract(step, rest)
	case plan.Expand:
		return c.expand(steps, rest)
	case plan.Gather:
		return c.gather(step, rest)
	case plan.Evaluate:
		return c.evaluate(step, rest)
	}
	exhausted, next, wanted := c.chain(step.Inner, stopAtFirst), rest(), step.Op == plan.Lacks
	return func() bool { return exhausted() != wanted || next() }
}

func (c *compiler) expand(steps []plan.Step, rest func() op) op {
	slot, scout := steps[0].Set, c.newScout(steps)
	set, value, codes, w := c.registers[slot], &c.frame[slot], c.codes, c.worker
	next := rest()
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

// binder matches values against the slots of a step, where a slot that the step
// binds takes its first value and is compared from then on.
type binder struct {
	step  *plan.Step
	taken []plan.Slot
}

// takes reports whether the slot is to be stored to here, and not compared.
func (b *binder) takes(slot plan.Slot) bool {
	if !b.step.Free(slot) || slices.Contains(b.taken, slot) {
		return false
	}
	b.taken = append(b.taken, slot)
	return true
}

// field says what to do with one value of a row or a record.
type field struct {
	at    int
	slot  *core.Value
	takes bool
}

func (f *field) match(value core.Value) bool {
	if f.takes {
		*f.slot = value
		return true
	}
	return *f.slot == value
}

func (c *compiler) field(b *binder, at int, slot plan.Slot) field {
	return field{at, &c.frame[slot], b.takes(slot)}
}
