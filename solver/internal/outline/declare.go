package outline

import (
	"sort"
	"strings"

	"github.com/affinity/affinity/solver/internal/preprocess"
	"github.com/affinity/affinity/solver/internal/syntax"
)

func (b *builder) declareMacros(macros []*preprocess.Macro, library *scope) {
	for _, macro := range macros {
		d := &Declaration{
			Kind: Macro, Name: macro.Name.Text(), Text: strings.TrimSpace(macro.Definition.Text()),
			Doc:   syntax.CommentAbove(macro.Definition.Source.Text, macro.Definition.Start),
			Range: macro.Name, Extent: macro.Definition, Library: macro.InLibrary,
		}
		if macro.InLibrary {
			b.enter(d, library)
			library.offered[key{Macro, d.Name}] = b.text.Public[d.Name] != ""
		} else {
			b.enter(d, b.program)
		}
		for _, use := range macro.Uses {
			b.Mentions = append(b.Mentions, Mention{use, d})
		}
	}
}

func (b *builder) declareBlock(block *syntax.Block, in *scope) {
	for _, decl := range block.Types {
		b.declare(Type, decl.Name, in)
		for _, branch := range decl.Branches {
			b.declare(Branch, branch.Name, in)
		}
	}
	for _, decl := range block.Lattices {
		if decl.Carrier != nil {
			b.declare(Type, decl.Name, in)
		}
	}
	for _, decl := range block.Relations {
		b.declare(Relation, decl.Name, in).columns = decl.Columns
	}
	for _, decl := range block.Functors {
		b.declare(Functor, decl.Name, in)
	}
	for _, instance := range block.Instances {
		b.declare(Instance, instance.Name, in).component = instance.Component.Name
	}
	for _, component := range block.Components {
		b.declareComponent(component, in)
	}
}

func (b *builder) declareComponent(component *syntax.Component, in *scope) {
	d := b.declare(Component, component.Name, in)
	heading, _, _ := strings.Cut(d.Text, "{")
	d.Text = strings.TrimSpace(heading)
	d.members = newScope(in)
	d.members.owner = d
	d.members.bases = component.Bases
	in.inner[component] = d.members
	for _, parameter := range component.Arguments {
		b.declare(Type, parameter, d.members).Text = d.Text
	}
	b.declareBlock(&component.Block, d.members)
}

// declare enters a name, unless a syntax error has left it out.
func (b *builder) declare(kind Kind, name syntax.Name, in *scope) *Declaration {
	d := &Declaration{Kind: kind, Name: name.Text}
	if name.Text == "" {
		return d
	}
	statement := b.statementAt(name.Pos)
	d.Text = strings.TrimSpace(b.text.Text[statement.Start:statement.End])
	d.Doc = statement.Doc
	d.Library = int(name.Pos) < b.text.LibraryEnd
	d.Parent = in.owner
	d.Range = b.rangeOf(name.Pos)
	d.Extent = d.Range
	// A macro or an include may have put the statement's ends elsewhere.
	if source, start := b.text.Locate(int(statement.Start)); source == d.Range.Source {
		d.Extent.Start = min(start, d.Range.Start)
	}
	if source, last := b.text.Locate(int(statement.End) - 1); source == d.Range.Source {
		d.Extent.End = min(max(last+1, d.Range.End), len(source.Text))
	}
	b.enter(d, in)
	if d.Library {
		file, listed := b.text.Public[d.Name]
		in.offered[key{kind, d.Name}] = file != "" || !listed && int(name.Pos) < b.text.PreludeEnd
	}
	return d
}

// enter keeps the first of two declarations of a name.
func (b *builder) enter(d *Declaration, in *scope) {
	k := key{d.Kind, d.Name}
	if in.names[k] == nil {
		in.names[k] = d
	}
	if in.owner != nil {
		b.byName[k] = append(b.byName[k], d)
	}
	b.Declarations = append(b.Declarations, d)
	b.Mentions = append(b.Mentions, Mention{d.Range, d})
}

// statementAt gives the last statement that starts at or before a place.
func (b *builder) statementAt(pos syntax.Pos) syntax.Statement {
	all := b.parsed.Statements
	return all[max(sort.Search(len(all), func(i int) bool { return all[i].Start > pos })-1, 0)]
}
