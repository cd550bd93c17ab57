package asm

import (
	"context"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/patch"
	"github.com/affinity/affinity/ir/internal/printer"
)

// Patch turns changes to a module into edits of its source, which keep the rest of the text as it is.
// Package rules/rewrite is the easier way to get those.
type Patch = patch.Patch

// PatchStyles gives the ways in which a patch can write the ops that change, in the order to try them.
func PatchStyles() []patch.Style { return []patch.Style{patch.Merged, patch.Printed, patch.Generic} }

// NewPatch starts a patch of a module that was parsed from text, and has not changed since.
func NewPatch(m *ir.Module) *Patch {
	dialects := dialect.OrBuiltin(m.Dialects)
	return patch.New(m, printer.Options{Dialects: dialects, NewSyntax: func() printer.Syntax { return syntaxOf(dialects).Printer }})
}

// Differences gives the ops of a that b does not have alike. There are none if the two are the same but for names and locations.
func Differences(a, b *ir.Module) []*ir.Operation { return patch.Differences(a, b) }

// Fragments reads short texts of ops into an existing module.
type Fragments = parser.Fragments

// NewFragments makes a reader of such texts.
func NewFragments(ctx context.Context, m *ir.Module) *Fragments {
	syntax := syntaxOf(dialect.OrBuiltin(m.Dialects))
	return parser.NewFragments(ctx, m, parser.Options{Dialects: syntax.Dialects, Syntax: syntax})
}
