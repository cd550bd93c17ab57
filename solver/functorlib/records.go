package functorlib

import (
	"fmt"
	"math"
	"slices"
	"unsafe"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/builtin"
)

// records is a table of the libraries' own. Soufflé lays out algebraic types in
// another way than the database does, and may have words of 32 bits, so values are
// converted by their declared types. That also checks whatever a library gives back.
type records struct {
	tuples   []tuple // by handle, from 1
	handles  map[string]uintptr
	exported map[typedValue]uintptr
	imported map[typedValue]facts.Value
	// blanks are what was given for handles that are not valid.
	blanks []tuple
	// sawMark says that a library has unpacked a handle that still had its wideMark.
	sawMark bool
	// sawLargeField says that a record came back with a number that needs more than 32 bits.
	sawLargeField bool
}

// wideMark is in the upper half of each handle of 64 bits. A library that has words
// of 32 bits drops it, and so shows its word size.
const wideMark = uint64(0x5a5a) << 32

type tuple struct {
	words []uintptr
	// memory is the same as an array of the library's word size.
	memory unsafe.Pointer
}

type typedValue struct {
	of    *facts.Type
	value uint64
}

func newRecords() records {
	return records{handles: map[string]uintptr{}, exported: map[typedValue]uintptr{}, imported: map[typedValue]facts.Value{}}
}

func (t *tables) readWords(first unsafe.Pointer, count int) []uintptr {
	if !t.narrow {
		return slices.Clone(unsafe.Slice((*uintptr)(first), count))
	}
	words := make([]uintptr, count)
	for i, word := range unsafe.Slice((*uint32)(first), count) {
		words[i] = uintptr(word)
	}
	return words
}

func (t *tables) newTuple(words []uintptr) tuple {
	if !t.narrow {
		return tuple{words, unsafe.Pointer(unsafe.SliceData(words))}
	}
	narrow := make([]uint32, len(words))
	for i, word := range words {
		narrow[i] = uint32(word)
		words[i] = uintptr(narrow[i])
	}
	return tuple{words, unsafe.Pointer(unsafe.SliceData(narrow))}
}

// pack keeps words.
func (t *tables) pack(words []uintptr) uintptr {
	added := t.newTuple(words)
	key := unsafe.String((*byte)(unsafe.Pointer(unsafe.SliceData(words))), len(words)*int(unsafe.Sizeof(uintptr(0))))
	handle := t.handles[key]
	if handle == 0 {
		t.tuples = append(t.tuples, added)
		number := uint64(len(t.tuples))
		if !t.narrow {
			number |= wideMark
		}
		handle = uintptr(number)
		t.handles[key] = handle
	}
	return handle
}

// unpack gives a tuple of zeros for a handle that is not valid.
func (t *tables) unpack(handle uintptr, arity int) tuple {
	number := int(uint32(handle))
	switch isKnown := number > 0 && number <= len(t.tuples); {
	case isKnown && !t.narrow && uint64(handle) != wideMark|uint64(number):
		t.fail("its library has words of 32 bits; say so with --word-size")
	case !isKnown || len(t.tuples[number-1].words) != arity:
		t.fail("it used %d as a record of %d fields, which it is not", number, arity)
	default:
		return t.tuples[number-1]
	}
	t.blanks = append(t.blanks, t.newTuple(make([]uintptr, arity)))
	return t.blanks[len(t.blanks)-1]
}

func (t *tables) exportNumber(kind facts.Kind, v facts.Value) (uintptr, error) {
	switch {
	case !t.narrow:
	case kind == facts.Float:
		return uintptr(math.Float32bits(float32(math.Float64frombits(v)))), nil
	case t.importNumber(kind, uintptr(v)) != v:
		return 0, fmt.Errorf("%d does not fit in the 32 bits of its library's words", int64(v))
	}
	return uintptr(v), nil
}

func (t *tables) importNumber(kind facts.Kind, word uintptr) facts.Value {
	switch {
	case !t.narrow:
		return facts.Value(word)
	case kind == facts.Float:
		return math.Float64bits(float64(math.Float32frombits(uint32(word))))
	case kind == facts.Number:
		return facts.Value(int32(word))
	default:
		return facts.Value(uint32(word))
	}
}

func (t *tables) importSymbol(word uintptr) facts.Value {
	symbol := t.importNumber(facts.Unsigned, word)
	if symbol >= facts.Value(t.db.Symbols.Len()) {
		t.fail("it used %d as a symbol, which it is not", int64(symbol))
	}
	return symbol
}

