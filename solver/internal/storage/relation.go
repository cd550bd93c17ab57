package storage

import (
	"math/bits"
	"slices"

	"github.com/affinity/affinity/solver/internal/bitset"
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

// View is a table that follows the main one.
type View struct {
	Table *Table
	// Built says that it has the visible facts.
	Built bool
	// Idle counts the facts added since a plan last read it.
	Idle int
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

// newSetTable gives an empty table with a column as sets, or a plain one for core.NoColumn.
func (r *Relation) newSetTable(column int) *Table {
	if column == core.NoColumn {
		return newTable(r.arity, column, nil, nil)
	}
	return newTable(r.arity, column, r.domain(column), nil)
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

// Expect notes that an output is about to be absorbed, so that room is made for several at once.
func (r *Relation) Expect(out *Output) { r.expected = append(r.expected, out) }

// makeRoom readies the main table for the expected outputs. Of a table of sets, most facts will share their keys.
func (r *Relation) makeRoom() {
	t := r.Main
	rows := 0
	keys := emptySpan
	for _, out := range r.expected {
		rows += out.facts.count
	}
	if rows > BatchSize && !t.HasSets() && t.versions == nil {
		t.growToward(rows)
		for i := 0; t.width == 1 && i < len(r.expected); i++ {
			facts := &r.expected[i].facts
			keys = keys.union(facts.span(t.KeyColumns[0], 0, facts.count))
		}
		if t.unique != nil || r.cells != nil {
			t.Unique().reserve(t.count+rows, t.count+rows, keys)
		}
		if r.cells != nil {
			r.cells.makeRoom(min(rows, pageRows))
		}
	}
	clear(r.expected)
	r.expected = r.expected[:0]
}

// Absorb merges a task's output into the relation, where it stays hidden until
// the next commit. It may add to the domain of the set column, and calls the joins of the cells.
func (r *Relation) Absorb(out *Output, scratch *Scratch) {
	t := r.Main
	r.makeRoom()
	t.growth.touched = append(t.growth.touched, out.touched...)
	switch {
	case len(out.sets) > 0:
		r.absorbSets(out, scratch)
	case t.IsPlain() && len(r.Choices) == 0 && t.versions == nil:
		r.absorbRows(out, scratch)
		return
	}
	out.facts.EachBatch(0, out.facts.count, scratch, func(columns [][]Value, count int) { r.Add(columns, count, scratch) })
}

func (r *Relation) absorbSets(out *Output, scratch *Scratch) {
	mark := scratch.Mark()
	rows := scratch.Numbers()
	sets := out.sets
	s := r.Main.soleStager(scratch)
	out.keys.EachBatch(0, out.keys.count, scratch, func(keys [][]Value, count int) {
		r.Main.internKeys(keys, rows[:count])
		for i, row := range rows[:count] {
			s.adopt(row, sets[i])
		}
		sets = sets[count:]
	})
	scratch.Release(mark)
}

// absorbRows does without a hash table for as long as the rows are known to be distinct.
func (r *Relation) absorbRows(out *Output, scratch *Scratch) {
	t := r.Main
	if t.unique == nil {
		before := t.count
		t.appendAll(&out.facts, scratch)
		if r.FewRepeats && t.count > 4*r.checkedRows+pageRows {
			r.limitRepeats(scratch)
			return
		}
		if !r.Distinct || out.Distinct || t.ascends(before) {
			return
		}
		t.count = before
		t.expect(out.facts.count)
	}
	t.internAll(&out.facts, scratch)
}

// limitRepeats makes the relation distinct if more than a few of its rows are repeats.
// Counting their hashes takes a fraction of the time of a table that finds them.
func (r *Relation) limitRepeats(scratch *Scratch) {
	const leastDistinct = 0.9
	t := r.Main
	r.checkedRows = t.count
	marks := make([]uint64, 1<<bits.Len(uint(t.count/64)))
	t.Rows.EachBatch(0, t.count, scratch, func(columns [][]Value, count int) {
		mark := scratch.Mark()
		hashes := scratch.Numbers()[:count]
		hashAll(columns, hashes)
		markHashes(marks, hashes)
		scratch.Release(mark)
	})
	if t.count < BatchSize || distinctHashes(marks) < leastDistinct*float64(t.count) {
		t.dropRepeats(scratch)
		t.Unique()
		r.Distinct, r.FewRepeats = true, false
	}
}

// Add is Absorb for a batch of facts.
func (r *Relation) Add(columns [][]Value, count int, scratch *Scratch) {
	mark := scratch.Mark()
	if len(r.Choices) > 0 {
		chosen := r.choose(columns, count, scratch)
		columns = scratch.Pick(columns, chosen)
		count = len(chosen)
	}
	switch t := r.Main; {
	case count == 0:
	case t.versions != nil:
		r.addVersions(columns, count, scratch)
	case r.cells != nil:
		r.cells.add(columns, count, scratch)
	case r.classes != nil:
		r.classes.add(columns, count, scratch)
	case t.HasSets():
		t.stageFacts(columns, count, scratch)
	case r.Distinct:
		t.Intern(columns, scratch.Numbers()[:count])
	default:
		t.Append(columns, count)
	}
	scratch.Release(mark)
}

// choose gives the facts of a batch that no earlier one rules out.
func (r *Relation) choose(columns [][]Value, count int, scratch *Scratch) []int32 {
	chosen := scratch.Numbers()[:0]
	found := scratch.Numbers()[:1]
	fact := scratch.List(len(columns))
	mark := scratch.Mark()
facts:
	for i := range count {
		scratch.Release(mark)
		for column, values := range columns {
			fact[column] = values[i : i+1]
		}
		for at, taken := range r.chosen {
			taken.Unique().Find(scratch.only(fact, r.Choices[at]), found)
			if found[0] >= 0 {
				continue facts
			}
		}
		for at, taken := range r.chosen {
			taken.Intern(scratch.only(fact, r.Choices[at]), found)
		}
		chosen = append(chosen, int32(i))
	}
	return chosen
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

// Members gives a copy of the main table's domain that stays as it is while others add to that.
func (r *Relation) Members() *Domain {
	if !r.Main.HasSets() {
		return nil
	}
	return new(*r.Main.Domain)
}

// KeepAsSets changes the main table to one that has column as sets, with the same facts and delta.
func (r *Relation) KeepAsSets(column int, scratch *Scratch) {
	old := r.Main
	t := r.newSetTable(column)
	if r.Recursive {
		t.stageAll(old, true, old.Domain, scratch)
		t.commitSets(true, scratch)
	}
	t.stageAll(old, false, old.Domain, scratch)
	t.commitSets(false, scratch)
	t.Delta.Places = extended(t.Delta.Places, t.count*flag(r.Recursive))
	r.Main = t
	r.views = slices.DeleteFunc(r.views, func(view *View) bool { return view.Table.SetColumn == column })
}

// View gives the view with column as sets. A new one is empty until BuildView.
func (r *Relation) View(column int) *View {
	view := r.findView(column)
	if view == nil {
		view = &View{Table: r.newSetTable(column)}
		r.views = append(r.views, view)
	}
	return view
}

func (r *Relation) findView(column int) *View {
	for _, view := range r.views {
		if view.Table.SetColumn == column {
			return view
		}
	}
	return nil
}

// Views gives the views that there are.
func (r *Relation) Views() []*View { return r.views }

// DropView forgets a view.
func (r *Relation) DropView(view *View) {
	r.views = slices.DeleteFunc(slices.Clone(r.views), func(other *View) bool { return other == view })
}

// BuildView fills a new view. It adds to the view's domain. Members is the result of Members.
func (r *Relation) BuildView(view *View, members *Domain, threads int, scratch *Scratch) {
	switch t, main := view.Table, r.Main; {
	case t.IsPlain():
		t.Grow(r.facts)
		main.EachBatch(false, members, scratch, t.Append)
		t.Visible = t.count
	case r.finished && r.Equivalence:
		t.Rows = main.Rows
		t.Sets = main.Sets
		t.Visible = main.Visible
		t.unique = nil
	case r.finished && main.IsPlain():
		t.group(r, threads, scratch)
	default:
		t.stageAll(main, false, members, scratch)
		t.commitSets(false, scratch)
		if r.finished {
			t.growth = growth{}
		}
	}
}

// UpdateView adds the delta to a view that had the facts before it. It is like BuildView.
func (r *Relation) UpdateView(view *View, members *Domain, scratch *Scratch) {
	t := view.Table
	if t.IsPlain() {
		r.Main.EachBatch(true, members, scratch, t.Append)
		t.Visible = t.count
		return
	}
	t.stageAll(r.Main, true, members, scratch)
	t.commitSets(false, scratch)
}

// Group is KeepAsSets for plain rows, and quicker, but the sets can then only be replaced.
func (r *Relation) Group(column, threads int, scratch *Scratch) {
	r.Combinations(core.Column(column))
	r.Combinations(core.AllColumns(r.arity) &^ core.Column(column))
	t := r.newSetTable(column)
	t.group(r, threads, scratch)
	r.Main = t
	r.SetSets(t.Sets)
}

// ForgetSets frees the main table's sets, for a caller that will give it others.
func (r *Relation) ForgetSets() { r.Main.Sets, r.Main.growth = nil, growth{} }

// SetSets gives each row of the main table its final set, which may be empty or shared.
func (r *Relation) SetSets(sets []bitset.Set) {
	t := r.Main
	t.Sets = sets
	r.statistics = statistics{}
	t.Visible = t.count
	r.facts = 0
	countMembers(sets, func(_, members int) { r.facts += members })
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
