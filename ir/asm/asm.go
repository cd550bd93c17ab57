// Package asm reads MLIR, as text or as bytecode, and prints it as text. Start at
// Parse and Print. Open gives the parts of a file that holds several modules. A Document follows
// a text through edits, and goes on after an error.
//
// Ops in generic form are always read exactly, and so are ops in custom form
// that a dialect spec describes. Any other op is recovered by its looks and
// marked: see ir.Operation.Inexact.
package asm

import (
	"context"
	"io"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/printer"
)

// Diagnostic is a located error. Use errors.As to get the first from an error of this package or of package dialect.
type Diagnostic = diag.Diagnostic

// ParseOptions says how to parse. The zero value is ready to use.
type ParseOptions struct {
	// Dialects holds the specs. Nil means the built-in ones. The module keeps them.
	Dialects *dialect.Registry
}

// Parse reads a whole file, text or bytecode, as one module. Name is the file's name, for errors.
// Ops at the top level are put in a builtin.module unless they are just one.
func Parse(ctx context.Context, name, text string, options ParseOptions) (*ir.Module, error) {
	file, err := Open(name, text)
	if err != nil {
		return nil, err
	}
	return file.Parse(ctx, options)
}

// PrintOptions says how to print. The zero value is ready to use.
type PrintOptions struct {
	// Generic asks for the generic form. Inexact ops keep their text even so.
	Generic bool
	// Locations asks for the `loc(...)` of each op and argument that has one.
	Locations bool
}

// Print writes a module, with attributes and types inline and values under their
// source names. An op that does not fit its custom form gets the generic one.
func Print(ctx context.Context, w io.Writer, m *ir.Module, options PrintOptions) error {
	return printer.Print(cancellable{ctx, w}, m, printerOptions(m, options))
}

func printerOptions(m *ir.Module, options PrintOptions) printer.Options {
	dialects := dialect.OrBuiltin(m.Dialects)
	return printer.Options{
		Dialects: dialects, Generic: options.Generic, Locations: options.Locations,
		NewSyntax: func() printer.Syntax { return syntaxOf(dialects).Printer },
	}
}

// cancellable fails once its context ends, which stops the printer as any error does.
type cancellable struct {
	ctx context.Context
	to  io.Writer
}

func (c cancellable) Write(data []byte) (int, error) {
	if c.ctx.Err() != nil {
		return 0, context.Cause(c.ctx)
	}
	return c.to.Write(data)
}
