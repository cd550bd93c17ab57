package syntax

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	wordToken
	directiveToken
	punctuationToken
	integerToken
	unsignedToken
	floatToken
	stringToken
	badToken
)

// token is a piece of the text. Its spelling is unique to its kind (a string
// keeps its quotes), so the parser mostly compares spellings.
type token struct {
	kind tokenKind
	pos  Pos
	text string
}

func (t token) end() Pos { return t.pos + Pos(len(t.text)) }

// scan gives the first token at or after an offset.
func scan(text string, at int) token {
	at = skipBlanks(text, at)
	if at == len(text) {
		return token{kind: endToken, pos: Pos(at)}
	}
	kind, length := measure(text[at:])
	return token{kind: kind, pos: Pos(at), text: text[at : at+length]}
}

// skipBlanks passes white space and comments. It stops at a comment with no end.
func skipBlanks(text string, at int) int {
	for at < len(text) {
		switch c := text[at]; {
		case c == ' ' || c >= '\t' && c <= '\r':
			at++
		case c != '/':
			return at
		case strings.HasPrefix(text[at:], "//"):
			length := strings.IndexByte(text[at:], '\n')
			if length < 0 {
				return len(text)
			}
			at += length
		case strings.HasPrefix(text[at:], "/*"):
			length := strings.Index(text[at+2:], "*/")
			if length < 0 {
				return at
			}
			at += length + len("/**/")
		default:
			return at
		}
	}
	return at
}

func measure(rest string) (tokenKind, int) {
	switch c := rest[0]; {
	case isDigit(c):
		return measureNumber(rest)
	case isWordByte(c):
		if strings.HasPrefix(rest, "choice-domain") {
			return wordToken, len("choice-domain")
		}
		return wordToken, span(rest, 0, isWordByte)
	case c == '"':
		return measureString(rest)
	case c == '.':
		if length := span(rest, 1, isWordByte); isDirective(rest[:length]) {
			return directiveToken, length
		}
	}
	if len(rest) > 1 {
		switch rest[:2] {
		case ":-", "<:", "<=", ">=", "!=", "->", "::", "@!":
			return punctuationToken, 2
		case "/*":
			return badToken, 2
		}
	}
	if strings.IndexByte("()[]{},.:;|$@+-*/%^!=<>", rest[0]) >= 0 {
		return punctuationToken, 1
	}
	_, length := utf8.DecodeRuneInString(rest)
	return badToken, length
}

func measureNumber(rest string) (tokenKind, int) {
	length := span(rest, 0, isDigit)
	switch {
	case len(rest) > 2 && rest[:2] == "0x" && isHexDigit(rest[2]):
		length = span(rest, 2, isHexDigit)
	case len(rest) > 2 && rest[:2] == "0b" && isBit(rest[2]):
		length = span(rest, 2, isBit)
	default:
		// Two groups of digits are a float, and four an IPv4 address.
		var ends [4]int
		groups := 0
		for end := length; groups < len(ends); end = span(rest, end+1, isDigit) {
			ends[groups] = end
			groups++
			if end+1 >= len(rest) || rest[end] != '.' || !isDigit(rest[end+1]) {
				break
			}
		}
		if groups == len(ends) {
			return integerToken, ends[3]
		}
		if groups > 1 {
			return floatToken, ends[1]
		}
	}
	if length < len(rest) && rest[length] == 'u' {
		return unsignedToken, length + 1
	}
	return integerToken, length
}

func measureString(rest string) (tokenKind, int) {
	for i := 1; i < len(rest); i++ {
		switch rest[i] {
		case '\\':
			i++
		case '"':
			return stringToken, i + 1
		}
	}
	return badToken, 1
}

// unquote gives the value of a string token, and the offset in it of the first
// escape that means nothing, or -1.
func unquote(quoted string) (string, int) {
	body := quoted[1 : len(quoted)-1]
	if !strings.Contains(body, `\`) {
		return body, -1
	}
	const escapes, meanings = `"'\abfnrtv`, "\"'\\\a\b\f\n\r\t\v"
	value := make([]byte, 0, len(body))
	for i := 0; i < len(body); i++ {
		c := body[i]
		if c == '\\' {
			i++
			escape := strings.IndexByte(escapes, body[i])
			if escape < 0 {
				return "", i
			}
			c = meanings[escape]
		}
		value = append(value, c)
	}
	return string(value), -1
}

// addressValue gives the number that an IPv4 address stands for, in decimal.
// As in Soufflé, it is signed and has 32 bits.
func addressValue(address string) (string, bool) {
	var value uint64
	for part := range strings.SplitSeq(address, ".") {
		octet, err := strconv.ParseUint(part, 10, 8)
		if err != nil {
			return "", false
		}
		value = value<<8 | octet
	}
	return strconv.Itoa(int(int32(value))), true
}

func span(text string, from int, belongs func(byte) bool) int {
	for from < len(text) && belongs(text[from]) {
		from++
	}
	return from
}

func isBit(c byte) bool      { return c == '0' || c == '1' }
func isDigit(c byte) bool    { return c >= '0' && c <= '9' }
func isHexDigit(c byte) bool { return isDigit(c) || c|0x20 >= 'a' && c|0x20 <= 'f' }
func isWordByte(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_' || c == '?' || isDigit(c)
}

var directives = []string{
	".decl", ".type", ".input", ".output", ".printsize", ".limitsize", ".functor", ".lattice",
	".comp", ".init", ".override", ".plan", ".pragma", ".number_type", ".symbol_type",
}

func isDirective(word string) bool {
	return len(word) > 1 && slices.Contains(directives, word)
}

// isReserved reports whether a word has a meaning in the grammar of terms, and
// so cannot name a variable or a relation.
func isReserved(word string) bool {
	switch word {
	case "_", "nil", "true", "false", "as", "match", "contains", "count", "sum", "min", "max", "mean",
		"band", "bor", "bxor", "bnot", "bshl", "bshr", "bshru", "land", "lor", "lxor", "lnot", "choice-domain":
		return true
	}
	return isFunctionWord(word)
}

func isFunctionWord(word string) bool {
	switch word {
	case "cat", "ord", "range", "strlen", "substr", "autoinc", "recursive_iteration_cnt",
		"to_float", "to_number", "to_string", "to_unsigned":
		return true
	}
	return false
}
