package sdy

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
)

// mesh reads `<["x"=2, "y"=4], device_ids=[...]>`.
func mesh(p *parser.Parser) *ir.Attribute {
	p.Expect("<")
	axes := list(p, "[", "]", meshAxis)
	var ids []int64
	if p.Accept(",") {
		p.Expect("device_ids")
		p.Expect("=")
		ids = p.IntList()
	}
	p.Expect(">")
	body := "<[" + joined(axes) + "]"
	if isDefaultOrder(axes.Elements(), ids) {
		ids = nil
	}
	if len(ids) > 0 {
		body += ", device_ids=" + strings.ReplaceAll(fmt.Sprint(ids), " ", ", ")
	}
	return attr(p, "mesh", body+">", param("axes", axes), param("device_ids", numbers(p, ids)))
}

// isDefaultOrder reports whether ids count the devices of a mesh from 0, which goes without saying.
func isDefaultOrder(axes []*ir.Attribute, ids []int64) bool {
	devices := int64(1)
	for _, axis := range axes {
		devices *= axis.Param("size").Int()
	}
	for i, id := range ids {
		if id != int64(i) {
			return false
		}
	}
	return len(axes) > 0 && devices == int64(len(ids))
}

// meshAxis reads `"x"=2`.
func meshAxis(p *parser.Parser) *ir.Attribute {
	name := axisName(p)
	p.Expect("=")
	size := p.Int()
	return attr(p, "mesh_axis", fmt.Sprintf("%s=%d", name, size), param("name", name), param("size", number(p, size)))
}

func axisName(p *parser.Parser) *ir.Attribute { return p.Module.StringAttr(p.Str()) }

// axisRef reads `"x"`, or the sub-axis `"x":(2)4`, which has size 4 and comes after sub-axes of size 2.
func axisRef(p *parser.Parser) *ir.Attribute {
	name := axisName(p)
	if !p.Accept(":") {
		return attr(p, "axis_ref", name.String(), param("name", name))
	}
	p.Expect("(")
	preSize := p.Int()
	p.Expect(")")
	size := p.Int()
	return attr(p, "axis_ref", fmt.Sprintf("%s:(%d)%d", name, preSize, size),
		param("name", name), param("pre_size", number(p, preSize)), param("size", number(p, size)))
}

func axisRefs(p *parser.Parser) *ir.Attribute { return list(p, "{", "}", axisRef) }

// dimensionSharding reads `{"x", "y"}`, with `?` last if the dimension is open, and then any priority, as `p1`.
func dimensionSharding(p *parser.Parser) *ir.Attribute {
	var refs []*ir.Attribute
	var items []string
	closed := true
	p.Expect("{")
	for closed && !p.At("}") {
		if len(items) > 0 {
			p.Expect(",")
		}
		if p.Accept("?") {
			closed = false
			items = append(items, "?")
			continue
		}
		ref := axisRef(p)
		refs = append(refs, ref)
		items = append(items, ref.Body())
	}
	p.Expect("}")
	body := "{" + strings.Join(items, ", ") + "}"
	var priority *ir.Attribute
	if p.Kind() == parser.Keyword {
		value, err := strconv.ParseInt(p.Token()[1:], 10, 64)
		if err != nil || p.Token() != "p"+strconv.FormatInt(value, 10) {
			p.Failf(p.Offset(), "expecting priority in format 'p<number>', got: %s", p.Token())
		}
		priority = number(p, value)
		body += p.Keyword()
	}
	return attr(p, "dimension_sharding", body,
		param("axes", p.Module.ArrayAttr(refs)), param("is_closed", p.Module.BoolAttr(closed)), param("priority", priority))
}

