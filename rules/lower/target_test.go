package lower_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/rules/lower"
	"github.com/affinity/affinity/rules/testkit"
)

// kernel gives a gpu.module with one kernel of 8 invocations.
func kernel(arguments, body string) string {
	return fmt.Sprintf("gpu.module @m {\ngpu.func @k(%s) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {\n%s\ngpu.return\n}\n}", arguments, body)
}

func TestTheModuleAsksOnlyForWhatItUses(t *testing.T) {
	const (
		plenty  = "Shader, Int8, Int16, Int64, Int64Atomics, Float16, Float64, StorageBuffer8BitAccess, GroupNonUniformShuffle, GroupNonUniformArithmetic"
		storage = "SPV_KHR_storage_buffer_storage_class"
		add     = "%0 = memref.atomic_rmw addf %x, %sum[] : (f32, memref<f32>) -> f32"
	)
	bytes := kernel("%b: memref<4xi8>", "%i = gpu.thread_id x\n%x = memref.load %b[%i] : memref<4xi8>")
	for _, test := range []struct{ version, capabilities, extensions, text, want, environment string }{
		{"v1.6", plenty, "", kernel("", "%i = gpu.thread_id x"), "v1.0, [Shader], []", "vulkan1.0"},
		{"v1.6", plenty, "", kernel("%x: f64", ""), "v1.3, [Float64, Shader], []", "vulkan1.1"},
		{"v1.6", plenty, storage, kernel("%x: f32", ""), "v1.0, [Shader], [" + storage + "]", "vulkan1.0"},
		{"v1.6", plenty, storage, kernel("%x: f32", "%i = gpu.lane_id"), "v1.3, [GroupNonUniform, Shader], []", "vulkan1.1"},
		{"v1.6", plenty, "", bytes, "v1.5, [Int8, Shader, StorageBuffer8BitAccess], []", "vulkan1.2"},
		{"v1.3", plenty, "", bytes, "v1.3, [Int8, Shader], []", "vulkan1.1"},
		{"v1.3", "Shader", "", bytes, "v1.3, [Shader], []", "vulkan1.1"},
		{"v1.3", plenty, "", kernel("%x: f32, %sum: memref<f32>", add), "v1.3, [Shader], []", "vulkan1.1"},
		{
			"v1.3", "Shader, AtomicFloat32AddEXT", "SPV_EXT_shader_atomic_float_add", kernel("%x: f32, %sum: memref<f32>", add),
			"v1.3, [AtomicFloat32AddEXT, Shader], [SPV_EXT_shader_atomic_float_add]", "vulkan1.1",
		},
		{
			"v1.3", plenty, "", kernel("%x: f64, %sum: memref<f64>", strings.ReplaceAll(add, "f32", "f64")),
			"v1.3, [Float64, Int64Atomics, Shader], []", "vulkan1.1",
		},
		{
			"v1.3", "Shader, GroupNonUniformClustered", "", kernel("%x: i32", "%0 = gpu.subgroup_reduce xor %x cluster(size = 4) : (i32) -> i32"),
			"v1.3, [GroupNonUniformClustered, Shader], []", "vulkan1.1",
		},
		{
			"v1.4", "Shader, GroupNonUniformRotateKHR", "", kernel("%x: i32", "%0:2 = gpu.rotate %x, 1, 8 : i32"),
			"v1.3, [GroupNonUniformRotateKHR, Shader], [SPV_KHR_subgroup_rotate]", "vulkan1.1",
		},
	} {
		text := forTarget(test.version, test.capabilities, test.extensions, test.text)
		require.Contains(t, lowered(t, text, lower.Options{}), "requires #spirv.vce<"+test.want+">", text)
		t.Run(test.want, func(t *testing.T) { binaryOf(t, text, test.environment, lower.Options{}) })
	}
}

