package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/rules/lint"
)

func (l *linting) log(ctx context.Context, dialects *dialect.Registry, dumps []asm.Dump) error {
	log, err := l.linter.LintLog(ctx, dumps, asm.ParseOptions{Dialects: dialects}, l.options())
	if err != nil {
		return err
	}
	var status error
	for _, dump := range log.Dumps {
		l.report(dump.Errors...)
		switch {
		case dump.Errors != nil:
			status = errReported
		case dump.Report != nil:
			status = cmp.Or(status, statusOf(dump.Report))
		}
	}
	if log.Decisive() == nil {
		return aboutFile(dumps[0].Part, diag.Error, "no dump of this log is a whole module that can be read").
			WithHint("write the log with --mlir-print-ir-module-scope --mlir-disable-threading, or pick one dump with --part")
	}
	return cmp.Or(l.writeOutput(l.flags.output, func(out *bufio.Writer) error {
		switch l.flags.format.name {
		case formatJSON:
			return writeJSON(out, struct {
				Version int `json:"version"`
				*lint.LogReport
			}{jsonVersion, log})
		case formatSARIF:
			return writeSARIF(out, log.Decisive().Findings)
		}
		writeLog(out, log, l.colours(l.flags.output))
		return nil
	}), status)
}

func writeLog(out *bufio.Writer, log *lint.LogReport, colour bool) {
	rows := [][]string{{"part", "dump", "findings", "bytes moved", ""}}
	for _, dump := range log.Dumps {
		rows = append(rows, dumpRow(dump))
	}
	writeColumns(out, "", "><<><", rows)

	first := log.FirstWorse
	if first == nil {
		fmt.Fprintln(out, "\nNo pass made things worse. Add --part N for one dump's findings.")
		return
	}
	dump := log.Dumps[first.Part-1]
	culprit := cmp.Or(diag.Printable(first.Pass), fmt.Sprintf("between parts %d and %d", first.Since, first.Part))
	fmt.Fprintf(out, "\nThe first pass that made things worse is %s: %s.\n\n", culprit, strings.Join(dump.Worse, ", "))
	writeFindings(out, log.Introduced(), colour)
	fmt.Fprintf(out, "Add --part %d for that dump's whole report.\n", first.Part)
}

func dumpRow(dump lint.DumpReport) []string {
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
	return []string{strconv.Itoa(dump.Part), dump.Title, dump.Summary(), size, strings.Join(remarks, "; ")}
}
