package explorer_test

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// programWriter writes a random program over three devices, one operation a line, with no
// name used twice. It mixes every way in which devices are stated, drawn, cloned and hidden.
type programWriter struct {
	*rapid.T
	text  strings.Builder
	names int
}

func drawProgram(t *rapid.T) string {
	w := &programWriter{T: t}
	w.line("module attributes {%s} {", w.oneOf("", "stream.affinity.default = "+w.device(),
		"stream.topology = #hal.device.topology<links = [(@d0 -> @d1 = {unified_memory = true})]>"))
	w.line("util.global private mutable @g0 {stream.affinity = %s} : T", w.device())
	w.line("util.global private mutable @g1 : T")
	w.line("util.global private @g2 : T")
	w.line("util.func private @external(T) -> T")
	w.line("util.func private @helper(%%given: T, %%c: i1, %%n: index) -> T attributes {%s} {", w.oneOf("", "inlining_policy = #util.inline.never"))
	w.line("util.return %s : T }", w.block([]string{"%given"}, 3, false))
	w.line("util.func public @main(%%free: T, %%pinned: T {iree.abi.affinity = %s}, %%c: i1, %%n: index) -> T {", w.device())
	w.line("util.return %s : T } }", w.block([]string{"%free", "%pinned"}, 14, true))
	return w.text.String()
}

func (w *programWriter) line(format string, args ...any) {
	fmt.Fprintf(&w.text, strings.ReplaceAll(format, "T", "tensor<4xf32>")+"\n", args...)
}

func (w *programWriter) oneOf(choices ...string) string {
	return rapid.SampledFrom(choices).Draw(w.T, "choice")
}

func (w *programWriter) device() string {
	return "#hal.device.promise<@" + w.oneOf("d0", "d1", "d2") + ">"
}

// block writes up to some operations over some tensors, and gives the last tensor.
func (w *programWriter) block(tensors []string, most int, isOutermost bool) string {
	tensors = slices.Clone(tensors)
	for range rapid.IntRange(most/2, most).Draw(w.T, "operations") {
		w.names++
		result := fmt.Sprintf("%%v%d", w.names)
		w.operation(result, tensors, isOutermost)
		tensors = append(tensors, result)
	}
	return tensors[len(tensors)-1]
}

func (w *programWriter) operation(result string, tensors []string, isOutermost bool) {
	x, y := w.oneOf(tensors...), w.oneOf(tensors...)
	kinds := []string{"dispatch", "transfer", "stated", "tied", "constant", "barrier", "load", "store", "select", "reshape", "model", "rare"}
	if isOutermost {
		kinds = append(kinds, "loop", "if", "call")
	}
	switch w.oneOf(kinds...) {
	case "dispatch":
		w.line("%s = flow.dispatch @k::@k(%s, %s) : (T, T) -> T", result, x, y)
	case "transfer":
		w.line("%s = flow.tensor.transfer %s : T to %s", result, x, w.device())
	case "stated":
		w.line("%s = flow.dispatch @k::@k(%s) {stream.affinity = %s} : (T) -> T", result, x, w.device())
	case "tied":
		w.line("%s = flow.dispatch @k::@k(%s, %s) : (T, T) -> %s", result, x, y, x)
	case "constant":
		w.line("%s = %s dense<1.0> : T", result, w.oneOf("flow.tensor.constant", "arith.constant"))
	case "barrier":
		w.line("%s = flow.tensor.barrier %s : T on %s", result, x, w.device())
	case "store":
		w.line("util.global.store %s, %s : T", x, w.oneOf("@g0", "@g1"))
		fallthrough
	case "load":
		w.line("%s = util.global.load %s : T", result, w.oneOf("@g0", "@g1", "@g2"))
	case "select":
		w.line("%s = arith.select %%c, %s, %s : T", result, x, y)
	case "reshape":
		w.line("%s = flow.tensor.reshape %s : T -> T", result, x)
	case "model":
		w.line("%s = arith.addf %s, %s : T", result, x, y)
	case "loop":
		w.line("%s = scf.for %s_i = %%n to %%n step %%n iter_args(%s_a = %s) -> (T) {", result, result, result, x)
		w.line("scf.yield %s : T }", w.block([]string{result + "_a", y}, 3, false))
	case "if":
		w.line("%s = scf.if %%c -> T {", result)
		w.line("scf.yield %s : T } else {", w.block([]string{x}, 2, false))
		w.line("scf.yield %s : T }", y)
	case "call":
		w.line("%s = util.call @helper(%s, %%c, %%n) : (T, i1, index) -> T", result, x)
	default:
		w.line(w.oneOf(
			"%s = flow.tensor.transfer %s : T to #hal.device.optimal<[#hal.device.promise<@d0>, #hal.device.promise<@d2>]>",
			"%s = util.optimization_barrier %s : T", "%s = util.call @external(%s) : (T) -> T", `%s = "test.op"(%s) : (T) -> T`,
		), result, x)
	}
}
