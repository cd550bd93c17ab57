package outline

import (
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/solver/internal/preprocess"
	"github.com/affinity/affinity/solver/internal/syntax"
)

func (b *builder) mentionFiles(includes []preprocess.Include) {
	files := map[*diag.Source]*Declaration{}
	for _, include := range includes {
		if files[include.File] == nil {
			start := include.File.Range(0, 0)
			files[include.File] = &Declaration{
				Kind: File, Name: include.File.Name, Text: include.File.Name, Doc: openingComment(include.File.Text),
				Range: start, Extent: start, Library: include.InLibrary,
			}
		}
		b.Mentions = append(b.Mentions, Mention{include.Name, files[include.File]})
	}
}

// openingComment gives the comment lines that a file starts with, without their marks.
func openingComment(text string) string {
	end := 0
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "//") {
			break
		}
		end += len(line)
	}
	return syntax.CommentAbove(text, end)
}

func (b *builder) mentionBlock(block *syntax.Block, in *scope) {
	for _, decl := range block.Types {
		for _, member := range decl.Members {
			b.mentionType(member, in)
		}
		b.mentionFields(decl.Fields, in)
		for _, branch := range decl.Branches {
			b.mentionFields(branch.Fields, in)
		}
	}
	for _, decl := range block.Lattices {
		b.mentionLattice(decl, in)
	}
	for _, decl := range block.Relations {
		b.mentionFields(decl.Columns, in)
	}
	for _, decl := range block.Functors {
		b.mentionFields(decl.Parameters, in)
		b.mentionType(decl.Result, in)
	}
	for _, directive := range block.Directives {
		b.mention(Relation, directive.Relation, in)
	}
	for _, name := range block.Overrides {
		b.mention(Relation, name, in)
	}
	for _, rule := range block.Rules {
		b.mentionTerms(append([]*syntax.Term{rule.Body, rule.Dominating}, rule.Heads...), in)
	}
	for _, instance := range block.Instances {
		b.mentionComponent(instance.Component, in)
	}
	for _, component := range block.Components {
		for _, base := range component.Bases {
			b.mentionComponent(base, in.inner[component])
		}
		b.mentionBlock(&component.Block, in.inner[component])
	}
}

func (b *builder) mentionLattice(decl *syntax.LatticeDecl, in *scope) {
	if decl.Carrier != nil {
		b.mentionType(*decl.Carrier, in)
	} else {
		b.mention(Type, decl.Name, in)
	}
	for _, operation := range decl.Operations {
		b.mentionTerms([]*syntax.Term{operation.Value}, in)
	}
}

func (b *builder) mentionComponent(ref syntax.ComponentRef, in *scope) {
	b.mention(Component, ref.Name, in)
	for _, argument := range ref.Arguments {
		if b.mention(Type, argument, in) == nil {
			b.mention(Component, argument, in)
		}
	}
}

func (b *builder) mentionFields(fields []syntax.Field, in *scope) {
	for _, field := range fields {
		b.mentionType(field.Type, in)
	}
}

func (b *builder) mentionType(ref syntax.TypeRef, in *scope) {
	if ref.Argument != nil {
		b.mentionType(*ref.Argument, in)
	} else {
		b.mention(Type, ref.Name, in)
	}
}

// termKinds says what the name in a term is. A half-typed atom reads as a call.
var termKinds = map[syntax.Kind]Kind{
	syntax.Atom: Relation, syntax.Call: Relation, syntax.Cast: Type,
	syntax.Construct: Branch, syntax.UserCall: Functor, syntax.Fold: Functor,
}

// mentionTerms resolves the terms of one rule. A variable is declared where they first
// name it, so with the body first, that is where it gets its value.
func (b *builder) mentionTerms(terms []*syntax.Term, in *scope) {
	variables := map[string]*Declaration{}
	columns := map[*syntax.Term]string{}
	visit := func(t *syntax.Term) bool {
		if t.Kind == syntax.Variable {
			b.mentionVariable(t, variables, columns[t])
		}
		if kind, hasName := termKinds[t.Kind]; hasName {
			d := b.mention(kind, syntax.Name{Text: t.Text, Pos: b.parsed.NamePos(t)}, in)
			for i := 0; d != nil && i < min(len(d.columns), len(t.Args)); i++ {
				columns[t.Args[i]] = spellType(d.columns[i].Type) + " // column " + d.columns[i].Text + " of " + d.Name
			}
		}
		return true
	}
	for _, term := range terms {
		term.Walk(visit)
	}
}

func (b *builder) mentionVariable(t *syntax.Term, variables map[string]*Declaration, column string) {
	place := b.rangeOf(t.Pos)
	d := variables[t.Text]
	if d == nil {
		d = &Declaration{Kind: Variable, Name: t.Text, Text: t.Text, Range: place, Extent: place, Library: int(t.Pos) < b.text.LibraryEnd}
		variables[t.Text] = d
	}
	if d.Text == d.Name && column != "" {
		d.Text += ": " + column
	}
	b.Mentions = append(b.Mentions, Mention{place, d})
}

func spellType(ref syntax.TypeRef) string {
	if ref.Argument != nil {
		return ref.Text + "<" + spellType(*ref.Argument) + ">"
	}
	return ref.Text
}

// mention resolves a name, and the instances that qualify it. It gives nil if nothing has the name.
func (b *builder) mention(kind Kind, name syntax.Name, in *scope) *Declaration {
	start := 0
	for part := range strings.SplitSeq(name.Text, ".") {
		end := start + len(part)
		isLast := end == len(name.Text)
		k := key{Instance, name.Text[:end]}
		if isLast {
			k.kind = kind
		}
		d := in.resolve(k.kind, k.name)
		// A component may use what only its arguments or its heirs declare.
		if only := b.byName[key{k.kind, part}]; d == nil && len(only) == 1 && (in.owner != nil || start > 0) && !library.IsInternal(name.Text) {
			d = only[0]
		}
		if d != nil {
			b.Mentions = append(b.Mentions, Mention{b.rangeOf(name.Pos + syntax.Pos(start)), d})
		}
		if isLast {
			return d
		}
		start = end + len(".")
	}
	return nil
}
