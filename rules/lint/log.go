package lint

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
)

// LogReport is what the lints found in each dump of a compiler's log.
type LogReport struct {
	Dumps []DumpReport `json:"dumps"`
	// FirstWorse is nil if no pass made things worse.
	FirstWorse *Regression `json:"first_worse,omitempty"`
}

// DumpReport is the outcome for one dump.
type DumpReport struct {
	// Part numbers the dumps from 1.
	Part  int    `json:"part"`
	Title string `json:"title"`
	// Skipped says why there is no Report, and Errors why the dump cannot be read, if that is the reason.
	Skipped string    `json:"skipped,omitempty"`
	Errors  diag.List `json:"-"`
	// The Report has no Placement, since a long log's modules do not fit in memory together.
	*Report
	// Worse says how it is worse than the last dump before it that has a report.
	Worse []string `json:"worse,omitempty"`
}

// Regression is a dump that is worse than an earlier one. Both go by their Part.
type Regression struct {
	Part  int `json:"part"`
	Since int `json:"since"`
	// Pass is what ran between the two, or "" if the log does not show one pass there.
	Pass string `json:"pass,omitempty"`
}

// LintLog lints each dump of a log that is a whole module, and finds the first pass
// that added findings or traffic. [asm.Part.Dumps] gives the dumps. Each gets a
// database of its own, so options.Facts must be nil.
func (l *Linter) LintLog(ctx context.Context, dumps []asm.Dump, parsing asm.ParseOptions, options Options) (*LogReport, error) {
	log := &LogReport{}
	var previous *DumpReport
	for i, dump := range dumps {
		linted, err := l.lintDump(ctx, dump, parsing, options)
		if err != nil {
			return nil, err
		}
		linted.Part = i + 1
		if linted.Report != nil && previous != nil {
			linted.Worse = worsening(previous.Report, linted.Report)
		}
		if linted.Worse != nil && log.FirstWorse == nil {
			log.FirstWorse = &Regression{Part: linted.Part, Since: previous.Part, Pass: passBetween(dumps[previous.Part-1 : linted.Part])}
		}
		if linted.Report != nil {
			previous = &linted
		}
		log.Dumps = append(log.Dumps, linted)
	}
	return log, nil
}

// Decisive gives the report of the first dump that is worse, or else of the last
// that has one. It is nil if every dump was skipped.
func (r *LogReport) Decisive() *Report {
	if r.FirstWorse != nil {
		return r.Dumps[r.FirstWorse.Part-1].Report
	}
	for _, dump := range slices.Backward(r.Dumps) {
		if dump.Report != nil {
			return dump.Report
		}
	}
	return nil
}

// Introduced gives the findings of the first dump that is worse, for the lints that have more there than before.
func (r *LogReport) Introduced() []Finding {
	if r.FirstWorse == nil {
		return nil
	}
	worse := r.Decisive()
	was := r.Dumps[r.FirstWorse.Since-1].Counts()
	now := worse.Counts()
	return slices.DeleteFunc(slices.Clone(worse.Findings), func(f Finding) bool { return now[f.Name] <= was[f.Name] })
}

func (l *Linter) lintDump(ctx context.Context, dump asm.Dump, parsing asm.ParseOptions, options Options) (DumpReport, error) {
	endParse := phase.Start(ctx, "parse")
	module, err := dump.Parse(ctx, parsing)
	endParse()
	switch {
	case diag.Of(err) != nil:
		return DumpReport{Title: dump.Title, Skipped: "cannot be read", Errors: diag.Of(err)}, nil
	case err != nil:
		return DumpReport{}, err
	case module.Top.Offset == ir.NoOffset:
		return DumpReport{Title: dump.Title, Skipped: "not a whole module"}, nil
	}
	report, err := l.Lint(ctx, module, options)
	if err != nil {
		return DumpReport{}, err
	}
	// Only errors count, since each other diagnostic would come again for every pass.
	err = report.Diagnostics().Err()
	report.Placement = nil
	report.Sharding = nil
	return DumpReport{Title: dump.Title, Report: report}, err
}

// worsening lists what has grown: the findings of a lint, or the traffic between devices.
// A size that becomes known, or a source that gets a device, moves no more than it did.
func worsening(before, after *Report) (ways []string) {
	was := before.Counts()
	now := after.Counts()
	for _, name := range slices.Sorted(maps.Keys(now)) {
		if now[name] > was[name] {
			ways = append(ways, fmt.Sprintf("%s from %d to %d", name, was[name], now[name]))
		}
	}
	old, oldApart := before.Moved()
	moved, apart := after.Moved()
	switch {
	case apart.Count < oldApart.Count || moved.Dynamic < old.Dynamic:
	case moved.Bytes > old.Bytes:
		ways = append(ways, fmt.Sprintf("bytes moved from %s to %s", diag.Commas(old.Bytes), diag.Commas(moved.Bytes)))
	case moved.Dynamic > old.Dynamic && moved.Count > old.Count:
		ways = append(ways, fmt.Sprintf("transfers of dynamic size from %d to %d", old.Dynamic, moved.Dynamic))
	}
	return ways
}

// passBetween names the pass that ran between the first and the last of some dumps, if they show just one.
func passBetween(dumps []asm.Dump) string {
	first, last := dumps[0], dumps[len(dumps)-1]
	switch {
	case len(dumps) > 2:
		return ""
	case !last.Before && (!first.Before || first.Pass == last.Pass):
		return strings.TrimPrefix(last.Title, "After ")
	case first.Before && last.Before:
		return strings.TrimPrefix(first.Title, "Before ")
	}
	return ""
}
