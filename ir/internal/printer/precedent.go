package printer

import (
	"slices"

	"github.com/affinity/affinity/ir"
)

// Most ops of a large module differ from an earlier one only in their values and
// their symbol. Such an op is printed from that precedent's text, and no hook runs.

const (
	maxPrecedents        = 1 << 13
	maxPrecedentSize     = 1 << 13 // bytes of text
	maxPrecedentOperands = 64
)

// likeness is all that an op's text depends on, apart from names.
type likeness struct {
	op             *ir.Operation
	indent         int
	defaultDialect string
	beforeResults  bool         // the next op has some, which this one must not seem to take as operands
	symbol         ir.NamedAttr // the op's only one, if any
}

// precedent is the text of an op, with gaps for its names.
type precedent struct {
	likeness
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

// opBody prints an op without the names of its results, from its precedent if it has one.
func (p *Printer) opBody(op *ir.Operation) {
	if p.options.InFull || len(op.Regions())+len(op.Successors()) > 0 || op.Inexact() || len(op.Operands()) > maxPrecedentOperands {
		p.opInFull(op)
		return
	}
	like := likeness{op: op, indent: p.indent, defaultDialect: p.defaultDialect, symbol: onlySymbol(op)}
	like.beforeResults = op.Next() != nil && len(op.Next().Results()) > 0
	hash := like.hash()
	if earlier := p.precedents[hash]; earlier != nil && like.matches(&earlier.likeness) {
		p.repeat(earlier, &like)
		return
	}
	start := len(p.out)
	p.watched, p.gaps = like, p.gaps[:0]
	p.opInFull(op)
	if p.watched.op != nil && len(p.out)-start <= maxPrecedentSize &&
		(like.symbol.Value == nil || slices.ContainsFunc(p.gaps, func(g gap) bool { return g.operand < 0 })) {
		p.keepPrecedent(hash, start)
	}
	p.unwatch()
}

func (p *Printer) keepPrecedent(hash uint64, start int) {
	kept := &precedent{likeness: p.watched, text: string(p.out[start:]), gaps: slices.Clone(p.gaps)}
	for i := range kept.gaps {
		kept.gaps[i].start -= start
		kept.gaps[i].end -= start
	}
	if p.precedents == nil || len(p.precedents) >= maxPrecedents {
		p.precedents = map[uint64]*precedent{}
	}
	p.precedents[hash] = kept
}

func (p *Printer) repeat(earlier *precedent, like *likeness) {
	done := 0
	for _, g := range earlier.gaps {
		p.Text(earlier.text[done:g.start])
		switch done = g.end; g.operand {
		case symbolAsName:
			p.Symbol(like.symbol.Value.Str())
		case symbolAsAttr:
			p.Attr(like.symbol.Value)
		default:
			p.Value(like.op.Operands()[g.operand])
		}
	}
	p.Text(earlier.text[done:])
}

// unwatch keeps the op being printed from becoming a precedent.
func (p *Printer) unwatch() { p.watched = likeness{} }

// noteGap says that what was printed since start is a name of the watched op's.
func (p *Printer) noteGap(start, operand int) {
	p.gaps = append(p.gaps, gap{start, len(p.out), operand})
}

func (p *Printer) noteValue(start int, v *ir.Value) {
	if place := slices.Index(p.watched.op.Operands(), v); place >= 0 {
		p.noteGap(start, place)
	} else {
		p.unwatch()
	}
}

// noteSymbol gives up on an op that prints a name twice, since only one may be its symbol.
func (p *Printer) noteSymbol(start, how int) {
	if slices.ContainsFunc(p.gaps, func(g gap) bool { return g.operand < 0 }) {
		p.unwatch()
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

func (l *likeness) hash() uint64 {
	const prime = 0x9e3779b97f4a7c15
	hash := uint64(l.op.NameID())<<32 | uint64(l.indent)
	if l.beforeResults {
		hash = ^hash
	}
	for _, v := range l.op.Operands() {
		hash = hash*prime + uint64(v.Type().ID())<<8 + uint64(slices.Index(l.op.Operands(), v))
	}
	for _, v := range l.op.Results() {
		hash = hash*prime + uint64(v.Type().ID())
	}
	for _, attrs := range [...]ir.NamedAttrs{l.op.Properties(), l.op.Attrs()} {
		for _, a := range attrs {
			if hash *= prime; a != l.symbol {
				hash += uint64(a.Value.ID())
			}
		}
	}
	return hash
}

func (l *likeness) matches(other *likeness) bool {
	a, b := l.op, other.op
	sameType := func(v, w *ir.Value) bool { return v.Type() == w.Type() }
	sameOperand := func(v, w *ir.Value) bool {
		return sameType(v, w) && slices.Index(a.Operands(), v) == slices.Index(b.Operands(), w)
	}
	sameProperty := func(x, y ir.NamedAttr) bool { return x == y || x == l.symbol && y == other.symbol }
	return a.NameID() == b.NameID() && l.indent == other.indent && l.defaultDialect == other.defaultDialect &&
		l.symbol.Name == other.symbol.Name && l.symbol.Value.Kind() == other.symbol.Value.Kind() &&
		l.beforeResults == other.beforeResults && a.OpaqueProperties() == b.OpaqueProperties() &&
		slices.EqualFunc(a.Operands(), b.Operands(), sameOperand) && slices.EqualFunc(a.Results(), b.Results(), sameType) &&
		slices.EqualFunc(a.Properties(), b.Properties(), sameProperty) && slices.Equal(a.Attrs(), b.Attrs())
}
