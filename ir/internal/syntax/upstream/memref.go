package upstream

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const allocaScopeReturn = "memref.alloca_scope.return"

func memrefSyntax(name string) hooks.Op {
	switch name {
	case "alloca_scope":
		return form(parseAllocaScope, printAllocaScope)
	case "distinct_objects":
		return form(parseDistinctObjects, printDistinctObjects)
	case "dma_start":
		return form(parseDMAStart, printDMAStart)
	case "generic_atomic_rmw":
		return form(parseGenericAtomic, printGenericAtomic)
	case "global":
		return form(parseGlobal, printGlobal)
	case "prefetch":
		return form(parsePrefetch, printPrefetch)
	case "transpose":
		return form(parseMemRefTranspose, printMemRefTranspose)
	}
	return hooks.Op{}
}

func parseSubscripts(p *parser.Parser) subscripted {
	return subscripted{p.Operand(), p.OperandsIn("[", "]")}
}

// memref.alloca_scope [-> types] { ... }
func parseAllocaScope(p *parser.Parser, s *parser.State) {
	s.ResultTypes = p.OptionalArrowTypes()
	addBody(p, s, nil, allocaScopeReturn)
	p.AttrDict(s)
}

func printAllocaScope(p *printer.Printer, op *ir.Operation) {
	p.Require(len(requireBody(p, op.Regions()[0], allocaScopeReturn)) == 0)
	p.Text(" ")
	printResultList(p, op)
	printBody(p, op.Regions()[0])
	p.AttrDict(op)
}

// memref.distinct_objects %a, %b : types
func parseDistinctObjects(p *parser.Parser, s *parser.State) {
	offset := p.Offset()
	uses := p.Operands()
	p.AttrDict(s)
	s.ResultTypes = p.ColonTypes()
	addOperandsAt(p, s, offset, uses, s.ResultTypes)
}

func printDistinctObjects(p *printer.Printer, op *ir.Operation) {
	p.Require(len(op.Operands()) > 0 && sameTypes(op.Operands(), op.Results()))
	printValues(p, " ", op.Operands(), "")
	p.AttrDict(op)
	printTypes(p, op.Operands()...)
}

// memref.dma_start %source[...], %target[...], %count, %tag[...] [, %stride, %each] : types
func parseDMAStart(p *parser.Parser, s *parser.State) {
	source := parseSubscripts(p)
	p.Expect(",")
	target := parseSubscripts(p)
	p.Expect(",")
	count := p.Operand()
	p.Expect(",")
	tag := parseSubscripts(p)
	strides := parseDMAStrides(p, s)
	types := p.ColonTypes()
	if len(types) != 3 {
		p.Errorf(s.Offset, "fewer/more types expected")
	}
	source.add(p, s, types[0])
	target.add(p, s, types[1])
	p.AddOperand(s, count, p.Module.IndexType())
	tag.add(p, s, types[2])
	addIndices(p, s, strides)
}

func parseDMAStrides(p *parser.Parser, s *parser.State) []parser.Operand {
	strides := trailingOperands(p)
	if len(strides) != 0 && len(strides) != 2 {
		p.Errorf(s.Offset, "expected two stride related operands")
	}
	return strides
}

func printDMAStart(p *printer.Printer, op *ir.Operation) {
	var memrefs []*ir.Value
	rest := op.Operands()
	printPlace := func(before string) {
		t := rest[0].Type()
		end := 1 + len(t.Shape())
		p.Require(isRanked(t, ir.MemRefType) && len(rest) >= end)
		printSubscripted(p, before, rest[0], rest[1:end])
		memrefs = append(memrefs, rest[0])
		rest = rest[end:]
	}
	printPlace(" ")
	printPlace(", ")
	requireIndices(p, rest[0])
	printValues(p, ", ", rest[:1], "")
	rest = rest[1:]
	printPlace(", ")
	p.Require(len(rest) == 0 || len(rest) == 2)
	requireIndices(p, rest...)
	printOptional(p, ", ", rest)
	printTypes(p, memrefs...)
}

// memref.generic_atomic_rmw %memref[indices] : type { ... }
func parseGenericAtomic(p *parser.Parser, s *parser.State) {
	place := parseSubscripts(p)
	t := rankedType(p, ir.MemRefType, p.ColonType)
	place.add(p, s, t)
	s.Regions = append(s.Regions, p.Region(nil))
	p.AttrDict(s)
	s.ResultTypes = []*ir.Type{t.Element()}
}

func printGenericAtomic(p *printer.Printer, op *ir.Operation) {
	memref := op.Operands()[0]
	p.Require(isRanked(memref.Type(), ir.MemRefType))
	requireType(p, memref.Type().Element(), op.Results()...)
	printSubscripted(p, " ", memref, op.Operands()[1:])
	printTypes(p, memref)
	p.Text(" ")
	p.Region(op.Regions()[0], printer.ShowEmptyBlock)
	p.AttrDict(op)
}

