//go:build !amd64 || purego

package memory

import "unsafe"

// Prefetch does nothing on this processor.
func Prefetch(unsafe.Pointer) {}

// PrefetchBoth does nothing on this processor.
func PrefetchBoth(unsafe.Pointer, uintptr) {}

// PrefetchEach does nothing on this processor.
func PrefetchEach(unsafe.Pointer, []int32, uint32) {}
