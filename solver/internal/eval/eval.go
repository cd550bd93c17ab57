// Package eval computes the least fixed point of a checked program.
package eval

import (
	"context"
	"errors"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// Program is a checked program with the analysis that all its solves share.
type Program struct{ core *core.Program }

// Prepare readies program for solving. Rules are planned only when they run.
func Prepare(program *core.Program) *Program { return &Program{program} }

// Needs reports, by index, which relations a solve for wanted reads or computes.
func (p *Program) Needs(wanted []*core.Relation) []bool {
	needed := make([]bool, len(p.core.Relations))
	if wanted == nil {
		wanted = p.core.Relations
	}
	var work []int
	for _, relation := range wanted {
		work = append(work, relation.Index)
	}
	reads := p.core.Reads()
	for len(work) > 0 {
		last := work[len(work)-1]
		work = work[:len(work)-1]
		if !needed[last] {
			needed[last] = true
			work = append(work, reads[last]...)
		}
	}
	return needed
}

// Solve takes each relation's first rows from the relation of its name in db,
// and leaves the wanted relations there.
func (p *Program) Solve(context.Context, *facts.Database, Options) error {
	return errors.ErrUnsupported
}
