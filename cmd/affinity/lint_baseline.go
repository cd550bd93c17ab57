package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/diag/sarif"
	"github.com/affinity/affinity/explorer/compare"
	"github.com/affinity/affinity/explorer/traffic"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/lint"
)

// mostDeltas is how many routes or causes are listed as text, of those that grew and of those that shrank.
const mostDeltas = 12

// baselineFlags make lint compare two versions of a model.
type baselineFlags struct {
	path   string
	failOn []string
}

func registerBaseline(command *cobra.Command, path *string) {
	command.Flags().StringVar(path, "baseline", "", "show what changed since the version of the model in `OLD.mlir`")
}

func (f *baselineFlags) register(command *cobra.Command) {
	registerBaseline(command, &f.path)
	command.Flags().StringSliceVar(&f.failOn, "fail-on", nil,
		"with --baseline, fail if one of these `ASPECTS` is worse: findings, traffic, memory (default findings,traffic)")
}

// isGiven reports whether either flag is.
func (f *baselineFlags) isGiven() bool { return f.path != "" || f.failOn != nil }

func (f *baselineFlags) aspects() ([]compare.Aspect, error) {
	if f.path == "" {
		return nil, usageError("--fail-on needs a version to compare with; name it with --baseline OLD.mlir")
	}
	if f.failOn == nil {
		return []compare.Aspect{compare.Findings, compare.Traffic}, nil
	}
	var aspects []compare.Aspect
	for _, name := range f.failOn {
		if !slices.Contains([]compare.Aspect{compare.Findings, compare.Traffic, compare.Memory}, compare.Aspect(name)) {
			return nil, usageError(fmt.Sprintf("--fail-on: there is no aspect %q; choose from findings, traffic and memory", name))
		}
		aspects = append(aspects, compare.Aspect(name))
	}
	return aspects, nil
}

func checkOneStandardInput(path, baseline string) error {
	if path == "-" && baseline == "-" {
		return usageError("only one of FILE and --baseline can be standard input")
	}
	return nil
}

// lintEach lints the modules that the flags choose from a file.
func (l *linting) lintEach(ctx context.Context, path string) ([]*lint.Report, error) {
	modules, err := l.readModules(ctx, path, l.flags.reading)
	if err != nil {
		return nil, err
	}
	reports := make([]*lint.Report, len(modules))
	for i, module := range modules {
		reports[i], err = l.module(ctx, module)
		if err != nil {
			return nil, err
		}
	}
	return reports, nil
}

// sinceBaseline shows what changed, and fails only for what is worse.
func (l *linting) sinceBaseline(ctx context.Context, path string) error {
	aspects, err := l.flags.baseline.aspects()
	if err := cmp.Or(err, checkOneStandardInput(path, l.flags.baseline.path)); err != nil {
		return err
	}
	before, err := l.lintEach(ctx, l.flags.baseline.path)
	if err != nil {
		return err
	}
	after, err := l.lintEach(ctx, path)
	if err != nil {
		return err
	}
	if len(before) != len(after) {
		return usageError(fmt.Sprintf("the baseline has %s and the file has %d; pick one of each with --part N", diag.Count(len(before), "part"), len(after)))
	}
	var status error
	changes := make([]*compare.Change, len(after))
	for i, report := range after {
		changes[i], err = compare.Reports(before[i], report)
		if err != nil {
			return err
		}
		if report.Placement != nil {
			status = cmp.Or(l.reportFindings(report.Placement.Result), status)
		}
		if changes[i].IsWorse(aspects...) {
			status = errReported
		}
	}
	return cmp.Or(l.writeOutput(l.flags.output, func(out *bufio.Writer) error {
		switch l.flags.format.name {
		case formatJSON:
			return writeJSON(out, struct {
				Version int               `json:"version"`
				Changes []*compare.Change `json:"changes"`
			}{jsonVersion, changes})
		case formatSARIF:
			return writeJSON(out, sarif.New(buildVersion(), regressionsOf(changes, aspects)))
		}
		for i, change := range changes {
			if i > 0 {
				fmt.Fprintf(out, "\n%s\n", asm.Separator)
			}
			writeChange(out, change, aspects, l.colours(l.flags.output))
		}
		return nil
	}), status)
}

