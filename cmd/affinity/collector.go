package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"

	"github.com/affinity/affinity/internal/memory"
)

const (
	// leastRoom is how far any heap may grow before the first collection.
	leastRoom = 32 << 20
	// roomPerByte is what a byte of MLIR comes to, with its facts and answers.
	roomPerByte = 24
	mostRoom    = 1 << 30
	// mostPrepared bounds the addresses that are taken ahead of need.
	mostPrepared = 256 << 20
	// laterPercent is GOGC from the first collection on.
	laterPercent = 50
	// heapPerPercent is the runtime's least heap at GOGC=1.
	heapPerPercent = (4 << 20) / 100
	// leastForHugePages is the size of MLIR from which page faults cost more than asking for huge pages.
	leastForHugePages = 512 << 10
)

var (
	collectorPaced sync.Once
	nextHeap       memory.Stretch
)

// paceForText paces the collector for a run whose first MLIR text has a size.
func paceForText(size int) {
	paceCollector(max(min(size, mostRoom/roomPerByte)*roomPerByte, leastRoom), size >= leastForHugePages)
}

// paceCollector suits the collector to a run that is expected to need some room.
// It starts late, since nearly all that a module and a small solve allocate
// stays in use. After that it runs often: tables are cheap to mark, and the
// arrays that they outgrow are worth reusing.
func paceCollector(room int, hugePages bool) {
	if os.Getenv("GOGC") != "" {
		return
	}
	collectorPaced.Do(func() {
		debug.SetGCPercent(room / heapPerPercent)
		if hugePages {
			nextHeap = memory.PrepareHeap(min(room, mostPrepared))
		}
		runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, laterPercent)
	})
}

// faultAhead gets the pages that analysing a text is sure to need, on a core
// that would be idle while the text is parsed.
func faultAhead(text string) {
	const perLine, perByte = 1700, 16
	if len(text) >= leastForHugePages && runtime.GOMAXPROCS(0) > 1 {
		go func() {
			nextHeap.Populate(int(min(perLine*int64(strings.Count(text, "\n")), perByte*int64(len(text)), mostPrepared)))
		}()
	}
}
