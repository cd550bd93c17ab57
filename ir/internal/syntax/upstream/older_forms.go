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
	case "vector.extract_strided_slice", "vector.insert_strided_slice":
		return parseNewerStridedSlice
	case "memref.alloc", "memref.alloca":
		return parseNewerAlloc
	case "vector.scan":
		return parseNewerScan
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

// parseKeyed reads `key = value, key = value {attrs} :`, where the keys are the op's attributes.
func parseKeyed(p *parser.Parser, s *parser.State) {
	p.Commas(func() {
		key := p.Keyword()
		if s.Spec.Attribute(key) == nil {
			p.Errorf(s.Offset, "has no attribute '%s'", key)
		}
		p.Expect("=")
		if p.AtInt() { // a `: type` after it is the operand's
			addAttr(s, key, p.AttributeOfType(p.Module.IntegerType(64)))
		} else {
			addAttr(s, key, p.Attribute())
		}
	})
	p.AttrDict(s)
	p.Expect(":")
}

// vector.extract_strided_slice %a offsets = [0], sizes = [2], strides = [1] : type to type
// vector.insert_strided_slice %a, %b offsets = [0], strides = [1] : type into type
func parseNewerStridedSlice(p *parser.Parser, s *parser.State) {
	uses := p.Operands()
	parseKeyed(p, s)
	source := p.Type()
	if !p.Accept("to") {
		p.Expect("into")
	}
	s.ResultTypes = []*ir.Type{p.Type()}
	p.AddOperands(s, uses, []*ir.Type{source, s.ResultTypes[0]}[:min(2, len(s.Spec.Operands))])
}

// vector.scan <add>, %a, %b reduction_dim = 0, inclusive = true : type, type
func parseNewerScan(p *parser.Parser, s *parser.State) {
	addAttr(s, "kind", p.StrippedAttr("vector.kind"))
	p.Expect(",")
	uses := p.Operands()
	parseKeyed(p, s)
	s.ResultTypes = p.Types()
	p.AddOperands(s, uses, s.ResultTypes)
}

// parseOlderCall reads `(%input, %output) : type, type`, as linalg.fill and copy were written.
func parseOlderCall(p *parser.Parser, s *parser.State) {
	uses := p.OperandsIn("(", ")")
	p.AttrDict(s)
	p.AddOperands(s, uses, p.ColonTypes())
	setSegments(p, s, 1, 1)
}

// memref.alloc(%sizes)[%symbols] alignment = 64 : type
func parseNewerAlloc(p *parser.Parser, s *parser.State) {
	sizes, symbols := parseDimsAndSymbols(p, s)
	parseKeyed(p, s)
	setSegments(p, s, sizes, symbols)
	s.ResultTypes = []*ir.Type{rankedType(p, ir.MemRefType, p.Type)}
}