// export gives a value as Soufflé has it.
func (t *tables) export(of *facts.Type, v facts.Value) uintptr {
	switch {
	case of.Kind == facts.Symbol, of.Kind == facts.Record && v == facts.Nil:
		return uintptr(v)
	case of.Kind != facts.Record && of.Kind != facts.Variant:
		word, err := t.exportNumber(of.Kind, v)
		if err != nil {
			t.fail("%w", err)
		}
		return word
	}
	word, known := t.exported[typedValue{of, v}]
	if known {
		return word
	}
	if values := t.db.Records.Unpack(v); of.Kind == facts.Record {
		word = t.pack(t.exportFields(of.Fields, values))
	} else {
		word = t.exportBranch(of, values)
	}
	if t.err == nil {
		t.exported[typedValue{of, v}] = word
	}
	return word
}

const castHint = "it was given a value that is not of its type, which may come from a cast with 'as'"

func (t *tables) exportFields(fields []facts.Column, values []facts.Value) []uintptr {
	if len(values) != len(fields) {
		t.fail(castHint)
		return nil
	}
	words := make([]uintptr, len(fields))
	for i, field := range fields {
		words[i] = t.export(field.Type, values[i])
	}
	return words
}

// exportBranch gives the rank of the branch's name if no branch has fields. Otherwise
// it gives a pair of that rank and the only field, or else a record of the fields.
func (t *tables) exportBranch(of *facts.Type, values []facts.Value) uintptr {
	if len(values) == 0 || values[0] >= facts.Value(len(of.Branches)) {
		t.fail(castHint)
		return 0
	}
	rank := uintptr(slices.Index(builtin.BranchesByName(of), values[0]))
	if builtin.IsEnumeration(of) {
		return rank
	}
	words := t.exportFields(of.Branches[values[0]].Fields, values[1:])
	if len(words) == 1 {
		return t.pack([]uintptr{rank, words[0]})
	}
	return t.pack([]uintptr{rank, t.pack(words)})
}

// importValue is the inverse of export.
func (t *tables) importValue(of *facts.Type, word uintptr) facts.Value {
	switch {
	case t.err != nil:
		return 0
	case of.Kind == facts.Symbol:
		return t.importSymbol(word)
	case of.Kind != facts.Record && of.Kind != facts.Variant:
		return t.importNumber(of.Kind, word)
	case of.Kind == facts.Record && uint32(word) == 0:
		return facts.Nil
	}
	key := typedValue{of, t.importNumber(facts.Unsigned, word)}
	if v, known := t.imported[key]; known {
		if v == facts.Nil {
			t.fail("it gave a record that contains itself")
		}
		return v
	}
	t.imported[key] = facts.Nil
	var values []facts.Value
	if of.Kind == facts.Record {
		values = t.importFields(nil, of.Fields, t.unpack(word, len(of.Fields)).words)
	} else {
		values = t.importBranch(of, word)
	}
	if t.err != nil {
		delete(t.imported, key)
		return 0
	}
	t.imported[key] = t.db.Records.Pack(values...)
	return t.imported[key]
}

func (t *tables) importFields(values []facts.Value, fields []facts.Column, words []uintptr) []facts.Value {
	for i, field := range fields {
		v := t.importValue(field.Type, words[i])
		isInteger := field.Type.Kind == facts.Number || field.Type.Kind == facts.Unsigned
		t.sawLargeField = t.sawLargeField || isInteger && v != facts.Value(int32(v))
		values = append(values, v)
	}
	return values
}

func (t *tables) importBranch(of *facts.Type, word uintptr) []facts.Value {
	pair := []uintptr{word, 0}
	if !builtin.IsEnumeration(of) {
		pair = t.unpack(word, 2).words
	}
	rank := t.importNumber(facts.Unsigned, pair[0])
	if rank >= facts.Value(len(of.Branches)) {
		t.fail("it gave %d as a branch of %s, which has %d", int64(rank), of.Name, len(of.Branches))
		return nil
	}
	index := builtin.BranchesByName(of)[rank]
	fields := of.Branches[index].Fields
	words := pair[1:]
	if len(fields) > 1 {
		words = t.unpack(pair[1], len(fields)).words
	}
	return t.importFields([]facts.Value{index}, fields, words)
}
