package functorlib

import (
	"fmt"
	"math"
	"sync"
	"unsafe"

	"github.com/affinity/affinity/facts"
)

// A stateful functor gets a souffle::SymbolTable and a souffle::RecordTable. Both
// are abstract classes, so to C++ each is just a pointer to an array of its virtual
// methods, in the order of their declaration in Soufflé 2.5's headers. Here those
// methods are callbacks into Go.

// tables is a database as libraries see it. Whatever they have been given a pointer
// to stays referenced from here, so the collector keeps it.
type tables struct {
	symbolTable, recordTable object

	db       *facts.Database
	narrow   bool
	cStrings map[facts.Value]*cppString
	records

	// err is the first fault of the present call. A callback cannot stop C++, so it goes on with harmless values.
	err error
}

// object is what a C++ 'this' points to.
type object struct {
	methods *uintptr
	owner   *tables
}

// cppString is the std::string of GNU's library. Its data ends in a NUL byte.
type cppString struct {
	data             *byte
	length, capacity uintptr
	_                uintptr
}

func (s *cppString) text() string { return unsafe.String(s.data, s.length) }

func newTables(db *facts.Database, l *Libraries) *tables {
	t := &tables{db: db, narrow: l.narrow, cStrings: map[facts.Value]*cppString{}, records: newRecords()}
	t.symbolTable = object{&symbolMethods()[0], t}
	t.recordTable = object{&recordMethods()[0], t}
	return t
}

func (t *tables) fail(format string, args ...any) {
	if t.err == nil {
		t.err = fmt.Errorf(format, args...)
	}
}

// cString gives a copy of a symbol that, as in Soufflé, a library may keep.
func (t *tables) cString(symbol facts.Value) *cppString {
	s := t.cStrings[symbol]
	if s == nil {
		text := t.db.Symbols.Text(symbol)
		data := make([]byte, len(text)+1)
		copy(data, text)
		s = &cppString{data: &data[0], length: uintptr(len(text)), capacity: uintptr(len(text))}
		t.cStrings[symbol] = s
	}
	return s
}

// unsupportedMethod is the panic that leaves C++ when a method has no value to give.
type unsupportedMethod string

func unsupported(method string) uintptr {
	return newCallback(func() uintptr { panic(unsupportedMethod(method)) })
}

var symbolMethods = sync.OnceValue(func() []uintptr {
	destructor, iterator := unsupported("~SymbolTable"), unsupported("SymbolTable::begin")
	contains := newCallback(func(this *object, s *cppString) uintptr {
		if _, found := this.owner.db.Symbols.Find(s.text()); found {
			return 1
		}
		return 0
	})
	encode := newCallback(func(this *object, s *cppString) uintptr { return uintptr(this.owner.db.Symbols.Intern(s.text())) })
	decode := newCallback(func(this *object, word uintptr) uintptr {
		return uintptr(unsafe.Pointer(this.owner.cString(this.owner.importSymbol(word))))
	})
	return []uintptr{destructor, destructor, iterator, iterator, contains, encode, decode, encode, decode, unsupported("SymbolTable::findOrInsert")}
})

// initializerList is a std::initializer_list of words.
type initializerList struct {
	first  unsafe.Pointer
	length uintptr
}

var recordMethods = sync.OnceValue(func() []uintptr {
	destructor := unsupported("~RecordTable")
	setLanes := newCallback(func() uintptr { return 0 })
	pack := newCallback(func(this *object, first unsafe.Pointer, arity uintptr) uintptr {
		return this.owner.pack(this.owner.readWords(first, int(arity)))
	})
	packList := newCallback(func(this *object, list *initializerList) uintptr {
		return this.owner.pack(this.owner.readWords(list.first, int(list.length)))
	})
	unpack := newCallback(func(this *object, handle, arity uintptr) uintptr {
		t := this.owner
		t.sawMark = t.sawMark || uint64(handle)&^math.MaxUint32 == wideMark
		return uintptr(t.unpack(handle, int(arity)).memory)
	})
	return []uintptr{destructor, destructor, setLanes, pack, packList, unpack, unsupported("RecordTable::enumerate")}
})
