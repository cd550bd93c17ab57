package plan

import (
	"cmp"
	"math"
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// The greedy search takes the move of least rank next. The rank of a join is
// about its fan-out, and these order the other moves around the joins.
const (
	rankObvious   = 0.02
	rankTest      = 0.3
	rankCompute   = 0.9
	rankCostly    = 1.5
	rankAggregate = 2
	rankMembers   = 4
	rankGenerator = 8
	// Estimates can be far off, so a cross product comes after every join, whatever
	// they say. What only the head needs comes after every condition.
	rankUnconnected = 1e12
	rankHeadOnly    = 2e12
	rankFailed      = 3e12
	rankAfterFailed = 4e12
	rankCounter     = 5e12
	mostFanout      = 1e11
)

// Costs are in units of about one row visited.
const (
	stepCost      = 12
	expandCost    = 0.7
	callCost      = 2
	costlyCost    = 20
	aggregateCost = 10
)

// setCost is the cost of one operation on a set, which is words once it is wide.
func setCost(width float64) float64 { return 2 + min(width, 64)/8 }

// move is a step that could come next, with the expansions that must precede it.
type move struct {
	op Op
	// atom is the goal, or a record's Lookup, for a move that reads a table.
	goal, atom *Goal
	set        Slot
	Access
	site Site

	rank float64
	// spread is the rows that the expansions give for each that the move takes,
	// fanout those that it gives in the end, and cost its work for each.
	spread, fanout, cost float64
	// facts is the fan-out of a Read as it would be without sets, and if no match were dropped as a repeat.
	facts float64
	// setup is the one-time cost of the index or view that it needs.
	setup float64
	// width is the size that it leaves an open variable's sets with.
	width float64
}

var impossible = move{rank: math.Inf(1)}

// keepsOpen reports whether the move's set is that of an open variable after it.
func (m *move) keepsOpen() bool {
	return m.op == Subtract || m.op == Exclude || m.op == Read && (m.Use == Open || m.Use == Intersect)
}

func (m *move) sameAs(other *move) bool {
	return m.goal == other.goal && m.op == other.op && m.Access == other.Access
}

// compareRanks takes a cross product by its fan-out alone.
func compareRanks(a, b float64) int {
	return cmp.Compare(math.Mod(a, rankUnconnected), math.Mod(b, rankUnconnected))
}

// consider gives the move that the greedy search would make for goal.
func (s *search) consider(goal *Goal) move {
	s.effort++
	switch {
	case goal.IsPositiveAtom():
		return s.join(goal)
	case goal.Kind == Atom:
		return s.negation(goal)
	case goal.Lookup != nil && s.isFree(goal.Result):
		if !s.isConnected(goal) {
			return impossible
		}
		return s.read(goal, goal.Lookup, core.NoColumn)
	}
	return s.evaluation(goal)
}

// join is the move for a positive atom.
func (s *search) join(atom *Goal) move {
	if len(s.moves) == 0 && s.Delta != nil && s.Delta != atom && slices.Contains(s.left, s.Delta) {
		// A search starts from the delta, unless a trial shows a better start.
		m := s.read(atom, atom, atom.Relation.SetColumn())
		m.rank += rankUnconnected
		return m
	}
	m := s.cheapestRead(atom)
	if s.AsWritten {
		m.rank = 1
	} else if m.fanout > 1 && (len(s.moves) > 0 || len(s.given) > 0) && !s.isConnected(atom) {
		m.rank += rankUnconnected
	}
	if len(s.Failed) > 0 && !s.isConnected(atom) && s.awaitsFailed(atom) {
		m.rank += rankAfterFailed
	}
	return m
}

// isConnected reports whether some variable of the goal has values already.
func (s *search) isConnected(goal *Goal) bool {
	return slices.ContainsFunc(goal.Args, func(arg Slot) bool { return !s.isFree(arg) && !s.rule.Constant[arg] })
}

// awaitsFailed reports whether the atom is to be looked up by the result of a goal that has failed.
func (s *search) awaitsFailed(atom *Goal) bool {
	return slices.ContainsFunc(s.left, func(goal *Goal) bool {
		return s.hasFailed(goal) && atom.mentions(goal.Result) && !slices.ContainsFunc(goal.Args, s.isFree)
	})
}

func (s *search) hasFailed(goal *Goal) bool { return slices.ContainsFunc(s.Failed, goal.contains) }

// spreadOf gives the rows that expanding the goal's open variables, but one, makes of each.
func (s *search) spreadOf(goal *Goal, except Slot) float64 {
	spread := 1.0
	for slot := range goal.slots {
		if slot != except && s.isOpen(slot) {
			spread *= s.slots[slot].width
		}
	}
	return spread
}

// negation is the move for a negated atom.
func (s *search) negation(atom *Goal) move {
	if slices.ContainsFunc(atom.Args, func(arg Slot) bool { return arg != Any && s.isFree(arg) }) {
		return impossible
	}
	m := s.denial(atom, atom.Relation.SetColumn())
	for column := range atom.Args {
		if column == m.SetColumn || !s.canSubtract(atom, column) {
			continue
		}
		if other := s.denial(atom, column); s.price(&other) < s.price(&m) {
			m = other
		}
	}
	if m.Use == Probe && s.canView(atom, core.NoColumn) {
		if other := s.denial(atom, core.NoColumn); s.price(&other) < s.price(&m) {
			m = other
		}
	}
	return m
}

// denial is the move for a negated atom, on the table with setColumn as its sets.
func (s *search) denial(atom *Goal, setColumn int) move {
	m := s.read(atom, atom, setColumn)
	m.op = Lacks
	if m.Use == Intersect {
		m.op = Subtract
		m.width = s.slots[m.set].width
	}
	m.fanout = 0.8 * m.spread
	m.rank = 0.8 * math.Sqrt(m.spread)
	return m
}

// canSubtract reports whether the atom gives one set to take from the open variable in column.
func (s *search) canSubtract(atom *Goal, column int) bool {
	return s.canIntersect(atom, column) && s.canView(atom, column) && !slices.Contains(atom.Args, Any)
}

// evaluation is the move for a goal that is no atom.
func (s *search) evaluation(goal *Goal) move {
	m := move{op: Evaluate, goal: goal, set: Any, spread: s.spreadOf(goal, Any), rank: rankCompute, fanout: 1, cost: callCost}
	m.Bounds = unbounded
	for _, slot := range goal.Args {
		if other, ok := goal.excludes(slot); ok && s.isOpen(slot) && s.isBound(other) {
			width := s.slots[slot].width
			m.op = Exclude
			m.set = slot
			m.width = width
			m.spread = 1
			m.cost = setCost(width)
			return m
		}
	}
	free := 0
	for _, arg := range goal.Args {
		if s.isFree(arg) {
			free++
		}
	}
	hasResult := goal.Result != Any && !s.isFree(goal.Result)
	switch {
	case goal.Kind == Record && hasResult, goal.Comparison == equal && free == 1:
	case goal.Kind == Call && goal.Call.Function.Inverse != nil && hasResult && free == 1:
	case free > 0 || goal.Negated && !hasResult:
		return impossible
	default:
		s.computation(&m, hasResult || goal.Kind == Compare)
	}
	if m.rank < rankHeadOnly {
		m.rank *= math.Sqrt(m.spread)
	}
	m.fanout *= m.spread
	m.cost = m.spread*m.cost + (m.spread-1)*expandCost
	return m
}

// computation completes the move of a goal whose arguments have values. A test binds nothing.
func (s *search) computation(m *move, isTest bool) {
	goal := m.goal
	switch {
	case goal.Kind == Aggregate:
		m.rank, m.cost = rankAggregate, aggregateCost
	case goal.Kind == Generate:
		m.rank = rankGenerator
		m.fanout = rankGenerator
		m.cost = callCost * rankGenerator
	case goal.Kind == Member && !isTest:
		m.rank = rankMembers
		m.fanout = rankMembers
		m.cost = callCost * rankMembers
	case goal.Kind == Record, goal.Kind == Call && !goal.Call.Function.Concurrent:
		m.rank, m.cost = rankCostly, costlyCost
	case isTest:
		m.rank, m.cost = rankTest, 1
	}
	if isTest && len(goal.Witnesses) == 0 {
		m.fanout = 0.5
	}
	wanted := func(slot Slot) bool { return !s.isFree(slot) || s.wanted(slot, goal) }
	switch {
	case goal.Kind == Counter:
		m.rank = rankCounter
	case s.hasFailed(goal):
		m.rank = rankFailed + float64(slices.IndexFunc(s.Failed, goal.contains))
	case !isTest && !wanted(goal.Result) && !slices.ContainsFunc(goal.Witnesses, wanted):
		m.rank = rankHeadOnly + m.fanout
	}
}
