package layers

import (
	"strconv"

	"github.com/affinity/affinity/ir"
)

const (
	// longestPeriod is the most weights that a layer is taken to have.
	longestPeriod = 64
	// A run counts if its types repeat fewestRepeats times, and it has fewestWeights arguments and half of all.
	fewestRepeats = 3
	fewestWeights = 6
)

// repeatedArguments numbers the blocks of a function's arguments whose types repeat, as the weights of a
// stack of layers do: of (x, q, k, q, k, q, k), the first q and k are block 0. JAX prints no names unless it is asked to.
func repeatedArguments(block *ir.Block) map[*ir.Value]string {
	if block.Parent().Attr("sym_name") == nil {
		return nil
	}
	arguments := block.Arguments()
	var longest []*ir.Value
	itsPeriod := 0
	for period := 1; period <= longestPeriod; period++ {
		start := 0
		for end := period; end <= len(arguments); end++ {
			if end < len(arguments) && arguments[end].Type() == arguments[end-period].Type() && arguments[end].Type().Contents().IsShaped() {
				continue
			}
			if repeats := (end - start) / period; repeats >= fewestRepeats && repeats*period > len(longest) {
				longest = arguments[start : start+repeats*period]
				itsPeriod = period
			}
			start = end - period + 1
		}
	}
	if len(longest) < max(fewestWeights, len(arguments)/2) {
		return nil
	}
	layers := map[*ir.Value]string{}
	for i, argument := range longest {
		layers[argument] = "block " + strconv.Itoa(i/itsPeriod)
	}
	return layers
}
