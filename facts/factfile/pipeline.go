package factfile

import (
	"context"
	"sync"
)

// pipeline runs jobs on several goroutines, with the same effect as running them
// one after another. A job passes through three stages, of which only the middle
// one runs for several jobs at once. A job's memory is reused for later ones.
type pipeline[Job any] struct {
	// start describes the next job, or reports that there is none.
	start func(*Job) bool
	// prepare does the work that depends on no other job.
	prepare func(*Job)
	// finish gets the jobs in the order in which they started. Its error ends the run.
	finish func(*Job) error

	starting sync.Mutex // over start, and the two fields below
	started  int
	ended    bool

	mutex    sync.Mutex
	prepared map[int]*Job
	finished int
	err      error
	// idle holds the jobs that are not in use, which bounds how far start runs ahead of finish.
	idle    chan *Job
	workers sync.WaitGroup
}

func (p *pipeline[Job]) run(ctx context.Context, threads int) error {
	p.prepared = map[int]*Job{}
	p.idle = make(chan *Job, 2*threads-1)
	for range cap(p.idle) {
		p.idle <- new(Job)
	}
	p.work(ctx, threads)
	p.workers.Wait()
	return p.err
}

// work starts the next of the threads only once it has a job itself, so a short run starts few.
func (p *pipeline[Job]) work(ctx context.Context, threads int) {
	for {
		job := <-p.idle
		number, ok := p.take(ctx, job)
		if !ok {
			p.idle <- job
			return
		}
		if others := threads - 1; others > 0 {
			p.workers.Go(func() { p.work(ctx, others) })
			threads = 1
		}
		p.prepare(job)
		p.deliver(number, job)
	}
}

func (p *pipeline[Job]) take(ctx context.Context, job *Job) (number int, ok bool) {
	p.starting.Lock()
	defer p.starting.Unlock()
	p.ended = p.ended || p.hasFailed(ctx) || !p.start(job)
	p.started++
	return p.started - 1, !p.ended
}

func (p *pipeline[Job]) hasFailed(ctx context.Context) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.err == nil {
		p.err = context.Cause(ctx)
	}
	return p.err != nil
}

// deliver finishes the job if it is the next in order, and those that were
// waiting for it. Otherwise it leaves the job to whoever delivers that one.
func (p *pipeline[Job]) deliver(number int, job *Job) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.prepared[number] = job
	for p.prepared[p.finished] != nil {
		next := p.prepared[p.finished]
		delete(p.prepared, p.finished)
		if p.err == nil {
			p.mutex.Unlock()
			err := p.finish(next)
			p.mutex.Lock()
			if p.err == nil {
				p.err = err
			}
		}
		p.finished++
		p.idle <- next
	}
}
