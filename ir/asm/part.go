package asm

import (
	"context"
	"io"
	"math"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/textfile"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
)

// Part is a span of a file that holds one module. Positions in the module and in
// its errors are those of the whole file. A bytecode file is one part with no text.
type Part struct {
	Source     *ir.Source
	Start, End int

	bytecode *io.SectionReader
}

// Open gives the whole of a file as a part. It drops a byte-order mark and converts UTF-16.
func Open(name, text string) (Part, error) {
	if file, ok := OpenBytecode(name, strings.NewReader(text), int64(len(text))); ok {
		return file, nil
	}
	return openText(name, textfile.Decode(text))
}

func openText(name, text string) (Part, error) {
	if len(text) > math.MaxInt32 {
		return Part{}, &Diagnostic{
			Position: diag.Position{File: name}, Severity: diag.Error,
			Message: "the file is larger than the limit of 2 GiB", Hint: "print it with --mlir-elide-elementsattrs-if-larger=16",
		}
	}
	return Part{Source: diag.NewSource(name, text), End: len(text)}, nil
}

// span gives another range of the same text.
func (p Part) span(start, end int) Part { return Part{Source: p.Source, Start: start, End: end} }

// Text gives the part's text.
func (p Part) Text() string { return p.Source.Text[p.Start:p.End] }

// Parse reads the part as a module.
func (p Part) Parse(ctx context.Context, options ParseOptions) (*ir.Module, error) {
	syntax := syntaxOf(dialect.OrBuiltin(options.Dialects))
	parsing := parser.Options{Dialects: syntax.Dialects, Syntax: syntax, NewSyntax: func() parser.Syntax { return syntaxOf(syntax.Dialects) }}
	if p.bytecode != nil {
		return p.readBytecode(ctx, parsing, options.Dialects)
	}
	module, err := parser.Parse(ctx, p.Source, p.Start, p.End, parsing)
	if err != nil {
		return nil, err
	}
	module.Dialects = options.Dialects
	return module, nil
}

// Separator is the line between the parts of a split file.
const Separator = "// -----"

// Split divides the part at each Separator, as mlir-opt's --split-input-file does.
func (p Part) Split() []Part {
	var parts []Part
	for _, line := range p.linesWith(Separator) {
		if strings.TrimSpace(line.Text()) == Separator {
			parts = append(parts, p.span(p.Start, line.Start))
			p.Start = line.End
		}
	}
	return append(parts, p)
}

// linesWith gives the lines that hold a marker, each with its ending.
func (p Part) linesWith(marker string) []Part {
	var lines []Part
	for text := p.Source.Text[:p.End]; ; {
		found := strings.Index(text[p.Start:], marker)
		if found < 0 {
			return lines
		}
		line := p.span(p.Start+strings.LastIndexByte(text[p.Start:p.Start+found], '\n')+1, p.End)
		if length := strings.IndexByte(text[p.Start+found:], '\n'); length >= 0 {
			line.End = p.Start + found + length + 1
		}
		lines = append(lines, line)
		p.Start = line.End
	}
}
