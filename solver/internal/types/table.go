package types

import (
	"maps"
	"slices"

	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// Table holds the types of one program. Where it reports an error it goes on
// with a stand-in, so that it can find the next.
type Table struct {
	report    *syntax.Reporter
	entries   map[string]*entry
	branches  map[string]*Branch
	instances map[instance]*Type
	orders    map[*Type]*syntax.LatticeDecl // from Soufflé's form of .lattice
	builtin   map[Kinds]*Type
	invalid   *Type
	depth     int
}

// entry is a type's name. Its type is made when it is first needed, since
// declarations may come in any order.
type entry struct {
	pos       syntax.Pos
	define    func() *Type // nil for a built-in type
	resolved  *Type
	resolving bool
}

// NewTable resolves the types that a program declares, and the lattices from Go.
func NewTable(program *syntax.Block, foreign map[string]func() lattice.Lattice, report *syntax.Reporter) *Table {
	t := &Table{
		report: report, entries: map[string]*entry{}, branches: map[string]*Branch{},
		instances: map[instance]*Type{}, orders: map[*Type]*syntax.LatticeDecl{},
		builtin: map[Kinds]*Type{}, invalid: newType("?", Number),
	}
	for kind, name := range map[Kinds]string{Number: "number", Unsigned: "unsigned", Float: "float", Symbol: "symbol"} {
		t.builtin[kind] = newType(name, kind)
		t.entries[name] = &entry{resolved: t.builtin[kind]}
	}
	for _, decl := range program.Types {
		t.add(decl.Name, func() *Type { return t.define(decl) })
	}
	for _, decl := range program.Lattices {
		if decl.Carrier != nil {
			t.add(decl.Name, func() *Type { return t.declaredLattice(decl, t.element(*decl.Carrier)) })
		}
	}
	t.addLattices(foreign)
	for _, decl := range program.Lattices {
		t.order(decl)
	}
	for _, decl := range program.Types {
		t.fill(decl, t.Named(decl.Name))
	}
	return t
}

// Builtin gives the primitive type of a kind, or interval, or else nil.
func (t *Table) Builtin(kind Kinds) *Type { return t.builtin[kind] }

// Declared gives the place where the program declares a type of that name.
func (t *Table) Declared(name string) (syntax.Pos, bool) {
	if e := t.entries[name]; e != nil && e.define != nil {
		return e.pos, true
	}
	return 0, false
}

// Branch gives the constructor of that name, or reports that there is none.
func (t *Table) Branch(name syntax.Name) *Branch {
	branch := t.branches[name.Text]
	if branch == nil {
		t.report.Errorf(name.Pos, "undefined branch '%s'", name.Text).WithHint(t.report.DidYouMean(name.Text, maps.Keys(t.branches)))
	}
	return branch
}

// Named gives the type of that name.
func (t *Table) Named(name syntax.Name) *Type {
	e := t.entries[name.Text]
	switch {
	case e == nil:
		hint := t.report.DidYouMean(name.Text, maps.Keys(t.entries))
		if slices.Contains(families, name.Text) {
			hint = "say what it is over, as in " + name.Text + "<number>"
		}
		t.report.Errorf(name.Pos, "undefined type '%s'", name.Text).WithHint(hint)
		return t.invalid
	case e.resolved != nil:
		return e.resolved
	case e.resolving:
		t.report.Errorf(e.pos, "type '%s' is defined in terms of itself", name.Text)
		return t.invalid
	case t.depth > syntax.MaxDepth:
		t.report.Errorf(e.pos, "type '%s' is defined through more than %d others", name.Text, syntax.MaxDepth)
		return t.invalid
	}
	e.resolving = true
	t.depth++
	e.resolved = e.define()
	t.depth--
	return e.resolved
}

// Resolve gives the type that ref mentions.
func (t *Table) Resolve(ref syntax.TypeRef) *Type {
	switch {
	case ref.Argument != nil:
		return t.parameterised(ref)
	case ref.AsLattice:
		return t.ordered(ref)
	}
	return t.Named(ref.Name)
}

func (t *Table) add(name syntax.Name, define func() *Type) {
	switch first := t.entries[name.Text]; {
	case first == nil:
		t.entries[name.Text] = &entry{pos: name.Pos, define: define}
	case first.define == nil:
		t.report.Errorf(name.Pos, "'%s' is a built-in type, and cannot be redefined", name.Text)
	default:
		t.report.Redefined("type", name, first.pos)
	}
}