// sharding reads `<@mesh, [{"x"}, {?}], replicated={"y"}, unreduced=max{"z"}>`.
func sharding(p *parser.Parser) *ir.Attribute {
	m := p.Module
	p.Expect("<")
	target, body := meshOrReference(p)
	p.Expect(",")
	dimensions := list(p, "[", "]", dimensionSharding)
	replicated, unreduced := m.ArrayAttr(nil), m.ArrayAttr(nil)
	reduction := "sum"
	for p.Accept(",") {
		switch {
		case len(replicated.Elements()) == 0 && p.Accept("replicated"):
			p.Expect("=")
			replicated = axisRefs(p)
		case len(unreduced.Elements()) == 0 && p.Accept("unreduced"):
			if p.Accept("=") && (p.At("sum") || p.At("max") || p.At("min")) {
				reduction = p.Keyword()
			}
			unreduced = axisRefs(p)
		default:
			p.Failf(p.Offset(), "expected 'replicated' or 'unreduced' after the dimensions of a sharding")
		}
	}
	p.Expect(">")
	body = "<" + body + ", [" + joined(dimensions) + "]"
	if len(replicated.Elements()) > 0 {
		body += ", replicated={" + joined(replicated) + "}"
	}
	var reductionOp *ir.Attribute
	if len(unreduced.Elements()) > 0 {
		body += ", unreduced=" + strings.TrimPrefix(reduction, "sum") + "{" + joined(unreduced) + "}"
		reductionOp = m.StringAttr(reduction)
	}
	return attr(p, "sharding", body+">", param("mesh", target), param("dim_shardings", dimensions),
		param("replicated_axes", replicated), param("unreduced_axes", unreduced), param("reduction_op", reductionOp))
}

// meshOrReference reads `@name` or `mesh<...>`.
func meshOrReference(p *parser.Parser) (a *ir.Attribute, text string) {
	if p.Accept("mesh") {
		a = p.StrippedAttr("sdy.mesh")
		return a, "mesh" + a.Body()
	}
	a = p.Module.SymbolRefAttr(p.Symbol())
	return a, a.String()
}

// shardingPerValue reads `<[<...>, <...>]>`.
func shardingPerValue(p *parser.Parser) *ir.Attribute {
	p.Expect("<")
	a := shardingList(p)
	p.Expect(">")
	return a
}

func shardingList(p *parser.Parser) *ir.Attribute {
	shardings := list(p, "[", "]", func(p *parser.Parser) *ir.Attribute {
		offset := p.Offset()
		a := p.StrippedAttr("sdy.sharding")
		if a.Name() != "sdy.sharding" {
			p.Failf(offset, "expected a sharding")
		}
		return a
	})
	return attr(p, "sharding_per_value", "<["+joined(shardings)+"]>", param("shardings", shardings))
}

// axisRefList reads `{"x", "y"}`.
func axisRefList(p *parser.Parser) *ir.Attribute {
	axes := axisRefs(p)
	return attr(p, "axis_ref_list", "{"+joined(axes)+"}", param("axes", axes))
}

// axisRefLists reads `[{"x"}, {}]`, which has a list for each dimension.
func axisRefLists(p *parser.Parser) *ir.Attribute {
	lists := list(p, "[", "]", axisRefList)
	return attr(p, "list_of_axis_ref_lists", "["+joined(lists)+"]", param("lists", lists))
}

// manualAxes reads `{"x", "y"}`.
func manualAxes(p *parser.Parser) *ir.Attribute {
	names := list(p, "{", "}", axisName)
	text := names.String()
	return attr(p, "manual_axes", "{"+text[1:len(text)-1]+"}", param("axes", names))
}

// allToAllParams reads `[{"x"}: 0->1, ...]`: axes that move from one dimension to another.
func allToAllParams(p *parser.Parser) *ir.Attribute {
	moves := list(p, "[", "]", func(p *parser.Parser) *ir.Attribute {
		axes := axisRefs(p)
		p.Expect(":")
		source := p.Int()
		p.Expect("->")
		target := p.Int()
		return attr(p, "all_to_all_param", fmt.Sprintf("{%s}: %d->%d", joined(axes), source, target),
			param("axes", axes), param("src_dim", number(p, source)), param("tgt_dim", number(p, target)))
	})
	return attr(p, "all_to_all_param_list", "["+joined(moves)+"]", param("params", moves))
}
