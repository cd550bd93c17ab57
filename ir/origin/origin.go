// Package origin shows where a part of a module came from in the original
// source, as its loc(...) says.
package origin

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
)

// Stack is a place in the original source, then its call sites, the innermost first.
type Stack []ir.Frame

// OfOp gives an operation's place, or nil.
func OfOp(op *ir.Operation) Stack { return Of(op.Loc) }

// Of gives the place that a location names, or nil. Of several, it takes the first that has a file.
func Of(loc *ir.Attribute) Stack {
	stacks := loc.CallStacks()
	if stacks == nil {
		return nil
	}
	return stacks[max(0, slices.IndexFunc(stacks, func(stack []ir.Frame) bool { return stack[0].File != "" }))]
}

// String gives "model.py:3:8, called from main.py:20:4".
func (s Stack) String() string {
	places := make([]string, len(s))
	for i, frame := range s {
		places[i] = frame.String()
	}
	return diag.Printable(strings.Join(places, ", called from "))
}

// Notes gives the stack as notes for a diagnostic, one for each place that has a file.
func (s Stack) Notes() []*diag.Diagnostic {
	var notes []*diag.Diagnostic
	message := "in the original source"
	for _, frame := range s {
		if frame.File != "" {
			position := diag.Position{File: frame.File, Line: frame.Line, Column: frame.Column}
			notes = append(notes, &diag.Diagnostic{Position: position, Severity: diag.Note, Message: message})
			message = "called from here"
		}
	}
	return notes
}

// Symbol gives the symbol that an operation defines, with its "@", or else the operation's name.
func Symbol(op *ir.Operation) string {
	if name := op.Attr("sym_name"); name.Kind() == ir.StringAttr {
		return op.Module().SymbolRefAttr(name.Str()).String()
	}
	return op.Name()
}
