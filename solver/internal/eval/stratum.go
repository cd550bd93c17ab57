package eval

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
)

// Repeats in an input of up to this many rows are always dropped, since that is quick.
const smallInput = 1024

// stratum is relations that depend on one another. It is solved as a series of
// fixpoints: first those of the relations that its rewrites make, then its own.
type stratum struct {
	*solve
	members []*core.Relation
	sources []*core.Rule
	// awaited counts the atoms over strata that are not done, and dependents has
	// the stratum of each atom over this one.
	awaited    int
	dependents []*stratum

	relations []*relation
	rules     []*plan.Rule
	// helpers are the relations that rewrites have made.
	helpers []*relation
	// countsRounds says that the result depends on which facts came in which round.
	countsRounds bool
	done         bool
	// work is that of its rules so far. At budget, unless that is zero, they stop running.
	work, budget int

	stats     []*RuleStats
	ruleStats map[*core.Rule]*RuleStats
	// plans has the text for Options.Plan, which is held back since strata overlap.
	plans bytes.Buffer
}

// noteRead takes in an atom of one of the stratum's rules.
func (st *stratum) noteRead(atom *core.Atom, rule *core.Rule) {
	read := atom.Relation.Index
	st.readers[read]++
	if atom.Relation != rule.Head.Relation {
		st.queries[read] = append(st.queries[read], atom)
	}
	if other := st.strata[read]; other != nil && other != st {
		other.dependents = append(other.dependents, st)
		st.awaited++
	}
}

func (st *stratum) start() {
	sources := st.prepare()
	if len(sources) == 0 && len(st.relations) == 1 && st.adoptInput(st.relations[0]) {
		st.finish()
		return
	}
	if st.session != nil {
		st.session.noteStart(st)
	}
	helpers := slices.Concat(st.restrict(), st.extractMasks())
	if len(helpers) == 0 {
		st.solveOwn()
		return
	}
	st.solveHelpers(helpers, st.solveOwn)
}

// prepare makes the stratum's relations and rules. It gives the sources that can hold.
func (st *stratum) prepare() []*core.Rule {
	isEmpty := func(declared *core.Relation) bool {
		r := st.declared[declared.Index]
		return st.strata[declared.Index] != st && (r == nil || r.Len() == 0)
	}
	sources := slices.DeleteFunc(slices.Clone(st.sources), func(source *core.Rule) bool { return needsEmpty(source, isEmpty) })
	recursive := st.isRecursive(sources)
	subsumed := map[*core.Relation]bool{}
	for _, source := range sources {
		if source.DominatedBy != nil {
			subsumed[source.Head.Relation] = true
		}
		st.countsRounds = st.countsRounds || source.DominatedBy != nil || source.Uses(core.Round{})
	}
	for _, declared := range st.members {
		st.relations = append(st.relations, st.create(declared, recursive, subsumed[declared]))
		st.countsRounds = st.countsRounds || len(declared.Choices) > 0 || declared.SizeLimit > 0
	}
	for _, source := range sources {
		st.rules = append(st.rules, plan.Flatten(source, st.solve, st.db))
	}
	return sources
}

func (st *stratum) isRecursive(sources []*core.Rule) bool {
	recursive := len(st.members) > 1
	eachRead(sources, func(index int) { recursive = recursive || index == st.members[0].Index })
	return recursive
}

func (st *stratum) isOverBudget() bool { return st.budget > 0 && st.work > st.budget }

// adoptInput finishes a relation that has no rules, if it can use its input as it is.
func (st *stratum) adoptInput(r *relation) bool {
	input := st.input(r.declared)
	if input == nil || !r.isOrdinary() {
		return false
	}
	packed, ok := input.Packed()
	if ok {
		index := r.declared.Index
		r.stored.Distinct = input.Len() <= smallInput || st.counted[index] || st.wanted[index]
		r.stored.Adopt(packed, input.Len(), st.scratch())
	}
	return ok
}

