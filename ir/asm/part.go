package asm

import (
	"context"
	"math"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/textfile"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
)

// Part is a span of a file that holds one module. Positions in the module and in
// its errors are those of the whole file.
type Part struct {
	Source     *ir.Source
	Start, End int
}

// Open gives the whole of a file as a part. It drops a byte-order mark, converts
// UTF-16, and refuses bytecode.
func Open(name, text string) (Part, error) {
	refuse := func(message, hint string) (Part, error) {
		return Part{}, &Diagnostic{Position: diag.Position{File: name}, Severity: diag.Error, Message: message, Hint: hint}
	}
	if strings.HasPrefix(text, "ML\xefR") {
		return refuse("this is MLIR bytecode, not text",
			"convert it with `mlir-opt --allow-unregistered-dialect "+name+" -o text.mlir`, or with your compiler's own opt tool")
	}
	if text = textfile.Decode(text); len(text) > math.MaxInt32 {
		return refuse("the file is larger than the limit of 2 GiB", "print it with --mlir-elide-elementsattrs-if-larger=16")
	}
	return Part{Source: diag.NewSource(name, text), End: len(text)}, nil
}

// Text gives the part's text.
func (p Part) Text() string { return p.Source.Text[p.Start:p.End] }

// Parse reads the part as a module.
func (p Part) Parse(ctx context.Context, options ParseOptions) (*ir.Module, error) {
	syntax := syntaxOf(dialect.OrBuiltin(options.Dialects))
	module, err := parser.Parse(ctx, p.Source, p.Start, p.End, parser.Options{Dialects: syntax.Dialects, Syntax: syntax})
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
			parts = append(parts, Part{p.Source, p.Start, line.Start})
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
		line := Part{p.Source, p.Start + strings.LastIndexByte(text[p.Start:p.Start+found], '\n') + 1, p.End}
		if length := strings.IndexByte(text[p.Start+found:], '\n'); length >= 0 {
			line.End = p.Start + found + length + 1
		}
		lines, p.Start = append(lines, line), line.End
	}
}
