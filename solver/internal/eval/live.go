package eval

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/internal/rowstore"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/storage"
)

// Live is a solve that keeps its relations and indexes, and follows changes to its input.
//
// An update visits, in order, the strata that read a relation which has changed. Each
// deletes and rederives, or is solved again, and hands its net changes on. A relation
// keeps the layout of the first solve until it has to change. From then on it keeps
// versions, so that rules can read its old facts too and a failed update can be undone.
type Live struct {
	*solve
	// kept has the strata in their order, and keptBy that of each relation.
	kept, keptBy []*keptStratum
	// readBy has the strata that read each relation or its given facts.
	readBy      map[*relation][]*keptStratum
	differences map[*relation]*difference

	// The update under way has changed these relations, and has solved again those
	// that keep no versions, which had that storage before.
	touched  []*relation
	replaced map[*relation]*storage.Relation
	// filled are the relations that hold its intermediate results.
	filled []*relation
}

// difference is what an update has done to a relation.
type difference struct{ added, removed *relation }

// Edit adds a given fact, or retracts one.
type Edit struct {
	Relation *core.Relation
	Row      []core.Value
	Retracts bool
}

// Change is what an update has done to a wanted relation.
type Change struct {
	Relation       *core.Relation
	Added, Removed [][]core.Value
}

// Open is Solve, and keeps what updates need.
func (p *Program) Open(ctx context.Context, db *facts.Database, options Options) (*Live, error) {
	// A later fact may demand more.
	options.Disabled |= Demand
	s := p.newSolve(ctx, db, options)
	s.given = make([]*relation, len(p.core.Relations))
	if err := s.run(); err != nil {
		return nil, err
	}
	s.handOver()
	l := &Live{
		solve: s, keptBy: make([]*keptStratum, len(s.given)),
		readBy: map[*relation][]*keptStratum{}, differences: map[*relation]*difference{}, replaced: map[*relation]*storage.Relation{},
	}
	for _, members := range p.strata {
		if st := s.strata[members[0]]; st != nil && !s.isInput(st.members[0]) {
			l.keep(st)
		}
	}
	return l, nil
}

// isInput reports whether a relation has just its given facts.
func (p *Program) isInput(r *core.Relation) bool {
	return len(p.rules[r.Index]) == 0 && len(r.Cells) == 0 && len(r.Choices) == 0 && !r.Equivalence
}

// Given yields the given facts of a relation, in a buffer that it reuses.
func (l *Live) Given(r *core.Relation) iter.Seq[[]core.Value] {
	return cmp.Or(l.input(r), new(rowstore.Store)).Rows()
}

func (l *Live) keep(st *stratum) {
	k := &keptStratum{live: l, stratum: st, freshWork: st.work}
	l.kept = append(l.kept, k)
	for _, member := range st.members {
		l.keptBy[member.Index] = k
	}
	eachRead(st.sources, func(index int) {
		r := l.of(l.Relation(l.core.Relations[index]))
		if l.keptBy[index] != k && !slices.Contains(k.reads, r) {
			k.reads = append(k.reads, r)
			l.readBy[r] = append(l.readBy[r], k)
		}
	})
}

// Update applies edits in their order, and solves again the strata of the stale relations.
// After an error, the relations are as they were.
func (l *Live) Update(ctx context.Context, edits []Edit, stale []int) (changes []Change, err error) {
	l.ctx, l.census = ctx, memory.CensusOf(ctx)
	l.derived = 0
	l.updates++
	if err = l.follow(edits, stale); err == nil {
		changes = l.changes()
		l.publish()
	} else {
		l.undo()
	}
	l.settle()
	return changes, err
}

func (l *Live) follow(edits []Edit, stale []int) (err error) {
	defer l.crew.dismiss()
	defer catch(&err)
	l.stopIfCancelled()
	l.apply(edits)
	for _, index := range stale {
		if k := l.keptBy[index]; k != nil {
			k.stale = true
		}
	}
	for _, k := range l.kept {
		if k.stale || len(k.causes) > 0 {
			l.stopIfCancelled()
			k.update()
		}
	}
	return nil
}

func (l *Live) stopIfCancelled() {
	if l.ctx.Err() != nil {
		panic(abort{context.Cause(l.ctx)})
	}
}

func (l *Live) apply(edits []Edit) {
	scratch := l.scratch()
	for _, edit := range edits {
		r := l.givenFacts(edit.Relation)
		mark := scratch.Mark()
		l.touch(r)
		fact := scratch.List(len(edit.Row))
		for column := range fact {
			fact[column] = edit.Row[column:][:1]
		}
		if edit.Retracts {
			r.stored.Retract(fact, 1, scratch)
		} else {
			r.stored.Add(fact, 1, scratch)
		}
		scratch.Release(mark)
	}
	for _, r := range l.touched {
		r.stored.EndCommit()
		l.handOn(r)
	}
}

