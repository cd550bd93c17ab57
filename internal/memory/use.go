package memory

import (
	"fmt"
	"os"
	"runtime/metrics"
	"sync/atomic"
)

var guard atomic.Pointer[func(size uint64)]

// Guard has a function called before each large array is made, in the whole process.
func Guard(before func(size uint64)) { guard.Store(&before) }

// Allocated gives the bytes of the heap's objects. A new array counts at once,
// before any of it is touched, and garbage until it is swept.
func Allocated() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64()
}

// Resident gives the bytes that the system has had to find for this process
// alone. It reports false on a system other than Linux.
func Resident() (uint64, bool) {
	pages, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		return 0, false
	}
	var mapped, resident, ofFiles uint64
	_, err = fmt.Sscan(string(pages), &mapped, &resident, &ofFiles)
	return (resident - ofFiles) * uint64(os.Getpagesize()), err == nil
}
