package eval

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/affinity/affinity/solver/internal/core"
)

// Options steer one solve.
type Options struct {
	// Wanted are the relations to compute, along with what they read; nil means all.
	Wanted []*core.Relation
	// Threads bounds the goroutines at work; zero means one for each core.
	Threads int
	// MaxFacts, if not zero, stops the solve once it has derived more facts.
	MaxFacts int64
	// Stats, if set, is told what each rule cost, once its stratum is done or the solve has stopped.
	Stats func(RuleStats)
	// Plan, if set, receives each stratum's storage and each rule's plan, as text.
	Plan io.Writer
	// Progress, if set, is called many times a second, on the solving goroutine.
	Progress func(Progress)
	// DropsInput lets the solve empty the database's relations that are not wanted, to free their memory.
	DropsInput bool
	// Disabled turns optimizations off.
	Disabled Optimizations
}

// Optimizations is a set of the ways in which the evaluator saves work. None changes a result.
type Optimizations uint

// The optimizations.
const (
	SetColumns  Optimizations = 1 << iota // storing a column as sets of bits
	JoinOrder                             // ordering a body by cost, and building views and sorted indexes for it
	SplitBodies                           // evaluating a long body as several short ones
	Masks                                 // computing indirect conditions on a carried column once, as sets
	Demand                                // deriving only the part of a recursive relation that constants ask for
	FlowOrder                             // visiting keys that keep growing along the graph that their facts flow through
	Graphs                                // solving a recursion that only hands sets on as a graph of its keys
)

// RuleStats is the cost of one rule.
type RuleStats struct {
	Rule *core.Rule
	Time time.Duration
	// Matches counts the rows that the rule gave its head, repeats included.
	Matches int64
	// Work counts the rows that it visited. Unlike Time, it is the same in every run.
	Work int
}

// Progress says how far a solve has come.
type Progress struct {
	Relation *core.Relation
	// Facts counts the facts derived so far, in all relations.
	Facts int64
}

// ErrTooManyFacts is the cause of a stop at Options.MaxFacts.
var ErrTooManyFacts = errors.New("too many facts")

// Stopped is the error of a solve that was cut short.
type Stopped struct {
	// Cause is ErrTooManyFacts or the context's cause.
	Cause error
	// Rule was running, and its head's relation had Size rows.
	Rule *core.Rule
	Size int
}

func (s *Stopped) Error() string {
	return fmt.Sprintf("%v: stopped while this rule was growing '%s', at %d facts: %v",
		s.Rule.Position, s.Rule.Head.Relation.Name, s.Size, s.Cause)
}

func (s *Stopped) Unwrap() error { return s.Cause }
