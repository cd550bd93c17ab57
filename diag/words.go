package diag

import (
	"strconv"
	"strings"
)

// Count puts a number before a noun, for a message: "1 column", "1,200 columns".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Commas(int64(n)) + " " + noun
}

// Commas spells a number that is not negative in groups of three digits.
func Commas(n int64) string {
	const group = 3
	text := strconv.FormatInt(n, 10)
	for i := len(text) - group; i > 0; i -= group {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Enumerate gives "a, b and c".
func Enumerate(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}
