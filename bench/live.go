package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/verify"
)

const (
	fasterThanLint   = ": times faster than lint"
	memoryAfterEdits = "memory after a thousand edits, over that at first"

	// editsInRun is how many edits of each kind a run makes and undoes, each at another place.
	editsInRun  = 5
	memoryEdits = 1000
)

// transferLine has the result, the source, the type and the device of a transfer.
var transferLine = regexp.MustCompile(`(?m)^ *(%\w+) = flow\.tensor\.transfer (%\w+) : (\S+) to (\S+)\n`)

// transfer is a line of a model that an edit is made at.
type transfer struct {
	start, end          int
	result, typ, device string
	otherDevice, indent string
}

// lineEdit gives what takes the place of a transfer's line. The number is new each time.
type lineEdit struct {
	name    string
	replace func(line string, at transfer, number int) string
}

var lineEdits = []lineEdit{
	{"add a needless transfer", func(line string, at transfer, number int) string {
		return line + fmt.Sprintf("%s%%added%d = flow.tensor.transfer %s : %s to %s\n", at.indent, number, at.result, at.typ, at.device)
	}},
	// The tensors of the wrong device go on to the end of the model, so this effect is not local.
	{"change a device", func(line string, at transfer, _ int) string {
		return strings.Replace(line, at.device, at.otherDevice, 1)
	}},
	{"type half a line", func(line string, at transfer, number int) string {
		return line + fmt.Sprintf("%s%%added%d = flow.tensor.transfer %s : tensor<\n", at.indent, number, at.result)
	}},
}

// liveSuite times what an editor does after an edit, in this process, against the command lint.
func (b *bench) liveSuite(ctx context.Context) {
	b.attempt(ctx, "live", seededPrefix+"sharded", func() error {
		path, err := b.save("sharded.mlir", shardedModel(max(1, int(modelLayers*b.scale)), modelDevices))
		if err != nil {
			return err
		}
		return b.editModel(ctx, seededPrefix+"sharded", path)
	})
	for _, name := range b.givenNames() {
		if stem, ok := strings.CutSuffix(name, ".mlir"); ok && regexp.MustCompile(fullModel).MatchString("/"+stem) {
			b.attempt(ctx, "live", givenPrefix+stem, func() error { return b.editModel(ctx, givenPrefix+stem, filepath.Join(b.workloadDir, name)) })
		}
	}
}

func (b *bench) editModel(ctx context.Context, workload, path string) error {
	whole, err := b.timeLint(ctx, workload, path)
	if err != nil {
		return err
	}
	before := heapInUse()
	m, err := openModel(ctx, path, b.seed)
	if err != nil {
		return err
	}
	defer m.close()
	first := heapInUse() - before

	for _, edit := range lineEdits {
		c := &contender{Workload: workload, Name: edit.name}
		for range editsInRun * b.runs {
			for _, text := range []string{m.edited(edit), m.text} {
				start := time.Now()
				if _, err := m.diagnose(ctx, text); err != nil {
					return err
				}
				c.addRun(time.Since(start).Seconds(), first)
			}
		}
		if err := m.check(ctx, m.edited(edit)); err != nil {
			return fmt.Errorf("%s: %w", edit.name, err)
		}
		if b.runs > 0 {
			b.report.Results = append(b.report.Results, c)
			b.report.add(edit.name+fasterThanLint, workload, whole.Median, c.Median)
		}
	}

	// Every other edit undoes the one before, so the text does not grow.
	most := 0.0
	for i := range linear(memoryEdits, b.scale) {
		text := m.text
		if i%2 == 0 {
			text = m.edited(lineEdits[i%len(lineEdits)])
		}
		if _, err := m.diagnose(ctx, text); err != nil {
			return err
		}
		if i%100 == 99 {
			most = max(most, heapInUse()-before)
		}
	}
	b.report.add(memoryAfterEdits, workload, max(most, heapInUse()-before), first)
	return m.check(ctx, m.edited(lineEdits[0]))
}

// timeLint times the command on a model that may have findings, for which its status is 1.
func (b *bench) timeLint(ctx context.Context, workload, path string) (*contender, error) {
	c := &contender{Workload: workload, Name: "affinity lint"}
	for range b.runs {
		s, err := measure(ctx, []string{b.binary, "lint", path}, b.scratch, os.DevNull, b.timeout)
		if err != nil && !strings.HasPrefix(s.Failure, "exit status 1:") {
			return nil, err
		}
		c.addRun(s.Seconds, float64(s.PeakBytes)/(1<<20))
	}
	if b.runs > 0 {
		b.report.Results = append(b.report.Results, c)
	}
	return c, nil
}

