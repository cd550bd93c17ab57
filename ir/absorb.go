package ir

// Absorb moves all that another module holds into m, so that several goroutines can each build
// a part of one module. Its ops, values, blocks and regions stay where they are in memory, and
// are numbered after m's. Its types and attributes give way to m's own.
//
// An operand that no op or block defines is replaced by what resolve gives for it. The other
// module must have no inexact ops, and neither may have been asked for uses. Afterwards the
// other module, and its types and attributes, must not be used.
func (m *Module) Absorb(other *Module, resolve func(placeholder *Value) *Value) {
	own := translation{
		from: other, to: m,
		types: make([]*Type, len(other.types)), attrs: make([]*Attribute, other.attrs.count),
	}
	// Whatever ops do not mention is taken too, since facts list all types and attributes.
	for _, t := range other.types {
		own.typ(t)
	}
	for a := range other.attrs.all {
		own.attr(a)
	}
	for v := range other.values.all {
		v.id += uint32(m.values.count)
		v.typ = own.typ(v.typ)
		v.Loc = own.attr(v.Loc)
	}
	names := make([]*opName, len(other.opNames))
	for op := range other.ops.all {
		op.id += uint32(m.ops.count)
		if names[op.name.id] == nil {
			names[op.name.id] = m.opName(op.name.text)
		}
		op.name = names[op.name.id]
		own.op(op)
		for i, operand := range op.Operands() {
			if operand.op == nil && operand.block == nil {
				op.Operands()[i] = resolve(operand)
			}
		}
	}
	for b := range other.blocks.all {
		b.id += uint32(m.blocks.count)
		b.module = m
	}
	for r := range other.regions.all {
		r.id += uint32(m.regions.count)
	}
	m.ops.join(&other.ops)
	m.values.join(&other.values)
	m.blocks.join(&other.blocks)
	m.regions.join(&other.regions)
}

// translation finds in one module the types and attributes of another.
type translation struct {
	from, to *Module
	// These hold the answers so far, by the ids of from.
	types []*Type
	attrs []*Attribute
}

func (tr *translation) op(op *Operation) {
	op.Loc = tr.attr(op.Loc)
	if op.rare != nil {
		op.rare.opaque = tr.attr(op.rare.opaque)
	}
	tr.entries(op.Properties())
	tr.entries(op.Attrs())
}

// entries translates a list in place. Ops share lists, so it may have been done before.
func (tr *translation) entries(list NamedAttrs) {
	for i, entry := range list {
		if id := entry.Value.id; int(id) < len(tr.attrs) && tr.from.attrs.at(id) == entry.Value {
			list[i].Value = tr.attr(entry.Value)
		}
	}
}

func (tr *translation) params(params []Param) []Param {
	return translated(params, func(p Param) Param {
		return Param{Name: p.Name, Type: tr.typ(p.Type), Attr: tr.attr(p.Attr), Text: p.Text}
	})
}

func (tr *translation) typ(t *Type) *Type {
	if t == nil {
		return nil
	}
	if tr.types[t.id] == nil {
		d := t.typeData
		d.element = tr.typ(d.element)
		d.contents = tr.typ(d.contents)
		d.members = translated(d.members, tr.typ)
		d.layout = tr.attr(d.layout)
		d.space = tr.attr(d.space)
		d.params = tr.params(d.params)
		tr.types[t.id] = tr.to.internType(d)
	}
	return tr.types[t.id]
}

func (tr *translation) attr(a *Attribute) *Attribute {
	if a == nil {
		return nil
	}
	if tr.attrs[a.id] == nil {
		d := attrData{kind: a.kind, number: a.number, text: a.text, typ: tr.typ(a.typ), parts: *a.attrParts}
		d.parts.elements = translated(a.elements, tr.attr)
		d.parts.entries = translated(a.entries, func(e NamedAttr) NamedAttr { return NamedAttr{e.Name, tr.attr(e.Value)} })
		d.parts.params = tr.params(a.params)
		tr.attrs[a.id] = tr.to.internAttr(d)
	}
	return tr.attrs[a.id]
}

func translated[T any](list []T, translate func(T) T) []T {
	if len(list) == 0 {
		return nil
	}
	result := make([]T, len(list))
	for i, item := range list {
		result[i] = translate(item)
	}
	return result
}
