package memory

import (
	"math"
	"runtime"
	"runtime/debug"
)

// PrepareHeap puts the next size bytes of the heap on huge pages, small objects
// too. It takes them as one array, which it never touches, and has the collector
// free that. So call it while the heap is small. Where memory is limited it does
// nothing, since the array would count as used.
func PrepareHeap(size int) {
	if hasHugePages && debug.SetMemoryLimit(-1) == math.MaxInt64 {
		runtime.KeepAlive(New[byte](size))
		runtime.GC()
	}
}
