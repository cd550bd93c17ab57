// Package regex matches the patterns of the match constraint. They are those of
// C++'s std::regex, which Soufflé uses: ECMAScript's syntax with POSIX classes,
// over bytes, and matching the whole text.
//
// A pattern is translated (translate.go) to a form that means the same to Go's
// regexp and to regexp2. Most patterns in real programs are only text and ".*",
// and need neither (glob.go). Only look-ahead and back-references need regexp2,
// which backtracks; the rest take linear time.
package regex

import (
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/dlclark/regexp2"
)

// maxBacktracking stops a pattern that takes exponential time.
const maxBacktracking = 10 * time.Second

// Pattern is a compiled pattern. It has one of three matchers.
type Pattern struct {
	source       string
	glob         glob
	linear       *regexp.Regexp
	backtracking *regexp2.Regexp
}

// Check says why a pattern is not valid, or gives nil.
func Check(pattern string) error {
	_, err := translate(pattern)
	return err
}

// Compile gives the matcher of a valid pattern.
func Compile(pattern string) (*Pattern, error) {
	t, err := translate(pattern)
	if err != nil {
		return nil, err
	}
	p := &Pattern{source: pattern, glob: t.glob}
	if p.glob != nil {
		return p, nil
	}
	whole := `\A(?:` + string(t.out) + `)\z`
	// Go's regexp refuses what needs backtracking, and counts of over a thousand.
	if p.linear, err = regexp.Compile(whole); err == nil {
		return p, nil
	}
	if p.backtracking, err = regexp2.Compile(whole, regexp2.ECMAScript); err != nil {
		return nil, err
	}
	p.backtracking.MatchTimeout = maxBacktracking
	return p, nil
}

// IsCheap says that matching costs about as much as remembering a result would.
func (p *Pattern) IsCheap() bool { return p.glob != nil }

// Match reports whether the pattern matches all of text.
func (p *Pattern) Match(text string) (bool, error) {
	switch {
	case p.glob != nil:
		return p.glob.match(text), nil
	case p.linear != nil:
		return p.linear.MatchString(bytesAsRunes(text)), nil
	}
	holds, err := p.backtracking.MatchString(bytesAsRunes(text))
	if err != nil {
		return false, fmt.Errorf("the pattern %q takes over %v on %.40q; write it without nested repeats", p.source, maxBacktracking, text)
	}
	return holds, nil
}

// highBytes is where the bytes past ASCII are put among the runes. No library takes
// those of this private area for letters.
const highBytes = 0xe000

func runeOf(c byte) rune {
	if c < utf8.RuneSelf {
		return rune(c)
	}
	return highBytes + rune(c)
}

// bytesAsRunes gives a text with one rune for each byte.
func bytesAsRunes(text string) string {
	if !strings.ContainsFunc(text, func(c rune) bool { return c >= utf8.RuneSelf }) {
		return text
	}
	runes := make([]rune, len(text))
	for i := range len(text) {
		runes[i] = runeOf(text[i])
	}
	return string(runes)
}
