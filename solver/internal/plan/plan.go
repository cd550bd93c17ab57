package plan

import (
	"errors"
	"slices"

	"github.com/affinity/affinity/solver/internal/storage"
)

// Options turn the planner's choices off.
type Options struct {
	// NoSets opens no variable that is not stored as sets already.
	NoSets bool
	// NoBounds reads no rows in the order of a column.
	NoBounds bool
	// NoBlocks says that rows are taken one by one, which makes a scan dear.
	NoBlocks bool
	// SourceOrder joins atoms as they were written.
	SourceOrder bool
}

// ErrUngrounded says that no order of a body binds all of its variables.
var ErrUngrounded = errors.New("no order of this rule's body binds all of its variables")

const (
	// Below this many facts, any order is quick, and trying several is not.
	worthTrials = 128
	// Each atom is tried as the first, in a body of up to this many.
	mostStarts = 6
)

// Plan orders the rule's body. If delta is not nil, that atom comes first and
// reads only new facts. Each order is greedy; the cheapest of a few is kept.
func (r *Rule) Plan(delta *Goal, options Options) (*Plan, error) {
	var atoms []*Goal
	largest := r.Largest()
	for _, goal := range r.Goals {
		if goal.isPositiveAtom() {
			atoms = append(atoms, goal)
		}
	}
	// A start makes the first move. The one that makes none leaves it to the greedy search.
	starts, carried, kept := []func(*search){func(*search) {}}, []Slot{Any}, r.keptOpen()
	if delta != nil {
		starts[0] = func(s *search) { s.readDelta(delta, largest) }
	}
	if kept != Any && !options.NoSets {
		carried = append(carried, kept)
	}
	if largest >= worthTrials && len(atoms) > 1 && len(atoms) <= mostStarts {
		var cyclic []Slot
		if !options.NoSets && len(atoms) > 2 {
			cyclic = joinedOn(atoms, kept)
			carried = append(carried, cyclic...)
		}
		if delta == nil && !options.SourceOrder {
			starts = append(starts, firstMoves(atoms, cyclic)...)
		}
	}
	var best *search
	for _, start := range starts {
		for _, variable := range carried {
			s := newSearch(r, r.Goals, r.HeadArgs, slices.Clone(r.Constant), options)
			s.carried, s.kept, s.counting, s.runsOnce = variable, kept, r.Numbers(), delta == nil && !options.NoBlocks
			start(s)
			if s.run(); s.complete() && (best == nil || s.total() < best.total()) {
				best = s
			}
		}
	}
	if best == nil {
		return nil, ErrUngrounded
	}
	if len(best.steps) > 0 && best.steps[0].Sifts != nil {
		best.steps[0].Table().NoteSift(best.steps[0].Sifts)
	}
	return &Plan{Rule: r, Steps: best.result(), OpenHead: best.isOpen(kept)}, nil
}

// firstMoves gives a start for each atom. An atom of a cycle may also be read a
// group at a time, so that what depends only on the group is done once.
func firstMoves(atoms []*Goal, cyclic []Slot) []func(*search) {
	var starts []func(*search)
	for _, atom := range atoms {
		starts = append(starts, func(s *search) { s.take(s.access(atom)) })
		for column, arg := range atom.Args {
			if len(atom.Args) == 2 && slices.Contains(cyclic, arg) && atom.Relation.CanView() {
				starts = append(starts, func(s *search) { s.take(s.read(atom, column)) })
			}
		}
	}
	return starts
}

// keptOpen gives the variable that the head can take as a whole set, or Any.
func (r *Rule) keptOpen() Slot {
	if r.Head == nil || r.Scalar || r.Head.Main.SetColumn == storage.NoColumn {
		return Any
	}
	if slot := r.HeadArgs[r.Head.Main.SetColumn]; !r.Constant[slot] && occurrences(r.HeadArgs, slot) == 1 {
		return slot
	}
	return Any
}

// joinedOn gives the variables that close a cycle: each atom that has one also
// shares another variable with the rest. Intersecting their sets avoids
// enumerating the paths that fail to close.
func joinedOn(atoms []*Goal, except Slot) []Slot {
	sharers := func(slot Slot) (n int) {
		for _, atom := range atoms {
			if slot != Any && slices.Contains(atom.Args, slot) {
				n++
			}
		}
		return n
	}
	var found []Slot
	for _, atom := range atoms {
		for _, slot := range atom.Args {
			dangles := func(other *Goal) bool {
				return slices.Contains(other.Args, slot) && len(other.Args) > 1 &&
					!slices.ContainsFunc(other.Args, func(s Slot) bool { return s != slot && sharers(s) > 1 })
			}
			if slot != except && sharers(slot) > 1 && !slices.Contains(found, slot) && !slices.ContainsFunc(atoms, dangles) {
				found = append(found, slot)
			}
		}
	}
	return found
}
