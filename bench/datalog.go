package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// worthThreads is the time under which a run is too short to show what threads gain.
const worthThreads = 0.5

func contenderName(tool string, threads int) string { return fmt.Sprintf("%s -j%d", tool, threads) }

// datalogArgs completes a command with the flags that both engines share.
func (b *bench) datalogArgs(w workload, threads int, command ...string) []string {
	return append(command, "-F", w.dir, "-D", b.resultDir(), "-j", strconv.Itoa(threads))
}

func (b *bench) ours(w workload, threads int, agreed *answer) *contender {
	return &contender{Name: contenderName("affinity", threads), args: b.datalogArgs(w, threads, b.binary, "run", w.path, "-I", w.dir), answer: agreed}
}

// save writes a file of the scratch folder, and gives its path.
func (b *bench) save(name, text string) (string, error) {
	path := filepath.Join(b.scratch, name)
	return path, os.WriteFile(path, []byte(text), 0o666)
}

func (b *bench) souffleSuite(ctx context.Context) {
	s := souffle{b, b.findPeer(ctx, "souffle")}
	if s.path != "" && !slices.Contains(b.modes, fastestMode) && len(b.modes) < len(allModes) {
		b.report.skip("some of Soufflé's modes, so its best is only that of " + strings.Join(b.modes, " and "))
	}
	b.eachWorkload(ctx, "souffle", func(w workload) error { return s.compare(ctx, w) })
}

// compare races both engines on a workload, or ours alone if Soufflé is missing.
func (s souffle) compare(ctx context.Context, w workload) error {
	identity, err := fingerprint(w)
	if err != nil {
		return err
	}
	agreed := &answer{}
	ours, theirs := make([]*contender, len(s.threads)), make([][]*contender, len(s.threads))
	var all []*contender
	for i, threads := range s.threads {
		ours[i] = s.ours(w, threads, agreed)
		if s.path != "" {
			if theirs[i], err = s.contenders(ctx, w, identity, threads, slices.Concat(theirs[:i]...)); err != nil {
				return err
			}
		}
		all = slices.Concat(all, ours[i:i+1], theirs[i])
	}
	for _, c := range all {
		c.answer = agreed
	}
	if s.path != "" {
		if err := s.checkTuples(ctx, w, identity); err != nil {
			return err
		}
	}
	if err := s.race(ctx, w.name, all...); err != nil {
		return err
	}
	for i, threads := range s.threads {
		if best := fastest(slices.Concat(theirs[:i+1]...)); best != nil {
			s.report.add(w.measure(speedUp(threads)), w.name, best.Median, ours[i].Median)
		}
		if i > 0 && ours[0].Median > worthThreads {
			s.report.add(w.measure(threadGain(s.threads[0], threads)), w.name, ours[0].Median, ours[i].Median)
		}
		if err := s.rememberWinner(theirs[i], identity, threads); err != nil {
			return err
		}
	}
	if len(theirs[0]) > 0 && strings.Contains(theirs[0][0].Name, compiledMode) {
		s.compareWithCompiled(w, ours[0], theirs[0][0])
	}
	return nil
}

func (s souffle) compareWithCompiled(w workload, ours, compiled *contender) {
	s.report.add(w.measure(memoryShare), w.name, ours.PeakMB, compiled.PeakMB)
	if w.isEditingTrace() {
		s.report.add(traceSpeedUp, w.name, compiled.Median, ours.Median)
	} else if ours.PeakMB > 0 && compiled.PeakMB > 0 {
		s.report.ExcessMB[w.name] = ours.PeakMB - compiled.PeakMB
	}
}

// reversedSuite shows how much the order of a body matters.
func (b *bench) reversedSuite(ctx context.Context) {
	b.eachWorkload(ctx, "reversed", func(w workload) (err error) {
		backwards, agreed := w, &answer{}
		if backwards.path, err = b.save("reversed.dl", reversed(w.program)); err != nil {
			return err
		}
		written, turned := b.ours(w, b.threads[0], agreed), b.ours(backwards, b.threads[0], agreed)
		written.Name += ", as written"
		turned.Name += ", bodies reversed"
		if err := b.race(ctx, w.name, written, turned); err != nil {
			return err
		}
		b.report.add(w.measure(reversedCost), w.name, turned.Median, written.Median)
		return nil
	})
}

// scalingSuite runs each generated workload beside one of about a tenth of its
// derived facts. The ratios are corrected to exactly ten times.
func (b *bench) scalingSuite(ctx context.Context) {
	for _, g := range generators {
		b.attempt(ctx, "scaling", g.fullName(), func() error {
			var pair [2]*contender
			var derived [2]float64
			for i, scale := range []float64{b.scale / 10, b.scale} {
				w, err := b.generate(g, scale)
				if err != nil {
					return err
				}
				pair[i] = b.ours(w, b.threads[0], &answer{})
				sizes, err := output(ctx, pair[i].args...)
				if err != nil {
					return err
				}
				for word := range strings.FieldsSeq(sizes) {
					size, _ := strconv.Atoi(word) // a relation's name counts as nothing
					derived[i] += float64(size)
				}
				pair[i].Name += fmt.Sprintf(", %.0f facts", derived[i])
			}
			if err := b.race(ctx, g.fullName(), pair[:]...); err != nil {
				return err
			}
			small, large := pair[0], pair[1]
			b.report.add(tenfoldTime, g.fullName(), 10*large.Median*derived[0], small.Median*derived[1])
			b.report.add(tenfoldMemory, g.fullName(), 10*large.PeakMB*derived[0], small.PeakMB*derived[1])
			return nil
		})
	}
}
