package lsp

import (
	"context"
	"math/bits"
	"slices"
	"sort"
	"sync"

	"github.com/affinity/affinity/explorer/lsp/internal/names"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/verify"
)

// By default, a solve with a project's rules may derive this many facts for each
// byte of the module, and at least leastFacts. That stops an endless rule within seconds.
const (
	factsPerByte = 32
	leastFacts   = 1 << 23
)

// mlir keeps a module's text parsed and its rules solved from one edit to the next.
type mlir struct {
	tools    *toolset
	maxFacts int64
	document *asm.Document
	// runs has one for each part of the text.
	runs []*liveRuns
}

// liveRuns are nil until they are needed, and again after a failure.
type liveRuns struct {
	verify *verify.Live
	lint   *lint.Live
}

func (l *liveRuns) close() {
	if l.verify != nil {
		l.verify.Close()
	}
	if l.lint != nil {
		l.lint.Close()
	}
	*l = liveRuns{}
}

func (m *mlir) reset() {
	m.keepRuns(0)
	*m = mlir{}
}

// keepRuns makes the number of runs that of the text's parts.
func (m *mlir) keepRuns(count int) {
	for len(m.runs) < count {
		m.runs = append(m.runs, &liveRuns{})
	}
	for _, spare := range m.runs[count:] {
		spare.close()
	}
	m.runs = m.runs[:count]
}

func (m *mlir) read(r *revision) (reading, error) {
	tools, err := r.server.projects.toolsetFor(r.folder())
	if err != nil {
		return nil, err
	}
	content := r.text.content()
	if tools != m.tools {
		m.reset()
		m.tools = tools
		m.document = asm.NewDocument(r.name(), content, asm.ParseOptions{Dialects: tools.dialects})
	}
	if limit := factLimit(r, tools); limit > m.maxFacts {
		m.maxFacts = limit
		m.keepRuns(0)
	}
	m.document.SetText(content)
	if err := r.server.limited(r.ctx, m.document.Update); err != nil {
		return nil, err
	}

	modules := m.document.Modules()
	m.keepRuns(len(modules))
	reading := &mlirReading{revision: r, tools: tools, syntax: findingsOf("syntax", m.document.Diagnostics()), checked: make(chan struct{})}
	reading.solving.Threads = r.server.options.Threads
	reading.solving.MaxFacts = m.maxFacts
	for i, span := range (asm.Part{Source: modules[0].Source, End: len(content)}).Split() {
		reading.parts = append(reading.parts, reading.newPart(span, modules[i], m.runs[i]))
	}
	return reading, nil
}

// factLimit is a power of two, so that it seldom changes as the text grows.
func factLimit(r *revision, tools *toolset) int64 {
	switch {
	case !tools.hasRules:
		return 0
	case r.server.options.MaxFacts > 0:
		return r.server.options.MaxFacts
	}
	return max(leastFacts, int64(factsPerByte)<<bits.Len(uint(len(r.text.raw))))
}

// mlirReading is one revision of an MLIR file.
type mlirReading struct {
	*revision
	tools   *toolset
	solving rules.Options
	syntax  []finding
	parts   []*part
	// checked is closed once each part has its report.
	checked chan struct{}
}

// part is one module of the file, which may have several between "// -----" lines.
type part struct {
	asm.Part
	module *ir.Module
	runs   *liveRuns
	names  func() *names.Index
	// report is nil if lint failed.
	report *lint.Report

	// These cost too much to keep up to date at every key.
	causes func(context.Context) (*causes, error)
	fixes  func(context.Context) (*fixes, error)
}

func (m *mlirReading) newPart(span asm.Part, module *ir.Module, runs *liveRuns) *part {
	p := &part{Part: span, module: module, runs: runs}
	p.names = sync.OnceValue(func() *names.Index { return names.New(module, span) })
	p.causes = onDemand(m.revision, func(ctx context.Context) (*causes, error) { return m.findCauses(ctx, module) })
	p.fixes = onDemand(m.revision, func(ctx context.Context) (*fixes, error) { return m.findFixes(ctx, span) })
	return p
}

// partAt gives the part that an offset is in, or the one before it.
func (m *mlirReading) partAt(offset int) *part {
	return m.parts[max(sort.Search(len(m.parts), func(i int) bool { return m.parts[i].Start > offset })-1, 0)]
}

func (m *mlirReading) lintOptions() lint.Options {
	return lint.Options{Options: placement.Options{Options: m.solving, Targets: m.tools.targets}, Disabled: m.tools.disabled}
}

func (m *mlirReading) check(report func(...finding)) {
	defer close(m.checked)
	report(m.tools.problems...)
	report(m.syntax...)
	m.checkParts("verify", m.verify, report)
	m.checkParts("lint", m.lint, report)
}

// checkParts runs one rule set on each part. At a failure that has no place, such as a limit, it
// stops: the other parts would only fail alike, and as slowly.
func (m *mlirReading) checkParts(activity string, check func(context.Context, *part) ([]finding, error), report func(...finding)) {
	for _, p := range m.parts {
		var found []finding
		err := m.server.limited(m.ctx, func(ctx context.Context) (err error) {
			found, err = check(ctx, p)
			return err
		})
		if m.ctx.Err() != nil {
			return
		}
		// Of an op with a syntax error, rules can only say that they do not know it.
		found = slices.DeleteFunc(found, func(f finding) bool { return len(m.syntax) > 0 && p.isBrokenAt(m.text.offsetOf(f.Position)) })
		if err != nil {
			p.runs.close() // an endless rule has filled it
			found = failureOf(activity, err)
		}
		report(found...)
		if err != nil && found[0].File != m.name() {
			return
		}
	}
}

func (m *mlirReading) verify(ctx context.Context, p *part) ([]finding, error) {
	if p.runs.verify == nil {
		p.runs.verify = m.tools.verifier.Live(verify.Options{Options: m.solving})
	}
	report, err := p.runs.verify.Update(ctx, p.module)
	if err != nil {
		return nil, err
	}
	return findingsOf("verify", report.Diagnostics), nil
}

func (m *mlirReading) lint(ctx context.Context, p *part) ([]finding, error) {
	if p.runs.lint == nil {
		p.runs.lint = m.tools.linter.Live(m.lintOptions())
	}
	report, err := p.runs.lint.Update(ctx, p.module)
	if err != nil {
		return nil, err
	}
	p.report = report
	found := findingsOf("lint", report.Diagnostics())
	for _, f := range report.Findings {
		found = append(found, finding{f.Name, f.Located()})
	}
	return found, nil
}

func (p *part) isBrokenAt(offset int) bool {
	op := p.names().OpAt(offset)
	return op != nil && op.Broken()
}
