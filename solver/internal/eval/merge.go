package eval

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/storage"
)

// This file has the steps between two waves: merging outputs, committing them, and
// bringing views and indexes up to date. Different relations and indexes go to
// different threads, and one that has more than a thread's share goes to all.

// lane is a series of jobs that must not overlap, and that run in order.
type lane struct{ jobs []job }

// job merges an output into a relation, or else builds or updates one of its views.
type job struct {
	relation *storage.Relation
	output   *storage.Output
	view     *storage.View
	members  *storage.Domain
	builds   bool
}

func (s *solve) addJob(l *lane, j job) {
	if len(l.jobs) == 0 {
		s.lanes = append(s.lanes, l)
	}
	l.jobs = append(l.jobs, j)
}

func (s *solve) addViewJob(r *relation, view *storage.View, builds bool) {
	l := &r.own
	if view.Table.HasSets() {
		l = &s.domain(r.Classes[view.Table.SetColumn]).lane
	}
	s.addJob(l, job{relation: r.stored, view: view, members: r.stored.Members(), builds: builds})
}

// runLanes runs the jobs that have been added, which have about so many rows.
func (s *solve) runLanes(rows int) {
	const workPerRow = 4
	s.crew.run(len(s.lanes), float64(workPerRow*rows) >= s.sizes.shared, func(w *worker, index int) {
		l := w.lanes[index]
		for _, j := range l.jobs {
			switch {
			case j.output != nil:
				j.relation.Absorb(j.output, &w.Scratch)
			case j.builds:
				j.relation.BuildView(j.view, j.members, w.Threads, &w.Scratch)
			default:
				j.relation.UpdateView(j.view, j.members, &w.Scratch)
			}
		}
		clear(l.jobs)
		l.jobs = l.jobs[:0]
	})
	s.lanes = s.lanes[:0]
}

// absorb merges the outputs of the wave into their relations.
func (s *solve) absorb() {
	rows := 0
	for _, t := range s.tasks {
		switch v := t.variant; {
		case t.output.IsEmpty():
		case v.rule.Removes:
			v.head.stored.Remove(&t.output)
		default:
			s.noteChange(v.head)
			v.head.lastWriter = v.rule.Source
			v.head.stored.Expect(&t.output)
			v.head.incoming += t.output.Len()
			rows += t.output.Len()
		}
	}
	s.absorbLarge(rows)
	for _, t := range s.tasks {
		if v := t.variant; !v.head.absorbed && !t.output.IsEmpty() && !v.rule.Removes {
			s.addJob(s.lane(v.head), job{relation: v.head.stored, output: &t.output})
		}
	}
	s.runLanes(rows)
	for i := 0; s.head < len(s.queue) && i < len(s.changed); i++ {
		s.checkSize(s.changed[i])
	}
	for _, t := range s.tasks {
		t.variant.head.incoming, t.variant.head.absorbed = 0, false
		t.variant, t.pipeline = nil, nil
		t.output.Release()
	}
}

// absorbLarge has all threads merge the outputs of each relation that gets too many of the wave's rows for one.
func (s *solve) absorbLarge(rows int) {
	for i := 0; rows >= s.sizes.divided && i < len(s.changed); i++ {
		if r := s.changed[i]; s.exceedsShare(r.incoming, rows) && r.stored.CanAbsorbTogether() {
			r.stored.AbsorbTogether(s.crew)
			r.absorbed = true
		}
	}
}

// exceedsShare reports whether one thread would be at work on so many rows long after the others had done the rest.
func (s *solve) exceedsShare(rows, all int) bool {
	return rows >= s.sizes.divided && 4*rows*s.Threads > 5*all && s.Threads > 1
}

func (s *solve) noteChange(r *relation) {
	if !r.changed {
		r.changed = true
		s.changed = append(s.changed, r)
	}
}

// chunk is a part of the commit of a relation of sets.
type chunk struct {
	relation *storage.Relation
	index    int
}

