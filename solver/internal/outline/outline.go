// Package outline finds what each name in a program's text stands for, for an editor.
//
// It works on the tree as it was written, before components are copied, and on as much
// of it as parses. [Build] first enters the declarations in their scopes (declare.go), then
// resolves each name that is used (mention.go) by the rules of scope.go.
package outline

import (
	"cmp"
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/solver/internal/preprocess"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// Kind says what a name stands for. Names of different kinds do not clash.
type Kind string

// The kinds.
const (
	Relation  Kind = "relation"
	Type      Kind = "type"
	Branch    Kind = "branch"
	Functor   Kind = "functor"
	Component Kind = "component"
	Instance  Kind = "instance"
	Macro     Kind = "macro"
	Variable  Kind = "variable"
	File      Kind = "file"
)

// Declaration is something that has a name.
type Declaration struct {
	Kind Kind
	Name string
	// Text is the declaration as written, and Doc the comment above it.
	Text, Doc string
	// Range is the name. Extent is the whole statement.
	Range, Extent diag.Range
	// Library says that it is in a library or its prelude, and so in no file on disk.
	Library bool
	// Parent is the component that holds it, or nil.
	Parent *Declaration

	columns []syntax.Field
	// members are those of a component, and component is what an instance is of.
	members   *scope
	component syntax.Name
}

// Mention is a place that names a declaration, which may be the declaration itself.
// What a macro's body names is mentioned by each use of the macro.
type Mention struct {
	Range diag.Range
	Of    *Declaration
}

// Outline is the declarations of a program, and their mentions.
type Outline struct {
	// Declarations has neither variables nor files.
	Declarations []*Declaration
	Mentions     []Mention

	program *scope
}

// At gives the mention that covers an offset of a file, or ends there.
func (o *Outline) At(file string, offset int) (Mention, bool) {
	first := slices.IndexFunc(o.Mentions, func(m Mention) bool { return covers(m.Range, file, offset) })
	if first < 0 {
		return Mention{}, false
	}
	return o.Mentions[first], true
}

func covers(r diag.Range, file string, offset int) bool {
	return r.Start <= offset && offset <= r.End && r.Source.Name == file
}

// References gives the places that name a declaration, by file and offset.
func (o *Outline) References(d *Declaration) []diag.Range {
	var places []diag.Range
	for _, mention := range o.Mentions {
		if mention.Of == d {
			places = append(places, mention.Range)
		}
	}
	order := func(a, b diag.Range) int {
		return cmp.Or(strings.Compare(a.Source.Name, b.Source.Name), a.Start-b.Start)
	}
	slices.SortFunc(places, order)
	return slices.CompactFunc(places, func(a, b diag.Range) bool { return order(a, b) == 0 })
}

// Visible lists what can be named at an offset of a file. With a qualifier, such
// as "outer.inner", it lists the members of that instance.
func (o *Outline) Visible(file string, offset int, qualifier string) []*Declaration {
	at := o.program
	for _, d := range o.Declarations {
		if d.Kind == Component && covers(d.Extent, file, offset) {
			at = d.members // an inner component comes after the outer one
		}
	}
	var visible []*Declaration
	listed := map[key]bool{}
	for _, d := range o.Declarations {
		name := d.Name
		if qualifier != "" {
			name = qualifier + "." + name
		}
		if !listed[key{d.Kind, name}] && at.resolve(d.Kind, name) == d {
			listed[key{d.Kind, name}] = true
			visible = append(visible, d)
		}
	}
	return visible
}

// builder holds what is needed only while an outline is made.
type builder struct {
	*Outline
	text   *preprocess.Result
	parsed *syntax.Outline
	// byName has the members of components, for names that only an instance's arguments resolve.
	byName map[key][]*Declaration
}

// Build makes the outline of a preprocessed text.
func Build(text *preprocess.Result, trace *preprocess.Trace) *Outline {
	b := &builder{Outline: &Outline{}, text: text, parsed: syntax.NewOutline(text.Text), byName: map[key][]*Declaration{}}
	report := syntax.NewReporter(text.Locate)
	shipped := b.parsed.Parse(0, syntax.Pos(text.LibraryEnd), report)
	own := b.parsed.Parse(syntax.Pos(text.LibraryEnd), syntax.Pos(len(text.Text)), report)

	library := newScope(nil)
	b.program = newScope(nil)
	b.program.library = library
	// Macros come first, so that At prefers one to the names in its body.
	b.declareMacros(trace.Macros, library)
	b.mentionFiles(trace.Includes)
	b.declareBlock(shipped, library)
	b.declareBlock(own, b.program)
	b.mentionBlock(shipped, library)
	b.mentionBlock(own, b.program)
	return b.Outline
}

// rangeOf gives the place in its file of a word of the preprocessed text. For one
// that a macro wrote, that is the macro's name.
func (b *builder) rangeOf(pos syntax.Pos) diag.Range {
	source, start := b.text.Locate(int(pos))
	end := start
	for end < len(source.Text) && isWordByte(source.Text[end]) {
		end++
	}
	return source.Range(start, end)
}

func isWordByte(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' || c == '_' || c == '?'
}
