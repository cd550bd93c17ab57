package memory

import (
	"context"
	"fmt"
	"runtime/metrics"
	"sync"
	"time"
)

// Period is how often a limit on memory is checked.
const Period = 5 * time.Millisecond

// Allocated gives the bytes of the heap's objects. A new array counts at once,
// before any of it is touched, and garbage until it is swept.
func Allocated() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64()
}

// Census keeps the sizes of a run's relations, for whoever stops the run for its
// memory. It travels in the context. It is safe for concurrent use.
type Census struct {
	mutex sync.Mutex
	facts map[string]int
	// largest has the most facts, and growing is the last that gained some.
	largest, growing string
}

type censusKey struct{}

// WithCensus gives a context whose work reports to census.
func WithCensus(ctx context.Context, census *Census) context.Context {
	return context.WithValue(ctx, censusKey{}, census)
}

// CensusOf gives the context's census, or nil.
func CensusOf(ctx context.Context) *Census {
	census, _ := ctx.Value(censusKey{}).(*Census)
	return census
}

// Note records the present size of a relation.
func (c *Census) Note(relation string, facts int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if facts <= c.facts[relation] {
		return
	}
	if facts > c.facts[c.largest] {
		c.largest = relation
	}
	if c.facts == nil {
		c.facts = map[string]int{}
	}
	c.facts[relation] = facts
	c.growing = relation
}

// Describe gives clauses for the end of a message, or "" if no relation has facts yet.
func (c *Census) Describe() string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.largest == "" {
		return ""
	}
	text := fmt.Sprintf("; the largest relation is '%s', with %d facts", c.largest, c.facts[c.largest])
	if c.growing != c.largest {
		text += fmt.Sprintf(", and the last to grow was '%s'", c.growing)
	}
	return text
}
