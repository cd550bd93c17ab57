package plan

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/storage"
)

// Op says what a Step does.
type Op uint8

// The operations.
const (
	Read     Op = iota // finds the rows of an atom
	Subtract           // takes the set of a negated atom out of an open variable's
	Expand             // binds an open variable to each member of its set
	Gather             // opens a variable with the union of the sets that Inner, an Expand and a Read, finds
	Evaluate           // does a goal that is no atom
	Exists             // goes on once, if Inner has a solution
	Lacks              // goes on if Inner has none
)

// SetUse says what a Read does with the set of each row.
//
// A variable is open while it stands for a whole set of values, and not yet for
// one. That is how one step does the work of many facts.
type SetUse uint8

// The uses of a set.
const (
	NoSet    SetUse = iota // the table has none
	NonEmpty               // the set must have a member
	Probe                  // the set must have the value of a bound slot
	Open                   // the set becomes that of a free variable
	Narrow                 // the set is intersected with that of an open variable
)

// Step is one level of a nested search.
type Step struct {
	Op   Op
	Goal *Goal
	// Binds are the slots that get their values here. The goal's other slots have them already.
	Binds []Slot

	// Delta says that a Read takes only the facts that are new.
	Delta bool
	// Sifts, if set, are the columns whose constants a Read tests in every row, instead of using an index.
	Sifts []int
	// SetColumn picks the table: the relation's main one, or a view.
	SetColumn int
	Use       SetUse
	// Set is the slot that goes with the set, or Any.
	Set    Slot
	Bounds *Bounds
	// visits estimates the rows that a Read finds in all.
	visits float64
	// single says that a Read of a large table seems to find one row for each key.
	single bool

	// Inner is the body of Gather, Exists, Lacks or an aggregate.
	Inner []Step
	// FirstWins says that the first solution of a min or max is the extreme one.
	FirstWins bool
	// Stored says that a record matters only if some relation has it already.
	Stored bool
	// Rest, for a goal that can fail, plans the goals after it that can do
	// without it. A failure counts only if they hold, so no guard is ever passed over.
	Rest func() []Step
}

// Plan is the search for a rule's matches.
type Plan struct {
	Rule  *Rule
	Steps []Step
	// OpenHead says that the head takes the whole set of the variable in its set column.
	OpenHead bool
}

// Free reports whether slot has no value before the step.
func (s *Step) Free(slot Slot) bool { return slot == Any || slices.Contains(s.Binds, slot) }

// Table gives the table that a Read or a Subtract uses, building it if need be.
func (s *Step) Table() *storage.Table {
	if main := s.Goal.Relation.Main; main.SetColumn == s.SetColumn {
		return main
	}
	return s.Goal.Relation.View(s.SetColumn)
}

// Scans reports whether the step goes through a range of rows, with no index.
func (s *Step) Scans() bool {
	return s.Op == Read && s.Bounds == nil && (s.Delta || s.Sifts != nil || !slices.ContainsFunc(s.Table().Columns, func(column int) bool { return !s.Free(s.Goal.Args[column]) }))
}

// EachSlot visits the slots that the steps mention, some more than once.
func EachSlot(steps []Step, visit func(Slot)) {
	for i := range steps {
		step := &steps[i]
		if step.Set != Any {
			visit(step.Set)
		}
		if step.Goal != nil {
			step.Goal.eachSlot(visit)
		}
		EachSlot(step.Inner, visit)
	}
}

// branches reports whether the step can go on more than once.
func (s *Step) branches() bool {
	switch s.Op {
	case Read:
		for column, arg := range s.Goal.Args {
			if column != s.SetColumn && s.Free(arg) && !slices.Contains(s.Goal.Relation.Main.CellColumns, column) {
				return true
			}
		}
		return false
	case Evaluate:
		return len(s.Binds) > 0 && (s.Goal.Kind == Generate || s.Goal.Kind == Member)
	}
	return s.Op == Expand
}

// cutter wraps in Exists each run of steps whose bindings nothing later reads,
// so that the search leaves it at its first solution. It also finds the Gathers.
type cutter struct {
	steps   []Step
	lastUse []int
	spared  int
}

func cut(steps []Step, slots int, outputs []Slot) []Step {
	c := cutter{steps: steps, lastUse: make([]int, slots)}
	use := func(at int, slots ...Slot) {
		for _, slot := range slots {
			if slot != Any {
				c.lastUse[slot] = at
			}
		}
	}
	for at, step := range steps {
		if use(at, step.Set); step.Goal != nil {
			step.Goal.eachSlot(func(slot Slot) { c.lastUse[slot] = at })
		}
	}
	use(len(steps), outputs...)
	return c.wrap(0, len(steps))
}

func (c *cutter) wrap(from, to int) []Step {
	var wrapped []Step
	for at := from; at < to; at++ {
		step := c.steps[at]
		if end := c.reach(at); end < to && step.branches() && !c.spares(at, end) {
			step = Step{Op: Exists, Set: Any, Inner: append([]Step{step}, c.wrap(at+1, end+1)...)}
			at = end
		} else if at+1 < to && c.gathers(at) {
			step = Step{Op: Gather, Set: c.steps[at+1].Set, Inner: c.steps[at : at+2]}
			at++
		}
		wrapped = append(wrapped, step)
	}
	return wrapped
}

// spares reports whether a run should stay as it is, so that it can be taken in blocks: one
// that only tests a single row. Few are spared, since the repeats of each would multiply.
func (c *cutter) spares(start, end int) bool {
	const mostSpared = 2
	tests := c.steps[start+1 : end+1]
	if !c.steps[start].single || len(tests) == 0 || c.spared == mostSpared || slices.ContainsFunc(tests, func(step Step) bool { return step.branches() }) {
		return false
	}
	c.spared++
	return true
}

// gathers reports whether the step at start expands a variable only for the
// next to look up sets by.
func (c *cutter) gathers(start int) bool {
	expand, read := &c.steps[start], &c.steps[start+1]
	return expand.Op == Expand && read.Op == Read && read.Use == Open && len(read.Binds) == 0 &&
		c.lastUse[expand.Set] == start+1 && occurrences(read.Goal.Args, expand.Set) == 1
}

// reach gives the last step that depends on the step at start.
func (c *cutter) reach(start int) int {
	end := start
	for at := start; at <= end && at < len(c.steps); at++ {
		step := &c.steps[at]
		for _, slot := range step.Binds {
			end = max(end, c.lastUse[slot])
		}
		if step.Use == Open || step.Use == Narrow {
			end = max(end, c.lastUse[step.Set])
		}
	}
	return end
}