// commit makes what has been absorbed visible. It gives the relations that have a delta.
func (s *solve) commit() []*relation {
	s.holdBack()
	rows := 0
	for _, r := range s.changed {
		chunks, touched := r.stored.StartCommit(s.scratch())
		for index := range chunks {
			s.chunks = append(s.chunks, chunk{r.stored, index})
		}
		rows += touched
	}
	const workPerRow = 16
	s.crew.run(len(s.chunks), float64(workPerRow*rows) >= s.sizes.shared, func(w *worker, index int) {
		c := w.chunks[index]
		c.relation.CommitChunk(c.index, &w.Scratch)
	})
	clear(s.chunks)
	s.chunks = s.chunks[:0]

	grown, rows := s.changed[:0], 0
	for _, r := range s.changed {
		r.changed = false
		if changes := r.endCommit(); changes > 0 {
			if r.firstRound < 0 {
				r.firstRound = r.fixpoint.round
			}
			s.countFacts(r, changes)
			s.checkSize(r)
			rows += s.updateViews(r, changes)
			grown = append(grown, r)
		}
	}
	s.runLanes(rows)
	for _, r := range grown {
		if r.matches >= r.relayAt && r.stored.Recursive {
			s.reconsiderLayout(r)
		}
		if r.log != nil {
			s.logDelta(r)
		}
	}
	s.changed = s.changed[:0]
	return grown
}

// endCommit gives the number of facts that are new, or cells that have grown.
func (r *relation) endCommit() (changes int) {
	table := r.stored.Main
	before := table.Visible
	changes = r.stored.EndCommit()
	if !table.IsPlain() {
		r.fixpoint.keys += table.Visible - before
		r.fixpoint.committed += table.Delta.Len()
	}
	return changes
}

// updateViews adds jobs that give a relation's views its new facts, and counts their rows.
// It drops a view that has cost more to keep up unread than it would to build again.
func (s *solve) updateViews(r *relation, facts int) (rows int) {
	for _, view := range r.stored.Views() {
		view.Idle += facts
		if !view.Built || view.Idle > facts && 2*view.Idle > r.Len() || !r.stored.Recursive {
			r.stored.DropView(view)
			r.version++
			continue
		}
		s.addViewJob(r, view, false)
		rows += facts
	}
	return rows
}

// need is an index that a plan reads.
type need struct {
	table *storage.Table
	index storage.Lookup
}

// require notes the views and indexes of a pipeline that are not up to date.
func (s *solve) require(p *pipeline) {
	for _, op := range p.reads {
		if view := op.view; view != nil {
			view.Idle = 0
			if !view.Built {
				view.Built = true
				s.addViewJob(op.relation, view, true)
			}
		}
		if op.lookup != nil && (op.lookup.Covered() < op.table.Visible || op.view != nil && op.table.Visible == 0) {
			if wanted := (need{op.table, op.lookup}); !slices.Contains(s.missing, wanted) {
				s.missing = append(s.missing, wanted)
			}
		}
	}
}

// meetNeeds builds the views, and then the indexes, that have been required.
func (s *solve) meetNeeds() {
	rows := 0
	for _, l := range s.lanes {
		rows += l.jobs[0].relation.Len()
	}
	s.runLanes(rows)
	rows = 0
	for _, n := range s.missing {
		rows += n.table.Visible - n.index.Covered()
	}
	s.missing = slices.DeleteFunc(s.missing, func(n need) bool {
		index, isHashed := n.index.(*storage.Index)
		shares := isHashed && index.CanBeShared() && s.exceedsShare(n.table.Visible-index.Covered(), rows)
		if shares {
			n.table.CatchUpTogether(index, s.crew)
		}
		return shares
	})
	const workPerRow = 2
	s.crew.run(len(s.missing), float64(workPerRow*rows) >= s.sizes.shared, func(w *worker, index int) {
		n := w.missing[index]
		n.table.CatchUp(n.index)
	})
	clear(s.missing)
	s.missing = s.missing[:0]
}