func TestOpenCL(t *testing.T) {
	const capabilities = "Kernel, Addresses, Groups, Int8, Int16, Int64"
	for _, bits := range []int{32, 64} {
		options := lower.Options{IndexBits: bits}
		text := forTarget("v1.0", capabilities, "", readFile(t, "testdata/kernels/reductions.mlir"))
		result := lowered(t, text, options)
		assert.Contains(t, result, fmt.Sprintf("Physical%d OpenCL", bits))
		assert.Contains(t, result, "@softmax(%in: !spirv.ptr<f32, CrossWorkgroup>, %out: !spirv.ptr<f32, CrossWorkgroup>)")
		assert.Contains(t, result, "spirv.CL.exp")
		binaryOf(t, text, "opencl2.0", options)
	}
	binaryOf(t, forTarget("v1.0", capabilities, "", kernel("%n: i32, %x: f32", `
		%0 = math.ctlz %n : i32
		%1 = math.cttz %n : i32
		%2 = math.exp2 %x : f32
		%3 = gpu.all_reduce add %x uniform {} : (f32) -> f32
		gpu.printf "%d %f\n", %0, %3 : i32, f32`)), "opencl2.0", lower.Options{})
}

func TestDecorations(t *testing.T) {
	const buffer = "memref<f32>"
	copying := fmt.Sprintf("%%x = memref.load %%a[] : %s\nmemref.store %%x, %%b[] : %[1]s", buffer)
	bound := buffer + " {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 3)>}"
	for _, test := range []struct{ name, a, b, body, want string }{
		{"written", buffer, buffer, copying, "{aliased} {aliased}"},
		{"only read", buffer, buffer, "%x = memref.load %a[] : " + buffer, ""},
		{"known apart", buffer + " {llvm.noalias}", buffer, copying, ""},
		{"bound alike", bound, bound, "", "{aliased} {aliased}"},
		{"across a barrier", buffer + " {llvm.noalias}", buffer, copying + "\ngpu.barrier\n%y = memref.load %b[] : " + buffer, "{coherent}"},
	} {
		text := lowered(t, kernel("%a: "+test.a+", %b: "+test.b, test.body), lower.Options{})
		assert.Equal(t, test.want, strings.Join(regexp.MustCompile(`\{(aliased|coherent).*?\}`).FindAllString(text, -1), " "), test.name)
	}
	library := "func.func @f(%a: " + buffer + ", %b: " + buffer + ") {\n" + copying + "\nreturn\n}"
	assert.Equal(t, 2, strings.Count(lowered(t, library, lower.Options{}), "#spirv.decoration<Aliased>"))
	assert.Equal(t, 2, strings.Count(oracle.Find(t, "spirv-dis").Run(t, binaryOf(t, library, "spv1.0", lower.Options{}), "-"), " Aliased"))
}

func TestScalarsAreBoundInTheClassThatTheyState(t *testing.T) {
	text := kernel("%a: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 2), Uniform>}, "+
		"%b: i32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), PushConstant>}", "")
	result := lowered(t, text, lower.Options{})
	assert.Contains(t, result, "@k_arg_0 bind(1, 2) : !spirv.ptr<!spirv.struct<(f32 [0]), Block>, Uniform>")
	assert.Contains(t, result, "@k_arg_1 : !spirv.ptr<!spirv.struct<(i32 [0]), Block>, PushConstant>")
	binaryOf(t, text, "vulkan1.0", lower.Options{})
}

// outlined is two launches as mlir-opt's --gpu-kernel-outlining leaves them.
const outlined = `module attributes {gpu.container_module} {
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    gpu.launch_func @first::@k blocks in (%c1, %c1, %c1) threads in (%c4, %c1, %c1)
    gpu.launch_func @second::@k blocks in (%c1, %c1, %c1) threads in (%c1, %c4, %c4)
    return
  }
  gpu.module @first { gpu.func @k() kernel { gpu.return } }
  gpu.module @second { gpu.func @k() kernel { gpu.return } }
}`

func TestSeveralGPUModules(t *testing.T) {
	both := lowered(t, outlined, lower.Options{})
	assert.Contains(t, both, `spirv.ExecutionMode @first_k "LocalSize", 4, 1, 1`)
	assert.Contains(t, both, `spirv.ExecutionMode @second_k "LocalSize", 1, 4, 4`)
	assert.NotContains(t, both, "main")

	one := lowered(t, outlined, lower.Options{GPUModule: "second"})
	assert.Contains(t, one, `spirv.ExecutionMode @k "LocalSize", 1, 4, 4`)
	assert.Equal(t, 1, strings.Count(one, "spirv.func"))

	_, err := lowering(t).Lower(t.Context(), testkit.Parse(t, outlined), lower.Options{GPUModule: "secnd"})
	assert.ErrorContains(t, err, "there is no gpu.module named 'secnd'; did you mean 'second'?")

	withHost := lowered(t, outlined, lower.Options{Partial: true})
	assert.Contains(t, withHost, "func.func @main")
	assert.Contains(t, withHost, "spirv.module @__spv__first")
	oracle.LLVM(t, "mlir-opt").Run(t, withHost)
}

