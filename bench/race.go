package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// grace is added to a rival's time before a contender is stopped as slower.
const grace = 100 * time.Millisecond

// contender is one command of a race, and its figures.
type contender struct {
	Workload string    `json:"workload"`
	Name     string    `json:"name"`
	Seconds  []float64 `json:"seconds"`
	Median   float64   `json:"median_seconds"`
	// Spread is from the least time to the greatest, as a share of the median. One run has none.
	Spread *float64 `json:"spread,omitempty"`
	PeakMB float64  `json:"peak_mb"`
	// StoppedAt is set instead of the figures if it was stopped, as slower than a rival.
	StoppedAt      float64 `json:"stopped_at_seconds,omitempty"`
	CompileSeconds float64 `json:"compile_seconds,omitempty"`

	args []string
	// maxRuns, if not zero, is a lower number of runs than --runs.
	maxRuns int
	// rivals ran before it, and it matters only if it beats them.
	rivals []*contender
	// answer, if set, is what each run must print and write to resultDir.
	answer *answer
}

// resultDir is where Datalog engines are told to write. It is emptied before each run.
func (b *bench) resultDir() string { return filepath.Join(b.scratch, "results") }

// race times the contenders, and reports their figures.
func (b *bench) race(ctx context.Context, workload string, contenders ...*contender) error {
	if err := b.takeTurns(ctx, contenders...); err != nil {
		return err
	}
	for _, c := range contenders {
		c.Workload = workload
		if b.runs > 0 {
			b.report.Results = append(b.report.Results, c)
		}
	}
	return nil
}

// takeTurns runs the contenders in turn, round after round, so that a change in
// the machine's load falls on all alike.
func (b *bench) takeTurns(ctx context.Context, contenders ...*contender) error {
	for round := range b.runs {
		for _, c := range contenders {
			if c.StoppedAt > 0 || c.maxRuns > 0 && round >= c.maxRuns {
				continue
			}
			if err := b.time(ctx, c); err != nil {
				return fmt.Errorf("%s: %w", c.Name, err)
			}
		}
	}
	return nil
}

func (b *bench) time(ctx context.Context, c *contender) error {
	limit := b.timeout
	if rival := fastest(c.rivals); rival != nil && len(c.Seconds) == 0 {
		limit = min(limit, time.Duration(rival.Median*float64(time.Second))+grace)
	}
	s, got, err := b.runOnce(ctx, c.args, limit, c.answer != nil)
	switch {
	case err != nil:
		return err
	case s.Stopped && limit == b.timeout:
		return fmt.Errorf("not done after %v", limit)
	case s.Stopped:
		c.StoppedAt = s.Seconds
		return nil
	}
	c.addRun(s.Seconds, float64(s.PeakBytes)/(1<<20))
	if c.answer != nil {
		return c.answer.check(got)
	}
	return nil
}

func (c *contender) addRun(seconds, peakMB float64) {
	c.Seconds = append(c.Seconds, seconds)
	c.Median = median(c.Seconds)
	c.PeakMB = max(c.PeakMB, peakMB)
	if len(c.Seconds) > 1 {
		c.Spread = new((slices.Max(c.Seconds) - slices.Min(c.Seconds)) / c.Median)
	}
}

// runOnce measures a command and, if that is wanted, digests what it gave.
func (b *bench) runOnce(ctx context.Context, args []string, limit time.Duration, digest bool) (s sample, got digests, err error) {
	stdout := os.DevNull
	if digest {
		stdout = filepath.Join(b.resultDir(), printedName)
	}
	if err := os.RemoveAll(b.resultDir()); err != nil {
		return s, nil, err
	}
	if err := os.Mkdir(b.resultDir(), 0o777); err != nil {
		return s, nil, err
	}
	if s, err = measure(ctx, args, b.resultDir(), stdout, limit); err == nil && digest && !s.Stopped {
		got, err = digestFolder(b.resultDir())
	}
	return s, got, err
}

// fastest gives the best of the contenders that finished, or nil.
func fastest(contenders []*contender) (best *contender) {
	for _, c := range contenders {
		if len(c.Seconds) > 0 && (best == nil || c.Median < best.Median) {
			best = c
		}
	}
	return best
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
