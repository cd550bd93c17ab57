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

// PrefetchEach is Prefetch for the 32-bit element of table at each of places, under a mask.
//
//go:noescape
func PrefetchEach(table unsafe.Pointer, places []int32, mask uint32)
