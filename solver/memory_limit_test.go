package solver_test

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver"
)

func TestAMemoryLimitStopsAnEndlessRule(t *testing.T) {
	const endless = ".decl grown(x: number)\ngrown(x * x) :- x = range(0, 1000000000000)."
	program, err := solver.Compile(t.Context(), []solver.Source{{Name: "endless.dl", Text: endless}}, solver.Options{})
	require.NoError(t, err)
	runtime.GC()
	ctx, release := solver.WithMemoryLimit(t.Context(), memory.Allocated()+16<<20)
	defer release()

	err = program.Solve(ctx, program.NewDatabase(), solver.SolveOptions{})

	assert.ErrorIs(t, err, solver.ErrOutOfMemory)
	assert.ErrorContains(t, err, "the largest relation is 'grown'")
}
