package asm

import (
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/syntax/contents"
	"github.com/affinity/affinity/ir/internal/syntax/hlo"
	"github.com/affinity/affinity/ir/internal/syntax/iree"
	"github.com/affinity/affinity/ir/internal/syntax/sdy"
	"github.com/affinity/affinity/ir/internal/syntax/spirv"
	"github.com/affinity/affinity/ir/internal/syntax/torch"
	"github.com/affinity/affinity/ir/internal/syntax/triton"
	"github.com/affinity/affinity/ir/internal/syntax/upstream"
)

// syntaxOf joins all custom syntax. Go code comes before assembly formats, so
// that it can stand in for one.
func syntaxOf(dialects *dialect.Registry) hooks.Syntax {
	formats := format.Table(formatExtensions()...)
	return hooks.Syntax{Dialects: dialects, Tables: []hooks.Table{
		{Op: moduleSyntax},
		hlo.Table(),
		iree.Table(formats),
		sdy.Table(),
		torch.Table(),
		triton.Table(),
		contents.Table(),
		spirv.Table(),
		upstream.Table(formats),
		formats,
	}}
}

// formatExtensions gives the Go code that assembly formats call.
func formatExtensions() []format.Extension {
	return []format.Extension{
		hlo.Extension(),
		iree.Extension(),
		sdy.Extension(),
		spirv.Extension(),
		torch.Extension(),
		triton.Extension(),
		upstream.Extension(),
	}
}
