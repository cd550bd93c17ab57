package plan

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// steps turns the moves of a complete search into a pipeline.
func (s *search) steps() ([]Step, bool) {
	replay := s.body.start()
	var steps []Step
	for _, m := range s.moves {
		for slot := range replay.expanded(&m) {
			if !slices.ContainsFunc(steps, func(step Step) bool { return step.Op == Expand && step.Set == slot }) {
				steps = append(steps, expansion(slot, replay.rows))
			}
		}
		step, ok := replay.step(&m)
		if !ok {
			return nil, false
		}
		steps = append(steps, step)
		replay.take(&m)
	}
	for slot := range replay.slots {
		if replay.mustExpand(Slot(slot)) {
			steps = append(steps, expansion(Slot(slot), replay.rows))
		}
	}
	if s.counting {
		return steps, true
	}
	n := nester{steps: steps, lastUse: lastUses(steps, len(s.slots), s.outputs)}
	return n.nest(0, len(steps)), true
}

func expansion(slot Slot, rows float64) Step {
	return Step{Op: Expand, Set: slot, Binds: []Slot{slot}, Rows: rows}
}

// step gives the step of the move that comes next. It reports false for an aggregate that cannot be planned.
func (s *search) step(m *move) (Step, bool) {
	step := Step{Op: m.op, Goal: m.atom, Set: m.set, Access: m.Access, Rows: s.rows * m.spread, Site: m.site}
	if m.atom == nil {
		step.Goal = m.goal
	}
	for slot := range step.Goal.slots {
		opens := slot == m.set && m.Use == Open
		if s.isFree(slot) && !opens && !slices.Contains(step.Binds, slot) {
			step.Binds = append(step.Binds, slot)
		}
	}
	switch {
	case m.op == Lacks:
		step.Op = Read
		return Step{Op: Lacks, Set: Any, Inner: []Step{step}, Rows: step.Rows}, true
	case m.goal.Kind == Aggregate:
		inner := s.aggregateBody(m.goal, step.Rows).best()
		if inner == nil {
			return step, false
		}
		var ok bool
		step.Inner, ok = inner.steps()
		step.stopAtExtreme()
		return step, ok
	}
	return step, true
}

// aggregateBody gives the problem of an aggregate that is computed for so many groups.
// A witness that is bound already must not restrict the fold, so only Args count as bound.
func (s *search) aggregateBody(goal *Goal, groups float64) *body {
	inner := &body{planner: s.planner, goals: goal.Body, given: goal.Args, rows: groups, kept: Any, counting: counts(goal.Aggregate), extreme: Any}
	inner.outputs = goal.folded()
	if fold := goal.Aggregate.Fold; (fold == core.Min || fold == core.Max) && len(goal.Witnesses) == 0 {
		inner.extreme = goal.Target
	}
	for _, arg := range goal.Args {
		inner.givenValues = append(inner.givenValues, s.slots[arg].values)
	}
	return inner
}

// folded gives the slots that an aggregate takes from each match of its body.
func (g *Goal) folded() []Slot {
	slots := slices.Concat(g.Witnesses, g.Distinct)
	if g.Target != Any {
		slots = append(slots, g.Target)
	}
	return slots
}

// stopAtExtreme lets a min or max end at its first solution, if its body starts
// by reading the target in order. That is how a rule finds a number's successor.
func (s *Step) stopAtExtreme() {
	goal, fold := s.Goal, s.Goal.Aggregate.Fold
	at := slices.IndexFunc(s.Inner, func(step Step) bool { return step.branches() })
	if at < 0 || fold != core.Min && fold != core.Max || len(goal.Witnesses) > 0 {
		return
	}
	read := &s.Inner[at]
	if bounds := &read.Bounds; read.Op == Read && read.IsBounded() && read.Goal.Args[bounds.Column] == goal.Target && bounds.Kind == goal.Aggregate.Kind {
		bounds.FirstWins = true
		bounds.Descending = fold == core.Max
	}
}

