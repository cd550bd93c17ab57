package types

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// define makes a type. A record's or a branch's fields come later, from fill,
// since they may mention the type itself.
func (t *Table) define(decl *syntax.TypeDecl) *Type {
	switch {
	case decl.Form == syntax.RecordForm:
		return newType(decl.Text, Record)
	case decl.Form == syntax.AlgebraicForm:
		return newType(decl.Text, Variant)
	case decl.Form == syntax.SubtypeForm:
		return t.subtype(decl)
	case len(decl.Members) == 1:
		return t.Resolve(decl.Members[0])
	}
	return t.union(decl)
}

func (t *Table) subtype(decl *syntax.TypeDecl) *Type {
	base := t.Resolve(decl.Members[0])
	if base == t.invalid {
		return base
	}
	if base.Kinds&Ordered == 0 || base.Order != NotLattice || base.members[0] != base {
		t.report.Errorf(decl.Pos, "type '%s' cannot be a subtype of '%s'", decl.Text, base.Name).
			WithHint("only a primitive type and its subtypes have subtypes; '=' gives any type another name")
		return t.invalid
	}
	subtype := newType(decl.Text, base.Kinds)
	subtype.parent = base
	subtype.Base = &base.Type
	return subtype
}

func (t *Table) union(decl *syntax.TypeDecl) *Type {
	var members []*Type
	for _, ref := range decl.Members {
		member := t.Resolve(ref)
		switch {
		case member == t.invalid:
			return member
		case member.Kinds&Ordered == 0 || member.Order != NotLattice:
			t.report.Errorf(decl.Pos, "union '%s' cannot contain '%s'", decl.Text, member.Name).
				WithHint("a union holds only subtypes of one primitive type")
			return t.invalid
		case members != nil && member.Kinds != members[0].Kinds:
			t.report.Errorf(decl.Pos, "union '%s' mixes the primitive types %s and %s", decl.Text, members[0].Root().Name, member.Root().Name).
				WithHint("an algebraic type can hold either")
			return t.invalid
		}
		for _, leaf := range member.members {
			if !slices.Contains(members, leaf) {
				members = append(members, leaf)
			}
		}
	}
	return newUnion(decl.Text, members)
}

func (t *Table) fill(decl *syntax.TypeDecl, defined *Type) {
	if t.entries[decl.Text].pos != decl.Pos || defined == t.invalid {
		return
	}
	if decl.Form == syntax.RecordForm {
		defined.FieldTypes, defined.Fields = t.fields(decl.Fields)
	}
	for index, declared := range decl.Branches {
		if first := t.branches[declared.Text]; first != nil {
			t.report.Redefined("branch", declared.Name, first.pos)
		}
		fieldTypes, fields := t.fields(declared.Fields)
		t.branches[declared.Text] = &Branch{Of: defined, Index: index, FieldTypes: fieldTypes, pos: declared.Pos}
		defined.Branches = append(defined.Branches, facts.Branch{Name: declared.Text, Fields: fields})
	}
}

func (t *Table) fields(declared []syntax.Field) ([]*Type, []facts.Column) {
	return t.slots("field", declared, t.element)
}

// Columns resolves the columns of a relation.
func (t *Table) Columns(declared []syntax.Field) ([]*Type, []facts.Column) {
	return t.slots("column", declared, t.Resolve)
}

func (t *Table) slots(what string, declared []syntax.Field, resolve func(syntax.TypeRef) *Type) ([]*Type, []facts.Column) {
	resolved, columns := make([]*Type, len(declared)), make([]facts.Column, len(declared))
	seen := map[string]syntax.Pos{}
	for i, field := range declared {
		if first, ok := seen[field.Text]; ok {
			t.report.Redefined(what, field.Name, first)
		}
		seen[field.Text] = field.Pos
		resolved[i] = resolve(field.Type)
		columns[i] = facts.Column{Name: field.Text, Type: resolved[i].Stored()}
	}
	return resolved, columns
}
