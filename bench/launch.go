package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

// launcherVariable makes this program a launcher, and holds its time limit.
const launcherVariable = "AFFINITY_BENCH_LAUNCH"

// sample is one timed process.
type sample struct {
	Seconds   float64
	PeakBytes int64
	Stopped   bool // it reached its time limit
	Failure   string
}

// measure times a command in dir, whose standard output goes to the file at stdout.
// A fresh copy of this program starts it, since Linux counts the memory of a
// parent into the peak of its child.
func measure(ctx context.Context, args []string, dir, stdout string, limit time.Duration) (sample, error) {
	var s sample
	self, err := os.Executable()
	if err != nil {
		return s, err
	}
	launcher := exec.CommandContext(ctx, self, append([]string{stdout}, args...)...)
	launcher.Dir = dir
	launcher.Env = append(os.Environ(), launcherVariable+"="+limit.String())
	text, err := launcher.Output()
	if err == nil {
		err = json.Unmarshal(text, &s)
	}
	if err == nil && s.Failure != "" && !s.Stopped {
		err = fmt.Errorf("%s: %s", strings.Join(args, " "), s.Failure)
	}
	return s, err
}

// launchIfAsked is the other side of measure. It does not return in a launcher.
func launchIfAsked() {
	limit, err := time.ParseDuration(os.Getenv(launcherVariable))
	if err != nil {
		return
	}
	if json.NewEncoder(os.Stdout).Encode(launch(os.Args[2:], os.Args[1], limit)) != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

func launch(args []string, stdout string, limit time.Duration) sample {
	out, err := os.Create(stdout)
	if err != nil {
		return sample{Failure: err.Error()}
	}
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	var said strings.Builder
	command := exec.CommandContext(ctx, args[0], args[1:]...)
	command.Stdout = out
	command.Stderr = &said
	command.WaitDelay = time.Second
	start := time.Now()
	err = command.Run()
	s := sample{Seconds: time.Since(start).Seconds()}
	if err != nil {
		s.Stopped = ctx.Err() != nil
		s.Failure = fmt.Sprintf("%v: %.600s", err, said.String())
	}
	if command.ProcessState != nil {
		s.PeakBytes = peakBytes(command.ProcessState)
	}
	return s
}
