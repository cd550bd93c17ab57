package constraint

import (
	"iter"
	"math"
	"slices"
	"strings"
)

// signature says how many arguments a word takes, and of what sort.
type signature struct {
	least, most int
	takes       Kind // Number, Text, or Word for any expression
	words       string
}

const many = math.MaxInt

var signatures = [...]signature{
	{0, 0, Word, "any unchecked opaque signless signed unsigned function tuple ranked static scalable strided " +
		"unit bool string symbol symbol_name flat_symbol elements dictionary affine_map integer_set location " +
		"power_of_two sorted strictly_sorted"},
	{0, 1, Word, "tensor vector memref shaped complex int real type typed array dense_array dense"},
	{0, 1, Number, "integer float"},
	{1, 1, Number, "rank min_rank size min max bits count min_count blocks max_blocks operand result"},
	{1, many, Number, "shape one_of"},
	{1, 1, Text, "is"},
	{1, 1, Word, "not qualified element shape_of tensor_shape_of rank_of size_of count_of last_size_of value_of present"},
	{2, 2, Word, "holds divides"},
	{2, many, Word, "same"},
}

func signatureOf(word string) (signature, bool) {
	if IsScalarType(word) {
		return signature{}, true
	}
	for _, s := range signatures {
		for candidate := range strings.SplitSeq(s.words, " ") {
			if candidate == word {
				return s, true
			}
		}
	}
	return signature{}, false
}

func words() iter.Seq[string] {
	var all []string
	for _, s := range signatures {
		all = append(all, strings.Fields(s.words)...)
	}
	return slices.Values(append(all, "index"))
}

// IsScalarType reports whether a word spells one builtin type, such as i32.
func IsScalarType(word string) bool {
	if word == "index" || word == "none" {
		return true
	}
	digit := strings.IndexAny(word, "0123456789")
	if digit < 0 {
		return false
	}
	switch word[:digit] {
	case "i", "si", "ui":
		return strings.Trim(word[digit:], "0123456789") == ""
	case "f", "bf", "tf":
		return true
	}
	return false
}

// Transforms names the ways in which TypesMatchWith derives types from a type.
var Transforms = []string{
	"same", "element", "i1", "inputs", "results", "elements", "tensor", "interleave", "deinterleave", "parameter", "unchecked",
}
