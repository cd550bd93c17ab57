package affinity

import (
	"context"
	"fmt"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/explorer/overview"
	"github.com/affinity/affinity/internal/textfile"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/verify"
)

// maxFileSize keeps every offset into a file within 32 bits.
const maxFileSize = 2 << 30

// ParseFile reads a file of MLIR, as text or bytecode. specs are the paths of
// dialect specs to load first, as with --dialect.
func ParseFile(ctx context.Context, path string, specs ...string) (*ir.Module, error) {
	dialects := dialect.Builtin()
	for _, spec := range specs {
		text, err := readFile(spec)
		if err != nil {
			return nil, err
		}
		if dialects, err = dialects.Load(spec, text); err != nil {
			return nil, err
		}
	}
	if err := asm.CheckFormats(dialects); err != nil {
		return nil, err
	}
	text, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return asm.Parse(ctx, path, text, asm.ParseOptions{Dialects: dialects})
}

func readFile(path string) (string, error) {
	text, err := textfile.ReadFile(path, maxFileSize)
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", path, err)
	}
	return text, nil
}

// ModelOptions steer Analyze and Lint. The zero value suits a model that declares its devices.
type ModelOptions struct {
	// Devices are what the model will be compiled for, each as --iree-hal-target-device
	// takes it: "hip[0]", or "gpu=hip[0]".
	Devices []string
	// DefaultDevice is the name or the number of one of them.
	DefaultDevice string
	// Threads bounds the goroutines at work; zero means one for each core.
	Threads int
}

func (o ModelOptions) forPlacement() (options placement.Options, err error) {
	options.Threads = o.Threads
	options.Targets, err = placement.ParseTargets(o.Devices, o.DefaultDevice)
	return options, err
}

// Analyze gives the devices that each tensor lives on, by function.
func Analyze(ctx context.Context, module *ir.Module, options ModelOptions) (*overview.Module, error) {
	placing, err := options.forPlacement()
	if err != nil {
		return nil, err
	}
	analyzer, err := placement.New(ctx)
	if err != nil {
		return nil, err
	}
	result, err := analyzer.Analyze(ctx, module, placing)
	if err != nil {
		return nil, err
	}
	if err := diag.List(result.Diagnostics()).Err(); err != nil {
		return nil, err
	}
	return overview.Of(result), nil
}

// Lint finds placement mistakes and waste, and measures the traffic between devices.
// A finding is no error: it is in the report.
func Lint(ctx context.Context, module *ir.Module, options ModelOptions) (*lint.Report, error) {
	placing, err := options.forPlacement()
	if err != nil {
		return nil, err
	}
	linter, err := lint.New(ctx)
	if err != nil {
		return nil, err
	}
	report, err := linter.Lint(ctx, module, lint.Options{Options: placing})
	if err != nil {
		return nil, err
	}
	if err := report.Diagnostics().Err(); err != nil {
		return nil, err
	}
	return report, nil
}

// Verify checks a module as mlir-opt does. A fault is no error: it is in the report.
func Verify(ctx context.Context, module *ir.Module) (*verify.Report, error) {
	verifier, err := verify.New(ctx)
	if err != nil {
		return nil, err
	}
	return verifier.Verify(ctx, module, verify.Options{})
}
