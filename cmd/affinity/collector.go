package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"sync"
	"time"
	"unsafe"
)

// This file tunes the garbage collector and the heap's pages for one short run.
// That concerns the whole process, so no library package does it.

const (
	// leastRoom is how far any heap may grow before the first collection.
	leastRoom = 32 << 20
	// roomPerByte is what a byte of MLIR comes to, with its facts and answers.
	roomPerByte = 24
	// A rewrite also verifies its result, and reads that back.
	roomPerRewrittenByte = 3 * roomPerByte
	mostRoom             = 200 << 20
	// mostPrepared bounds the addresses that are taken ahead of need.
	mostPrepared = 256 << 20
	// From the first collection on, the heap may grow by leastHeadroom before the next, or by a percentage
	// of itself. That is low for tables of facts, which are cheap to mark, and high where pointers abound.
	leastHeadroom             = 14 << 20
	leastPercent, mostPercent = 15, 50
	// headroomPerPointers is the percentage for a heap that is all pointers.
	headroomPerPointers = 150
	// heapPerPercent is the runtime's least heap at GOGC=1.
	heapPerPercent = (4 << 20) / 100
	// leastForHugePages is the size of MLIR from which page faults cost more than asking for huge pages.
	leastForHugePages = 512 << 10
)

var (
	collectorPaced sync.Once
	// preparedHeap is the addresses that the heap will use next, if they are on huge pages.
	preparedHeap struct{ start, size uintptr }
)

// paceForText paces the collector for a run whose first MLIR text has a size.
func (a *app) paceForText(size int) {
	perByte := roomPerByte
	if a.rewriting {
		perByte = roomPerRewrittenByte
	}
	paceCollector(max(min(size, mostRoom/perByte)*perByte, leastRoom), size >= leastForHugePages)
}

// paceCollector suits the collector to a run that is expected to need some room.
// It starts late, since nearly all that a module and a small solve allocate
// stays in use. After that it runs often, since the arrays
// that tables outgrow are worth reusing.
func paceCollector(room int, hugePages bool) {
	if os.Getenv("GOGC") != "" {
		return
	}
	collectorPaced.Do(func() {
		debug.SetGCPercent(room / heapPerPercent)
		if hugePages && hasHugePages {
			prepareHeap(min(room, mostPrepared))
		}
		go followHeap(lastCollection().number)
	})
}

// followHeap sets GOGC after each collection, from the first that comes after so many.
// A cleanup would be told only when its object is swept, and a busy core puts that off.
func followHeap(collections uint64) {
	const shortest, longest = 5 * time.Millisecond, time.Second
	for pause := shortest; ; pause = min(pause+pause/16, longest) {
		time.Sleep(pause)
		if last := lastCollection(); last.number > collections {
			debug.SetGCPercent(last.nextPercent())
			collections = last.number
			pause = shortest
		}
	}
}

// collection has the bytes that one left, and those of them that it had to scan for pointers.
type collection struct{ number, live, scanned uint64 }

func lastCollection() collection {
	samples := []metrics.Sample{{Name: "/gc/cycles/total:gc-cycles"}, {Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
	metrics.Read(samples)
	return collection{samples[0].Value.Uint64(), samples[1].Value.Uint64(), samples[2].Value.Uint64()}
}

func (c collection) nextPercent() int {
	live := max(c.live, leastHeadroom)
	return int(max(leastPercent, 100*leastHeadroom/live, min(headroomPerPointers*c.scanned/live, mostPercent)))
}

// prepareHeap puts the next size bytes of the heap on huge pages, small objects
// too. It takes them as one array, which it never touches, and has the collector
// free that. It does nothing where memory is short, since the array counts as used.
func prepareHeap(size int) {
	if uint64(size) > memoryLimit().bytes/4 {
		return
	}
	preparedHeap.start = uintptr(unsafe.Pointer(unsafe.SliceData(make([]byte, size))))
	preparedHeap.size = uintptr(size)
	adviseHugePages(preparedHeap.start, preparedHeap.size)
	runtime.GC()
}

// faultAhead gets the pages that analysing a text is sure to need, on a core
// that would be idle while the text is parsed.
func faultAhead(text string) {
	const perLine, perByte = 1700, 16
	if len(text) < leastForHugePages || runtime.GOMAXPROCS(0) == 1 {
		return
	}
	go func() {
		needed := min(perLine*uintptr(strings.Count(text, "\n")), perByte*uintptr(len(text)))
		populatePages(preparedHeap.start, min(needed, preparedHeap.size))
	}()
}
