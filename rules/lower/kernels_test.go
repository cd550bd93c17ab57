//go:build linux && (amd64 || arm64)

package lower_test

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/rules/lower"
)

// kernelFile is our binary of a file, on the device.
type kernelFile struct {
	*device
	code string
}

func loadKernels(t *testing.T, text string, options lower.Options) kernelFile {
	t.Helper()
	return kernelFile{code: binaryOf(t, text, "vulkan1.1", options), device: openDevice(t)}
}

// launch runs a kernel on a grid of workgroups. Each argument points to what is copied in and out.
func (k kernelFile) launch(name string, width, height uint32, arguments ...any) {
	buffers := make([][]byte, len(arguments))
	for i, argument := range arguments {
		data, err := binary.Append(nil, binary.NativeEndian, argument)
		require.NoError(k.t, err)
		buffers[i] = data
	}
	k.dispatch(k.code, name, width, height, buffers)
	for i, argument := range arguments {
		_, err := binary.Decode(buffers[i], binary.NativeEndian, argument)
		require.NoError(k.t, err)
	}
}

func newRandom() *rand.Rand { return rand.New(rand.NewPCG(*seed, 0)) }

// fill gives each element a small whole number, so that sums and products are exact in any order.
func fill[T int32 | float32](random *rand.Rand, elements []T) {
	for i := range elements {
		elements[i] = T(random.IntN(41) - 20)
	}
}

func TestTiledMatmul(t *testing.T) {
	var (
		a         [16][32]float32
		b         [32][24]float32
		got, want [16][24]float32
	)
	random := newRandom()
	for k := range b {
		fill(random, b[k][:])
	}
	for i := range a {
		fill(random, a[i][:])
		for j := range want[i] {
			for k := range b {
				want[i][j] += a[i][k] * b[k][j]
			}
		}
	}
	loadKernels(t, readFile(t, "../../examples/matmul.mlir"), lower.Options{}).launch("matmul", 3, 2, &a, &b, &got)
	assert.Equal(t, want, got)
}

func TestReductionsLoopsAndAtomics(t *testing.T) {
	kernels := loadKernels(t, readFile(t, "testdata/kernels/reductions.mlir"), lower.Options{})
	random := newRandom()
	t.Run("a reduction with barriers", func(t *testing.T) {
		values := make([]int32, 1000)
		fill(random, values)
		var got, want int32
		for _, value := range values {
			want += value
		}
		kernels.launch("sum", 3, 1, values, new(int32(len(values))), &got)
		assert.Equal(t, want, got)
	})
	t.Run("softmax", func(t *testing.T) {
		var in, got [3][21]float32
		for row := range in {
			for i := range in[row] {
				in[row][i] = float32(100*row) + 4*random.Float32() // exp overflows unless the greatest is taken off
			}
		}
		kernels.launch("softmax", 3, 1, &in, &got)
		for row := range in {
			sum := 0.0
			for _, x := range in[row] {
				sum += math.Exp(float64(x))
			}
			for i, x := range in[row] {
				assert.InEpsilon(t, math.Exp(float64(x))/sum, got[row][i], 1e-5)
			}
		}
	})
	t.Run("a loop that depends on the data", func(t *testing.T) {
		var pairs [32][2]uint32
		var got, want [32]uint32
		for i := range pairs {
			factor := 1 + random.Uint32N(1000)
			pairs[i] = [2]uint32{factor * random.Uint32N(100000), factor * random.Uint32N(uint32(1+i*i*i))}
			a, b := pairs[i][0], pairs[i][1]
			for b != 0 {
				a, b = b, a%b
			}
			want[i] = a
		}
		kernels.launch("gcd", 2, 1, &pairs, &got)
		assert.Equal(t, want, got)
	})
	t.Run("atomics", func(t *testing.T) {
		values := make([]float32, 32)
		fill(random, values)
		floats, ints := [2]float32{0, -100}, [3]int32{1, 100, 0}
		wantFloats, wantInts := [2]float32{0, slices.Max(values)}, [3]int32{1, int32(slices.Min(values)), 0}
		for _, x := range values {
			wantFloats[0] += x
			wantInts[0] *= 3
			wantInts[2] += int32(x * x)
		}
		kernels.launch("atomics", 2, 1, values, &floats, &ints)
		assert.Equal(t, wantFloats, floats)
		assert.Equal(t, wantInts, ints)
	})
}

