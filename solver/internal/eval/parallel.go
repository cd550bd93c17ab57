package eval

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

const (
	// Each thread is given about this many chunks before their matches are added.
	chunksPerWave = 32
	// A thread that is still alone takes up to this many at once.
	chunksAlone = 8
	// A chunk whose matches need more values than this is left to one thread,
	// which drops repeats and minds the limits as it goes.
	largestOutput = 1 << 18
)

// team runs a search on several threads, each on its own chunks of the rows of
// the first step. The threads only read relations, and note their matches. Those
// are then added in the order of the chunks, so the head gets the very rows
// that one thread would give it, in the same order.
type team struct {
	members []*member
	chunks  []chunk
	fact    []core.Value
	add     op
}

type member struct {
	worker
	search op
	output []core.Value
	// matches counts those in output, which has no values if the head has no columns.
	matches int
}

type chunk struct {
	output   []core.Value
	matches  int
	complete bool
	panicked any
}

// canShare reports whether the variant's plan changes nothing but its head, and starts with a scan.
func (v *variant) canShare() bool {
	steps := v.plan.Steps
	return v.stratum.Threads > 1 && v.head != nil && len(steps) > 1 && steps[0].Scans() && onlyReads(steps) &&
		!v.rule.Removes && v.head.cells == nil && v.head.Main.SetColumn == storage.NoColumn
}

func onlyReads(steps []plan.Step) bool {
	for i := range steps {
		step := &steps[i]
		if !onlyReads(step.Inner) || step.Rest != nil {
			return false
		}
		if step.Op != plan.Evaluate {
			continue
		}
		switch goal := step.Goal; goal.Kind {
		case plan.Counter, plan.Member:
			return false
		case plan.Call:
			if !goal.Call.Function.Concurrent {
				return false
			}
		case plan.Record:
			if step.Free(goal.Result) && !step.Stored {
				return false
			}
		case plan.Aggregate:
			if goal.Aggregate.Reducer != nil {
				return false
			}
		}
	}
	return true
}

// share runs the search on a range of rows. It starts alone, and calls in the
// other threads once the search has shown itself to be long.
func (v *variant) share(from, to int) {
	st, w := v.stratum, &v.stratum.worker
	defer func(from, to int) { w.from, w.to = from, to }(w.from, w.to)
	size := min(max((to-from)/(8*chunksPerWave*st.Threads), 1), st.sizes.chunk)
	start, first, added, helped := time.Now(), from, v.head.Main.Len(), true
	for stride := size; from < to; stride = min(2*stride, chunksAlone*st.sizes.chunk) {
		w.from, w.to = from, min(from+stride, to)
		from = w.to
		v.search()
		elapsed := time.Since(start)
		remaining := time.Duration(float64(elapsed) * float64(to-from) / float64(from-first))
		if helped && min(elapsed, remaining/2) >= st.sizes.alone && elapsed >= st.sizes.perMatch*time.Duration(v.head.Main.Len()-added) {
			if v.team == nil {
				v.team = v.newTeam()
			}
			for helped && from < to {
				from, helped = v.wave(from, to, size)
			}
		}
	}
}

func (v *variant) newTeam() *team {
	t := &team{chunks: make([]chunk, chunksPerWave*v.stratum.Threads)}
	t.fact, t.add = v.head.factAdder()
	for range v.stratum.Threads {
		m := &member{worker: worker{stratum: v.stratum, running: v}}
		c := newCompiler(&m.worker, v.rule)
		c.first = &v.plan.Steps[0]
		out := outlet{one: func(*compiler) op {
			return func() bool {
				for _, slot := range v.rule.HeadArgs {
					m.output = append(m.output, c.frame[slot])
				}
				m.matches++
				return len(m.output) <= largestOutput
			}
		}}
		if v.stratum.enabled(Blocks) {
			m.search = c.inBlocks(v.plan.Steps, out)
		}
		if m.search == nil {
			m.search = c.chain(v.plan.Steps, out)
		}
		t.members = append(t.members, m)
	}
	return t
}

// wave searches some chunks together and adds their matches. It gives the row
// that it got to, and whether every chunk was complete.
func (v *variant) wave(from, to, size int) (int, bool) {
	t := v.team
	chunks := t.chunks[:min(len(t.chunks), (to-from+size-1)/size)]
	var taken atomic.Int64
	var group sync.WaitGroup
	for _, m := range t.members {
		group.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(chunks); i = int(taken.Add(1)) - 1 {
				m.from, m.to = from+i*size, min(from+(i+1)*size, to)
				if m.fill(&chunks[i]); !chunks[i].complete {
					taken.Store(int64(len(chunks)))
				}
			}
		})
	}
	group.Wait()
	for _, c := range chunks {
		switch {
		case c.panicked != nil:
			panic(c.panicked)
		case !c.complete:
			return from, false
		}
		for match := range c.matches {
			copy(t.fact, c.output[match*len(t.fact):])
			t.add()
		}
		if v.stats != nil {
			v.stats.Matches += int64(c.matches)
		}
		v.stratum.worker.spend(size + c.matches)
		from = min(from+size, to)
	}
	return from, true
}

// fill searches the member's rows into c. A panic is handed to the solving goroutine.
func (m *member) fill(c *chunk) {
	m.output, m.matches, c.complete = c.output[:0], 0, false
	defer func() { c.panicked = recover() }()
	c.complete = m.search()
	c.output, c.matches = m.output, m.matches
}
