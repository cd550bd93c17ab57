package bytecode

import (
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/spelling"
)

// The codes of a sharding, whose encoding grew twice.
const (
	plainSharding     = 6
	unreducedSharding = 15
	reductionSharding = 17
)

func (d decoder) sdyAttr() symbol {
	switch code := d.uint(); code {
	case 0:
		return symbol{"manual_axes", "{" + d.listText(func() string { return string(spelling.AppendString(nil, d.name())) }) + "}"}
	case 1:
		return symbol{"mesh_axis", d.stringText() + "=" + d.intText()}
	case 2:
		return symbol{"mesh", "<[" + d.listText(d.bodyText) + "]" + prefixed(", device_ids=", d.anyDims()) + ">"}
	case 3:
		return symbol{"sub_axis_info", "(" + d.intText() + ")" + d.intText()}
	case 4:
		name := d.stringText()
		if index, isSubAxis := d.flagged(); isSubAxis {
			name += ":" + d.symbolAt(index).body
		}
		return symbol{"axis_ref", name}
	case 5:
		axes := list(d.cursor, d.bodyText)
		if isClosed := d.bool(); !isClosed {
			axes = append(axes, "?")
		}
		return symbol{"dimension_sharding", "{" + strings.Join(axes, ", ") + "}" + prefixed("p", d.optionalUintText())}
	case plainSharding, unreducedSharding, reductionSharding:
		return d.sharding(code)
	case 7, 16:
		return symbol{"sharding_per_value", "<[" + d.listText(d.bodyText) + "]>"}
	case 8:
		return symbol{"dim_mapping", strings.Join(list(d.cursor, d.factor), "")}
	case 9:
		return symbol{"tensor_mapping", "[" + d.listText(d.bodyText) + "]"}
	case 10:
		return d.shardingRule()
	case 11:
		return symbol{"axis_ref_list", d.axes()}
	case 12:
		return symbol{"list_of_axis_ref_lists", "[" + d.listText(d.bodyText) + "]"}
	case 13:
		return symbol{"all_to_all_param", d.axes() + ": " + d.intText() + "->" + d.intText()}
	case 14:
		return symbol{"all_to_all_param_list", "[" + d.listText(d.bodyText) + "]"}
	default:
		panic(d.unknownCode("sdy", "attribute", code))
	}
}

func (d decoder) axes() string { return "{" + d.listText(d.bodyText) + "}" }

func (d decoder) sharding(code uint64) symbol {
	index := d.uint()
	mesh := d.attrAt(index)
	body := d.textOf(mesh)
	if mesh.Kind() != ir.SymbolRefAttr {
		body = "mesh" + d.symbolAt(index).body
	}
	body += ", [" + d.listText(d.bodyText) + "]" + prefixed(", replicated=", unless("{}", d.axes()))
	if code != plainSharding {
		unreduced := unless("{}", d.axes())
		reduction := ""
		if code == reductionSharding {
			reduction = unless("sum", d.caseOf("sum max min", uint64(d.int())))
		}
		body += prefixed(", unreduced="+reduction, unreduced)
	}
	return symbol{"sharding", "<" + body + ">"}
}

func (d decoder) shardingRule() symbol {
	sizes := list(d.cursor, d.intText)
	for i, size := range sizes {
		sizes[i] = factorName(int64(i)) + "=" + size
	}
	body := "(" + d.listText(d.bodyText) + ")->(" + d.listText(d.bodyText) + ")"
	if len(sizes) > 0 {
		body += " {" + strings.Join(sizes, ", ") + "}"
	}
	for _, kind := range []string{"reduction", "need_replication", "permutation", "blocked_propagation"} {
		if factors := d.listText(d.factor); factors != "" {
			body += " " + kind + "={" + factors + "}"
		}
	}
	if isCustom := d.bool(); isCustom {
		body += ", custom"
	}
	return symbol{"op_sharding_rule", "<" + body + ">"}
}

func (d decoder) factor() string { return factorName(d.int()) }

// factorName counts i, j, ... z, z_1, z_2 and so on.
func factorName(index int64) string {
	const last = 'z' - 'i'
	if index >= 0 && index <= last {
		return string(rune('i' + index))
	}
	return "z_" + strconv.FormatInt(index-last, 10)
}
