package extract

import (
	"iter"
	"math"
	"slices"

	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
)

// dynamicExtent is how type_dimension states a `?`.
const dynamicExtent = -1

var typeFacts = map[string]extractor{
	"attribute": func(w *writer) {
		total := 0
		for _, op := range w.ops.items {
			total += len(op.Properties()) + len(op.Attrs())
		}
		w.Grow(total)
		for id, op := range w.ops.all {
			for entry := range attributesOf(op) {
				w.Add(number(id), w.symbol(entry.Name), number(entry.Value.ID()))
			}
		}
	},
	"type_kind": eachType(func(w *writer, t *ir.Type) { w.Add(number(t.ID()), w.symbol(t.Name())) }),
	"type_width": eachType(func(w *writer, t *ir.Type) {
		if t.Kind() == ir.IntegerType || t.Kind() == ir.FloatType {
			w.Add(number(t.ID()), number(t.Width()))
		}
	}),
	"type_rank": eachType(func(w *writer, t *ir.Type) {
		if shaped := t.Contents(); shaped.HasRank() {
			w.Add(number(t.ID()), number(len(shaped.Shape())))
		}
	}),
	"type_dimension": eachType(func(w *writer, t *ir.Type) {
		if shaped := t.Contents(); shaped.HasRank() {
			for index, extent := range shaped.Shape() {
				w.Add(number(t.ID()), number(index), number(max(extent, dynamicExtent)))
			}
		}
	}),
	"type_element": eachType(func(w *writer, t *ir.Type) {
		if whole := t.Contents(); whole != nil && whole.Element() != nil && whole.Element().Kind() != ir.NoneType {
			w.Add(number(t.ID()), number(whole.Element().ID()))
		}
	}),
	"type_parameter": eachType(func(w *writer, t *ir.Type) { addParameters(w, t.ID(), t.Params()) }),
	"attr_parameter": eachAttr(func(w *writer, a *ir.Attribute) { addParameters(w, a.ID(), parametersOf(a)) }),
	"attr_kind":      eachAttr(func(w *writer, a *ir.Attribute) { w.Add(number(a.ID()), w.symbol(a.Name())) }),
	"attr_number": eachAttr(func(w *writer, a *ir.Attribute) {
		if a.Kind() == ir.IntegerAttr {
			w.Add(number(a.ID()), number(a.Int()))
		}
	}),
	"attr_float": eachAttr(func(w *writer, a *ir.Attribute) {
		if a.Kind() == ir.FloatAttr {
			w.Add(number(a.ID()), math.Float64bits(a.Float()))
		}
	}),
	"attr_string": eachAttr(func(w *writer, a *ir.Attribute) {
		if a.Kind() == ir.StringAttr || a.Kind() == ir.SymbolRefAttr {
			w.Add(number(a.ID()), w.symbol(a.Str()))
		}
	}),
	"attr_type": eachAttr(func(w *writer, a *ir.Attribute) {
		if t := a.Type(); t != nil {
			w.Add(number(a.ID()), number(t.ID()))
		}
	}),
}

// attributesOf visits an op's inherent attributes, then its discardable ones.
func attributesOf(op *ir.Operation) func(func(ir.NamedAttr) bool) {
	return func(yield func(ir.NamedAttr) bool) {
		for _, entries := range [...]ir.NamedAttrs{op.Properties(), op.Attrs()} {
			for _, entry := range entries {
				if !yield(entry) {
					return
				}
			}
		}
	}
}

func allTypes(module *ir.Module) iter.Seq[*ir.Type] {
	return func(yield func(*ir.Type) bool) {
		for id := range uint32(module.NumTypes()) {
			if !yield(module.Type(id)) {
				return
			}
		}
	}
}

func allAttrs(module *ir.Module) iter.Seq[*ir.Attribute] {
	return func(yield func(*ir.Attribute) bool) {
		for id := range uint32(module.NumAttributes()) {
			if !yield(module.Attribute(id)) {
				return
			}
		}
	}
}

func eachType(add func(*writer, *ir.Type)) extractor {
	return func(w *writer) {
		for t := range w.types {
			add(w, t)
		}
	}
}

func eachAttr(add func(*writer, *ir.Attribute)) extractor {
	return func(w *writer) {
		for a := range w.attrs {
			add(w, a)
		}
	}
}

func addParameters(w *writer, owner uint32, parameters []ir.Param) {
	for index, p := range parameters {
		w.Add(number(owner), number(index), w.symbol(p.Name), number(asAttribute(w.module, p).ID()))
	}
}

// parametersOf leaves out the attributes whose one parameter is their own value.
func parametersOf(a *ir.Attribute) []ir.Param {
	switch a.Kind() {
	case ir.IntegerAttr, ir.FloatAttr, ir.StringAttr, ir.TypeAttr:
		return nil
	default:
		return a.Params()
	}
}

func asAttribute(module *ir.Module, p ir.Param) *ir.Attribute {
	switch {
	case p.Attr != nil:
		return p.Attr
	case p.Type != nil:
		return module.TypeAttr(p.Type)
	}
	if n, ok := p.Int(); ok {
		return module.IntegerAttr(module.IntegerType(64), n)
	}
	return module.StringAttr(p.Text)
}

// internParameters makes the attributes that stand for parameters before any
// relation is filled, so that the other relations describe those too.
func (x *Index) internParameters(relations []string) {
	ofTypes, ofAttrs := includes(relations, "type_parameter"), includes(relations, "attr_parameter")
	for types, attrs := 0, 0; ; {
		var parameters []ir.Param
		switch {
		case ofTypes && types < x.module.NumTypes():
			parameters = x.module.Type(uint32(types)).Params()
			types++
		case ofAttrs && attrs < x.module.NumAttributes():
			parameters = parametersOf(x.module.Attribute(uint32(attrs)))
			attrs++
		default:
			return
		}
		for _, p := range parameters {
			asAttribute(x.module, p)
		}
	}
}

func includes(relations []string, name string) bool {
	return slices.Contains(relations, name) || slices.Contains(relations, library.Prefix+name)
}
