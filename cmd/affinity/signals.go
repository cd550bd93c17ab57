package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// stopGrace is how long the work has to stop by itself, and say where it was.
const stopGrace = time.Second

// stopOnSignal gives a context that Ctrl-C ends. Work that cannot notice, such
// as a wait for input, is left behind after stopGrace or a second signal.
func (a *app) stopOnSignal(parent context.Context) (ctx context.Context, release func()) {
	ctx, cancel := context.WithCancelCause(parent)
	signals, released := make(chan os.Signal, 2), make(chan struct{})
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // nohup ignores it
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		for ctx.Err() == nil {
			select {
			case <-released:
				return
			case s := <-signals:
				if s != os.Interrupt || !a.interrupts.take() {
					cancel(fmt.Errorf("%v signal received", s))
				}
			}
		}
		select {
		case <-released:
			return
		case <-signals:
		case <-time.After(stopGrace):
		}
		a.abandon(context.Cause(ctx))
	}()
	// The signals stay caught: to undo that is slow, and the process is about to end.
	return ctx, func() { close(released) }
}

// abandon ends the process in the middle of its work, and leaves no temporary file.
func (a *app) abandon(cause error) {
	a.abandoning.Lock() // for good: a second caller waits for the exit
	a.outputs.Discard()
	signal.Reset() // standard error may be what blocks
	a.progress.stop()
	a.reportError(cause)
	os.Exit(exitFailed)
}
