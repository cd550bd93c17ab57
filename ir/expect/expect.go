// Package expect compares diagnostics with the comments that expect them, as
// mlir-opt's --verify-diagnostics does:
//
//	// expected-error @+1 {{part of the message}}
//
// comments.go reads the comments, and [Check] matches them with diagnostics by line.
// [InParts] does both for each part of a split file.
package expect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
)

// Check gives an error for each diagnostic or note that no comment between two
// offsets of the source expects, and for each comment that none of them meets.
func Check(source *diag.Source, start, end int, found []*diag.Diagnostic) diag.List {
	expectations, problems := read(source, start, end)
	byLine := map[int][]*expectation{}
	for _, e := range expectations {
		byLine[e.line] = append(byLine[e.line], e)
	}
	for _, parent := range found {
		for _, d := range slices.Concat([]*diag.Diagnostic{parent}, parent.Notes) {
			if problem := satisfy(source, byLine[d.Line], d); problem != nil {
				problems = append(problems, problem)
			}
		}
	}
	for _, e := range expectations {
		if !e.met {
			problems = append(problems, source.Errorf(e.offset, "expected %s \"%s\" was not produced", e.severity, e.text))
		}
	}
	slices.SortStableFunc(problems, func(a, b *diag.Diagnostic) int { return cmp.Compare(a.Line, b.Line) })
	return problems
}

// satisfy marks the first expectation that d meets, or says why there is none.
func satisfy(source *diag.Source, candidates []*expectation, d *diag.Diagnostic) *diag.Diagnostic {
	var nearMiss *expectation
	for _, e := range candidates {
		switch {
		case !e.matches(d.Message):
		case e.severity == d.Severity:
			e.met = true
			return nil
		default:
			nearMiss = e
		}
	}
	if nearMiss != nil {
		return source.Errorf(nearMiss.offset, "'%s' diagnostic emitted when expecting a '%s'", d.Severity, nearMiss.severity)
	}
	return &diag.Diagnostic{
		Position: d.Position, SourceLine: d.SourceLine, Severity: diag.Error,
		Message: "unexpected " + string(d.Severity) + ": " + d.Message,
	}
}

func (e *expectation) matches(message string) bool {
	if e.pattern != nil {
		return e.pattern.MatchString(message)
	}
	return strings.Contains(message, e.text)
}
