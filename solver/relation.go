package solver

import (
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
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
	// Library says that a Library declares it, and Prelude that this is in its prelude.
	Library, Prelude bool
	// Include is the library's file that makes it public, if one does.
	Include    string
	Directives []Directive
}

// Signature spells the relation as its declaration does, as in "edge(from: Node, to: Node)".
func (r *Relation) Signature() string {
	columns := make([]string, len(r.Columns))
	for i, column := range r.Columns {
		columns[i] = column.Name + ": " + column.Type.Name
	}
	return r.Name + "(" + strings.Join(columns, ", ") + ")"
}

// Directive is an .input, .output or .printsize. The solver reads and writes no
// files: acting on a directive is up to the caller.
type Directive struct {
	// Kind is "input", "output" or "printsize".
	Kind       string
	Parameters map[string]string
	Position   Position
}
