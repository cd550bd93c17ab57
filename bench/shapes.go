package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

// shape is an odd module, which grows in one direction.
type shape struct {
	name string
	size int // the larger of the two, at scale 1
	text func(size int) string
}

var shapes = []shape{
	{"huge-block", 200_000, hugeBlock},
	{"many-functions", 10_000, manyFunctions},
	{"many-devices", 1000, manyDevices},
	{"deep-nests", 900, deepNests},
	{"many-operands", 10_000, manyOperands},
	{"busy-global", 10_000, busyGlobal},
}

// shapesSuite runs each command on each shape, at two sizes ten times apart.
func (b *bench) shapesSuite(ctx context.Context) {
	for _, s := range shapes {
		b.attempt(ctx, "shapes", seededPrefix+s.name, func() error { return b.shapeTenfold(ctx, s) })
	}
}

func (b *bench) shapeTenfold(ctx context.Context, s shape) error {
	workload := seededPrefix + s.name
	size := max(2, int(float64(s.size)*b.scale)/10)
	smallPath, smallError := b.save("small.mlir", s.text(size))
	largePath, largeError := b.save("large.mlir", s.text(10*size))
	if err := errors.Join(smallError, largeError); err != nil {
		return err
	}
	for _, command := range []string{"print", "verify", "analyze", "lint", "annotate"} {
		small := &contender{Name: fmt.Sprintf("affinity %s, %d", command, size), args: []string{b.binary, command, smallPath}}
		large := &contender{Name: fmt.Sprintf("affinity %s, %d", command, 10*size), args: []string{b.binary, command, largePath}}
		if err := b.race(ctx, workload, small, large); err != nil {
			return err
		}
		b.report.add(command+": time for ten times the shape", workload, large.Median, small.Median)
		b.report.add(command+": memory for ten times the shape", workload, large.PeakMB, small.PeakMB)
	}
	return nil
}

// line writes an op that has no result, or the end of a region.
func (m *modelWriter) line(format string, args ...any) {
	fmt.Fprintf(&m.body, "    "+format+"\n", args...)
}

func (m *modelWriter) combine(a, b string) string {
	return m.op("flow.dispatch @ops::@combine(%s, %s) : (%s, %[3]s) -> %[3]s", a, b, hiddenType)
}

// around makes a module of one public function, in which body leads from a tensor on device 0 to another.
func around(body func(m *modelWriter, input string) string) string {
	var m modelWriter
	input := m.op("hal.tensor.import on(%s) %%input : !hal.buffer_view -> %s", promise(0), hiddenType)
	result := m.op("hal.tensor.export %s : %s -> !hal.buffer_view", body(&m, input), hiddenType)
	return "module {\n  flow.executable private @ops {\n    flow.executable.export public @combine\n  }\n" + m.globals.String() +
		"  util.func public @main(%input: !hal.buffer_view, %flag: i1) -> !hal.buffer_view {\n" + m.body.String() +
		"    util.return " + result + " : !hal.buffer_view\n  }\n}\n"
}

// hugeBlock is a chain of ops, which moves between two devices now and then.
func hugeBlock(ops int) string {
	const opsInStay = 100
	return around(func(m *modelWriter, value string) string {
		before := value
		for i := range ops {
			if i%opsInStay == opsInStay-1 {
				value = m.transfer(value, 1-i/opsInStay%2)
				before = value
			} else {
				before, value = value, m.combine(before, value)
			}
		}
		return value
	})
}

// manyFunctions is a chain of calls, each to a function of its own.
func manyFunctions(functions int) string {
	return around(func(m *modelWriter, value string) string {
		for i := range functions {
			fmt.Fprintf(&m.globals, "  util.func private @step%d(%%x: %s) -> %[2]s {\n"+
				"    %%y = flow.dispatch @ops::@combine(%%x, %%x) : (%[2]s, %[2]s) -> %[2]s\n"+
				"    util.return %%y : %[2]s\n  }\n", i, hiddenType)
			value = m.op("util.call @step%d(%s) : (%s) -> %[3]s", i, value, hiddenType)
		}
		return value
	})
}

// manyDevices sends one tensor to every device, works there, and sums the results.
func manyDevices(devices int) string {
	const opsOnDevice = 20
	return around(func(m *modelWriter, input string) string {
		total := input
		for device := 1; device <= devices; device++ {
			value := m.transfer(input, device)
			for range opsOnDevice {
				value = m.combine(value, value)
			}
			total = m.combine(total, m.transfer(value, 0))
		}
		return total
	})
}

// deepNests is conditionals within one another, whose every level uses the outermost value.
func deepNests(depth int) string {
	const nests = 10
	return around(func(m *modelWriter, value string) string {
		for range nests {
			outermost := value
			results := make([]string, depth)
			for i := range results {
				value = m.combine(outermost, value)
				results[i] = m.op("scf.if %%flag -> %s {", hiddenType)
			}
			for i := depth - 1; i >= 0; i-- {
				m.line("scf.yield %s : %s } else { scf.yield %s : %[2]s }", value, hiddenType, outermost)
				value = results[i]
			}
		}
		return value
	})
}

// manyOperands is a dispatch and a call that each take that many different tensors.
func manyOperands(count int) string {
	return around(func(m *modelWriter, input string) string {
		values, arguments := make([]string, count), make([]string, count)
		for i := range values {
			values[i] = m.combine(input, input)
			arguments[i] = fmt.Sprintf("%%x%d: %s", i, hiddenType)
		}
		fmt.Fprintf(&m.globals, "  util.func private @first(%s) -> %s {\n    util.return %%x0 : %[2]s\n  }\n", strings.Join(arguments, ", "), hiddenType)
		rest := fmt.Sprintf("(%s) : (%s) -> %s", strings.Join(values, ", "), strings.Repeat(hiddenType+", ", count-1)+hiddenType, hiddenType)
		return m.combine(m.op("flow.dispatch @ops::@combine%s", rest), m.op("util.call @first%s", rest))
	})
}

// busyGlobal loads and stores one global, which has no stated device, that many times.
func busyGlobal(accesses int) string {
	return around(func(m *modelWriter, value string) string {
		fmt.Fprintf(&m.globals, "  util.global private mutable @state : %s\n", hiddenType)
		for range accesses {
			value = m.combine(value, m.op("util.global.load @state : %s", hiddenType))
			m.line("util.global.store %s, @state : %s", value, hiddenType)
		}
		return value
	})
}
