package graph

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALoopComesBetweenItsExitAndItsEntry(t *testing.T) {
	// 4 enters the loop 2, 0, 1 at 2, and 0 leaves it for 3.
	nodes, ends := New(5, []int32{4, 2, 0, 1, 0}, []int32{2, 0, 1, 2, 3}).Components()
	assert.Equal(t, []int32{3, 1, 0, 2, 4}, nodes)
	assert.Equal(t, []int32{1, 4, 5}, ends)
}

func TestALongRingIsOneComponent(t *testing.T) {
	const size = 500_000
	from, to := make([]int32, size), make([]int32, size)
	for i := range int32(size) {
		from[i], to[i] = i, (i+1)%size
	}
	_, ends := New(size, from, to).Components()
	assert.Equal(t, []int32{size}, ends)
}

func TestThreadsGiveTheSameGraph(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	from, to := make([]int32, 3*edgesPerThread+1), make([]int32, 3*edgesPerThread+1)
	for _, size := range []int{1, 1000, 2 * edgesPerThread, 100 * edgesPerThread} {
		for i := range from {
			from[i], to[i] = random.Int32N(int32(size)), random.Int32N(int32(size))
		}
		want := New(size, from, to)
		for threads := range 5 {
			got := NewOnThreads(threads, size, from, to)
			assert.True(t, slices.Equal(want.Starts, got.Starts) && slices.Equal(want.Targets, got.Targets), "%d nodes, %d threads", size, threads)
		}
	}
}
