package eval

import (
	"fmt"
	"slices"
	"time"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// stratum solves relations that depend on one another.
//
// A new fact is at first hidden from the rules. It becomes visible just before
// the rules that read its relation run on it, against all that is visible then.
// So any facts that a rule joins meet when the last of them takes its turn, and
// the order of turns is free. Plain rows take theirs in rounds; a row of sets or
// lattice cells takes its own, from a worklist, each time that it has grown.
type stratum struct {
	*solve
	worker  worker
	targets []*target
	rules   []*plan.Rule
	// inRounds says that the result depends on which facts came in which round.
	inRounds bool
	round    int
	// grown are the targets of plain rows that have some hidden.
	grown    []*target
	worklist worklist
	// regrown counts the times that a lattice cell grew again.
	regrown int64
	stats   map[*core.Rule]*RuleStats
}

func newStratum(s *solve, declared []*core.Relation, sources []*core.Rule) *stratum {
	st := &stratum{solve: s}
	st.worker.stratum, st.worklist.stratum = st, st
	for _, relation := range declared {
		st.addTarget(s.create(relation), relation)
		st.inRounds = st.inRounds || len(relation.Choices) > 0 || relation.SizeLimit > 0
	}
	sources = slices.DeleteFunc(slices.Clone(sources), func(source *core.Rule) bool {
		return needsEmpty(source, func(relation *core.Relation) bool {
			stored := s.relations[relation.Index]
			return stored == nil || !stored.Growing && stored.Len() == 0
		})
	})
	for _, source := range sources {
		if source.DominatedBy != nil {
			s.relations[source.Head.Relation.Index].Subsumed = true
		}
		st.inRounds = st.inRounds || source.DominatedBy != nil || source.Uses(core.Round{})
	}
	for _, source := range sources {
		st.addRule(s.scope().Flatten(source))
	}
	st.chooseStorage()
	return st
}

func (st *stratum) addTarget(stored *storage.Relation, declared *core.Relation) {
	st.targets = append(st.targets, &target{Relation: stored, declared: declared, stratum: st, index: int32(len(st.targets))})
}

func (st *stratum) addRule(rule *plan.Rule) {
	if st.inRounds || !st.enabled(SplitBodies) {
		st.rules = append(st.rules, rule)
		return
	}
	for _, part := range rule.Split(st.store) {
		if st.rules = append(st.rules, part); part.Head != rule.Head {
			st.addTarget(part.Head, nil)
		}
	}
}

func (st *stratum) chooseStorage() {
	if st.inRounds || !st.enabled(SetColumns) || len(st.rules) == 0 {
		return
	}
	var candidates []*storage.Relation
	for _, t := range st.targets {
		if t.isOrdinary() {
			candidates = append(candidates, t.Relation)
		}
	}
	for relation, column := range plan.SetColumns(candidates, st.rules) {
		relation.KeepAsSets(column)
	}
}

func (st *stratum) run() {
	if len(st.rules) == 0 && len(st.targets) == 1 && st.targets[0].adoptInput() {
		return
	}
	seeds := st.makeVariants()
	for _, t := range st.targets {
		t.start()
	}
	for _, seed := range seeds {
		seed.run()
	}
	st.recurse()
	for _, t := range st.targets {
		t.finish()
	}
	if len(st.rules) > 0 {
		st.checkSize()
		st.derived = st.facts()
	}
	st.report()
}

// makeVariants gives each target the variants that read its new facts, and
// returns those of the rules that run only once.
func (st *stratum) makeVariants() (seeds []*variant) {
	targets := make(map[*storage.Relation]*target, len(st.targets))
	for _, t := range st.targets {
		targets[t.Relation] = t
	}
	for _, rule := range st.rules {
		recursive := rule.Recursive()
		if len(recursive) == 0 {
			seeds = append(seeds, st.newVariant(rule, nil, targets[rule.Head]))
		}
		for _, delta := range recursive {
			v, source := st.newVariant(rule, delta, targets[rule.Head]), targets[delta.Relation]
			if rule.Removes {
				source.removers = append(source.removers, v)
			} else {
				source.readers = append(source.readers, v)
			}
			for _, atom := range recursive {
				targets[atom.Relation].dependents = append(targets[atom.Relation].dependents, v)
			}
		}
	}
	return seeds
}

func (st *stratum) recurse() {
	var current []*target
	for len(st.grown) > 0 || !st.worklist.empty() {
		st.round++
		st.worker.spend(roundWork)
		current, st.grown = st.grown, current[:0]
		for _, t := range current {
			t.advance()
		}
		for _, t := range current {
			st.runAll(t.removers, t.from, t.to)
		}
		if st.inRounds && slices.ContainsFunc(st.targets, (*target).isFull) {
			return
		}
		for _, t := range current {
			st.runAll(t.readers, t.from, t.to)
		}
		st.worklist.sweep()
	}
}

// runAll runs variants on the new facts in a range of rows.
func (st *stratum) runAll(variants []*variant, from, to int) {
	if from == to {
		return
	}
	st.worker.from, st.worker.to = from, to
	for _, v := range variants {
		v.run()
	}
}

// facts counts what the solve has derived so far.
func (st *stratum) facts() int64 {
	total := st.derived + st.regrown
	for _, t := range st.targets {
		if t.declared != nil {
			total += int64(max(t.Extent()-t.given, 0))
		}
	}
	return total
}

func (st *stratum) report() {
	if st.Stats == nil {
		return
	}
	for _, rule := range st.rules {
		if stats := st.stats[rule.Source]; stats != nil {
			delete(st.stats, rule.Source)
			st.Stats(*stats)
		}
	}
}

// variant is a rule with one of its recursive atoms, if it has any, reading new facts.
type variant struct {
	stratum *stratum
	rule    *plan.Rule
	delta   *plan.Goal
	head    *target
	stats   *RuleStats
	// search is nil until the variant first runs, and again when its plan is stale.
	search op
	plan   *plan.Plan
	shown  string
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
	if v.stats == nil {
		v.execute()
		return
	}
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
	v.search()
}

func (v *variant) compile() {
	st := v.stratum
	v.plan = st.order(v.rule, v.delta)
	if st.Plan != nil {
		v.explain()
	}
	c := newCompiler(&st.worker, v.rule)
	v.search = c.chain(v.plan.Steps, func() op { return v.emitter(c) })
}

func (st *stratum) order(rule *plan.Rule, delta *plan.Goal) *plan.Plan {
	ordered, err := rule.Plan(delta, plan.Options{NoSets: !st.enabled(SetColumns), SourceOrder: !st.enabled(JoinOrder)})
	if err != nil {
		fail(rule.Source.Position, err)
	}
	return ordered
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
	text := v.plan.String()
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

func (st *stratum) explainf(format string, args ...any) {
	if _, err := fmt.Fprintf(st.Plan, format, args...); err != nil {
		panic(abort{fmt.Errorf("writing the plan: %w", err)})
	}
}
