package upstream

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
)

// upgrade gives what brings an op's name and attributes up to date once it is read, or nil.
// It matters most to the generic form, which spells out every attribute.
func upgrade(name string, spec *dialect.Op) parser.OpFunc {
	switch {
	case spec == nil && strings.Contains(name, ".") && currentName(name) != "":
		return upgradeName
	case spec == nil:
		return nil
	case name == "linalg.generic" || name == "vector.contract":
		return func(p *parser.Parser, s *parser.State) {
			upgradeSegments(p, s)
			upgradeIterators(p, s)
		}
	case spec.HasOperandSegments() || spec.HasResultSegments():
		return upgradeSegments
	}
	return nil
}

func upgradeName(p *parser.Parser, s *parser.State) {
	if maps := transposedMaps(s.Name); maps != "" {
		s.Set(indexingMaps, p.AttributeOf(maps))
	}
	switch s.Name = currentName(s.Name); s.Name {
	case "func.constant":
		if s.Attrs.Get("value").Kind() != ir.SymbolRefAttr {
			s.Name = "arith.constant"
		}
	case "func.func":
		if t := s.Attrs.Get("type"); t != nil && s.Attrs.Get("function_type") == nil {
			s.Set("type", nil)
			s.Set("function_type", t)
		}
	case "tensor.empty":
		s.Set("static_sizes", nil) // the result's type says the same
	}
	if s.Spec = p.Dialects.Op(s.Name); s.Spec != nil {
		upgradeSegments(p, s)
	}
}

func upgradeSegments(p *parser.Parser, s *parser.State) {
	if s.Spec.HasResultSegments() {
		renameSegments(p, s, "result_segment_sizes", dialect.ResultSegmentSizes, len(s.Spec.Results))
	}
	if s.Spec.HasOperandSegments() && renameSegments(p, s, "operand_segment_sizes", dialect.OperandSegmentSizes, len(s.Spec.Operands)) {
		upgradeIndexLists(p, s)
	}
}

// renameSegments reports whether the op had the older name. Its value may be dense elements.
func renameSegments(p *parser.Parser, s *parser.State, older, current string, groups int) bool {
	sizes := s.Attrs.Get(older)
	if sizes == nil {
		return false
	}
	if values, ok := denseInts(sizes, groups); ok {
		sizes = i32Array(p.Module, values)
	}
	s.Set(older, nil)
	if s.Attrs.Get(current) == nil {
		s.Set(current, sizes)
	}
	return true
}

// upgradeIndexLists turns `static_sizes = [4, -1]` and its kin into dense arrays.
// In those days -1 stood for a dynamic size, though not for a dynamic offset or stride.
func upgradeIndexLists(p *parser.Parser, s *parser.State) {
	for i, a := range s.Attrs {
		if !strings.HasPrefix(a.Name, "static_") || a.Value.Kind() != ir.ArrayAttr || s.Spec.Attribute(a.Name) == nil {
			continue
		}
		values := slices.Clone(a.Value.Ints())
		if a.Value != p.Module.IntegerArrayAttr(p.Module.IntegerType(64), values) {
			continue
		}
		for j, value := range values {
			if value == -1 && a.Name != "static_offsets" && a.Name != "static_strides" {
				values[j] = ir.Dynamic
			}
		}
		s.Attrs[i].Value = i64Array(p.Module, values)
	}
}

// upgradeIterators turns `iterator_types = ["parallel"]` into attributes, if it knows every name.
func upgradeIterators(p *parser.Parser, s *parser.State) {
	names := s.Attrs.Get(iteratorTypes).Elements()
	if len(names) == 0 || names[0].Kind() != ir.StringAttr {
		return
	}
	iterators := make([]*ir.Attribute, len(names))
	for i, name := range names {
		if iterators[i] = iteratorAttr(p, s.Spec.Dialect.Name, name); iterators[i] == nil {
			return
		}
	}
	s.Set(iteratorTypes, p.Module.ArrayAttr(iterators))
}
