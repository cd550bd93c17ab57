package bytecode

import (
	"slices"
	"strconv"
	"strings"
)

// The cases of StableHLO's and CHLO's enums, by their values.
const (
	comparisonDirections = "EQ NE GE GT LE LT"
	comparisonTypes      = "NOTYPE FLOAT TOTALORDER SIGNED UNSIGNED"
)

func (d decoder) chloAttr() symbol {
	switch code := d.uint(); code {
	case 0:
		return d.bareEnum("comparison_direction", comparisonDirections)
	case 1:
		return d.bareEnum("comparison_type", comparisonTypes)
	default:
		panic(d.unknownCode("chlo", "attribute", code))
	}
}

// mhloAttr decodes MHLO's attributes. StableHLO began as a copy of it, and has the same first codes.
func (d decoder) mhloAttr() symbol {
	switch code := d.uint(); {
	case code == 9 || code == 10: // the enums of random numbers, which are in brackets here
		bare := d.stablehloAttr(code)
		return symbol{bare.mnemonic, "<" + strings.TrimSpace(bare.body) + ">"}
	case code == 13:
		return keyed("type_extensions", "bounds", "["+d.boundsText()+"]")
	case code >= 1 && code <= 12:
		return d.stablehloAttr(code)
	case code == 14:
		return d.bareEnum("kind", "sharding")
	case code == 15:
		return d.bareEnum("fusion_kind", "kLoop kInput kOutput kCustom")
	case code == 16:
		return d.outputOperandAlias()
	case code == 17:
		return d.bareEnum("custom_call_schedule", "NONE LATEST EARLIEST")
	default:
		panic(d.unknownCode("mhlo", "attribute", code))
	}
}

func (d decoder) outputOperandAlias() symbol {
	return keyed("output_operand_alias", "output_tuple_indices", d.dims(), "operand_index", d.intText(), "operand_tuple_indices", d.dims())
}

func (d decoder) boundsText() string { return d.listText(func() string { return sizeText(d.int()) }) }

func (d decoder) stablehloAttr(code uint64) symbol {
	switch code {
	case 1:
		return keyed("channel_handle", "handle", d.intText(), "type", d.intText())
	case 2:
		return d.bareEnum("comparison_direction", comparisonDirections)
	case 3:
		return d.bareEnum("comparison_type", comparisonTypes)
	case 4:
		return symbol{"conv", "<" + d.convLayout("b", "f") + "x" + d.convLayout("i", "o") + "->" + d.convLayout("b", "f") + ">"}
	case 5:
		return keyed("dot", "lhs_batching_dimensions", d.anyDims(), "rhs_batching_dimensions", d.anyDims(),
			"lhs_contracting_dimensions", d.anyDims(), "rhs_contracting_dimensions", d.anyDims())
	case 6:
		return d.bareEnum("fft_type", "FFT IFFT RFFT IRFFT")
	case 7:
		return keyed("gather", "offset_dims", d.anyDims(), "collapsed_slice_dims", d.anyDims(),
			"operand_batching_dims", d.anyDims(), "start_indices_batching_dims", d.anyDims(),
			"start_index_map", d.anyDims(), "index_vector_dim", unless("0", d.intText()))
	case 8:
		return d.bareEnum("precision", "DEFAULT HIGH HIGHEST")
	case 9:
		return d.bareEnum("rng_algorithm", "DEFAULT THREE_FRY PHILOX")
	case 10:
		return d.bareEnum("rng_distribution", "UNIFORM=1 NORMAL")
	case 11:
		return keyed("scatter", "update_window_dims", d.anyDims(), "inserted_window_dims", d.anyDims(),
			"input_batching_dims", d.anyDims(), "scatter_indices_batching_dims", d.anyDims(),
			"scatter_dims_to_operand_dims", d.anyDims(), "index_vector_dim", unless("0", d.intText()))
	case 12:
		return d.bareEnum("transpose", "TRANSPOSE_INVALID NO_TRANSPOSE TRANSPOSE ADJOINT")
	case 13:
		return symbol{"bounds", "<" + d.boundsText() + ">"}
	case 14:
		return d.outputOperandAlias()
	case 15:
		return keyed("dot_algorithm", "lhs_precision_type", d.typeText(), "rhs_precision_type", d.typeText(),
			"accumulation_type", d.typeText(), "lhs_component_count", d.intText(), "rhs_component_count", d.intText(),
			"num_primitive_operations", d.intText(), "allow_imprecise_accumulation", d.boolText())
	case 16:
		return symbol{"result_accuracy_mode", "<" + d.caseOf("DEFAULT HIGHEST TOLERANCE", d.uint()) + ">"}
	case 17:
		const zero = "0.000000e+00"
		return keyed("result_accuracy", "atol", unless(zero, d.doubleText()), "rtol", unless(zero, d.doubleText()),
			"ulps", unless("0", d.intText()), "mode", d.attrText())
	case 18:
		return keyed("replica_group_mesh_axes", "mesh", d.attrText(), "axes", "["+d.listText(d.attrText)+"]")
	case 19:
		return symbol{"sub_axis_info", "(" + d.intText() + ")" + d.intText()}
	case 20:
		return keyed("axis_ref", "name", d.stringText(), "sub_axis_info", d.ifPresent(d.bodyText))
	case 21:
		return keyed("mesh_axis", "name", d.stringText(), "size", d.intText())
	case 22:
		axes := strings.ReplaceAll(d.attrText(), "#stablehlo.mesh_axis<", "<")
		return symbol{"mesh", "<axes=" + axes + prefixed(", device_ids=", d.ifPresent(d.attrText)) + ">"}
	default:
		panic(d.unknownCode("stablehlo", "attribute", code))
	}
}

func (d decoder) mhloType() symbol {
	switch code := d.uint(); code {
	case 0:
		return symbol{"token", ""}
	case 1:
		return symbol{"async_bundle", "<" + d.listText(d.typeText) + ">"}
	default:
		panic(d.unknownCode("mhlo", "type", code))
	}
}

func (d decoder) stablehloType() symbol {
	switch code := d.uint(); code {
	case 0:
		return symbol{"token", ""}
	case 1:
		return symbol{"future", "<" + d.listText(d.typeText) + ">"}
	default:
		panic(d.unknownCode("stablehlo", "type", code))
	}
}

// bareEnum reads an enum that is spelled #dialect<mnemonic CASE>.
func (d decoder) bareEnum(mnemonic, cases string) symbol {
	return symbol{mnemonic, " " + d.caseOf(cases, d.uint())}
}

func (d decoder) dims() string { return "[" + d.listText(d.intText) + "]" }

// anyDims is dims, but "" for none.
func (d decoder) anyDims() string { return unless("[]", d.dims()) }

// convLayout reads the places of two named dimensions and of the spatial ones, and spells them as [b, 0, 1, f].
func (d decoder) convLayout(first, second string) string {
	places := slices.Concat([]int64{d.int(), d.int()}, d.ints())
	names := []string{first, second}
	for i := range len(places) - 2 {
		names = append(names, strconv.Itoa(i))
	}
	layout := make([]string, len(places))
	for i, place := range places {
		if place < 0 || place >= int64(len(layout)) || layout[place] != "" {
			panic(d.unknownEncoding("stablehlo", "a convolution whose dimensions are no permutation"))
		}
		layout[place] = names[i]
	}
	return "[" + strings.Join(layout, ", ") + "]"
}
