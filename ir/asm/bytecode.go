package asm

import (
	"context"
	"io"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/bytecode"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// OpenBytecode gives a file as a part if it begins as bytecode does. Unlike Open, it
// does not need the file in memory: parsing skips the resources, whatever their size.
// The file must stay open for as long as they may be read or printed.
func OpenBytecode(name string, file io.ReaderAt, size int64) (part Part, isBytecode bool) {
	var magic [len(bytecode.Magic)]byte
	if count, _ := file.ReadAt(magic[:], 0); string(magic[:count]) != bytecode.Magic {
		return Part{}, false
	}
	return Part{Source: diag.NewSource(name, ""), bytecode: io.NewSectionReader(file, 0, size)}, true
}

// readBytecode decodes the part, and gives the module a listing as its source, so
// that every place in it is the line that Print would put it on.
func (p Part) readBytecode(ctx context.Context, options parser.Options, dialects *dialect.Registry) (*ir.Module, error) {
	module, err := bytecode.Read(ctx, p.Source.Name, p.bytecode, options)
	if err != nil {
		return nil, err
	}
	module.Dialects = dialects
	module.FromBytecode = true
	if err := printer.List(cancellable{ctx, io.Discard}, module, printerOptions(module, PrintOptions{})); err != nil {
		return nil, err
	}
	return module, nil
}
