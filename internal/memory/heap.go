package memory

import "runtime"

// PrepareHeap puts the next size bytes of the heap on huge pages, small objects
// too. It takes them as one array, which it never touches, and has the collector
// free that. So call it while the heap is small.
func PrepareHeap(size int) {
	if hasHugePages {
		runtime.KeepAlive(New[byte](size))
		runtime.GC()
	}
}
