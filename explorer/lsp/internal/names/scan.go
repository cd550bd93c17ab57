package names

import (
	"strconv"
	"strings"
)

// Kind says what sort of thing a name is of.
type Kind uint8

// The kinds of name.
const (
	Value  Kind = iota // %x
	Symbol             // @f, or the string in sym_name = "f"
	Block              // ^bb1
	Alias              // #map or !type
)

// Name is one occurrence of a name in the text.
type Name struct {
	Kind Kind
	// Start and End are the offsets of the name with its sigil or its quotes, and without a suffix.
	Start, End int
	// SuffixEnd is after the "#1" of a use or the ":2" of a definition, or else it is End.
	SuffixEnd int
	// Text is the name as written, except that a symbol has neither sigil nor quotes.
	Text string
	// Member is the number in "%x#1", or -1.
	Member int
	// nested says that "::" joins a symbol to the one before it.
	nested bool
}

// scan lists the names between two offsets. It needs no syntax, so it serves in any dialect and in faulty lines.
func scan(text string, start, end int) []Name {
	text = text[:end]
	var found []Name
	for at := start; at < end; {
		name := Name{Start: at, Member: -1}
		switch text[at] {
		case '/':
			at = skipComment(text, at)
			continue
		case '"':
			at = stringEnd(text, at)
			if !namesSymbol(text[start:name.Start]) {
				continue
			}
			name.Kind = Symbol
			name.End = at
			name.Text = unquote(text[name.Start:at])
		case '@':
			name = scanSymbol(text, at)
		case '%':
			name = scanValue(text, at)
		case '^':
			name = scanSuffixID(Block, text, at)
		case '#', '!':
			name = scanSuffixID(Alias, text, at)
			if strings.Contains(name.Text, ".") || strings.HasPrefix(text[name.End:], "<") { // a dialect's own
				at = name.End
				continue
			}
		default:
			at++
			continue
		}
		name.SuffixEnd = max(name.SuffixEnd, name.End)
		at = name.SuffixEnd
		if name.End > name.Start+1 {
			found = append(found, name)
		}
	}
	return found
}

func skipComment(text string, at int) int {
	if !strings.HasPrefix(text[at:], "//") {
		return at + 1
	}
	return span(text, at, func(c byte) bool { return c != '\n' && c != '\r' })
}

// stringEnd gives the offset after a string, or that of the line's end if it has no closing quote.
func stringEnd(text string, at int) int {
	for at++; at < len(text) && text[at] != '\n'; at++ {
		switch text[at] {
		case '"':
			return at + 1
		case '\\':
			at++
		}
	}
	return min(at, len(text))
}

// namesSymbol reports whether a string that follows some text is the name of a symbol,
// as in the generic form or in IREE's export @f as("name").
func namesSymbol(before string) bool {
	if strings.HasSuffix(before, " as(") {
		return true
	}
	key, isValue := strings.CutSuffix(strings.TrimRight(before, " \t"), "=")
	key, isName := strings.CutSuffix(strings.TrimRight(key, " \t"), "sym_name")
	return isValue && isName && (key == "" || !isSymbolByte(key[len(key)-1]))
}

func scanSymbol(text string, at int) Name {
	name := Name{Kind: Symbol, Start: at, Member: -1, nested: strings.HasSuffix(strings.TrimRight(text[:at], " \t"), "::")}
	if strings.HasPrefix(text[at:], `@"`) {
		name.End = stringEnd(text, at+1)
		name.Text = unquote(text[at+1 : name.End])
		return name
	}
	name.End = span(text, at+1, isSymbolByte)
	name.Text = text[at+1 : name.End]
	return name
}

func scanValue(text string, at int) Name {
	name := scanSuffixID(Value, text, at)
	if name.End == len(text) || text[name.End] != '#' && text[name.End] != ':' {
		return name
	}
	end := span(text, name.End+1, isDigit)
	if number, err := strconv.Atoi(text[name.End+1 : end]); err == nil {
		name.SuffixEnd = end
		if text[name.End] == '#' {
			name.Member = number
		}
	}
	return name
}

// scanSuffixID reads a sigil, and then either digits or an identifier.
func scanSuffixID(kind Kind, text string, at int) Name {
	end := span(text, at+1, isDigit)
	if end == at+1 {
		end = span(text, end, func(c byte) bool { return isSymbolByte(c) || c == '-' })
	}
	return Name{Kind: kind, Start: at, End: end, Text: text[at:end], Member: -1}
}

// unquote gives the value of a string, in which \XX is a byte in hexadecimal.
func unquote(quoted string) string {
	rest := strings.TrimSuffix(quoted[1:], `"`)
	var value strings.Builder
	for {
		plain, escape, _ := strings.Cut(rest, `\`)
		value.WriteString(plain)
		if escape == "" {
			return value.String()
		}
		if code, err := strconv.ParseUint(escape[:min(2, len(escape))], 16, 8); err == nil && len(escape) >= 2 {
			value.WriteByte(byte(code))
			rest = escape[2:]
			continue
		}
		value.WriteString(letterEscapes.Replace(escape[:1]))
		rest = escape[1:]
	}
}

var letterEscapes = strings.NewReplacer("n", "\n", "t", "\t")

func span(text string, from int, belongs func(byte) bool) int {
	for from < len(text) && belongs(text[from]) {
		from++
	}
	return from
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isSymbolByte(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || isDigit(c) || c == '_' || c == '$' || c == '.'
}
