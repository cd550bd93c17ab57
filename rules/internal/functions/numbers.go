package functions

import (
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

var numberFunctions = map[string]function{
	"numbers_in": onAttr(func(c call, a *ir.Attribute) (facts.Value, bool) {
		var numbers []int64
		for word := range strings.FieldsFuncSeq(a.Body(), func(r rune) bool { return r <= ' ' || strings.ContainsRune("<>()[],", r) }) {
			if n, err := strconv.ParseInt(word, 0, 64); err == nil {
				numbers = append(numbers, n)
			}
		}
		return c.packInts(numbers)
	}),
}
