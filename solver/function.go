package solver

import (
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// Function implements a .functor. It must give the same result for the same
// arguments. One solve calls its functions from one goroutine at a time.
//
// An error stops the solve, unless it is [ErrNoValue].
type Function func(call Call) (facts.Value, error)

// Call is one application of a [Function].
type Call struct {
	// Database has the tables of symbols, records and lattice elements, to
	// which the function may add.
	Database *facts.Database
	// Args are valid only during the call.
	Args []facts.Value
	// Parameters and Result are the types that the .functor declares.
	Parameters []*facts.Type
	Result     *facts.Type
}

// ErrNoValue is how a [Function] says that it has no result for its arguments.
// The rule then derives nothing there, and solving goes on.
var ErrNoValue = core.ErrNoValue
