package dialect

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
)

// Op is the spec of one operation.
type Op struct {
	Name    string // with its dialect, as in "scf.for"
	Dialect *Dialect

	Operands   []Group
	Results    []Group
	Regions    []Group
	Successors []Group
	Attributes []Group // the inherent ones

	// Traits holds traits and interfaces, in the order that ODS lists them.
	Traits []Trait
	// Format is the assembly format, or "" if the op has none.
	Format string
	// Data holds free text by key, for syntax that is written in Go.
	Data map[string]string

	Flow    Flow
	Effects Effects

	declarations []*declaration
	formatAt     place
}

// Arity says how many members a group has.
type Arity uint8

// The arities.
const (
	Single Arity = iota
	Optional
	Variadic
	VariadicOfVariadic
)

// Group is a named run of operands, results, regions or successors, or one
// attribute.
type Group struct {
	Name       string
	Arity      Arity
	Constraint *Constraint // never nil
	// SizesAttribute names the attribute that splits a variadic of variadics.
	SizesAttribute string
	// Default is an attribute's default in MLIR's syntax, or "". It is filled
	// in when the attribute is absent, unless the attribute is optional.
	Default string
}

// Summary says what the group must be, in the words of mlir-opt's diagnostics.
func (g *Group) Summary() string {
	if g.Arity >= Variadic {
		return "variadic of " + g.Constraint.Summary
	}
	return g.Constraint.Summary
}

// Constraint says what a type, an attribute or a region must be.
type Constraint struct {
	Summary string
	// Expr is the condition in the constraint language, free of named constraints.
	Expr string
	// Enum is set for an integer attribute that holds an enum.
	Enum *Enum
}

// Trait is a word said of an op. Any word will do: rules can match on it.
type Trait struct {
	Name string
	Args []string
	// Summary is what diagnostics quote if the trait is violated, or "".
	Summary string
	// Expr is a condition on the op in the constraint language, or "".
	Expr string
}

// GenericFormOnly is the trait of an op that has no custom form in its own dialect.
const GenericFormOnly = "GenericFormOnly"

// Trait gives the op's first trait of a name, or nil.
func (o *Op) Trait(name string) *Trait {
	for i := range o.Traits {
		if o.Traits[i].Name == name {
			return &o.Traits[i]
		}
	}
	return nil
}

// HasTrait reports whether the op has a trait or an interface.
func (o *Op) HasTrait(name string) bool { return o.Trait(name) != nil }

// Attribute gives the inherent attribute of a name, or nil.
func (o *Op) Attribute(name string) *Group {
	if i := indexOf(o.Attributes, name); i >= 0 {
		return &o.Attributes[i]
	}
	return nil
}

// Groups gives the op's groups of one kind.
func (o *Op) Groups(kind Kind) []Group {
	if groups := o.groups(kind); groups != nil {
		return *groups
	}
	return nil
}

func (o *Op) groups(kind Kind) *[]Group {
	switch kind {
	case Operand:
		return &o.Operands
	case Result:
		return &o.Results
	case Region:
		return &o.Regions
	case Successor:
		return &o.Successors
	case Attribute:
		return &o.Attributes
	default:
		return nil
	}
}

// Find gives a reference to the group of a name, whatever its kind.
func (o *Op) Find(name string) (Ref, bool) {
	return o.find(name, Operand, Result, Attribute, Region, Successor)
}

func (o *Op) find(name string, kinds ...Kind) (Ref, bool) {
	for _, kind := range kinds {
		if i := indexOf(o.Groups(kind), name); i >= 0 {
			return Ref{Kind: kind, Name: name, Group: i}, true
		}
	}
	return Ref{}, false
}

func indexOf(groups []Group, name string) int {
	return slices.IndexFunc(groups, func(g Group) bool { return g.Name == name })
}

// GroupNames gives the names of all the op's groups.
func (o *Op) GroupNames() []string {
	var names []string
	for kind := Operand; kind <= Successor; kind++ {
		for _, g := range o.Groups(kind) {
			names = append(names, g.Name)
		}
	}
	return names
}

// Source gives the text that declares the op, and that of each overlay.
func (o *Op) Source() string {
	texts := make([]string, len(o.declarations))
	for i, d := range o.declarations {
		texts[i] = d.text() + "\n"
	}
	return strings.Join(texts, "\n")
}

// FormatPosition gives the place in its spec of the op's assembly format.
func (o *Op) FormatPosition() diag.Position { return o.formatAt.position() }
