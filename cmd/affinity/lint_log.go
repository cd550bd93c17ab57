package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/rules/lint"
)

// lintedDump is the outcome for one dump of a log. It has no Report if it was skipped.
type lintedDump struct {
	Part    int    `json:"part"`
	Title   string `json:"title"`
	Skipped string `json:"skipped,omitempty"`
	*lint.Report
	// Worse says how it is worse than the last dump before it that has a report.
	Worse []string `json:"worse,omitempty"`
}

// regression is the first dump that is worse than an earlier one.
type regression struct {
	Part  int `json:"part"`
	Since int `json:"since"`
	// Pass is what ran between the two, or "" if the log does not show one pass there.
	Pass string `json:"pass,omitempty"`
}

type lintedLog struct {
	Version    int          `json:"version"`
	Dumps      []lintedDump `json:"dumps"`
	FirstWorse *regression  `json:"first_worse,omitempty"`
}

func (l *linting) log(ctx context.Context, dialects *dialect.Registry, dumps []asm.Dump) error {
	log := lintedLog{Version: jsonVersion}
	var status error
	last := -1
	for i, dump := range dumps {
		linted, err := l.dump(ctx, dialects, dump)
		if problems := diag.Of(err); problems != nil && linted.Skipped != "" {
			l.report(problems...)
			status = errReported
		} else if err != nil {
			return err
		}
		if linted.Part = i + 1; linted.Report != nil {
			status = cmp.Or(status, statusOf(linted.Report))
			if last >= 0 {
				linted.Worse = worsening(log.Dumps[last].Report, linted.Report)
			}
			if linted.Worse != nil && log.FirstWorse == nil {
				log.FirstWorse = &regression{Part: i + 1, Since: last + 1, Pass: passBetween(dumps[last : i+1])}
			}
			last = i
		}
		log.Dumps = append(log.Dumps, linted)
	}
	if last < 0 {
		return aboutFile(dumps[0].Part, diag.Error, "no dump of this log is a whole module that can be read").
			WithHint("write the log with --mlir-print-ir-module-scope --mlir-disable-threading, or pick one dump with --part")
	}
	return cmp.Or(l.writeOutput(l.flags.output, func(out *bufio.Writer) error {
		switch l.flags.format.name {
		case formatJSON:
			return writeJSON(out, log)
		case formatSARIF:
			if log.FirstWorse != nil {
				last = log.FirstWorse.Part - 1
			}
			return writeSARIF(out, log.Dumps[last].Findings)
		}
		log.writeText(out, l.colours(l.flags.output))
		return nil
	}), status)
}

// dump gives a dump that cannot be parsed as skipped, together with the error.
func (l *linting) dump(ctx context.Context, dialects *dialect.Registry, dump asm.Dump) (lintedDump, error) {
	linted := lintedDump{Title: dump.Title}
	endParse := phase.Start(ctx, "parse")
	module, err := dump.Parse(ctx, asm.ParseOptions{Dialects: dialects})
	endParse()
	switch {
	case err != nil:
		linted.Skipped = "cannot be read"
		return linted, err
	case module.Top.Offset == ir.NoOffset:
		linted.Skipped = "not a whole module"
		return linted, nil
	}
	if linted.Report, err = l.module(ctx, module); err != nil {
		return linted, err
	}
	// Only errors are shown, since each other diagnostic would come again for every pass.
	err = diag.List(linted.Placement.Diagnostics()).Err()
	linted.Placement = nil // a long log's modules do not fit in memory together
	return linted, err
}

// worsening lists what has grown: the findings of a lint, or the traffic between devices.
// A size that becomes known, or a source that gets a device, moves no more than it did.
func worsening(before, after *lint.Report) (ways []string) {
	was, now := before.Counts(), after.Counts()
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

func (log lintedLog) writeText(out *bufio.Writer, colour bool) {
	rows := [][]string{{"part", "dump", "findings", "bytes moved", ""}}
	for _, dump := range log.Dumps {
		rows = append(rows, dump.row())
	}
	writeColumns(out, "", "><<><", rows)

	first := log.FirstWorse
	if first == nil {
		fmt.Fprintln(out, "\nNo pass made things worse. Add --part N for one dump's findings.")
		return
	}
	dump, earlier := log.Dumps[first.Part-1], log.Dumps[first.Since-1].Counts()
	culprit := cmp.Or(diag.Printable(first.Pass), fmt.Sprintf("between parts %d and %d", first.Since, first.Part))
	fmt.Fprintf(out, "\nThe first pass that made things worse is %s: %s.\n\n", culprit, strings.Join(dump.Worse, ", "))
	now := dump.Counts()
	writeFindings(out, slices.DeleteFunc(slices.Clone(dump.Findings), func(f lint.Finding) bool { return now[f.Name] <= earlier[f.Name] }), colour)
	fmt.Fprintf(out, "Add --part %d for that dump's whole report.\n", first.Part)
}

func (dump lintedDump) row() []string {
	if dump.Report == nil {
		return []string{strconv.Itoa(dump.Part), dump.Title, dump.Skipped}
	}
	between, apart := dump.Moved()
	size, _ := measured(between, "transfer")
	var remarks []string
	if apart.Count > 0 {
		remarks = append(remarks, "and "+diag.Count(apart.Count, "transfer")+" with an end on no single device")
	}
	if dump.Worse != nil {
		remarks = append(remarks, "worse")
	}
	return []string{strconv.Itoa(dump.Part), dump.Title, tally(dump.Report), size, strings.Join(remarks, "; ")}
}
