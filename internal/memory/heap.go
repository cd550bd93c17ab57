package memory

import (
	"math"
	"runtime"
	"runtime/debug"
	"unsafe"
)

// Stretch is the addresses that the heap will use next.
type Stretch struct{ start, size uintptr }

// PrepareHeap puts the next size bytes of the heap on huge pages, small objects
// too. It takes them as one array, which it never touches, and has the collector
// free that. So call it while the heap is small. Where memory is limited it does
// nothing, since the array would count as used.
func PrepareHeap(size int) (next Stretch) {
	if hasHugePages && debug.SetMemoryLimit(-1) == math.MaxInt64 {
		array := New[byte](size)
		next = Stretch{uintptr(unsafe.Pointer(unsafe.SliceData(array))), uintptr(size)}
		runtime.GC()
	}
	return next
}

// Populate has the system supply the pages of the first size bytes now, so that
// an idle core can spare a busy one the faults.
func (s Stretch) Populate(size int) { populate(s.start, min(uintptr(size), s.size)) }
