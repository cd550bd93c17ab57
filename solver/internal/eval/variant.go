package eval

import (
	"cmp"
	"math"
	"slices"

	"github.com/affinity/affinity/solver/internal/plan"
)

// variant is a rule with one of its recursive atoms, if it has any, reading new facts.
//
// It is planned again each time that its work so far has doubled, so planning
// costs little beside running. A run that takes far longer than its plan said is
// cut short and planned again, with the fan-outs that it met.
type variant struct {
	*fixpoint
	rule *plan.Rule
	head *relation
	// delta is the atom that reads the new facts of source. Both are nil if there is none.
	delta  *plan.Goal
	source *relation
	// earlier are the relations of the recursive atoms before it, and empty those of
	// all growing atoms that were empty when last seen.
	earlier, empty []*relation
	stats          *RuleStats

	pipeline *pipeline
	feedback []plan.Observation
	failed   []*plan.Goal
	shown    string
	// work and matches are those of all runs, and replanAt the work at which the plan is next made.
	work, replanAt int
	matches        int64
	runs           int
	// update is the one of a live database in which it last ran.
	update int
	// recent is the runs since the plan was made.
	recent recentRuns

	// The run under way has so many parts, of which next is the first that has no task yet.
	parts, next int
	// expected is its estimated work, and budget the most that it may take.
	expected, budget float64
	// repeats says that it may derive again what an earlier attempt at it did.
	repeats bool
}

type recentRuns struct{ runs, deltaRows, deltaFacts int }

// newReaction gives a variant for an update. It is planned as if it had often run before, since it is likely to be needed again.
func (f *fixpoint) newReaction(rule *plan.Rule, delta *plan.Goal) *variant {
	const earlierRuns = 32
	v := f.bareVariant(rule, delta)
	v.runs = earlierRuns
	return v
}

func (f *fixpoint) bareVariant(rule *plan.Rule, delta *plan.Goal) *variant {
	st := f.stratum
	v := &variant{fixpoint: f, rule: rule, head: st.of(rule.Head), delta: delta, stats: st.statsOf(rule.Source)}
	if delta != nil {
		v.source = st.of(delta.Relation)
	}
	return v
}

// newVariant gives a variant that its relations know of.
func (f *fixpoint) newVariant(rule *plan.Rule, delta *plan.Goal) *variant {
	st := f.stratum
	v := f.bareVariant(rule, delta)
	for _, atom := range rule.Recursive() {
		if r := st.of(atom.Relation); !slices.Contains(v.empty, r) {
			v.empty = append(v.empty, r)
			r.users = append(r.users, v)
		}
	}
	if !rule.Removes {
		v.head.writers = append(v.head.writers, v)
	}
	return v
}

// canMatch reports whether a run could find a match that no other variant of the rule finds.
func (v *variant) canMatch() bool {
	for len(v.empty) > 0 {
		if v.empty[0].stored.Main.Visible == 0 {
			return false
		}
		v.empty = v.empty[1:]
	}
	// If all of an earlier atom's facts are new, the variant for that atom finds every match.
	return !slices.ContainsFunc(v.earlier, func(r *relation) bool { return r.firstRound == v.fixpoint.round })
}

// begin readies a run.
func (v *variant) begin() {
	v.noteRun()
	v.repeats = false
	if v.pipeline != nil && v.update != v.stratum.updates {
		v.pipeline.memos = nil
	}
	v.update = v.stratum.updates
	if v.pipeline == nil || v.work >= v.replanAt || v.pipeline.isStale() {
		v.replan()
	}
	v.estimate()
	if v.outgrowsPlan() {
		v.planForThisRun()
	}
	const allowedExcess = 8
	v.budget = allowedExcess*v.expected + float64(v.work)/2
	v.divide()
}

// outgrowsPlan reports whether the run is a long one, with a far larger delta than its plan was made for.
func (v *variant) outgrowsPlan() bool {
	const growth = 32
	return v.expected > growth*max(float64(v.work), float64(v.stratum.sizes.replanned), v.pipeline.Cost)
}

func (v *variant) planForThisRun() {
	v.recent = recentRuns{runs: 1}
	if v.source != nil {
		delta := &v.source.stored.Main.Delta
		v.recent.deltaRows, v.recent.deltaFacts = delta.Len(), delta.Facts
	}
	v.replan()
	v.estimate()
}

