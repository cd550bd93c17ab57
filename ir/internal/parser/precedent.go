package parser

import (
	"slices"

	"github.com/affinity/affinity/ir"
)

// Most lines of a compiler's output differ from an earlier one only in the
// values and the symbol that they name. Such a line makes its op from that
// precedent, and no hook runs. A precedent is kept only if the full parse read
// just what the outline saw, so a line that has one cannot be a mistake.

// maxPrecedents bounds the outlines that are kept, of which some never repeat.
const maxPrecedents = 1 << 13

// repeats is what the parser knows of the line that it is at, and of earlier ones.
type repeats struct {
	inFull           bool
	outline          outline
	uses             []Operand // that were read since the outline was made
	precedents       map[string]*precedent
	repeatedOperands []*ir.Value
}

// precedent is the op that an outline stood for.
type precedent struct {
	parts    ir.Parts // without operands
	operands []uint8  // the place of each among the outline's values
	symbol   string
	// named are the attributes that were seen to change with the symbol, and to spell it.
	named []*ir.NamedAttr
}

func (p *Parser) repeatOrReadOp(namedResults int) *ir.Operation {
	if !p.outlineOp(namedResults) {
		return p.readOp(namedResults)
	}
	op := p.repeatOp()
	if op == nil {
		op = p.readOp(namedResults)
		p.keepPrecedent(op)
	}
	return op
}

// repeatOp makes the outlined op from its precedent, or gives nil.
func (p *Parser) repeatOp() *ir.Operation {
	line := &p.outline
	earlier := p.precedents[string(line.key)]
	if earlier == nil || earlier.symbol != line.symbol && len(earlier.named) == 0 {
		return nil
	}
	if earlier.symbol != line.symbol {
		earlier.symbol = line.symbol
		for _, a := range earlier.named {
			a.Value = p.respell(a.Value, line.symbol)
		}
	}
	parts := earlier.parts
	parts.Operands = p.repeatedOperands[:0]
	for _, place := range earlier.operands {
		parts.Operands = append(parts.Operands, line.values[place])
	}
	op := p.Module.NewOp(parts)
	op.Offset, p.lexer, p.repeatedOperands = int32(p.start), line.next, parts.Operands
	return op
}

// respell gives a string or a flat symbol reference, as a is, of another text.
func (p *Parser) respell(a *ir.Attribute, text string) *ir.Attribute {
	if a.Kind() == ir.SymbolRefAttr {
		return p.Module.SymbolRefAttr(text)
	}
	return p.Module.StringAttr(text)
}

// keepPrecedent remembers an op that was read in full, if its outline tells all about it.
func (p *Parser) keepPrecedent(op *ir.Operation) {
	line := &p.outline
	if p.start != line.next.start || len(op.Regions())+len(op.Successors()) > 0 || op.Inexact() ||
		!slices.EqualFunc(p.uses, line.values, func(use Operand, v *ir.Value) bool { return p.defined(use) == v }) {
		return
	}
	kept := &precedent{symbol: line.symbol, operands: make([]uint8, len(op.Operands()))}
	for i, v := range op.Operands() {
		place := slices.Index(line.values, v)
		if place < 0 {
			return
		}
		kept.operands[i] = uint8(place)
	}
	kept.parts = ir.Parts{
		Name: op.Name(), ResultTypes: ir.TypesOf(op.Results()), OpaqueProperties: op.OpaqueProperties(),
		Properties: op.Properties(), Attrs: op.Attrs(),
	}
	if earlier := p.precedents[string(line.key)]; earlier != nil {
		kept.findNamed(earlier)
	}
	if p.precedents == nil || len(p.precedents) >= maxPrecedents {
		p.precedents = map[string]*precedent{}
	}
	p.precedents[string(line.key)] = kept
}

// findNamed compares two ops whose lines differ only in their symbol.
func (kept *precedent) findNamed(earlier *precedent) {
	now, then := &kept.parts, &earlier.parts
	if now.Name != then.Name || !slices.Equal(now.ResultTypes, then.ResultTypes) || now.OpaqueProperties != then.OpaqueProperties ||
		len(now.Properties) != len(then.Properties) || len(now.Attrs) != len(then.Attrs) {
		return
	}
	attrs := slices.Concat(now.Properties, now.Attrs)
	var named []*ir.NamedAttr
	for i, old := range slices.Concat(then.Properties, then.Attrs) {
		switch a := &attrs[i]; {
		case *a == old:
		case a.Name == old.Name && a.Value.Kind() == old.Value.Kind() && spells(a.Value, kept.symbol) && spells(old.Value, earlier.symbol):
			named = append(named, a)
		default:
			return
		}
	}
	now.Properties, now.Attrs, kept.named = attrs[:len(now.Properties)], attrs[len(now.Properties):], named
}

// spells reports whether an attribute is a symbol's name and no more.
func spells(a *ir.Attribute, symbol string) bool {
	return a.Str() == symbol && a.Type() == nil && len(a.Symbols()) <= 1
}