// givenFacts gives the relation that holds the given facts of a declared one.
func (l *Live) givenFacts(declared *core.Relation) *relation {
	if r := l.given[declared.Index]; r != nil {
		return r
	}
	r := l.declared[declared.Index]
	if l.strata[declared.Index] == nil || !l.isInput(declared) {
		r = l.plainRelation("given "+declared.Name, l.classes.of(declared))
		if input := l.input(declared); input != nil {
			l.addRows(r, input)
			r.stored.EndCommit()
		}
	}
	if k := l.keptBy[declared.Index]; k != nil {
		l.readBy[r] = []*keptStratum{k}
	}
	l.keepVersions(r)
	r.givenTo = declared
	l.given[declared.Index] = r
	return r
}

// plainRelation is addPlain for a set of rows.
func (l *Live) plainRelation(name string, classes []int32) *relation {
	return l.addPlain(name, classes, storage.Policy{Distinct: true})
}

func (l *Live) keepVersions(r *relation) {
	if !r.stored.IsVersioned() {
		r.stored.KeepVersions(l.scratch())
		r.RowsOnly = true
		r.version++
	}
}

func (l *Live) touch(r *relation) {
	if r.touchedIn != l.updates {
		r.touchedIn = l.updates
		l.touched = append(l.touched, r)
	}
}

func (l *Live) differenceOf(r *relation) *difference {
	if l.differences[r] == nil {
		l.differences[r] = &difference{l.plainRelation("added "+r.Name, r.Classes), l.plainRelation("removed "+r.Name, r.Classes)}
	}
	return l.differences[r]
}

// emptyDifference gives a relation's difference, for the update under way to fill.
func (l *Live) emptyDifference(r *relation) *difference {
	d := l.differenceOf(r)
	d.added.stored.Clear()
	d.removed.stored.Clear()
	l.filled = append(l.filled, d.added, d.removed)
	return d
}

// handOn finds the net change of a relation that keeps versions, and tells its readers.
func (l *Live) handOn(r *relation) {
	d := l.emptyDifference(r)
	r.stored.Difference(d.added.stored, d.removed.stored, l.scratch())
	for _, part := range []*relation{d.added, d.removed} {
		part.stored.CommitAll()
		for i := 0; part.Len() > 0 && i < len(l.readBy[r]); i++ {
			reader := l.readBy[r][i]
			reader.causes = append(reader.causes, part)
		}
	}
}

func (l *Live) changes() (changes []Change) {
	for _, r := range l.touched {
		if d := l.differences[r]; r.declared != nil && l.wanted[r.declared.Index] && d.added.Len()+d.removed.Len() > 0 {
			changes = append(changes, Change{r.declared, d.added.rows(), d.removed.rows()})
		}
	}
	slices.SortFunc(changes, func(a, b Change) int { return a.Relation.Index - b.Relation.Index })
	return changes
}

func (r *relation) rows() (rows [][]core.Value) {
	values := make([]core.Value, 0, r.Len()*len(r.Classes))
	for row := range r.stored.Rows() {
		values = append(values, row...)
		rows = append(rows, slices.Clip(values[len(values)-len(row):]))
	}
	return rows
}

// publish leaves the database as a solve of the present input would.
func (l *Live) publish() {
	for _, r := range l.touched {
		declared := r.declared
		if declared == nil {
			declared = r.givenTo
		}
		store := rowstore.Of(l.db.Declare(declared.Name, declared.Columns))
		if r.givenTo != nil {
			store.Clear()
			store.SetResult(r.stored)
		}
		if l.wanted[declared.Index] && !l.isInput(declared) {
			if r.givenTo != nil {
				store.Flatten()
			}
			store.SetResult(result{l.declared[declared.Index].stored, l.rules[declared.Index]})
		}
	}
}

// undo takes back an update that has failed, wherever that was.
func (l *Live) undo() {
	l.scheduler = scheduler{crew: newCrew(l.solve, l.Threads)}
	for _, d := range l.domains {
		d.lane = lane{}
	}
	for r, stored := range l.replaced {
		r.replaceStorage(stored)
	}
	for _, r := range l.all {
		if r == nil || r.stored == nil {
			continue
		}
		r.changed, r.absorbed = false, false
		r.incoming = 0
		r.own = lane{}
		r.dropViews()
		if r.stored.HasChanged() {
			r.stored.Revert()
			l.touch(r)
		}
	}
	for _, k := range l.kept {
		k.causes, k.stale = nil, false
	}
}

// settle ends an update.
func (l *Live) settle() {
	for _, r := range l.touched {
		if r.stored.IsVersioned() && r.stored.Settle(l.scratch()) {
			r.version++
		}
	}
	for _, r := range l.filled {
		r.stored.Clear()
	}
	l.touched, l.filled = l.touched[:0], l.filled[:0]
	clear(l.replaced)
}

func (r *relation) replaceStorage(stored *storage.Relation) {
	r.stored, r.Statistics = stored, stored
	r.version++
}

func (r *relation) dropViews() {
	for _, view := range r.stored.Views() {
		r.stored.DropView(view)
		r.version++
	}
}
