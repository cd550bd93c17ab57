package parser

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/spelling"
)

const (
	maxKeyedLine   = 2048 // bytes of a line
	maxKeyedValues = 64
)

// lineKey is the key of the op cache: the rest of an op's line, with its names taken out.
type lineKey struct {
	// key holds all that a parse depends on. In place of a value it has the value's type
	// and its first place on the line, since a hook may ask whether two are the same.
	key    []byte
	values []*ir.Value
	// outer lists the uses, in a piece, of values that it has yet to meet. They are nil in values.
	outer  []Operand
	symbol string // a flat one before any bracket, or ""
	next   lexer  // at the token after the op, if the op ends with the line
}

// unknownValue stands in a key for a value whose type is not known yet. No place on a line is so high.
const unknownValue = 0xff

// notable marks the bytes that the scan for a key must look at.
var notable = [256]bool{'%': true, '@': true, '"': true, '\n': true, '{': true, '}': true, '(': true, '/': true, '^': true}

// makeLineKey makes the key of the op whose name is the current token, or gives false.
func (p *Parser) makeLineKey(namedResults int) bool {
	line := &p.lineKey
	line.key = append(append(binary.AppendUvarint(line.key[:0], uint64(namedResults)), p.defaultDialect...), '\n')
	line.values = line.values[:0]
	line.symbol = ""
	p.uses = p.uses[:0]
	line.outer = line.outer[:0]
	if p.lenient > 0 || p.older || p.opCache.disabled {
		return false
	}
	end := p.keyText()
	if end <= p.start {
		return false
	}
	// Where an op ends can depend on the token after it.
	line.next = lexer{text: p.text, first: p.first, tolerant: p.tolerant, end: end}.peek()
	line.key = append(line.key, '\n')
	switch next := &line.next; next.kind {
	case ValueName, BlockName:
		line.key = append(line.key, p.text[next.start])
	case String:
		line.key = append(append(line.key, next.Token()...), p.byteAt(next.end))
	default:
		line.key = append(line.key, next.Token()...)
	}
	return line.next.kind != EOF
}

// keyText gives the end of the op's text, before any location, or 0 if it has no key.
func (p *Parser) keyText() (end int) {
	line, text := &p.lineKey, p.text[:min(len(p.text), p.start+maxKeyedLine)]
	copied, braces := p.start, 0
	for i := p.start; i < len(text); i++ {
		for i < len(text)-1 && !notable[text[i]] {
			i++
		}
		switch c := text[i]; {
		case c == '%':
			line.key = append(line.key, text[copied:i+1]...)
			if copied = p.keyValue(i); copied == 0 {
				return 0
			}
			i = copied - 1
		case c == '@' && line.symbol == "" && spelling.StartsName(p.byteAt(i+1)) && !hasBracketOrSymbol(text[p.start:i]):
			if after := skip(p.text, i+1, inKeyword); p.byteAt(after) != ':' {
				line.key = append(append(line.key, text[copied:i+1]...), '\n')
				line.symbol = p.text[i+1 : after]
				copied = after
				i = after - 1
			}
		case c == '"':
			length := strings.IndexAny(text[i+1:], "\"\\\n")
			i += length + 1
			if length < 0 || text[i] != '"' {
				return 0
			}
		case c == '{':
			braces++
		case c == '}' && braces > 0:
			braces--
		case c == '(' && braces == 0 && strings.HasSuffix(text[copied:i], " loc"):
			return p.endKey(copied, i-len("loc"))
		case c == '}' || c == '\n' && braces == 0:
			return p.endKey(copied, i)
		case c == '\n' || c == '/' || c == '^':
			return 0
		}
	}
	return 0
}

func (p *Parser) endKey(copied, end int) int {
	for end > copied && classes[p.text[end-1]]&blank != 0 {
		end--
	}
	p.lineKey.key = append(p.lineKey.key, p.text[copied:end]...)
	return end
}

// keyValue adds the use at an offset to the key, and gives its end, or 0 unless it is of a known value.
func (p *Parser) keyValue(start int) (end int) {
	class := uint8(inSuffix)
	if spelling.IsDigit(p.byteAt(start + 1)) {
		class = digit
	}
	end = skip(p.text, start+1, class)
	use := Operand{Name: p.text[start:end]}
	if p.byteAt(end) == '#' {
		digits := end + 1
		end = skip(p.text, digits, digit)
		number, ok := parseUint(p.text[digits:end])
		if !ok || number > maxResults {
			return 0
		}
		use.Number = int(number)
	}
	line := &p.lineKey
	v := p.defined(use)
	if v == nil && p.inPiece && end == start+len(use.Name) && len(line.values) < maxKeyedValues && !slices.Contains(line.outer, use) {
		line.values = append(line.values, nil)
		line.outer = append(line.outer, use)
		line.key = append(line.key, unknownValue)
		return end
	}
	if v == nil || p.isGuessed(v) || len(line.values) == maxKeyedValues {
		return 0
	}
	line.values = append(line.values, v)
	line.key = binary.LittleEndian.AppendUint32(append(line.key, byte(slices.Index(line.values, v))), v.Type().ID())
	return end
}

// hasBracketOrSymbol is strings.ContainsAny, less the set that that builds for each call.
func hasBracketOrSymbol(text string) bool {
	for i := range len(text) {
		switch text[i] {
		case '<', '[', '(', '{', '@':
			return true
		}
	}
	return false
}

// fillOuter puts a value in place of each that was unknown when the key was made.
func (k *lineKey) fillOuter(find func(use Operand, place int) *ir.Value) {
	place := 0
	for _, use := range k.outer {
		place += slices.Index(k.values[place:], nil)
		k.values[place] = find(use, place)
		place++
	}
	k.outer = k.outer[:0]
}
