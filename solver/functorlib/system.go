//go:build (linux || darwin) && (amd64 || arm64) && !static

package functorlib

import "github.com/ebitengine/purego"

func openLibrary(path string) (uintptr, error) { return purego.Dlopen(path, purego.RTLD_LAZY) }

// closeLibrary also flushes C's streams, which a Go program does not do as it exits.
func closeLibrary(handle uintptr) error {
	err := purego.Dlclose(handle)
	if flush := findSymbol(purego.RTLD_DEFAULT, "fflush"); flush != 0 {
		callC(flush, 0)
	}
	return err
}

// findSymbol also searches the libraries that one depends on. It gives zero if none has the name.
func findSymbol(handle uintptr, name string) uintptr {
	address, _ := purego.Dlsym(handle, name)
	return address
}

// callC calls a function whose arguments and result are all integers or pointers.
func callC(address uintptr, args ...uintptr) uintptr {
	result, _, _ := purego.SyscallN(address, args...)
	return result
}

// bindC makes the Go function variable that function points to call a C function.
func bindC(function any, address uintptr) { purego.RegisterFunc(function, address) }

// newCallback gives a C function that calls a Go function. It is never freed.
func newCallback[Function any](function Function) uintptr { return purego.NewCallback(function) }
