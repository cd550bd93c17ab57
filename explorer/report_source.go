package explorer

import (
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/origin"
)

// longestStretch bounds the text between two names. That keeps a constant of many megabytes
// out of the page, and keeps in it a signature of a thousand arguments.
const longestStretch = 2000

// sourceData is the text of the module, and what its names mean.
type sourceData struct {
	FirstLine int      `json:"first_line"`
	Lines     []string `json:"lines"`
	// Mentions has, for each name of each line, its start and length in UTF-16 units,
	// and then its tensor, or minus the line that defines its symbol.
	Mentions [][]int `json:"mentions"`
	// Symbols are those that are no tensors.
	Symbols []linesData `json:"symbols"`
	Ops     []linesData `json:"ops"`
	// Guessed has the lines of the operations that were read inexactly.
	Guessed []int `json:"guessed"`
}

type linesData struct {
	Name  string `json:"name"`
	Lines []int  `json:"lines"`
}

// addSource takes the part of the file that the module was read from.
func (g *pageBuilder) addSource() {
	source := g.index.Module().Source
	g.FirstLine = 1
	if source == nil {
		return
	}
	g.File = diag.Printable(source.Name)
	names := g.newResolver()
	g.addOps(names)

	divides := func(line int) bool {
		text := strings.TrimSpace(source.Line(line))
		return text == asm.Separator || strings.HasPrefix(text, asm.Separator+"//")
	}
	if len(names.ahead) > 0 {
		g.FirstLine = names.ahead[0].start.line
	}
	for g.FirstLine > 1 && !divides(g.FirstLine-1) {
		g.FirstLine--
	}
	for line := g.FirstLine; line <= source.LineCount() && !divides(line); line++ {
		g.addLine(line, source.Line(line), names)
	}
}

func (g *pageBuilder) addOps(names *resolver) {
	lines := map[string][]int{}
	for _, s := range names.ahead {
		lines[s.op.Name()] = append(lines[s.op.Name()], s.start.line)
		if s.op.Inexact() {
			g.Guessed = append(g.Guessed, s.start.line)
		}
		if _, isTensor := names.globals[s.op]; !isTensor && s.op.Attr("sym_name") != nil {
			g.Symbols = append(g.Symbols, linesData{diag.Printable(origin.Symbol(s.op)), []int{s.start.line}})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(lines)) {
		g.Ops = append(g.Ops, linesData{diag.Printable(name), lines[name]})
	}
}

func (g *pageBuilder) addLine(line int, text string, names *resolver) {
	var shown strings.Builder
	units := 0
	show := func(piece string) {
		piece = shortened(piece)
		shown.WriteString(piece)
		for _, r := range piece {
			units += utf16.RuneLen(r)
		}
	}
	mentions := []int{}
	done := 0
	for start, end := range namesIn(text) {
		target, isKnown := names.resolve(text[start:end], point{line, start + 1})
		if !isKnown {
			continue
		}
		show(text[done:start])
		first := units
		show(text[start:end])
		mentions = append(mentions, first, units-first, target)
		done = end
	}
	show(text[done:])
	g.Lines = append(g.Lines, shown.String())
	g.Mentions = append(g.Mentions, mentions)
}

// shortened leaves out the middle of a text that is too long, and makes the rest safe to show.
func shortened(text string) string {
	if len(text) > longestStretch {
		const tail = longestStretch / 10
		text = strings.ToValidUTF8(text[:longestStretch-tail], "") + " … " + strings.ToValidUTF8(text[len(text)-tail:], "")
	}
	return diag.Printable(text)
}

// namesIn yields the start and end of each value and symbol in a line, outside its strings and its comment.
func namesIn(line string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for at := 0; at < len(line) && !strings.HasPrefix(line[at:], "//"); {
			end := at + 1
			switch line[at] {
			case '"':
				end = endOfString(line, at)
			case '%', '@':
				end = endOfName(line, at)
				if !yield(at, end) {
					return
				}
			}
			at = end
		}
	}
}

func endOfString(line string, start int) int {
	for at := start + 1; at < len(line); at++ {
		switch line[at] {
		case '\\':
			at++
		case '"':
			return at + 1
		}
	}
	return len(line)
}

