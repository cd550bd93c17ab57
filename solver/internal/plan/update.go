package plan

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// A stratum follows a change of the relations that it reads by deleting and
// rederiving (Gupta, Mumick and Subrahmanian, 1993). Each step of that is itself
// a set of rules. For
//
//	path(a, c) :- path(a, b), edge(b, c).
//
// they are these, where an atom marked old reads the facts from before the change:
//
//	suspect path(a, c) :- old path(a, b), removed edge(b, c).
//	suspect path(a, c) :- suspect path(a, b), old edge(b, c).
//	(the suspects are now taken out of path)
//	path(a, c) :- suspect path(a, c), path(a, b), edge(b, c).
//	path(a, c) :- path(a, b), added edge(b, c).
//	path(a, c) :- new in path(a, b), edge(b, c).

// Phase is a step of an update of a stratum.
type Phase uint8

// The phases, in their order.
const (
	FindGroups Phase = iota // finds the groups of aggregates whose results may have changed
	Overdelete              // finds the facts that have lost a derivation, which are suspects
	Insert                  // derives again the suspects that still hold, and what is new
	Phases
)

// Updates gives the relations that the rules of an update use. None has columns as sets.
type Updates interface {
	// Difference gives what has been added to a relation of an earlier stratum, and removed from it.
	Difference(r *Relation) (added, removed *Relation)
	// Suspects gives those of a relation of the stratum, and nil for any other.
	Suspects(r *Relation) *Relation
	// Groups makes a relation for the groups of one aggregate.
	Groups(classes []int32) *Relation
}

// Reaction is a rule that runs on the facts of one of its atoms.
type Reaction struct {
	Phase   Phase
	Rule    *Rule
	Trigger *Goal
	// Recursive says that the trigger's facts are derived in the same phase.
	Recursive bool
}

// cause is a way in which a body can lose or gain matches: those that agree with a fact of trigger.
type cause struct {
	trigger *Goal
	loses   bool
	// replaces is the place of a goal that trigger implies, or -1.
	replaces int
	// derived says that trigger is filled by a phase of this stratum, which is then that one.
	derived bool
	phase   Phase
}

type reactions struct {
	Updates
	rule *Rule
	list []Reaction
}

// Reactions gives the rules that keep what r derives up to date.
func (r *Rule) Reactions(updates Updates) []Reaction {
	all := &reactions{Updates: updates, rule: r}
	suspects := updates.Suspects(r.Head)
	suspecting := r.suspecting(suspects)
	for _, c := range all.causes(r.Goals) {
		phase, rule := Insert, r
		if c.loses {
			phase, rule = Overdelete, suspecting
		}
		goals := slices.Clone(rule.Goals)
		if c.replaces >= 0 {
			goals = slices.Delete(goals, c.replaces, c.replaces+1)
		}
		all.add(phase, c, rule.with(rule.Head, rule.HeadArgs, goals))
	}
	keys := slices.Clone(r.HeadArgs)
	for _, column := range r.Head.Cells {
		keys[column] = Any
	}
	all.add(Insert, cause{trigger: atomOf(suspects, keys)}, r.with(r.Head, r.HeadArgs, slices.Clone(r.Goals)))
	return all.list
}

func (all *reactions) add(phase Phase, c cause, rule *Rule) {
	rule.Goals = slices.Insert(rule.Goals, 0, c.trigger)
	all.list = append(all.list, Reaction{phase, rule, c.trigger, c.derived && c.phase == phase})
}

func atomOf(relation *Relation, args []Slot) *Goal {
	return &Goal{Kind: Atom, Relation: relation, Args: args, Result: Any}
}

// suspecting gives the rule over the old facts, with suspects as its head. What
// the rule gave a lattice cell is only a part of it, so the whole row is looked up.
func (r *Rule) suspecting(suspects *Relation) *Rule {
	rule := r.with(suspects, slices.Clone(r.HeadArgs), r.Goals)
	for _, column := range r.Head.Cells {
		rule.HeadArgs[column] = Slot(len(rule.Values))
		rule.Values = append(slices.Clip(rule.Values), 0)
		rule.Constant = append(slices.Clip(rule.Constant), false)
		rule.written = append(slices.Clip(rule.written), nil)
	}
	if len(r.Head.Cells) > 0 {
		rule.Goals = append(slices.Clip(rule.Goals), atomOf(r.Head, rule.HeadArgs))
	}
	rule.Goals = overOldFacts(rule.Goals)
	return rule
}

