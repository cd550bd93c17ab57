package eval

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// op does a step, and the rest of its chain for each of the step's solutions.
// It returns false to end the search early.
type op func() bool

// outlet is where a search's matches go.
type outlet struct {
	// one gives an op that takes the match in the frame.
	one func(c *compiler) op
	// many, if set, gives a stage that takes matches as the codes of the head's arguments.
	many func(columns [][]int32) stage
	// cells, if set, is many for a head with one lattice cell, whose values come apart from its keys.
	cells func(keys [][]int32, values []core.Value) stage
	// each, if set, gives an op that takes a match for each member of an open slot, or nil.
	each func(c *compiler, slot plan.Slot) op
}

// endingIn gives the outlet that runs last on each match.
func endingIn(last op) outlet { return outlet{one: func(*compiler) op { return last }} }

// stopAtFirst ends a chain that only asks whether there is a solution.
var stopAtFirst = endingIn(func() bool { return false })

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

// chain compiles steps, and after them the outlet.
func (c *compiler) chain(steps []plan.Step, out outlet) op {
	if len(steps) == 0 {
		return out.one(c)
	}
	step, rest := &steps[0], func() op { return c.chain(steps[1:], out) }
	switch step.Op {
	case plan.Read:
		return c.read(steps, rest)
	case plan.Subtract:
		return c.subtract(step, rest)
	case plan.Expand:
		return c.expand(steps, out)
	case plan.Gather:
		return c.gather(step, rest)
	case plan.Evaluate:
		return c.evaluate(step, rest)
	}
	exhausted, next, wanted := c.chain(step.Inner, stopAtFirst), rest(), step.Op == plan.Lacks
	return func() bool { return exhausted() != wanted || next() }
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
