package types

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/syntax"
)

var families = []string{"set", "must_set", "flat", "min", "max"}

// instance identifies a lattice such as set<Device>, which must be one Type
// however often it is written.
type instance struct {
	family  string
	element *Type
}

// addLattices adds the lattices that take no parameter. They give way to the
// program's own types, since a Soufflé program may use their names.
func (t *Table) addLattices(foreign map[string]func() lattice.Lattice) {
	add := func(name string, kind Kinds, create func() lattice.Lattice) *Type {
		opaque := newType(name, kind)
		opaque.Order = Own
		opaque.NewLattice = create
		if t.entries[name] == nil {
			t.entries[name] = &entry{resolved: opaque}
		}
		return opaque
	}
	for name, create := range foreign {
		add(name, Foreign, create)
	}
	t.builtin[Interval] = add("interval", Interval, func() lattice.Lattice { return new(lattice.Intervals) })
	t.entries[library.Prefix+"interval"] = &entry{resolved: t.builtin[Interval]}
}

// element resolves a type whose values are to stand inside other values.
func (t *Table) element(ref syntax.TypeRef) *Type {
	element := t.Resolve(ref)
	if element.Kinds&Opaque != 0 || element.Order == Flat {
		t.report.Errorf(ref.Pos, "'%s' can be the type of a relation's column, but not of a part of a value", element.Name)
		return t.invalid
	}
	return element.Value()
}

func (t *Table) parameterised(ref syntax.TypeRef) *Type {
	if !slices.Contains(families, ref.Text) {
		hint := diag.DidYouMean(ref.Text, slices.Values(families))
		if hint == "" {
			hint = "those that do are " + strings.Join(families, ", ")
		}
		t.report.Errorf(ref.Pos, "type '%s' takes no parameter", ref.Text).WithHint(hint)
		return t.invalid
	}
	element := t.element(*ref.Argument)
	if (ref.Text == "min" || ref.Text == "max") && element.Kinds&Ordered == 0 {
		t.report.Errorf(ref.Argument.Pos, "'%s' needs numbers or symbols, and '%s' is %v", ref.Text, element.Name, element.Kinds)
	}
	return t.Instance(ref.Text, element)
}

// Instance gives the lattice of a family, such as "set", over a type.
func (t *Table) Instance(family string, element *Type) *Type {
	key := instance{family, element}
	if known := t.instances[key]; known != nil {
		return known
	}
	made := newType(family+"<"+element.Name+">", element.Kinds)
	made.Element = element
	made.Member = &element.Type
	made.Kind = facts.Lattice
	switch family {
	case "set":
		made.Order = Own
		made.Kinds = Set
		made.NewLattice = func() lattice.Lattice { return new(lattice.Sets) }
	case "must_set":
		made.Order = Own
		made.Kinds = MustSet
		made.NewLattice = func() lattice.Lattice { return new(lattice.DualSets) }
	case "flat":
		made.Order = Flat
		made.NewLattice = func() lattice.Lattice { return new(lattice.Flat) }
	case "min":
		made.Order = Least
	case "max":
		made.Order = Greatest
	}
	t.instances[key] = made
	return made
}

func (t *Table) declaredLattice(decl *syntax.LatticeDecl, carrier *Type) *Type {
	declared := newType(decl.Text, carrier.Kinds)
	declared.Order = Declared
	declared.Element = carrier
	declared.Lattice = decl
	return declared
}

// order notes Soufflé's form of .lattice, which orders a type declared elsewhere.
func (t *Table) order(decl *syntax.LatticeDecl) {
	if decl.Carrier != nil {
		return
	}
	carrier := t.element(syntax.TypeRef{Name: decl.Name})
	if first := t.orders[carrier]; first != nil {
		t.report.Redefined("lattice", decl.Name, first.Pos)
	}
	t.orders[carrier] = decl
}

func (t *Table) ordered(ref syntax.TypeRef) *Type {
	carrier := t.Named(ref.Name)
	if carrier == t.invalid || carrier.Order != NotLattice {
		return carrier
	}
	decl := t.orders[carrier]
	if decl == nil {
		t.report.Errorf(ref.Pos, "type '%s' has no .lattice declaration", ref.Text)
		return t.invalid
	}
	key := instance{"<>", carrier}
	if t.instances[key] == nil {
		t.instances[key] = t.declaredLattice(decl, carrier)
	}
	return t.instances[key]
}
