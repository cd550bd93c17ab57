package lower

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
)

// builder appends spirv ops to a block.
type builder struct {
	module *ir.Module
	block  *ir.Block
	source *ir.Operation // whose place in the file new ops get

	parsed   map[string]*ir.Attribute
	pointees map[*ir.Type]*ir.Type // of the types that pointerType made
}

func (b *builder) add(parts ir.Parts) *ir.Operation {
	op := b.module.NewOp(parts)
	op.Offset = b.source.Offset
	op.Loc = b.source.Loc
	return b.block.Append(op)
}

// compute appends spirv.NAME, and gives its one result.
func (b *builder) compute(name string, t *ir.Type, operands ...*ir.Value) *ir.Value {
	return b.add(ir.Parts{Name: "spirv." + name, Operands: operands, ResultTypes: []*ir.Type{t}}).Results()[0]
}

// with sets a property of the op that defines a value, and gives the value.
func with(v *ir.Value, name string, property *ir.Attribute) *ir.Value {
	v.Op().SetProperty(name, property)
	return v
}

// attr gives a dialect's attribute by its text. Parsing gives it the parameters that it
// would have if it were read from a file.
func (b *builder) attr(format string, args ...any) *ir.Attribute {
	text := fmt.Sprintf(format, args...)
	if b.parsed[text] == nil {
		b.parsed[text], _ = asm.ParseAttribute(b.module, text) // readPlan has checked what a user's rules put in it
	}
	return b.parsed[text]
}

func (b *builder) pointerType(pointee *ir.Type, class string) *ir.Type {
	pointer := b.attr("!spirv.ptr<%s, %s>", pointee, class).Type()
	put(&b.pointees, pointer, pointee)
	return pointer
}

func (b *builder) structType(members ...*ir.Type) *ir.Type {
	texts := make([]string, len(members))
	for i, member := range members {
		texts[i] = member.String()
	}
	return b.attr("!spirv.struct<(%s)>", strings.Join(texts, ", ")).Type()
}

func (b *builder) boolType() *ir.Type { return b.module.IntegerType(1) }

func (b *builder) wordType() *ir.Type { return b.module.IntegerType(32) }

func (b *builder) wordAttr(n int64) *ir.Attribute { return b.module.IntegerAttr(b.wordType(), n) }

// laneType gives the type of a vector's elements. A scalar is its own.
func laneType(t *ir.Type) *ir.Type {
	if t.Kind() == ir.VectorType {
		return t.Element()
	}
	return t
}

func (b *builder) constant(t *ir.Type, value *ir.Attribute) *ir.Value {
	return with(b.compute("Constant", t), "value", value)
}

func (b *builder) integer(t *ir.Type, n int64) *ir.Value {
	return b.constant(t, b.module.IntegerAttr(t, n))
}

// literal gives a constant with a literal of a formula in each lane.
func (b *builder) literal(t *ir.Type, text string) *ir.Value {
	lane := laneType(t)
	number, _ := strconv.ParseFloat(text, 64)
	var value *ir.Attribute
	whole, err := strconv.ParseInt(text, 10, 64)
	switch {
	case lane.Kind() == ir.FloatType:
		value = b.module.FloatAttr(lane, number)
	case text == "sign":
		value = b.module.IntegerAttr(lane, math.MinInt64>>(64-max(lane.Width(), 1)))
	case err == nil:
		value = b.module.IntegerAttr(lane, whole)
	default:
		value = b.module.IntegerAttr(lane, int64(number))
	}
	if lane != t {
		value = b.module.ElementsAttr(ir.DenseElementsAttr, t, string(value.AppendValue(nil)))
	}
	return b.constant(t, value)
}

// denseIntegers gives a vector's attribute, with each number wrapped to the width of a lane.
func (b *builder) denseIntegers(t *ir.Type, values []int64) *ir.Attribute {
	texts := make([]string, len(values))
	for i, n := range values {
		texts[i] = string(b.module.IntegerAttr(t.Element(), n).AppendValue(nil))
	}
	body := strings.Join(texts, ", ")
	if len(values) > 1 {
		body = "[" + body + "]"
	}
	return b.module.ElementsAttr(ir.DenseElementsAttr, t, body)
}

func (b *builder) member(t *ir.Type, composite *ir.Value, index int) *ir.Value {
	indices := b.module.IntegerArrayAttr(b.wordType(), []int64{int64(index)})
	return with(b.compute("CompositeExtract", t, composite), "indices", indices)
}

func (b *builder) store(pointer, value *ir.Value) {
	b.add(ir.Parts{Name: "spirv.Store", Operands: []*ir.Value{pointer, value}})
}

func (b *builder) bitcast(v *ir.Value, t *ir.Type) *ir.Value {
	if v.Type() == t {
		return v
	}
	return b.compute("Bitcast", t, v)
}

// cast bridges the types of an op that stays and one that is rewritten.
func (b *builder) cast(v *ir.Value, t *ir.Type) *ir.Value {
	if v.Type() == t {
		return v
	}
	return b.add(ir.Parts{Name: "builtin.unrealized_conversion_cast", Operands: []*ir.Value{v}, ResultTypes: []*ir.Type{t}}).Results()[0]
}
