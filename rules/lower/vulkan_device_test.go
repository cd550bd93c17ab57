//go:build linux && (amd64 || arm64)

package lower_test

import (
	"encoding/binary"
	"path/filepath"
	"reflect"
	"runtime"
	"testing"
	"unsafe"

	"github.com/ebitengine/purego"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
)

// The values of VkStructureType that are needed.
const (
	applicationInfo        uint32 = 0
	instanceInfo           uint32 = 1
	queueInfo              uint32 = 2
	deviceInfo             uint32 = 3
	submitInfo             uint32 = 4
	memoryInfo             uint32 = 5
	bufferInfo             uint32 = 12
	shaderModuleInfo       uint32 = 16
	shaderStageInfo        uint32 = 18
	computePipelineInfo    uint32 = 29
	pipelineLayoutInfo     uint32 = 30
	setLayoutInfo          uint32 = 32
	descriptorPoolInfo     uint32 = 33
	descriptorSetInfo      uint32 = 34
	writeDescriptorSet     uint32 = 35
	commandPoolInfo        uint32 = 39
	commandBufferInfo      uint32 = 40
	commandBufferBeginInfo uint32 = 42
	deviceFeaturesInfo     uint32 = 1000059000
	vulkan11Features       uint32 = 49
	vulkan12Features       uint32 = 51
)

const (
	vulkan12          uint32 = 1<<22 | 2<<12
	storageBufferUse  uint32 = 0x20
	storageDescriptor uint32 = 7
	computeStage      uint32 = 0x20
	computeBindPoint  uint32 = 1
	zero, one         uint32 = 0, 1
	null              uint64 = 0
)

// device is Mesa's software driver. It has one family of queues, and one type of
// memory, which the host sees at once.
type device struct {
	t             *testing.T
	library       uintptr
	pinned        runtime.Pinner
	handle, queue uint64
}

// address pins what a pointer or a slice points to.
func (d *device) address(pointer any) uint64 {
	p := reflect.ValueOf(pointer).UnsafePointer()
	d.pinned.Pin(p)
	return uint64(uintptr(p))
}

// layout lays out a C struct of 32-bit and 64-bit fields.
func layout(fields ...any) (bytes []byte) {
	for _, field := range fields {
		for len(bytes)%binary.Size(field) != 0 {
			bytes = append(bytes, 0)
		}
		bytes, _ = binary.Append(bytes, binary.NativeEndian, field) // each field has a fixed size
	}
	return bytes
}

// info gives the address of a struct that starts with its type and a null pNext.
func (d *device) info(kind uint32, fields ...any) uint64 {
	return d.address(layout(append([]any{kind, null}, fields...)...))
}

// do calls a function with integers, and gives what it returns.
func (d *device) do(name string, args ...any) int32 {
	function, err := purego.Dlsym(d.library, name)
	require.NoError(d.t, err)
	words := make([]uintptr, len(args))
	for i, arg := range args {
		words[i] = uintptr(reflect.ValueOf(arg).Uint())
	}
	result, _, _ := purego.SyscallN(function, words...)
	return int32(result)
}

func (d *device) must(name string, args ...any) { require.Zero(d.t, d.do(name, args...), name) }

// get calls a function whose last argument receives a handle.
func (d *device) get(name string, args ...any) uint64 {
	handle := new(uint64)
	d.must(name, append(args, d.address(handle))...)
	return *handle
}

// create makes an object of the device, which lasts as long as the test.
func (d *device) create(object string, info uint64) uint64 {
	handle := d.get("vkCreate"+object, d.handle, info, null)
	d.t.Cleanup(func() { d.do("vkDestroy"+object, d.handle, handle, null) })
	return handle
}

func openDevice(t *testing.T) *device {
	t.Helper()
	drivers, _ := filepath.Glob("/usr/share/vulkan/icd.d/lvp_icd*.json")
	library, err := purego.Dlopen("libvulkan.so.1", purego.RTLD_NOW)
	if len(drivers) == 0 || err != nil {
		oracle.Missing(t, "Mesa's software Vulkan driver")
	}
	t.Setenv("VK_ICD_FILENAMES", drivers[len(drivers)-1])
	t.Setenv("MESA_SHADER_CACHE_DISABLE", "true")
	d := &device{t: t, library: library}
	t.Cleanup(d.pinned.Unpin)

	application := d.info(applicationInfo, null, zero, null, zero, vulkan12)
	instance := d.get("vkCreateInstance", d.info(instanceInfo, zero, application, zero, null, zero, null), null)
	t.Cleanup(func() { d.do("vkDestroyInstance", instance, null) })
	physical := d.get("vkEnumeratePhysicalDevices", instance, d.address(layout(one)))

	// Every feature that the driver has is switched on, for the sake of narrow and wide integers.
	const featureCount = 55 // in the longest of the structs
	features := null
	for _, kind := range []uint32{vulkan12Features, vulkan11Features, deviceFeaturesInfo} {
		features = d.address(append(layout(kind, features), make([]byte, 4*featureCount+4)...))
	}
	d.do("vkGetPhysicalDeviceFeatures2", physical, features)
	queues := d.info(queueInfo, zero, zero, one, d.address(layout(float32(1))))
	d.handle = d.get("vkCreateDevice", physical, d.address(layout(deviceInfo, features, zero, one, queues, zero, null, zero, null, null)), null)
	t.Cleanup(func() { d.do("vkDestroyDevice", d.handle, null) })
	d.do("vkGetDeviceQueue", d.handle, zero, zero, d.address(&d.queue))
	return d
}

