package main

import (
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/affinity/affinity/internal/memory"
)

// memoryBudget is how much memory a run may use.
type memoryBudget struct {
	bytes uint64
	// setBy names what imposes it, or is "" for --max-memory.
	setBy string
}

const (
	setByUlimit = "ulimit"
	// arenaSize is how many addresses the runtime takes for its heap at a time. It starts with one arena.
	arenaSize = 64 << 20
)

var (
	// askedMemory is --max-memory, or nil. It is set before the work starts.
	askedMemory *byteSize
	// memoryLimit asks the system when it is first needed, which in a short run is never.
	memoryLimit = sync.OnceValue(func() memoryBudget {
		budget := chooseBudget(askedMemory)
		// Near the limit the collector works harder, so that garbage does not count. GOMEMLIMIT may be lower.
		debug.SetMemoryLimit(min(int64(budget.bytes/10*9), debug.SetMemoryLimit(-1)))
		return budget
	})
)

// chooseBudget gives what was asked for, or else the least of what the machine and the
// container allow, less a margin. No flag can lift ulimit. Zero asks for no limit.
func chooseBudget(asked *byteSize) memoryBudget {
	budget := memoryBudget{bytes: math.MaxInt64}
	lower := func(bytes uint64, setBy string) {
		if bytes < budget.bytes {
			budget = memoryBudget{bytes, setBy}
		}
	}
	lower(addressRoom()/10*9+arenaSize, setByUlimit)
	if asked != nil {
		if *asked > 0 {
			lower(uint64(*asked), "")
		}
		return budget
	}
	if bytes, known := availableMemory(); known {
		lower(bytes/10*9, "this machine")
	}
	if bytes, err := memlimit.FromCgroup(); err == nil {
		lower(bytes/10*9, "this container")
	}
	return budget
}

// canMap reports whether the runtime will find addresses for an array. If it does not, it ends the process.
func canMap(size uint64) bool {
	const threadStack = 8 << 20
	forThreads := uint64(runtime.GOMAXPROCS(0)+2) * threadStack
	arenas := (size + arenaSize - 1) / arenaSize
	if arenas*arenaSize+forThreads <= addressRoom() || memory.Allocated()+size <= arenaSize/2 {
		return true
	}
	// What the heap has freed is in pieces, so only much of it is likely to have one that fits.
	samples := []metrics.Sample{{Name: "/memory/classes/heap/free:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return 4*size <= samples[0].Value.Uint64()+samples[1].Value.Uint64()
}

// memoryError is the cause of a stop for lack of memory.
type memoryError struct {
	budget memoryBudget
	census *memory.Census
}

func (e memoryError) Error() string {
	size := byteSize(e.budget.bytes)
	switch e.budget.setBy {
	case "":
		return fmt.Sprintf("the --max-memory of %s is used up%s", &size, e.census.Describe())
	case setByUlimit:
		return "the memory that ulimit allows is used up" + e.census.Describe()
	}
	return fmt.Sprintf("the %d MB of memory that %s can spare are used up%s; --max-memory sets another limit",
		size>>20, e.budget.setBy, e.census.Describe())
}
