package explorer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/explorer/compare"
	"github.com/affinity/affinity/explorer/traffic"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
)

// mostTensorsOfFinding is how many operands and results are listed with a finding.
const mostTensorsOfFinding = 24

type findingsData struct {
	Findings []findingData `json:"findings"`
	// Mistakes has the words for each group of findings that differ only in names.
	Mistakes []string  `json:"mistakes"`
	Fixes    []fixData `json:"fixes"`
}

type findingData struct {
	Name     string        `json:"name"`
	Severity diag.Severity `json:"severity"`
	Message  string        `json:"message"`
	Hint     string        `json:"hint"`
	Line     int           `json:"line"`
	Origin   string        `json:"origin"`
	Notes    []noticeData  `json:"notes,omitempty"`
	Mistake  int           `json:"mistake"`
	// Fix is none if the finding has no edits.
	Fix int `json:"fix"`
	// Tensors are the operands and results of its operation.
	Tensors []int `json:"tensors,omitempty"`
}

type noticeData struct {
	Text string `json:"text"`
	// Line is 0 if it is about none.
	Line int `json:"line"`
}

type fixData struct {
	Hunks []hunkData `json:"hunks"`
}

// hunkData puts some lines in place of those from Line on.
type hunkData struct {
	Line    int      `json:"line"`
	Removed []string `json:"removed,omitempty"`
	Added   []string `json:"added,omitempty"`
}

type changeData struct {
	Baseline string               `json:"baseline"`
	Worse    []compare.Regression `json:"worse"`
	// Added are indices of findings.
	Added    []int           `json:"added"`
	Resolved []resolvedData  `json:"resolved"`
	Total    compare.Delta   `json:"total"`
	Routes   []compare.Delta `json:"routes"`
	Causes   []compare.Delta `json:"causes"`
	Peaks    []compare.Peak  `json:"peaks"`
}

// resolvedData is a finding of the earlier version, with the text of its line there.
type resolvedData struct {
	Name     string        `json:"name"`
	Severity diag.Severity `json:"severity"`
	Message  string        `json:"message"`
	Line     int           `json:"line"`
	Text     string        `json:"text"`
}

func (g *pageBuilder) addFindings() {
	mistakes := map[string]int{}
	// Findings that one repair resolves together have equal edits.
	type fixKey struct {
		first, last diag.Edit
		edits       int
	}
	fixes := map[fixKey]int{}
	for _, f := range g.linted.Findings {
		message := diag.Printable(f.Message)
		data := findingData{
			Name: diag.Printable(f.Name), Severity: f.Severity, Message: message, Hint: diag.Printable(f.Hint), Line: f.Line,
			Origin: origin.Stack(f.Source).String(), Fix: none, Tensors: g.tensorsAt(f),
			Mistake: intern(mistakes, &g.Mistakes, f.Name+" "+traffic.General(message), message),
		}
		g.Mistakes[data.Mistake] = traffic.Common(g.Mistakes[data.Mistake], message)
		for _, note := range f.Notes {
			data.Notes = append(data.Notes, noticeData{diag.Printable(note.Message), note.Line})
		}
		if len(f.Fixes) > 0 && len(f.Fixes[0].Edits) > 0 {
			fix := f.Fixes[0]
			key := fixKey{fix.Edits[0], fix.Edits[len(fix.Edits)-1], len(fix.Edits)}
			data.Hint = diag.Printable(fix.Message) // the edits may be another remedy than the hint's
			data.Fix = intern(fixes, &g.Fixes, key, fixData{})
			if g.Fixes[data.Fix].Hunks == nil {
				g.Fixes[data.Fix].Hunks = hunksOf(fix.Edits)
			}
		}
		g.Findings = append(g.Findings, data)
	}
}

func (g *pageBuilder) tensorsAt(f lint.Finding) (tensors []int) {
	op := g.index.Op(f.Op)
	if op == nil {
		return nil
	}
	for _, v := range slices.Concat(op.Operands(), op.Results()) {
		tensor := g.tensorOf(g.index.ValueID(v))
		if tensor != none && len(tensors) < mostTensorsOfFinding && !slices.Contains(tensors, tensor) {
			tensors = append(tensors, tensor)
		}
	}
	return tensors
}

