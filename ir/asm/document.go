package asm

import (
	"context"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
)

// Document is a text that is being edited, and the modules that it holds. Whatever the text, it
// has modules: an op that cannot be read becomes a stand-in (see [ir.Operation.Broken]), and reading goes on.
//
// An update reads only the ops that an edit touches, and as a rule changes the modules in place.
// Nothing else may change them, or use them during an update. A Document is not safe for concurrent use.
type Document struct {
	name, text string
	options    ParseOptions
	isRead     bool
	parts      []*parser.Rereader
}

// NewDocument makes a document of a text in UTF-8. It has no modules until its first Update.
func NewDocument(name, text string, options ParseOptions) *Document {
	return &Document{name: name, text: text, options: options}
}

// Text gives the newest text.
func (d *Document) Text() string { return d.text }

// SetText replaces the text. The next Update finds what differs.
func (d *Document) SetText(text string) {
	d.isRead = d.isRead && text == d.text
	d.text = text
}

// Update brings the modules and diagnostics up to date with the text. A mistake in the text is no
// error. If the context ends, some modules may be of an earlier text until the next Update.
func (d *Document) Update(ctx context.Context) error {
	if d.isRead {
		return nil
	}
	file, err := d.open()
	if err != nil {
		return err
	}
	parts := file.Split()
	for i, part := range parts {
		reader := d.reader(i)
		if err := reader.Read(ctx, part.Source, part.Start, part.End); err != nil {
			return err
		}
		reader.Module().Dialects = d.options.Dialects
		if i == len(d.parts) {
			d.parts = append(d.parts, reader)
		}
	}
	clear(d.parts[len(parts):])
	d.parts = d.parts[:len(parts)]
	d.isRead = true
	return nil
}

// open is Open, except that offsets stay those of the caller's text.
func (d *Document) open() (Part, error) {
	if _, isBytecode := OpenBytecode(d.name, strings.NewReader(d.text), int64(len(d.text))); isBytecode {
		return Part{}, &Diagnostic{
			Position: diag.Position{File: d.name}, Severity: diag.Error,
			Message: "bytecode cannot be edited as text", Hint: "convert it with 'affinity print'",
		}
	}
	file, err := openText(d.name, d.text)
	file.Start = len(d.text) - len(strings.TrimPrefix(d.text, "\ufeff"))
	return file, err
}

func (d *Document) reader(part int) *parser.Rereader {
	if part < len(d.parts) {
		return d.parts[part]
	}
	dialects := dialect.OrBuiltin(d.options.Dialects)
	return parser.NewRereader(parser.Options{Dialects: dialects, NewSyntax: func() parser.Syntax { return syntaxOf(dialects) }})
}

// Modules gives a module for each part of the text between Separators. Their offsets are those of the whole text.
func (d *Document) Modules() []*ir.Module {
	modules := make([]*ir.Module, len(d.parts))
	for i, part := range d.parts {
		modules[i] = part.Module()
	}
	return modules
}

// Diagnostics gives the syntax errors, in the order of the text.
func (d *Document) Diagnostics() (all diag.List) {
	for _, part := range d.parts {
		all = append(all, part.Diagnostics()...)
	}
	return all
}
