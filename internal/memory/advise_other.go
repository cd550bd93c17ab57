//go:build !linux

package memory

func advise(_, _ uintptr) {}
