package storage

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
)

// View is a table that follows the main one.
type View struct {
	Table *Table
	// Built says that it has the visible facts.
	Built bool
	// Idle counts the facts added since a plan last read it.
	Idle int
}

// newSetTable gives an empty table with a column as sets, or a plain one for core.NoColumn.
func (r *Relation) newSetTable(column int) *Table {
	if column == core.NoColumn {
		return newTable(r.arity, column, nil, nil)
	}
	return newTable(r.arity, column, r.domain(column), nil)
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