// endOfName takes in the #1 of %x#1, and all of @outer::@"inner".
func endOfName(line string, start int) int {
	isValue := line[start] == '%'
	at := start + 1
	for at < len(line) {
		switch c := line[at]; {
		case c == '"' && line[at-1] == '@':
			at = endOfString(line, at)
		case !isValue && strings.HasPrefix(line[at:], "::@"):
			at += len("::@")
		case c|0x20 >= 'a' && c|0x20 <= 'z', c >= '0' && c <= '9', c == '_', c == '$', c == '.', isValue && (c == '-' || c == '#'):
			at++
		default:
			return at
		}
	}
	return at
}

// point is a line and a column.
type point struct{ line, column int }

func (p point) isAfter(other point) bool {
	return p.line > other.line || p.line == other.line && p.column > other.column
}

// span is the text of an operation, from its name on.
type span struct {
	op         *ir.Operation
	start, end point
	// targets has what the names in that text stand for. It is made when the first one is met.
	targets map[string]int
}

// resolver says what each name in the text stands for, if it is asked in the order of the text.
// A use means an operand of the operation around it, so the same name in another function or region cannot be mistaken for it.
type resolver struct {
	*pageBuilder
	defined map[point]int
	globals map[*ir.Operation]int
	// ahead has the operations that have yet to start, and open those that may not have ended, the innermost last.
	ahead, open []span
}

func (g *pageBuilder) newResolver() *resolver {
	r := &resolver{pageBuilder: g, defined: map[point]int{}, globals: map[*ir.Operation]int{}}
	source := g.index.Module().Source
	pointAt := func(offset int32) point {
		position := source.Position(int(offset))
		return point{position.Line, position.Column}
	}
	for id, tensor := range g.tensors {
		if owner, _ := g.index.Cell(id); owner != nil {
			r.globals[owner] = tensor
			continue
		}
		// Of the results that %x:2 defines, it stands for the first.
		position := describe(g.index, extract.ValueKind, id).Position
		at := point{position.Line, position.Column}
		if other, isTaken := r.defined[at]; !isTaken || tensor < other {
			r.defined[at] = tensor
		}
	}
	for op := range g.index.Module().Walk() {
		if op.Offset == ir.NoOffset {
			continue
		}
		s := span{op: op, start: pointAt(op.Offset)}
		s.end = point{s.start.line + 1, 0}
		if op.End > op.Offset {
			s.end = pointAt(op.End)
		}
		r.ahead = append(r.ahead, s)
	}
	slices.SortStableFunc(r.ahead, func(a, b span) int { return int(a.op.Offset - b.op.Offset) })
	return r
}

// resolve gives a tensor, or minus the line that defines a symbol.
func (r *resolver) resolve(name string, at point) (target int, isKnown bool) {
	if tensor, isDefinition := r.defined[at]; isDefinition {
		return tensor, true
	}
	for len(r.ahead) > 0 && at.isAfter(r.ahead[0].start) {
		r.open = append(r.open, r.ahead[0])
		r.ahead = r.ahead[1:]
	}
	for len(r.open) > 0 && !r.open[len(r.open)-1].end.isAfter(at) {
		r.open = r.open[:len(r.open)-1]
	}
	if len(r.open) == 0 {
		return 0, false
	}
	around := &r.open[len(r.open)-1]
	if around.targets == nil {
		around.targets = r.targetsOf(around.op)
	}
	target, isKnown = around.targets[name]
	return target, isKnown
}

func (r *resolver) targetsOf(op *ir.Operation) map[string]int {
	targets := map[string]int{}
	for _, operand := range op.Operands() {
		if tensor := r.tensorOf(r.index.ValueID(operand)); tensor != none {
			// The text may have %x for %x#0, and the other way round.
			first := strings.TrimSuffix(operand.Name(), "#0")
			targets[first] = tensor
			targets[first+"#0"] = tensor
		}
	}
	if tensor, isGlobal := r.globals[op]; isGlobal {
		targets[origin.Symbol(op)] = tensor
	}
	for _, entry := range slices.Concat(op.Properties(), op.Attrs()) {
		references := []*ir.Attribute{entry.Value}
		if entry.Value.Kind() == ir.ArrayAttr {
			references = entry.Value.Elements()
		}
		for _, reference := range references {
			if reference.Kind() != ir.SymbolRefAttr {
				continue
			}
			definer := r.index.Resolve(op, reference)
			if tensor, isGlobal := r.globals[definer]; isGlobal {
				targets[reference.String()] = tensor
			} else if definer != nil && definer.Offset != ir.NoOffset {
				targets[reference.String()] = -r.lineOf(definer)
			}
		}
	}
	return targets
}
