package plan

import (
	"math"
	"slices"
)

// The search takes the move of least rank next. The rank of a move that
// branches is its fan-out; these order the rest around them.
const (
	rankTest      = 0.1
	rankLookup    = 0.3
	rankSetFilter = 0.4
	rankCompute   = 0.6
	rankAggregate = 2
	rankMembers   = 4
	rankGenerator = 8
	// The carried variable is expanded only when no join can go on. Estimates
	// can be far off, so a cross product comes after that, whatever they say.
	// What only the head needs comes after every condition.
	rankCarried     = 1e15
	rankUnconnected = 2e15
	rankHeadOnly    = 3e15
	rankMayFail     = 4e15
	rankCounter     = 5e15
)

// move is a step that could come next.
type move struct {
	Step
	rank float64
	// fanout is the matches that it gives for each one that it gets, and cost
	// the work for each that it gets, in units of about one index lookup.
	fanout, cost float64
	// setup is the one-time cost of the index or view that it needs.
	setup float64
	// width is the size that it leaves an open variable's set with.
	width float64
	// gathered says that it undoes the fan-out of the expansion before it.
	gathered bool
}

var impossible = move{rank: math.Inf(1)}

// search orders one body.
type search struct {
	rule    *Rule
	options Options
	goals   []*Goal
	outputs []Slot
	bound   []bool
	// users counts the places in goals that mention each slot.
	users []int32
	// widths has the estimated size of each open variable's set, and zero for other slots.
	widths []float64
	// carried is read as a set wherever it occurs; kept may stay open to the end.
	carried, kept Slot
	// counting says that matches must be neither merged nor cut short.
	counting bool
	// runsOnce says that the search is a whole body, and not in a recursion.
	runsOnce bool

	steps                     []Step
	matches, cost, lastFanout float64
	ungrounded                bool
}

func newSearch(rule *Rule, goals []*Goal, outputs []Slot, bound []bool, options Options) *search {
	s := &search{
		rule: rule, options: options, goals: slices.Clone(goals), outputs: outputs, bound: bound,
		widths: make([]float64, len(bound)), carried: Any, kept: Any, matches: 1,
		steps: make([]Step, 0, len(goals)+1), users: make([]int32, len(bound)),
	}
	for _, goal := range goals {
		goal.eachSlot(func(slot Slot) { s.users[slot]++ })
	}
	return s
}

func (s *search) isBound(slot Slot) bool { return slot != Any && s.bound[slot] }
func (s *search) isOpen(slot Slot) bool  { return slot != Any && s.widths[slot] > 0 }
func (s *search) isFree(slot Slot) bool  { return !s.isBound(slot) && !s.isOpen(slot) }

func (s *search) allBound(slots []Slot) bool {
	return !slices.ContainsFunc(slots, func(slot Slot) bool { return !s.isBound(slot) })
}

// wanted reports whether a remaining goal, other than except, mentions slot.
func (s *search) wanted(slot Slot, except *Goal) bool {
	users := s.users[slot]
	if except != nil {
		except.eachSlot(func(other Slot) {
			if other == slot {
				users--
			}
		})
	}
	return users > 0
}

// run takes moves until none is left.
func (s *search) run() {
	for {
		best := impossible
		for _, goal := range s.goals {
			if m := s.consider(goal); m.rank < best.rank {
				best = m
			}
			if best.rank == rankTest {
				break
			}
		}
		for slot, width := range s.widths {
			if width == 0 {
				continue
			}
			if m := s.expansion(Slot(slot)); m.rank < best.rank {
				best = m
			}
		}
		if best.rank == impossible.rank {
			return
		}
		s.take(best)
	}
}

func (s *search) complete() bool {
	return len(s.goals) == 0 && !s.ungrounded && !slices.ContainsFunc(s.outputs, s.isFree)
}

// total is the cost of the search and of giving its matches to the head.
func (s *search) total() float64 {
	if s.isOpen(s.kept) {
		return s.cost + s.matches*(2+setCost(s.widths[s.kept]))
	}
	return s.cost + s.matches*3
}

// setCost is the cost of one operation on a set, which is words once it is wide.
func setCost(width float64) float64 { return 1.5 + min(width, 64)/8 }

func (s *search) result() []Step {
	if !s.options.NoBounds {
		addBounds(s.steps)
	}
	if s.counting {
		return s.steps
	}
	return cut(s.steps, len(s.bound), s.outputs)
}

func (s *search) take(m move) {
	s.goals = slices.DeleteFunc(s.goals, func(g *Goal) bool { return g == m.Goal })
	if m.Goal != nil {
		m.Goal.eachSlot(func(slot Slot) { s.users[slot]-- })
	}
	if m.Op == Evaluate {
		s.prepare(&m.Step)
	}
	if m.Op == Lacks {
		m.Inner = []Step{m.Step}
		m.Inner[0].Op, m.Use = Read, NoSet
	}
	if m.Op == Expand || m.Use == Open || m.Use == Narrow {
		s.widths[m.Set] = m.width
	}
	for _, slot := range m.Binds {
		s.bound[slot] = true
	}
	if m.fanout >= sortCost {
		m.visits = s.matches * m.fanout
	}
	s.cost += m.setup + s.matches*m.cost
	if m.gathered {
		s.widths[m.Set] *= s.lastFanout
		m.fanout = 1 / s.lastFanout
	}
	s.matches, s.lastFanout = s.matches*m.fanout, m.fanout
	s.steps = append(s.steps, m.Step)
}

