package lower_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/rules/lower"
)

var (
	seed    = flag.Uint64("seed", 1, "of the generated programs")
	kernels = flag.Int("kernels", 12, "how many programs to generate for each width of index")
)

func kernelName(i int) string { return fmt.Sprint("kernel", i) }

// generate gives a module of n kernels.
func generate(stream uint64, n int, types []string, passBuffers bool) string {
	g := generator{Rand: rand.New(rand.NewPCG(*seed, stream)), types: types}
	for i := range n {
		g.kernel(kernelName(i), passBuffers)
	}
	return g.text.String()
}

func randomBuffers(random *rand.Rand) (buffers []value) {
	for _, buffer := range kernelBuffers {
		var elements []value
		for range buffer.length {
			var element value
			for lanes, _ := unshaped(buffer.element); lanes > 0; lanes-- {
				bits := uint64(random.Uint32())
				if buffer.element == "f32" {
					bits = floatBits(random.NormFloat64()*100, 32)
				}
				element.lanes = append(element.lanes, bits)
			}
			elements = append(elements, element)
		}
		buffers = append(buffers, value{members: elements})
	}
	return buffers
}

// requireSameBuffers runs a kernel's source, and compares with what run makes of the same buffers.
func (p pair) requireSameBuffers(t *testing.T, name string, random *rand.Rand, run func(buffers []value)) {
	t.Helper()
	want := randomBuffers(random)
	got := value{members: want}.clone().members
	require.Empty(t, attempt(func() { source{p.source}.call(name, want) }), "the source of %s", name)
	require.Empty(t, attempt(func() { run(got) }), name)
	for i, buffer := range p.source.symbols[name].Attr("function_type").Type().Inputs() {
		for j, element := range want[i].members {
			require.True(t, p.source.same(buffer.Element(), element, got[i].members[j], 0),
				"%s: %s[%d] is %x, want %x", name, kernelBuffers[i].name, j, got[i].members[j].lanes, element.lanes)
		}
	}
}

func TestGeneratedProgramsKeepTheirValues(t *testing.T) {
	t.Parallel()
	n := *kernels
	if testing.Short() {
		n = 4
	}
	for _, bits := range []int{32, 64} {
		text := generate(uint64(bits), n, slices.Concat(generatedIntegers, generatedFloats), true)
		p := newPair(t, text, bits)
		t.Run(fmt.Sprint("values/", bits), func(t *testing.T) {
			random := rand.New(rand.NewPCG(*seed, 0))
			for i := range n * 4 {
				name := kernelName(i % n)
				p.requireSameBuffers(t, name, random, func(buffers []value) { shader{p.shader, buffers, new(int)}.call(name, nil) })
			}
		})
		t.Run(fmt.Sprint("spirv-val/", bits), func(t *testing.T) { binaryOf(t, text, "vulkan1.1", lower.Options{IndexBits: bits}) })
	}
}

// SPIR-V has no i24, so that these programs are lowered in patches.
func TestMLIRAcceptsPartlyLoweredPrograms(t *testing.T) {
	t.Parallel()
	text := strings.ReplaceAll(generate(0, max(*kernels/3, 6), slices.Concat(generatedIntegers, generatedFloats), true), "i16", "i24")
	result := lowered(t, text, lower.Options{Partial: true})
	for _, sign := range []string{"scf.yield", "spirv.mlir.loop", "unrealized_conversion_cast"} {
		require.Contains(t, result, sign)
	}
	require.NotContains(t, result, `"spirv.`)
	oracle.LLVM(t, "mlir-opt").Run(t, result)
}
