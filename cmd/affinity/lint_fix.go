package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/rewrite"
)

// fixFile writes the repaired source, and then says what that changed.
func (l *linting) fixFile(ctx context.Context, path string) error {
	parts, modules, err := l.readToRewrite(ctx, path, l.flags.reading)
	if err != nil {
		return err
	}
	before, err := l.reports(ctx, parts, modules)
	if err != nil {
		return err
	}
	text, edits, err := l.fixParts(ctx, parts, modules[0].Dialects)
	if err != nil {
		return err
	}
	after, err := l.lintFixed(ctx, parts, text, modules[0].Dialects)
	if err != nil {
		return err
	}
	if l.flags.diff {
		text, err = rewrite.Diff(edits)
	} else {
		l.allowRewriting(modules[0])
	}
	if err != nil {
		return err
	}
	if err := l.writeText(l.flags.output, text); err != nil {
		return err
	}
	var status error
	for _, report := range after {
		if report.Placement != nil {
			status = cmp.Or(l.reportFindings(report.Placement.Result), status)
		}
		status = cmp.Or(statusOf(report), status)
	}
	return cmp.Or(l.reportFix(before, after), status)
}

func (l *linting) fixParts(ctx context.Context, parts []asm.Part, dialects *dialect.Registry) (text string, edits []diag.Edit, err error) {
	options := l.options()
	options.Dialects = dialects
	for _, part := range parts {
		repair, err := l.linter.Fix(ctx, part, options)
		if err != nil {
			return "", nil, err
		}
		text = repair.Text
		edits = append(edits, repair.Edits...)
	}
	if len(parts) > 1 {
		text, err = parts[0].Source.Apply(edits)
	}
	return text, edits, err
}

// lintFixed lints the new text as a whole, so that the findings which are left have its line numbers.
func (l *linting) lintFixed(ctx context.Context, parts []asm.Part, text string, dialects *dialect.Registry) (reports []*lint.Report, _ error) {
	name := l.flags.output.path
	if name == "-" || l.flags.diff {
		name = parts[0].Source.Name + " (fixed)"
	}
	fixed := []asm.Part{{Source: diag.NewSource(name, text), End: len(text)}}
	if len(parts) > 1 {
		fixed = fixed[0].Split()
	}
	for _, part := range fixed {
		module, err := part.Parse(ctx, asm.ParseOptions{Dialects: dialects})
		if err != nil {
			return nil, err
		}
		report, err := l.module(ctx, module)
		if err != nil {
			return nil, err
		}
		reports = append(reports, report)
	}
	return reports, nil
}

// reportFix writes to standard output if the source has not gone there, and else to standard error.
func (l *linting) reportFix(before, after []*lint.Report) error {
	fill := func(out *bufio.Writer, colour bool) error {
		switch l.flags.format.name {
		case formatJSON:
			return writeJSON(out, modulesJSON{Version: jsonVersion, Modules: before, Fixed: after})
		case formatSARIF:
			return writeSARIF(out, allFindings(before))
		}
		for i := range before {
			if i > 0 {
				fmt.Fprintf(out, "\n%s\n", asm.Separator)
			}
			writeFixReport(out, before[i], after[i], colour)
		}
		return nil
	}
	if l.flags.output.path != "-" {
		standard := outputFlag{path: "-"}
		return l.writeOutput(standard, func(out *bufio.Writer) error { return fill(out, l.colours(standard)) })
	}
	out := bufio.NewWriter(l.stderr)
	if err := fill(out, wantsColour(l.stderr)); err != nil {
		return err
	}
	_ = out.Flush() // a failure of standard error cannot be reported
	return nil
}

func writeFixReport(out *bufio.Writer, before, after *lint.Report, colour bool) {
	writeFindings(out, after.Findings, colour)
	writeColumns(out, "", "<<<", [][]string{
		{"Before:", before.Summary(), trafficInWords(before)},
		{"After:", after.Summary(), trafficInWords(after)},
	})
}

func trafficInWords(report *lint.Report) string {
	var total lint.Amount
	inLoops := 0
	for _, route := range report.Traffic {
		total.Count += route.Count
		total.Bytes += route.Bytes
		total.Dynamic += route.Dynamic
		inLoops += route.InLoops
	}
	if total.Count == 0 {
		return "no bytes moved"
	}
	size, parts := measured(total, "transfer")
	words := []string{size + " bytes moved " + parts}
	if inLoops > 0 {
		words = append(words, diag.Commas(int64(inLoops))+" in a loop, counted once")
	}
	return strings.Join(words, "; ")
}