// memref.global ["private"] [constant] @name : type [= uninitialized | = elements]
func parseGlobal(p *parser.Parser, s *parser.State) {
	if p.Kind() == parser.String {
		addAttr(s, "sym_visibility", p.Module.StringAttr(p.Str()))
	}
	acceptFlag(p, s, "constant", "constant")
	addAttr(s, "sym_name", p.Module.StringAttr(p.Symbol()))
	t := p.ColonType()
	if !isStaticMemRef(t) {
		p.Errorf(s.Offset, "type should be static shaped memref, but got '%s'", t)
	}
	addAttr(s, "type", p.Module.TypeAttr(t))
	switch {
	case !p.Accept("="):
	case p.Accept("uninitialized"):
		addAttr(s, "initial_value", p.Module.UnitAttr())
	default:
		value := p.AttributeOfType(tensorLike(p.Module, t))
		if !isElements(value) {
			p.Errorf(s.Offset, "initial value should be a unit or elements attribute")
		}
		addAttr(s, "initial_value", value)
	}
	offset := p.Offset()
	written := len(s.Attrs)
	p.AttrDict(s)
	p.CheckInherentAttrs(s, s.Attrs[written:], offset)
}

func isStaticMemRef(t *ir.Type) bool {
	return isRanked(t, ir.MemRefType) && !slices.Contains(t.Shape(), ir.Dynamic)
}

func isElements(a *ir.Attribute) bool {
	return a.Kind() == ir.DenseElementsAttr || a.Kind() == ir.SparseElementsAttr || a.Kind() == ir.DenseResourceAttr
}

// tensorLike gives the tensor type with a memref's shape and elements.
func tensorLike(m *ir.Module, memref *ir.Type) *ir.Type {
	if !memref.HasRank() {
		return m.UnrankedTensorType(memref.Element())
	}
	return m.TensorType(memref.Shape(), memref.Element(), nil)
}

func printGlobal(p *printer.Printer, op *ir.Operation) {
	p.RequireSoundProperties(op)
	if op.Attr("sym_visibility") != nil {
		p.Text(" ")
		p.Quoted(requireAttr(p, op, "sym_visibility", ir.StringAttr).Str())
	}
	printFlag(p, op, "constant", "constant")
	p.Text(" ")
	p.Symbol(requireAttr(p, op, "sym_name", ir.StringAttr).Str())
	t := requireAttr(p, op, "type", ir.TypeAttr).Type()
	p.Require(isStaticMemRef(t))
	p.Text(" : ")
	p.Type(t)
	if value := op.Attr("initial_value"); value.Kind() == ir.UnitAttr {
		p.Text(" = uninitialized")
	} else if value != nil {
		p.Require(isElements(value) && value.Type() == tensorLike(p.Module, t))
		p.Text(" = ")
		p.AttrValue(value)
	}
	p.AttrDict(op, "sym_visibility", "constant", "sym_name", "type", "initial_value")
}

func parsePrefetch(p *parser.Parser, s *parser.State) {
	parsePrefetchHints(p, s, parseSubscripts(p))
}

func printPrefetch(p *printer.Printer, op *ir.Operation) {
	printSubscripted(p, " ", op.Operands()[0], op.Operands()[1:])
	printPrefetchHints(p, op)
}

// parsePrefetchHints reads `, read, locality<3>, data : type`.
func parsePrefetchHints(p *parser.Parser, s *parser.State, place subscripted) {
	p.Expect(",")
	access := p.Keyword()
	p.Expect(",")
	p.Expect("locality")
	p.Expect("<")
	addAttr(s, "localityHint", attributeOfKind(p, ir.IntegerAttr, p.Module.IntegerType(32)))
	p.Expect(">")
	p.Expect(",")
	cache := p.Keyword()
	p.AttrDict(s)
	place.add(p, s, rankedType(p, ir.MemRefType, p.ColonType))
	if access != "read" && access != "write" {
		p.Errorf(s.Offset, "rw specifier has to be 'read' or 'write'")
	}
	if cache != "data" && cache != "instr" {
		p.Errorf(s.Offset, "cache type has to be 'data' or 'instr'")
	}
	addAttr(s, "isWrite", p.Module.BoolAttr(access == "write"))
	addAttr(s, "isDataCache", p.Module.BoolAttr(cache == "data"))
}

func printPrefetchHints(p *printer.Printer, op *ir.Operation, elided ...string) {
	either := func(name, no, yes string) string {
		if requireInt(p, op, name, p.Module.IntegerType(1)) == 0 {
			return no
		}
		return yes
	}
	p.Require(isRanked(op.Operands()[0].Type(), ir.MemRefType))
	p.Text(", " + either("isWrite", "read", "write") + ", locality<")
	p.Int(requireInt(p, op, "localityHint", p.Module.IntegerType(32)))
	p.Text(">, " + either("isDataCache", "instr", "data"))
	p.AttrDict(op, append(elided, "isWrite", "localityHint", "isDataCache")...)
	printTypes(p, op.Operands()[0])
}

// memref.transpose %memref (d0, d1) -> (d1, d0) : type to type
func parseMemRefTranspose(p *parser.Parser, s *parser.State) {
	source := p.Operand()
	addAttr(s, "permutation", p.Module.AffineMapAttr(p.AffineMap()))
	p.AttrDict(s)
	p.AddOperand(s, source, rankedType(p, ir.MemRefType, p.ColonType))
	p.Expect("to")
	s.ResultTypes = []*ir.Type{rankedType(p, ir.MemRefType, p.Type)}
}

func printMemRefTranspose(p *printer.Printer, op *ir.Operation) {
	source := op.Operands()[0]
	result := op.Results()[0]
	p.Require(isRanked(source.Type(), ir.MemRefType) && isRanked(result.Type(), ir.MemRefType))
	printValues(p, " ", op.Operands(), " ")
	p.Text(requireAttr(p, op, "permutation", ir.AffineMapAttr).AffineMap().String())
	p.AttrDict(op, "permutation")
	printTypes(p, source)
	p.Text(" to ")
	p.Type(result.Type())
}