func overOldFacts(goals []*Goal) []*Goal {
	old := make([]*Goal, len(goals))
	for at, goal := range goals {
		old[at] = new(*goal)
		old[at].Old = goal.Kind == Atom
		old[at].Body = overOldFacts(goal.Body)
	}
	return old
}

func (all *reactions) causes(body []*Goal) (causes []cause) {
	for at, goal := range body {
		switch {
		case goal.Kind == Aggregate:
			groups := cause{trigger: all.changedGroups(goal), replaces: -1, derived: true, phase: FindGroups}
			causes = append(causes, groups)
			groups.loses = true
			causes = append(causes, groups)
		case goal.Kind != Atom:
		case all.Suspects(goal.Relation) != nil:
			causes = append(causes,
				cause{trigger: atomOf(all.Suspects(goal.Relation), goal.Args), loses: true, replaces: at, derived: true, phase: Overdelete},
				cause{trigger: atomOf(goal.Relation, goal.Args), replaces: at, derived: true, phase: Insert})
		default:
			added, removed := all.Difference(goal.Relation)
			replaces := at
			if goal.Negated {
				replaces = -1
			}
			causes = append(causes,
				cause{trigger: atomOf(added, goal.Args), loses: goal.Negated, replaces: replaces},
				cause{trigger: atomOf(removed, goal.Args), loses: !goal.Negated, replaces: replaces})
		}
	}
	return causes
}

// changedGroups adds the rules that find the groups in which an aggregate's body has lost
// or gained a match, and gives the atom that reads those. A group is named by the
// arguments that every such rule can find, so it may stand for several.
func (all *reactions) changedGroups(aggregate *Goal) *Goal {
	causes := all.causes(aggregate.Body)
	keys := (&Plan{Rule: all.rule}).variables(aggregate.Args)
	for _, c := range causes {
		_, bound := all.rule.leadingTo(keys, c, aggregate.Body)
		keys = slices.DeleteFunc(keys, func(slot Slot) bool { return !slices.Contains(bound, slot) })
	}
	groups := all.Groups(make([]int32, len(keys)))
	for _, c := range causes {
		goals, _ := all.rule.leadingTo(keys, c, aggregate.Body)
		if c.loses {
			goals = overOldFacts(goals)
		}
		all.add(FindGroups, c, all.rule.with(groups, keys, goals))
	}
	return atomOf(groups, keys)
}

// leadingTo gives goals of a body that lead from the slots of a cause to as many of keys as
// they can, and the slots that they bind. None of them can fail, since their guards are left out.
func (r *Rule) leadingTo(keys []Slot, c cause, body []*Goal) (goals []*Goal, bound []Slot) {
	bound = slices.Clone(c.trigger.Args)
	isBound := func(slot Slot) bool { return slot != Any && !r.Constant[slot] && slices.Contains(bound, slot) }
	isFree := func(slot Slot) bool { return !r.Constant[slot] && !isBound(slot) }
	extends := func(goal *Goal) bool {
		switch {
		case goal.Negated || slices.Contains(goals, goal) || c.replaces >= 0 && goal == body[c.replaces]:
			return false
		case goal.Kind == Atom, goal.Comparison == equal:
			return slices.ContainsFunc(goal.Args, isBound)
		case goal.Kind == Record && isBound(goal.Result):
			return true
		case goal.Kind == Record, goal.Kind == Member, goal.Kind == Call && !goal.Call.Function.MayFail:
			return !slices.ContainsFunc(goal.Args, isFree)
		}
		return false
	}
	for slices.ContainsFunc(keys, isFree) {
		next := slices.IndexFunc(body, extends)
		if next < 0 {
			break
		}
		goals = append(goals, body[next])
		bound = slices.AppendSeq(bound, body[next].slots)
	}
	return goals, bound
}

// Copying gives the rule that adds to head each fact of a relation that is in none of the others.
func Copying(source *core.Rule, head, from *Relation, others ...*Relation) *Rule {
	arity := len(head.Classes)
	rule := &Rule{Source: source, Head: head, Values: make([]core.Value, arity), Constant: make([]bool, arity), written: make([]core.Expr, arity)}
	for slot := range Slot(arity) {
		rule.HeadArgs = append(rule.HeadArgs, slot)
	}
	rule.Goals = []*Goal{atomOf(from, rule.HeadArgs)}
	for _, other := range others {
		rule.Goals = append(rule.Goals, &Goal{Kind: Atom, Relation: other, Args: rule.HeadArgs, Result: Any, Negated: true})
	}
	return rule
}
