package functions

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

// maxMadeLength bounds a list that is made from a number, which the input may choose.
const maxMadeLength = 1 << 20

var listFunctions = map[string]function{
	"empty_list": func(c call) (facts.Value, bool) { return c.pack(nil) },
	"append":     func(c call) (facts.Value, bool) { return c.pack(append(c.list(0), c.arg(1))) },
	"concat":     func(c call) (facts.Value, bool) { return c.pack(slices.Concat(c.list(0), c.list(1))) },
	"slice": func(c call) (facts.Value, bool) {
		list := c.list(0)
		end := min(max(c.int(2), 0), int64(len(list)))
		return c.pack(list[min(max(c.int(1), 0), end):end])
	},
	"iota": func(c call) (facts.Value, bool) {
		return c.made(c.arg(0), func(i facts.Value) facts.Value { return i })
	},
	"repeated": func(c call) (facts.Value, bool) {
		return c.made(c.arg(1), func(facts.Value) facts.Value { return c.arg(0) })
	},
	"pick": func(c call) (facts.Value, bool) {
		list, picked := c.list(0), slices.Clone(c.list(1))
		for i, index := range picked {
			if index >= facts.Value(len(list)) {
				return 0, false
			}
			picked[i] = list[index]
		}
		return c.pack(picked)
	},
	"omit": func(c call) (facts.Value, bool) {
		var kept []facts.Value
		omitted := slices.Sorted(slices.Values(c.list(1)))
		for i, member := range c.list(0) {
			if _, found := slices.BinarySearch(omitted, facts.Value(i)); !found {
				kept = append(kept, member)
			}
		}
		return c.pack(kept)
	},
	"without": func(c call) (facts.Value, bool) {
		return c.filtered(func(member facts.Value) bool { return member != c.arg(1) })
	},
	"replaced": func(c call) (facts.Value, bool) {
		list := slices.Clone(c.list(0))
		if c.arg(1) >= facts.Value(len(list)) {
			return 0, false
		}
		list[c.arg(1)] = c.arg(2)
		return c.pack(list)
	},
	"sorted": func(c call) (facts.Value, bool) {
		members := c.ints(0)
		slices.Sort(members)
		return c.packInts(members)
	},
	"distinct": func(c call) (facts.Value, bool) {
		seen := map[facts.Value]bool{}
		return c.filtered(func(member facts.Value) bool {
			isNew := !seen[member]
			seen[member] = true
			return isNew
		})
	},
	"length":   func(c call) (facts.Value, bool) { return number(len(c.list(0))) },
	"at":       func(c call) (facts.Value, bool) { return nth(c.list(0), c.arg(1)) },
	"type_at":  func(c call) (facts.Value, bool) { return nth(c.list(0), c.arg(1)) },
	"index_of": func(c call) (facts.Value, bool) { return number(slices.Index(c.list(0), c.arg(1))) },
	"occurrences": func(c call) (n facts.Value, _ bool) {
		for _, member := range c.list(0) {
			if member == c.arg(1) {
				n++
			}
		}
		return n, true
	},
	"first_repeat": func(c call) (facts.Value, bool) { return number(firstRepeat(c.list(0))) },
	"first_difference": func(c call) (facts.Value, bool) {
		a, b := c.list(0), c.list(1)
		for i := range min(len(a), len(b)) {
			if a[i] != b[i] {
				return number(i)
			}
		}
		return 0, false
	},
	"is_permutation": func(c call) (facts.Value, bool) {
		list := c.list(0)
		return truth(len(list) == 0 || slices.Max(list) < facts.Value(len(list)) && firstRepeat(list) < 0)
	},
	"total": func(c call) (sum facts.Value, _ bool) {
		for _, member := range c.list(0) {
			sum += member
		}
		return sum, true
	},
	"product": func(c call) (facts.Value, bool) {
		product := int64(1)
		for _, member := range c.ints(0) {
			if member == ir.Dynamic {
				return number(member)
			}
			product *= member
		}
		return number(product)
	},

	"quotient":  dividing(func(a, b int64) int64 { return a / b }),
	"remainder": dividing(func(a, b int64) int64 { return a % b }),
}

func dividing(divide func(a, b int64) int64) function {
	return func(c call) (facts.Value, bool) {
		if c.int(1) == 0 {
			return 0, false
		}
		return number(divide(c.int(0), c.int(1)))
	}
}

func ceilQuotient(a, b int64) int64 {
	if a%b != 0 && (a < 0) == (b < 0) {
		return a/b + 1
	}
	return a / b
}

func firstRepeat(list []facts.Value) int {
	seen := map[facts.Value]bool{}
	for i, member := range list {
		if seen[member] {
			return i
		}
		seen[member] = true
	}
	return -1
}

func (c call) made(length facts.Value, member func(index facts.Value) facts.Value) (facts.Value, bool) {
	if length > maxMadeLength {
		return 0, false
	}
	list := make([]facts.Value, length)
	for i := range length {
		list[i] = member(i)
	}
	return c.pack(list)
}

// filtered gives the members of the first argument that pass a test.
func (c call) filtered(keep func(facts.Value) bool) (facts.Value, bool) {
	kept := make([]facts.Value, 0, 8) // on the stack
	for _, member := range c.list(0) {
		if keep(member) {
			kept = append(kept, member)
		}
	}
	return c.pack(kept)
}

// list reads an argument that is a List: a record of any length.
func (c call) list(i int) []facts.Value { return c.Database.Records.Unpack(c.arg(i)) }

// ints gives a copy of a List as signed numbers.
func (c call) ints(i int) []int64 {
	list := c.list(i)
	ints := make([]int64, len(list))
	for i, member := range list {
		ints[i] = int64(member)
	}
	return ints
}

func (c call) pack(list []facts.Value) (facts.Value, bool) {
	return c.Database.Records.Pack(list...), true
}

func packEach[T any](c call, all []T, value func(T) facts.Value) (facts.Value, bool) {
	list := make([]facts.Value, 0, 8) // on the stack
	for _, member := range all {
		list = append(list, value(member))
	}
	return c.pack(list)
}

func (c call) packInts(ints []int64) (facts.Value, bool) {
	return packEach(c, ints, func(n int64) facts.Value { return facts.Value(n) })
}

func (c call) packTypes(types []*ir.Type) (facts.Value, bool) {
	return packEach(c, types, func(t *ir.Type) facts.Value { return facts.Value(t.ID()) })
}

func (c call) packTypesOf(values []*ir.Value) (facts.Value, bool) {
	return packEach(c, values, func(v *ir.Value) facts.Value { return facts.Value(v.Type().ID()) })
}
