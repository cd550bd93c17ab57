package ir

import (
	"math"
	"slices"

	"github.com/affinity/affinity/ir/internal/floats"
)

// Dynamic stands for `?` in a shape, a stride or an offset.
const Dynamic int64 = math.MinInt64

// TypeKind tells the builtin types apart.
type TypeKind uint8

// The kinds of type. The zero kind is that of a nil type.
const (
	IntegerType TypeKind = iota + 1
	IndexType
	FloatType
	NoneType
	ComplexType
	TupleType
	FunctionType
	VectorType
	TensorType
	MemRefType
	DialectType
)

// Signedness is the prefix of an integer type: i, si or ui.
type Signedness uint8

// The signednesses.
const (
	Signless Signedness = iota
	Signed
	Unsigned
)

// Type is an interned type. A method that does not apply to the type's kind
// gives a zero value.
type Type struct {
	typeData
	id    uint32
	size  int64
	cache textCache
}

type typeData struct {
	kind TypeKind
	sign Signedness
	// number is a scalar's width, a function's count of inputs, or unranked.
	number        int
	name, body    string
	shape         []int64
	scalable      []bool
	element       *Type
	members       []*Type
	layout, space *Attribute // layout is a tensor's encoding too
	params        []Param
	contents      *Type // of a dialect type
}

const unranked = -1

// ID numbers the type within its module.
func (t *Type) ID() uint32 { return t.id }

// Kind gives the type's kind, or 0 if t is nil.
func (t *Type) Kind() TypeKind {
	if t == nil {
		return 0
	}
	return t.kind
}

// Name gives the type without its parameters: "integer", "index", "f32",
// "function", "tensor", "stream.resource".
func (t *Type) Name() string { return t.name }

// Width gives the bits of an integer or float type.
func (t *Type) Width() int {
	if t.kind != IntegerType && t.kind != FloatType {
		return 0
	}
	return t.number
}

// Signedness gives that of an integer type.
func (t *Type) Signedness() Signedness { return t.sign }

// IsInteger reports whether t is the signless integer type of a width.
func (t *Type) IsInteger(width int) bool {
	return t.Kind() == IntegerType && t.sign == Signless && t.number == width
}

// IsShaped reports whether t is a vector, tensor or memref.
func (t *Type) IsShaped() bool {
	kind := t.Kind()
	return kind == VectorType || kind == TensorType || kind == MemRefType
}

// HasRank reports whether t is shaped and its rank is known.
func (t *Type) HasRank() bool { return t.IsShaped() && t.number != unranked }

// Shape gives the sizes of a ranked type. Some may be Dynamic.
func (t *Type) Shape() []int64 { return t.shape }

// NumElements gives the product of the sizes, if all are static and it fits.
func (t *Type) NumElements() (count int64, ok bool) {
	if !t.HasRank() || slices.Contains(t.shape, Dynamic) {
		return 0, false
	}
	count = 1
	for _, size := range t.shape {
		if size != 0 && count > math.MaxInt64/size {
			return 0, false
		}
		count *= size
	}
	return count, true
}

// Scalable says which sizes of a vector are scalable. It is nil if none is.
func (t *Type) Scalable() []bool { return t.scalable }

// Element gives the element type of a shaped or complex type.
func (t *Type) Element() *Type { return t.element }

// Encoding gives a tensor's encoding, or nil.
func (t *Type) Encoding() *Attribute {
	if t.kind != TensorType {
		return nil
	}
	return t.layout
}

// Layout gives a memref's layout, or nil for the identity.
func (t *Type) Layout() *Attribute {
	if t.kind != MemRefType {
		return nil
	}
	return t.layout
}

// MemorySpace gives a memref's memory space, or nil for the default.
func (t *Type) MemorySpace() *Attribute { return t.space }

// Members gives the types of a tuple.
func (t *Type) Members() []*Type {
	if t.kind != TupleType {
		return nil
	}
	return t.members
}

// Inputs gives the argument types of a function, or the parameters named input of a dialect's type such as !llvm.func.
func (t *Type) Inputs() []*Type {
	if t.kind != FunctionType {
		return t.typesNamed("input")
	}
	return t.members[:t.number:t.number]
}

// Results is [Type.Inputs] for results.
func (t *Type) Results() []*Type {
	if t.kind != FunctionType {
		return t.typesNamed("result")
	}
	return t.members[t.number:]
}

func (t *Type) typesNamed(name string) (types []*Type) {
	for _, param := range t.params {
		if param.Name == name && param.Type != nil {
			types = append(types, param.Type)
		}
	}
	return types
}

// Body gives what follows the name of a dialect type, such as "<constant>".
func (t *Type) Body() string { return t.body }

