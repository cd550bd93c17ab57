package solver

import (
	"context"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/check"
)

// Pragma is a .pragma. What most of them mean is up to whoever runs the program.
type Pragma struct{ Key, Value string }

// Functor describes a .functor that some rule calls.
type Functor struct {
	Name       string
	Parameters []*facts.Type
	Result     *facts.Type
	// Stateful says that a C++ implementation takes the tables of symbols and records.
	Stateful bool
}

// origins is what a program's text says besides its relations and rules.
type origins struct {
	includes []string
	pragmas  []Pragma
	functors []Functor
}

func newOrigins(text parsed) origins {
	o := origins{includes: text.includes}
	for _, pragma := range text.tree.Pragmas {
		o.pragmas = append(o.pragmas, Pragma{pragma.Key.Text, pragma.Value})
	}
	return o
}

func (o *origins) addFunctor(declared *check.Functor) {
	f := Functor{Name: declared.Decl.Text, Result: declared.Result.Stored(), Stateful: declared.Decl.Stateful}
	for _, parameter := range declared.Parameters {
		f.Parameters = append(f.Parameters, parameter.Stored())
	}
	o.functors = append(o.functors, f)
}

// Includes gives the paths of the files on disk that the sources include.
func (p *Program) Includes() []string { return slices.Clone(p.origins.includes) }

// Pragmas gives the program's pragmas, in the order of the text.
func (p *Program) Pragmas() []Pragma { return slices.Clone(p.origins.pragmas) }

// Functors gives the program's own functors that some rule calls.
func (p *Program) Functors() []Functor { return slices.Clone(p.origins.functors) }

// Preprocess gives the sources as one text, with includes inserted and macros expanded.
func Preprocess(ctx context.Context, sources []Source, options Options) (string, error) {
	expanded, err := expand(ctx, sources, Library{}, options, nil)
	if err != nil {
		return "", err
	}
	return expanded.Text, nil
}
