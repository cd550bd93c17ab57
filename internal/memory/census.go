package memory

import (
	"context"
	"sync"
)

// Census remembers the largest relation of a run, for whoever stops it for its
// memory. It travels in the context. It is safe for concurrent use.
type Census struct {
	mutex    sync.Mutex
	relation string
	facts    int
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
	if facts > c.facts {
		c.relation, c.facts = relation, facts
	}
}

// Largest gives the relation with the most facts so far, or "" if none had any.
func (c *Census) Largest() (relation string, facts int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.relation, c.facts
}
