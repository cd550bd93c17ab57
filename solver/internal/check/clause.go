package check

import (
	"github.com/affinity/affinity/solver/internal/builtin"
	"github.com/affinity/affinity/solver/internal/expand"
	"github.com/affinity/affinity/solver/internal/syntax"
	"github.com/affinity/affinity/solver/internal/types"
)

// Clause is one head of a rule with one alternative of its body.
type Clause struct {
	Rule       *syntax.Rule
	Head       *Node
	Dominating *Node // in a subsumption
	Body       []*Node
	Variables  []*Variable
}

// Node is a term of a clause, with what is known of it. An aggregate's Args[0]
// is an And of its literals. A built-in test, such as match, is a Call.
type Node struct {
	syntax.Name
	Kind syntax.Kind
	// Flat says that the value is an element of a flat lattice, and so may be top.
	Flat bool
	Args []*Node
	// Number is a numeric constant's value.
	Number   uint64
	Variable *Variable
	Relation *Relation
	Overload *builtin.Overload
	Functor  *Functor
	Branch   *types.Branch
	Scope    *Scope // an aggregate's

	class class
}

// Scope says which variables an aggregate shares with what encloses it.
type Scope struct {
	// Outer are bound outside, and Witnesses by the aggregate.
	Outer, Witnesses []*Variable
	// Distinct, if not nil, are the variables in which two ways to satisfy the
	// body must differ, to count as two.
	Distinct []*Variable

	hadNested bool // an aggregate was lifted out of it
}

// Variable is a variable of a clause. Each aggregate has its own local ones.
type Variable struct {
	Name  string
	Index int
	// Definition is the value that an equality binds it to, if that is how it is bound.
	Definition *Node
	// Column is the type of the lattice column that binds it, if one does.
	Column *types.Type

	first  *Node // its first occurrence, whose class the others join
	flat   bool
	change change
}

// Kinds gives the one kind of the node's value.
func (n *Node) Kinds() types.Kinds { return n.root().kinds }

// Type gives the type of the node's value, which is nil for a constant or a
// computed value of a primitive kind: those fit any subtype.
func (n *Node) Type() *types.Type { return n.root().declared }

// Bare gives the node without the casts around it that change no bits.
func (n *Node) Bare() *Node {
	for n.Kind == syntax.Cast && n.Kinds()&types.Sets == 0 {
		n = n.Args[0]
	}
	return n
}

// Defines reports whether the node is the equality that binds a variable.
func (n *Node) Defines() bool {
	defines := func(target, value *Node) bool {
		return target.Bare().Kind == syntax.Variable && target.Bare().Variable.Definition == value
	}
	return n.isEquality() && (defines(n.Args[0], n.Args[1]) || defines(n.Args[1], n.Args[0]))
}

func (n *Node) isAggregate() bool { return n.Kind == syntax.Aggregate || n.Kind == syntax.Fold }

func (n *Node) isCompound() bool { return n.Kind == syntax.Record || n.Kind == syntax.Construct }

func (n *Node) isEquality() bool { return n.Kind == syntax.Compare && n.Text == "=" }

func (n *Node) walk(visit func(*Node) bool) {
	if visit(n) {
		walkAll(n.Args, visit)
	}
}

func walkAll(nodes []*Node, visit func(*Node) bool) {
	for _, n := range nodes {
		n.walk(visit)
	}
}

// describe names a value for a message.
func (n *Node) describe() string {
	switch n.Kind {
	case syntax.Variable:
		return "variable '" + expand.WrittenName(n.Text) + "'"
	case syntax.Integer, syntax.Unsigned, syntax.Float, syntax.String:
		return "this constant"
	case syntax.Operator, syntax.Call, syntax.Aggregate:
		return "the result of '" + n.Text + "'"
	case syntax.UserCall:
		return "the result of '@" + n.Text + "'"
	default:
		return "this value"
	}
}

// checker checks one clause after another, in memory that it reuses.
type checker struct {
	*Schema
	Clause
	emit func(*Clause)
	mode mode
	// growth counts the terms that multiplying out has added to the rules so far.
	growth int

	errorsBefore  int
	impossible    bool // the body can never hold
	hasAggregates bool
	hasLattices   bool
	counters      []*Node
	named         map[string]*Variable
	uses          []*syntax.Term // of the variables of a rule
	defined       []*Variable    // those with a Definition, each after what it needs
	inference

	nodes     pool[Node]
	lists     pool[*Node]
	variables pool[Variable]
}

func (s *Schema) newChecker() *checker { return &checker{Schema: s} }

func (c *checker) reset() {
	c.Clause = Clause{Variables: c.Variables[:0]}
	c.errorsBefore = c.report.ErrorCount()
	c.impossible = false
	c.hasAggregates = false
	c.hasLattices = false
	c.counters = c.counters[:0]
	c.defined = c.defined[:0]
	c.named = emptied(c.named)
	c.inference = inference{values: c.values[:0], waiting: c.waiting[:0], subtypeChecks: c.subtypeChecks[:0]}
	c.nodes.used = 0
	c.lists.used = 0
	c.variables.used = 0
}

func (c *checker) failed() bool { return c.report.ErrorCount() > c.errorsBefore }

// emptied gives an empty map. Clearing costs as much as a map has ever held, so
// a large one is dropped.
func emptied[V any](m map[string]V) map[string]V {
	if m == nil || len(m) > 64 {
		return map[string]V{}
	}
	clear(m)
	return m
}

// pool hands out slices, which are not cleared, until used is set back to zero.
type pool[T any] struct {
	items []T
	used  int
}

func (p *pool[T]) take(n int) []T {
	if p.used+n > len(p.items) {
		p.items = make([]T, max(2*len(p.items), n, 8))
		p.used = 0
	}
	p.used += n
	return p.items[p.used-n : p.used : p.used]
}
