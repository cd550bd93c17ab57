// Package memory makes and grows the large arrays of the parser and the solver,
// prefetches from them, and keeps track of what uses the memory.
//
// It changes nothing about the process. A main package that wants to, say by asking
// for huge pages or by enforcing a limit, sets [Hooks].
package memory

import (
	"sync/atomic"
	"unsafe"
)

const (
	// largeArray is the size in bytes from which an array is worth a call of the hooks.
	largeArray = 128 << 10
	// hugeArray is that from which Grow is sparing.
	hugeArray = 512 << 10
	// mediumArray is the size in bytes from which Grow quadruples an array.
	mediumArray = 2 << 10
)

// Hooks are called around the making of each large array.
type Hooks struct {
	Before func(size uint64)
	After  func(start, size uintptr)
}

var hooks atomic.Pointer[Hooks]

// SetHooks holds for the whole process, so only a main package may call it.
func SetHooks(h Hooks) { hooks.Store(&h) }

// Make is make([]T, length, capacity).
func Make[T any](length, capacity int) []T {
	size := uintptr(capacity) * unsafe.Sizeof(*new(T))
	if size < largeArray {
		return make([]T, length, capacity)
	}
	h := hooks.Load()
	if h == nil {
		return make([]T, length, capacity)
	}
	h.Before(uint64(size))
	array := make([]T, length, capacity)
	h.After(uintptr(unsafe.Pointer(unsafe.SliceData(array))), size)
	return array
}

// New is make([]T, length).
func New[T any](length int) []T { return Make[T](length, length) }

// Grow is slices.Grow, but at least doubles a small array that it moves. One of medium
// size it quadruples, and a huge one it lengthens by a third, so that little room is idle.
func Grow[T any](array []T, more int) []T {
	if cap(array)-len(array) >= more {
		return array
	}
	room := len(array)
	switch size := uintptr(room) * unsafe.Sizeof(*new(T)); {
	case size >= hugeArray:
		room /= 3
	case size >= mediumArray && size < hugeArray/16:
		room *= 3
	}
	return append(Make[T](0, len(array)+max(room, more)), array...)
}
