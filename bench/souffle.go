package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"
)

const (
	compiledMode    = "compiled"
	brieMode        = "brie" // compiled, with tries for storage
	interpretedMode = "interpreted"
	fastestMode     = "fastest"
)

var allModes = []string{compiledMode, brieMode, interpretedMode}

// souffle is the installed Soufflé, and the cache of its slow work.
type souffle struct {
	*bench
	path string
}

// cachePath names an entry by the peer's version and all that it depends on.
func (s souffle) cachePath(kind string, parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q", s.report.Peers["souffle"], parts))
	return filepath.Join(cmp.Or(s.cacheDir, s.scratch), fmt.Sprintf("%s-%x", kind, sum[:10]))
}

// cached gives the value stored at path, working it out first if there is none.
func cached[T any](path string, work func() (T, error)) (value T, err error) {
	if text, err := os.ReadFile(path); err == nil && json.Unmarshal(text, &value) == nil {
		return value, nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return value, err
	}
	if value, err = work(); err != nil {
		return value, err
	}
	return value, writeJSON(path, value)
}

// fingerprint stands for a workload's program and facts.
func fingerprint(w workload) (string, error) {
	entries, err := os.ReadDir(w.dir)
	hash := sha256.New()
	for _, entry := range entries {
		if entry.IsDir() {
			continue
		}
		content, err := os.ReadFile(filepath.Join(w.dir, entry.Name()))
		if err != nil {
			return "", err
		}
		_, _ = io.WriteString(hash, entry.Name()) // a hash does not fail
		_, _ = hash.Write(content)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}

// checkTuples requires that both engines write the same tuples, also of the
// relations whose sizes alone the workload prints.
func (s souffle) checkTuples(ctx context.Context, w workload, identity string) error {
	program, err := s.save("outputs.dl", withOutputs(w.program))
	if err != nil {
		return err
	}
	solve := func(args []string) (digests, error) {
		run, got, err := s.runOnce(ctx, args, s.timeout, true)
		if run.Stopped {
			err = fmt.Errorf("%s is not done after %v", args[0], s.timeout)
		}
		return got, err
	}
	want, err := cached(s.cachePath("answer", identity), func() (digests, error) {
		return solve(s.datalogArgs(w, 1, s.path, program, "-I", w.dir))
	})
	if err != nil {
		return err
	}
	got, err := solve(s.datalogArgs(w, slices.Max(s.threads), s.binary, "run", program, "-I", w.dir))
	if err != nil {
		return err
	}
	return (&answer{want}).check(got)
}

// contenders gives Soufflé in each chosen mode. Each is stopped once it has
// lost to an earlier one, or to one of those with fewer threads.
func (s souffle) contenders(ctx context.Context, w workload, identity string, threads int, fewerThreads []*contender) ([]*contender, error) {
	modes := s.modes
	if slices.Contains(modes, fastestMode) {
		winner, err := os.ReadFile(s.winnerPath(identity, threads))
		modes = allModes
		if err == nil {
			modes = []string{string(winner)}
		}
	}
	var all []*contender
	for _, mode := range allModes {
		// Memory is compared with this one, however slow it is.
		isBaseline := mode == compiledMode && threads == s.threads[0] && slices.Contains(s.modes, mode)
		if !slices.Contains(modes, mode) && !isBaseline {
			continue
		}
		c := &contender{Name: contenderName("souffle "+mode, threads), maxRuns: s.peerRuns, rivals: slices.Concat(fewerThreads, all)}
		if mode == interpretedMode {
			c.args = s.datalogArgs(w, threads, s.path, w.path)
		} else if err := s.compile(ctx, c, w, mode, threads); err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	return all, nil
}

// compile makes a binary for each thread count: the one for a single thread
// has no parallel loops to pay for.
func (s souffle) compile(ctx context.Context, c *contender, w workload, mode string, threads int) (err error) {
	program := w.program
	if mode == brieMode {
		program = withBrie(program)
	}
	binary := s.cachePath("binary", program, strconv.Itoa(threads))
	c.args = s.datalogArgs(w, threads, binary)
	c.CompileSeconds, err = cached(binary+".json", func() (float64, error) {
		s.say("  compiling for %s", c.Name)
		source, err := s.save("compiled.dl", program)
		start := time.Now()
		if err == nil {
			_, err = output(ctx, s.path, source, "-I", w.dir, "-j", strconv.Itoa(threads), "-o", binary)
		}
		return time.Since(start).Seconds(), err
	})
	return err
}

func (s souffle) winnerPath(identity string, threads int) string {
	return s.cachePath("fastest", identity, strconv.Itoa(threads))
}

// rememberWinner notes the fastest mode, if all took part: "" if all were stopped.
func (s souffle) rememberWinner(raced []*contender, identity string, threads int) error {
	if len(raced) < len(allModes) || s.runs == 0 {
		return nil
	}
	winner := ""
	if index := slices.Index(raced, fastest(raced)); index >= 0 {
		winner = allModes[index]
	}
	return os.WriteFile(s.winnerPath(identity, threads), []byte(winner), 0o666)
}
