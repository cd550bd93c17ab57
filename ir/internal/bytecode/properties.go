package bytecode

import (
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/dialect/constraint/satisfy"
)

// withNames is the remedy for properties whose names we do not know.
const withNames = "load the dialect's spec with --dialect, or write the file with --emit-bytecode-version=4, which stores the names, or as text"

// layout is how the properties of one kind of op are stored: a field for each
// inherent attribute in the order of their names, then one for each property that
// is no attribute, then the sizes of the groups of operands and results.
type layout struct {
	fields  []field
	decoded map[uint64]*ir.Attribute // dictionaries, by the index in the table of properties
}

// field is one property of a layout.
type field struct {
	name string
	// optional marks an attribute that may be absent.
	optional bool
	// late marks an attribute that earlier releases of its dialect do not have.
	late bool
	// read gives nil for an attribute that is absent. It reports false for data that cannot be this property's.
	read func(decoder) (value *ir.Attribute, fits bool)
}

func (r *reader) readPropertyTable(c *cursor) {
	if !c.atEnd() {
		r.properties = list(c, c.blob)
	}
	c.expectEnd("the properties")
}

// propertiesOf reads the reference to an op's properties, and gives what its generic form has between angle brackets.
func (d decoder) propertiesOf(op *opName) *ir.Attribute {
	index := d.uint()
	data := *item(d.cursor, d.properties, index, "list of properties")
	if !op.registered {
		return decoder{d.reader, &data}.attr()
	}
	if op.layout == nil {
		op.layout = &layout{fields: d.fieldsOf(op), decoded: map[uint64]*ir.Attribute{}}
	}
	if op.layout.decoded[index] == nil {
		found := (&aligner{reader: d.reader, fields: op.layout.fields}).align(data)
		if !found.fits || found.ambiguous {
			panic(refusal(withNames, "the properties of '%s', as written by %q, do not match its spec", op.name, d.producer))
		}
		op.layout.decoded[index] = d.module.DictionaryAttr(found.properties)
	}
	return op.layout.decoded[index]
}

func (r *reader) fieldsOf(op *opName) []field {
	if op.spec == nil {
		panic(refusal(withNames, "'%s' has no spec, and bytecode stores its properties without their names", op.name))
	}
	var fields, native []field
	for description := range strings.FieldsSeq(op.spec.Data["properties"]) {
		name, kind, _ := strings.Cut(description, ":")
		read := nativeProperty(kind)
		if read == nil {
			panic(refusal(withNames, "the property '%s' of '%s' has an encoding of its own, which cannot be read", name, op.name))
		}
		native = append(native, field{name: name, read: read})
	}
	for _, group := range op.spec.Attributes {
		isNative := slices.ContainsFunc(native, func(f field) bool { return f.name == group.Name })
		if !isNative && group.Name != dialect.OperandSegmentSizes && group.Name != dialect.ResultSegmentSizes {
			// A spec may let older text leave out an attribute that the op's definition requires.
			isRequired := slices.Contains(strings.Fields(op.spec.Data["always_stored"]), group.Name)
			optional := !isRequired && (group.Arity == dialect.Optional || group.Default != "")
			stored := attributeField(group.Name, group.Constraint.Expr, optional)
			stored.late = slices.Contains(strings.Fields(op.spec.Data["added_later"]), group.Name)
			fields = append(fields, stored)
		}
	}
	var sizes []field
	if op.spec.HasOperandSegments() {
		sizes = append(sizes, r.sizesField(dialect.OperandSegmentSizes, len(op.spec.Operands)))
	}
	if op.spec.HasResultSegments() {
		sizes = append(sizes, r.sizesField(dialect.ResultSegmentSizes, len(op.spec.Results)))
	}
	if r.version < withSparseSegments { // the sizes were attributes then, and sorted by their names of that time
		fields = append(fields, sizes...)
		sizes = nil
	}
	olderName := strings.NewReplacer("SegmentSizes", "_segment_sizes")
	slices.SortFunc(fields, func(a, b field) int { return strings.Compare(olderName.Replace(a.name), olderName.Replace(b.name)) })
	return slices.Concat(fields, native, sizes)
}

