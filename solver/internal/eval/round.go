package eval

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/storage"
)

// scheduler has the work of the rounds.
type scheduler struct {
	crew   *crew
	active []*fixpoint
	// queue has the variants that are to run, from its head on.
	queue []*variant
	head  int
	// rounds counts those so far.
	rounds int
	// changed are the relations that have something to commit.
	changed []*relation

	// tasks are those of the wave. Spare ones lie beyond its length.
	tasks []*task
	// exclusive are those of them that use the database's tables, and shared the rest.
	exclusive, shared []*task
	// known has the records that there were when the wave began, for the shared tasks.
	known facts.Records
	// missing are the indexes that the wave waits for.
	missing []need

	// lanes are those that have jobs. Lattices are called from one goroutine at a time, so they have one.
	lanes       []*lane
	latticeLane lane
	chunks      []chunk
}

// round runs the queue, makes what it derives visible, and queues the rules that read that.
func (s *solve) round() {
	s.poll()
	s.runQueue()
	changed := s.commit()
	for _, r := range changed {
		s.enqueueAll(r.removers)
	}
	if len(s.queue) > 0 {
		s.runQueue()
	}
	for _, r := range changed {
		if !r.fixpoint.isFull() {
			s.enqueueAll(r.readers)
		}
	}
	s.endReached()
}

func (s *solve) enqueueAll(variants []*variant) {
	for _, v := range variants {
		if v.canMatch() {
			s.enqueue(v)
		}
	}
}

func (s *solve) enqueue(v *variant) {
	v.parts, v.next = 0, 0
	v.fixpoint.pending = true
	s.queue = append(s.queue, v)
}

// endReached ends the fixpoints that have nothing left to run.
func (s *solve) endReached() {
	var reached []*fixpoint
	active := s.active[:0]
	for _, f := range s.active {
		f.round++
		if f.pending || f.order != nil && f.order.count > 0 || f.widen() {
			f.considerOrder()
			active = append(active, f)
		} else {
			reached = append(reached, f)
		}
	}
	s.active = active
	for _, f := range reached {
		f.then()
	}
}

// runQueue runs the queued variants in waves, so that little output waits at any time.
func (s *solve) runQueue() {
	for s.head < len(s.queue) {
		work := s.fillWave()
		s.meetNeeds()
		s.runWave(work >= s.sizes.shared)
		s.review()
		s.absorb()
	}
	for _, v := range s.queue {
		v.fixpoint.pending = false
	}
	clear(s.queue)
	s.queue, s.head = s.queue[:0], 0
}

// fillWave takes tasks from the head of the queue, and gives an estimate of their work.
func (s *solve) fillWave() (work float64) {
	s.tasks, s.exclusive, s.shared = s.tasks[:0], s.exclusive[:0], s.shared[:0]
	s.mirrorRecords()
	for s.head < len(s.queue) && work < s.sizes.wave {
		v := s.queue[s.head]
		if v.stratum.isOverBudget() {
			s.head++
			continue
		}
		if v.parts == 0 {
			v.begin()
		}
		s.require(v.pipeline)
		for ; v.next < v.parts && work < s.sizes.wave; v.next++ {
			s.addTask(v)
			work += v.expected / float64(v.parts)
		}
		if v.next == v.parts {
			s.head++
		}
	}
	return work
}

func (s *solve) addTask(v *variant) {
	if len(s.tasks) == cap(s.tasks) || s.tasks[:len(s.tasks)+1][len(s.tasks)] == nil {
		s.tasks = append(s.tasks, new(task))
	} else {
		s.tasks = s.tasks[:len(s.tasks)+1]
	}
	t := s.tasks[len(s.tasks)-1]
	t.reset(v)
	if v.pipeline.exclusive {
		s.exclusive = append(s.exclusive, t)
	} else {
		s.shared = append(s.shared, t)
	}
}

// runWave runs the exclusive tasks in order on one thread, so that the symbols and
// records that they make get the same numbers in every run. The rest run beside them.
func (s *solve) runWave(parallel bool) {
	parallel = parallel && s.Threads > 1 && len(s.shared) > 0 && len(s.tasks) > 1
	for _, t := range s.tasks {
		t.output.Shared = parallel
	}
	s.known = s.db.Records
	s.crew.run(1+len(s.shared), parallel, func(w *worker, job int) {
		if job > 0 {
			w.runTask(w.shared[job-1])
			return
		}
		for _, t := range w.exclusive {
			w.runTask(t)
		}
	})
}

// review takes in what the tasks have learnt, and queues again the variants that were cut short.
func (s *solve) review() {
	var again []*variant
	for _, t := range s.tasks {
		v := t.variant
		v.learn(t)
		switch {
		case t.stopped != nil:
			s.stop(v.rule.Source, v.head, t.stopped, t.output.Len())
		case len(again) > 0 && again[len(again)-1] == v:
		case t.cutShort:
			again = append(again, v)
			v.next = t.part
			v.noteFailure(t.failure)
		default:
			continue
		}
		t.output.Discard(len(v.rule.HeadArgs))
	}
	for _, v := range slices.Backward(again) {
		v.retry()
		if s.head == len(s.queue) || s.queue[s.head] != v {
			s.requeue(v)
		}
	}
}

// requeue puts a variant of this wave back, behind any that is partly done.
func (s *solve) requeue(v *variant) {
	s.queue = slices.Insert(s.queue, min(s.head+1, len(s.queue)), v)
}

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
			s.addJob(s.lane(v.head), job{relation: v.head.stored, output: &t.output})
			s.noteChange(v.head)
			v.head.lastWriter = v.rule.Source
			v.head.stored.Expect(&t.output)
			rows += t.output.Len()
		}
	}
	s.runLanes(rows)
	for i := 0; s.head < len(s.queue) && i < len(s.changed); i++ {
		s.checkSize(s.changed[i])
	}
	for _, t := range s.tasks {
		t.variant, t.pipeline = nil, nil
		t.output.Release()
	}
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
		table := r.stored.Main
		before := table.Visible
		changes := r.stored.EndCommit()
		if !table.IsPlain() {
			r.fixpoint.keys += table.Visible - before
			r.fixpoint.committed += table.Delta.Len()
		}
		if changes > 0 {
			if r.firstRound < 0 {
				r.firstRound = r.fixpoint.round
			}
			s.noteGrowth(r, changes)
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
	const workPerRow = 2
	s.crew.run(len(s.missing), float64(workPerRow*rows) >= s.sizes.shared, func(w *worker, index int) {
		n := w.missing[index]
		n.table.CatchUp(n.index)
	})
	clear(s.missing)
	s.missing = s.missing[:0]
}
