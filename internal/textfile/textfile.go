// Package textfile turns the bytes of a file, as people save it, into UTF-8.
package textfile

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode drops a byte-order mark, and converts the UTF-16 that one announces
// (as PowerShell's redirection writes). Lines that all end in a lone CR get LF.
// Other text is returned without a copy.
func Decode(text string) string {
	// The decoder replaces what it cannot read, so it has no error to give.
	text, _, _ = transform.String(unicode.BOMOverride(transform.Nop), text)
	if !strings.Contains(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return text
}
