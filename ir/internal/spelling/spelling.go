// Package spelling knows how MLIR writes names and strings: which characters a bare
// identifier may have, and how any other text is quoted. The lexer and the printer share it,
// so that what one writes the other reads.
package spelling

const hexDigits = "0123456789ABCDEF"

// AppendString adds text in quotes, with escapes.
func AppendString(out []byte, text string) []byte {
	out = append(out, '"')
	for i := range len(text) {
		switch c := text[i]; {
		case c == '\\':
			out = append(out, '\\', '\\')
		case c == '"' || c < ' ' || c > '~':
			out = append(out, '\\', hexDigits[c>>4], hexDigits[c&15])
		default:
			out = append(out, c)
		}
	}
	return append(out, '"')
}

// AppendName adds a key or a symbol's name: bare if it can be, else in quotes.
func AppendName(out []byte, name string) []byte {
	if IsBare(name) {
		return append(out, name...)
	}
	return AppendString(out, name)
}

var inName = func() (table [256]bool) {
	for c := range table {
		table[c] = ContinuesName(byte(c))
	}
	return table
}()

// IsBare reports whether name is a bare identifier.
func IsBare(name string) bool {
	if name == "" || !StartsName(name[0]) {
		return false
	}
	for i := range len(name) {
		if !inName[name[i]] {
			return false
		}
	}
	return true
}

// StartsName reports whether a bare identifier may start with c.
func StartsName(c byte) bool { return (c|0x20)-'a' < 26 || c == '_' }

// ContinuesName reports whether c may be inside a bare identifier.
func ContinuesName(c byte) bool { return StartsName(c) || IsDigit(c) || c == '.' || c == '$' }

// IsDigit reports whether c is a decimal digit.
func IsDigit(c byte) bool { return c-'0' < 10 }

// IsHexDigit reports whether c is a hexadecimal digit.
func IsHexDigit(c byte) bool { return IsDigit(c) || (c|0x20)-'a' < 6 }
