package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/affinity/affinity/solver"
)

// analysis is an entry of the manifest that --real names, which is a JSON array of
// them. Paths are relative to the manifest.
type analysis struct {
	Name string `json:"name"`
	// Programs are included in order, to make the program.
	Programs []string `json:"programs"`
	Include  []string `json:"include"`
	Macros   []string `json:"macros"`
	// Facts is the folder of its fact files.
	Facts string `json:"facts"`
	// Functors is the folder of its libfunctors, if it needs one.
	Functors string `json:"functors"`
	// Compiled is the program as Soufflé has compiled it. Without that, the souffle on PATH compiles it.
	Compiled string `json:"compiled"`
	// Compare says what must be equal in the two engines' outputs: their "rows", which is
	// the default; their "sizes", if the program picks by ord; or only their "names", if
	// its choice-domains change even the sizes. Other differences are reported.
	Compare string `json:"compare"`
	// Edited is an input relation whose facts the updates suite retracts and adds, one at a time.
	Edited string `json:"edited"`
}

// longestAnalyses is how many of them, by our time, show what threads gain.
const longestAnalyses = 3

func (b *bench) realSuite(ctx context.Context) {
	var timed [][]*contender
	for _, a := range b.analyses() {
		b.attempt(ctx, "real", a.Name, func() error {
			ours, err := b.compareAnalysis(ctx, a)
			if err == nil {
				timed = append(timed, ours)
			}
			return err
		})
	}
	slices.SortStableFunc(timed, func(x, y []*contender) int { return cmp.Compare(y[0].Median, x[0].Median) })
	for _, ours := range timed[:min(len(timed), longestAnalyses)] {
		for i, threads := range b.threads[1:] {
			b.report.add(realPrefix+threadGain(b.threads[0], threads), ours[0].Workload, ours[0].Median, ours[i+1].Median)
		}
	}
}

func (b *bench) analyses() []analysis {
	if b.manifestPath == "" {
		b.report.skip("the real analyses, since --real names no manifest")
		return nil
	}
	analyses, err := readManifest(b.manifestPath)
	if err != nil {
		b.report.Failures = append(b.report.Failures, err.Error())
	}
	return analyses
}

func readManifest(path string) (analyses []analysis, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&analyses); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	resolve := func(name string) string {
		if name == "" || filepath.IsAbs(name) {
			return name
		}
		return filepath.Join(filepath.Dir(path), name)
	}
	for i := range analyses {
		a := &analyses[i]
		a.Compare = cmp.Or(a.Compare, "rows")
		if a.Name == "" || a.Facts == "" || len(a.Programs) == 0 || !slices.Contains([]string{"rows", "sizes", "names"}, a.Compare) {
			return nil, fmt.Errorf("%s: entry %d needs a name, programs and facts, and can compare rows, sizes or names", path, i+1)
		}
		a.Name = "real/" + a.Name
		a.Facts = resolve(a.Facts)
		a.Functors = resolve(a.Functors)
		a.Compiled = resolve(a.Compiled)
		for _, paths := range [][]string{a.Programs, a.Include} {
			for j, name := range paths {
				paths[j] = resolve(name)
			}
		}
	}
	return analyses, nil
}

// compareAnalysis races both engines at each thread count, and gives our contenders.
func (b *bench) compareAnalysis(ctx context.Context, a analysis) (ours []*contender, err error) {
	program, err := b.save("real.dl", a.text())
	if err != nil {
		return nil, err
	}
	compiled, seconds, err := b.compiledAnalysis(ctx, a, program)
	if err != nil {
		return nil, err
	}
	// Each engine must give the same answer every time. Soufflé's ord and choices may vary with its threads.
	ourAnswer, theirAnswer := &answer{}, &answer{}
	w := workload{dir: a.Facts}
	var theirs, all []*contender
	for i, threads := range b.threads {
		args := slices.Concat([]string{b.binary, "run", "-w", program}, a.flags())
		ours = append(ours, &contender{Name: contenderName("affinity", threads), args: b.datalogArgs(w, threads, args...), answer: ourAnswer})
		all = append(all, ours[i])
		if compiled == nil {
			continue
		}
		c := &contender{Name: contenderName("souffle compiled", threads), args: b.datalogArgs(w, threads, slices.Clone(compiled)...), maxRuns: b.peerRuns, CompileSeconds: seconds}
		if i == 0 {
			c.answer = theirAnswer
		}
		theirs = append(theirs, c)
		all = append(all, c)
	}
	if err := b.race(ctx, a.Name, all...); err != nil || compiled == nil || b.runs == 0 {
		return ours, err
	}
	if err := b.compareOutputs(a, ourAnswer.want, theirAnswer.want); err != nil {
		return nil, err
	}
	for i, threads := range b.threads {
		b.report.add(realSpeedUp(threads), a.Name, theirs[i].Median, ours[i].Median)
	}
	b.report.add(realMemoryShare, a.Name, ours[0].PeakMB, theirs[0].PeakMB)
	b.report.RealExcessMB[a.Name] = ours[0].PeakMB - theirs[0].PeakMB
	return ours, nil
}

