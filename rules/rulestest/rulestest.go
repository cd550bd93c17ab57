// Package rulestest tests rules against .mlir files whose comments say what
// should be reported, as mlir-opt's --verify-diagnostics does:
//
//	// expected-error @+1 {{no f64 on this target}}
//	%x = arith.constant 1.0 : f64
//
// It understands expected-error, -warning, -remark and -note, each also with
// -re, and the places @+n, @-n, @above and @below. Each part of a file between
// "// -----" lines is a module of its own. A parse error can be expected too.
package rulestest

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/expect"
	"github.com/affinity/affinity/rules"
)

// Check gives the diagnostics of one module.
type Check func(context.Context, *ir.Module) ([]*rules.Diagnostic, error)

// Reports gives the check that runs a rule set, and takes what it reports.
func Reports(set *rules.Set, options rules.Options) Check {
	return func(ctx context.Context, module *ir.Module) ([]*rules.Diagnostic, error) {
		result, err := set.Run(ctx, module, options)
		if err != nil {
			return nil, err
		}
		return result.Diagnostics(), nil
	}
}

// Run checks each file that a pattern such as "testdata/*.mlir" matches. It fails the
// test for each diagnostic that is not expected, and each that is expected in vain.
func Run(t testing.TB, pattern string, options asm.ParseOptions, check Check) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	for _, path := range paths {
		problems, err := compare(t.Context(), path, options, check)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		for _, problem := range problems {
			t.Error(problem.Render(false))
		}
	}
}

func compare(ctx context.Context, path string, options asm.ParseOptions, check Check) (diag.List, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file, err := asm.Open(path, string(text))
	if err != nil {
		return nil, err
	}
	return expect.InParts(ctx, file.Split(), options, true, func(module *ir.Module) (diag.List, error) { return check(ctx, module) })
}
