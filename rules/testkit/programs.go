package testkit

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

const (
	tensorType    = "tensor<4xf32>"
	programSteps  = 14
	helperSteps   = 4
	deepestRegion = 2
	helperCount   = 2
)

// PlacedProgram writes a random IREE program over three devices, as two texts: one
// that calls helpers, and one with them inlined. The tensors of @main have the same
// names in both.
func PlacedProgram(seed uint64) (withCalls, inlined string) {
	return writeProgram(seed, false), writeProgram(seed, true)
}

type programWriter struct {
	*strings.Builder
	*rand.Rand
	seed   uint64
	inline bool
	// prefix starts the names of a function's values, and helpers is how many it may call.
	prefix  string
	helpers int
	count   *int
}

func writeProgram(seed uint64, inline bool) string {
	w := programWriter{Builder: &strings.Builder{}, Rand: rand.New(rand.NewPCG(seed, 0)), seed: seed, inline: inline}
	attributes := ""
	if w.IntN(2) == 0 {
		attributes = "stream.affinity.default = " + w.device()
	}
	w.line("module attributes {%s} {", attributes)
	w.line("util.global private mutable @g0 {stream.affinity = %s} : T", w.device())
	w.line("util.global private mutable @g1 : T")
	w.line("util.func private @external(T) -> T")
	w.line("util.func public @main(%%input: T, %%c: i1, %%n: index) {")
	w.prefix = "%v"
	w.helpers = helperCount
	w.count = new(int)
	w.line("%%first = flow.tensor.constant dense<1.0> : T")
	w.block([]string{"%first", "%input"}[:1+w.IntN(2)], programSteps, 0)
	// Every helper has a caller, since one without would have no inlined form.
	for helper := range helperCount {
		w.call(helper, w.name(), "%first")
	}
	w.line("util.return }")
	for helper := 0; helper < helperCount && !inline; helper++ {
		w.line("util.func private @h%d(%%given: T, %%c: i1, %%n: index) -> T {", helper)
		w.line("util.return %s : T }", w.helper(helper, "%h", "%given"))
	}
	w.line("}")
	return w.String()
}

func (w programWriter) line(format string, args ...any) {
	_, _ = fmt.Fprintf(w, strings.ReplaceAll(format, "T", tensorType)+"\n", args...)
}

func (w programWriter) device() string { return fmt.Sprintf("#hal.device.promise<@d%d>", w.IntN(3)) }

func (w programWriter) name() string {
	*w.count++
	return fmt.Sprint(w.prefix, *w.count)
}

// helper writes the same body each time, and gives its result.
func (w programWriter) helper(helper int, prefix, argument string) string {
	w.Rand = rand.New(rand.NewPCG(w.seed, uint64(helper+1)))
	w.prefix = prefix
	w.helpers = helper
	w.count = new(int)
	return w.block([]string{argument}, helperSteps, 1)
}

func (w programWriter) call(helper int, result, argument string) {
	if !w.inline {
		w.line("%s = util.call @h%d(%s, %%c, %%n) : (T, i1, index) -> T", result, helper, argument)
		return
	}
	// A region forwards a value as a call and a return do.
	w.line("%s_in = scf.execute_region -> T { scf.yield %s : T }", result, argument)
	w.line("%s = scf.execute_region -> T {", result)
	w.line("scf.yield %s : T }", w.helper(helper, result+"_", result+"_in"))
}

// block writes operations over some tensors, and gives the last tensor.
func (w programWriter) block(tensors []string, steps, depth int) string {
	tensors = tensors[:len(tensors):len(tensors)]
	for range steps {
		result := w.name()
		w.operation(result, tensors, depth)
		tensors = append(tensors, result)
	}
	return tensors[len(tensors)-1]
}

func (w programWriter) operation(result string, tensors []string, depth int) {
	x, y := tensors[w.IntN(len(tensors))], tensors[w.IntN(len(tensors))]
	switch kind := w.IntN(14); {
	case kind == 0:
		w.line("%s = flow.tensor.constant dense<1.0> : T", result)
	case kind == 1 || kind == 2:
		w.line("%s = flow.tensor.transfer %s : T to %s", result, x, w.device())
	case kind == 3:
		w.line("%s = flow.tensor.barrier %s : T on %s", result, x, w.device())
	case kind == 4:
		w.line("util.global.store %s, @g%d : T", x, w.IntN(2))
		w.line("%s = util.global.load @g%d : T", result, w.IntN(2))
	case kind == 5:
		w.line("%s = flow.dispatch @k::@k(%s, %s) : (T, T) -> %s", result, x, y, x)
	case kind == 6:
		w.line("%s = arith.select %%c, %s, %s : T", result, x, y)
	case kind == 7 && depth < deepestRegion:
		w.line("%s = scf.for %s_i = %%n to %%n step %%n iter_args(%s_a = %s) -> (T) {", result, result, result, x)
		w.line("scf.yield %s : T }", w.block([]string{result + "_a", y}, 2, depth+1))
	case (kind == 8 || kind == 9) && w.helpers > 0:
		w.call(w.IntN(w.helpers), result, x)
	case kind == 10 && w.IntN(4) == 0:
		w.line("%s = util.call @external(%s) : (T) -> T", result, x)
	case kind == 11:
		w.line("%s = flow.dispatch @k::@k(%s) {stream.affinity = %s} : (T) -> T", result, x, w.device())
	default:
		w.line("%s = flow.dispatch @k::@k(%s, %s) : (T, T) -> T", result, x, y)
	}
}
