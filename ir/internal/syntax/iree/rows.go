package iree

import (
	"slices"
	"strings"
	"unicode"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// rows is the syntax of groups that run in parallel: a list with commas, each
// item of which follows the pattern in the op's `data row`. In it,
//
//	$name            is a member of a group of operands
//	type($name)      is the type of an operand or a result
//	attribute($name) is a member of an array attribute
//	access($name)    is ro, wo or rw, a member of an array attribute
//	sizes($name)     is `{%a, %b}`, if the type just before has dynamic sizes
//	scope($name)     is `%scope::`, if the optional operand is there
//
// and all else stands for itself. A group that is not variadic is repeated in every row.
type rows struct {
	cells   []cell
	stacked bool // a line for each row
}

type cell struct {
	role     string // the word before the parenthesis, "$", or "" for text
	text     string // the group's name, or the text
	inArray  bool
	repeated bool
}

func rowsDirective(spec *dialect.Op, stacked bool) format.Directive {
	r := rows{stacked: stacked}
	for pattern := spec.Data["row"]; pattern != ""; {
		var c cell
		c, pattern = cutCell(pattern)
		if c.role != "" {
			ref, found := spec.Find(c.text)
			if !found || !c.fits(ref.Kind) {
				return format.Directive{}
			}
			c.inArray = ref.Kind == dialect.Attribute
			c.repeated = !c.inArray && spec.Groups(ref.Kind)[ref.Group].Arity < dialect.Variadic
		}
		r.cells = append(r.cells, c)
	}
	if !slices.ContainsFunc(r.cells, cell.isColumn) {
		return format.Directive{}
	}
	return format.Directive{Parse: r.parse, Print: r.print}
}

// cutCell splits off a reference to a group, a word, an arrow or one character.
func cutCell(pattern string) (first cell, rest string) {
	word, rest := cutWord(pattern)
	switch {
	case word != "" && strings.HasPrefix(rest, "($"):
		name, after := cutWord(rest[len("($"):])
		return cell{role: word, text: name}, strings.TrimPrefix(after, ")")
	case word != "":
		return cell{text: word}, rest
	case pattern[0] == '$':
		name, after := cutWord(pattern[1:])
		return cell{role: "$", text: name}, after
	case strings.HasPrefix(pattern, "->"):
		return cell{text: "->"}, pattern[len("->"):]
	default:
		return cell{text: pattern[:1]}, pattern[1:]
	}
}

func cutWord(text string) (word, rest string) {
	rest = strings.TrimLeftFunc(text, func(c rune) bool { return c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) })
	return text[:len(text)-len(rest)], rest
}

// fits reports whether the cell's role applies to a kind of group.
func (c cell) fits(kind dialect.Kind) bool {
	switch c.role {
	case "$", "sizes", "scope":
		return kind == dialect.Operand
	case "type":
		return kind == dialect.Operand || kind == dialect.Result
	case "attribute", "access":
		return kind == dialect.Attribute
	default:
		return false
	}
}

// isColumn reports whether the cell's group has exactly one member for each row.
func (c cell) isColumn() bool { return c.role != "" && c.role != "sizes" && !c.repeated }

// arg gives the cell's group, or an empty one if the directive was not given it.
func (c cell) arg(args arguments) *format.Arg {
	if i := slices.IndexFunc(args, func(arg *format.Arg) bool { return arg.Name == c.text }); i >= 0 {
		return args[i]
	}
	return &format.Arg{}
}

// rowReader holds what lasts from one cell to the next.
type rowReader struct {
	p        *parser.Parser
	row      int
	lastType *ir.Type
	arrays   map[*format.Arg][]*ir.Attribute
}

func (r rows) parse(p *parser.Parser, _ *parser.State, args arguments) {
	reader := rowReader{p: p, arrays: map[*format.Arg][]*ir.Attribute{}}
	mayBeEmpty := !slices.ContainsFunc(r.cells, func(c cell) bool { return c.repeated })
	if !mayBeEmpty || p.Kind() != parser.Punctuation || p.At(r.cells[0].text) {
		p.Commas(func() {
			for _, c := range r.cells {
				reader.read(c, args)
			}
			reader.row++
		})
	}
	for _, c := range r.cells {
		if c.inArray {
			arg := c.arg(args)
			arg.Attr = p.Module.ArrayAttr(reader.arrays[arg])
		}
	}
}

