//go:build !((linux || darwin) && (amd64 || arm64)) || static

package functorlib

import "errors"

var errUnsupported = errors.New("this build cannot load shared libraries; use one for Linux or macOS without the tag 'static'")

func openLibrary(string) (uintptr, error) { return 0, errUnsupported }

// No library is ever open, so nothing calls these.

func closeLibrary(uintptr) error                 { return errUnsupported }
func findSymbol(uintptr, string) uintptr         { return 0 }
func callC(uintptr, ...uintptr) uintptr          { return 0 }
func bindC(any, uintptr)                         {}
func newCallback[Function any](Function) uintptr { return 0 }
