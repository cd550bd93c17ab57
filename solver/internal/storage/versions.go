package storage

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// versions lets a finished relation change, and be read both as it is and as it
// was at the last Settle. Its rows are plain, and never change: a fact that goes is
// marked, and one that comes back, or a cell that grows, is a new row.
type versions struct {
	// before is the number of rows at the last Settle, and dead marks those that were gone by then.
	before int
	dead   []bool
	// dying are the rows that have been removed since.
	dying []int32
	// byKey finds the rows with a key, of which at most one is not removed.
	byKey *Index
	keys  []int
}

// IsVersioned reports whether KeepVersions has been called.
func (r *Relation) IsVersioned() bool { return r.Main.versions != nil }

// WasPresent reports whether a table had a row's fact at the last Settle.
func (t *Table) WasPresent(row int32) bool {
	v := t.versions
	return int(row) < v.before && (int(row) >= len(v.dead) || !v.dead[row])
}

// KeepVersions readies a finished relation for Add and Retract. Of its policy, only the
// joins of cells remain. It drops the views, and may replace the main table.
func (r *Relation) KeepVersions(scratch *Scratch) {
	if !r.Main.IsPlain() || !r.Distinct {
		r.Main = r.plainCopy(scratch)
	}
	r.Policy = Policy{Cells: r.Cells, Distinct: true}
	r.finished = false
	r.views = nil
	r.startVersions()
}

func (r *Relation) plainCopy(scratch *Scratch) *Table {
	t := newTable(r.arity, core.NoColumn, nil, nil)
	t.Grow(r.facts)
	r.Main.EachBatch(false, r.Main.Domain, scratch, t.Append)
	if !r.IsDistinct() {
		t.dropRepeats(scratch)
	}
	t.Visible = t.count
	return t
}

func (r *Relation) startVersions() {
	t, v := r.Main, &versions{before: r.Main.count}
	r.facts = t.count
	t.versions = v
	t.steady = true
	if t.unique != nil && !slices.ContainsFunc(t.indexes, func(known keyed[*Index]) bool { return known.index == t.unique }) {
		t.indexes = append(t.indexes, keyed[*Index]{core.AllColumns(r.arity), t.unique})
	}
	t.unique = nil
	for _, known := range t.indexes {
		known.index.distinct = false
		known.index.oldestFirst = false
		known.index.removed = &v.dead
	}
	var key core.Columns
	for column := range r.arity {
		if !slices.ContainsFunc(r.Cells, func(cell Cell) bool { return cell.Column == column }) {
			v.keys = append(v.keys, column)
			key |= core.Column(column)
		}
	}
	if r.arity <= core.MaxColumns {
		v.byKey = r.Index(t, key)
	} else {
		v.byKey = &Index{rows: &t.Rows, columns: v.keys, removed: &v.dead}
	}
}

// eachFact visits the facts of a batch, each as a batch of its own, with the row that has its key or -1.
// Visit may add a row, which the later facts then find.
func (t *Table) eachFact(columns [][]Value, count int, scratch *Scratch, visit func(fact [][]Value, row int32)) {
	v := t.versions
	mark := scratch.Mark()
	fact := scratch.Columns(len(columns))
	key := scratch.List(len(v.keys))
	found := scratch.Numbers()[:1]
	for place, column := range v.keys {
		key[place] = fact[column]
	}
	for i := range count {
		for column, values := range columns {
			fact[column][0] = values[i]
		}
		v.byKey.extend(t.count)
		v.byKey.Find(key, found)
		row := found[0]
		for row >= 0 && t.IsRemoved(row) {
			row = v.byKey.after(row)
		}
		visit(fact, row)
	}
	scratch.Release(mark)
}

// after gives the next row of a chain, or -1.
func (x *Index) after(row int32) int32 {
	if int(row) >= len(x.next) {
		return -1
	}
	return x.next[row] - 1
}

// addVersions is Add for a relation that keeps versions.
func (r *Relation) addVersions(columns [][]Value, count int, scratch *Scratch) {
	t := r.Main
	t.eachFact(columns, count, scratch, func(fact [][]Value, row int32) {
		grows := row < 0 && len(r.Cells) == 0
		for _, cell := range r.Cells {
			value := &fact[cell.Column][0]
			if row < 0 {
				grows = grows || cell.Lattice == nil || *value != cell.Lattice.Bottom()
			} else if old := t.At(int(row), cell.Column); *value != old {
				*value = cell.Join(old, *value)
				grows = grows || *value != old
			}
		}
		if grows && row >= 0 {
			r.retire(row)
		}
		if grows {
			t.Append(fact, 1)
		}
	})
}