func (v *variant) noteRun() {
	v.runs++
	v.recent.runs++
	if v.source != nil {
		delta := &v.source.stored.Main.Delta
		v.recent.deltaRows += delta.Len()
		v.recent.deltaFacts += delta.Facts
	}
}

// estimate sets the work that the run is expected to take.
func (v *variant) estimate() {
	p := v.pipeline
	v.expected = p.Cost
	if v.source != nil {
		v.expected *= float64(v.source.stored.Main.Delta.Len()) / p.deltaRows
	}
}

// divide cuts the run into parts.
func (v *variant) divide() {
	const leastRows, mostWithAggregates = 8, 8
	p := v.pipeline
	v.parts, v.next = 1, 0
	if p.divided == nil || p.exclusive && v.expected < v.stratum.sizes.wave || v.rule.Numbers() {
		return
	}
	first, end := p.divided.scanRange()
	parts := min(v.expected/v.stratum.sizes.task, float64(end-first)/min(leastRows, v.stratum.sizes.task))
	if p.aggregates > 0 {
		// Each part computes its own groups.
		parts = min(parts, mostWithAggregates)
	}
	v.parts = max(int(parts), 1)
}

func (v *variant) replan() {
	st := v.stratum
	request := plan.Request{Delta: v.delta, Runs: 1, Failed: v.failed, AsWritten: !st.enabled(JoinOrder)}
	if v.source != nil {
		// A rule that has run so often is likely to run as often again.
		request.Runs = float64(v.runs + 1)
		request.DeltaRows = float64(v.recent.deltaRows) / float64(v.recent.runs)
		request.DeltaFacts = float64(v.recent.deltaFacts) / float64(v.recent.runs)
	}
	if v.pipeline != nil {
		v.feedback = v.pipeline.observe(v.feedback, request.DeltaRows)
	}
	request.Feedback = v.feedback
	planned, err := v.rule.Plan(request)
	if err != nil {
		fail(v.rule.Source.Position, err)
	}
	v.pipeline = st.compile(planned, v.pipeline)
	v.pipeline.deltaRows = request.DeltaRows
	v.replanAt = v.work + max(v.work, st.sizes.replanned)
	v.recent = recentRuns{}
	if st.Plan != nil {
		v.explain()
	}
}

// learn takes in the counts of a task that has ended.
func (v *variant) learn(t *task) {
	v.work += t.work
	v.stratum.work += t.work
	v.pipeline.count(t)
	if v.stats != nil {
		v.stats.Time += t.elapsed
		v.stats.Work += t.work
	}
	if t.cutShort {
		return
	}
	v.matches += t.matches
	v.head.matches += t.matches
	if v.stats != nil && v.head.declared != nil {
		v.stats.Matches += t.matches
	}
}

// noteFailure ends the solve if a function has failed although it came after all its guards.
// Otherwise the next plan puts it there.
func (v *variant) noteFailure(f failure) {
	if f.goal == nil {
		return
	}
	if slices.Contains(v.failed, f.goal) {
		at := v.rule.Source.Position
		if f.goal.Call != nil {
			at = cmp.Or(f.goal.Call.Position, at)
		}
		fail(at, f.err)
	}
	v.failed = append(v.failed, f.goal)
}

// retry readies a run that was cut short to go on, or to start again with a better plan.
func (v *variant) retry() {
	const patience = 8
	before := v.pipeline
	v.planForThisRun()
	v.budget = patience * max(v.budget, v.expected, float64(v.stratum.sizes.replanned))
	if p := v.pipeline; v.next > 0 && p.divided != nil && p.divided.id == before.divided.id && p.String() == before.String() {
		return
	}
	v.repeats = v.repeats || v.next > 0
	v.divide()
}

// limit gives the work at which a task of the run is cut short.
func (v *variant) limit() int {
	if len(v.rule.Goals) < 2 || v.rule.Numbers() {
		return math.MaxInt
	}
	return int(min(4*float64(v.stratum.sizes.replanned)+v.budget/float64(v.parts), math.MaxInt/2))
}

// explain writes the variant's plan, unless it is the one that it last wrote.
func (v *variant) explain() {
	text := v.pipeline.String()
	if text == v.shown {
		return
	}
	again := ""
	if v.shown != "" {
		again = "  planned again:\n"
	}
	v.shown = text
	v.stratum.explainf("  %v: %s\n%s%s", v.rule.Source.Position, v.rule.Source.Text, again, text)
}
