package core

import (
	"errors"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
)

// Expr is Var, Wildcard, Constant, Symbol, Counter, Round, *Record or *Call.
type Expr interface{ expr() }

// Var is an index into Rule.Variables.
type Var int

// Wildcard matches anything.
type Wildcard struct{}

// Constant is a number of any kind, or facts.Nil.
type Constant Value

// Symbol is a string constant.
type Symbol string

// Counter gives a new number, from zero up, each time that its body holds.
type Counter struct{}

// Round is the number of the round of recursion, from zero, in which its rule runs.
type Round struct{}

// Record packs its fields or, as a pattern, matches a record of as many fields.
// A branch of a variant is a Record whose first field is the branch's index.
type Record struct{ Fields []Expr }

// Call applies a function.
type Call struct {
	Function *Function
	Args     []Expr
	Position diag.Position
}

func (Var) expr()      {}
func (Wildcard) expr() {}
func (Constant) expr() {}
func (Symbol) expr()   {}
func (Counter) expr()  {}
func (Round) expr()    {}
func (*Record) expr()  {}
func (*Call) expr()    {}

// ErrNoValue is how a function says that it has no result for its arguments.
// The body then does not hold there, and solving goes on.
var ErrNoValue = errors.New("no value")

// Function is an intrinsic functor at one signature, a lattice's function or a
// user's. The same arguments must give the same result.
type Function struct {
	Name string
	// Bind gives the function over db's tables. It is called for each use in a
	// plan, so it should be cheap. The result must not keep args.
	Bind func(db *facts.Database) func(args []Value) (Value, error)
	// MayFail says that it can return an error other than ErrNoValue, which
	// stops the solve, but only where all conditions hold that do not need its result.
	MayFail bool
	// Concurrent says that it changes no table and keeps no state, so that
	// several goroutines may call it at once.
	Concurrent bool
	// Parameters and Result are the types that a user's function declares. Proofs
	// show its values by them.
	Parameters []*facts.Type
	Result     *facts.Type
	// Inverse, if set, gives the one value of the argument at index, out of two,
	// for which the function has that result. It lets a body be joined from either end.
	Inverse func(index int, result, other Value) Value
}

// Generator is a function with any number of results, such as range.
type Generator struct {
	Name string
	// Bind is as for Function. The result yields distinct values, until yield
	// returns false. Any error stops the solve.
	Bind func(db *facts.Database) func(args []Value, yield func(Value) bool) error
}