// restrict narrows a recursion to what is asked of it, if its relation is not wanted
// for itself and every later rule reads it with a constant in one column. It gives
// the rules that find what is demanded.
func (st *stratum) restrict() []*plan.Rule {
	r := st.relations[0]
	if len(st.relations) > 1 || st.countsRounds || !st.enabled(Demand) || !r.isOrdinary() || !r.stored.Recursive || st.wanted[r.declared.Index] {
		return nil
	}
	queries := st.queries[r.declared.Index]
	for column := range r.Classes {
		var values []core.Value
		for _, query := range queries {
			switch arg := query.Args[column].(type) {
			case core.Constant:
				values = append(values, core.Value(arg))
			case core.Symbol:
				values = append(values, st.db.Symbols.Intern(string(arg)))
			}
		}
		if len(values) < len(queries) || len(values) == 0 {
			continue
		}
		if finders := plan.Restrict(st.rules, column, values, st.solve); finders != nil {
			return finders
		}
	}
	return nil
}

// extractMasks gives the rules of the masks that the stratum's rules now read.
func (st *stratum) extractMasks() (rules []*plan.Rule) {
	// Most rules of a large recursion see too few facts to pay for a mask.
	const mostRelations = 4
	if !st.enabled(Masks) || !st.relations[0].stored.Recursive || len(st.relations) > mostRelations {
		return nil
	}
	for _, rule := range st.rules {
		for _, mask := range rule.ExtractMask(st.solve) {
			st.keepAsSets(st.of(mask.Rule.Head), mask.SetColumn)
			rules = append(rules, mask.Rule)
		}
	}
	return rules
}

// headsOf gives the relations that rules fill, and counts them among the helpers.
func (st *stratum) headsOf(rules []*plan.Rule) (heads []*relation) {
	for _, rule := range rules {
		if head := st.of(rule.Head); !slices.Contains(heads, head) {
			heads = append(heads, head)
		}
	}
	st.helpers = append(st.helpers, heads...)
	return heads
}

// solveHelpers finishes the relations that some rules of a rewrite fill, and then goes on.
func (st *stratum) solveHelpers(rules []*plan.Rule, then func()) {
	heads := st.headsOf(rules)
	st.begin(heads, rules, func() {
		for _, head := range heads {
			head.finish(st.scratch())
		}
		then()
	})
}

// solveOwn solves the stratum's own relations.
func (st *stratum) solveOwn() {
	var seeds, recursive []*plan.Rule
	for _, rule := range st.rules {
		if len(rule.Recursive()) > 0 {
			recursive = append(recursive, rule)
		} else {
			seeds = append(seeds, rule)
		}
	}
	if st.propagate(seeds, recursive) {
		return
	}
	relations := st.relations
	for i := 0; i < len(recursive) && !st.countsRounds && st.enabled(SplitBodies); i++ {
		parts := recursive[i].Split(st.solve)
		st.rules = append(st.rules, parts...)
		relations = slices.Concat(relations, st.headsOf(parts))
	}
	st.chooseLayouts(relations)
	if len(recursive) == 0 {
		st.allowRepeats(relations[0])
	}
	st.loadInputs()
	st.begin(relations, st.rules, st.finish)
}

// allowRepeats spares a relation that is only joined the table that would find its few repeats.
func (st *stratum) allowRepeats(r *relation) {
	index := r.declared.Index
	isSeen := st.wanted[index] || st.counted[index] || st.isLive() || st.session != nil || st.MaxFacts > 0
	if !isSeen && !st.countsRounds && r.isOrdinary() && r.stored.Main.IsPlain() && len(r.Classes) > 1 && len(st.relations) == 1 {
		r.stored.Distinct, r.stored.FewRepeats = false, true
	}
}

func (st *stratum) loadInputs() {
	for _, r := range st.relations {
		if input := st.input(r.declared); input != nil {
			st.load(r, input)
		}
	}
}

