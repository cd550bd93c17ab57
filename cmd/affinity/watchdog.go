package main

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/affinity/affinity/internal/memory"
)

// memoryPeriod is how often --max-memory looks at the memory in use.
const memoryPeriod = 5 * time.Millisecond

// watchdog holds a command to its limits on time and memory. It first asks the
// work to stop, so that it can say where it was, and ends the process only if
// that takes too long or too much.
type watchdog struct {
	stop    context.CancelCauseFunc
	abandon func(cause error)
	done    chan struct{}
}

// underLimits gives a context that ends at the limit on time or memory, and says which.
func (a *app) underLimits(parent context.Context, limits *limitFlags) (ctx context.Context, release func()) {
	ctx, stop := context.WithCancelCause(parent)
	w := watchdog{stop: stop, abandon: a.abandon, done: make(chan struct{})}
	if limits.maxMemory > 0 {
		// Near the limit the collector works harder, so garbage does not count.
		debug.SetMemoryLimit(int64(limits.maxMemory) / 10 * 9)
		cause := &memoryError{limit: limits.maxMemory}
		ctx = memory.WithCensus(ctx, &cause.census)
		memory.Guard(func(size uint64) { w.makeRoom(size, cause) })
		go w.watchMemory(cause)
	}
	if limits.timeout > 0 {
		go w.watchTime(limits.timeout)
	}
	return ctx, func() {
		close(w.done)
		stop(nil)
	}
}

// wait reports whether the work is still going on after a while.
func (w watchdog) wait(while time.Duration) bool {
	select {
	case <-w.done:
		return false
	case <-time.After(while):
		return true
	}
}

func (w watchdog) watchTime(limit timeLimit) {
	cause := fmt.Errorf("the --timeout of %s has passed", &limit)
	if !w.wait(time.Duration(limit)) {
		return
	}
	if w.stop(cause); w.wait(stopGrace) {
		w.abandon(cause)
	}
}

func (w watchdog) watchMemory(cause *memoryError) {
	limit := uint64(cause.limit)
	for w.wait(memoryPeriod) {
		allocated := memory.Allocated()
		resident, known := memory.Resident()
		if !known {
			resident = allocated / 3 * 2 // a table that has just doubled is half empty
		}
		if allocated > limit/10*9 {
			w.stop(cause)
		}
		if resident > limit {
			w.abandon(cause)
		}
	}
}

// makeRoom ends the process if an array of a size would not fit. To fill one
// takes less time than the work needs to notice that it should stop.
func (w watchdog) makeRoom(size uint64, cause *memoryError) {
	fits := func() bool { return memory.Allocated()+size <= uint64(cause.limit) }
	if fits() {
		return
	}
	if debug.FreeOSMemory(); !fits() {
		w.abandon(cause)
	}
}

// memoryError is the cause of a stop at --max-memory.
type memoryError struct {
	limit  byteSize
	census memory.Census
}

func (e *memoryError) Error() string {
	text := fmt.Sprintf("the --max-memory of %s is used up", &e.limit)
	if relation, facts := e.census.Largest(); relation != "" {
		text += fmt.Sprintf("; the largest relation is '%s', with %d facts", relation, facts)
	}
	return text
}
