//go:build !purego

package memory

import "unsafe"

// Prefetch starts to bring the memory at address into the cache. Any address will do.
//
//go:noescape
func Prefetch(address unsafe.Pointer)

// PrefetchBoth is Prefetch for address, and for that so many bytes on.
//
//go:noescape
func PrefetchBoth(address unsafe.Pointer, distance uintptr)
