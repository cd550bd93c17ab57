package rules

import (
	"fmt"
	"iter"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
)

// Diagnostic is a located error, warning or remark, with its notes.
type Diagnostic = diag.Diagnostic

// Diagnostics gives what the rules put in error, warning, remark and note, in
// the order of the text.
func (r *Result) Diagnostics() []*Diagnostic {
	type subject struct{ op, message facts.Value }
	notes := map[subject][]*Diagnostic{}
	for row := range r.reported("note") {
		about := subject{row[0], row[1]}
		notes[about] = append(notes[about], r.At(row[2], diag.Note, r.Facts.Symbols.Text(row[3])))
	}
	var all []*Diagnostic
	for _, severity := range []diag.Severity{diag.Error, diag.Warning, diag.Remark} {
		for row := range r.reported(string(severity)) {
			d := r.At(row[0], severity, r.Facts.Symbols.Text(row[1]))
			d.Notes = slices.SortedFunc(slices.Values(notes[subject{row[0], row[1]}]), diag.InTextOrder)
			all = append(all, d)
		}
	}
	slices.SortStableFunc(all, diag.InTextOrder)
	return all
}

// SetAttributes puts on the module's ops what the rules put in set_attribute.
// If a value is not an attribute, or an attribute has two, it changes nothing.
func (r *Result) SetAttributes() error {
	type slot struct {
		op   *ir.Operation
		name string
	}
	values := map[slot]*ir.Attribute{}
	parsed := map[string]*ir.Attribute{} // many ops get the same text, and each parse sets up a parser
	for row := range r.reported("set_attribute") {
		at := slot{r.Index.Op(row[0]), r.Facts.Symbols.Text(row[1])}
		text := r.Facts.Symbols.Text(row[2])
		var err error
		if parsed[text] == nil {
			parsed[text], err = asm.ParseAttribute(r.Index.Module(), text)
		}
		value := parsed[text]
		switch {
		case at.op == nil || at.name == "":
			return r.At(row[0], diag.Error, "set_attribute needs an operation of the module and a name")
		case err != nil:
			return r.At(row[0], diag.Error, fmt.Sprintf("cannot set '%s': %q is not an attribute", at.name, text)).
				WithHint(`write it as MLIR does, such as 16 : i64, or a string in its quotes`)
		case values[at] != nil && values[at] != value:
			return r.At(row[0], diag.Error, fmt.Sprintf("rules set '%s' to both %s and %s", at.name, values[at], value))
		}
		values[at] = value
	}
	for at, value := range values {
		if at.op.Properties().Get(at.name) != nil {
			at.op.SetProperty(at.name, value)
		} else {
			at.op.SetAttr(at.name, value)
		}
	}
	return nil
}

// reported gives the rows of one of the prelude's relations.
func (r *Result) reported(name string) iter.Seq[[]facts.Value] {
	return library.Relation(r.Facts, name).Rows()
}

// At makes a diagnostic at an op, or at the nearest around it that is in the source.
func (r *Result) At(id facts.Value, severity diag.Severity, message string) *Diagnostic {
	source := r.Index.Module().Source
	if source == nil {
		return &Diagnostic{Severity: severity, Message: message}
	}
	for op := r.Index.Op(id); op != nil; op = op.Parent() {
		if op.Offset != ir.NoOffset {
			return source.At(int(op.Offset), severity, message)
		}
	}
	return &Diagnostic{Position: diag.Position{File: source.Name}, Severity: severity, Message: message}
}
