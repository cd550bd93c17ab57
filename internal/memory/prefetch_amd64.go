//go:build !purego

package memory

import "unsafe"

// Prefetch starts to bring the memory at address into the cache. Any address will do.
//
//go:noescape
func Prefetch(address unsafe.Pointer)