// upload binds a copy of some bytes, and gives that copy.
func (d *device) upload(set uint64, binding uint32, content []byte) []byte {
	size := uint64(len(content))
	buffer := d.create("Buffer", d.info(bufferInfo, zero, size, storageBufferUse, zero, zero, null))
	needs := new([3]uint64)
	d.do("vkGetBufferMemoryRequirements", d.handle, buffer, d.address(needs))
	memory := d.get("vkAllocateMemory", d.handle, d.info(memoryInfo, needs[0], zero), null)
	d.t.Cleanup(func() { d.do("vkFreeMemory", d.handle, memory, null) })
	d.must("vkBindBufferMemory", d.handle, buffer, memory, null)
	mapped := new(*byte)
	d.must("vkMapMemory", d.handle, memory, null, size, zero, d.address(mapped))
	shared := unsafe.Slice(*mapped, size)
	copy(shared, content)
	whole := d.address(layout(buffer, null, size))
	d.do("vkUpdateDescriptorSets", d.handle, one, d.info(writeDescriptorSet, set, binding, zero, one, storageDescriptor, null, whole, null), zero, null)
	return shared
}

// run dispatches one workgroup of an entry point, with the buffers bound in order.
func (d *device) run(code, entry string, buffers [][]byte) { d.dispatch(code, entry, 1, 1, buffers) }

// dispatch is run for a grid of workgroups.
func (d *device) dispatch(code, entry string, width, height uint32, buffers [][]byte) {
	n := uint32(len(buffers))
	var bindings []byte
	for i := range n {
		bindings = append(bindings, layout(i, storageDescriptor, one, computeStage, null)...)
	}
	setLayout := d.address(layout(d.create("DescriptorSetLayout", d.info(setLayoutInfo, zero, n, d.address(bindings)))))
	pool := d.create("DescriptorPool", d.info(descriptorPoolInfo, zero, one, one, d.address(layout(storageDescriptor, n))))
	set := d.get("vkAllocateDescriptorSets", d.handle, d.info(descriptorSetInfo, pool, one, setLayout))
	shared := make([][]byte, n)
	for i := range n {
		shared[i] = d.upload(set, i, buffers[i])
	}

	module := d.create("ShaderModule", d.info(shaderModuleInfo, zero, uint64(len(code)), d.address([]byte(code))))
	pipelineLayout := d.create("PipelineLayout", d.info(pipelineLayoutInfo, zero, one, setLayout, zero, null))
	const padding = zero // the stage is a struct of its own, aligned to 8 bytes
	pipeline := d.get("vkCreateComputePipelines", d.handle, null, one, d.info(computePipelineInfo, zero, padding,
		shaderStageInfo, null, zero, computeStage, module, d.address([]byte(entry+"\x00")), null, pipelineLayout, null, null), null)
	defer d.do("vkDestroyPipeline", d.handle, pipeline, null)

	commandPool := d.create("CommandPool", d.info(commandPoolInfo, zero, zero))
	commands := d.get("vkAllocateCommandBuffers", d.handle, d.info(commandBufferInfo, commandPool, zero, one))
	d.must("vkBeginCommandBuffer", commands, d.info(commandBufferBeginInfo, zero, null))
	d.do("vkCmdBindPipeline", commands, computeBindPoint, pipeline)
	d.do("vkCmdBindDescriptorSets", commands, computeBindPoint, pipelineLayout, zero, one, d.address(layout(set)), zero, null)
	d.do("vkCmdDispatch", commands, width, height, one)
	d.must("vkEndCommandBuffer", commands)
	d.must("vkQueueSubmit", d.queue, one, d.info(submitInfo, zero, null, null, one, d.address(layout(commands)), zero, null), null)
	d.must("vkQueueWaitIdle", d.queue)
	for i := range buffers {
		copy(buffers[i], shared[i])
	}
}
