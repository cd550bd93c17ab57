package ir

import "strconv"

// Value is the result of an operation or the argument of a block.
type Value struct {
	// Offset is where the value is named in the source, or NoOffset.
	Offset int32
	id     uint32
	index  int32
	member int32 // 1 + the place in a group such as %x:2, or 0
	label  string
	typ    *Type
	op     *Operation
	block  *Block
	// Loc is a block argument's `loc(...)`, or nil.
	Loc *Attribute
}

// ID numbers the value within its module.
func (v *Value) ID() uint32 { return v.id }

// Type gives the value's type. It is NoneType where an inexact op shows none.
func (v *Value) Type() *Type { return v.typ }

// SetType changes the value's type.
func (v *Value) SetType(t *Type) { v.typ = t }

// Op gives the defining op, or nil for a block argument.
func (v *Value) Op() *Operation { return v.op }

// Block gives the block that the value is an argument of, or nil for a result.
func (v *Value) Block() *Block { return v.block }

// Index gives the place among the op's results or the block's arguments.
func (v *Value) Index() int { return int(v.index) }

// Name gives the source name, such as "%x" or "%x#1", or "" if there is none.
func (v *Value) Name() string {
	if v.member == 0 {
		return v.label
	}
	return v.label + "#" + strconv.Itoa(int(v.member-1))
}

// Label gives the two parts of the name: "%x", and the place in the group of
// results, or -1 if the name is the value's alone.
func (v *Value) Label() (label string, member int) { return v.label, int(v.member - 1) }

// SetLabel names the value; see Label. The printer makes names unique.
func (v *Value) SetLabel(label string, member int) { v.label, v.member = label, int32(member+1) }

// TypesOf gives the type of each value.
func TypesOf(values []*Value) []*Type {
	types := make([]*Type, len(values))
	for i, v := range values {
		types[i] = v.typ
	}
	return types
}

func (m *Module) newValue(t *Type, index int) *Value {
	v, id := m.values.add()
	v.id = id
	v.typ = t
	v.index = int32(index)
	v.Offset = NoOffset
	return v
}
