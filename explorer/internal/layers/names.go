package layers

import (
	"maps"
	"regexp"

	"github.com/affinity/affinity/ir"
)

// noLayer marks an operation that is known to be outside the layers.
const noLayer = ""

// layerPattern matches the ways in which frameworks number layers:
// blk.3.attn, layer3.query, params['layers'][3], jit(f)/Block_3/dot, transformer.h.3.
var layerPattern = regexp.MustCompile(`(?i)(?:^|[^a-z])((?:[a-z][a-z_]*)?(?:layers?|blocks?|blk|stages?)|h\b)[\W_]{0,4}(\d+)`)

// layerIn gives "blk 3" for "model.blk.3.attn", or noLayer.
func layerIn(name string) string {
	if match := layerPattern.FindStringSubmatch(name); match != nil {
		return match[1] + " " + match[2]
	}
	return noLayer
}

// layerAt gives the layer that a location's name has. Those of its call sites are functions' names, and do not count.
func layerAt(loc *ir.Attribute) string {
	for _, stack := range loc.CallStacks() {
		if layer := layerIn(stack[0].Name); layer != noLayer {
			return layer
		}
	}
	return noLayer
}

// findMarks gives the operations whose layer is known.
func findMarks(module *ir.Module) map[*ir.Operation]string {
	if marks := marksOfScopes(module); marks != nil {
		return marks
	}
	return marksOfWeights(module, namedArguments)
}

// marksOfScopes gives nil if no operation's location names a layer.
func marksOfScopes(module *ir.Module) map[*ir.Operation]string {
	marks := map[*ir.Operation]string{}
	layers := map[*ir.Attribute]string{}
	found := false
	for op := range module.Walk() {
		// A weight's own location says nothing about when it is used.
		if op.Loc == nil || len(op.Operands()) == 0 {
			continue
		}
		layer, isKnown := layers[op.Loc]
		if !isKnown {
			layer = layerAt(op.Loc)
			layers[op.Loc] = layer
		}
		marks[op] = layer
		found = found || layer != noLayer
	}
	if !found {
		return nil
	}
	return marks
}

// marksOfWeights marks the operations at which a weight meets the data. An exporter may load
// and transpose all weights at the top of a function, so that is no sign of their layers.
// layersOf gives the layers of those arguments of a block that are weights.
func marksOfWeights(module *ir.Module, layersOf func(*ir.Block) map[*ir.Value]string) map[*ir.Operation]string {
	marks := map[*ir.Operation]string{}
	weights := map[*ir.Value]string{} // and what is computed from weights alone
	constants := map[*ir.Value]bool{}
	for op := range module.Walk() {
		for _, region := range op.Regions() {
			if len(region.Blocks()) > 0 {
				maps.Copy(weights, layersOf(region.Entry()))
			}
		}
		layer, hasWeight := loadedWeight(op)
		hasData := false
		for _, operand := range op.Operands() {
			its, isWeight := weights[operand]
			if isWeight && layer == noLayer {
				layer = its
			}
			hasWeight = hasWeight || isWeight
			hasData = hasData || !isWeight && !constants[operand]
		}
		if hasData {
			if hasWeight {
				marks[op] = layer
			}
			continue
		}
		for _, result := range op.Results() {
			if hasWeight {
				weights[result] = layer
			} else {
				constants[result] = true
			}
		}
	}
	return marks
}

func namedArguments(block *ir.Block) map[*ir.Value]string {
	layers := map[*ir.Value]string{}
	for _, argument := range block.Arguments() {
		if layer := layerAt(argument.Loc); layer != noLayer {
			layers[argument] = layer
		}
	}
	return layers
}

// loadedWeight gives the layer of the symbol that an operation with no operands refers to.
func loadedWeight(op *ir.Operation) (layer string, isWeight bool) {
	if len(op.Operands()) > 0 {
		return noLayer, false
	}
	for _, entries := range []ir.NamedAttrs{op.Properties(), op.Attrs()} {
		for _, entry := range entries {
			if entry.Value.Kind() == ir.SymbolRefAttr {
				return layerIn(entry.Value.String()), true
			}
		}
	}
	return noLayer, false
}
