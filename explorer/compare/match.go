package compare

import (
	"regexp"

	"github.com/aymanbagabas/go-udiff/lcs"

	"github.com/affinity/affinity/diag"
)

// numberPattern matches a number that is no part of a name.
var numberPattern = regexp.MustCompile(`\b\d[\d,]*\b`)

// alignment pairs the lines of two versions that a diff finds unchanged.
type alignment struct {
	before, after *diag.Source
	// later has, for each line of the earlier version, its line in the later one or 0.
	later []int
}

func align(before, after *diag.Source) alignment {
	old, now := plainLines(before), plainLines(after)
	later := make([]int, len(old)+1)
	from, to := 0, 0
	for _, diff := range append(lcs.DiffLines(old, now), lcs.Diff{Start: len(old)}) {
		for offset := range diff.Start - from {
			later[from+offset+1] = to + offset + 1
		}
		from = diff.End
		to = diff.ReplEnd
	}
	return alignment{before, after, later}
}

func plainLines(source *diag.Source) []string {
	lines := make([]string, source.LineCount())
	for i := range lines {
		lines[i] = plain(source.Line(i + 1))
	}
	return lines
}

// plain takes from a line its spaces, and the numbers that an exporter gives anew after
// any edit: those in the names of values and of aliases, as in %12, %int1_7 and #loc3.
func plain(line string) string {
	kept := make([]byte, 0, len(line))
	inName := false
	for _, c := range []byte(line) {
		isNumbering := c >= '0' && c <= '9' || c == '_'
		isLetter := c|0x20 >= 'a' && c|0x20 <= 'z'
		inName = c == '%' || c == '#' || inName && (isNumbering || isLetter)
		if c != ' ' && c != '\t' && (!inName || !isNumbering) {
			kept = append(kept, c)
		}
	}
	return string(kept)
}

// item is what a finding or a move is matched by. Only two with the same words can match.
type item struct {
	words string
	line  int
}

// unmatched pairs the entries of two versions, and gives those of each that are left over. It
// first pairs those on lines that the diff pairs, then those on lines that read alike, then any.
func unmatched[Entry any](versions alignment, before, after []Entry, itemOf func(Entry) item) (gone, added []Entry) {
	type key struct {
		item
		text string
	}
	passes := []func(it item, isEarlier bool) key{
		func(it item, isEarlier bool) key {
			if isEarlier {
				it.line = versions.later[min(it.line, len(versions.later)-1)]
			}
			return key{item: it}
		},
		func(it item, isEarlier bool) key {
			source := versions.after
			if isEarlier {
				source = versions.before
			}
			return key{item{words: it.words}, plain(source.Line(it.line))}
		},
		func(it item, _ bool) key { return key{item: item{words: it.words}} },
	}
	gone = before
	added = after
	for _, keyOf := range passes {
		goneKeys := mapEach(gone, func(e Entry) key { return keyOf(itemOf(e), true) })
		addedKeys := mapEach(added, func(e Entry) key { return keyOf(itemOf(e), false) })
		gone = without(gone, goneKeys, addedKeys)
		added = without(added, addedKeys, goneKeys)
	}
	return gone, added
}

func mapEach[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, entry := range list {
		converted[i] = convert(entry)
	}
	return converted
}

// without drops, for each of the other keys, the first entry that has it.
func without[Entry any, Key comparable](entries []Entry, keys, others []Key) []Entry {
	counts := map[Key]int{}
	for _, key := range others {
		counts[key]++
	}
	left := []Entry{}
	for i, entry := range entries {
		if counts[keys[i]] > 0 {
			counts[keys[i]]--
		} else {
			left = append(left, entry)
		}
	}
	return left
}