func attributeField(name, constraint string, optional bool) field {
	return field{name: name, optional: optional, read: func(d decoder) (*ir.Attribute, bool) {
		index, ok := d.tryUint()
		if optional && index == 0 {
			return nil, ok
		}
		if optional {
			ok = index&1 != 0
			index >>= 1
		}
		if !ok || index >= uint64(len(d.attrs)) {
			return nil, false
		}
		value := d.attrAt(index)
		return value, satisfy.Attribute(constraint, value)
	}}
}

// nativeProperty gives the reader of a property that is stored as a plain value,
// by the name that specs give its kind, or nil. Its result is as in the generic form.
func nativeProperty(kind string) func(decoder) (*ir.Attribute, bool) {
	switch kind {
	case "bool", "unit":
		return func(d decoder) (*ir.Attribute, bool) {
			value, ok := d.tryBool()
			if value && kind == "unit" {
				return d.module.UnitAttr(), ok
			}
			return d.module.BoolAttr(value), ok
		}
	case "i8", "i16", "i32", "i64":
		width, _ := strconv.Atoi(kind[1:])
		return func(d decoder) (*ir.Attribute, bool) {
			value, ok := d.tryUint()
			return d.module.IntegerAttr(d.module.IntegerType(width), int64(value)), ok
		}
	case "string":
		return func(d decoder) (*ir.Attribute, bool) {
			index, ok := d.tryUint()
			if !ok || index >= uint64(len(d.strings)) {
				return nil, false
			}
			return d.module.StringAttr(d.strings[index]), true
		}
	}
	if inner, isOptional := strings.CutPrefix(kind, "?"); isOptional {
		return optionalProperty(nativeProperty(inner))
	}
	return nil
}

// optionalProperty reads a flag before the value, which the generic form shows in an array.
func optionalProperty(read func(decoder) (*ir.Attribute, bool)) func(decoder) (*ir.Attribute, bool) {
	if read == nil {
		return nil
	}
	return func(d decoder) (*ir.Attribute, bool) {
		if present, ok := d.tryBool(); !present {
			return d.module.ArrayAttr(nil), ok
		}
		value, ok := read(d)
		if !ok {
			return nil, false
		}
		return d.module.ArrayAttr([]*ir.Attribute{value}), true
	}
}

func (c *cursor) tryBool() (value, ok bool) {
	if c.atEnd() || c.data[0] > 1 {
		return false, false
	}
	return c.bool(), true
}

// sizesField holds the sizes of some groups.
func (r *reader) sizesField(name string, groups int) field {
	if r.version < withSparseSegments {
		return attributeField(name, "dense_array(i32)", false)
	}
	return field{name: name, read: func(d decoder) (*ir.Attribute, bool) {
		sizes := make([]int64, groups)
		ok := d.trySparseArray(sizes)
		return d.module.DenseArrayAttr(d.module.IntegerType(32), sizes), ok
	}}
}

// trySparseArray reads a count, then either that many leading items, or the
// width of an index and that many items with their indices in their low bits.
func (c *cursor) trySparseArray(items []int64) bool {
	header, ok := c.tryUint()
	count, isSparse := header>>1, header&1 != 0
	if !ok || count > uint64(len(items)) {
		return false
	}
	indexWidth := uint64(0)
	if isSparse && count > 0 {
		indexWidth, ok = c.tryUint()
	}
	for i := uint64(0); ok && i < count; i++ {
		var value uint64
		value, ok = c.tryUint()
		index := i
		if isSparse {
			index = value & (1<<indexWidth - 1)
		}
		if index >= uint64(len(items)) {
			return false
		}
		items[index] = int64(int32(value >> indexWidth))
	}
	return ok
}
