package solver

import (
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/diag"
)

// Diagnostic is a located error or warning. Use errors.As to get the first one
// from an error of this package.
type Diagnostic = diag.Diagnostic

// Position is a place in a source.
type Position = diag.Position

// Relation describes a declared relation. Callers must not change it.
type Relation struct {
	Name string
	// Doc is the comment right above the declaration, without its marks.
	Doc string
	// Columns have their declared types. A type's Base is what it refines.
	Columns  []facts.Column
	Position Position
	// Input and Output say whether Directives has an .input or an .output.
	Input, Output bool
	// Derived says whether any rule or fact of the program fills the relation.
	Derived bool
	// Prelude says that the declaration is that of Options.Prelude.
	Prelude    bool
	Directives []Directive
}

// Directive is an .input, .output or .printsize. The solver reads and writes no
// files: acting on a directive is up to the caller.
type Directive struct {
	// Kind is "input", "output" or "printsize".
	Kind       string
	Parameters map[string]string
	Position   Position
}
