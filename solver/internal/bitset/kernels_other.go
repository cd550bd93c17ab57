//go:build !amd64 || purego

package bitset

// Without vector kernels, the portable loops take every word.
var useVectors = false

func orVector(_, _, _ *uint64, _ int)       { panic("unreachable") }
func andVector(_, _, _ *uint64, _ int)      { panic("unreachable") }
func andNotVector(_, _, _ *uint64, _ int)   { panic("unreachable") }
func subsetVector(_, _ *uint64, _ int) bool { panic("unreachable") }
func countVector(_ *uint64, _ int) int      { panic("unreachable") }
