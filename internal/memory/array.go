// Package memory makes random access to large arrays cheaper. It prefetches,
// and it puts the arrays on huge pages where the system gives those only on
// request, which saves most page faults and misses in the TLB.
package memory

import "unsafe"

// Arrays of at least this many bytes are worth the request.
const large = 512 << 10

const middle = 2 << 10

// Make is make([]T, length, capacity).
func Make[T any](length, capacity int) []T {
	size := uintptr(capacity) * unsafe.Sizeof(*new(T))
	if size < large {
		return make([]T, length, capacity)
	}
	if ask := guard.Load(); ask != nil {
		(*ask)(uint64(size))
	}
	array := make([]T, length, capacity)
	advise(uintptr(unsafe.Pointer(unsafe.SliceData(array))), size)
	return array
}

// New is make([]T, length).
func New[T any](length int) []T { return Make[T](length, length) }

// Grow is slices.Grow, but at least doubles an array that it moves. One of
// middle size it quadruples, since room that is never touched costs little.
func Grow[T any](array []T, more int) []T {
	if cap(array)-len(array) >= more {
		return array
	}
	room := len(array)
	if size := uintptr(room) * unsafe.Sizeof(*new(T)); size >= middle && size < large/4 {
		room *= 3
	}
	return append(Make[T](0, len(array)+max(room, more)), array...)
}
