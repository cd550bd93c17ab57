package main

import (
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"strings"
)

const (
	hiddenType = "tensor<8x2048xf16>"
	weightType = "tensor<2048x256xf16>"
	// opsInKernel is the number of ops in each function of loopKernels.
	opsInKernel = 10
)

// modelWriter writes a model in IREE's flow dialect.
type modelWriter struct {
	globals, body strings.Builder
	values        int
}

func promise(device int) string { return fmt.Sprintf("#hal.device.promise<@device%d>", device) }

// op writes an op with one result, and gives the result's name.
func (m *modelWriter) op(format string, args ...any) string {
	m.values++
	name := fmt.Sprintf("%%v%d", m.values)
	m.body.WriteString("    " + name + " = " + fmt.Sprintf(format, args...) + "\n")
	return name
}

func (m *modelWriter) transfer(value string, device int) string {
	return m.op("flow.tensor.transfer %s : %s to %s", value, hiddenType, promise(device))
}

// project multiplies by a weight of its own, which is pinned to the device.
func (m *modelWriter) project(value string, device int) string {
	weight := fmt.Sprintf("@weight%d", m.values)
	fmt.Fprintf(&m.globals, "  util.global private %s {stream.affinity = %s} : %s\n", weight, promise(device), weightType)
	loaded := m.op("util.global.load %s : %s", weight, weightType)
	return m.op("flow.dispatch @ops::@matmul(%s, %s) : (%s, %s) -> %[3]s", value, loaded, hiddenType, weightType)
}

// accumulate adds in place: its result is tied to its first operand.
func (m *modelWriter) accumulate(total, value string) string {
	return m.op("flow.dispatch @ops::@add(%s, %s) : (%s, %[3]s) -> %[1]s", total, value, hiddenType)
}

// shardedModel is a tensor-parallel network. In each half of a layer the hidden
// state goes to every device, through gated projections, and back into a sum.
func shardedModel(layers, devices int) string {
	var m modelWriter
	hidden := m.op("hal.tensor.import on(%s) %%tokens : !hal.buffer_view -> %s", promise(0), hiddenType)
	for range 2 * layers {
		input := hidden
		for device := range devices {
			normed := m.project(m.transfer(input, device), device)
			gated := m.accumulate(m.project(normed, device), m.project(normed, device))
			hidden = m.accumulate(hidden, m.transfer(m.project(gated, device), 0))
		}
	}
	result := m.op("hal.tensor.export on(%s) %s : %s -> !hal.buffer_view", promise(0), hidden, hiddenType)
	return "module {\n" + m.globals.String() +
		"  util.func public @forward(%tokens: !hal.buffer_view) -> !hal.buffer_view {\n" + m.body.String() +
		"    util.return " + result + " : !hal.buffer_view\n  }\n}\n"
}

const loopKernel = `func.func @kernel%d(%%data: memref<%dxf32>, %%count: index, %%start: f32) -> f32 {
  %%zero = arith.constant 0 : index
  %%step = arith.constant %d : index
  %%result = scf.for %%i = %%zero to %%count step %%step iter_args(%%total = %%start) -> (f32) {
    %%x = memref.load %%data[%%i] : memref<%[2]dxf32>
    %%y = arith.%[4]s %%x, %%start : f32
    %%sum = arith.addf %%total, %%y : f32
    memref.store %%sum, %%data[%%i] : memref<%[2]dxf32>
    scf.yield %%sum : f32 }
  return %%result : f32 }
`

// loopKernels is a module of ten-line functions in upstream dialects.
func loopKernels(count int, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	operators := []string{"mulf", "subf", "divf", "maximumf"}
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, loopKernel, i, 64<<random.IntN(8), 1+random.IntN(16), operators[random.IntN(len(operators))])
	}
	return text.String()
}

// largeConstant is a function whose one constant takes about size bytes of text.
func largeConstant(size int, seed uint64) string {
	const digitsInElement = 8
	elements := max(size/digitsInElement, 128) // mlir-opt prints a small constant in decimal
	data := make([]byte, elements*digitsInElement/2)
	_, _ = rand.NewChaCha8([32]byte{byte(seed)}).Read(data) // it never fails
	return fmt.Sprintf("func.func @weights() -> %s {\n  %%0 = arith.constant dense<\"0x%s\"> : %[1]s\n  return %%0 : %[1]s\n}\n",
		fmt.Sprintf("tensor<%dxi32>", elements), strings.ToUpper(hex.EncodeToString(data)))
}
