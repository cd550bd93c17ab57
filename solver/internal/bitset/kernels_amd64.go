//go:build !purego

package bitset

import "golang.org/x/sys/cpu"

var useVectors = cpu.X86.HasAVX2

// Each kernel takes n words, a positive multiple of four.

//go:noescape
func orVector(into, x, y *uint64, n int)

//go:noescape
func andVector(into, x, y *uint64, n int)

//go:noescape
func andNotVector(into, x, y *uint64, n int)

//go:noescape
func subsetVector(x, y *uint64, n int) bool

//go:noescape
func countVector(x *uint64, n int) int
