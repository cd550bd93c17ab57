package eval

import (
	"slices"

	"github.com/affinity/affinity/facts"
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
	s.queue = s.queue[:0]
	s.head = 0
}

// fillWave takes tasks from the head of the queue, and gives an estimate of their work.
func (s *solve) fillWave() (work float64) {
	s.tasks = s.tasks[:0]
	s.exclusive = s.exclusive[:0]
	s.shared = s.shared[:0]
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
	t.chains = len(s.queue) == 1 && len(s.changed) == 0 && v.isChain()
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
