package components

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/syntax"
)

// WithPrelude gives the program with the declarations of a prelude before its
// own. A relation or functor that the program declares too is left out. A type
// that it declares too is renamed, since the rest of the prelude may need it.
func WithPrelude(program, prelude *syntax.Block) *syntax.Block {
	types, relations, functors := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, decl := range program.Types {
		types[decl.Text] = true
	}
	for _, decl := range program.Lattices {
		types[decl.Text] = types[decl.Text] || decl.Carrier != nil
	}
	for _, decl := range program.Relations {
		relations[decl.Text] = true
	}
	for _, decl := range program.Functors {
		functors[decl.Text] = true
	}
	names := Renaming{Types: binding{}}
	for _, decl := range prelude.Types {
		if types[decl.Text] {
			names.Types[decl.Text] = "prelude." + decl.Text
		}
	}
	all := &syntax.Block{Pragmas: program.Pragmas}
	names.Copy(all, prelude)
	all.Relations = slices.DeleteFunc(all.Relations, func(decl *syntax.RelationDecl) bool { return relations[decl.Text] })
	all.Functors = slices.DeleteFunc(all.Functors, func(decl *syntax.FunctorDecl) bool { return functors[decl.Text] })
	all.Directives = slices.DeleteFunc(all.Directives, func(d *syntax.Directive) bool { return relations[d.Relation.Text] })
	all.Rules = slices.DeleteFunc(all.Rules, func(rule *syntax.Rule) bool { return relations[rule.Heads[0].Text] })

	all.Types = append(all.Types, program.Types...)
	all.Lattices = append(all.Lattices, program.Lattices...)
	all.Relations = append(all.Relations, program.Relations...)
	all.Functors = append(all.Functors, program.Functors...)
	all.Directives = append(all.Directives, program.Directives...)
	all.Rules = append(all.Rules, program.Rules...)
	return all
}