// lastUses gives, for each slot, the last step that mentions it. For an output that is one past the end.
func lastUses(steps []Step, slots int, outputs []Slot) []int32 {
	lastUse := make([]int32, slots)
	for at := range steps {
		steps[at].eachSlot(func(slot Slot) { lastUse[slot] = int32(at) })
	}
	for _, slot := range outputs {
		lastUse[slot] = int32(len(steps))
	}
	return lastUse
}

// nester wraps in Exists each run of steps whose bindings nothing later reads,
// so that it is left at its first solution. It also finds the Unites.
type nester struct {
	steps   []Step
	lastUse []int32
}

func (n *nester) nest(from, to int) []Step {
	var nested []Step
	for at := from; at < to; at++ {
		step := n.steps[at]
		if end := n.reach(at); end < to && step.branches() {
			step = Step{Op: Exists, Set: Any, Rows: step.Rows, Inner: append([]Step{step}, n.nest(at+1, end+1)...)}
			at = end
		} else if at+1 < to && n.unites(at) {
			step = Step{Op: Unite, Set: n.steps[at+1].Set, Rows: step.Rows, Inner: n.steps[at : at+2]}
			at++
		}
		nested = append(nested, step)
	}
	return nested
}

// unites reports whether the step at start expands a variable only for the next to look up sets by.
func (n *nester) unites(start int) bool {
	expand, read := &n.steps[start], &n.steps[start+1]
	return expand.Op == Expand && read.Op == Read && read.Use == Open && !read.IsBounded() && int(n.lastUse[expand.Set]) == start+1 &&
		!slices.ContainsFunc(read.Binds, func(slot Slot) bool { return int(n.lastUse[slot]) > start+1 })
}

// reach gives the last step that depends on the step at start.
func (n *nester) reach(start int) int {
	end := start
	for at := start; at <= end && at < len(n.steps); at++ {
		step := &n.steps[at]
		for _, slot := range step.Binds {
			end = max(end, int(n.lastUse[slot]))
		}
		if step.changesSet() {
			end = max(end, int(n.lastUse[step.Set]))
		}
	}
	return end
}

// prune says which columns each step hands on, so that a batch has no dead ones.
// Values and sets are what the first step gets, and outputs what the last must give.
func (p *Plan) prune(steps []Step, values, sets, outputs []Slot) {
	for at := range steps {
		if len(steps[at].Inner) > 0 || steps[at].Op == Evaluate && steps[at].Goal.Kind == Aggregate {
			steps[at].Origin = Slot(p.Slots)
			p.Slots++
		}
	}
	lastUse := lastUses(steps, p.Slots, outputs)
	for at := range steps {
		step := &steps[at]
		switch origin := []Slot{step.Origin}; {
		case step.Op == Evaluate && step.Goal.Kind == Aggregate:
			p.prune(step.Inner, p.variables(step.Goal.Args, step.Origin), nil, append(step.Goal.folded(), step.Origin))
		case step.Op == Unite:
			p.prune(step.Inner, slices.Concat(values, origin), sets, append(origin, step.Set))
		case len(step.Inner) > 0:
			p.prune(step.Inner, slices.Concat(values, origin), sets, origin)
		}
		live := func(slots []Slot, except Slot) (kept []Slot) {
			for _, slot := range slots {
				if int(lastUse[slot]) > at && slot != except {
					kept = append(kept, slot)
				}
			}
			return kept
		}
		replaced := Any
		switch {
		case step.Op == Unite:
			sets = live(sets, step.Inner[0].Set)
		case step.changesSet() || step.Op == Expand:
			replaced = step.Set
		}
		step.Keep, step.KeepSets, step.Needed = live(values, Any), live(sets, replaced), live(step.Binds, Any)
		values = slices.Concat(step.Keep, step.Needed)
		sets = step.KeepSets
		if step.changesSet() {
			sets = append(slices.Clip(sets), step.Set)
		}
	}
}

// variables gives, once each, the slots that are not constants, and any more.
func (p *Plan) variables(slots []Slot, more ...Slot) []Slot {
	for _, slot := range slots {
		if !p.Rule.Constant[slot] && !slices.Contains(more, slot) {
			more = append(more, slot)
		}
	}
	return more
}
