package eval

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
)

// keptStratum is a stratum of a live database.
type keptStratum struct {
	*stratum
	live *Live
	// reads are the relations of earlier strata that it reads.
	reads []*relation
	// freshWork is what its last whole solve took.
	freshWork int

	// causes are the differences that it has yet to follow. Stale says that those do not tell all that has changed.
	causes []*relation
	stale  bool

	// The rest is made when it first deletes and rederives. Reactions has, by phase, the
	// variants that start from the facts of a relation.
	phases    *fixpoint
	reactions [plan.Phases]map[*relation][]*variant
	suspects  map[*relation]*relation
	groups    []*relation
}

func (k *keptStratum) update() {
	if k.stale || !k.canRederive() || !k.rederive() {
		k.solveAgain()
	}
	for _, member := range k.members {
		if r := k.declared[member.Index]; r.stored.HasChanged() {
			k.live.touch(r)
			k.live.handOn(r)
		}
	}
	k.causes = k.causes[:0]
	k.stale = false
	k.report()
}

// canRederive reports whether each fact of the stratum follows from its derivations
// alone, whatever their order, and whether its relations are worth holding as plain rows.
func (k *keptStratum) canRederive() bool {
	if k.phases != nil {
		return true
	}
	recursive := k.isRecursive(k.sources)
	for _, member := range k.members {
		r := k.declared[member.Index]
		if member.Equivalence || len(member.Choices) > 0 || member.SizeLimit > 0 || k.isDense(r) {
			return false
		}
		if recursive && (r.widens() || slices.ContainsFunc(member.Cells, func(cell core.Cell) bool { return cell.Unchecked })) {
			return false
		}
	}
	return !slices.ContainsFunc(k.sources, func(rule *core.Rule) bool {
		return rule.DominatedBy != nil || rule.Uses(core.Round{}) || rule.Uses(core.Counter{}) || foldsInOrder(rule.Body)
	})
}

// isDense reports whether listing a relation's facts would take longer than deriving them did.
func (k *keptStratum) isDense(r *relation) bool {
	return r.stored.Main.HasSets() && r.Len() > k.freshWork/2+k.sizes.updated
}

// foldsInOrder reports whether a body has an aggregate that might not give the same result twice.
func foldsInOrder(body []core.Literal) bool {
	return slices.ContainsFunc(body, func(literal core.Literal) bool {
		a, ok := literal.(*core.Aggregate)
		return ok && (a.Fold == core.Reduce || a.Fold == core.Mean || a.Kind == facts.Float && a.Fold != core.Count || foldsInOrder(a.Body))
	})
}

// rederive gives up, and reports false, once it has taken a good part of the work of a whole solve.
func (k *keptStratum) rederive() bool {
	const share = 4
	if k.phases == nil {
		k.prepareReactions()
	}
	k.work = 0
	k.budget = k.freshWork/share + k.sizes.updated
	defer func() { k.budget = 0 }()
	triggers := k.causes
	k.live.filled = append(k.live.filled, k.groups...)
	k.react(plan.FindGroups, triggers)
	triggers = append(triggers, k.groups...)
	for _, groups := range k.groups {
		groups.stored.CommitAll()
	}
	for _, member := range k.members {
		k.live.filled = append(k.live.filled, k.suspects[k.declared[member.Index]])
	}
	k.react(plan.Overdelete, triggers)
	if k.isOverBudget() {
		return false
	}
	for _, member := range k.members {
		r := k.declared[member.Index]
		if suspects := k.suspects[r]; suspects.Len() > 0 {
			suspects.stored.CommitAll()
			k.pour(suspects, r.stored.Retract)
			triggers = append(triggers, suspects)
		}
	}
	k.react(plan.Insert, triggers)
	return !k.isOverBudget()
}

// react runs a phase to its end, from the facts of some relations.
func (k *keptStratum) react(phase plan.Phase, triggers []*relation) {
	for _, trigger := range triggers {
		if trigger.Len() > 0 {
			k.enqueueAll(k.reactions[phase][trigger])
		}
	}
	if len(k.queue) > 0 {
		k.active = append(k.active, k.phases)
		k.runRounds()
	}
}

func (k *keptStratum) prepareReactions() {
	k.phases = k.newFixpoint(func() {})
	k.suspects = map[*relation]*relation{}
	for phase := range k.reactions {
		k.reactions[phase] = map[*relation][]*variant{}
	}
	for _, member := range k.members {
		r := k.declared[member.Index]
		k.live.keepVersions(r)
		k.suspects[r] = k.live.plainRelation("suspect "+r.Name, r.Classes)
		r.fixpoint, k.suspects[r].fixpoint = k.phases, k.phases
	}
	for _, rule := range k.updatedRules() {
		for _, reaction := range rule.Reactions(k) {
			v := k.phases.newReaction(reaction.Rule, reaction.Trigger)
			if reaction.Recursive {
				v.source.readers = append(v.source.readers, v)
			} else {
				k.reactions[reaction.Phase][v.source] = append(k.reactions[reaction.Phase][v.source], v)
			}
		}
	}
}

