// Package phase times the phases of a run, for --stats and the progress line. The log
// travels in the context, so that no signature mentions it and a run without
// one pays nothing.
package phase

import (
	"context"
	"slices"
	"sync"
	"time"
)

// Phase is the time spent under one name.
type Phase struct {
	Name string
	Time time.Duration
}

// Log collects phases. It is safe for concurrent use.
type Log struct {
	mutex   sync.Mutex
	phases  []Phase
	running []string
}

type contextKey struct{}

// WithLog gives a context whose phases are added to log.
func WithLog(ctx context.Context, log *Log) context.Context {
	return context.WithValue(ctx, contextKey{}, log)
}

// Start begins a phase, which the result ends: defer phase.Start(ctx, "parse")().
func Start(ctx context.Context, name string) (end func()) {
	log, ok := ctx.Value(contextKey{}).(*Log)
	if !ok {
		return func() {}
	}
	log.begin(name)
	start := time.Now()
	return func() { log.add(name, time.Since(start)) }
}

// Phases gives the phases in the order in which each first ended.
func (l *Log) Phases() []Phase {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return slices.Clone(l.phases)
}

// Running names the latest phase that has begun and not ended, or gives "".
func (l *Log) Running() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(l.running) == 0 {
		return ""
	}
	return l.running[len(l.running)-1]
}

func (l *Log) begin(name string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.running = append(l.running, name)
}

func (l *Log) add(name string, spent time.Duration) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if i := slices.Index(l.running, name); i >= 0 {
		l.running = slices.Delete(l.running, i, i+1)
	}
	if i := slices.IndexFunc(l.phases, func(p Phase) bool { return p.Name == name }); i >= 0 {
		l.phases[i].Time += spent
		return
	}
	l.phases = append(l.phases, Phase{name, spent})
}
