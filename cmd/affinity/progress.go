package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/affinity/affinity/internal/phase"
)

const (
	progressDelay  = 2 * time.Second
	progressPeriod = 200 * time.Millisecond
	eraseLine      = "\r\x1b[K"
)

// progressLine shows what a long run is working on, in the last line of a
// terminal. It stands in for standard error, so that messages go above it.
type progressLine struct {
	terminal *os.File
	phases   *phase.Log
	started  time.Time

	mutex          sync.Mutex
	timer          *time.Timer
	relation       string
	derived        int64
	shown, stopped bool
}

// startProgress gives nil unless stderr is a terminal.
func startProgress(stderr io.Writer, phases *phase.Log) *progressLine {
	terminal, ok := stderr.(*os.File)
	if !ok || !takesEscapes(terminal) {
		return nil
	}
	p := &progressLine{terminal: terminal, phases: phases, started: time.Now()}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.timer = time.AfterFunc(progressDelay, p.draw)
	return p
}

// update takes the solver's reports.
func (p *progressLine) update(relation string, derived int64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.relation = relation
	p.derived = derived
}

func (p *progressLine) draw() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.stopped {
		return
	}
	running := cmp.Or(p.phases.Running(), "working")
	text := fmt.Sprintf("%d s: %s", time.Since(p.started)/time.Second, running)
	if p.relation != "" && (running == "solve" || running == "explain") {
		text += fmt.Sprintf(", %d facts, at %s", p.derived, p.relation)
	}
	// A line that wraps cannot be erased.
	if width, _, err := term.GetSize(int(p.terminal.Fd())); err == nil && width > 0 {
		text = fmt.Sprintf("%.*s", width-1, text)
	}
	_, _ = p.terminal.WriteString(eraseLine + text) // the work matters more than its progress
	p.shown = true
	p.timer.Reset(progressPeriod)
}

// Write shows a message in place of the line, which the next draw brings back.
func (p *progressLine) Write(message []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.erase()
	return p.terminal.Write(message)
}

// stop erases the line for good. It does nothing on nil.
func (p *progressLine) stop() {
	if p == nil {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.stopped = true
	p.erase()
}

func (p *progressLine) erase() {
	if p.shown {
		_, _ = p.terminal.WriteString(eraseLine)
		p.shown = false
	}
}
