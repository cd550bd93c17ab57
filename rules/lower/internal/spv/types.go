package spv

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
)

// declareOnce gives the id of a type or a constant. It declares each once, since
// SPIR-V forbids two alike. A constant's type comes before its id, and a type has none.
func (e *encoder) declareOnce(name string, resultType []uint32, operands ...uint32) uint32 {
	key := fmt.Sprint(name, resultType, operands)
	if e.declared[key] == 0 {
		e.declared[key] = e.newID()
		e.emit(&e.globals, name, append(append(resultType, e.declared[key]), operands...)...)
	}
	return e.declared[key]
}

func (e *encoder) voidType() uint32 { return e.declareOnce("TypeVoid", nil) }

func (e *encoder) typ(t *ir.Type) uint32 {
	if e.types[t] == 0 {
		e.types[t] = e.typeOfText(t.String())
	}
	return e.types[t]
}

// typeOfText declares a type by its text, which is all that the module keeps of the dialect's types.
func (e *encoder) typeOfText(text string) uint32 {
	name, body, _ := strings.Cut(text, "<")
	parts := splitOutside(strings.TrimSuffix(body, ">"), ',')
	switch {
	case text == "i1":
		return e.declareOnce("TypeBool", nil)
	case name == "vector":
		count, element, _ := strings.Cut(parts[0], "x")
		return e.declareOnce("TypeVector", nil, e.typeOfText(element), e.number(count))
	case name == "!spirv.ptr":
		return e.declareOnce("TypePointer", nil, e.enum("StorageClass", parts[1]), e.typeOfText(parts[0]))
	case name == "!spirv.array" || name == "!spirv.rtarray" || name == "!spirv.struct":
		return e.aggregate(text, name, parts)
	case text[0] == 'i':
		return e.declareOnce("TypeInt", nil, e.number(text[1:]), 0)
	case text[0] == 'f':
		return e.declareOnce("TypeFloat", nil, e.number(text[1:]))
	default:
		e.failf("the type %s is not supported", text)
		return 0
	}
}

// aggregate declares an array or a struct. Two that differ only in their layout are different types.
func (e *encoder) aggregate(text, name string, parts []string) uint32 {
	key := strings.ReplaceAll(text, " ", "")
	if e.declared[key] != 0 {
		return e.declared[key]
	}
	id := e.newID()
	e.declared[key] = id
	switch name {
	case "!spirv.array":
		count, element, _ := strings.Cut(parts[0], " x ")
		e.emit(&e.globals, "TypeArray", id, e.typeOfText(element), e.wordConstant(e.number(count)))
	case "!spirv.rtarray":
		e.emit(&e.globals, "TypeRuntimeArray", id, e.typeOfText(parts[0]))
	default:
		e.structure(id, splitOutside(parts[0][1:len(parts[0])-1], ','))
	}
	for _, decoration := range parts[1:] {
		if stride, isStride := strings.CutPrefix(decoration, "stride="); isStride {
			e.decorate(id, "ArrayStride", e.number(stride))
		} else {
			e.decorate(id, decoration)
		}
	}
	return id
}

// structure declares a struct, each of whose members is a type and perhaps ` [offset]`.
func (e *encoder) structure(id uint32, members []string) {
	operands := []uint32{id}
	for i, member := range members {
		if at := strings.LastIndex(member, " ["); strings.HasSuffix(member, "]") {
			offset := e.number(member[at+len(" [") : len(member)-1])
			e.emit(&e.decorations, "MemberDecorate", id, uint32(i), e.enum("Decoration", "Offset"), offset)
			member = member[:at]
		}
		operands = append(operands, e.typeOfText(member))
	}
	e.emit(&e.globals, "TypeStruct", operands...)
}

func (e *encoder) storageClass(pointer *ir.Type) uint32 {
	parts := splitOutside(strings.TrimSuffix(strings.TrimPrefix(pointer.Body(), "<"), ">"), ',')
	return e.enum("StorageClass", parts[len(parts)-1])
}

func (e *encoder) number(text string) uint32 {
	n, err := strconv.ParseUint(text, 10, 32)
	if err != nil {
		e.failf("%q in a type is no number", text)
	}
	return uint32(n)
}

// splitOutside splits a text at each separator that is not in brackets, and trims the parts.
func splitOutside(text string, separator rune) (parts []string) {
	depth, start := 0, 0
	for i, r := range text {
		switch {
		case strings.ContainsRune("<([", r):
			depth++
		case strings.ContainsRune(">)]", r):
			depth--
		case r == separator && depth == 0:
			parts = append(parts, strings.TrimSpace(text[start:i]))
			start = i + 1
		}
	}
	return append(parts, strings.TrimSpace(text[start:]))
}
