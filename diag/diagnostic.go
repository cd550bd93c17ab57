// Package diag holds located messages, in the one form that every parser,
// checker and rule set reports them.
//
// A [Source] is a named text. Its methods turn byte offsets into a [Diagnostic],
// which may cover a [Range], carry notes, and suggest a [Fix]. A diagnostic is an
// error value, and has three forms: text from [Diagnostic.Render], JSON from
// encoding/json, and SARIF from package sarif. Start with diagnostic.go.
package diag

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// Severity says how much a diagnostic matters.
type Severity string

// The severities, spelled as MLIR prints them.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Remark  Severity = "remark"
	Note    Severity = "note"
)

// Diagnostic is one located message.
type Diagnostic struct {
	Position
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	// Hint says what to do. It is apart from Message, which tools match on.
	Hint string `json:"hint,omitempty"`
	// SourceLine is the line that Position points into, if it is known.
	SourceLine string `json:"-"`
	// Range, if set, is the text that the message is about. It starts at Position.
	Range Range         `json:"range,omitzero"`
	Notes []*Diagnostic `json:"notes,omitempty"`
	// Fixes are alternatives, each of which resolves the diagnostic.
	Fixes []Fix `json:"fixes,omitempty"`
}

// Error gives the first line of the diagnostic: place, severity, message, hint.
func (d *Diagnostic) Error() string {
	text := string(d.Severity) + ": " + d.Text()
	if place := d.Position.String(); place != "" {
		return place + ": " + text
	}
	return text
}

// Text gives the message and its hint.
func (d *Diagnostic) Text() string {
	if d.Hint == "" {
		return d.Message
	}
	return d.Message + "; " + d.Hint
}

// WithHint sets the hint and returns d.
func (d *Diagnostic) WithHint(hint string) *Diagnostic {
	d.Hint = hint
	return d
}

// WithNote attaches note, whatever its severity was, and returns d.
func (d *Diagnostic) WithNote(note *Diagnostic) *Diagnostic {
	note.Severity = Note
	d.Notes = append(d.Notes, note)
	return d
}

// WithFix suggests some edits, and returns d.
func (d *Diagnostic) WithFix(message string, edits ...Edit) *Diagnostic {
	d.Fixes = append(d.Fixes, Fix{Message: message, Edits: edits})
	return d
}

// InTextOrder compares diagnostics of one file by their places, then their messages.
func InTextOrder(a, b *Diagnostic) int {
	return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column), strings.Compare(a.Message, b.Message))
}

// List is several diagnostics as one error.
type List []*Diagnostic

func (l List) Error() string {
	lines := make([]string, len(l))
	for i, d := range l {
		lines[i] = d.Error()
	}
	return strings.Join(lines, "\n")
}

// Unwrap lets errors.As find the first diagnostic.
func (l List) Unwrap() []error {
	errs := make([]error, len(l))
	for i, d := range l {
		errs[i] = d
	}
	return errs
}

// Err gives the list as an error if it holds an error, and nil otherwise.
func (l List) Err() error {
	if slices.ContainsFunc(l, func(d *Diagnostic) bool { return d.Severity == Error }) {
		return l
	}
	return nil
}

// Of gives the diagnostics that err carries, or nil if it is a plain error.
func Of(err error) List {
	if list, ok := errors.AsType[List](err); ok {
		return list
	}
	if d, ok := errors.AsType[*Diagnostic](err); ok {
		return List{d}
	}
	return nil
}
