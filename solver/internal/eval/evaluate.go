package eval

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
)

// evaluate compiles a goal that is no atom.
func (c *compiler) evaluate(step *plan.Step, rest func() op) op {
	goal, st := step.Goal, c.worker.stratum
	switch {
	case goal.Kind == plan.Compare:
		return c.compare(step, rest())
	case goal.Kind == plan.Record && !step.Free(goal.Result):
		return c.unpack(step, rest())
	case goal.Kind == plan.Call && len(step.Binds) > 0 && !step.Free(goal.Result):
		return c.invert(step, rest())
	case goal.Kind == plan.Aggregate:
		return c.aggregate(step, rest)
	}
	// A failure plans against the registers as they are before the rest reopens any.
	failed := c.onFailure(step)
	result, args, next := c.field(&binder{step: step}, 0, goal.Result), c.arguments(goal.Args), rest()
	switch goal.Kind {
	case plan.Call:
		function := goal.Call.Function.Bind(st.db)
		return func() bool {
			value, err := function(args.load())
			if err != nil {
				failed(goal.Call.Position, err)
				return true
			}
			return !result.match(value) || next()
		}
	case plan.Record:
		if step.Stored {
			return func() bool {
				*result.slot = st.db.Records.Find(args.load()...)
				return *result.slot == facts.Nil || next()
			}
		}
		return func() bool { *result.slot = st.db.Records.Pack(args.load()...); return next() }
	case plan.Generate:
		return c.generate(goal, args, result, failed, next)
	case plan.Member:
		return c.member(goal, result, next)
	case plan.Counter:
		return func() bool { st.numbers++; return !result.match(st.numbers-1) || next() }
	}
	return func() bool { return !result.match(core.Value(st.round)) || next() }
}

// invert binds an argument of a call whose result is known.
func (c *compiler) invert(step *plan.Step, next op) op {
	goal := step.Goal
	index, inverse := slices.Index(goal.Args, step.Binds[0]), goal.Call.Function.Inverse
	unknown, other, result := &c.frame[goal.Args[index]], &c.frame[goal.Args[1-index]], &c.frame[goal.Result]
	return func() bool { *unknown = inverse(index, *result, *other); return next() }
}

// arguments gathers slots for a call.
type arguments struct {
	frame, values []core.Value
	slots         []plan.Slot
}

func (c *compiler) arguments(slots []plan.Slot) *arguments {
	return &arguments{c.frame, make([]core.Value, len(slots)), slots}
}

func (a *arguments) load() []core.Value {
	for i, slot := range a.slots {
		a.values[i] = a.frame[slot]
	}
	return a.values
}

// onFailure gives what to do with an error of the step's function: end the
// solve, unless the conditions that were to come later rule this match out.
func (c *compiler) onFailure(step *plan.Step) func(diag.Position, error) {
	here := *c
	if step.Rest != nil {
		here.registers = slices.Clone(c.registers)
	}
	var ruledOut op
	return func(at diag.Position, err error) {
		if errors.Is(err, core.ErrNoValue) {
			return
		}
		if ruledOut == nil && step.Rest != nil {
			ruledOut = here.chain(step.Rest(), stopAtFirst)
		}
		if ruledOut == nil || !ruledOut() {
			fail(cmp.Or(at, c.rule.Source.Position), err)
		}
	}
}

func (c *compiler) generate(goal *plan.Goal, args *arguments, result field, failed func(diag.Position, error), next op) op {
	generator, w, goOn := goal.Generator.Bind(c.worker.stratum.db), c.worker, true
	yield := func(value core.Value) bool {
		if w.spend(1); !result.match(value) {
			return true
		}
		goOn = next()
		return goOn && result.takes
	}
	return func() bool {
		goOn = true
		if err := generator(args.load(), yield); err != nil {
			failed(diag.Position{}, err)
		}
		return goOn
	}
}

func (c *compiler) member(goal *plan.Goal, element field, next op) op {
	sets, set, w := c.worker.stratum.db.Lattice(goal.Member.Type).(*lattice.Sets), &c.frame[goal.Args[0]], c.worker
	if !element.takes {
		return func() bool { return sets.Contains(*set, *element.slot) == goal.Negated || next() }
	}
	return func() bool {
		for *element.slot = range sets.Members(*set) {
			if w.spend(1); !next() {
				return false
			}
		}
		return true
	}
}

func (c *compiler) unpack(step *plan.Step, next op) op {
	records, record, b := &c.worker.stratum.db.Records, &c.frame[step.Goal.Result], &binder{step: step}
	fields := make([]field, len(step.Goal.Args))
	for at, slot := range step.Goal.Args {
		fields[at] = c.field(b, at, slot)
	}
	return func() bool {
		values := records.Unpack(*record)
		if len(values) != len(fields) || *record == facts.Nil {
			return true
		}
		for i, value := range values {
			if !fields[i].match(value) {
				return true
			}
		}
		return next()
	}
}

func (c *compiler) compare(step *plan.Step, next op) op {
	goal := step.Goal
	a, b := &c.frame[goal.Args[0]], &c.frame[goal.Args[1]]
	comparison := goal.Comparison.Op
	if step.Free(goal.Args[1]) || comparison == core.Greater || comparison == core.GreaterOrEqual {
		a, b = b, a
	}
	switch {
	case len(step.Binds) > 0:
		return func() bool { *a = *b; return next() }
	case comparison == core.Equal:
		return func() bool { return *a != *b || next() }
	case comparison == core.NotEqual:
		return func() bool { return *a == *b || next() }
	}
	strict := comparison == core.Less || comparison == core.Greater
	switch kind := goal.Comparison.Kind; {
	case kind == facts.Number && strict:
		return func() bool { return int64(*a) >= int64(*b) || next() }
	case kind == facts.Number:
		return func() bool { return int64(*a) > int64(*b) || next() }
	case kind == facts.Float && !strict:
		return func() bool {
			holds := math.Float64frombits(*a) <= math.Float64frombits(*b)
			return !holds || next()
		}
	}
	less := c.less(goal.Comparison.Kind)
	if strict {
		return func() bool { return !less(*a, *b) || next() }
	}
	return func() bool { return less(*b, *a) || next() }
}

// less gives the order of a kind of value.
func (c *compiler) less(kind facts.Kind) func(a, b core.Value) bool {
	switch symbols := &c.worker.stratum.db.Symbols; kind {
	case facts.Number:
		return func(a, b core.Value) bool { return int64(a) < int64(b) }
	case facts.Float:
		return func(a, b core.Value) bool { return math.Float64frombits(a) < math.Float64frombits(b) }
	case facts.Symbol:
		return func(a, b core.Value) bool { return strings.Compare(symbols.Text(a), symbols.Text(b)) < 0 }
	}
	return cmp.Less[core.Value]
}
