package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/expect"
)

func registerVerifyDiagnostics(command *cobra.Command, wanted *bool) {
	command.Flags().BoolVar(wanted, "verify-diagnostics", false, "only check diagnostics against the expected-* comments")
}

// checkExpectations is --verify-diagnostics: it compares what check finds in each
// part of a file, or the part's parse error, with the part's expected-* comments.
func (a *app) checkExpectations(ctx context.Context, path string, flags inputFlags, check expect.Finder) error {
	dialects, err := a.loadDialects(flags.specs)
	if err != nil {
		return err
	}
	parts, err := a.readParts(path, flags)
	if err != nil {
		return err
	}
	mismatches, err := expect.InParts(ctx, parts, asm.ParseOptions{Dialects: dialects}, true, check)
	if err != nil {
		return err
	}
	return mismatches.Err()
}
