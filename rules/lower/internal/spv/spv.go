// Package spv writes a spirv.module in SPIR-V's binary form.
//
// It covers the ops that the lowering builds: the structure of a module (this file),
// functions and structured control flow without block arguments (functions.go), any
// instruction that is a plain list of operands and enums (instructions.go), and their
// types and constants. Opcodes and the values of enums come from the dialect's spec.
// Start at Encode.
package spv

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
)

const (
	magic = 0x07230203
	// maxID is the bound on ids that the specification guarantees.
	maxID = 1<<22 - 1
	// maxWords is the most that the length of an instruction can say.
	maxWords = 1<<16 - 1
)

// section is the words of some instructions.
type section []uint32

// encoder is the state of one module. Its sections are in the order of the format.
type encoder struct {
	requirements, imports, memoryModel, entryPoints, modes, names, decorations, globals, code section

	spec    *dialect.Dialect
	module  *ir.Module
	current *ir.Operation
	lastID  uint32

	opcodes map[string]uint32
	// declared has the id of each type and constant, by the words that declare it, and of each imported set.
	declared map[string]uint32
	types    map[*ir.Type]uint32
	symbols  map[string]uint32
	values   map[*ir.Value]uint32
	labels   map[*ir.Block]uint32
}

// failure is the panic that carries an error out to Encode.
type failure struct{ error }

// Encode gives the binary of a spirv.module, in little-endian order.
func Encode(op *ir.Operation) (data []byte, err error) {
	e := &encoder{
		spec: dialect.Builtin().Dialect("spirv"), module: op.Module(), current: op,
		opcodes: map[string]uint32{}, declared: map[string]uint32{}, types: map[*ir.Type]uint32{},
		symbols: map[string]uint32{}, values: map[*ir.Value]uint32{}, labels: map[*ir.Block]uint32{},
	}
	defer func() {
		if recovered := recover(); recovered != nil {
			failed, isOurs := recovered.(failure)
			if !isOurs {
				panic(recovered)
			}
			err = failed.error
		}
	}()
	version := e.header(op)
	for inner := range op.Regions()[0].Entry().Ops() {
		e.current = inner
		e.declaration(inner)
	}
	words := slices.Concat(section{magic, version, 0, e.lastID + 1, 0},
		e.requirements, e.imports, e.memoryModel, e.entryPoints, e.modes, e.names, e.decorations, e.globals, e.code)
	return binary.Append(nil, binary.LittleEndian, []uint32(words))
}

func (e *encoder) failf(format string, args ...any) {
	panic(failure{e.module.Source.Errorf(int(e.current.Offset), "cannot write SPIR-V's binary: %s", fmt.Sprintf(format, args...))})
}

func (e *encoder) newID() uint32 {
	e.lastID++
	if e.lastID >= maxID {
		e.failf("a module has at most %d ids", maxID)
	}
	return e.lastID
}

// idOf gives the id that a table has for a key. It may be asked for before it is defined.
func idOf[K comparable](e *encoder, table map[K]uint32, key K) uint32 {
	if table[key] == 0 {
		table[key] = e.newID()
	}
	return table[key]
}

// enum gives the value of a case of one of the dialect's enums.
func (e *encoder) enum(name, text string) uint32 {
	value, ok := e.spec.Enum(name).Value(text)
	if !ok {
		e.failf("%s is no %s", text, name)
	}
	return uint32(value)
}

// enumAttr gives the value of an attribute such as #spirv.scope<Device>.
func (e *encoder) enumAttr(a *ir.Attribute) uint32 {
	definition := dialect.Builtin().Attr(a.Name())
	if definition == nil || definition.Enum == nil {
		e.failf("%s is no enum", a)
	}
	return e.enum(definition.Enum.Name, strings.Trim(a.Body(), "<> "))
}

// emit appends an instruction, by its name without "Op".
func (e *encoder) emit(to *section, name string, operands ...uint32) {
	opcode, ok := e.opcodes[name]
	if !ok {
		opcode = e.enum("Opcode", "Op"+name)
		e.opcodes[name] = opcode
	}
	if len(operands) >= maxWords {
		e.failf("an instruction has at most %d words", maxWords)
	}
	*to = append(append(*to, uint32(len(operands)+1)<<16|opcode), operands...)
}

// literal gives the words of a string, with a zero byte after it.
func (e *encoder) literal(text string) []uint32 {
	if strings.Contains(text, "\x00") {
		e.failf("the name %q holds a zero byte", text)
	}
	words := make([]uint32, len(text)/4+1)
	for i := range len(text) {
		words[i/4] |= uint32(text[i]) << (8 * (i % 4))
	}
	return words
}

