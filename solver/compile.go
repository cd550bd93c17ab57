package solver

import (
	"context"
	"errors"
	"io/fs"

	"github.com/affinity/affinity/lattice"
)

// Source is a text of rules. Its name shows in diagnostics, and an include is
// looked for first in the folder that the name is in.
type Source struct {
	Name, Text string
}

// Options say what the sources of a program may refer to.
type Options struct {
	// Prelude holds declarations that give way: where the sources declare the
	// same name, theirs is the one that counts. None of it is warned about.
	Prelude Source
	// IncludeDirs, and then IncludeFS, are searched for included files.
	IncludeDirs []string
	IncludeFS   []fs.FS
	// Macros are defined for the preprocessor.
	Macros map[string]string
	// Functions implement the program's .functor declarations, by name.
	Functions map[string]Function
	// Lattices are types that the program may use without declaring them. Each
	// database makes its own instance.
	Lattices map[string]func() lattice.Lattice
}

// Compile checks the sources as one program. Its error lists every fault found,
// one a line, unless it is the context's.
func Compile(ctx context.Context, sources []Source, options Options) (*Program, error) {
	return nil, errors.ErrUnsupported
}
