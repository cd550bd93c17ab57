package eval

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/affinity/affinity/solver/internal/storage"
)

// crew runs jobs on the solving goroutine and on helpers, which it starts when they are first needed.
type crew struct {
	// workers has that of the solving goroutine first.
	workers []*worker
	threads int
	current atomic.Pointer[phase]
	// wake has a token for each helper that should look for a phase.
	wake    chan struct{}
	helpers sync.WaitGroup
}

// phase is jobs that may run at the same time.
type phase struct {
	do          func(w *worker, job int)
	jobs        int64
	taken, done atomic.Int64
	// panicked has the first panic of a job, for the solving goroutine to raise again.
	panicked atomic.Pointer[any]
}

// A helper looks for the next phase for this long before it sleeps. Phases follow
// one another closely, and waking a thread takes longer than many of them.
const patience = 300 * time.Microsecond

func newCrew(s *solve, threads int) *crew {
	return &crew{workers: []*worker{{solve: s}}, threads: threads}
}

// scratch gives the working memory of the solving goroutine.
func (s *solve) scratch() *storage.Scratch { return &s.crew.workers[0].Scratch }

// run calls do for each job, and returns when all are done.
func (c *crew) run(jobs int, parallel bool, do func(w *worker, job int)) {
	if !parallel || jobs < 2 || c.threads < 2 {
		for job := range jobs {
			do(c.workers[0], job)
		}
		return
	}
	p := &phase{do: do, jobs: int64(jobs)}
	c.current.Store(p)
	c.callHelpers(min(jobs, c.threads) - 1)
	p.work(c.workers[0])
	for waits := 0; p.done.Load() < p.jobs; waits++ {
		pause(waits)
	}
	if caught := p.panicked.Load(); caught != nil {
		panic(*caught)
	}
}

// Threads is for storage.Team.
func (c *crew) Threads() int { return c.threads }

// Run is for storage.Team.
func (c *crew) Run(jobs int, do func(job int, scratch *storage.Scratch)) {
	c.run(jobs, true, func(w *worker, job int) { do(job, &w.Scratch) })
}

// pause waits a little, and longer once there have been many waits.
func pause(waits int) {
	if waits < 20_000 {
		runtime.Gosched()
	} else {
		time.Sleep(50 * time.Microsecond)
	}
}

func (c *crew) callHelpers(count int) {
	if c.wake == nil {
		c.wake = make(chan struct{}, c.threads)
	}
	for len(c.workers) <= count {
		w, wake := &worker{solve: c.workers[0].solve}, c.wake
		c.workers = append(c.workers, w)
		c.helpers.Go(func() { c.help(w, wake) })
	}
	for len(c.wake) < count {
		c.wake <- struct{}{}
	}
}

func (c *crew) help(w *worker, wake <-chan struct{}) {
	for range wake {
		var last *phase
		for idle := time.Now(); time.Since(idle) < patience; runtime.Gosched() {
			p := c.current.Load()
			if p == nil {
				break
			}
			if p != last {
				p.work(w)
				last = p
				idle = time.Now()
			}
		}
	}
}

func (p *phase) work(w *worker) {
	for job := p.taken.Add(1) - 1; job < p.jobs; job = p.taken.Add(1) - 1 {
		p.attempt(w, int(job))
	}
}

func (p *phase) attempt(w *worker, job int) {
	defer p.done.Add(1)
	defer func() {
		if caught := recover(); caught != nil {
			p.panicked.CompareAndSwap(nil, new(caught))
		}
	}()
	p.do(w, job)
}

// dismiss ends the helpers. The crew can still run jobs, and then starts new ones.
func (c *crew) dismiss() {
	if c.wake == nil {
		return
	}
	c.current.Store(nil)
	close(c.wake)
	c.helpers.Wait()
	c.wake = nil
	c.workers = c.workers[:1]
}
