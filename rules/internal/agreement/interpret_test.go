package agreement

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
)

const fuel = 600

func signed(n int64, width int) int64 { return n << (64 - width) >> (64 - width) }

func widthOf(v *ir.Value) int { return widths[v.Type().String()] }

// frame is one call of a function.
type frame struct {
	function string
	start    int
}

// machine runs a generated program on random inputs. An integer is its signed
// number and a buffer an index into writers. Buffer 0 is the global.
type machine struct {
	*rand.Rand
	functions map[string]*ir.Operation
	values    map[*ir.Value]int64
	// writers has each buffer's last write, after the calls that led to it.
	writers [][]*ir.Operation
	calls   []*ir.Operation
	frame   frame
	kept    []int64
	steps   int
	// stopped is set when the fuel runs out or the behaviour is undefined.
	stopped bool

	onValue func(v *ir.Value, n int64)
	onRead  func(op *ir.Operation, buffer *ir.Value, writer []*ir.Operation)
}

func (m *machine) run(module *ir.Module, seed int) {
	m.Rand = rand.New(rand.NewPCG(uint64(seed), 11))
	m.functions, m.values = map[string]*ir.Operation{}, map[*ir.Value]int64{}
	m.writers, m.kept, m.calls, m.steps, m.stopped = make([][]*ir.Operation, 3), []int64{0, 1, 2}, nil, 0, false
	for op := range module.Top.Regions()[0].Entry().Ops() {
		m.functions[op.Attr("sym_name").Str()] = op
	}
	body := m.functions["main"].Regions()[0]
	var inputs []int64
	for _, argument := range body.Entry().Arguments() {
		inputs = append(inputs, m.input(argument))
	}
	m.region(body, inputs)
}

func (m *machine) input(v *ir.Value) int64 {
	if widthOf(v) == 0 {
		return m.kept[m.IntN(len(m.kept))]
	}
	return []int64{m.Int64N(12) - 3, m.Int64N(3), int64(m.Uint64()), 1<<(widthOf(v)-1) - m.Int64N(2)}[m.IntN(4)]
}

func (m *machine) assign(values []*ir.Value, numbers []int64) {
	for i, v := range values {
		if m.stopped {
			return
		}
		if m.values[v] = numbers[i]; widthOf(v) > 0 {
			m.values[v] = signed(numbers[i], widthOf(v))
		}
		m.onValue(v, m.values[v])
	}
}

// region gives the operands of the terminator that leaves it.
func (m *machine) region(region *ir.Region, inputs []int64) []int64 {
	m.assign(region.Entry().Arguments(), inputs)
	for op := region.Entry().First(); ; {
		var operands []int64
		for _, v := range op.Operands() {
			operands = append(operands, m.values[v])
		}
		m.steps++
		switch m.stopped = m.stopped || m.steps > fuel; {
		case m.stopped:
			return []int64{0, 0}
		case op.Next() != nil:
			m.assign(op.Results(), m.step(op, operands))
			op = op.Next()
		case len(op.Successors()) == 0:
			return operands
		default:
			op = m.jump(op, operands).First()
		}
	}
}

func (m *machine) jump(op *ir.Operation, operands []int64) *ir.Block {
	way := 0
	if op.Name() != "cf.br" {
		if tested := operands[0]; op.Name() == "cf.cond_br" {
			way = int(1 + tested)
		} else if tested >= -1 && int(tested)+2 < len(op.Successors()) {
			way = int(tested) + 2
		}
		operands = operands[1:]
	}
	for _, skipped := range op.Successors()[:way] {
		operands = operands[len(skipped.Arguments()):]
	}
	m.assign(op.Successors()[way].Arguments(), operands)
	return op.Successors()[way]
}

