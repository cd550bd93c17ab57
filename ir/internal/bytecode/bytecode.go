// Package bytecode reads MLIR's binary format, versions 0 to 6, into an ir.Module.
//
// A file is a header and some sections: tables of strings, op names, attributes,
// types and properties, the ops, which refer to those tables by index, and the
// resources. Start at Read, which loads the sections (sections.go) and then walks
// the ops (operations.go). An attribute or a type is decoded when an op first
// refers to it (entries.go). It is stored either as text or in an encoding that
// its dialect defines, and each dialect whose encoding we know has a file here.
// Properties are stored without their names, which come from the op's spec
// (properties.go). Resources are located but not read (resources.go).
//
// As in the parser, a failure is a panic that unwinds to Read.
package bytecode

import (
	"context"
	"fmt"
	"io"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
)

// Magic is how every bytecode file begins.
const Magic = "ML\xefR"

// The versions of the format that added something.
const (
	withDialectVersions = 1
	withRegionSections  = 2
	withUseListOrders   = 3
	withOptionalLocs    = 4
	withProperties      = 5
	withSparseSegments  = 6
	newestVersion       = 6
)

// A few bytes can refer to a large attribute many times, so the text that a file
// stands for is bounded: by textBase plus textPerByte for each byte, up to maxText.
const (
	textBase    = 64 << 20
	textPerByte = 1024
	maxText     = 1<<31 - 1
)

// asText is the remedy for all that a file's own compiler can read and we cannot.
const asText = "convert the file to text with the opt tool of the compiler that wrote it"

// reader is the state of one read.
type reader struct {
	ctx      context.Context
	module   *ir.Module
	builder  parser.Builder
	specs    *dialect.Registry
	version  uint64
	producer string

	strings    []string
	dialects   []string
	opNames    []*opName
	attrs      []entry
	types      []entry
	properties []cursor
	// resourceKeys are the keys of the dialects' resources, which attributes refer to by index.
	resourceKeys []string

	depth     int
	distincts int64
	textLimit int64
	textSize  int64
}

// Read reads a file that begins with Magic. The module's resources refer to the
// file. Its source has the name and no text, and nothing in it has an offset.
func Read(ctx context.Context, name string, file *io.SectionReader, options parser.Options) (m *ir.Module, err error) {
	module := ir.NewModule(diag.NewSource(name, ""))
	r := &reader{ctx: ctx, module: module, builder: parser.NewBuilder(ctx, module, options), specs: options.Dialects}
	defer func() {
		switch failed := recover().(type) {
		case nil:
		case *diag.Diagnostic:
			failed.File = name
			err = failed
		case cancelled:
			err = context.Cause(ctx)
		default:
			err = &diag.Diagnostic{
				Position: diag.Position{File: name}, Severity: diag.Error,
				Message: fmt.Sprintf("internal error: %v", failed), Hint: "this is a bug in the bytecode reader; " + asText,
			}
		}
	}()
	sections := r.readSections(file)
	r.readStrings(sections.load(stringSection))
	r.readDialects(sections.load(dialectSection))
	r.readEntries(sections.load(entryOffsetSection), sections.load(entrySection))
	if sections[propertySection] != nil {
		r.readPropertyTable(sections.load(propertySection))
	}
	if sections[resourceOffsetSection] != nil {
		r.readResources(sections.load(resourceOffsetSection), sections.get(resourceSection))
	}
	r.readTop(sections.load(irSection))
	return module, nil
}

// cancelled is the panic of a read whose context has ended.
type cancelled struct{}

func (r *reader) checkContext() {
	if r.ctx.Err() != nil {
		panic(cancelled{})
	}
}

// refusal makes the error for a file that may be sound, but that we cannot read.
func refusal(hint, format string, args ...any) *diag.Diagnostic {
	return &diag.Diagnostic{Severity: diag.Error, Message: diag.Printable(fmt.Sprintf(format, args...)), Hint: hint}
}

// damage makes the error for a file that breaks the format.
func damage(offset int64, format string, args ...any) *diag.Diagnostic {
	return refusal("the file is damaged or cut short, so write it again",
		"invalid bytecode at byte %d: %s", offset, fmt.Sprintf(format, args...))
}

// nest counts a level of nesting, which the caller ends with r.depth--.
func (r *reader) nest() {
	r.depth++
	if r.depth > parser.MaxNesting {
		panic(refusal("", "nesting is deeper than the limit of %d levels", parser.MaxNesting))
	}
}

// charge counts text that is about to be made, here or by whoever prints the module.
func (r *reader) charge(size int64) {
	r.textSize += size
	if r.textSize > r.textLimit {
		panic(refusal("", "the bytecode expands to more than the limit of %d MiB of text", r.textLimit>>20))
	}
}
