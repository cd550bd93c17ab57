// Package traffic lists what moves between devices, for people who must make it less.
//
// [Moves] puts the transfers of an IREE model and the collectives of a sharded one in one
// list, and [ByCause] groups that list, so that what each layer of a model repeats is one
// entry. The rules decide what moves; cause.go only words why, and so decides what is alike.
package traffic

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/sharding"
)

// Transfer is the Kind of a move that is no collective.
const Transfer = "transfer"

// Move is a transfer or a collective.
type Move struct {
	// Kind is Transfer, or the kind of the collective.
	Kind string
	// From and To are the ends of a transfer.
	From, To lint.Home
	// Copy is that of a transfer's function, as in placement.Site.
	Copy int
	// Collective is nil for a transfer.
	Collective *sharding.Collective
	// Cause says in words what the move is for.
	Cause string
	// Lint names the finding at its operation, if there is one that is no note.
	Lint string
	// Amount is what it adds to the traffic.
	Amount Amount
	// Times is how often it runs, as far as that is known.
	Times int64
	// Position and Source are those of its operation.
	extract.Position
	Source origin.Stack
	// Op and Value are the ids in the Index of the operation, and of the tensor that moves.
	Op, Value facts.Value
	// Moment is its place in the report's Schedule, or -1.
	Moment int
}

// Route gives "gpu0 -> gpu1" or "all-gather {model}".
func (m Move) Route() string {
	if m.Collective == nil {
		return string(m.From) + " -> " + string(m.To)
	}
	return m.Kind + " {" + strings.Join(m.Collective.Axes, ", ") + "}"
}

// Amount measures some moves. A collective's bytes are those of its result on one device.
type Amount struct {
	// Count is how many there are. One in a function counts for each chain of calls.
	Count int64 `json:"count"`
	// Bytes is what those of static size move, in all their runs.
	Bytes int64 `json:"bytes"`
	// Dynamic is how many have a size that only a run will tell. DynamicBytes
	// is what they move if each dynamic dimension is 1.
	Dynamic      int64 `json:"dynamic"`
	DynamicBytes int64 `json:"dynamic_bytes"`
	// RepeatedBytes is the part of both sums that moves an unknown number of times, and counts once.
	RepeatedBytes int64 `json:"repeated_bytes"`
}

// Add adds another amount.
func (a *Amount) Add(other Amount) {
	a.Count = sum(a.Count, other.Count)
	a.Bytes = sum(a.Bytes, other.Bytes)
	a.Dynamic = sum(a.Dynamic, other.Dynamic)
	a.DynamicBytes = sum(a.DynamicBytes, other.DynamicBytes)
	a.RepeatedBytes = sum(a.RepeatedBytes, other.RepeatedBytes)
}

// Least is the bytes moved if each dynamic dimension is 1.
func (a Amount) Least() int64 { return sum(a.Bytes, a.DynamicBytes) }

// sum and product stop at the largest number, so that more traffic never looks like less.
func sum(a, b int64) int64 { return a + min(b, math.MaxInt64-a) }

func product(a, b int64) int64 {
	if b > 0 && a > math.MaxInt64/b {
		return math.MaxInt64
	}
	return a * b
}

// Moves lists a report's transfers and collectives, in the order in which they run.
func Moves(report *lint.Report) []Move {
	var moves []Move
	if len(report.Transfers)+len(report.Collectives) == 0 {
		return moves
	}
	index := report.Solved().Index
	for _, transfer := range report.Transfers {
		moves = append(moves, ofTransfer(index, transfer))
	}
	for i := range report.Collectives {
		moves = append(moves, ofCollective(index, &report.Collectives[i]))
	}
	lints := map[facts.Value]string{}
	for _, finding := range slices.Backward(report.Findings) {
		if !finding.IsNote() {
			lints[finding.Op] = finding.Name
		}
	}
	for i := range moves {
		move := &moves[i]
		op, _ := index.Describe(extract.OpKind, move.Op)
		move.Position = op.Position
		move.Lint = lints[move.Op]
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(a.Moment, b.Moment) })
	return moves
}

func ofTransfer(index *extract.Index, t lint.Transfer) Move {
	amount := Amount{Count: t.Times, Bytes: product(t.Bytes, t.Times)}
	if t.InLoop {
		amount.RepeatedBytes = amount.Bytes
	}
	if t.Dynamic {
		amount.Dynamic = t.Times
		amount.DynamicBytes = amount.Bytes
		amount.Bytes = 0
	}
	op := index.Op(t.Op)
	return Move{
		Kind: Transfer, From: t.From, To: t.To, Copy: t.Copy, Cause: transferCause(op, index.Value(t.Value)), Amount: amount, Times: t.Times,
		Source: origin.OfOp(op), Op: t.Op, Value: t.Value, Moment: t.Moment,
	}
}

func ofCollective(index *extract.Index, c *sharding.Collective) Move {
	move := Move{
		Kind: c.Kind, Collective: c, Cause: index.Op(c.Op).Name() + ": " + c.Reason, Amount: Amount{Count: 1}, Times: 1,
		Source: c.Source, Op: c.Op, Value: c.Value, Moment: c.Moment,
	}
	if c.Times == nil {
		move.Amount.RepeatedBytes = c.Bytes
	} else {
		move.Times = *c.Times
	}
	move.Amount.Bytes = product(c.Bytes, move.Times)
	return move
}

// Group is the moves that have one cause.
type Group struct {
	// Cause is that of the moves, with a "*" for the parts of names in which they differ.
	Cause  string
	Amount Amount
	// Members are indices into the list of moves, in order.
	Members []int
}

// ByCause groups moves, the largest group first. Moves are alike if their causes differ only in
// the names of values and the numbers in symbols, and they come from one line of the original source.
func ByCause(moves []Move) []Group {
	type key struct {
		likeness, lint, file string
		line                 int
	}
	places := map[key]int{}
	var groups []Group
	for i, move := range moves {
		k := key{likeness: move.Likeness(), lint: move.Lint}
		for _, frame := range move.Source {
			if frame.File != "" {
				k.file = frame.File
				k.line = frame.Line
				break
			}
		}
		place, found := places[k]
		if !found {
			place = len(groups)
			places[k] = place
			groups = append(groups, Group{Cause: move.Cause})
		}
		group := &groups[place]
		group.Cause = Common(group.Cause, move.Cause)
		group.Amount.Add(move.Amount)
		group.Members = append(group.Members, i)
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return cmp.Compare(b.Amount.Least(), a.Amount.Least()) })
	return groups
}