func TestSubgroups(t *testing.T) {
	text := readFile(t, "testdata/kernels/subgroups.mlir")
	for name, text := range map[string]string{
		"with every instruction": text,
		"without relative ones":  forTarget("v1.3", "Shader, GroupNonUniformShuffle, GroupNonUniformArithmetic", "", text),
	} {
		var got [8][4]int32
		loadKernels(t, text, lower.Options{}).launch("exchange", 1, 1, &[4]int32{30, 10, 20, 40}, &got)
		assert.Equal(t, [8][4]int32{
			{10, 30, 40, 20}, {-1, 30, 10, 20}, {20, 40, -1, -1}, {20, 20, 20, 20},
			{10, 20, 40, 30}, {100, 100, 100, 100}, {10, 10, 10, 10}, {30, 30, 30, 30},
		}, got, name)
	}
}

func TestWhatKernelsContain(t *testing.T) {
	text := readFile(t, "testdata/kernels/contents.mlir")
	t.Run("narrow types of the device", func(t *testing.T) {
		kernels := loadKernels(t, text, lower.Options{})
		checkViews(t, kernels, new(int32(2)))
		checkNarrow(t, kernels)
		checkFunctions(t, kernels)
	})
	t.Run("narrow arithmetic, but no narrow storage", func(t *testing.T) {
		kernels := loadKernels(t, forTarget("v1.3", "Shader, Int8, Int16, Int64", "", text), lower.Options{IndexBits: 64})
		checkViews(t, kernels, new(int64(2)))
		checkNarrow(t, kernels)
	})
	t.Run("neither", func(t *testing.T) {
		checkNarrow(t, loadKernels(t, forTarget("v1.3", "Shader", "", text), lower.Options{}))
	})
}

func checkViews(t *testing.T, kernels kernelFile, two any) {
	var positions [24]int32
	for i := range positions {
		positions[i] = int32(i)
	}
	var got [12]int32
	kernels.launch("views", 1, 1, &positions, two, &got)
	assert.Equal(t, [12]int32{16, 21, 10, 16, 20, 2, 21, 8, 2, -3 + 10 - 200 + 1000, 6, 16 + 2 + 8 + 14 + 20}, got)
}

func checkNarrow(t *testing.T, kernels kernelFile) {
	var (
		bytes, wantBytes   [16]int8
		shorts, wantShorts [16]int16
		flags, wantFlags   [16]bool
	)
	random := newRandom()
	for i := range bytes {
		bytes[i] = int8(random.Uint32())
		shorts[i] = int16(random.Uint32())
		wantBytes[i] = bytes[i] / -3
		wantShorts[i] = int16(bytes[i]) * shorts[i]
		wantFlags[i] = bytes[i] >= wantBytes[i]
	}
	kernels.launch("narrow", 1, 1, &bytes, &shorts, &flags, &[4]int8{-3, 99}, &[4]int8{1})
	assert.Equal(t, wantBytes, bytes)
	assert.Equal(t, wantShorts, shorts)
	assert.Equal(t, wantFlags, flags)
}

func checkFunctions(t *testing.T, kernels kernelFile) {
	in := [16]float32{-0.9, -0.3, -0.24, -1e-3, -1e-20, 1e-9, 0.01, 0.1, 0.249, 0.25, 0.4, 0.7, 1, 2.5, 4, 30}
	var got [16][4]float32
	kernels.launch("functions", 1, 1, &in, &got)
	for i, x := range in {
		for j, f := range []func(float64) float64{math.Erf, math.Expm1, math.Log1p, math.Cbrt} {
			assert.InEpsilon(t, f(float64(x)), got[i][j], 1e-5, "function %d of %g", j, x)
		}
	}
}

func TestHalves(t *testing.T) {
	halves := [4]uint16{0x3c00, 0xc000, 0x3400, 0x6400} // 1, -2, 0.25, 1024
	var got [4]float32
	loadKernels(t, readFile(t, "testdata/kernels/halves.mlir"), lower.Options{}).launch("halves", 1, 1, &halves, &got)
	assert.Equal(t, [4]float32{-1.5, 3, -0.375, -1536}, got)
	assert.Equal(t, [4]uint16{0xbe00, 0x4200, 0xb600, 0xe600}, halves)
}
