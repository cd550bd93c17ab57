package upstream

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const iteratorTypes = "iterator_types"

// iteratorAttr gives a dialect's attribute for a name such as "parallel", or nil.
func iteratorAttr(p *parser.Parser, owner string, name *ir.Attribute) *ir.Attribute {
	kind := owner + ".iterator_type"
	if _, ok := p.Dialects.Attr(kind).Enum.Value(name.Str()); !ok || name.Kind() != ir.StringAttr {
		return nil
	}
	return p.DialectAttr(kind, "<"+name.Str()+">", nil)
}

// readIteratorNames turns the strings that a custom form has for iterator types into
// the owner's attributes. The offsets are for a missing list and for an unknown name.
func readIteratorNames(p *parser.Parser, s *parser.State, owner string, missingAt, unknownAt int) {
	names := s.Attrs.Get(iteratorTypes)
	if names.Kind() != ir.ArrayAttr {
		p.Errorf(missingAt, "expected %q array attribute", iteratorTypes)
	}
	iterators := slices.Clone(names.Elements())
	for i, name := range iterators {
		if name.Kind() == ir.DialectAttr && name.Name() == owner+".iterator_type" {
			continue
		}
		if name.Kind() != ir.StringAttr {
			p.Errorf(unknownAt, "unexpected iterator_type (%s)", name)
		}
		if iterators[i] = iteratorAttr(p, owner, name); iterators[i] != nil {
			continue
		}
		if p.InOlderSpelling() { // the tools that wrote such files blamed the op
			p.Failf(s.Offset, "'%s' op unexpected iterator_type (%s)", s.Name, name.Str())
		}
		p.Errorf(unknownAt, "unexpected iterator_type (%s)", name.Str())
	}
	s.Set(iteratorTypes, p.Module.ArrayAttr(iterators))
}

// printTraits prints the named attributes as a dictionary, with strings for the iterator types.
func printTraits(p *printer.Printer, op *ir.Operation, owner string, sortedNames []string) {
	iterators := slices.Clone(requireAttr(p, op, iteratorTypes, ir.ArrayAttr).Elements())
	for i, iterator := range iterators {
		p.Require(iterator.Kind() == ir.DialectAttr && iterator.Name() == owner+".iterator_type")
		iterators[i] = p.Module.StringAttr(enumCase(iterator))
	}
	traits := make(ir.NamedAttrs, 0, len(sortedNames))
	for _, name := range sortedNames {
		value := op.Attr(name)
		if name == iteratorTypes {
			value = p.Module.ArrayAttr(iterators)
		}
		if value != nil {
			traits = append(traits, ir.NamedAttr{Name: name, Value: value})
		}
	}
	p.Dict(traits)
}

// enumCase gives "add" for an attribute such as `#vector.kind<add>`.
func enumCase(a *ir.Attribute) string { return strings.Trim(a.Body(), "<> ") }
