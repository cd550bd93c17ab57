package graph

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALoopComesBetweenItsExitAndItsEntry(t *testing.T) {
	// 4 enters the loop 2, 0, 1 at 2, and 0 leaves it for 3.
	nodes, ends := Components(5, []Edge{{4, 2}, {2, 0}, {0, 1}, {1, 2}, {0, 3}})
	assert.Equal(t, []int32{3, 1, 0, 2, 4}, nodes)
	assert.Equal(t, []int32{1, 4, 5}, ends)
}

func TestALongRingIsOneComponent(t *testing.T) {
	const size = 500_000
	edges := make([]Edge, size)
	for i := range int32(size) {
		edges[i] = Edge{i, (i + 1) % size}
	}
	_, ends := Components(size, edges)
	assert.Equal(t, []int32{size}, ends)
}
