package components

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/syntax"
)

// Renaming gives new names, where they are declared and where they are used.
type Renaming struct {
	Types, Relations, Branches, Functors binding
}

// Copy appends to a block the declarations and rules of another, renamed.
func (r Renaming) Copy(into, from *syntax.Block) {
	into.Types = appendCopies(into.Types, from.Types, r.typeDecl)
	into.Lattices = appendCopies(into.Lattices, from.Lattices, r.lattice)
	into.Rules = appendCopies(into.Rules, from.Rules, r.rule)
	into.Relations = appendCopies(into.Relations, from.Relations, func(decl *syntax.RelationDecl) {
		decl.Text = r.Relations.resolve(decl.Text)
		decl.Columns = mapped(decl.Columns, r.field)
	})
	into.Functors = appendCopies(into.Functors, from.Functors, func(decl *syntax.FunctorDecl) {
		decl.Text = r.Functors.resolve(decl.Text)
		decl.Parameters = mapped(decl.Parameters, r.field)
		decl.Result = r.typeRef(decl.Result)
	})
	into.Directives = appendCopies(into.Directives, from.Directives, func(directive *syntax.Directive) {
		directive.Relation.Text = r.Relations.resolve(directive.Relation.Text)
	})
}

// apply renames all that a block holds. It changes the rules' own terms, which
// spares start-up a copy of each, and so must be the last use of their old names.
func (r Renaming) apply(block *syntax.Block) {
	renamed := syntax.Block{Rules: block.Rules}
	block.Rules = nil
	r.Copy(&renamed, block)
	*block = renamed
	rename := func(term *syntax.Term) bool {
		if text, ok := r.of(term); ok {
			term.Text = text
		}
		return true
	}
	for _, rule := range block.Rules {
		for _, head := range rule.Heads {
			head.Walk(rename)
		}
		rule.Body.Walk(rename)
		rule.Dominating.Walk(rename)
	}
}

func appendCopies[T any](into, from []*T, change func(*T)) []*T {
	into = slices.Grow(into, len(from))
	for _, original := range from {
		duplicate := *original
		change(&duplicate)
		into = append(into, &duplicate)
	}
	return into
}

func mapped[T any](items []T, change func(T) T) []T {
	result := make([]T, len(items))
	for i, item := range items {
		result[i] = change(item)
	}
	return result
}

func (r Renaming) typeDecl(decl *syntax.TypeDecl) {
	decl.Text = r.Types.resolve(decl.Text)
	decl.Members = mapped(decl.Members, r.typeRef)
	decl.Fields = mapped(decl.Fields, r.field)
	decl.Branches = mapped(decl.Branches, func(branch syntax.Branch) syntax.Branch {
		branch.Text = r.Branches.resolve(branch.Text)
		branch.Fields = mapped(branch.Fields, r.field)
		return branch
	})
}

func (r Renaming) lattice(decl *syntax.LatticeDecl) {
	decl.Text = r.Types.resolve(decl.Text)
	if decl.Carrier != nil {
		decl.Carrier = new(r.typeRef(*decl.Carrier))
	}
	decl.Operations = mapped(decl.Operations, func(operation syntax.LatticeOperation) syntax.LatticeOperation {
		operation.Value = r.term(operation.Value)
		return operation
	})
}

func (r Renaming) field(field syntax.Field) syntax.Field {
	field.Type = r.typeRef(field.Type)
	return field
}

func (r Renaming) typeRef(ref syntax.TypeRef) syntax.TypeRef {
	if ref.Argument != nil {
		ref.Argument = new(r.typeRef(*ref.Argument))
	} else {
		ref.Text = r.Types.resolve(ref.Text)
	}
	return ref
}

func (r Renaming) rule(rule *syntax.Rule) {
	rule.Heads = mapped(rule.Heads, r.term)
	rule.Body = r.term(rule.Body)
	rule.Dominating = r.term(rule.Dominating)
}

func (r Renaming) term(root *syntax.Term) *syntax.Term {
	return root.Rewrite(func(term *syntax.Term) *syntax.Term {
		if text, ok := r.of(term); ok {
			return term.WithText(text)
		}
		return term
	})
}

// of gives the new name in a term, if it has one.
func (r Renaming) of(term *syntax.Term) (text string, ok bool) {
	switch term.Kind {
	case syntax.Atom:
		text, ok = r.Relations[term.Text]
	case syntax.Cast:
		text, ok = r.Types[term.Text]
	case syntax.Construct:
		text, ok = r.Branches[term.Text]
	case syntax.UserCall, syntax.Fold:
		text, ok = r.Functors[term.Text]
	default:
	}
	return text, ok
}