func (r *Relation) retire(row int32) {
	t := r.Main
	t.Removed = grown(&t.Rows, t.Removed, t.count-len(t.Removed))[:t.count]
	t.Removed[row] = true
	t.versions.dying = append(t.versions.dying, row)
	if int(row) < t.Visible {
		r.facts--
	} else {
		r.withdrawn++
	}
}

// Retract removes, at once, the rows with the keys of a batch of facts.
func (r *Relation) Retract(columns [][]Value, count int, scratch *Scratch) {
	r.Main.eachFact(columns, count, scratch, func(_ [][]Value, row int32) {
		if row >= 0 {
			r.retire(row)
		}
	})
}

// Difference adds to two relations the facts that have come, and gone, since the last Settle.
func (r *Relation) Difference(added, removed *Relation, scratch *Scratch) {
	t, v := r.Main, r.Main.versions
	// cameBack marks the new rows that repeat a removed one.
	cameBack := make([]bool, t.count-v.before)
	gone := slices.DeleteFunc(slices.Clone(v.dying), func(row int32) bool { return int(row) >= v.before })
	t.eachBatchOf(gone, scratch, func(columns [][]Value, count int) {
		t.eachFact(columns, count, scratch, func(fact [][]Value, row int32) {
			differs := func(cell Cell) bool { return t.At(int(row), cell.Column) != fact[cell.Column][0] }
			if row < 0 || slices.ContainsFunc(r.Cells, differs) {
				removed.Add(fact, 1, scratch)
			} else {
				cameBack[int(row)-v.before] = true
			}
		})
	})
	var fresh []int32
	for at, repeats := range cameBack {
		if row := int32(v.before + at); !repeats && !t.IsRemoved(row) {
			fresh = append(fresh, row)
		}
	}
	t.eachBatchOf(fresh, scratch, func(columns [][]Value, count int) { added.Add(columns, count, scratch) })
}

func (t *Table) eachBatchOf(rows []int32, scratch *Scratch, visit func(columns [][]Value, count int)) {
	mark := scratch.Mark()
	columns := scratch.Columns(t.width)
	for batch := range slices.Chunk(rows, BatchSize) {
		for column, values := range columns {
			t.Gather(column, batch, values)
		}
		visit(columns, len(batch))
	}
	scratch.Release(mark)
}

// HasChanged reports whether a row has been added or removed since the last Settle.
func (r *Relation) HasChanged() bool {
	v := r.Main.versions
	return v != nil && (len(v.dying) > 0 || r.Main.count > v.before)
}

// Settle makes the present facts the old ones too. Once most rows are dead
// it replaces the main table, and reports that.
func (r *Relation) Settle(scratch *Scratch) (replaced bool) {
	const fewDead = 64
	t, v := r.Main, r.Main.versions
	v.dead = grown(&t.Rows, v.dead, len(t.Removed)-len(v.dead))[:len(t.Removed)]
	for _, row := range v.dying {
		v.dead[row] = true
	}
	v.dying = nil
	v.before = t.count
	if t.count <= 2*r.facts+fewDead {
		return false
	}
	r.Main = r.plainCopy(scratch)
	r.startVersions()
	return true
}

// Revert undoes the changes since the last Settle, committed or not. A Settle must follow.
func (r *Relation) Revert() {
	t, v := r.Main, r.Main.versions
	r.EndCommit()
	for _, row := range v.dying {
		t.Removed[row] = false
	}
	r.facts += len(v.dying)
	v.dying = nil
	for row := v.before; row < t.count; row++ {
		r.retire(int32(row))
	}
}

// Clear empties a relation of plain rows. Its table and indexes stay the same ones, so plans over them still hold.
func (r *Relation) Clear() {
	t := r.Main
	reset := func(x *Index) { *x = Index{rows: x.rows, columns: x.columns, distinct: x.distinct} }
	t.Rows = Rows{width: t.width, unique: t.unique}
	if t.unique != nil {
		reset(t.unique)
	}
	for _, known := range t.indexes {
		reset(known.index)
	}
	for _, known := range t.sorted {
		known.index.entries = nil
		known.index.Rows = nil
		known.index.Ends = nil
	}
	t.Visible = 0
	t.Delta = Delta{}
	r.facts, r.expected = 0, nil
	r.statistics = statistics{}
}

// CommitAll makes all the rows of a plain relation its delta.
func (r *Relation) CommitAll() {
	r.EndCommit()
	r.Main.Delta = Delta{To: r.Main.count, Facts: r.Main.count}
}
