package plan

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// Plan is a pipeline that finds a rule's matches.
type Plan struct {
	Rule  *Rule
	Steps []Step
	// Slots counts the rule's slots and those that the plan adds.
	Slots int
	// OpenHead says that the head takes the whole set of the variable in its set column.
	OpenHead bool
	// Cost estimates the work of one run, in units of about one row visited, and Matches its results.
	Cost, Matches float64
}

// Op says what a Step does.
type Op uint8

// The operations.
const (
	Read     Op = iota // finds the rows of an atom
	Subtract           // takes the set of a negated atom out of an open variable's
	Exclude            // takes one value out of an open variable's set
	Expand             // binds an open variable to each member of its set
	Evaluate           // does a goal that is no atom
	Unite              // opens a variable with the union of the sets that Inner, an Expand and a Read, finds
	Exists             // goes on once, if Inner has a solution
	Lacks              // goes on if Inner has none
)

// SetUse says what a Read does with the set of each row.
type SetUse uint8

// The uses of a set.
const (
	NoSet     SetUse = iota // the table has none
	NonEmpty                // the set must have a member
	Probe                   // the set must have the value of a bound slot
	Open                    // the set becomes that of a free variable
	Intersect               // the set is intersected with that of an open variable
)

// Step takes a batch of partial matches, and gives batches to the next.
type Step struct {
	Op   Op
	Goal *Goal
	// Binds are the slots that get their values here. The goal's other slots have them already.
	Binds []Slot
	// Set is the slot whose set the step makes or uses, or Any.
	Set Slot
	Access

	// Inner is the pipeline of Unite, Exists, Lacks or an aggregate. In it, Origin
	// has the position of the row that each match extends.
	Inner  []Step
	Origin Slot

	// Keep and KeepSets are the earlier values and sets that later steps need,
	// and Needed those of Binds.
	Keep, KeepSets, Needed []Slot
	// Rows estimates the rows that the step takes in one run.
	Rows float64
	// Site names the step for feedback.
	Site Site
}

// Access is how a Read or a Subtract finds its rows.
type Access struct {
	// Delta says that it takes only the facts that are new.
	Delta bool
	// SetColumn picks the table: the relation's main one, or a view.
	SetColumn int
	Use       SetUse
	// Key are the columns of the index, or none for a scan. Other bound columns are compared row by row.
	Key    core.Columns
	Bounds Bounds
}

// Bounds lets a Read skip the rows that later comparisons would reject.
type Bounds struct {
	// Column must have a number from that in Low to that in High, inclusive. Either may be Any.
	// It is core.NoColumn for a Read without bounds.
	Column    int
	Kind      facts.Kind
	Low, High Slot
	// FirstWins says that the rows come in the order of an aggregate's target, from
	// the greatest down if Descending, so that the first solution is the extreme one.
	FirstWins, Descending bool
}

var unbounded = Bounds{Column: core.NoColumn}

// IsBounded reports whether a Read uses a sorted index.
func (a *Access) IsBounded() bool { return a.Bounds.Column != core.NoColumn }

// Free reports whether slot has no value before the step.
func (s *Step) Free(slot Slot) bool { return slot == Any || slices.Contains(s.Binds, slot) }

// Scans reports whether the step goes through a range of rows, with no index.
func (s *Step) Scans() bool { return s.Op == Read && s.Key == 0 && !s.IsBounded() }

// eachSlot visits the slots that the step shares with those around it.
func (s *Step) eachSlot(visit func(Slot)) {
	if s.Set != Any {
		visit(s.Set)
	}
	if s.Goal != nil {
		for slot := range s.Goal.slots {
			visit(slot)
		}
	}
	if s.Op == Read && s.IsBounded() {
		for _, slot := range [...]Slot{s.Bounds.Low, s.Bounds.High} {
			if slot != Any {
				visit(slot)
			}
		}
	}
	for i := 0; s.Op != Evaluate && i < len(s.Inner); i++ {
		s.Inner[i].eachSlot(visit)
	}
}

// changesSet reports whether the step gives Set a new set.
func (s *Step) changesSet() bool {
	return s.Op == Subtract || s.Op == Exclude || s.Op == Unite || s.Op == Read && (s.Use == Open || s.Use == Intersect)
}

// branches reports whether the step can give several rows for one.
func (s *Step) branches() bool {
	switch s.Op {
	case Read:
		for column, arg := range s.Goal.Args {
			if column != s.SetColumn && s.Free(arg) && !s.Goal.Relation.isCell(column) {
				return true
			}
		}
		return false
	case Evaluate:
		return len(s.Binds) > 0 && (s.Goal.Kind == Generate || s.Goal.Kind == Member || len(s.Goal.Witnesses) > 0)
	}
	return s.Op == Expand
}

// Distinct reports whether no two matches can give the head the same row,
// because the head has every value that the plan chooses between.
func (p *Plan) Distinct() bool {
	inHead := func(slot Slot) bool { return slices.Contains(p.Rule.HeadArgs, slot) }
	for i := range p.Steps {
		switch step := &p.Steps[i]; {
		case step.Op == Read && !step.Goal.Relation.IsDistinct():
			return false
		case !step.branches():
		case step.Op == Read:
			for column, arg := range step.Goal.Args {
				if column != step.SetColumn && step.Free(arg) && !inHead(arg) && !step.Goal.Relation.isCell(column) {
					return false
				}
			}
		case step.Op != Expand || !inHead(step.Set):
			return false
		}
	}
	return true
}
