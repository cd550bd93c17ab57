package main

import (
	"bufio"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/explorer/shardings"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/lint"
)

func writeReports(out *bufio.Writer, reports []*lint.Report, colour bool) {
	for i, report := range reports {
		if i > 0 {
			fmt.Fprintf(out, "\n%s\n", asm.Separator)
		}
		writeFindings(out, report.Findings, colour)
		fmt.Fprintln(out, report.Summary())
		if report.Predicted {
			fmt.Fprintln(out, "The devices are predictions: IREE has yet to lower or inline this code.")
		}
		if report.Sharding != nil {
			shardings.WriteCollectives(out, report.Collectives)
		}
		if report.Sharding == nil || len(report.Devices) > 0 {
			writeTraffic(out, report.Traffic)
			writeWeights(out, report.Weights)
		}
		writeMemory(out, report.Memory)
	}
}

func writeFindings(out *bufio.Writer, findings []lint.Finding, colour bool) {
	for _, f := range findings {
		f.Diagnostic = f.Named()
		fmt.Fprintln(out, f.Located().Render(colour))
	}
}

func writeTraffic(out *bufio.Writer, traffic []lint.Route) {
	if len(traffic) == 0 {
		fmt.Fprintln(out, "\nNo transfer moves a tensor between devices.")
		return
	}
	rows := make([][]string, len(traffic))
	for i, route := range traffic {
		size, parts := measured(route.Amount, "transfer")
		if route.InLoops > 0 {
			parts += fmt.Sprintf("; %s in a loop, counted once", diag.Commas(int64(route.InLoops)))
		}
		rows[i] = []string{string(route.From), "->", string(route.To), size, parts}
	}
	fmt.Fprintln(out, "\nBytes moved")
	writeColumns(out, "  ", "<<<><", rows)
}

func writeWeights(out *bufio.Writer, weights []lint.Weight) {
	if len(weights) == 0 {
		return
	}
	rows := make([][]string, len(weights))
	for i, weight := range weights {
		size, parts := measured(weight.Amount, "global")
		rows[i] = []string{string(weight.On), size, parts}
	}
	fmt.Fprintln(out, "\nBytes of weights")
	writeColumns(out, "  ", "<><", rows)
}

// measured gives an amount's bytes, with a "?" for its dynamic sizes, and what it is made of.
func measured(amount lint.Amount, noun string) (size, parts string) {
	size = diag.Commas(amount.Bytes)
	parts = "in " + diag.Count(amount.Count, noun)
	switch amount.Dynamic {
	case 0:
		return size, parts
	case amount.Count:
		return "?", parts + " of dynamic size"
	}
	return size + " + ?", fmt.Sprintf("%s, %s of dynamic size", parts, diag.Commas(int64(amount.Dynamic)))
}

// writeColumns aligns each column as its byte of alignment says: '<' to the left, '>' to the right.
func writeColumns(out *bufio.Writer, indent, alignment string, rows [][]string) {
	widths := make([]int, len(alignment))
	for _, row := range rows {
		for i := range row {
			row[i] = diag.Printable(row[i])
			widths[i] = max(widths[i], utf8.RuneCountInString(row[i]))
		}
	}
	for _, row := range rows {
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-utf8.RuneCountInString(cell))
			if row[i] = cell + padding; alignment[i] == '>' {
				row[i] = padding + cell
			}
		}
		fmt.Fprintln(out, strings.TrimRight(indent+strings.Join(row, "  "), " "))
	}
}
