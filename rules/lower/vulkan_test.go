//go:build linux && (amd64 || arm64)

package lower_test

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/rules/lower"
)

func TestExampleKernelRunsOnVulkan(t *testing.T) {
	code := binaryOf(t, readFile(t, "../../examples/kernel.mlir"), "vulkan1.1", lower.Options{})
	matrix, err := binary.Append(nil, binary.NativeEndian, [4][8]float32{
		{1, 2, 3, 4, 5, 6, -7, 6},
		{-1, -2, -3, -4, -5, -6, -7, -8},
		{0.25, 0.5, 0, 0, 0, 0, 0, 5.5},
		{float32(math.NaN()), 16},
	})
	require.NoError(t, err)
	buffers := [][]byte{matrix, make([]byte, 16), make([]byte, 16)}

	openDevice(t).run(code, "rows", buffers)

	var sums [4]float32
	var steps [4]int32
	_, err = binary.Decode(buffers[1], binary.NativeEndian, &sums)
	require.NoError(t, err)
	_, err = binary.Decode(buffers[2], binary.NativeEndian, &steps)
	require.NoError(t, err)
	assert.Equal(t, [4]float32{27, 0, 6.25, 16}, sums)
	assert.Equal(t, [4]int32{111, 0, 8, 4}, steps)
}

// These programs compute no floats, which Vulkan lets a driver round as it likes.
func TestGeneratedProgramsRunOnVulkan(t *testing.T) {
	n := max(*kernels/6, 1)
	text := generate(1, n, generatedIntegers, true)
	p := newPair(t, text, 32)
	code := binaryOf(t, text, "vulkan1.1", lower.Options{})
	device := openDevice(t)
	random := rand.New(rand.NewPCG(*seed, 0))
	for i := range n {
		p.requireSameBuffers(t, kernelName(i), random, func(buffers []value) {
			memory := make([][]byte, len(buffers))
			for b, buffer := range buffers {
				for _, word := range joined(buffer.members).lanes {
					memory[b] = binary.NativeEndian.AppendUint32(memory[b], uint32(word))
				}
			}
			device.run(code, kernelName(i), memory)
			for b, buffer := range buffers {
				for e, element := range buffer.members {
					buffer.members[e].lanes = nil
					for range element.lanes {
						buffer.members[e].lanes = append(buffer.members[e].lanes, uint64(binary.NativeEndian.Uint32(memory[b])))
						memory[b] = memory[b][4:]
					}
				}
			}
		})
	}
}
