package eval

import (
	"time"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// variant is a rule with one of its recursive atoms, if it has any, reading new facts.
type variant struct {
	stratum *stratum
	rule    *plan.Rule
	delta   *plan.Goal
	// head takes the matches, unless they are the links of a passage.
	head    *target
	passage *passage
	stats   *RuleStats
	// search is nil until the variant first runs, and again when its plan is stale.
	search op
	plan   *plan.Plan
	shown  string
	scout  *scout
	// shared is the table whose rows threads may divide, if any.
	shared *storage.Table
	team   *team
}

func (st *stratum) newVariant(rule *plan.Rule, delta *plan.Goal, head *target) *variant {
	v := &variant{stratum: st, rule: rule, delta: delta, head: head}
	if st.Stats != nil {
		if st.stats == nil {
			st.stats = map[*core.Rule]*RuleStats{}
		}
		if st.stats[rule.Source] == nil {
			st.stats[rule.Source] = &RuleStats{Rule: rule.Source}
		}
		v.stats = st.stats[rule.Source]
	}
	return v
}

func (v *variant) run() {
	if v.stats != nil {
		v.runTimed()
	} else {
		v.execute()
	}
}

func (v *variant) runTimed() {
	start := time.Now()
	v.execute()
	v.stats.Time += time.Since(start)
}

func (v *variant) execute() {
	if v.search == nil && v.rule.Idle() {
		return
	}
	v.stratum.worker.running = v
	if v.search == nil {
		v.compile()
	}
	w := &v.stratum.worker
	switch {
	case v.shared == nil:
		v.search()
	case v.delta == nil:
		v.share(0, v.shared.Visible)
	case w.to-w.from > v.stratum.sizes.chunk:
		v.share(w.from, w.to)
	default:
		v.search()
	}
}

func (v *variant) compile() {
	st := v.stratum
	v.plan = st.order(v.rule, v.delta)
	if st.Plan != nil {
		v.explain()
	}
	c := newCompiler(&st.worker, v.rule)
	if v.shared, v.team = nil, nil; v.canShare() {
		c.first = &v.plan.Steps[0]
		v.shared = c.first.Table()
	}
	var out outlet
	if v.passage != nil {
		out = v.passage.outlet()
	} else {
		out = v.outlet()
		v.head.distinct = len(st.rules) == 1 && v.delta == nil && v.head.Main.Len() == 0 && st.enabled(FewRepeats) && v.plan.Distinct()
		if steps := v.plan.Steps; len(steps) > 0 && v.head.takesTurns() && v.head.equivalence == nil && !v.rule.Removes {
			c.head, c.last = v.head.Main, &steps[len(steps)-1]
		}
	}
	v.search = v.compileSearch(c, out)
	v.scout = c.deltaScout
}

// compileSearch takes rows in blocks where there are enough of them to pay for that.
func (v *variant) compileSearch(c *compiler, out outlet) op {
	st, steps := v.stratum, v.plan.Steps
	inBlocks := st.enabled(Blocks) && len(steps) > 0 && steps[0].Op == plan.Read
	if inBlocks && v.delta == nil && v.rule.Largest() >= st.sizes.blocked {
		if search := c.inBlocks(steps, out); search != nil {
			return search
		}
	}
	oneByOne := c.chain(steps, out)
	if !inBlocks || v.delta == nil || steps[0].Use != plan.NoSet || len(steps[0].Table().CellColumns) > 0 {
		return oneByOne
	}
	// A few new rows may have many matches, if those of the last round did.
	const workPerRow = 16
	var many op
	w, work := c.worker, v.rule.Largest()
	return func() bool {
		search, start := oneByOne, w.work
		if max(w.to-w.from, work/workPerRow) >= st.sizes.blocked {
			if many == nil {
				if many = c.inBlocks(steps, out); many == nil {
					many = oneByOne
				}
			}
			search = many
		}
		goOn := search()
		work = w.work - start
		return goOn
	}
}

func (st *stratum) order(rule *plan.Rule, delta *plan.Goal) *plan.Plan {
	ordered, err := rule.Plan(delta, plan.Options{
		NoBounds: !st.enabled(Bounds), NoSets: !st.enabled(SetColumns), NoBlocks: !st.enabled(Blocks), SourceOrder: !st.enabled(JoinOrder),
	})
	if err != nil {
		fail(rule.Source.Position, err)
	}
	return ordered
}

func (v *variant) outlet() outlet {
	out := outlet{one: v.emitter}
	switch head := v.head; {
	case v.rule.Removes || len(head.choices) > 0:
	case head.isOrdinary():
		out.many = func(columns [][]int32) stage { return v.counted(head.blockAdder(columns)) }
		if v.plan.OpenHead && head.diverted == nil {
			out.each = v.scatter
		}
	case len(head.Main.CellColumns) == 1 && head.diverted == nil:
		out.cells = func(keys [][]int32, values []core.Value) stage { return v.counted(head.cells.blockAdder(keys, values)) }
	}
	return out
}

func (v *variant) counted(add stage) stage {
	if v.stats == nil {
		return add
	}
	return func(count int) bool { v.stats.Matches += int64(count); return add(count) }
}

// emitter gives the last link of the variant's chain, which hands a match to the head.
func (v *variant) emitter(c *compiler) op {
	var set *register
	var emit op
	switch args := v.rule.HeadArgs; {
	case v.rule.Removes:
		emit = func() bool { v.head.Remove(int(c.frame[args[0]])); return true }
	case v.plan.OpenHead:
		set = c.registers[args[v.head.Main.SetColumn]]
		emit = v.head.setAdder(c.frame, args, set)
	default:
		emit = v.head.adder(c.frame, args)
	}
	if v.stats == nil {
		return emit
	}
	return func() bool {
		if set != nil {
			v.stats.Matches += int64(set.Len())
		} else {
			v.stats.Matches++
		}
		return emit()
	}
}

// explain writes the variant's plan, unless it is the one that it last wrote.
func (v *variant) explain() {
	var text string
	if v.passage != nil {
		text = v.passage.Describe(v.plan)
	} else {
		text = v.plan.String()
	}
	if text == v.shown || len(v.rule.Goals) == 0 {
		return
	}
	again := ""
	if v.shown != "" {
		again = "  planned again, since its relations have grown:\n"
	}
	v.shown = text
	v.stratum.explainf("  %v: %s\n%s%s", v.rule.Source.Position, v.rule.Source.Text, again, text)
}
