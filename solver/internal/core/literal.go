package core

import "github.com/affinity/affinity/facts"

// Literal is a condition in a body: *Atom, *Compare, *Generate, *Member or *Aggregate.
//
// A pattern is a Var, a Wildcard, or a *Record of expressions, whose fields are
// patterns in turn where they can be. Matching a pattern binds its free variables.
type Literal interface{ literal() }

// Atom holds for the rows of Relation that match Args. A lattice column matches
// like any other, against the cell's current value. A negated atom binds
// nothing, and holds if no row matches.
type Atom struct {
	Relation *Relation
	Args     []Expr
	Negated  bool
}

// Comparison is the operator of a Compare.
type Comparison uint8

// The comparisons.
const (
	Equal Comparison = iota
	NotEqual
	Less
	LessOrEqual
	Greater
	GreaterOrEqual
)

// Compare relates two values. Equal matches either side, as a pattern, against
// the other. A test by a function is its Call, NotEqual to Constant(0).
type Compare struct {
	Op Comparison
	// Kind gives the order: symbols by their text, floats as IEEE 754 does.
	// Equal and NotEqual compare bits.
	Kind        facts.Kind
	Left, Right Expr
}

// Generate holds for each Result that Generator yields from Args.
type Generate struct {
	Generator *Generator
	Args      []Expr
	Result    Var
}

// Member holds if Element, which may be a pattern, is in Set. The instance of
// Type, the set's type, is a *lattice.Sets.
type Member struct {
	Element, Set Expr
	Type         *facts.Type
	Negated      bool
}

// Fold is the operator of an Aggregate.
type Fold uint8

// The folds. Over nothing, Count and Sum give zero and the others do not hold.
const (
	Count Fold = iota
	Sum
	Min
	Max
	Mean
	// Reduce is a user's fold. Over nothing, it gives Aggregate.Initial.
	Reduce
)

// Aggregate folds Target over each way to satisfy Body. Rows that differ only
// under a Wildcard are different ways.
type Aggregate struct {
	Fold Fold
	// Kind is that of Target, which is nil for Count. Result has the same
	// kind, but Mean always gives a float.
	Kind   facts.Kind
	Target Expr
	Body   []Literal
	Result Var
	// Outer are the variables that the enclosing bodies bind first. The other
	// variables of Body and Target occur nowhere else, unless they are Witnesses.
	Outer []Var
	// Distinct, if not nil, makes the ways that agree on these variables one
	// way. They must determine Target.
	Distinct []Var
	// Witnesses are bound, for Min and Max, by each way that attains Result.
	Witnesses []Var
	// Reducer takes the value so far, at first Initial, and Target. Both are for Reduce.
	Reducer *Function
	Initial Expr
}

func (*Atom) literal()      {}
func (*Compare) literal()   {}
func (*Generate) literal()  {}
func (*Member) literal()    {}
func (*Aggregate) literal() {}
