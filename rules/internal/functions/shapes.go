package functions

import (
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

var shapeFunctions = map[string]function{
	"size_sums":     pairwise(addSizes),
	"size_products": pairwise(multiplySizes),
	"size_total": func(c call) (facts.Value, bool) {
		var total int64
		for _, size := range c.ints(0) {
			total = addSizes(total, size)
		}
		return number(total)
	},
	"static_sizes": func(c call) (facts.Value, bool) {
		var sizes []int64
		for _, t := range c.types(0) {
			for i, size := range t.Shape() {
				if i == len(sizes) {
					sizes = append(sizes, ir.Dynamic)
				}
				if sizes[i] == ir.Dynamic {
					sizes[i] = size
				}
			}
		}
		return c.packInts(sizes)
	},
	"sizes_along": func(c call) (facts.Value, bool) {
		var sizes []int64
		for _, t := range c.types(0) {
			size, ok := nth(t.Shape(), c.arg(1))
			if !ok {
				return 0, false
			}
			sizes = append(sizes, size)
		}
		return c.packInts(sizes)
	},
	"joined_shapes": func(c call) (facts.Value, bool) {
		var sizes []int64
		for _, t := range c.types(0) {
			sizes = append(sizes, t.Shape()...)
		}
		return c.packInts(sizes)
	},
	"stored_types": func(c call) (facts.Value, bool) {
		return packEach(c, c.types(0), func(t *ir.Type) facts.Value {
			if isStorage(t) {
				t = t.Element()
			}
			return facts.Value(t.ID())
		})
	},
	"tile_counts": func(c call) (facts.Value, bool) {
		sizes, tiles := c.ints(0), c.ints(2)
		for i, dim := range c.list(1) {
			switch {
			case dim >= facts.Value(len(sizes)) || i >= len(tiles) || tiles[i] == 0:
				return 0, false
			case sizes[dim] == ir.Dynamic || tiles[i] == ir.Dynamic:
				sizes[dim] = ir.Dynamic
			default:
				sizes[dim] = ceilQuotient(sizes[dim], tiles[i])
			}
		}
		return c.packInts(sizes)
	},

	"replaced_all": func(c call) (facts.Value, bool) {
		list := slices.Clone(c.list(0))
		for _, index := range c.list(1) {
			if index >= facts.Value(len(list)) {
				return 0, false
			}
			list[index] = c.arg(2)
		}
		return c.pack(list)
	},
	"indices_of": func(c call) (facts.Value, bool) {
		afterFirst := map[facts.Value]facts.Value{} // so that an absent member gives -1
		for i, member := range slices.Backward(c.list(0)) {
			afterFirst[member] = facts.Value(i + 1)
		}
		return packEach(c, c.list(1), func(member facts.Value) facts.Value { return afterFirst[member] - 1 })
	},
	"is_subsequence": func(c call) (facts.Value, bool) {
		unmatched := c.list(0)
		for _, member := range c.list(1) {
			if len(unmatched) > 0 && unmatched[0] == member {
				unmatched = unmatched[1:]
			}
		}
		return truth(len(unmatched) == 0)
	},
	"flattened": onAttr(func(c call, groups *ir.Attribute) (facts.Value, bool) {
		var all []int64
		for _, group := range groups.Elements() {
			all = append(all, group.Ints()...)
		}
		return c.packInts(all)
	}),
	"numerals": func(c call) (facts.Value, bool) {
		var texts []string
		for _, n := range c.ints(0) {
			texts = append(texts, strconv.FormatInt(n, 10))
		}
		return c.symbol(strings.Join(texts, ", "))
	},
}

// types reads a List of types, without any member that is no type.
func (c call) types(i int) (types []*ir.Type) {
	for _, id := range c.list(i) {
		if t := c.index.Type(id); t != nil {
			types = append(types, t)
		}
	}
	return types
}

func isStorage(t *ir.Type) bool {
	return t.HasRank() && (t.Kind() == ir.TensorType || t.Kind() == ir.MemRefType)
}

func pairwise(combine func(a, b int64) int64) function {
	return func(c call) (facts.Value, bool) {
		left, right := c.ints(0), c.ints(1)
		if len(left) != len(right) {
			return 0, false
		}
		for i := range left {
			left[i] = combine(left[i], right[i])
		}
		return c.packInts(left)
	}
}

func addSizes(a, b int64) int64 {
	if a == ir.Dynamic || b == ir.Dynamic {
		return ir.Dynamic
	}
	return a + b
}

func multiplySizes(a, b int64) int64 {
	if a != 0 && b != 0 && (a == ir.Dynamic || b == ir.Dynamic) {
		return ir.Dynamic
	}
	return a * b
}