// hunksOf turns edits into whole lines that go and come. It reads only the lines that they touch,
// since a model may have a fix in each of its layers.
func hunksOf(edits []diag.Edit) []hunkData {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b diag.Edit) int { return cmp.Compare(a.Range.Start, b.Range.Start) })
	edits = slices.Compact(edits)
	source := edits[0].Range.Source
	hunks := []hunkData{}
	for len(edits) > 0 {
		start := strings.LastIndexByte(source.Text[:edits[0].Range.Start], '\n') + 1
		var changed strings.Builder
		done, end := start, start
		for first := true; len(edits) > 0 && (first || edits[0].Range.Start < end); first = false {
			changed.WriteString(source.Text[done:max(done, edits[0].Range.Start)])
			changed.WriteString(edits[0].Text)
			done = max(done, edits[0].Range.End)
			rest, _, hasEnding := strings.Cut(source.Text[done:], "\n")
			end = done + len(rest)
			if hasEnding {
				end++
			}
			edits = edits[1:]
		}
		changed.WriteString(source.Text[done:end])
		hunks = append(hunks, differences(source.Position(start).Line, splitLines(source.Text[start:end]), splitLines(changed.String()))...)
	}
	return hunks
}

func splitLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		lines = append(lines, strings.TrimRight(line, "\r\n"))
	}
	return lines
}

func differences(firstLine int, old, now []string) (hunks []hunkData) {
	for _, d := range lcs.DiffLines(old, now) {
		hunk := hunkData{Line: firstLine + d.Start}
		for _, line := range old[d.Start:d.End] {
			hunk.Removed = append(hunk.Removed, shortened(line))
		}
		for _, line := range now[d.ReplStart:d.ReplEnd] {
			hunk.Added = append(hunk.Added, shortened(line))
		}
		hunks = append(hunks, hunk)
	}
	return hunks
}

// addNotices says where the page's answers are less than sure.
func (g *pageBuilder) addNotices() {
	notice := func(line int, format string, args ...any) {
		g.Notices = append(g.Notices, noticeData{diag.Printable(fmt.Sprintf(format, args...)), line})
	}
	if len(g.Guessed) > 0 {
		notice(g.Guessed[0], "The syntax of %s was guessed, since %s has no spec, so what passes through may be missing here. "+
			"For an exact reading, have your compiler print with --mlir-print-op-generic, or load a spec with --dialect.",
			diag.Count(len(g.Guessed), "op"), diag.Enumerate(g.index.Module().InexactDialects()))
	}
	unknown, line := 0, 0
	for _, tensor := range g.Tensors {
		if g.Places[g.Answers[tensor[firstAnswerColumn]][1]].State == string(placement.Unknown) {
			unknown++
			line = cmp.Or(line, tensor[2])
		}
	}
	if unknown > 0 {
		notice(line, "The device of %s cannot be known.", diag.Count(unknown, "tensor"))
	}
	if unjudged := slices.DeleteFunc(slices.Clone(g.linted.Findings), func(f lint.Finding) bool { return f.Name != "unjudged" }); len(unjudged) > 0 {
		notice(unjudged[0].Line, "The figures may be incomplete: %s.", unjudged[0].Message)
	}
}

func (g *pageBuilder) addChange(change *compare.Change) {
	printable := func(deltas []compare.Delta) []compare.Delta {
		deltas = slices.Clone(deltas)
		for i := range deltas {
			deltas[i].Name = diag.Printable(deltas[i].Name)
		}
		return deltas
	}
	g.Change = &changeData{
		Baseline: diag.Printable(change.Baseline), Worse: change.Worse, Added: []int{}, Resolved: []resolvedData{},
		Total: change.Total, Routes: printable(change.Routes), Causes: printable(change.Causes), Peaks: change.Peaks,
	}
	isAdded := map[*diag.Diagnostic]bool{}
	for _, f := range change.Added {
		isAdded[f.Diagnostic] = true
	}
	for i, f := range g.linted.Findings {
		if isAdded[f.Diagnostic] {
			g.Change.Added = append(g.Change.Added, i)
		}
	}
	for _, f := range change.Resolved {
		resolved := resolvedData{diag.Printable(f.Name), f.Severity, diag.Printable(f.Message), f.Line, shortened(f.SourceLine)}
		g.Change.Resolved = append(g.Change.Resolved, resolved)
	}
}
