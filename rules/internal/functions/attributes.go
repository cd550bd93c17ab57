package functions

import (
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect/constraint/satisfy"
)

var attributeFunctions = map[string]function{
	"unit":      func(c call) (facts.Value, bool) { return attrID(c.index.Module().UnitAttr()) },
	"attr_is":   onAttr(func(c call, a *ir.Attribute) (facts.Value, bool) { return truth(satisfy.Attribute(c.text(1), a)) }),
	"attr_type": onAttr(func(_ call, a *ir.Attribute) (facts.Value, bool) { return typeID(a.Type()) }),
	"int":       onAttr(intOf),
	"ints":      onAttr(intsOf),
	"word": onAttr(func(c call, a *ir.Attribute) (facts.Value, bool) {
		switch a.Kind() {
		case ir.StringAttr, ir.SymbolRefAttr:
			return c.symbol(a.Str())
		case ir.DialectAttr:
			body := strings.Trim(a.Body(), "<> ")
			return c.symbol(body[strings.LastIndexAny(body, "< ")+1:])
		default:
			return 0, false
		}
	}),
	"member_count": onAttr(func(_ call, a *ir.Attribute) (facts.Value, bool) {
		if a.Kind() == ir.DictionaryAttr {
			return number(len(a.Entries()))
		}
		return facts.Value(len(a.Elements())), a.Kind() == ir.ArrayAttr
	}),
	"member": onAttr(func(c call, a *ir.Attribute) (facts.Value, bool) {
		if entry, ok := nth(a.Entries(), c.arg(1)); ok {
			return attrID(entry.Value)
		}
		member, _ := nth(a.Elements(), c.arg(1))
		return attrID(member)
	}),
	"member_name": onAttr(func(c call, a *ir.Attribute) (facts.Value, bool) {
		if entry, ok := nth(a.Entries(), c.arg(1)); ok {
			return c.symbol(entry.Name)
		}
		return 0, false
	}),
	"is_splat": onAttr(func(_ call, a *ir.Attribute) (facts.Value, bool) {
		return truth(a.Kind() == ir.DenseElementsAttr && len(slices.Compact(denseLiterals(a))) == 1)
	}),
}

func intOf(_ call, a *ir.Attribute) (facts.Value, bool) {
	return facts.Value(a.Int()), a.Kind() == ir.IntegerAttr
}

func intsOf(c call, a *ir.Attribute) (facts.Value, bool) {
	switch a.Kind() {
	case ir.ArrayAttr:
		if slices.ContainsFunc(a.Elements(), func(member *ir.Attribute) bool { return member.Kind() != ir.IntegerAttr }) {
			return 0, false
		}
		return c.packInts(a.Ints())
	case ir.DenseArrayAttr, ir.StridedLayoutAttr:
		return c.packInts(a.Ints())
	case ir.DenseElementsAttr:
		return denseInts(c, a)
	default:
		return 0, false
	}
}

// denseInts has no value for elements in the hexadecimal form.
func denseInts(c call, a *ir.Attribute) (facts.Value, bool) {
	var list []facts.Value
	for _, literal := range denseLiterals(a) {
		n, err := strconv.ParseInt(literal, 0, 64)
		switch {
		case literal == "true":
			n = 1
		case err != nil && literal != "false":
			return 0, false
		}
		list = append(list, facts.Value(n))
	}
	if count, ok := a.Type().NumElements(); ok && len(list) == 1 {
		return c.made(facts.Value(count), func(facts.Value) facts.Value { return list[0] })
	}
	return c.pack(list)
}

func denseLiterals(a *ir.Attribute) []string {
	return strings.FieldsFunc(a.Body(), func(r rune) bool { return r <= ' ' || r == ',' || r == '[' || r == ']' })
}
