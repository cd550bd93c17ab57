package storage

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// Policy says what becomes of a fact that is added to a relation. The zero
// Policy adds it if it is new.
type Policy struct {
	// Cells are the lattice columns. A fact is joined into the row with its key.
	Cells []Cell
	// Choices are sets of columns. A fact is refused if an earlier one agrees with it on one of them.
	Choices [][]int
	// Equivalence closes a binary relation under reflexivity, symmetry and transitivity.
	Equivalence bool
	// Subsumed says that rows may be removed.
	Subsumed bool
	// Recursive says that rules read each commit's delta.
	Recursive bool
	// Distinct says that no row is there twice. Without it, plain rows keep their repeats.
	Distinct bool
	// FewRepeats, without Distinct, lets them keep only a few. With more, the relation becomes distinct.
	FewRepeats bool
}

// Relation is a relation's main table, and the views of it that plans have asked for.
// A view has the same facts, with another column as sets, or with none.
type Relation struct {
	Policy
	Main *Table
	// domain gives the domain of a column.
	domain func(column int) *Domain
	arity  int
	// facts counts those that are visible.
	facts int
	// withdrawn counts the rows that were removed before their commit.
	withdrawn int
	// expected are the outputs that are about to be absorbed.
	expected []*Output
	finished bool
	views    []*View

	cells   *cellMerger
	classes *unionFind
	// chosen has, for each of Choices, the values that the rows have in its columns.
	chosen []*Rows

	statistics statistics
	// checkedRows is the number of rows that there were when their repeats were last counted.
	checkedRows int
}

// NewRelation gives an empty relation with no column as sets.
func NewRelation(arity int, domain func(column int) *Domain, policy Policy) *Relation {
	r := &Relation{Policy: policy, domain: domain, arity: arity}
	var cells []int
	for _, cell := range policy.Cells {
		cells = append(cells, cell.Column)
	}
	r.Main = newTable(arity, core.NoColumn, nil, cells)
	for _, columns := range policy.Choices {
		r.chosen = append(r.chosen, NewRows(len(columns)))
	}
	switch {
	case len(cells) > 0:
		r.cells = &cellMerger{table: r.Main, columns: policy.Cells}
	case policy.Equivalence:
		r.Main = r.newSetTable(1)
		r.classes = &unionFind{table: r.Main, spellsPairs: policy.Recursive}
	}
	return r
}

// Len gives the number of visible facts.
func (r *Relation) Len() int { return r.facts }

// Extent is Len, or more if rows wait for a commit.
func (r *Relation) Extent() int { return r.facts + r.Main.count - r.Main.Visible }

// Adopt makes another's array the rows of an empty relation with no policy.
// They are visible at once.
func (r *Relation) Adopt(packed []int32, count int, scratch *Scratch) {
	t := r.Main
	t.borrow(packed, count)
	if r.Distinct {
		t.dropRepeats(scratch)
	} else {
		r.Distinct = t.ascends(1)
	}
	t.Visible = t.count
	r.facts = t.count
}

// TakeTouched gives, in order, the rows that the next commit would grow, and takes them
// out of it. They keep what they have gained until Touch puts them into a later one.
func (r *Relation) TakeTouched(scratch *Scratch) []uint32 {
	g := &r.Main.growth
	touched := scratch.Union.Sorted(g.touched)
	g.touched = g.touched[:0]
	return touched
}

// Touch puts into the next commit a row that TakeTouched gave.
func (r *Relation) Touch(row uint32) { r.Main.growth.touched = append(r.Main.growth.touched, row) }

// StartCommit begins to make the absorbed facts visible. It gives the number of
// chunks for CommitChunk, which may run at the same time, and of their rows.
// EndCommit comes after those.
func (r *Relation) StartCommit(scratch *Scratch) (chunks, rows int) {
	if r.FewRepeats && r.Main.IsPlain() && r.Main.count > r.checkedRows {
		r.limitRepeats(scratch)
	}
	if !r.Main.HasSets() {
		return 0, 0
	}
	return r.Main.startCommit(r.Recursive, scratch), len(r.Main.growth.touched)
}

// CommitChunk does a part of a commit.
func (r *Relation) CommitChunk(chunk int, scratch *Scratch) {
	r.Main.commitChunk(chunk, r.Recursive, scratch)
}

// EndCommit sets the main table's delta. It gives the number of facts that are new, or cells that grew.
func (r *Relation) EndCommit() (changes int) {
	t := r.Main
	switch {
	case t.HasSets():
		changes = t.endCommit(r.Recursive)
		r.facts += changes
		return changes
	case r.cells != nil:
		r.cells.commit()
	default:
		t.Delta.From, t.Delta.To = t.Visible, t.count
	}
	r.facts += t.count - t.Visible - r.withdrawn
	r.withdrawn = 0
	t.Visible = t.count
	t.Delta.Facts = t.Delta.Len()
	return t.Delta.Facts
}

// Remove takes out of a subsumed relation the rows whose numbers an output has.
func (r *Relation) Remove(out *Output) {
	t := r.Main
	t.Removed = extended(t.Removed, t.Visible)
	for i := range out.facts.count {
		row := out.facts.At(i, 0)
		r.facts -= flag(!t.Removed[row])
		t.Removed[row] = true
	}
	for t.FirstLive < t.Visible && t.Removed[t.FirstLive] {
		t.FirstLive++
	}
}

// SetCells is SetSets for a relation with one lattice column.
func (r *Relation) SetCells(cells []Value) {
	t := r.Main
	t.Cells = cells
	t.Visible = t.count
	t.Removed = make([]bool, t.count)
	r.facts = t.count
	for row, cell := range cells {
		t.Removed[row] = cell == r.Cells[0].Lattice.Bottom()
		r.facts -= flag(t.Removed[row])
	}
}

// Finish ends the relation's growth, and frees what only that needed.
func (r *Relation) Finish(scratch *Scratch) {
	if r.classes != nil && !r.classes.spellsPairs {
		r.SetSets(r.classes.sets(scratch))
	}
	t := r.Main
	if r.facts < t.count && t.Removed != nil {
		r.Main = r.withoutRemoved(scratch)
		t = r.Main
	}
	t.growth = growth{}
	t.Delta = Delta{}
	t.Removed = nil
	r.cells = nil
	r.classes = nil
	r.chosen = nil
	r.finished = true
	r.Subsumed = false
	for _, view := range r.views {
		view.Table.growth = growth{}
	}
	isUnique := func(known keyed[*Index]) bool { return known.index == t.unique }
	if t.IsPlain() && t.width > 1 && !slices.ContainsFunc(t.indexes, isUnique) {
		t.unique = nil
	}
}

func (r *Relation) withoutRemoved(scratch *Scratch) *Table {
	t := newTable(r.arity, core.NoColumn, nil, r.Main.CellColumns)
	t.Grow(r.facts)
	r.Main.EachBatch(false, nil, scratch, func(columns [][]Value, count int) {
		mark := scratch.Mark()
		t.Append(scratch.only(columns, t.KeyColumns), count)
		scratch.Release(mark)
		for i := range count {
			for _, column := range t.CellColumns {
				t.Cells = append(t.Cells, columns[column][i])
			}
		}
	})
	t.Visible = t.count
	return t
}

// DropIndexes frees what only rules need, once none will read the relation again.
func (r *Relation) DropIndexes() {
	t := r.Main
	t.indexes = nil
	t.sorted = nil
	t.unique = nil
	r.views = nil
	r.statistics = statistics{}
}
