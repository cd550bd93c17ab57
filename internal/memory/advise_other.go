//go:build !linux

package memory

const hasHugePages = false

func advise(_, _ uintptr) {}

func populate(_, _ uintptr) {}
