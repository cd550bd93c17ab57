package solver

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/affinity/affinity/internal/memory"
)

// ErrOutOfMemory is the cause of a stop at the limit of [WithMemoryLimit].
var ErrOutOfMemory = errors.New("the limit on memory is reached")

// WithMemoryLimit gives a context that ends once the heap of the whole process holds
// more than a number of bytes. Its cause wraps ErrOutOfMemory and names the largest
// relation. Like any context, it stops parsing, solving and printing.
//
// The heap is measured every few milliseconds, with the garbage that is not yet
// collected, and a table can double between two looks. So give at most a third of
// what the system allows.
func WithMemoryLimit(parent context.Context, bytes uint64) (context.Context, context.CancelFunc) {
	var census memory.Census
	ctx, stop := context.WithCancelCause(memory.WithCensus(parent, &census))
	go func() {
		for ticks := time.Tick(memory.Period); memory.Allocated() <= bytes; {
			select {
			case <-ctx.Done():
				return
			case <-ticks:
			}
		}
		stop(fmt.Errorf("%w%s", ErrOutOfMemory, census.Describe()))
	}()
	return ctx, func() { stop(nil) }
}
