package main

import (
	"fmt"
	"math"
	"os"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

const (
	hasHugePages = true
	hugePageSize = 2 << 20
)

// adviseHugePages covers whole huge pages, so it may reach the array's neighbours on
// the heap. It is only a hint: it changes no content, and a refusal does no harm.
func adviseHugePages(start, size uintptr) {
	first := start &^ (hugePageSize - 1)
	end := (start + size + hugePageSize - 1) &^ (hugePageSize - 1)
	_, _, _ = syscall.Syscall(unix.SYS_MADVISE, first, end-first, unix.MADV_HUGEPAGE)
}

// populatePages has the system supply pages now. It changes no content either. It
// takes a page at a time, since other threads cannot map memory meanwhile.
func populatePages(start, size uintptr) {
	for page := start; page+hugePageSize <= start+size; page += hugePageSize {
		if _, _, refusal := syscall.Syscall(unix.SYS_MADVISE, page, hugePageSize, unix.MADV_POPULATE_WRITE); refusal != 0 {
			return
		}
	}
}

// availableMemory gives what the machine can supply without swapping, beside its other processes.
func availableMemory() (bytes uint64, known bool) {
	text, _ := os.ReadFile("/proc/meminfo") // an empty text does not scan
	_, rest, _ := strings.Cut(string(text), "MemAvailable:")
	var kibibytes uint64
	_, err := fmt.Sscan(rest, &kibibytes)
	return kibibytes << 10, err == nil
}

// pageCounts is the start of /proc/self/statm, which proc(5) describes.
type pageCounts struct{ mapped, resident, shared, text, library, data uint64 }

func readPageCounts() (pages pageCounts, known bool) {
	text, _ := os.ReadFile("/proc/self/statm") // an empty text does not scan
	_, err := fmt.Sscan(string(text), &pages.mapped, &pages.resident, &pages.shared, &pages.text, &pages.library, &pages.data)
	return pages, err == nil
}

// residentMemory gives the bytes that the system has had to find for this process alone.
func residentMemory() (bytes uint64, known bool) {
	pages, known := readPageCounts()
	return (pages.resident - pages.shared) * uint64(os.Getpagesize()), known
}

// addressRoom gives how many more bytes the process may map under ulimit -v and ulimit -d.
func addressRoom() uint64 {
	return min(
		roomUnder(unix.RLIMIT_AS, func(pages pageCounts) uint64 { return pages.mapped }),
		roomUnder(unix.RLIMIT_DATA, func(pages pageCounts) uint64 { return pages.data }))
}

// spareAddresses starts the program again under ulimit -v, with one heap for the C library.
// Otherwise glibc reserves 64 MB of addresses for each thread as it starts, and so takes the
// room that the watchdog counts on. It reads the setting only once, before main.
func spareAddresses() {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_AS, &limit) != nil || limit.Cur == unix.RLIM_INFINITY {
		return
	}
	if _, isSet := os.LookupEnv("MALLOC_ARENA_MAX"); isSet {
		return
	}
	if self, err := os.Executable(); err == nil {
		_ = syscall.Exec(self, os.Args, append(os.Environ(), "MALLOC_ARENA_MAX=1")) // if it fails, this process does the work
	}
}

func roomUnder(resource int, used func(pageCounts) uint64) uint64 {
	var limit unix.Rlimit
	if unix.Getrlimit(resource, &limit) != nil || limit.Cur == unix.RLIM_INFINITY {
		return math.MaxUint64
	}
	pages, _ := readPageCounts() // without them, all of the limit counts as free
	return limit.Cur - min(used(pages)*uint64(os.Getpagesize()), limit.Cur)
}