// updatedRules gives the stratum's rules, where one copies each relation's given facts and one its stated facts.
func (k *keptStratum) updatedRules() (rules []*plan.Rule) {
	for _, member := range k.members {
		r := k.declared[member.Index]
		source := ruleFor(member)
		stated := k.live.plainRelation("stated "+r.Name, r.Classes)
		for _, source := range k.Program.rules[member.Index] {
			if rule := plan.Flatten(source, k.solve, k.db); len(rule.Goals) > 0 {
				rules = append(rules, rule)
			} else {
				k.addFact(stated, rule)
			}
		}
		if stated.stored.EndCommit() > 0 {
			rules = append(rules, plan.Copying(source, &r.Relation, &stated.Relation))
		}
		rules = append(rules, plan.Copying(source, &r.Relation, &k.live.givenFacts(member).Relation))
	}
	return rules
}

// ruleFor gives what messages show for a rule that an update makes for a relation.
func ruleFor(r *core.Relation) *core.Rule {
	return &core.Rule{Head: core.Atom{Relation: r}, Position: r.Position, Text: "the facts of " + r.Name}
}

// Difference is for plan.Updates.
func (k *keptStratum) Difference(r *plan.Relation) (added, removed *plan.Relation) {
	d := k.live.differenceOf(k.of(r))
	return &d.added.Relation, &d.removed.Relation
}

// Suspects is for plan.Updates.
func (k *keptStratum) Suspects(r *plan.Relation) *plan.Relation {
	if suspects := k.suspects[k.of(r)]; suspects != nil {
		return &suspects.Relation
	}
	return nil
}

// Groups is for plan.Updates.
func (k *keptStratum) Groups(classes []int32) *plan.Relation {
	r := k.live.plainRelation("changed groups", classes)
	r.fixpoint = k.phases
	k.groups = append(k.groups, r)
	return &r.Relation
}

// solveAgain solves the stratum from the start, and changes its relations to the result.
func (k *keptStratum) solveAgain() {
	first := len(k.all)
	defer k.forgetFreed(first)
	results := k.solveCopy()
	for i, member := range k.members {
		k.become(k.declared[member.Index], results[i])
		results[i].free()
	}
}

// solveCopy solves the stratum into new relations.
func (k *keptStratum) solveCopy() (results []*relation) {
	own := make([]*relation, len(k.members))
	again := &stratum{solve: k.solve, members: k.members, sources: k.sources}
	for i, member := range k.members {
		own[i] = k.declared[member.Index]
		k.strata[member.Index] = again
	}
	// A whole solve may read an input as sets. No update keeps such a view up.
	versioned := slices.DeleteFunc(slices.Clone(k.reads), func(r *relation) bool { return !r.stored.IsVersioned() })
	for _, r := range versioned {
		r.RowsOnly = !r.fitsSets()
	}
	defer func() {
		for i, member := range k.members {
			k.declared[member.Index] = own[i]
			k.strata[member.Index] = k.stratum
		}
		for _, r := range versioned {
			r.RowsOnly = true
			r.dropViews()
		}
	}()
	again.start()
	k.runRounds()
	k.freshWork = again.work
	for _, member := range k.members {
		results = append(results, k.declared[member.Index])
	}
	return results
}

// become gives a relation the facts of another.
func (k *keptStratum) become(r, result *relation) {
	l := k.live
	if k.phases != nil || !k.isDense(r) && !k.isDense(result) {
		l.keepVersions(r)
		d := k.compare(r, result)
		k.pour(d.removed, r.stored.Retract)
		k.pour(d.added, r.stored.Add)
		r.stored.EndCommit()
		d.added.stored.Clear()
		d.removed.stored.Clear()
		return
	}
	if k.wanted[r.declared.Index] {
		k.compare(r, result)
	}
	l.touch(r)
	l.replaced[r] = r.stored
	r.replaceStorage(result.stored)
	for _, reader := range l.readBy[r] {
		reader.stale = true
	}
}

// compare fills a relation's difference with what sets another apart from it.
func (k *keptStratum) compare(r, result *relation) *difference {
	d := k.live.emptyDifference(r)
	source := ruleFor(r.declared)
	f := k.newFixpoint(func() {})
	d.added.fixpoint, d.removed.fixpoint = f, f
	k.enqueue(f.newReaction(plan.Copying(source, &d.added.Relation, &result.Relation, &r.Relation), nil))
	k.enqueue(f.newReaction(plan.Copying(source, &d.removed.Relation, &r.Relation, &result.Relation), nil))
	k.active = append(k.active, f)
	k.runRounds()
	return d
}
