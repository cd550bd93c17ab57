package parser

import (
	"slices"

	"github.com/affinity/affinity/ir"
)

// The op cache spares most lines a full parse. In a compiler's output, most differ
// from an earlier line only in the values and the symbol that they name:
//
//	%7 = arith.addi %5, %6 : i32
//	%9 = arith.addi %7, %8 : i32
//
// Both have the same lineKey, so the second op is a copy of the first with other
// operands, and no syntax code runs. An op is cached only if the full parse read
// exactly the text and the values of its key, so a hit cannot hide a mistake.

// maxCachedOps bounds the cache, since some lines never repeat.
const maxCachedOps = 1 << 13

// opCache is what the parser knows of the line that it is at, and of earlier ones.
type opCache struct {
	disabled bool
	lineKey  lineKey
	// uses are the operands that have been read since lineKey was made.
	uses      []Operand
	cachedOps map[string]*cachedOp
	// operandBuffer is reused for each op that comes from the cache.
	operandBuffer []*ir.Value
}

// cachedOp is the op that a key stood for.
type cachedOp struct {
	parts    ir.Parts   // without operands
	operands []uint8    // the place of each among the key's values
	types    []*ir.Type // of the key's values
	symbol   string
	// symbolAttrs are the attributes that were seen to change with the symbol, and to spell it.
	symbolAttrs []*ir.NamedAttr
}

func (p *Parser) cachedOrReadOp(namedResults int) *ir.Operation {
	if !p.makeLineKey(namedResults) {
		return p.readOp(namedResults)
	}
	op := p.opFromCache()
	if op == nil {
		op = p.readOp(namedResults)
		p.cacheOp(op)
	}
	return op
}

// opFromCache makes the op of the current key from the cache, or gives nil.
func (p *Parser) opFromCache() *ir.Operation {
	line := &p.lineKey
	earlier := p.cachedOps[string(line.key)]
	if earlier == nil || earlier.symbol != line.symbol && len(earlier.symbolAttrs) == 0 {
		return nil
	}
	if earlier.symbol != line.symbol {
		earlier.symbol = line.symbol
		for _, a := range earlier.symbolAttrs {
			a.Value = p.respell(a.Value, line.symbol)
		}
	}
	line.fillOuter(func(use Operand, place int) *ir.Value { return p.resolveOuter(use, earlier.types[place]) })
	parts := earlier.parts
	parts.Operands = p.operandBuffer[:0]
	for _, place := range earlier.operands {
		parts.Operands = append(parts.Operands, line.values[place])
	}
	op := p.Module.NewOp(parts)
	op.Offset = int32(p.start)
	p.lexer = line.next
	p.operandBuffer = parts.Operands
	return op
}

// respell gives a string or a flat symbol reference, as a is, of another text.
func (p *Parser) respell(a *ir.Attribute, text string) *ir.Attribute {
	if a.Kind() == ir.SymbolRefAttr {
		return p.Module.SymbolRefAttr(text)
	}
	return p.Module.StringAttr(text)
}

// cacheOp remembers an op that was read in full, if its key tells all about it.
func (p *Parser) cacheOp(op *ir.Operation) {
	line := &p.lineKey
	if p.start != line.next.start {
		return
	}
	line.fillOuter(func(use Operand, _ int) *ir.Value { return p.defined(use) })
	if slices.Contains(line.values, nil) || len(op.Regions())+len(op.Successors()) > 0 || op.Inexact() ||
		!slices.EqualFunc(p.uses, line.values, func(use Operand, v *ir.Value) bool { return p.defined(use) == v }) {
		return
	}
	kept := &cachedOp{symbol: line.symbol, types: ir.TypesOf(line.values), operands: make([]uint8, len(op.Operands()))}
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
	if earlier := p.cachedOps[string(line.key)]; earlier != nil {
		kept.findSymbolAttrs(earlier)
	}
	if p.cachedOps == nil || len(p.cachedOps) >= maxCachedOps {
		p.cachedOps = map[string]*cachedOp{}
	}
	p.cachedOps[string(line.key)] = kept
}

// findSymbolAttrs compares two ops whose lines differ only in their symbol, to learn which attributes hold it.
func (kept *cachedOp) findSymbolAttrs(earlier *cachedOp) {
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
	now.Attrs = attrs[len(now.Properties):]
	now.Properties = attrs[:len(now.Properties)]
	kept.symbolAttrs = named
}

// spells reports whether an attribute is a symbol's name and no more.
func spells(a *ir.Attribute, symbol string) bool {
	return a.Str() == symbol && a.Type() == nil && len(a.Symbols()) <= 1
}