// prepare plans the searches within a step, which is about to be taken.
func (s *search) prepare(step *Step) {
	goal := step.Goal
	if goal.Kind == Generate || goal.Kind == Call && goal.mayFail() {
		rest := newSearch(s.rule, s.goals, nil, slices.Clone(s.bound), s.options)
		copy(rest.widths, s.widths)
		step.Rest = func() []Step {
			rest.run()
			return rest.steps
		}
	}
	if goal.Kind != Aggregate {
		return
	}
	outputs := slices.Concat(goal.Witnesses, goal.Distinct)
	if goal.Target != Any {
		outputs = append(outputs, goal.Target)
	}
	// A witness that is bound already must not restrict the fold, so only Args count as bound.
	bound := slices.Clone(s.rule.Constant)
	for _, arg := range goal.Args {
		bound[arg] = true
	}
	inner := newSearch(s.rule, goal.Body, outputs, bound, s.options)
	inner.counting, inner.matches = counts(goal.Aggregate), s.matches
	inner.run()
	step.Inner = inner.result()
	step.stopAtExtreme()
	s.ungrounded = s.ungrounded || !inner.complete()
}

func (s *search) expansion(slot Slot) move {
	width := s.widths[slot]
	m := move{Step: Step{Op: Expand, Set: slot, Binds: []Slot{slot}}, rank: width, fanout: width, cost: width / 2}
	switch {
	case s.wanted(slot, nil):
		if slot == s.carried {
			m.rank = rankCarried
		}
	case s.counting || slot != s.kept && slices.Contains(s.outputs, slot):
		m.rank = rankHeadOnly
	default:
		return impossible
	}
	return m
}

func (s *search) consider(goal *Goal) move {
	switch {
	case goal.Kind != Atom:
		return s.evaluation(goal)
	case goal.Negated:
		return s.negation(goal)
	}
	m := s.access(goal)
	if m.fanout > 1 && s.isUnconnected(goal) {
		m.rank += rankUnconnected
	}
	if s.options.SourceOrder && m.rank < impossible.rank {
		m.rank = 1
	}
	return m
}

// isUnconnected reports whether the search has read some atom, and none of this one's variables yet.
func (s *search) isUnconnected(atom *Goal) bool {
	return slices.ContainsFunc(s.steps, func(step Step) bool { return step.Op == Read }) &&
		!slices.ContainsFunc(atom.Args, func(arg Slot) bool { return !s.isFree(arg) && !s.rule.Constant[arg] })
}

// evaluation is the move for a goal that is no atom.
func (s *search) evaluation(goal *Goal) move {
	if s.isOpen(goal.Result) || slices.ContainsFunc(goal.Args, s.isOpen) || slices.ContainsFunc(goal.Witnesses, s.isOpen) {
		return impossible
	}
	m := move{Step: Step{Op: Evaluate, Goal: goal, Set: Any}, rank: rankTest, fanout: 1, cost: 0.5}
	unpacks := goal.Kind == Record && s.isBound(goal.Result)
	assigns := goal.Comparison == equal && slices.ContainsFunc(goal.Args, s.isBound)
	inverts := goal.Kind == Call && goal.Call.Function.Inverse != nil && s.isBound(goal.Result) && s.isBound(goal.Args[0]) != s.isBound(goal.Args[1])
	switch {
	case unpacks || assigns || inverts:
		m.Binds = s.free(goal.Args, nil)
		return m
	case !s.allBound(goal.Args) || goal.Negated && !s.isBound(goal.Result):
		return impossible
	}
	m.Binds = s.free([]Slot{goal.Result}, nil)
	switch goal.Kind {
	case Compare:
	case Counter:
		m.rank = rankCounter
	case Aggregate:
		m.rank, m.cost, m.Binds = rankAggregate, 4, s.free(goal.Witnesses, m.Binds)
	case Generate:
		m.rank, m.fanout = rankGenerator, rankGenerator
	case Member:
		if len(m.Binds) > 0 {
			m.rank, m.fanout = rankMembers, rankMembers
		}
	case Record:
		m.rank, m.Stored = rankCompute, s.feedsAtom(goal.Result, goal, 0)
	default:
		m.rank = rankCompute
	}
	if len(m.Binds) == 0 {
		m.fanout = 0.5
	}
	switch headOnly := len(m.Binds) > 0 && !slices.ContainsFunc(m.Binds, func(slot Slot) bool { return s.wanted(slot, goal) }); {
	case goal.mayFail() && (goal.Kind == Aggregate || !goal.Call.Function.Concurrent && !s.feedsAtom(goal.Result, goal, feedDepth)):
		m.rank = rankMayFail
	case headOnly:
		m.rank = max(m.rank, rankHeadOnly)
	}
	return m
}

// feedDepth bounds the computations through which feedsAtom follows a value.
const feedDepth = 4

// feedsAtom reports whether slot is free, and a positive atom could be looked
// up by it, or by what goals other than from compute from it in so many steps.
func (s *search) feedsAtom(slot Slot, from *Goal, depth int) bool {
	return slot != Any && s.isFree(slot) && slices.ContainsFunc(s.goals, func(g *Goal) bool {
		switch {
		case g == from || !slices.Contains(g.Args, slot):
			return false
		case g.Kind == Atom || depth == 0:
			return g.isPositiveAtom()
		case g.Comparison == equal:
			return s.feedsAtom(g.Args[0]+g.Args[1]-slot, g, depth-1)
		}
		return s.feedsAtom(g.Result, g, depth-1)
	})
}

// free appends to binds the slots that are free and not in it yet.
func (s *search) free(slots, binds []Slot) []Slot {
	for _, slot := range slots {
		if slot != Any && s.isFree(slot) && !slices.Contains(binds, slot) {
			binds = append(binds, slot)
		}
	}
	return binds
}
