package graph

import (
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
