package main

import (
	"os"
	"sync"
	"time"
)

const (
	progressDelay  = 2 * time.Second
	progressPeriod = 200 * time.Millisecond
	eraseLine      = "\r\x1b[K"
)

// progressLine shows what a long solve is working on, in one line of a terminal.
type progressLine struct {
	app     *app
	started time.Time

	mutex sync.Mutex
	due   time.Time
	shown bool
}

// startProgress gives nil unless standard error is a terminal.
func (a *app) startProgress() *progressLine {
	if !isTerminal(a.stderr) || os.Getenv("TERM") == "dumb" {
		return nil
	}
	now := time.Now()
	return &progressLine{app: a, started: now, due: now.Add(progressDelay)}
}

func (p *progressLine) update(relation string, derived int64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if now := time.Now(); now.After(p.due) {
		p.app.say("%s%.0f s: %d facts, solving %.40s", eraseLine, now.Sub(p.started).Seconds(), derived, relation)
		p.due, p.shown = now.Add(progressPeriod), true
	}
}

// stop erases the line. It does nothing on nil.
func (p *progressLine) stop() {
	if p != nil && p.shown {
		p.app.say(eraseLine)
	}
}
