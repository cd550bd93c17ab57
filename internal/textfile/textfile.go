// Package textfile turns the bytes of a file, as people save it, into UTF-8.
package textfile

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// Decode drops a byte-order mark, and converts the UTF-16 that one announces
// (as PowerShell's redirection writes). Other text is returned without a copy.
func Decode(text string) string {
	if !strings.HasPrefix(text, "\xff\xfe") && !strings.HasPrefix(text, "\xfe\xff") {
		return strings.TrimPrefix(text, "\xef\xbb\xbf")
	}
	// The decoder replaces what it cannot read, so it has no error to give.
	decoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().String(text)
	return decoded
}
