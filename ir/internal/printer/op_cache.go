package printer

import (
	"slices"

	"github.com/affinity/affinity/ir"
)

// The op cache spares most ops their syntax code. In a large module, most differ from
// an earlier op only in their values and their symbol. The earlier op's text is kept
// as a template, with a gap for each name, and the later op fills the gaps.

const (
	maxCachedOps      = 1 << 13
	maxCachedSize     = 1 << 13 // bytes of text
	maxCachedOperands = 64
)

// opKey is the key of the op cache: all that an op's text depends on, apart from names.
type opKey struct {
	op             *ir.Operation
	indent         int
	defaultDialect string
	beforeResults  bool         // the next op has some, which this one must not seem to take as operands
	symbol         ir.NamedAttr // the op's only one, if any
}

// cachedOp is the text of an op, with gaps for its names.
type cachedOp struct {
	opKey
	text string
	gaps []gap
}

// gap is where a name stood in a text.
type gap struct {
	start, end int
	operand    int // or one of the following
}

const (
	symbolAsName = -1 - iota
	symbolAsAttr
)

// opBody prints an op without the names of its results, from the cache if it can.
func (p *Printer) opBody(op *ir.Operation) {
	if p.options.NoCache || len(op.Regions())+len(op.Successors()) > 0 || op.Inexact() || len(op.Operands()) > maxCachedOperands {
		p.opInFull(op)
		return
	}
	key := opKey{op: op, indent: p.indent, defaultDialect: p.defaultDialect, symbol: onlySymbol(op)}
	key.beforeResults = op.Next() != nil && len(op.Next().Results()) > 0
	hash := key.hash()
	if earlier := p.cachedOps[hash]; earlier != nil && key.matches(&earlier.opKey) {
		p.printCached(earlier, &key)
		return
	}
	start := len(p.out)
	p.recording = key
	p.gaps = p.gaps[:0]
	p.opInFull(op)
	if p.recording.op != nil && len(p.out)-start <= maxCachedSize &&
		(key.symbol.Value == nil || slices.ContainsFunc(p.gaps, func(g gap) bool { return g.operand < 0 })) {
		p.cacheOp(hash, start)
	}
	p.stopRecording()
}

func (p *Printer) cacheOp(hash uint64, start int) {
	kept := &cachedOp{opKey: p.recording, text: string(p.out[start:]), gaps: slices.Clone(p.gaps)}
	for i := range kept.gaps {
		kept.gaps[i].start -= start
		kept.gaps[i].end -= start
	}
	if p.cachedOps == nil || len(p.cachedOps) >= maxCachedOps {
		p.cachedOps = map[uint64]*cachedOp{}
	}
	p.cachedOps[hash] = kept
}

func (p *Printer) printCached(earlier *cachedOp, key *opKey) {
	done := 0
	for _, g := range earlier.gaps {
		p.Text(earlier.text[done:g.start])
		done = g.end
		switch g.operand {
		case symbolAsName:
			p.Symbol(key.symbol.Value.Str())
		case symbolAsAttr:
			p.Attr(key.symbol.Value)
		default:
			p.Value(key.op.Operands()[g.operand])
		}
	}
	p.Text(earlier.text[done:])
}

// stopRecording keeps the op being printed out of the cache.
func (p *Printer) stopRecording() { p.recording = opKey{} }

// noteGap says that what was printed since start is a name of the op being recorded.
func (p *Printer) noteGap(start, operand int) {
	p.gaps = append(p.gaps, gap{start, len(p.out), operand})
}

func (p *Printer) noteValue(start int, v *ir.Value) {
	if place := slices.Index(p.recording.op.Operands(), v); place >= 0 {
		p.noteGap(start, place)
	} else {
		p.stopRecording()
	}
}

// noteSymbol gives up on an op that prints a name twice, since only one may be its symbol.
func (p *Printer) noteSymbol(start, how int) {
	if slices.ContainsFunc(p.gaps, func(g gap) bool { return g.operand < 0 }) {
		p.stopRecording()
	}
	p.noteGap(start, how)
}

// onlySymbol gives the symbol that an op defines or names. With several it gives
// none, since a hook may compare them.
func onlySymbol(op *ir.Operation) (symbol ir.NamedAttr) {
	for _, a := range op.Properties() {
		if kind := a.Value.Kind(); kind == ir.SymbolRefAttr || kind == ir.StringAttr && a.Name == "sym_name" {
			if symbol.Value != nil || a.Value.Type() != nil || len(a.Value.Symbols()) > 1 {
				return ir.NamedAttr{}
			}
			symbol = a
		}
	}
	return symbol
}

func (k *opKey) hash() uint64 {
	const prime = 0x9e3779b97f4a7c15
	hash := uint64(k.op.NameID())<<32 | uint64(k.indent)
	if k.beforeResults {
		hash = ^hash
	}
	for _, v := range k.op.Operands() {
		hash = hash*prime + uint64(v.Type().ID())<<8 + uint64(slices.Index(k.op.Operands(), v))
	}
	for _, v := range k.op.Results() {
		hash = hash*prime + uint64(v.Type().ID())
	}
	for _, attrs := range [...]ir.NamedAttrs{k.op.Properties(), k.op.Attrs()} {
		for _, a := range attrs {
			hash *= prime
			if a != k.symbol {
				hash += uint64(a.Value.ID())
			}
		}
	}
	return hash
}

func (k *opKey) matches(other *opKey) bool {
	a, b := k.op, other.op
	sameType := func(v, w *ir.Value) bool { return v.Type() == w.Type() }
	sameOperand := func(v, w *ir.Value) bool {
		return sameType(v, w) && slices.Index(a.Operands(), v) == slices.Index(b.Operands(), w)
	}
	sameProperty := func(x, y ir.NamedAttr) bool { return x == y || x == k.symbol && y == other.symbol }
	return a.NameID() == b.NameID() && k.indent == other.indent && k.defaultDialect == other.defaultDialect &&
		k.symbol.Name == other.symbol.Name && k.symbol.Value.Kind() == other.symbol.Value.Kind() &&
		k.beforeResults == other.beforeResults && a.OpaqueProperties() == b.OpaqueProperties() &&
		slices.EqualFunc(a.Operands(), b.Operands(), sameOperand) && slices.EqualFunc(a.Results(), b.Results(), sameType) &&
		slices.EqualFunc(a.Properties(), b.Properties(), sameProperty) && slices.Equal(a.Attrs(), b.Attrs())
}
