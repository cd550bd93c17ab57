package functorlib

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"runtime"
	"slices"
	"unsafe"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver"
)

// maxParameters leaves room for the two tables, among the arguments that can be passed on every platform.
const maxParameters = 13

// function is a functor in a library.
type function struct {
	solver.Functor
	libraries *Libraries
	address   uintptr

	words []uintptr
	// typed is the C function with its real signature, by word size, if it has floats.
	typed map[bool]reflect.Value
	// doubted says that a warning about the word size has been given.
	doubted bool
}

func (f *function) has(kinds ...facts.Kind) bool {
	return slices.Contains(kinds, f.Result.Kind) || slices.ContainsFunc(f.Parameters, func(t *facts.Type) bool { return slices.Contains(kinds, t.Kind) })
}

// checkSignature says why the functor cannot be called, or gives nil.
func (f *function) checkSignature(handle uintptr) error {
	const inLLVMsLibrary = "_ZNSt3__14coutE"
	switch {
	case len(f.Parameters) > maxParameters:
		return fmt.Errorf("a library's functor cannot have more than %d parameters", maxParameters)
	case f.has(facts.Lattice):
		return errors.New("a library's functor cannot take or give an element of a lattice")
	case !f.Stateful && f.has(facts.Record, facts.Variant):
		return errors.New("only a stateful functor can take or give a record")
	case f.Stateful && (runtime.GOOS != "linux" || findSymbol(handle, inLLVMsLibrary) != 0):
		return errors.New("a stateful functor must be built on Linux, with GNU's C++ library")
	}
	return nil
}

// callPlain passes a symbol as a C string.
func (f *function) callPlain(args []facts.Value) (facts.Value, error) {
	t := f.libraries.tables
	f.words = f.words[:0]
	for i, arg := range args {
		var word uintptr
		var err error
		if kind := f.Parameters[i].Kind; kind == facts.Symbol {
			word = uintptr(unsafe.Pointer(t.cString(arg).data))
		} else if word, err = t.exportNumber(kind, arg); err != nil {
			return 0, err
		}
		f.words = append(f.words, word)
	}
	var result uintptr
	if f.has(facts.Float) {
		result = f.callTyped()
	} else {
		result = callC(f.address, f.words...)
	}
	switch {
	case f.Result.Kind != facts.Symbol:
		f.checkWordSize(result)
		return t.importNumber(f.Result.Kind, result), nil
	case result == 0:
		return 0, errors.New("it gave a null pointer for a symbol")
	}
	return t.db.Symbols.Intern(goString(result)), nil
}

// callTyped is the slower call that puts floats in their own registers.
func (f *function) callTyped() uintptr {
	narrow := f.libraries.narrow
	if !f.typed[narrow].IsValid() {
		f.typed = map[bool]reflect.Value{narrow: f.bind(narrow)}
	}
	args := make([]reflect.Value, len(f.words))
	for i, word := range f.words {
		switch {
		case f.Parameters[i].Kind != facts.Float:
			args[i] = reflect.ValueOf(word)
		case narrow:
			args[i] = reflect.ValueOf(math.Float32frombits(uint32(word)))
		default:
			args[i] = reflect.ValueOf(math.Float64frombits(uint64(word)))
		}
	}
	switch result := f.typed[narrow].Call(args)[0]; result.Kind() {
	case reflect.Float32:
		return uintptr(math.Float32bits(float32(result.Float())))
	case reflect.Float64:
		return uintptr(math.Float64bits(result.Float()))
	default:
		return uintptr(result.Uint())
	}
}

func (f *function) bind(narrow bool) reflect.Value {
	cType := func(t *facts.Type) reflect.Type {
		switch {
		case t.Kind != facts.Float:
			return reflect.TypeFor[uintptr]()
		case narrow:
			return reflect.TypeFor[float32]()
		default:
			return reflect.TypeFor[float64]()
		}
	}
	var parameters []reflect.Type
	for _, parameter := range f.Parameters {
		parameters = append(parameters, cType(parameter))
	}
	variable := reflect.New(reflect.FuncOf(parameters, []reflect.Type{cType(f.Result)}, false))
	bindC(variable.Interface(), f.address)
	return variable.Elem()
}

// checkWordSize points out a result that may have been meant in 32 bits: a number
// that is negative in those, or a float whose upper half is empty.
func (f *function) checkWordSize(result uintptr) {
	l := f.libraries
	if f.doubted || l.narrow || l.options.WordSize != 0 {
		return
	}
	upper := uint64(result) >> 32
	var as32, as64 string
	switch {
	case f.Result.Kind == facts.Number && upper == 0 && int32(result) < 0:
		as32, as64 = fmt.Sprint(int32(result)), fmt.Sprint(result)
	case f.Result.Kind == facts.Float && upper == 0 && result != 0:
		as32, as64 = fmt.Sprint(math.Float32frombits(uint32(result))), fmt.Sprint(math.Float64frombits(uint64(result)))
	default:
		return
	}
	f.doubted = true
	l.options.Warn(fmt.Errorf("@%s gave %s, which is %s if its library has words of 32 bits; say which it has with --word-size", f.Name, as64, as32))
}

// callStateful also finds out if a library whose word size is not known has 32 bits.
// With 64, such a one cuts handles short and gives records that are not of their type.
func (f *function) callStateful(args []facts.Value) (facts.Value, error) {
	l := f.libraries
	wide := l.tables
	result, err := f.callWithTables(args)
	if l.narrow || l.options.WordSize != 0 || wide.sawMark || l.broken != nil {
		return result, err
	}
	if err == nil {
		if wide.sawLargeField && !f.doubted {
			f.doubted = true
			l.options.Warn(fmt.Errorf("@%s gave a record that is wrong if its library has words of 32 bits; say which it has with --word-size", f.Name))
		}
		return result, nil
	}
	l.narrow = true
	l.tables = newTables(wide.db, l)
	if result, err := f.callWithTables(args); err == nil {
		return result, nil
	}
	l.narrow = false
	l.tables = wide
	return 0, err
}

// callWithTables passes the tables, and then each value as a word.
func (f *function) callWithTables(args []facts.Value) (result facts.Value, err error) {
	l := f.libraries
	t := l.tables
	defer func() {
		failure := recover()
		if method, ok := failure.(unsupportedMethod); ok {
			l.broken = fmt.Errorf("@%s calls %s, which only Soufflé has; write it in Go, and pass it in solver.Options.Functions", f.Name, method)
			err = l.broken
		} else if failure != nil {
			panic(failure)
		}
	}()
	t.err = nil
	f.words = append(f.words[:0], uintptr(unsafe.Pointer(&t.symbolTable)), uintptr(unsafe.Pointer(&t.recordTable)))
	for i, arg := range args {
		f.words = append(f.words, t.export(f.Parameters[i], arg))
	}
	if t.err != nil {
		return 0, t.err
	}
	word := callC(f.address, f.words...)
	result = t.importValue(f.Result, word)
	runtime.KeepAlive(t)
	f.checkWordSize(word)
	return result, t.err
}

// goString gives a C string without copying it.
func goString(address uintptr) string {
	start := *(*unsafe.Pointer)(unsafe.Pointer(&address)) // it is not Go's to move
	length := 0
	for *(*byte)(unsafe.Add(start, length)) != 0 {
		length++
	}
	return unsafe.String((*byte)(start), length)
}
