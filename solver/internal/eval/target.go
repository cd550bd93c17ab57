package eval

import (
	"fmt"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/rowstore"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/storage"
)

// Repeats in an input of up to this many rows are always dropped, since that is quick.
const smallInput = 1024

// target is a relation of the stratum being solved.
type target struct {
	*storage.Relation
	// declared is nil for a relation that the planner made of a part of a body.
	declared *core.Relation
	stratum  *stratum
	index    int32
	// given counts the input's rows.
	given int
	// seeds are the first values of a unary relation that the planner made.
	seeds []core.Value

	// readers and removers run on the relation's new facts. The plans of
	// dependents go stale when it has more than replanAt facts.
	readers, removers, dependents []*variant
	replanAt                      int
	// from and to bound the rows of this round, and grown says that more are hidden.
	from, to int
	grown    bool
	// distinct says that no row will come twice.
	distinct bool

	equivalence *storage.Equivalence
	choices     []choice
	cells       *cells
	// diverted, while the stratum is being grounded, takes what is added to the relation.
	diverted *keyNodes
}

// choice has the values in some columns of every row so far.
type choice struct {
	columns []int
	taken   *storage.Rows
	key     []int32
}

// isOrdinary reports whether the relation is just a set of rows.
func (t *target) isOrdinary() bool {
	d := t.declared
	return d == nil || len(d.Cells) == 0 && len(d.Choices) == 0 && !d.Equivalence
}

func (t *target) isRecursive() bool { return len(t.readers)+len(t.removers) > 0 }

// takesTurns reports whether the relation grows within its rows, and not just by more rows.
func (t *target) takesTurns() bool { return t.cells != nil || t.Main.SetColumn != storage.NoColumn }

// toleratesRepeats reports whether a repeated row would cost only time, and a hash table to find.
func (t *target) toleratesRepeats() bool {
	st := t.stratum
	return t.declared != nil && t.isOrdinary() && !t.takesTurns() && !t.isRecursive() && len(t.Domains) > 1 &&
		!st.inRounds && !st.counted[t.declared.Index] && !st.wanted[t.declared.Index] && st.enabled(FewRepeats)
}

func (t *target) isFull() bool {
	return t.declared != nil && t.declared.SizeLimit > 0 && t.Len() >= t.declared.SizeLimit
}

func (t *target) input() *facts.Relation {
	if t.declared == nil {
		return nil
	}
	return t.stratum.input(t.declared)
}

// adoptInput finishes a relation that has no rules, if it can use its input as it is.
func (t *target) adoptInput() bool {
	input := t.input()
	if input == nil || !t.isOrdinary() {
		return false
	}
	packed, ok := rowstore.Of(input).Packed()
	if !ok || !t.Adopt(packed, input.Len()) {
		return false
	}
	if index := t.declared.Index; input.Len() <= smallInput || t.stratum.counted[index] || t.stratum.wanted[index] {
		t.Finish()
	} else {
		t.FinishWithRepeats()
	}
	return true
}

// start sets up the relation's kind of storage.
func (t *target) start() {
	if d := t.declared; d != nil {
		if d.Equivalence {
			var wake func(int)
			if t.isRecursive() {
				wake = t.wake
			}
			t.equivalence = storage.NewEquivalence(t.Relation, wake)
		}
		for _, columns := range d.Choices {
			t.choices = append(t.choices, choice{columns, storage.NewRows(len(columns)), make([]int32, len(columns))})
		}
		if len(d.Cells) > 0 {
			t.cells = newCells(t)
		}
	}
	if t.stratum.Plan != nil && len(t.stratum.rules) > 0 {
		t.stratum.explainf("%s: %s\n", t.Name, t.describe())
	}
}

// load adds the relation's input.
func (t *target) load() {
	if len(t.seeds) > 0 {
		fact, add := t.factAdder()
		for _, fact[0] = range t.seeds {
			add()
		}
	}
	if input := t.input(); input != nil {
		t.given = input.Len()
		fact, add := t.factAdder()
		for row := range input.Rows() {
			for column, value := range row {
				fact[column] = t.Internal(column, value)
			}
			add()
		}
	}
}

func (t *target) describe() string {
	switch column := t.Main.SetColumn; {
	case t.equivalence != nil:
		return "a union-find"
	case t.cells != nil:
		return "lattice cells, joined in place"
	case column == storage.NoColumn:
		return "plain rows"
	case t.declared == nil:
		return fmt.Sprintf("made by the planner, with column %d as sets", column+1)
	default:
		return fmt.Sprintf("column '%s' as sets", t.declared.Columns[column].Name)
	}
}

// wake gives a row that has grown a turn, if any rule waits for it.
func (t *target) wake(row int) {
	if t.isRecursive() {
		t.stratum.worklist.push(t, row)
	}
}

// advance starts a round of plain rows.
func (t *target) advance() {
	t.from, t.to = t.Advance()
	t.grown = false
	t.replanIfGrown()
}

// turn makes the growth of one row visible, and runs the rules on it.
func (t *target) turn(row int) {
	st := t.stratum
	if t.cells != nil {
		t.cells.commit(row)
	} else if st.worker.delta = t.Commit(row); st.worker.delta.Empty() {
		return
	}
	t.replanIfGrown()
	st.worker.from, st.worker.to = row, row+1
	for _, v := range t.removers {
		v.run()
	}
	for _, v := range t.readers {
		v.run()
	}
}

func (t *target) replanIfGrown() {
	const growth, negligible = 4, 64
	if t.Len() > t.replanAt {
		t.replanAt = max(growth*t.Len(), negligible)
		for _, v := range t.dependents {
			v.search = nil
		}
	}
}

func (t *target) finish() {
	if t.equivalence != nil {
		t.equivalence.Finish()
	}
	if t.cells != nil {
		t.cells.finish()
	}
	if t.Main.Len() >= t.stratum.sizes.tolerated && t.toleratesRepeats() && t.Main.RepeatsAreFew() {
		t.FinishWithRepeats()
		return
	}
	t.Finish()
}

func (t *target) widens() bool {
	return t.cells != nil && slices.ContainsFunc(t.cells.columns, func(c cell) bool { return c.widen != nil })
}