// heapInUse gives the megabytes that this process can still reach.
func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

// openedModel is a model as a language server holds it.
type openedModel struct {
	text      string
	transfers []transfer
	random    *rand.Rand
	edits     int

	document *asm.Document
	linter   *lint.Linter
	verifier *verify.Verifier
	linted   *lint.Live
	verified *verify.Live
}

func openModel(ctx context.Context, path string, seed uint64) (*openedModel, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	m := &openedModel{text: string(text), random: rand.New(rand.NewPCG(seed, 0))}
	if m.transfers = findTransfers(m.text); m.transfers == nil {
		return nil, errors.New("the model has no transfers to two devices")
	}
	if m.linter, err = lint.New(ctx); err != nil {
		return nil, err
	}
	if m.verifier, err = verify.New(ctx); err != nil {
		return nil, err
	}
	m.document = asm.NewDocument("model.mlir", m.text, asm.ParseOptions{})
	m.linted = m.linter.Live(lint.Options{})
	m.verified = m.verifier.Live(verify.Options{})
	_, err = m.diagnose(ctx, m.text)
	return m, err
}

func (m *openedModel) close() {
	m.linted.Close()
	m.verified.Close()
}

func findTransfers(text string) (all []transfer) {
	for _, at := range transferLine.FindAllStringSubmatchIndex(text, -1) {
		all = append(all, transfer{
			start: at[0], end: at[1], indent: text[at[0]:at[2]],
			result: text[at[2]:at[3]], typ: text[at[6]:at[7]], device: text[at[8]:at[9]],
		})
	}
	for i := range all {
		other := slices.IndexFunc(all, func(t transfer) bool { return t.device != all[i].device })
		if other < 0 {
			return nil
		}
		all[i].otherDevice = all[other].device
	}
	return all
}

// edited gives the first text with an edit at a random transfer.
func (m *openedModel) edited(edit lineEdit) string {
	m.edits++
	at := m.transfers[m.random.IntN(len(m.transfers))]
	return m.text[:at.start] + edit.replace(m.text[at.start:at.end], at, m.edits) + m.text[at.end:]
}

// diagnose gives the diagnostics of the parser, verify and lint for a new text.
func (m *openedModel) diagnose(ctx context.Context, text string) (diag.List, error) {
	m.document.SetText(text)
	if err := m.document.Update(ctx); err != nil {
		return nil, err
	}
	module := m.document.Modules()[0]
	verified, err := m.verified.Update(ctx, module)
	if err != nil {
		return nil, err
	}
	linted, err := m.linted.Update(ctx, module)
	if err != nil {
		return nil, err
	}
	return allDiagnostics(m.document, verified, linted), nil
}

func allDiagnostics(document *asm.Document, verified *verify.Report, linted *lint.Report) diag.List {
	all := slices.Concat(document.Diagnostics(), verified.Diagnostics, linted.Diagnostics())
	for _, finding := range linted.Findings {
		all = append(all, finding.Diagnostic)
	}
	return all
}

// check holds the diagnostics after an edit equal to those of a fresh run, and then undoes the edit.
func (m *openedModel) check(ctx context.Context, text string) error {
	got, err := m.diagnose(ctx, text)
	if err != nil {
		return err
	}
	fresh := asm.NewDocument("model.mlir", text, asm.ParseOptions{})
	if err := fresh.Update(ctx); err != nil {
		return err
	}
	verified, err := m.verifier.Verify(ctx, fresh.Modules()[0], verify.Options{})
	if err != nil {
		return err
	}
	linted, err := m.linter.Lint(ctx, fresh.Modules()[0], lint.Options{})
	if err != nil {
		return err
	}
	isSame := func(a, b *diag.Diagnostic) bool { return a.Position == b.Position && a.Message == b.Message }
	if !slices.EqualFunc(got, allDiagnostics(fresh, verified, linted), isSame) {
		return errors.New("the diagnostics differ from those of a fresh run")
	}
	_, err = m.diagnose(ctx, m.text)
	return err
}
