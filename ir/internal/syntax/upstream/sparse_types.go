package upstream

import (
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

func sparseDirective(name string) format.Directive {
	if name == "LevelRange" {
		return directive(parseLevelsDirective, printLevelsDirective)
	}
	return format.Directive{}
}

// parseLevels reads `1 to 3`, or `1` for `1 to 2`.
func parseLevels(p *parser.Parser) (low, high int64) {
	offset := p.Offset()
	low = p.Int()
	high = low + 1
	if p.Accept("to") {
		high = p.Int()
	}
	if high <= low {
		p.Errorf(offset, "expect larger level upper bound than lower bound")
	}
	return low, high
}

func levelsText(low, high int64) string {
	if high == low+1 {
		return strconv.FormatInt(low, 10)
	}
	return strconv.FormatInt(low, 10) + " to " + strconv.FormatInt(high, 10)
}

// $low, $high
func parseLevelsDirective(p *parser.Parser, _ *parser.State, args arguments) {
	low, high := parseLevels(p)
	args[0].Attr = p.Module.IntegerAttr(p.Module.IndexType(), low)
	args[1].Attr = p.Module.IntegerAttr(p.Module.IndexType(), high)
}

func printLevelsDirective(p *printer.Printer, op *ir.Operation, args arguments) {
	low := requireInt(p, op, args[0].Name, p.Module.IndexType())
	high := requireInt(p, op, args[1].Name, p.Module.IndexType())
	p.Require(low < high)
	p.Text(levelsText(low, high))
}

// encodingKeys are in the order in which MLIR prints them.
var encodingKeys = []string{"map", "posWidth", "crdWidth", "explicitVal", "implicitVal"}

// parseEncoding reads `<{ map = ..., posWidth = 32 }>`. Files often write one encoding twice, with
// other names or spacing, and tensors with the two must have one type.
func parseEncoding(p *parser.Parser) string {
	entries := make([]string, len(encodingKeys))
	p.Expect("<")
	p.Expect("{")
	for p.Kind() == parser.Keyword {
		offset := p.Offset()
		key := p.Keyword()
		p.Expect("=")
		var value string
		index := slices.Index(encodingKeys, key)
		switch {
		case index < 0:
			p.Errorf(offset, "unexpected key: %s", key)
		case key == "map":
			value = parseLevelMap(p)
		case strings.HasSuffix(key, "Width"):
			value = strconv.FormatInt(attributeOfKind(p, ir.IntegerAttr, nil).Int(), 10)
		default:
			value = p.Attribute().String()
		}
		if value != "0" {
			entries[index] = key + " = " + value
		}
		if !p.Accept(",") {
			break
		}
	}
	p.Expect("}")
	p.Expect(">")
	return "<{ " + strings.Join(slices.DeleteFunc(entries, func(entry string) bool { return entry == "" }), ", ") + " }>"
}

// parseLevelMap reads `[symbols] {levels} (dimensions) -> (formats)`, and renames the variables as MLIR does.
func parseLevelMap(p *parser.Parser) string {
	names := map[string]string{}
	var text string
	for _, part := range [...]struct{ opening, closing, prefix string }{{"[", "]", "s"}, {"{", "}", "l"}, {"(", ")", "d"}} {
		var items []string
		declare := func() {
			names[p.Token()] = part.prefix + strconv.Itoa(len(items))
			items = append(items, parseMapItem(p, names))
		}
		if p.OptionalList(part.opening, part.closing, declare) {
			text += part.opening + strings.Join(items, ", ") + part.closing + " "
		}
	}
	p.Expect("->")
	var levels []string
	p.List("(", ")", func() { levels = append(levels, parseMapItem(p, names)) })
	return text + "-> (" + strings.Join(levels, ", ") + ")"
}

// parseMapItem reads up to a comma or a closing bracket that is not nested, and gives the tokens with regular spacing.
func parseMapItem(p *parser.Parser, names map[string]string) string {
	var text strings.Builder
	previous := "("
	for depth := 0; p.Kind() != parser.EOF; p.Next() {
		token := p.Token()
		closes := len(token) == 1 && strings.Contains(")]}>", token)
		opens := len(token) == 1 && strings.Contains("([<", token)
		if depth == 0 && (closes || token == ",") {
			break
		}
		switch {
		case opens:
			depth++
		case closes:
			depth--
		case names[token] != "":
			token = names[token]
		}
		isCall := opens && (format.IsKeyword(previous) || previous[0] == '#')
		if !closes && token != "," && !isCall && !strings.Contains("([<", previous) {
			text.WriteByte(' ')
		}
		text.WriteString(token)
		previous = token
	}
	return text.String()
}
