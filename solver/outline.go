package solver

import (
	"context"
	"slices"

	"github.com/affinity/affinity/solver/internal/builtin"
	"github.com/affinity/affinity/solver/internal/outline"
	"github.com/affinity/affinity/solver/internal/preprocess"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// Outline says what each name in a program's text stands for, as an editor asks it.
// It is safe for concurrent use.
type Outline = outline.Outline

// Declaration is something of an Outline that has a name.
type Declaration = outline.Declaration

// Mention is a place that names a Declaration.
type Mention = outline.Mention

// NameKind says what a Declaration is.
type NameKind = outline.Kind

// The kinds of Declaration.
const (
	RelationName  = outline.Relation
	TypeName      = outline.Type
	BranchName    = outline.Branch
	FunctorName   = outline.Functor
	ComponentName = outline.Component
	InstanceName  = outline.Instance
	MacroName     = outline.Macro
	VariableName  = outline.Variable
	FileName      = outline.File
)

// Outline reads sources that may be half typed: it passes over faulty statements and
// missing includes, and checks nothing. It fails only where the preprocessor does.
func (l Library) Outline(ctx context.Context, sources []Source, options Options) (*Outline, error) {
	var trace preprocess.Trace
	expanded, err := expand(ctx, sources, l, options, &trace)
	if err != nil {
		return nil, err
	}
	return outline.Build(expanded, &trace), nil
}

// Directives lists the language's directives, such as ".decl", sorted.
func Directives() []string {
	return slices.Sorted(slices.Values(append(syntax.Directives(), ".include", ".once")))
}

// Builtins lists the functions that need no declaration, such as "strlen", sorted.
func Builtins() []string {
	isOperator := func(name string) bool { return name[0] < 'a' || name[0] > 'z' }
	return slices.DeleteFunc(slices.Sorted(builtin.Names()), isOperator)
}
