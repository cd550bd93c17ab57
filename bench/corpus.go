package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const corpusPrefix = "corpus/"

// corpusSuite races Soufflé's interpreter on many small programs, where start-up
// counts most. Only the totals are reported.
func (b *bench) corpusSuite(ctx context.Context) {
	if b.corpusDir == "" {
		b.report.skip("the corpus suite needs --corpus DIR")
		return
	}
	s := souffle{b, b.findPeer(ctx, "souffle")}
	programs, err := corpusPrograms(b.corpusDir)
	if err != nil {
		b.report.Failures = append(b.report.Failures, fmt.Sprint("corpus: ", err))
	}
	var ours, theirs []*contender
	for _, w := range programs {
		b.attempt(ctx, "corpus", w.name, func() error {
			pair, err := s.raceOnProgram(ctx, w)
			if len(pair) > 0 {
				ours = append(ours, pair[0])
				theirs = append(theirs, pair[1:]...)
			}
			return err
		})
	}
	if len(ours) == 0 || b.runs == 0 || ctx.Err() != nil {
		return
	}
	ourTotal := b.reportTotal(ours)
	if len(theirs) > 0 {
		b.report.add(corpusSpeedUp, ourTotal.Workload, b.reportTotal(theirs).Median, ourTotal.Median)
	}
}

// corpusPrograms finds each NAME/NAME.dl. Its facts are in NAME/facts, or else beside it.
func corpusPrograms(root string) (programs []workload, err error) {
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		path := filepath.Join(root, name)
		folder := filepath.Dir(path)
		if err != nil || filepath.Base(path) != filepath.Base(folder)+".dl" {
			return err
		}
		w := workload{name: corpusPrefix + filepath.ToSlash(filepath.Dir(name)), dir: filepath.Join(folder, "facts"), path: path}
		if _, err := os.Stat(w.dir); err != nil {
			w.dir = folder
		}
		programs = append(programs, w)
		return nil
	})
	if err == nil && len(programs) == 0 {
		err = fmt.Errorf("there is no NAME/NAME.dl below %s", root)
	}
	return programs, err
}

// raceOnProgram gives our figures, then Soufflé's if it is installed. It gives
// none unless each has written what the program's folder expects.
func (s souffle) raceOnProgram(ctx context.Context, w workload) ([]*contender, error) {
	threads := s.threads[0]
	pair := []*contender{s.ours(w, threads, nil)}
	if err := s.checkExpected(ctx, w, pair[0]); err != nil {
		return nil, err
	}
	if s.path != "" {
		pair = append(pair, &contender{Name: contenderName("souffle "+interpretedMode, threads), args: s.datalogArgs(w, threads, s.path, w.path), maxRuns: s.peerRuns})
		if err := s.checkExpected(ctx, w, pair[1]); err != nil {
			reason, _, _ := strings.Cut(err.Error(), "\n")
			s.report.skip(fmt.Sprintf("%s, which Soufflé fails: %s", w.name, reason))
			return nil, nil
		}
	}
	if err := s.takeTurns(ctx, pair...); err != nil {
		return nil, err
	}
	if len(pair) > 1 && pair[0].Median > pair[1].Median {
		s.say("  slower than Soufflé: %.3f s against %.3f s", pair[0].Median, pair[1].Median)
	}
	return pair, nil
}

// checkExpected compares a run's files with the .csv files beside the program.
func (b *bench) checkExpected(ctx context.Context, w workload, c *contender) error {
	run, _, err := b.runOnce(ctx, c.args, b.timeout, false)
	if err != nil {
		return err
	}
	if run.Stopped {
		return fmt.Errorf("not done after %v", b.timeout)
	}
	folder := filepath.Dir(w.path)
	names, _ := fs.Glob(os.DirFS(folder), "*.csv") // the pattern is well formed
	want, got := digests{}, digests{}
	for _, name := range names {
		if want[name], err = digestFile(filepath.Join(folder, name)); err != nil {
			return err
		}
		if got[name], err = digestFile(filepath.Join(b.resultDir(), name)); err != nil {
			return err
		}
	}
	return (&answer{want}).check(got)
}

// reportTotal adds up each round's times. The memory is that of the hungriest program.
func (b *bench) reportTotal(programs []*contender) *contender {
	total := &contender{Workload: fmt.Sprintf("%stotal of %d programs", corpusPrefix, len(programs)), Name: programs[0].Name}
	for round := range programs[0].Seconds {
		var seconds, peakMB float64
		for _, c := range programs {
			seconds = seconds + c.Seconds[round]
			peakMB = max(peakMB, c.PeakMB)
		}
		total.addRun(seconds, peakMB)
	}
	b.report.Results = append(b.report.Results, total)
	return total
}