func TestInliningHasALimit(t *testing.T) {
	text := "func.func private @f0(%b: memref<f32>) {\nreturn\n}\n"
	for i := range 30 {
		call := fmt.Sprintf("call @f%d(%%b) : (memref<f32>) -> ()\n", i)
		text += fmt.Sprintf("func.func private @f%d(%%b: memref<f32>) {\n%s%[2]sreturn\n}\n", i+1, call)
	}
	text += "func.func @main(%b: memref<f32>) attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {\n" +
		"call @f30(%b) : (memref<f32>) -> ()\nreturn\n}"
	_, err := lowering(t).Lower(t.Context(), testkit.Parse(t, text), lower.Options{})
	assert.ErrorContains(t, err, "more than the limit of 1000000 ops")
}

func TestAffineMapsHaveALimit(t *testing.T) {
	program := func(terms int) string {
		expression := "d0"
		for i := range terms {
			expression += fmt.Sprint(" + d0 mod ", i+2)
		}
		return "func.func @f(%i: index) {\n%0 = affine.apply affine_map<(d0) -> (" + expression + ")>(%i)\nreturn\n}"
	}
	assert.Equal(t, 140, strings.Count(lowered(t, program(140), lower.Options{}), "spirv.SDiv"))
	_, err := lowering(t).Lower(t.Context(), testkit.Parse(t, program(2000)), lower.Options{})
	assert.ErrorContains(t, err, "its map is too large")
}

// The values of emulated integers are those that the source has, with zeros above them.
func TestEmulatedIntegersOnCorners(t *testing.T) {
	t.Parallel()
	var all catalogue
	for _, element := range []string{"i8", "i16"} {
		all.integers(1, element)
		all.castsAndChoices(1, element)
	}
	all.integers(2, "i8")
	var text strings.Builder
	var names []string
	for i, function := range strings.SplitAfter(all.text.String(), "\n}\n")[:len(all.names)] {
		if !regexp.MustCompile(`_extended|bitcast|f16`).MatchString(function) { // which are refused
			text.WriteString(function)
			names = append(names, all.names[i])
		}
	}
	p := newPair(t, forTarget("v1.0", "Shader, Int64, Float64", "", text.String()), 32)
	require.Contains(t, p.text, "[Float64, Int64, Linkage, Shader]")
	for _, name := range names {
		p.compareOnCorners(t, name)
	}
}

// The binary must say what MLIR's binary of the same module says, whatever ids and order each uses.
func TestConstantsAreEncodedAsInMLIR(t *testing.T) {
	var body strings.Builder
	for i, value := range []string{
		"-1 : i8", "-2 : i16", "-3 : i64", "1.0e-7 : f16", "-65504.0 : f16", "0.1 : f16", "0x7C01 : f16", "-0.0 : f32", "0x7FA00001 : f32",
		"0.1 : f64", "dense<[0xFFFFFFFF, 2.5]> : vector<2xf32>", `dense<"0x0000803F000000C0"> : vector<2xf32>`, "dense<7> : vector<3xi32>",
	} {
		fmt.Fprintf(&body, "%%%d = arith.constant %s\n", i, value)
	}
	text := kernel("", body.String())
	constants := func(binary string) []string {
		listing := oracle.Find(t, "spirv-dis").Run(t, binary, "-")
		return regexp.MustCompile(`OpConstant.*`).FindAllString(listing, -1)
	}
	want := constants(validated(t, lowered(t, text, lower.Options{}), "vulkan1.1"))
	require.Greater(t, len(want), 13)
	assert.ElementsMatch(t, want, constants(binaryOf(t, text, "vulkan1.1", lower.Options{})))
}