func (m *machine) step(op *ir.Operation, in []int64) []int64 {
	switch regions := op.Regions(); op.Name() {
	case "func.call":
		m.calls = append(m.calls, op)
		caller := m.frame
		m.frame = frame{op.Attr("callee").Str(), m.steps}
		defer func() {
			m.calls = m.calls[:len(m.calls)-1]
			m.frame = caller
		}()
		return m.region(m.functions[op.Attr("callee").Str()].Regions()[0], in)
	case "scf.if":
		return m.region(regions[1+in[0]], nil)
	case "scf.index_switch":
		return m.region(regions[1+slices.Index(op.Attr("cases").Ints(), in[0])], nil)
	case "scf.for":
		carried := in[3:]
		for i := in[0]; i < in[1] && i >= in[0] && !m.stopped; i += in[2] {
			carried = m.region(regions[0], []int64{i, carried[0]})
		}
		return carried
	case "scf.while":
		for {
			if in = m.region(regions[0], in); in[0] == 0 {
				return in[1:]
			}
			in = m.region(regions[1], in[1:])
		}
	case "probe.value":
		return nil
	case "probe.input":
		return []int64{m.input(op.Results()[0])}
	}
	if op.Dialect() == "arith" {
		return []int64{m.arithmetic(op, in)}
	}
	return m.access(op, in)
}

func (m *machine) access(op *ir.Operation, in []int64) []int64 {
	writer := append(slices.Clone(m.calls), op)
	switch op.Name() {
	case "memref.alloc":
		m.writers = append(m.writers, writer)
		return []int64{int64(len(m.writers) - 1)}
	case "memref.cast":
		return in
	case "memref.load":
		m.onRead(op, op.Operands()[0], m.writers[in[0]])
	case "memref.copy":
		m.onRead(op, op.Operands()[0], m.writers[in[0]])
		m.writers[in[1]] = writer
	case "memref.store":
		m.writers[in[1]] = writer
	case "probe.keep":
		m.kept = append(m.kept, in[0])
		m.writers[m.input(op.Operands()[0])] = writer
	}
	return []int64{0}
}

// arithmetic computes in unbounded integers, so that it shares no trick with the rules.
func (m *machine) arithmetic(op *ir.Operation, in []int64) int64 {
	name := strings.TrimPrefix(op.Name(), "arith.")
	switch name {
	case "constant":
		return op.Attr("value").Int()
	case "select":
		return in[2+in[0]]
	case "cmpi":
		name = predicates[op.Attr("predicate").Int()]
	}
	width := widthOf(op.Operands()[0])
	a, b := big.NewInt(in[0]), big.NewInt(in[len(in)-1])
	if strings.HasSuffix(name, "ui") || name[0] == 'u' {
		modulus := new(big.Int).Lsh(big.NewInt(1), uint(width))
		a.Mod(a, modulus)
		b.Mod(b, modulus)
	}
	if slices.Contains(divisions, name) && b.Sign() == 0 || slices.Contains(shifts, name) && uint64(in[1]) >= uint64(width) {
		m.stopped = true
		return 0
	}
	if order := a.Cmp(b); slices.Contains(predicates, name) {
		holds := map[string]bool{"eq": order == 0, "ne": order != 0, "lt": order < 0, "le": order <= 0, "gt": order > 0, "ge": order >= 0}
		return map[bool]int64{true: 1}[holds[name[len(name)-2:]]]
	}
	result := compute(name, a, b)
	return int64(result.And(result, new(big.Int).SetUint64(1<<64-1)).Uint64())
}

func compute(name string, a, b *big.Int) *big.Int {
	z := new(big.Int)
	plain := map[string]func(a, b *big.Int) *big.Int{
		"addi": z.Add, "subi": z.Sub, "muli": z.Mul, "andi": z.And, "ori": z.Or, "xori": z.Xor,
		"divsi": z.Quo, "divui": z.Quo, "remsi": z.Rem, "remui": z.Rem,
	}
	switch {
	case plain[name] != nil:
		return plain[name](a, b)
	case name == "shli":
		return z.Lsh(a, uint(b.Uint64()))
	case strings.HasPrefix(name, "shr"):
		return z.Rsh(a, uint(b.Uint64()))
	case name == "floordivsi":
		ratio := new(big.Rat).SetFrac(a, b)
		return z.Div(ratio.Num(), ratio.Denom())
	case strings.HasPrefix(name, "ceildiv"):
		return z.Neg(compute("floordivsi", new(big.Int).Neg(a), b))
	case strings.HasPrefix(name, "min") && b.Cmp(a) < 0, strings.HasPrefix(name, "max") && b.Cmp(a) > 0:
		return b
	default:
		return a
	}
}
