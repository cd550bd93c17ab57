package upstream

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
)

// otherForm gives the parser for the custom form that an op has in other versions
// of MLIR, or nil. None of these ops has a region in its text, so parsing can rewind.
func otherForm(name string) parser.OpFunc {
	switch name {
	case "func.constant":
		return parseStandardConstant
	case "bufferization.to_tensor":
		return parseOlderToTensor
	case "bufferization.to_buffer":
		return parseOlderToBuffer
	case "tensor.expand_shape", "memref.expand_shape":
		return parseOlderExpandShape
	case "vector.extract":
		return parseOlderExtract
	case "affine.delinearize_index":
		return parseVectorDelinearize
	case "affine.linearize_index":
		return parseVectorLinearize
	}
	return nil
}

// orElse reads the current form or else the other. If neither fits, the error is the current form's.
func orElse(current, other parser.OpFunc) parser.OpFunc {
	return func(p *parser.Parser, s *parser.State) {
		fresh := *s
		for _, parse := range [...]parser.OpFunc{current, other} {
			if p.Try(func() { parse(p, s) }) {
				return
			}
			*s = fresh
		}
		current(p, s)
	}
}

// constant 1 : i32
func parseStandardConstant(p *parser.Parser, s *parser.State) {
	if strings.HasPrefix(p.Module.Source.Text[s.Offset:], "func.") || p.Kind() == parser.String {
		p.Errorf(s.Offset, "takes only a function")
	}
	p.ParseAs(s, "arith.constant")
}

// parseBufferCast reads `%x [flags] : memref type`, and gives the tensor type too.
func parseBufferCast(p *parser.Parser, s *parser.State, flags ...string) (use parser.Operand, memref, tensor *ir.Type) {
	use = p.Operand()
	for _, flag := range flags {
		acceptFlag(p, s, flag, flag)
	}
	p.AttrDict(s)
	if memref = p.ColonType(); memref.Kind() != ir.MemRefType || p.At("to") {
		p.Errorf(s.Offset, "expected one memref type")
	}
	return use, memref, tensorLike(p.Module, memref)
}

func parseOlderToTensor(p *parser.Parser, s *parser.State) {
	use, memref, tensor := parseBufferCast(p, s, "restrict", "writable")
	p.AddOperand(s, use, memref)
	s.ResultTypes = []*ir.Type{tensor}
}

func parseOlderToBuffer(p *parser.Parser, s *parser.State) {
	use, memref, tensor := parseBufferCast(p, s, "read_only")
	p.AddOperand(s, use, tensor)
	s.ResultTypes = []*ir.Type{memref}
}

// tensor.expand_shape %x [[0, 1]] : type into type
//
// Dynamic sizes are operands today, and cannot be made up, so the result must be static.
func parseOlderExpandShape(p *parser.Parser, s *parser.State) {
	source := p.Operand()
	addAttr(s, "reassociation", attributeOfKind(p, ir.ArrayAttr, nil))
	p.AttrDict(s)
	p.AddOperand(s, source, p.ColonType())
	p.Expect("into")
	t := p.Type()
	if !t.HasRank() || slices.Contains(t.Shape(), ir.Dynamic) {
		p.Errorf(s.Offset, "expected 'output_shape'")
	}
	addAttr(s, "static_output_shape", i64Array(p.Module, t.Shape()))
	s.ResultTypes = []*ir.Type{t}
}

// vector.extract %vector[0] : vector type
func parseOlderExtract(p *parser.Parser, s *parser.State) {
	source := p.Operand()
	position := parseIndexList(p, "[", "]")
	p.AttrDict(s)
	t := rankedType(p, ir.VectorType, p.ColonType)
	depth := len(position.static)
	if depth > len(t.Shape()) || p.At("from") {
		p.Errorf(s.Offset, "expected the source's type alone")
	}
	result := t.Element()
	if depth < len(t.Shape()) {
		scalable := t.Scalable()
		result = p.Module.VectorType(t.Shape()[depth:], result, scalable[min(depth, len(scalable)):])
	}
	subscripted{source, position.dynamic}.add(p, s, t)
	addAttr(s, "static_position", i64Array(p.Module, position.static))
	s.ResultTypes = []*ir.Type{result}
}

// parseOlderCall reads `(%input, %output) : type, type`, as linalg.fill and copy were written.
func parseOlderCall(p *parser.Parser, s *parser.State) {
	uses := p.OperandsIn("(", ")")
	p.AttrDict(s)
	p.AddOperands(s, uses, p.ColonTypes())
	setSegments(p, s, 1, 1)
}

// parseBasis reads `(4, %n) {attrs} : types`, where the types are vectors, as releases after 22 allow.
func parseBasis(p *parser.Parser, s *parser.State) (dynamic []parser.Operand) {
	basis := parseIndexList(p, "(", ")")
	addAttr(s, "static_basis", i64Array(p.Module, basis.static))
	p.AttrDict(s)
	s.ResultTypes = p.ColonTypes()
	if s.ResultTypes[0].Kind() != ir.VectorType {
		p.Errorf(s.Offset, "expected a vector")
	}
	return basis.dynamic
}

// affine.delinearize_index %linear into (4, 8) : vector type, vector type
func parseVectorDelinearize(p *parser.Parser, s *parser.State) {
	linear := p.Operand()
	p.Expect("into")
	basis := parseBasis(p, s)
	p.AddOperand(s, linear, s.ResultTypes[0])
	addIndices(p, s, basis)
}

// affine.linearize_index [disjoint] [%a, %b] by (4, 8) : vector type
func parseVectorLinearize(p *parser.Parser, s *parser.State) {
	acceptFlag(p, s, "disjoint", "disjoint")
	indices := p.OperandsIn("[", "]")
	p.Expect("by")
	basis := parseBasis(p, s)
	p.AddOperandsOf(s, indices, s.ResultTypes[0])
	addIndices(p, s, basis)
	setSegments(p, s, len(indices), len(basis))
}
