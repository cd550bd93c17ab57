package satisfy

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect/constraint"
)

func judgeAttribute(e *constraint.Expr, a *ir.Attribute) verdict {
	if a == nil {
		return no
	}
	return judge(e, a, attributeAtom)
}

// kinds holds the words that demand one kind of attribute.
var kinds = map[string]ir.AttrKind{
	"unit": ir.UnitAttr, "string": ir.StringAttr, "symbol_name": ir.StringAttr, "symbol": ir.SymbolRefAttr,
	"int": ir.IntegerAttr, "real": ir.FloatAttr, "type": ir.TypeAttr, "dense_array": ir.DenseArrayAttr,
	"dense": ir.DenseElementsAttr, "dictionary": ir.DictionaryAttr, "affine_map": ir.AffineMapAttr,
	"integer_set": ir.IntegerSetAttr, "location": ir.LocationAttr, "opaque": ir.DialectAttr,
}

func attributeAtom(e *constraint.Expr, a *ir.Attribute) verdict {
	kind := a.Kind()
	if e.Kind != constraint.Word {
		return when(e.Kind == constraint.DialectAttr && kind == ir.DialectAttr && isNamed(a.Name(), a.Body(), e.Name))
	}
	if wanted := kinds[e.Name]; wanted != 0 {
		return ofType(kind == wanted, e, a.Type())
	}
	switch e.Name {
	case "bool":
		return when(kind == ir.IntegerAttr && a.Type().IsInteger(1))
	case "flat_symbol":
		return when(kind == ir.SymbolRefAttr && len(a.Symbols()) == 1)
	case "typed":
		return ofType(kind == ir.StringAttr || a.Type() != nil && kind != ir.TypeAttr && kind != ir.DenseArrayAttr, e, a.Type())
	case "elements":
		return when(kind == ir.DenseElementsAttr || kind == ir.SparseElementsAttr || kind == ir.DenseResourceAttr)
	case "is":
		return when(a.String() == e.Args[0].Name)
	case "array":
		result := when(kind == ir.ArrayAttr)
		for i := 0; len(e.Args) > 0 && i < len(a.Elements()) && result != no; i++ {
			result = min(result, judgeAttribute(e.Args[0], a.Elements()[i]))
		}
		return result
	}
	if kind == ir.IntegerAttr {
		return when(isInRange(e, a.Int()))
	}
	return when((kind == ir.ArrayAttr || kind == ir.DenseArrayAttr) && isListOf(e, a))
}

// isNamed knows both spellings: #dialect.name<…> and #dialect<name …>.
func isNamed(written, body, name string) bool {
	owner, short, _ := strings.Cut(name, ".")
	if written != owner {
		return written == name
	}
	rest, ok := strings.CutPrefix(body, "<"+short)
	return ok && rest != "" && !constraint.IsNameByte(rest[0])
}

func isInRange(e *constraint.Expr, value int64) bool {
	switch e.Name {
	case "min":
		return value >= e.Args[0].Number
	case "max":
		return value <= e.Args[0].Number
	case "power_of_two":
		return value != 0 && value&(value-1) == 0
	case "one_of":
		return slices.Contains(numbers(e), value)
	case "bits":
		return value&^e.Args[0].Number == 0
	}
	return false
}

func isListOf(e *constraint.Expr, a *ir.Attribute) bool {
	values := a.Ints()
	switch count := int64(max(len(values), len(a.Elements()))); e.Name {
	case "count":
		return count == e.Args[0].Number
	case "min_count":
		return count >= e.Args[0].Number
	case "sorted":
		return slices.IsSorted(values)
	case "strictly_sorted":
		return slices.IsSorted(values) && len(slices.Compact(slices.Clone(values))) == len(values)
	}
	return false
}
