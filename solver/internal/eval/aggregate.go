package eval

import (
	"errors"
	"math"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// A group that took this much work is remembered.
const worthRemembering = 16

// fold is an aggregate over one group.
type fold struct {
	value   core.Value
	matches int
	// undefined says that a user's fold had no value.
	undefined bool
	// witnesses are the distinct bindings that attain value, as keys.
	witnesses *storage.Rows
}

// aggregator computes an aggregate, once for each group where it can.
type aggregator struct {
	fold
	goal    *plan.Goal
	worker  *worker
	search  op
	initial *core.Value

	outer    *arguments
	key      []int32
	current  bool
	remember bool
	groups   *storage.Rows
	folds    []fold
}

func (c *compiler) aggregate(step *plan.Step, rest func() op) op {
	goal := step.Goal
	a := &aggregator{
		goal: goal, worker: c.worker, initial: new(core.Value), remember: c.worker.stratum.enabled(AggregateMemo),
		outer: c.arguments(goal.Args), key: make([]int32, 2*len(goal.Args)), groups: storage.NewRows(2 * len(goal.Args)),
	}
	if goal.Initial != plan.Any {
		a.initial = &c.frame[goal.Initial]
	}
	inner := *c
	inner.registers = make([]*register, len(c.registers))
	if last := len(step.Inner) - 1; goal.Aggregate.Distinct != nil {
		a.search = inner.distinctSearch(a, step.Inner)
	} else if step.FirstWins {
		fold := c.folder(a)
		a.search = inner.chain(step.Inner, endingIn(func() bool { return !fold() }))
	} else if goal.Aggregate.Fold == core.Count && last >= 0 && step.Inner[last].Op == plan.Expand {
		a.search = inner.chain(step.Inner[:last], outlet{one: func(inner *compiler) op {
			set := inner.registers[step.Inner[last].Set]
			return func() bool { a.matches += set.Len(); return true }
		}})
	} else {
		a.search = inner.chain(step.Inner, endingIn(c.folder(a)))
	}
	b := &binder{step: step}
	result := c.field(b, 0, goal.Result)
	if len(goal.Witnesses) > 0 {
		return c.withWitnesses(a, b, result, rest())
	}
	next := rest()
	return func() bool {
		value, ok := a.result()
		return !ok || !result.match(value) || next()
	}
}

// distinctSearch folds only the first of the ways that agree on the goal's Distinct.
func (c *compiler) distinctSearch(a *aggregator, steps []plan.Step) op {
	var seen *storage.Rows
	values, key, fold := c.arguments(a.goal.Distinct), make([]int32, 2*len(a.goal.Distinct)), c.folder(a)
	search := c.chain(steps, endingIn(func() bool {
		halve(key, values.load())
		count := seen.Len()
		return seen.Intern(key) < count || fold()
	}))
	return func() bool {
		seen = storage.NewRows(len(key))
		return search()
	}
}

func (c *compiler) withWitnesses(a *aggregator, b *binder, result field, next op) op {
	fields, before := make([]field, len(a.goal.Witnesses)), c.arguments(a.goal.Witnesses)
	for i, slot := range a.goal.Witnesses {
		fields[i] = c.field(b, i, slot)
	}
	return func() bool {
		// The body binds the witnesses for itself, even those that have values already.
		values := before.load()
		value, ok := a.result()
		for i, f := range fields {
			*f.slot = values[i]
		}
		if !ok || !result.match(value) {
			return true
		}
		for row := range a.witnesses.Len() {
			key := a.witnesses.Row(row)
			differs := func(f field) bool { return !f.match(core.Value(key[2*f.at])<<32 | core.Value(uint32(key[2*f.at+1]))) }
			if !slices.ContainsFunc(fields, differs) && !next() {
				return false
			}
		}
		return true
	}
}

// halve writes values to key in halves, and reports whether that changed it.
func halve(key []int32, values []core.Value) (changed bool) {
	for i, value := range values {
		high, low := int32(value>>32), int32(value)
		changed = changed || key[2*i] != high || key[2*i+1] != low
		key[2*i], key[2*i+1] = high, low
	}
	return changed
}

// result gives the aggregate for the group in the frame, if it has one.
func (a *aggregator) result() (core.Value, bool) {
	if changed := halve(a.key, a.outer.load()); changed || !a.current {
		a.compute()
	}
	switch a.goal.Aggregate.Fold {
	case core.Count:
		return core.Value(a.matches), true
	case core.Sum, core.Reduce:
		return a.value, !a.undefined
	case core.Mean:
		return math.Float64bits(math.Float64frombits(a.value) / float64(a.matches)), a.matches > 0
	}
	return a.value, a.matches > 0
}

func (a *aggregator) compute() {
	a.current = a.remember
	if group := a.groups.Find(a.key); group >= 0 {
		a.fold = a.folds[group]
		return
	}
	a.fold = fold{value: *a.initial}
	start := a.worker.work
	a.search()
	if a.remember && a.worker.work-start >= worthRemembering {
		a.groups.Intern(a.key)
		a.folds = append(a.folds, a.fold)
	}
}

// folder gives the op that takes one match of the body into the fold.
func (c *compiler) folder(a *aggregator) op {
	source := a.goal.Aggregate
	if source.Fold == core.Count {
		return func() bool { a.matches++; return true }
	}
	target := &c.frame[a.goal.Target]
	switch {
	case source.Fold == core.Min || source.Fold == core.Max:
		return c.extremeFolder(a, target)
	case source.Fold == core.Reduce:
		reduce, args := source.Reducer.Bind(c.worker.stratum.db), make([]core.Value, 2)
		return func() bool {
			args[0], args[1] = a.value, *target
			value, err := reduce(args)
			if err != nil && !errors.Is(err, core.ErrNoValue) {
				fail(c.rule.Source.Position, err)
			}
			a.value, a.undefined = value, err != nil
			return err == nil
		}
	case source.Fold == core.Sum && source.Kind != facts.Float:
		return func() bool { a.value += *target; return true }
	}
	return func() bool {
		a.value = math.Float64bits(math.Float64frombits(a.value) + asFloat(*target, source.Kind))
		a.matches++
		return true
	}
}

func asFloat(value core.Value, kind facts.Kind) float64 {
	switch kind {
	case facts.Float:
		return math.Float64frombits(value)
	case facts.Number:
		return float64(int64(value))
	}
	return float64(value)
}

func (c *compiler) extremeFolder(a *aggregator, target *core.Value) op {
	less, wantsLeast := c.less(a.goal.Aggregate.Kind), a.goal.Aggregate.Fold == core.Min
	witnesses, key := c.arguments(a.goal.Witnesses), make([]int32, 2*len(a.goal.Witnesses))
	return func() bool {
		if a.matches == 0 || wantsLeast && less(*target, a.value) || !wantsLeast && less(a.value, *target) {
			a.value, a.witnesses = *target, nil
		}
		if a.matches++; len(key) > 0 && *target == a.value {
			if a.witnesses == nil {
				a.witnesses = storage.NewRows(len(key))
			}
			halve(key, witnesses.load())
			a.witnesses.Intern(key)
		}
		return true
	}
}
