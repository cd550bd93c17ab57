package regex

import (
	"math/bits"
	"strings"
	"unicode/utf8"
)

type byteSet [4]uint64

func byteRange(low, high byte) (set byteSet) {
	for c := int(low); c <= int(high); c++ {
		set[c/64] |= 1 << (c % 64)
	}
	return set
}

// classRanges has the ends of each class's ranges, in pairs.
var classRanges = [][2]string{
	{"d", "09"}, {"w", "09AZ__az"}, {"s", "\t\r  "},
	{"alnum", "09AZaz"}, {"alpha", "AZaz"}, {"blank", "\t\t  "}, {"cntrl", "\x00\x1f\x7f\x7f"},
	{"digit", "09"}, {"graph", "!~"}, {"lower", "az"}, {"print", " ~"},
	{"punct", "!/:@[`{~"}, {"space", "\t\r  "}, {"upper", "AZ"}, {"xdigit", "09AFaf"},
}

// namedClass gives the empty set for an unknown name.
func namedClass(name string) (set byteSet) {
	for _, class := range classRanges {
		if strings.EqualFold(class[0], name) {
			for ends := class[1]; ends != ""; ends = ends[2:] {
				set = set.union(byteRange(ends[0], ends[1]))
			}
		}
	}
	return set
}

func (s byteSet) has(c int) bool { return c < 256 && s[c/64]>>(c%64)&1 != 0 }

func (s byteSet) union(other byteSet) byteSet {
	return byteSet{s[0] | other[0], s[1] | other[1], s[2] | other[2], s[3] | other[3]}
}

func (s byteSet) complement() byteSet { return byteSet{^s[0], ^s[1], ^s[2], ^s[3]} }

// only gives the member of a set that has just one.
func (s byteSet) only() (c byte, ok bool) {
	count := 0
	for i, word := range s {
		count += bits.OnesCount64(word)
		if word != 0 {
			c = byte(64*i + bits.TrailingZeros64(word))
		}
	}
	return c, count == 1
}

// appendClass writes the set in brackets, over the runes that stand for bytes.
func (s byteSet) appendClass(out []byte) []byte {
	out = append(out, '[')
	if s == (byteSet{}) {
		out = utf8.AppendRune(out, highBytes) // which no byte stands for
	}
	for low := 0; low < 256; low++ {
		if !s.has(low) {
			continue
		}
		high := low
		for s.has(high + 1) {
			high++
		}
		out = appendByte(append(appendByte(out, byte(low)), '-'), byte(high))
		low = high
	}
	return append(out, ']')
}

func appendByte(out []byte, c byte) []byte {
	const digits = "0123456789abcdef"
	if c >= utf8.RuneSelf {
		return utf8.AppendRune(out, runeOf(c))
	}
	return append(out, '\\', 'x', digits[c>>4], digits[c&15])
}