func (e *encoder) decorate(id uint32, decoration string, operands ...uint32) {
	e.emit(&e.decorations, "Decorate", append([]uint32{id, e.enum("Decoration", decoration)}, operands...)...)
}

// header writes what a module says of itself, and gives the word for its version.
func (e *encoder) header(op *ir.Operation) (version uint32) {
	names := strings.FieldsFunc(op.Attr("vce_triple").Body(), func(r rune) bool { return strings.ContainsRune("<>[], ", r) })
	if len(names) == 0 {
		e.failf("the module does not say what it requires")
	}
	for _, name := range names[1:] { // the capabilities, and then the extensions
		if strings.HasPrefix(name, "SPV_") {
			e.emit(&e.requirements, "Extension", e.literal(name)...)
		} else {
			e.emit(&e.requirements, "Capability", e.enum("Capability", name))
		}
	}
	e.emit(&e.memoryModel, "MemoryModel", e.enumAttr(op.Attr("addressing_model")), e.enumAttr(op.Attr("memory_model")))
	const major = 1
	return major<<16 | e.enum("Version", names[0])<<8
}

func (e *encoder) symbol(reference *ir.Attribute) uint32 { return idOf(e, e.symbols, reference.Str()) }

func (e *encoder) symbolList(array *ir.Attribute) (ids []uint32) {
	for _, reference := range array.Elements() {
		ids = append(ids, e.symbol(reference))
	}
	return ids
}

// named gives the id of the symbol that an op defines, and records its name.
func (e *encoder) named(op *ir.Operation) uint32 {
	name := op.Attr("sym_name")
	id := e.symbol(name)
	e.emit(&e.names, "Name", append([]uint32{id}, e.literal(name.Str())...)...)
	return id
}

// declaration writes an op at the top level of the module.
func (e *encoder) declaration(op *ir.Operation) {
	switch op.Name() {
	case "spirv.func":
		e.function(op)
	case "spirv.GlobalVariable":
		e.globalVariable(op)
	case "spirv.SpecConstant":
		value := op.Attr("default_value")
		t := value.Type()
		e.emit(&e.globals, "SpecConstant", slices.Concat([]uint32{e.typ(t), e.symbol(op.Attr("sym_name"))}, numberWords(t, uint64(value.Int())))...)
	case "spirv.SpecConstantComposite":
		head := []uint32{e.typ(op.Attr("type").Type()), e.symbol(op.Attr("sym_name"))}
		e.emit(&e.globals, "SpecConstantComposite", append(head, e.symbolList(op.Attr("constituents"))...)...)
	case "spirv.EntryPoint":
		head := []uint32{e.enumAttr(op.Attr("execution_model")), e.symbol(op.Attr("fn"))}
		e.emit(&e.entryPoints, "EntryPoint", slices.Concat(head, e.literal(op.Attr("fn").Str()), e.symbolList(op.Attr("interface")))...)
	case "spirv.ExecutionMode":
		head := []uint32{e.symbol(op.Attr("fn")), e.enumAttr(op.Attr("execution_mode"))}
		e.emit(&e.modes, "ExecutionMode", append(head, wordsOf(op.Attr("values").Ints())...)...)
	default:
		e.failf("'%s' is not supported", op.Name())
	}
}

func wordsOf(numbers []int64) []uint32 {
	words := make([]uint32, len(numbers))
	for i, n := range numbers {
		words[i] = uint32(n)
	}
	return words
}

func (e *encoder) globalVariable(op *ir.Operation) {
	pointer := op.Attr("type").Type()
	id := e.named(op)
	operands := []uint32{e.typ(pointer), id, e.storageClass(pointer)}
	if initializer := op.Attr("initializer"); initializer != nil {
		operands = append(operands, e.symbol(initializer))
	}
	e.emit(&e.globals, "Variable", operands...)
	if binding := op.Attr("binding"); binding != nil {
		e.decorate(id, "DescriptorSet", uint32(op.Attr("descriptor_set").Int()))
		e.decorate(id, "Binding", uint32(binding.Int()))
	}
	if builtin := op.Attr("built_in"); builtin != nil {
		e.decorate(id, "BuiltIn", e.enum("BuiltIn", builtin.Str()))
	}
	for _, flag := range op.Attrs() { // such as `aliased`
		e.decorate(id, strings.ToUpper(flag.Name[:1])+flag.Name[1:])
	}
}
