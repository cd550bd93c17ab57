package eval

import (
	"fmt"
	"slices"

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
	// spreading counts the members that a graph has stored, until the targets take them.
	spreading int
	stats     map[*core.Rule]*RuleStats
}

func emptyStratum(s *solve) *stratum {
	st := &stratum{solve: s}
	st.worker.stratum, st.worklist.stratum = st, st
	return st
}

func newStratum(s *solve, declared []*core.Relation, sources []*core.Rule) *stratum {
	st := emptyStratum(s)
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
	rules := make([]*plan.Rule, len(sources))
	for i, source := range sources {
		rules[i] = s.scope().Flatten(source)
	}
	st.restrict(rules)
	for _, rule := range rules {
		st.addRule(rule)
	}
	st.chooseStorage()
	return st
}

// helper gives a stratum for a relation that the planner made, to be solved before this one.
func (st *stratum) helper(relation *storage.Relation, rules ...*plan.Rule) *stratum {
	own := emptyStratum(st.solve)
	own.addTarget(relation, nil)
	own.rules = rules
	return own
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
	defer st.noteSizes()
	if len(st.rules) == 0 && len(st.targets) == 1 && st.targets[0].adoptInput() {
		return
	}
	st.solveMasks()
	seeds := st.makeVariants()
	for _, t := range st.targets {
		t.start()
	}
	if g := st.newGrounding(); g == nil || !g.solve(seeds) {
		st.orderMembers(seeds)
		st.seed(seeds)
		st.recurse()
	}
	for _, t := range st.targets {
		t.finish()
	}
	if len(st.rules) > 0 {
		st.checkSize()
		st.derived = st.facts()
	}
	st.report()
}

// seed adds the input, and runs the rules that are not recursive.
func (st *stratum) seed(seeds []*variant) {
	for _, t := range st.targets {
		t.load()
	}
	for _, seed := range seeds {
		seed.run()
		// A source may state a great many facts, each a rule of its own.
		seed.search, seed.plan = nil, nil
	}
}

func (st *stratum) solveMasks() {
	if !st.enabled(Masks) {
		return
	}
	for _, rule := range st.rules {
		for masks := rule.ExtractMask(st.store); masks != nil; masks = rule.ExtractMask(st.store) {
			for _, mask := range masks {
				st.helper(mask.Head, mask).run()
			}
		}
	}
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
	total := st.derived + st.regrown + int64(st.spreading)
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

func (st *stratum) explainf(format string, args ...any) {
	if _, err := fmt.Fprintf(st.Plan, format, args...); err != nil {
		panic(abort{fmt.Errorf("writing the plan: %w", err)})
	}
}
