package network

import (
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/graph"
)

// With filters, the nodes of a cycle differ, and must be iterated until they stop
// changing. Members do not affect one another, so that is done for a slice of 64 at
// a time. A node's set is then one word, and threads need no barrier.

// Other threads are called in after this many steps.
const stepsAlone = 50_000

// sliced is a network in the form that is iterated.
type sliced struct {
	*ordered
	filters []Filter
	// seeds has, for each slice, the places in seedPlaces and seedWords of what it starts with.
	seeds      graph.Graph
	seedPlaces []int32
	seedWords  []uint64
	results    []slice
}

// slice has the words that are not zero, and their places in the order.
type slice struct {
	places []int32
	words  []uint64
}

func (n *Network) spreadSlices(sets []bitset.Set, pool *bitset.Pool) {
	s := &sliced{ordered: n.newOrdered(sets), filters: n.Filters}
	var indexes, seeds []int32
	for node, set := range sets {
		set.EachWord(func(index int32, word uint64) {
			indexes, seeds = append(indexes, index), append(seeds, int32(len(seeds)))
			s.seedPlaces, s.seedWords = append(s.seedPlaces, s.places[node]), append(s.seedWords, word)
		})
	}
	if len(seeds) == 0 {
		return
	}
	s.seeds = graph.New(int(slices.Max(indexes))+1, indexes, seeds)
	s.results = make([]slice, s.seeds.Size())
	s.solveAll(n.Threads, n.Report)
	assembled := s.assemble(pool)
	for node, place := range s.places {
		sets[node] = assembled[place]
	}
}

func (s *sliced) solveAll(threads int, report func(steps, members int)) {
	var taken, stored atomic.Int64
	work := func(done func(steps int)) {
		r := &runner{sliced: s, words: memory.New[uint64](s.edges.Size()), waiting: bitset.NewQueue(s.edges.Size())}
		for index := taken.Add(1) - 1; index < int64(len(s.results)); index = taken.Add(1) - 1 {
			steps := r.solve(int32(index))
			stored.Add(int64(r.harvest(&s.results[index])))
			done(steps)
		}
	}
	var others sync.WaitGroup
	defer func() {
		taken.Store(int64(len(s.results)))
		others.Wait()
	}()
	total := 0
	work(func(steps int) {
		for total += steps; total > stepsAlone && threads > 1; threads-- {
			others.Go(func() { work(func(int) {}) })
		}
		report(steps, int(stored.Swap(0)))
	})
}

// runner solves one slice after another.
type runner struct {
	*sliced
	words   []uint64
	waiting bitset.Queue
	reached []int32
	// room is where the next results go.
	room  slice
	chunk int
}

// solve takes the earliest waiting place first, so that a loop has stopped changing before what follows it starts.
func (r *runner) solve(index int32) (steps int) {
	words := r.words
	starts := r.edges.Starts
	targets := r.edges.Targets
	through := r.through
	for _, seed := range r.seeds.From(index) {
		r.grow(r.seedPlaces[seed], r.seedWords[seed])
	}
	for place := r.waiting.Least(); place >= 0; place = r.waiting.Least() {
		r.waiting.Remove(place)
		for edge, end := starts[place], starts[place+1]; edge < end; edge++ {
			steps++
			target := targets[edge]
			fresh := words[place] &^ words[target]
			if at := through[edge]; at != Open && fresh != 0 {
				if filter := &r.filters[at]; filter.Blocks {
					fresh &^= filter.Set.Word(index)
				} else {
					fresh &= filter.Set.Word(index)
				}
			}
			if fresh != 0 {
				r.grow(target, fresh)
			}
		}
	}
	return steps
}

func (r *runner) grow(place int32, word uint64) {
	if r.words[place] == 0 {
		r.reached = append(r.reached, place)
	}
	r.words[place] |= word
	r.waiting.Add(place)
}

// harvest moves the slice's words to result, and counts their members.
func (r *runner) harvest(result *slice) (members int) {
	const smallestChunk, largestChunk = 1 << 10, 1 << 17
	count := len(r.reached)
	if len(r.room.places) < count {
		r.chunk = min(max(2*r.chunk, smallestChunk), largestChunk)
		r.room = slice{memory.New[int32](max(count, r.chunk)), memory.New[uint64](max(count, r.chunk))}
	}
	*result, r.room = slice{r.room.places[:count], r.room.words[:count]}, slice{r.room.places[count:], r.room.words[count:]}
	for i, place := range r.reached {
		word := r.words[place]
		result.places[i], result.words[i], r.words[place] = place, word, 0
		members += bits.OnesCount64(word)
	}
	r.reached = r.reached[:0]
	return members
}

// assemble gives the set at each place.
func (s *sliced) assemble(pool *bitset.Pool) []bitset.Set {
	type shape struct{ low, high, members int32 }
	shapes := memory.New[shape](s.edges.Size())
	for index, result := range s.results {
		for i, place := range result.places {
			shape := &shapes[place]
			if shape.members == 0 {
				shape.low = int32(index)
			}
			shape.high, shape.members = int32(index)+1, shape.members+int32(bits.OnesCount64(result.words[i]))
		}
	}
	sets := memory.New[bitset.Set](len(shapes))
	for place, shape := range shapes {
		if shape.members > 0 {
			sets[place] = pool.Blank(int(shape.low), int(shape.high), int(shape.members))
		}
	}
	for index, result := range s.results {
		for i, place := range result.places {
			sets[place].Put(int32(index), result.words[i])
		}
	}
	return sets
}
