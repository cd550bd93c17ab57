package main

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/affinity/affinity/internal/memory"
)

// watchdog holds a command to its limits on time and memory. It first asks the
// work to stop, so that it can say where it was, and ends the process only if
// that takes too long or too much.
type watchdog struct {
	stop    context.CancelCauseFunc
	abandon func(cause error)
	done    chan struct{}
	census  memory.Census
}

// underLimits gives a context that ends at the limit on time or memory, and says which.
func (a *app) underLimits(parent context.Context, limits *limitFlags) (ctx context.Context, release func()) {
	ctx, stop := context.WithCancelCause(parent)
	w := &watchdog{stop: stop, abandon: a.abandon, done: make(chan struct{})}
	if limits.hasMaxMemory() {
		askedMemory = &limits.maxMemory
		memoryLimit() // it may be so low that the collector has to know from the start
	}
	memory.SetHooks(memory.Hooks{Before: w.makeRoom, After: adviseHugePages})
	go w.watchMemory()
	if limits.timeout > 0 {
		go w.watchTime(limits.timeout)
	}
	return memory.WithCensus(ctx, &w.census), func() {
		close(w.done)
		stop(nil)
	}
}

// wait reports whether the work is still going on after a while.
func (w *watchdog) wait(while time.Duration) bool {
	select {
	case <-w.done:
		return false
	case <-time.After(while):
		return true
	}
}

func (w *watchdog) watchTime(limit timeLimit) {
	cause := fmt.Errorf("the --timeout of %s has passed", &limit)
	if !w.wait(time.Duration(limit)) {
		return
	}
	w.stop(cause)
	if w.wait(stopGrace) {
		w.abandon(cause)
	}
}

// watchMemory catches growth in many small steps.
func (w *watchdog) watchMemory() {
	// smallGrowth is more than small objects can add between two looks.
	const smallGrowth = 8 << 20
	for w.wait(memory.Period) {
		budget := memoryLimit()
		allocated := memory.Allocated()
		if allocated > budget.bytes/10*9 {
			w.stop(memoryError{budget, &w.census})
		}
		if allocated > budget.bytes/2 && inUse(allocated) > budget.bytes {
			w.abandon(memoryError{budget, &w.census})
		}
		if !canMap(smallGrowth) {
			w.abandon(memoryError{memoryBudget{setBy: setByUlimit}, &w.census})
		}
	}
}

// inUse gives the memory that the process holds, or an estimate where the system does not tell.
func inUse(allocated uint64) uint64 {
	if resident, known := residentMemory(); known {
		return resident
	}
	return allocated / 3 * 2 // a table that has just doubled is half empty
}

// makeRoom ends the process if an array of a size would not fit. To fill one
// takes less time than the work needs to notice that it should stop.
func (w *watchdog) makeRoom(size uint64) {
	budget := memoryLimit()
	fits := func() bool { return memory.Allocated()+size <= budget.bytes }
	if fits() && canMap(size) {
		return
	}
	debug.FreeOSMemory()
	if !fits() {
		w.abandon(memoryError{budget, &w.census})
	}
	if !canMap(size) {
		w.abandon(memoryError{memoryBudget{setBy: setByUlimit}, &w.census})
	}
}
