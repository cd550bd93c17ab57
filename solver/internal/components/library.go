package components

import (
	"slices"

	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// WithLibrary gives a program with a library's declarations and rules before its own.
//
// The two share only the prelude's names and the public ones, and of those only
// what the program does not declare. Every other name of the library gets
// library.Prefix, so that nothing which a library adds later can change a program.
// The types that Go supplies count as the program's.
func WithLibrary(program, shipped *syntax.Block, offeredBy map[string]string, foreignTypes []string, report *syntax.Reporter) *syntax.Block {
	own, theirs := declared(program), declared(shipped)
	for _, name := range foreignTypes {
		own[typeName] = append(own[typeName], syntax.Name{Text: name})
	}
	var hidden [namespaces]binding
	for space := range hidden {
		hidden[space] = binding{}
		for _, name := range theirs[space] {
			if file, listed := offeredBy[name.Text]; file == "" && (listed || !report.InPrelude(name.Pos)) {
				hidden[space][name.Text] = library.Prefix + name.Text
			}
		}
		for _, name := range own[space] {
			hidden[space][name.Text] = library.Prefix + name.Text
		}
	}
	checkOwnNames(program, shipped, offeredBy, report)
	Renaming{Types: hidden[typeName], Relations: hidden[relationName], Branches: hidden[branchName], Functors: hidden[functorName]}.apply(shipped)

	program.Types = append(shipped.Types, program.Types...)
	program.Lattices = append(shipped.Lattices, program.Lattices...)
	program.Relations = append(shipped.Relations, program.Relations...)
	program.Functors = append(shipped.Functors, program.Functors...)
	program.Directives = append(shipped.Directives, program.Directives...)
	program.Rules = append(shipped.Rules, program.Rules...)
	return program
}

// The kinds of name, which do not clash with one another.
const (
	typeName = iota
	relationName
	branchName
	functorName
	namespaces
)

func declared(block *syntax.Block) (names [namespaces][]syntax.Name) {
	for _, decl := range block.Types {
		names[typeName] = append(names[typeName], decl.Name)
		for _, branch := range decl.Branches {
			names[branchName] = append(names[branchName], branch.Name)
		}
	}
	for _, decl := range block.Lattices {
		if decl.Carrier != nil {
			names[typeName] = append(names[typeName], decl.Name)
		}
	}
	for _, decl := range block.Relations {
		names[relationName] = append(names[relationName], decl.Name)
	}
	for _, decl := range block.Functors {
		names[functorName] = append(names[functorName], decl.Name)
	}
	return names
}

func checkOwnNames(program, shipped *syntax.Block, offeredBy map[string]string, report *syntax.Reporter) {
	for _, instance := range program.Instances {
		if instance.Text+"." == library.Prefix {
			report.Errorf(instance.Pos, "the name '%s' is kept for the helpers of the shipped rules", instance.Text).WithHint("rename the instance")
		}
	}
	// Whoever declares such a relation may mean to add to the library's.
	for _, decl := range program.Relations {
		if offeredBy[decl.Text] != "" && slices.ContainsFunc(shipped.Relations, func(other *syntax.RelationDecl) bool { return other.Text == decl.Text }) {
			report.Warnf(decl.Pos, "the shipped rules have their own '%s', and do not see this one", decl.Text).
				WithHint("to add to theirs, drop the declaration; otherwise rename it")
		}
	}
}
