package eval

import (
	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// register holds the set of an open variable.
type register struct {
	bitset.Set
	domain *storage.Domain
	buffer bitset.Buffer
	// version counts the loads, so that a step can tell that the set is still the same.
	version int
}

func (r *register) load(set bitset.Set) { r.Set, r.version = set, r.version+1 }

// reopen gives slot a new register, and returns it after the old one.
func (c *compiler) reopen(slot plan.Slot, table *storage.Table) (before, after *register) {
	before, after = c.registers[slot], &register{domain: table.Domain}
	c.registers[slot] = after
	return before, after
}

// useSet does with the set of a row what the step says.
func (c *compiler) useSet(step *plan.Step, table *storage.Table, rest func() op) func(row int) bool {
	w, codes, delta := c.worker, c.codes, step.Delta
	set := func(row int) bitset.Set {
		if delta {
			return w.delta
		}
		return table.Set(row)
	}
	switch step.Use {
	case plan.NonEmpty:
		next := rest()
		return func(row int) bool { return set(row).Empty() || next() }
	case plan.Probe:
		value, next := &c.frame[step.Set], rest()
		return func(row int) bool {
			member := table.Domain.Find(codes.Probe(*value))
			return member < 0 || !set(row).Has(uint32(member)) || next()
		}
	}
	before, after := c.reopen(step.Set, table)
	next := rest()
	if step.Use == plan.Open {
		return func(row int) bool {
			after.load(set(row))
			return after.Empty() || next()
		}
	}
	// A set that is met a second time is likely to be met more, so it goes into a sieve.
	var sieve bitset.Sieve
	met, sieved := -1, -1
	return func(row int) bool {
		if met != before.version {
			met = before.version
			after.load(after.buffer.And(before.Set, set(row)))
			return after.Empty() || next()
		}
		if sieved != met {
			sieved = met
			sieve.Load(before.Set)
		}
		after.load(sieve.And(&after.buffer, before.Set, set(row)))
		return after.Empty() || next()
	}
}

func (c *compiler) subtract(step *plan.Step, rest func() op) op {
	r := c.newReader(step, &binder{step: step})
	before, after := c.reopen(step.Set, r.table)
	next := rest()
	return func() bool {
		row := 0
		if r.index != nil {
			row = r.find()
		}
		if after.load(before.Set); uint(row) < uint(r.table.Visible) {
			after.load(after.buffer.AndNot(before.Set, r.table.Set(row)))
		}
		return after.Empty() || next()
	}
}
