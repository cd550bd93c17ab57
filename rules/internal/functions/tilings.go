package functions

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts"
)

// shardingFunctions are declared in rules/sharding.
var shardingFunctions = map[string]function{
	"string_literal": func(c call) (facts.Value, bool) {
		return c.symbol(c.index.Module().StringAttr(c.text(0)).String())
	},
	"joined_lists": func(c call) (facts.Value, bool) {
		var members []facts.Value
		for _, list := range c.list(0) {
			members = append(members, c.Database.Records.Unpack(list)...)
		}
		return c.pack(members)
	},
	"device_tiling": deviceTiling,
}

var (
	// A sharding of a tuple is those of its members, in one more pair of braces.
	hloMember = regexp.MustCompile(`\{\s*(replicated|manual|unknown|maximal|devices)[^{}]*(\{[^{}]*\}[^{}]*)*\}`)
	// The devices are listed one by one, or are a count that is reshaped and then transposed.
	hloTiles = regexp.MustCompile(`^\{\s*devices=\[([\d,]+)\](?:<=\[([\d,]+)\](?:T\(([\d,]+)\))?|([\d,]+))` +
		`\s*(last_tile_dim_replicate|last_tile_dims=\{[^}]*\})?`)
)

// mostTiledDevices bounds the list that a short text can stand for.
const mostTiledDevices = 1 << 20

// deviceTiling reads one member of a sharding in XLA's notation, such as
// "{devices=[2,1,4]<=[4,2]T(1,0) last_tile_dim_replicate}".
func deviceTiling(c call) (facts.Value, bool) {
	member, found := nth(hloMember.FindAllStringSubmatch(c.text(0), -1), c.arg(1))
	switch {
	case !found:
		return c.pack(nil)
	case member[1] == "replicated":
		return c.packInts([]int64{1})
	case member[1] != "devices":
		return 0, false
	}
	parts := hloTiles.FindStringSubmatch(member[0])
	if parts == nil {
		return c.pack(nil)
	}
	tiles := commaNumbers(parts[1])
	devices := commaNumbers(parts[4])
	if parts[2] != "" {
		devices = transposedCount(commaNumbers(parts[2]), commaNumbers(parts[3]))
	}
	rank := len(tiles)
	if parts[5] != "" {
		rank -= 1 + strings.Count(parts[5], ",")
	}
	if rank < 0 || len(devices) == 0 || boundedProduct(tiles) != int64(len(devices)) {
		return c.pack(nil)
	}
	tiling := []facts.Value{facts.Value(len(devices))}
	for dim := range rank {
		steps, regular := stepsAlong(devices, tiles[dim], boundedProduct(tiles[dim+1:]))
		if !regular {
			return c.pack(nil)
		}
		list, _ := c.packInts(steps)
		tiling = append(tiling, list)
	}
	return c.pack(tiling)
}

// stepsAlong describes how the device changes along one dimension of the tiles, whose
// neighbours are a distance apart in the list: as a stride and a size for each axis, major first.
func stepsAlong(devices []int64, tiles, distance int64) (steps []int64, regular bool) {
	for tiles > 1 {
		stride := devices[distance] - devices[0]
		size := int64(2)
		for size < tiles && devices[size*distance] == devices[0]+size*stride {
			size++
		}
		if stride <= 0 || tiles%size != 0 {
			return nil, false
		}
		steps = slices.Insert(steps, 0, stride, size)
		tiles /= size
		distance *= size
	}
	return steps, true
}

// transposedCount lays 0, 1, … out in a shape, and reads them with the dimensions in another order.
func transposedCount(shape, order []int64) []int64 {
	if boundedProduct(shape) == 0 {
		return nil
	}
	devices := []int64{0}
	for i := range shape {
		dim := int64(i)
		if i < len(order) {
			dim = order[i]
		}
		if dim >= int64(len(shape)) || int64(len(devices))*shape[dim] > mostTiledDevices {
			return nil
		}
		stride := boundedProduct(shape[dim+1:])
		var finer []int64
		for _, device := range devices {
			for step := range shape[dim] {
				finer = append(finer, device+step*stride)
			}
		}
		devices = finer
	}
	return devices
}

// boundedProduct gives 0 for a product past mostTiledDevices.
func boundedProduct(sizes []int64) int64 {
	product := int64(1)
	for _, size := range sizes {
		product *= size
		if product > mostTiledDevices {
			return 0
		}
	}
	return product
}

// commaNumbers reads "2,4". A number that is too large becomes the largest of 32 bits.
func commaNumbers(text string) []int64 {
	var numbers []int64
	for _, digits := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' }) {
		n, _ := strconv.ParseInt(digits, 10, 32)
		numbers = append(numbers, n)
	}
	return numbers
}
