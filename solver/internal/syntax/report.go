package syntax

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/affinity/affinity/diag"
)

// maxErrors keeps one mistake in a much-used name from filling the screen.
const maxErrors = 50

// Locator maps an offset of the preprocessed text to the file that it came from.
type Locator func(offset int) (*diag.Source, int)

// Reporter gathers the diagnostics of every stage of the front end.
type Reporter struct {
	// PreludeEnd is the offset at which the prelude ends, and warnings start.
	PreludeEnd Pos
	// LibraryEnd is where the library, which follows it, ends.
	LibraryEnd Pos

	// Instance, if it has a name, is the instance of a component whose copy of a rule
	// or a declaration is being checked. Errors then point at its .init too.
	Instance Name

	locate Locator
	found  []finding
	seen   map[findingKey]bool
	errors int // repeats included
	kept   int // errors, without repeats
}

type findingKey struct {
	pos     Pos
	message string
}

type finding struct {
	pos        Pos
	diagnostic *diag.Diagnostic
}

// Reported is a diagnostic that is on record, and may still be added to.
type Reported struct{ diagnostic *diag.Diagnostic }

// WithHint says what to do.
func (r Reported) WithHint(hint string) Reported { return Reported{r.diagnostic.WithHint(hint)} }

// WithNote points at another place.
func (r Reported) WithNote(note *diag.Diagnostic) Reported {
	return Reported{r.diagnostic.WithNote(note)}
}

// NewReporter makes a reporter with nothing to report.
func NewReporter(locate Locator) *Reporter {
	return &Reporter{locate: locate, seen: map[findingKey]bool{}}
}

// Errorf reports an error, to which the caller may add a hint and notes.
func (r *Reporter) Errorf(pos Pos, format string, args ...any) Reported {
	r.errors++
	reported := r.keep(pos, r.Make(pos, diag.Error, format, args...))
	if r.Instance.Text != "" {
		reported.WithNote(r.Notef(r.Instance.Pos, "in the instance '%s'", r.Instance.Text))
	}
	return reported
}

// Warnf reports a warning.
func (r *Reporter) Warnf(pos Pos, format string, args ...any) Reported {
	return r.keep(pos, r.Make(pos, diag.Warning, format, args...))
}

// Adopt keeps warnings that were located elsewhere.
func (r *Reporter) Adopt(warnings diag.List) {
	for _, warning := range warnings {
		r.found = append(r.found, finding{diagnostic: warning})
	}
}

// Notef makes a note for the caller to attach.
func (r *Reporter) Notef(pos Pos, format string, args ...any) *diag.Diagnostic {
	return r.Make(pos, diag.Note, format, args...)
}

// InPrelude reports whether a place is in the prelude.
func (r *Reporter) InPrelude(pos Pos) bool { return pos < r.PreludeEnd }

// InLibrary reports whether a place is in the prelude or in a library's file.
func (r *Reporter) InLibrary(pos Pos) bool { return pos < r.LibraryEnd }

// Position gives the file, line and column of a place.
func (r *Reporter) Position(pos Pos) diag.Position {
	source, offset := r.locate(int(pos))
	return source.Position(offset)
}

// Redefined reports a second definition of a name.
func (r *Reporter) Redefined(what string, name Name, first Pos) {
	r.Errorf(name.Pos, "%s '%s' is already defined", what, name.Text).WithNote(r.Notef(first, "first defined here"))
}

// ErrorCount says how many errors were reported, repeats included.
func (r *Reporter) ErrorCount() int { return r.errors }

// Full reports whether further errors would not be shown.
func (r *Reporter) Full() bool { return r.kept >= maxErrors }

// DidYouMean is diag.DidYouMean, but spares the search once errors go unshown.
func (r *Reporter) DidYouMean(name string, candidates iter.Seq[string]) string {
	if r.Full() {
		return ""
	}
	return diag.DidYouMean(name, candidates)
}

// List gives the diagnostics of one severity, in the order of the text.
func (r *Reporter) List(severity diag.Severity) diag.List {
	slices.SortStableFunc(r.found, func(a, b finding) int { return cmp.Compare(a.pos, b.pos) })
	var list diag.List
	for _, f := range r.found {
		if f.diagnostic.Severity == severity && (severity != diag.Error || len(list) < maxErrors) {
			list = append(list, f.diagnostic)
		}
	}
	return list
}

// Make makes a diagnostic without reporting it.
func (r *Reporter) Make(pos Pos, severity diag.Severity, format string, args ...any) *diag.Diagnostic {
	source, offset := r.locate(int(pos))
	return source.At(offset, severity, fmt.Sprintf(format, args...))
}

// keep drops repeats: a rule is checked once for each alternative and instance.
func (r *Reporter) keep(pos Pos, d *diag.Diagnostic) Reported {
	if key := (findingKey{pos, d.Message}); !r.seen[key] {
		r.seen[key] = true
		if d.Severity == diag.Error {
			r.kept++
		} else if r.InPrelude(pos) {
			return Reported{d}
		}
		r.found = append(r.found, finding{pos, d})
	}
	return Reported{d}
}