// Contents gives the builtin type of the data that a type stands for: the type itself
// if it is builtin, tensor<8x?xf32> for !torch.vtensor<[8,?],f32>, and i8 for
// !quant.uniform<i8:f32, 0.5>. An element type that is not stated is none. For a
// dialect type of unknown contents it gives nil.
func (t *Type) Contents() *Type {
	if t.Kind() == DialectType {
		return t.contents
	}
	return t
}

// IntegerType gives the signless integer type of a width.
func (m *Module) IntegerType(width int) *Type { return m.IntegerTypeOf(width, Signless) }

// IntegerTypeOf gives an integer type of any signedness.
func (m *Module) IntegerTypeOf(width int, sign Signedness) *Type {
	return m.internType(typeData{kind: IntegerType, name: "integer", number: width, sign: sign})
}

// IndexType gives `index`.
func (m *Module) IndexType() *Type { return m.internType(typeData{kind: IndexType, name: "index"}) }

// NoneType gives `none`.
func (m *Module) NoneType() *Type { return m.internType(typeData{kind: NoneType, name: "none"}) }

// FloatType gives the float type of a name such as "bf16", or nil if there is none.
func (m *Module) FloatType(name string) *Type {
	format, ok := floats.Named(name)
	if !ok {
		return nil
	}
	return m.internType(typeData{kind: FloatType, name: name, number: format.Width})
}

// ComplexType gives `complex<element>`.
func (m *Module) ComplexType(element *Type) *Type {
	return m.internType(typeData{kind: ComplexType, name: "complex", element: element})
}

// TupleType gives `tuple<members>`.
func (m *Module) TupleType(members []*Type) *Type {
	return m.internType(typeData{kind: TupleType, name: "tuple", members: members})
}

// FunctionType gives `(inputs) -> results`.
func (m *Module) FunctionType(inputs, results []*Type) *Type {
	return m.internType(typeData{kind: FunctionType, name: "function", number: len(inputs), members: slices.Concat(inputs, results)})
}

// VectorType gives a vector type. Scalable may be nil.
func (m *Module) VectorType(shape []int64, element *Type, scalable []bool) *Type {
	if !slices.Contains(scalable, true) {
		scalable = nil
	}
	return m.internType(typeData{kind: VectorType, name: "vector", shape: shape, element: element, scalable: scalable})
}

// TensorType gives a ranked tensor type. Encoding may be nil.
func (m *Module) TensorType(shape []int64, element *Type, encoding *Attribute) *Type {
	return m.internType(typeData{kind: TensorType, name: "tensor", shape: shape, element: element, layout: encoding})
}

// UnrankedTensorType gives `tensor<*xelement>`.
func (m *Module) UnrankedTensorType(element *Type) *Type {
	return m.internType(typeData{kind: TensorType, name: "tensor", number: unranked, element: element})
}

// MemRefType gives a ranked memref type. Layout and space may be nil.
func (m *Module) MemRefType(shape []int64, element *Type, layout, space *Attribute) *Type {
	if layout.Kind() == AffineMapAttr && layout.AffineMap().IsIdentity() && layout.AffineMap().Symbols == 0 {
		layout = nil
	}
	return m.internType(typeData{kind: MemRefType, name: "memref", shape: shape, element: element, layout: layout, space: unlessDefault(space)})
}

// UnrankedMemRefType gives `memref<*xelement, space>`. Space may be nil.
func (m *Module) UnrankedMemRefType(element *Type, space *Attribute) *Type {
	return m.internType(typeData{kind: MemRefType, name: "memref", number: unranked, element: element, space: unlessDefault(space)})
}

func unlessDefault(space *Attribute) *Attribute {
	if space.Kind() == IntegerAttr && space.Int() == 0 {
		return nil
	}
	return space
}

// WithElement gives a shaped type like t with another element type. If t is not
// shaped, it gives the element type itself.
func (m *Module) WithElement(t, element *Type) *Type {
	if !t.IsShaped() {
		return element
	}
	data := t.typeData
	data.element = element
	return m.internType(data)
}

// DialectType gives `!name` followed by body, which is "" or in angle brackets.
// Name and body identify the type; params describe the body to readers.
func (m *Module) DialectType(name, body string, params ...Param) *Type {
	return m.internType(typeData{kind: DialectType, name: name, body: body, params: params})
}

// DialectTypeHolding is DialectType for a type whose Contents are known.
func (m *Module) DialectTypeHolding(contents *Type, name, body string, params ...Param) *Type {
	return m.internType(typeData{kind: DialectType, name: name, body: body, params: params, contents: contents})
}
