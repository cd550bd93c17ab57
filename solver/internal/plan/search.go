package plan

import (
	"errors"
	"math"
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// Request says what a plan is wanted for.
type Request struct {
	// Delta, if not nil, is the atom that reads only new facts. DeltaRows and
	// DeltaFacts are the size of a typical delta.
	Delta                 *Goal
	DeltaRows, DeltaFacts float64
	// Runs is how often the plan is likely to run, which decides whether an index pays.
	Runs float64
	// Given are slots that have values from the start.
	Given []Slot
	// Feedback is what earlier plans of the rule met.
	Feedback []Observation
	// Failed are goals that have failed. Each waits for all the conditions that can do
	// without it, so that no guard is passed over.
	Failed []*Goal
	// AsWritten keeps the atoms in their order, and builds no view. It is for tests.
	AsWritten bool
}

// Site is an access to an atom, by the columns that were known.
type Site struct {
	Goal      *Goal
	Known     core.Columns
	SetColumn int
	Bounded   bool
	// Before stands for the set of goals that came before.
	Before uint64
}

// Observation is the number of rows that a step gave for each that it took and,
// if it read a delta, for each row of that.
type Observation struct {
	Site
	Fanout float64
	// If Key is not empty, it instead says how many rows an index on only those of the known columns found.
	Key core.Columns
}

// ErrUngrounded says that no order of a body binds all of its variables.
var ErrUngrounded = errors.New("no order of this rule's body binds all of its variables")

// planner is what the searches for one plan share.
type planner struct {
	Request
	rule *Rule
	// effort counts the moves that have been weighed.
	effort  int
	shares  []share
	indexes []core.Columns
}

// body is the problem of ordering some goals.
type body struct {
	*planner
	goals   []*Goal
	outputs []Slot
	// given are bound from the start, each to one of about givenValues values, in so many rows.
	given       []Slot
	givenValues []float64
	rows        float64
	// kept may stay open to the end, and extreme is the target of a min or max. Either may be Any.
	kept, extreme Slot
	// counting says that matches must be neither merged nor cut short.
	counting bool
}

// Plan orders the rule's body.
func (r *Rule) Plan(request Request) (*Plan, error) {
	request.Runs = max(request.Runs, 1)
	b := &body{
		planner: &planner{Request: request, rule: r}, goals: r.Goals, outputs: r.HeadArgs, given: request.Given, rows: 1,
		kept: r.keptOpen(), extreme: Any, counting: r.Numbers(),
	}
	best := b.best()
	if best == nil {
		return nil, ErrUngrounded
	}
	steps, ok := best.steps()
	if !ok {
		return nil, ErrUngrounded
	}
	p := &Plan{Rule: r, Steps: steps, Slots: len(r.Values), Cost: best.cost, Matches: best.rows}
	p.OpenHead = best.isOpen(b.kept) && !best.mustExpand(b.kept)
	p.prune(p.Steps, request.Given, nil, r.HeadArgs)
	return p, nil
}

// keptOpen gives the variable that the head can take as a whole set, or Any.
func (r *Rule) keptOpen() Slot {
	if r.Head == nil || r.Scalar || r.Removes || r.Head.SetColumn() == core.NoColumn {
		return Any
	}
	if slot := r.HeadArgs[r.Head.SetColumn()]; !r.Constant[slot] && occurrences(r.HeadArgs, slot) == 1 {
		return slot
	}
	return Any
}

// weighingCost is the work of weighing a move, in the units of a plan's cost,
// times the factor by which running a plan should outweigh making it.
const weighingCost = 400

// best gives the cheapest order that it finds, or nil if there is none.
//
// It starts from the greedy order. At each place of that it tries each other move,
// followed by the greedy order of the rest, and starts again from the best of those.
// It goes on only for as long as that is cheap beside running the plan.
func (b *body) best() *search {
	best := b.start()
	if !best.complete(math.Inf(1)) {
		return nil
	}
	worthwhile := func() bool { return float64(b.effort*weighingCost) < best.total()*b.Runs && !b.AsWritten }
	if !worthwhile() {
		return best
	}
	prefix, trial := b.start(), b.start()
	for improved := true; improved; {
		improved = false
		moves := slices.Clone(best.moves)
		prefix.copyFrom(b.start())
		for place := 0; place < len(moves) && worthwhile(); place++ {
			for _, m := range prefix.alternatives() {
				if !worthwhile() || m.sameAs(&moves[place]) {
					continue
				}
				trial.copyFrom(prefix)
				trial.take(&m)
				if trial.complete(best.total()) && trial.beats(best) {
					best, trial = trial, best
					improved = true
				}
			}
			prefix.take(&moves[place])
		}
	}
	return best
}

// beats reports whether a complete search is clearly cheaper than another.
//
// Both find the same matches. If one expects fewer, its estimates are lower
// than the other's, and so is its cost. That is no reason to prefer it.
func (s *search) beats(other *search) bool {
	const margin = 1.15
	optimism := min(math.Sqrt(max(other.facts/s.facts, 1)), 4)
	return margin*(s.cost*optimism+s.setup/s.Runs) < other.total()
}

// slotState is what a search knows of a slot.
type slotState struct {
	bound bool
	// users counts the places in the remaining goals that mention the slot.
	users int32
	// class is that of an open variable's members.
	class int32
	// width estimates the size of an open variable's sets. It is zero for other slots.
	width float64
	// values estimates how many values the slot's are drawn from, or is zero.
	values float64
}

// search is a body that is partly ordered.
type search struct {
	*body
	slots []slotState
	left  []*Goal
	moves []move
	// rows are those that the moves give in one run, at that cost. Setup is the
	// cost of the indexes and views that they need.
	rows, cost, setup float64
	// facts is the product of those of the Reads.
	facts float64
	// before is the sum of a hash of each goal so far.
	before uint64
}

func (b *body) start() *search {
	s := &search{body: b, slots: make([]slotState, len(b.rule.Values)), left: slices.Clone(b.goals), rows: b.rows, facts: 1}
	s.moves = make([]move, 0, min(len(b.goals), 16))
	for slot, constant := range b.rule.Constant {
		s.slots[slot].bound = constant
	}
	for i, slot := range b.given {
		s.slots[slot].bound = true
		if i < len(b.givenValues) {
			s.slots[slot].values = b.givenValues[i]
		}
	}
	for _, goal := range b.goals {
		for slot := range goal.slots {
			s.slots[slot].users++
		}
	}
	return s
}

func (s *search) copyFrom(other *search) {
	slots := s.slots
	left := s.left
	moves := s.moves
	*s = *other
	s.slots = append(slots[:0], other.slots...)
	s.left = append(left[:0], other.left...)
	s.moves = append(moves[:0], other.moves...)
}

func (s *search) total() float64 { return s.cost + s.setup/s.Runs }

func (s *search) isBound(slot Slot) bool { return slot != Any && s.slots[slot].bound }
func (s *search) isOpen(slot Slot) bool  { return slot != Any && s.slots[slot].width > 0 }
func (s *search) isFree(slot Slot) bool  { return !s.isBound(slot) && !s.isOpen(slot) }

// wanted reports whether a remaining goal, other than except, mentions slot.
func (s *search) wanted(slot Slot, except *Goal) bool {
	users := s.slots[slot].users
	for other := range except.slots {
		if other == slot {
			users--
		}
	}
	return users > 0
}

// needed is wanted, or that the slot matters to the result.
func (s *search) needed(slot Slot, except *Goal) bool {
	return s.counting || s.wanted(slot, except) || slices.Contains(s.outputs, slot)
}

// complete takes the move of least rank until no goal is left. It reports false
// if that is not possible within a cost.
func (s *search) complete(limit float64) bool {
	for len(s.left) > 0 {
		best := impossible
		for _, goal := range s.left {
			if m := s.consider(goal); m.rank < best.rank {
				best = m
			}
			if best.rank <= rankObvious {
				break
			}
		}
		if best.rank == impossible.rank {
			return false
		}
		s.take(&best)
		if s.total() > limit {
			return false
		}
	}
	headCost := 4.0
	for slot, state := range s.slots {
		if s.mustExpand(Slot(slot)) {
			s.rows *= state.width
			s.cost += s.rows * expandCost
		} else if Slot(slot) == s.kept && state.width > 0 {
			headCost += setCost(state.width)
		}
	}
	s.cost += s.rows * headCost
	return s.total() <= limit && !slices.ContainsFunc(s.outputs, s.isFree)
}

// mustExpand reports whether slot is open, and cannot stay so after the last goal.
func (s *search) mustExpand(slot Slot) bool {
	if slot == s.kept && !s.counting && s.slots[slot].class == s.rule.Head.Classes[s.rule.Head.SetColumn()] {
		return false
	}
	return s.isOpen(slot) && (s.counting || slices.Contains(s.outputs, slot))
}

// alternatives gives the moves that are worth a trial at this place, the likeliest first.
func (s *search) alternatives() []move {
	var moves []move
	for _, goal := range s.left {
		if m := s.consider(goal); m.rank < rankUnconnected || goal.IsPositiveAtom() && m.rank < rankHeadOnly {
			moves = append(moves, m)
			if goal.IsPositiveAtom() {
				moves = s.appendOtherTables(moves, &m)
			}
		}
	}
	slices.SortStableFunc(moves, func(a, b move) int { return compareRanks(a.rank, b.rank) })
	return moves
}

// expanded yields the open variables that a move needs one value at a time.
func (s *search) expanded(m *move) func(yield func(Slot) bool) {
	return func(yield func(Slot) bool) {
		for slot := range m.goal.slots {
			staysOpen := slot == m.set && m.keepsOpen()
			if s.isOpen(slot) && !staysOpen && !yield(slot) {
				return
			}
		}
	}
}

// take makes the move the next one.
func (s *search) take(m *move) {
	at := slices.Index(s.left, m.goal)
	s.left = slices.Delete(s.left, at, at+1)
	for slot := range m.goal.slots {
		state := &s.slots[slot]
		state.users--
		if slot != m.set || !m.keepsOpen() {
			state.bound = true
			state.width = 0
		}
	}
	if m.keepsOpen() {
		s.slots[m.set].width = m.width
	}
	if m.op == Read {
		s.narrowValues(m)
		s.facts *= m.facts
	}
	s.cost += stepCost*min(s.rows, 1) + s.rows*m.cost
	s.setup += m.setup
	s.rows *= m.fanout
	s.before += m.goal.hash()
	s.moves = append(s.moves, *m)
}

// narrowValues notes that the atom's variables have values of its columns.
func (s *search) narrowValues(m *move) {
	relation := m.atom.Relation
	for column, arg := range m.atom.Args {
		if arg == Any || s.rule.Constant[arg] {
			continue
		}
		state := &s.slots[arg]
		if column == m.SetColumn {
			state.class = relation.Classes[column]
		}
		if state.users > 0 && column < core.MaxColumns {
			if values := relation.Combinations(core.Column(column)); state.values == 0 || values < state.values {
				state.values = values
			}
		}
	}
}

// hash tells a rule's goals apart, nearly always.
func (g *Goal) hash() uint64 {
	const golden = 0x9e3779b97f4a7c15
	hash := uint64(g.Kind) + 1
	if g.Relation != nil {
		hash += uint64(g.Relation.ID) << 8
	}
	for slot := range g.slots {
		hash = (hash ^ hash>>29 + uint64(slot)) * golden
	}
	return hash
}