// regressionsOf gives the new findings, and a result for each other reason to fail.
func regressionsOf(changes []*compare.Change, aspects []compare.Aspect) []sarif.Finding {
	results := []sarif.Finding{}
	for _, change := range changes {
		for _, f := range change.Added {
			results = append(results, sarif.Finding{Rule: f.Name, Diagnostic: f.Located()})
		}
		for _, worse := range change.Worse {
			if worse.Aspect == compare.Findings || !slices.Contains(aspects, worse.Aspect) {
				continue
			}
			position := diag.Position{File: change.File, Line: worse.Line, Column: min(worse.Line, 1)}
			warning := &diag.Diagnostic{Position: position, Severity: diag.Warning, Message: worse.Text}
			results = append(results, sarif.Finding{Rule: "more-" + string(worse.Aspect), Diagnostic: warning})
		}
	}
	return results
}

func writeChange(out *bufio.Writer, change *compare.Change, aspects []compare.Aspect, colour bool) {
	writeFindings(out, change.Added, colour)
	fmt.Fprintf(out, "Findings and notes: %s new, %s resolved\n", diag.Commas(int64(len(change.Added))), diag.Commas(int64(len(change.Resolved))))
	var rows [][]string
	for _, f := range change.Resolved {
		rows = append(rows, []string{"resolved", f.Position.String(), "[" + f.Name + "] " + f.Message})
	}
	writeColumns(out, "  ", "<<<", rows)

	fmt.Fprintf(out, "\nBytes moved: %s before, %s now\n", amountText(change.Total.Before), amountText(change.Total.After))
	writeDeltas(out, "By route", change.Routes)
	writeDeltas(out, "By cause", change.Causes)

	rows = nil
	for _, peak := range change.Peaks {
		rows = append(rows, []string{signed(peak.After - peak.Before), diag.Commas(peak.Before), "->", diag.Commas(peak.After), peak.Device})
	}
	if rows != nil {
		fmt.Fprintln(out, "\nPeak bytes in memory")
		writeColumns(out, "  ", ">><><", rows)
	}

	fmt.Fprintln(out)
	for _, worse := range change.Worse {
		remark := ""
		if !slices.Contains(aspects, worse.Aspect) {
			remark = " (allowed by --fail-on)"
		}
		fmt.Fprintf(out, "Worse: %s%s\n", diag.Printable(worse.Text), remark)
	}
	if len(change.Worse) == 0 {
		fmt.Fprintf(out, "Nothing is worse than in %s.\n", diag.Printable(change.Baseline))
	}
}

func writeDeltas(out *bufio.Writer, title string, deltas []compare.Delta) {
	if len(deltas) == 0 {
		return
	}
	var rows [][]string
	for _, d := range deltas {
		rows = append(rows, []string{growthText(d), amountText(d.Before), "->", amountText(d.After), d.Name + linesText(d.Lines)})
	}
	if hidden := len(rows) - 2*mostDeltas; hidden > 1 {
		rows = slices.Replace(rows, mostDeltas, len(rows)-mostDeltas, []string{"", "", "", "", fmt.Sprintf("(%d more; --format json has all)", hidden)})
	}
	fmt.Fprintf(out, "\n%s\n", title)
	writeColumns(out, "  ", ">><><", rows)
}

func amountText(amount traffic.Amount) string {
	size, _ := measured(lint.Amount{Count: int(amount.Count), Bytes: amount.Bytes, Dynamic: int(amount.Dynamic)}, "")
	return size
}

// growthText has a "?" for a change in what has a dynamic size, and words for one that only enters or leaves a loop.
func growthText(d compare.Delta) string {
	var parts []string
	if d.After.Bytes != d.Before.Bytes {
		parts = append(parts, signed(d.After.Bytes-d.Before.Bytes))
	}
	switch cmp.Or(cmp.Compare(d.After.DynamicBytes, d.Before.DynamicBytes), cmp.Compare(d.After.Dynamic, d.Before.Dynamic)) {
	case 1:
		parts = append(parts, "+?")
	case -1:
		parts = append(parts, "-?")
	}
	switch {
	case parts != nil:
		return strings.Join(parts, " ")
	case d.After.RepeatedBytes > d.Before.RepeatedBytes:
		return "repeats"
	case d.After.RepeatedBytes < d.Before.RepeatedBytes:
		return "no repeats"
	}
	return "0"
}

func signed(n int64) string {
	if n < 0 {
		return "-" + diag.Commas(-n)
	}
	return "+" + diag.Commas(n)
}

func linesText(lines []int) string {
	switch len(lines) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf(", at line %d", lines[0])
	}
	return fmt.Sprintf(", at line %d and %s more", lines[0], diag.Commas(int64(len(lines)-1)))
}
