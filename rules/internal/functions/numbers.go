package functions

import (
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

// numberFunctions read the text of a dialect's attribute as plain numbers and names.
var numberFunctions = map[string]function{
	"numbers_in": onAttr(func(c call, a *ir.Attribute) (facts.Value, bool) {
		numbers, _ := wordsIn(a)
		return c.packInts(numbers)
	}),
	"name_count": onAttr(func(_ call, a *ir.Attribute) (facts.Value, bool) {
		_, names := wordsIn(a)
		return number(len(names))
	}),
	"name_in": onAttr(func(c call, a *ir.Attribute) (facts.Value, bool) {
		_, names := wordsIn(a)
		if name, ok := nth(names, c.arg(1)); ok {
			return c.symbol(name)
		}
		return 0, false
	}),
}

// wordsIn splits an attribute's body at its brackets, commas and spaces.
func wordsIn(a *ir.Attribute) (numbers []int64, names []string) {
	for word := range strings.FieldsFuncSeq(a.Body(), func(r rune) bool { return r <= ' ' || strings.ContainsRune("<>()[],", r) }) {
		if n, err := strconv.ParseInt(word, 0, 64); err == nil {
			numbers = append(numbers, n)
		} else {
			names = append(names, word)
		}
	}
	return numbers, names
}