// text gives the analysis's program.
func (a analysis) text() string {
	return `#include "` + strings.Join(a.Programs, "\"\n#include \"") + "\"\n"
}

// flags are those that both engines take for the program.
func (a analysis) flags() (args []string) {
	for _, dir := range a.Include {
		args = append(args, "-I", dir)
	}
	if len(a.Macros) > 0 {
		args = append(args, "-M", strings.Join(a.Macros, " "))
	}
	if a.Functors != "" {
		args = append(args, "-L", a.Functors)
	}
	return args
}

// compiledAnalysis gives the command of Soufflé's binary, or nil if there is none to be had.
func (b *bench) compiledAnalysis(ctx context.Context, a analysis, program string) (command []string, seconds float64, err error) {
	if a.Functors != "" {
		command = []string{"env", "LD_LIBRARY_PATH=" + a.Functors}
	}
	if a.Compiled != "" {
		return append(command, a.Compiled), 0, nil
	}
	s := souffle{b, b.findPeer(ctx, "souffle")}
	if s.path == "" {
		return nil, 0, nil
	}
	text, err := a.preprocess(ctx, program)
	if err != nil {
		return nil, 0, err
	}
	threads := strconv.Itoa(slices.Max(b.threads))
	binary := s.cachePath("analysis", text, threads)
	seconds, err = cached(binary+".json", func() (float64, error) {
		b.say("  compiling, which takes minutes")
		start := time.Now()
		_, err := output(ctx, slices.Concat([]string{s.path, program, "-w", "-j", threads, "-o", binary}, a.flags())...)
		return time.Since(start).Seconds(), err
	})
	return append(command, binary), seconds, err
}

// preprocess gives all that a compiled binary depends on.
func (a analysis) preprocess(ctx context.Context, program string) (string, error) {
	return solver.Preprocess(ctx, []solver.Source{{Name: program, Text: a.text()}}, a.options())
}

func (a analysis) options() solver.Options {
	options := solver.Options{IncludeDirs: a.Include, Macros: map[string]string{}}
	for _, macro := range a.Macros {
		name, value, hasValue := strings.Cut(macro, "=")
		if !hasValue {
			value = "1"
		}
		options.Macros[name] = value
	}
	return options
}

// compareOutputs fails at a difference that the analysis does not allow, and reports the others.
func (b *bench) compareOutputs(a analysis, ours, theirs digests) error {
	if !slices.Equal(slices.Sorted(maps.Keys(ours)), slices.Sorted(maps.Keys(theirs))) {
		return fmt.Errorf("we write %d files and Soufflé %d, not all of the same names", len(ours)-1, len(theirs)-1)
	}
	var inSize, inRows []string
	for _, name := range slices.Sorted(maps.Keys(ours)) {
		if ours[name].Lines != theirs[name].Lines {
			inSize = append(inSize, fmt.Sprintf("%s (%d lines against %d)", name, ours[name].Lines, theirs[name].Lines))
		} else if ours[name] != theirs[name] {
			inRows = append(inRows, name)
		}
	}
	var faults error
	note := func(names []string, how string, allowed bool) {
		if len(names) == 0 {
			return
		}
		text := fmt.Sprintf("%d of %d outputs %s: %s", len(names), len(ours), how, strings.Join(names, ", "))
		if allowed {
			b.report.Differences = append(b.report.Differences, a.Name+": "+text)
		} else {
			faults = errors.Join(faults, errors.New(text))
		}
	}
	note(inSize, "have other sizes", a.Compare == "names")
	note(inRows, "have the same size but other rows", a.Compare != "rows")
	return faults
}
