// Package functorlib implements a program's functors with shared libraries that
// were written for Soufflé, such as libfunctors.so. It needs no C compiler.
//
// A plain functor is a C function over integers, floats and strings (call.go). A
// stateful one also takes Soufflé's C++ tables of symbols and records, which this
// package imitates (tables.go, records.go).
//
// Libraries can be loaded on Linux and macOS, on amd64 and arm64. A program that
// imports this package is linked with the system's C library there; the build tag
// "static" leaves that out, and with it the loading.
package functorlib

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver"
)

// Options say where the functors are, as Soufflé's -L and -l do.
type Options struct {
	// Dirs are searched before the system's folders. By default they are those of the
	// program's "library-dir" pragmas, or else the current folder.
	Dirs []string
	// Names are those of the libraries, without "lib" and the extension. By default they
	// are those of the program's "libraries" pragmas, or else "functors".
	Names []string
	// WordSize is 32 or 64: the RAM_DOMAIN_SIZE that the libraries were built for. If it
	// is zero they are taken to have 64 bits, until a stateful functor shows that they have 32.
	WordSize int
	// Warn, if set, is told of a library that is missing, and of a result that WordSize would change.
	Warn func(error)
}

// Libraries are loaded shared libraries. Their functors are called one at a time.
type Libraries struct {
	// Functions has each functor that was found, for solver.SolveOptions.
	Functions map[string]solver.Function
	// Paths are those of the libraries that were found in Options.Dirs.
	Paths []string

	options Options
	handles []uintptr

	mutex sync.Mutex
	// narrow says that numbers have 32 bits.
	narrow bool
	tables *tables // for the database of the last call
	// broken is set once a library cannot be called again.
	broken error
}

// Load finds a program's functors. It loads nothing if the program calls none. A
// functor that no library has is left out, and fails only a solve that needs it.
//
// A library runs with all the rights of the process, and can crash it.
func Load(program *solver.Program, options Options) (*Libraries, error) {
	if options.WordSize != 0 && options.WordSize != 32 && options.WordSize != 64 {
		return nil, fmt.Errorf("the word size must be 32 or 64, not %d", options.WordSize)
	}
	if options.Warn == nil {
		options.Warn = func(error) {}
	}
	l := &Libraries{Functions: map[string]solver.Function{}, options: options, narrow: options.WordSize == 32}
	functors := program.Functors()
	if len(functors) == 0 {
		return l, nil
	}
	dirs := orPragmas(options.Dirs, program, "library-dir")
	if len(dirs) == 0 {
		dirs = []string{"."}
	}
	names := orPragmas(options.Names, program, "libraries")
	isNamed := len(names) > 0
	if !isNamed {
		names = []string{"functors"}
	}
	for _, name := range names {
		if err := l.open(name, dirs, isNamed); err != nil {
			return nil, errors.Join(err, l.Close())
		}
	}
	for _, functor := range functors {
		for _, handle := range l.handles {
			if address := findSymbol(handle, functor.Name); address != 0 {
				l.Functions[functor.Name] = l.newFunction(functor, handle, address)
				break
			}
		}
	}
	return l, nil
}

func orPragmas(given []string, program *solver.Program, key string) []string {
	if len(given) > 0 {
		return given
	}
	var values []string
	for _, pragma := range program.Pragmas() {
		if pragma.Key == key {
			values = append(values, pragma.Value)
		}
	}
	return values
}

func (l *Libraries) open(name string, dirs []string, isNamed bool) error {
	if name == "" {
		return nil
	}
	file := "lib" + name + ".so"
	if runtime.GOOS == "darwin" {
		file = "lib" + name + ".dylib"
	}
	for _, dir := range dirs {
		// The system would search its own folders for a bare name.
		path, err := filepath.Abs(filepath.Join(dir, file))
		if err != nil {
			return err
		}
		if _, err := os.Stat(path); err != nil {
			continue
		}
		handle, err := openLibrary(path)
		if err != nil {
			return fmt.Errorf("cannot load %s: %w", filepath.Join(dir, file), err)
		}
		l.handles = append(l.handles, handle)
		l.Paths = append(l.Paths, path)
		return nil
	}
	handle, err := openLibrary(file)
	if err == nil {
		l.handles = append(l.handles, handle)
	} else if isNamed {
		l.options.Warn(fmt.Errorf("%s is not in %s, and the system cannot load it: %w", file, strings.Join(dirs, ", "), err))
	}
	return nil
}

// Close unloads the libraries, so that they finish their own output.
func (l *Libraries) Close() error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	var err error
	for _, handle := range slices.Backward(l.handles) {
		err = errors.Join(err, closeLibrary(handle))
	}
	l.handles = nil
	l.broken = errors.New("its library is closed")
	return err
}

func (l *Libraries) newFunction(functor solver.Functor, handle, address uintptr) solver.Function {
	f := &function{Functor: functor, libraries: l, address: address}
	refusal := f.checkSignature(handle)
	return func(call solver.Call) (facts.Value, error) {
		l.mutex.Lock()
		defer l.mutex.Unlock()
		switch {
		case refusal != nil:
			return 0, fmt.Errorf("%w; write it in Go, and pass it in solver.Options.Functions", refusal)
		case l.broken != nil:
			return 0, l.broken
		case l.tables == nil || l.tables.db != call.Database:
			l.tables = newTables(call.Database, l)
		}
		if f.Stateful {
			return f.callStateful(call.Args)
		}
		return f.callPlain(call.Args)
	}
}
