package functions

import (
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/affine"
	"github.com/affinity/affinity/ir/asm"
)

var indexingFunctions = map[string]function{
	"spec_words": onSpecData(func(_ call, text string) (facts.Value, bool) { return number(len(strings.Fields(text))) }),
	"spec_word": onSpecData(func(c call, text string) (facts.Value, bool) {
		if word, ok := nth(strings.Fields(text), c.arg(2)); ok {
			return c.symbol(word)
		}
		return 0, false
	}),
	"spec_attr": onSpecData(func(c call, text string) (facts.Value, bool) {
		a, err := asm.ParseAttribute(c.index.Module(), text)
		if err != nil {
			return 0, false
		}
		return attrID(a)
	}),
	"map_text": onMap(func(c call, m affine.Map) (facts.Value, bool) { return c.symbol(m.String()) }),
	"elementwise_maps": func(c call) (facts.Value, bool) {
		if c.arg(1) > maxMadeLength {
			return 0, false
		}
		var maps []affine.Map
		for _, t := range c.types(0) {
			m := affine.Identity(int(c.int(1)))
			if !isStorage(t) || len(t.Shape()) == 0 {
				m.Results = nil
			}
			maps = append(maps, m)
		}
		return c.mapsID(maps)
	},
	"joined_maps": onMaps(func(c call, maps []affine.Map) (facts.Value, bool) {
		var joined affine.Map
		for _, m := range maps {
			joined.Dims, joined.Symbols = max(joined.Dims, m.Dims), max(joined.Symbols, m.Symbols)
			joined.Results = append(joined.Results, m.Results...)
		}
		return attrID(c.index.Module().AffineMapAttr(joined))
	}),
	"with_symbols": onMaps(func(c call, maps []affine.Map) (facts.Value, bool) {
		values := c.ints(1)
		for i, m := range maps {
			if m.Symbols != len(values) {
				return 0, false
			}
			maps[i] = m.BindSymbols(values)
		}
		return c.mapsID(maps)
	}),
}

// onSpecData reads an op and a key of its spec's data, whose text is empty if there is none.
func onSpecData(f func(call, string) (facts.Value, bool)) function {
	return onOp(func(c call, op *ir.Operation) (facts.Value, bool) {
		spec := c.spec(op)
		if spec == nil {
			return 0, false
		}
		return f(c, spec.Data[c.text(1)])
	})
}

// onMaps reads an array of affine maps, as a slice that f may change.
func onMaps(f func(call, []affine.Map) (facts.Value, bool)) function {
	return onAttr(func(c call, array *ir.Attribute) (facts.Value, bool) {
		maps := make([]affine.Map, len(array.Elements()))
		for i, a := range array.Elements() {
			if a.Kind() != ir.AffineMapAttr {
				return 0, false
			}
			maps[i] = a.AffineMap()
		}
		return f(c, maps)
	})
}

func (c call) mapsID(maps []affine.Map) (facts.Value, bool) {
	members := make([]*ir.Attribute, len(maps))
	for i, m := range maps {
		members[i] = c.index.Module().AffineMapAttr(m)
	}
	return attrID(c.index.Module().ArrayAttr(members))
}
