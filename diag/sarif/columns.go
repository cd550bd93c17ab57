package sarif

import (
	"sort"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/affinity/affinity/diag"
)

// columns converts our columns, which count bytes, to SARIF's, which count UTF-16
// units. It reads each line once, however many diagnostics are on it.
type columns map[lineKey][]wideCharacter

type lineKey struct {
	file           string
	number, length int
}

// wideCharacter is a character of several bytes.
type wideCharacter struct {
	end int
	// excess is how many more bytes than units the line has up to end.
	excess int
}

func (c columns) convert(at diag.Position, line string) int {
	key := lineKey{at.File, at.Line, len(line)}
	wide, known := c[key]
	if !known {
		wide = wideCharacters(line)
		c[key] = wide
	}
	before := sort.Search(len(wide), func(i int) bool { return wide[i].end >= at.Column })
	if before == 0 {
		return at.Column
	}
	return at.Column - wide[before-1].excess
}

func wideCharacters(line string) (wide []wideCharacter) {
	excess := 0
	for end := 0; end < len(line); {
		r, size := utf8.DecodeRuneInString(line[end:])
		end += size
		if size > 1 {
			excess += size - utf16.RuneLen(r)
			wide = append(wide, wideCharacter{end, excess})
		}
	}
	return wide
}
