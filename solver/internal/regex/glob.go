package regex

import "strings"

// glob is a pattern of plain bytes, "." and ".*", as the parts between its ".*"s.
// A part has anyByte for each ".".
type glob []string

// anyByte is one that "." does not match, so a pattern that has it is no glob.
const anyByte = '\n'

func (g glob) match(text string) bool {
	first, last := g[0], g[len(g)-1]
	if len(text) < len(first) || !fits(first, text[:len(first)]) {
		return false
	}
	rest := text[len(first):]
	if len(g) == 1 {
		return rest == "" && isOneLine(text)
	}
	if len(rest) < len(last) || !fits(last, rest[len(rest)-len(last):]) {
		return false
	}
	rest = rest[:len(rest)-len(last)]
	for _, part := range g[1 : len(g)-1] {
		at := find(part, rest)
		if at < 0 {
			return false
		}
		rest = rest[at+len(part):]
	}
	return isOneLine(text)
}

// fits compares a part with a text of its length.
func fits(part, text string) bool {
	for i := range len(part) {
		if part[i] != text[i] && part[i] != anyByte {
			return false
		}
	}
	return true
}

// find gives the first place in text where a part fits, or -1.
func find(part, text string) int {
	start, _, _ := strings.Cut(part, string(anyByte))
	for at := 0; at+len(part) <= len(text); at++ {
		skipped := strings.Index(text[at:len(text)-len(part)+len(start)], start)
		if skipped < 0 {
			break
		}
		at += skipped
		if fits(part, text[at:at+len(part)]) {
			return at
		}
	}
	return -1
}

func isOneLine(text string) bool {
	return strings.IndexByte(text, '\n') < 0 && strings.IndexByte(text, '\r') < 0
}
