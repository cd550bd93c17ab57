package preprocess

import (
	"strings"

	"github.com/affinity/affinity/diag"
)

// Trace lists what preprocessing removes from the text, for an editor.
type Trace struct {
	Macros   []*Macro
	Includes []Include
}

// Macro is one #define.
type Macro struct {
	// Name is the macro's name in Definition, which is the whole directive.
	Name, Definition diag.Range
	// Uses are those that a file spells out, and not those in other macros' bodies.
	Uses      []diag.Range
	InLibrary bool
}

// Include is the name of a file in a directive, and that file.
type Include struct {
	Name      diag.Range
	File      *diag.Source
	InLibrary bool
}

func (r *reader) traceDefinition(m *macro, name token, at int) {
	if trace := r.options.Trace; trace != nil {
		m.traced = &Macro{Name: r.Range(name.at, name.at+len(name.text)), Definition: r.Range(at, r.at), InLibrary: r.library == nil}
		trace.Macros = append(trace.Macros, m.traced)
	}
}

func (r *reader) traceUse(m *macro, use token) {
	if m.traced != nil && firstToken(r.Text[use.at:]).text == m.name {
		m.traced.Uses = append(m.traced.Uses, r.Range(use.at, use.at+len(m.name)))
	}
}

// traceInclude takes the offset of the quote before the name.
func (r *reader) traceInclude(name string, at int, f *file) {
	if trace := r.options.Trace; trace != nil && strings.HasPrefix(r.Text[at+1:], name) {
		trace.Includes = append(trace.Includes, Include{r.Range(at+1, at+1+len(name)), f.Source, f.identity.system >= 0})
	}
}