func (r *rowReader) read(c cell, args arguments) {
	p, offset := r.p, r.p.Offset()
	if c.role == "" {
		if c.text != " " {
			p.Expect(c.text)
		}
		return
	}
	arg := c.arg(args)
	same := true
	switch {
	case c.role == "access":
		r.arrays[arg] = append(r.arrays[arg], readAccess(p))
	case c.inArray:
		a := p.Attribute()
		r.arrays[arg] = append(r.arrays[arg], a)
		r.lastType = a.Type()
	case c.role == "sizes":
		if r.lastType == nil {
			p.Errorf(offset, "expected a type before this")
		}
		arg.Operands = append(arg.Operands, readDynamicSizes(p, r.lastType)...)
	case c.role == "type":
		r.lastType = p.Type()
		same = addToColumn(&arg.Types, c.repeated && r.row > 0, func(a, b *ir.Type) bool { return a == b }, r.lastType)
	case c.role == "scope":
		scope, key := readParameter(p)
		p.Reset(key.Offset)
		same = addToColumn(&arg.Operands, r.row > 0, isSameOperand, scope...)
	default:
		same = addToColumn(&arg.Operands, c.repeated && r.row > 0, isSameOperand, p.Operand())
	}
	if !same {
		p.Errorf(offset, "expected the same '%s' in every row", c.text)
	}
}

func isSameOperand(a, b parser.Operand) bool { return nameOf(a) == nameOf(b) }

// addToColumn adds members, unless they are a repetition, and reports whether a repetition is faithful.
func addToColumn[T any](column *[]T, repetition bool, equal func(a, b T) bool, members ...T) bool {
	if repetition {
		return slices.EqualFunc(*column, members, equal)
	}
	*column = append(*column, members...)
	return true
}

// count gives the number of rows, on which all columns must agree.
func (r rows) count(p *printer.Printer, args arguments) int {
	var lengths []int
	for _, c := range r.cells {
		if arg := c.arg(args); c.isColumn() {
			p.Require(!c.inArray || arg.Attr.Kind() == ir.ArrayAttr)
			lengths = append(lengths, max(len(arg.Values), len(arg.Types), len(arg.Attr.Elements())))
		}
	}
	p.Require(slices.Min(lengths) == slices.Max(lengths))
	return lengths[0]
}

func (r rows) print(p *printer.Printer, _ *ir.Operation, args arguments) {
	count := r.count(p, args)
	sizes := make([]sizeQueue, len(r.cells))
	for i, c := range r.cells {
		p.Require(count > 0 || !c.repeated)
		if c.role == "sizes" {
			sizes[i] = c.arg(args).Values
		}
	}
	row := func(index int) {
		var lastType *ir.Type
		for i, c := range r.cells {
			if c.role == "sizes" {
				sizes[i].printNext(p, lastType)
			} else if t := c.print(p, args, index); t != nil {
				lastType = t
			}
		}
	}
	if r.stacked {
		printLines(p, count, row)
	} else {
		p.Commas(count, row)
	}
	for i := range sizes {
		sizes[i].requireEmpty(p)
	}
}

// print prints the cell of a row, and gives the type that it shows, if any.
func (c cell) print(p *printer.Printer, args arguments, row int) *ir.Type {
	if c.repeated {
		row = 0
	}
	switch arg := c.arg(args); {
	case c.role == "":
		p.Text(c.text)
	case c.role == "access":
		printAccess(p, arg.Attr.Elements()[row])
	case c.inArray:
		p.Attr(arg.Attr.Elements()[row])
		return arg.Attr.Elements()[row].Type()
	case c.role == "type":
		p.Type(arg.Types[row])
		return arg.Types[row]
	case c.role == "scope":
		printScope(p, arg.Values)
	default:
		p.Value(arg.Values[row])
	}
	return nil
}

// printLines prints items with commas between them, each on a new, indented line.
func printLines(p *printer.Printer, count int, item func(i int)) {
	p.Indent()
	for i := range count {
		if i > 0 {
			p.Text(",")
		}
		p.Newline()
		item(i)
	}
	p.Dedent()
}