// chooseLayouts picks the set columns that are plain from the rules and the finished
// relations. A recursion picks the rest as it learns their sizes.
func (st *stratum) chooseLayouts(relations []*relation) {
	if !st.enabled(SetColumns) {
		return
	}
	recursive := relations[0].stored.Recursive
	// The second pass lets a relation follow those that were chosen after it.
	for range min(len(relations), 2) {
		writers := map[*plan.Relation][]plan.Writer{}
		for _, rule := range st.rules {
			followsSets := func(atom *plan.Goal) bool {
				return atom.Relation == rule.Head || atom.Relation.SetColumn() != core.NoColumn
			}
			if recursive && len(rule.HeadArgs) == 2 && slices.ContainsFunc(rule.Recursive(), followsSets) {
				writers[rule.Head] = append(writers[rule.Head], plan.Writer{Rule: rule, Weight: 1})
			} else if size := int64(rule.Largest()); !recursive && 4*size >= st.sizes.relaid {
				writers[rule.Head] = append(writers[rule.Head], plan.Writer{Rule: rule, Weight: float64(size)})
			}
		}
		for _, r := range relations {
			if own := writers[&r.Relation]; len(own) > 0 && r.isOrdinary() {
				st.keepAsSets(r, plan.SetColumn(&r.Relation, own))
			}
		}
	}
}

// finish ends the stratum, and lets those start that waited only for it.
func (st *stratum) finish() {
	for _, r := range st.relations {
		before := r.Len()
		r.finish(st.scratch())
		st.derived += int64(max(r.Len()-before, 0))
		st.checkSize(r)
	}
	for _, helper := range st.helpers {
		helper.free()
	}
	st.report()
	eachRead(st.sources, func(read int) {
		st.readers[read]--
		st.release(read)
	})
	for _, declared := range st.members {
		if input := st.db.Relation(declared.Name); input != nil && st.DropsInput && !st.isLive() && !st.wanted[declared.Index] {
			input.Clear()
		}
		st.release(declared.Index)
	}
	for _, dependent := range st.dependents {
		dependent.awaited--
		if dependent.awaited == 0 {
			st.ready = append(st.ready, dependent)
		}
	}
	st.relations = nil
	st.rules = nil
	st.helpers = nil
}

// statsOf gives where a rule's cost is added up, or nil if nobody asks.
func (st *stratum) statsOf(rule *core.Rule) *RuleStats {
	if st.Stats == nil {
		return nil
	}
	if st.ruleStats == nil {
		st.ruleStats = map[*core.Rule]*RuleStats{}
	}
	if st.ruleStats[rule] == nil {
		st.ruleStats[rule] = &RuleStats{Rule: rule}
		st.stats = append(st.stats, st.ruleStats[rule])
	}
	return st.ruleStats[rule]
}

// report hands over the stratum's statistics and plans.
func (st *stratum) report() {
	st.done = true
	for _, stats := range st.stats {
		if st.updates == 0 || stats.Work > 0 {
			st.Stats(*stats)
		}
		*stats = RuleStats{Rule: stats.Rule}
	}
	if st.plans.Len() > 0 {
		if _, err := st.plans.WriteTo(st.Plan); err != nil {
			panic(abort{fmt.Errorf("writing the plan: %w", err)})
		}
	}
}

// reportUnfinished is report for the strata of a solve that was stopped.
func (s *solve) reportUnfinished() {
	// The solve has an error already, which says more than one from writing a plan.
	defer catch(new(error))
	for _, st := range s.strata {
		if st != nil && !st.done {
			st.report()
		}
	}
}

func (st *stratum) explainf(format string, args ...any) {
	if st.Plan != nil {
		fmt.Fprintf(&st.plans, format, args...)
	}
}

func (st *stratum) explainLayout(r *relation, when string) {
	if st.Plan != nil {
		st.explainf("%s: %s%s\n", r.Name, when, r.describeLayout())
	}
}
