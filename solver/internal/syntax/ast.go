// Package syntax reads preprocessed Datalog text into a tree. It knows the
// grammar and nothing of what names mean.
//
// The parser is recursive descent, with precedence climbing for operators, and
// scans tokens on demand. Start with the tree in ast.go, then parser.go. The
// [Reporter] gathers the diagnostics of all stages of the front end.
package syntax

import "slices"

// Pos is a byte offset into the preprocessed text.
type Pos int32

// Name is an identifier, perhaps qualified with dots, and where it stands.
type Name struct {
	Text string
	Pos  Pos
}

// Block holds the declarations of a program or of one component, by kind.
type Block struct {
	Types      []*TypeDecl
	Lattices   []*LatticeDecl
	Relations  []*RelationDecl
	Functors   []*FunctorDecl
	Rules      []*Rule
	Directives []*Directive
	Pragmas    []Pragma
	Components []*Component
	Instances  []*Instance
	Overrides  []Name
}

// TypeRef mentions a type: T, set<T>, or T<> for the lattice declared over T.
type TypeRef struct {
	Name
	Argument  *TypeRef
	AsLattice bool
}

// Field is a named, typed slot of a relation, record, branch or functor.
type Field struct {
	Name
	Type TypeRef
}

// TypeForm says how a type is defined.
type TypeForm uint8

// The forms of a type declaration. An alias is a union of one.
const (
	SubtypeForm TypeForm = iota
	UnionForm
	RecordForm
	AlgebraicForm
)

// TypeDecl is a .type declaration.
type TypeDecl struct {
	Name
	Form     TypeForm
	Members  []TypeRef // the base of a subtype, or the members of a union
	Fields   []Field
	Branches []Branch
}

// Branch is one constructor of an algebraic type.
type Branch struct {
	Name
	Fields []Field
}

// LatticeDecl makes a lattice of the values of a type.
type LatticeDecl struct {
	Name
	// Carrier is the type of the values. It is nil in Soufflé's form, which
	// gives an order to the type that Name already means.
	Carrier    *TypeRef
	Operations []LatticeOperation
}

// LatticeOperation is "join(a, b) = term", or Soufflé's "Lub -> term".
type LatticeOperation struct {
	Name
	Parameters []Name
	Value      *Term
}

// Qualifier is a set of the words that may follow a relation's columns.
type Qualifier uint16

// The qualifiers.
const (
	Overridable Qualifier = 1 << iota
	Inline
	NoInline
	Unjoined
	Magic
	NoMagic
	Brie
	BTree
	BTreeDelete
	Eqrel
	InputQualifier
	OutputQualifier
	PrintSizeQualifier
)

// RelationDecl is a .decl of one relation.
type RelationDecl struct {
	Name
	Doc           string
	Columns       []Field
	Qualifiers    Qualifier
	ChoiceDomains [][]Name
	// Instance is that of a component which this is a copy for, if any.
	Instance Name
}

// FunctorDecl is the signature of a function that Go or a shared library supplies.
type FunctorDecl struct {
	Name
	Parameters []Field
	Result     TypeRef
	Stateful   bool
}

// Directive is an .input, .output, .printsize or .limitsize of one relation.
type Directive struct {
	Kind       string // without its dot
	Relation   Name
	Parameters []Parameter
}

// Parameter is one key=value of a directive.
type Parameter struct {
	Key   Name
	Value string
}

// Pragma is a .pragma.
type Pragma struct {
	Key   Name
	Value string
}

// ComponentRef names a component and its arguments, or its parameters.
type ComponentRef struct {
	Name
	Arguments []Name
}

// Component is a .comp.
type Component struct {
	ComponentRef
	Bases []ComponentRef
	Block
}

// Instance is an .init.
type Instance struct {
	Name
	Component ComponentRef
}

// Rule is a fact, a rule with one or more heads, or a subsumption.
type Rule struct {
	Pos   Pos
	Text  string
	Heads []*Term
	Body  *Term // nil in a fact
	// Dominating is the right side of "head <= dominating :- body".
	Dominating *Term
	Plans      []Plan
	// Instance is that of a component which this is a copy for, if any.
	Instance Name
}

// Plan is one entry of a .plan: the order of the atoms in one version of a rule.
type Plan struct {
	Pos     Pos
	Version int
	Order   []int
}

// Kind says what a Term is.
type Kind uint8

// The kinds of term, each with the use that it makes of Text and Args.
const (
	Variable  Kind = iota // Text
	Wildcard              // _
	Integer               // Text, with its sign; it may stand for any numeric type
	Unsigned              // Text, without the suffix
	Float                 // Text
	String                // Text, unescaped
	Nil                   // nil
	Record                // [Args]
	Construct             // $Text(Args)
	Set                   // {Args}
	Cast                  // as(Args[0], Text)
	Operator              // the operator Text on one or two Args
	Call                  // Text(Args), a built-in function
	UserCall              // @Text(Args)
	Aggregate             // Text Args[1] : { Args[0] }; count has no Args[1]
	Fold                  // @@Text Args[1] : Args[2], { Args[0] }

	Atom    // Text(Args)
	Compare // Args[0] Text Args[1]; Text may also be "match" or "contains"
	Member  // Args[0] in Args[1]
	Not     // !Args[0]
	And     // Args joined by commas; true if there are none
	Or      // Args joined by semicolons; false if there are none
)

// Term is a value or a condition. One shape serves both, so that a single walk
// can rename or substitute in either. Terms are never changed once parsed.
type Term struct {
	Kind Kind
	Pos  Pos
	Text string
	Args []*Term
}

// IsAggregate reports whether the term has a body of its own, in Args[0].
func (t *Term) IsAggregate() bool { return t.Kind == Aggregate || t.Kind == Fold }

// Equal reports whether two terms are written alike.
func (t *Term) Equal(other *Term) bool {
	return t.Kind == other.Kind && t.Text == other.Text && slices.EqualFunc(t.Args, other.Args, (*Term).Equal)
}

// Size counts t and the terms inside it.
func (t *Term) Size() int {
	size := 0
	t.Walk(func(*Term) bool { size++; return true })
	return size
}

// Walk calls visit on t and, where that returns true, on what is inside.
func (t *Term) Walk(visit func(*Term) bool) {
	if t == nil || !visit(t) {
		return
	}
	for _, arg := range t.Args {
		arg.Walk(visit)
	}
}

// Rewrite gives t with each term replaced by what change makes of it, from the
// inside out. It shares the parts that stay the same.
func (t *Term) Rewrite(change func(*Term) *Term) *Term {
	if t == nil {
		return nil
	}
	result := t
	for i, arg := range t.Args {
		changed := arg.Rewrite(change)
		if changed == arg {
			continue
		}
		if result == t {
			result = t.WithArgs(append([]*Term(nil), t.Args...)...)
		}
		result.Args[i] = changed
	}
	return change(result)
}

// WithArgs gives a copy of t with other arguments.
func (t *Term) WithArgs(args ...*Term) *Term {
	return &Term{Kind: t.Kind, Pos: t.Pos, Text: t.Text, Args: args}
}

// WithText gives a copy of t with another name.
func (t *Term) WithText(text string) *Term {
	return &Term{Kind: t.Kind, Pos: t.Pos, Text: text, Args: t.Args}
}
