// Package lower rewrites GPU kernels, and functions of structured control flow,
// arithmetic and buffers, as SPIR-V. docs/lowering.md says what is covered.
//
// The work has two steps. First the .dl files here, starting at lower.dl, decide
// whether each op is legal on the target and what it becomes: a form, and for most
// ops a formula of SPIR-V instructions. Nothing has changed if they refuse. Then Go
// reads those decisions into a plan (plan.go), and builds it in one walk (rewrite.go).
// Package rewrite is not used for that: it edits the ops of a text in place, and
// this builds blocks, functions and a module that the input has no counterpart of.
package lower

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/lower/internal/spv"
	"github.com/affinity/affinity/rules/verify"
	"github.com/affinity/affinity/solver"
)

// Lowerer is the compiled rules. It is safe for concurrent use on different modules.
type Lowerer struct {
	set      *rules.Set
	verifier *verify.Verifier
}

// New compiles the lowering rules, with any that the caller adds to them.
func New(ctx context.Context, extra ...solver.Source) (*Lowerer, error) {
	set, err := rules.Compile(ctx, append([]solver.Source{rules.Shipped("lower/lower.dl")}, extra...), solver.Options{})
	if err != nil {
		return nil, err
	}
	verifier, err := verify.New(ctx)
	return &Lowerer{set, verifier}, err
}

// Set gives the rules, for asking about any of their relations.
func (l *Lowerer) Set() *rules.Set { return l.set }

// Options steer one lowering. The zero value asks for a complete spirv.module.
type Options struct {
	// Options steer the rules. Wanted and Facts are not used.
	rules.Options
	// Partial leaves what cannot be lowered in place, with a remark, where it would be an error.
	Partial bool
	// IndexBits is the width of index: 32, which 0 stands for, or 64.
	IndexBits int
	// GPUModule names the one gpu.module to lower. By default all become one spirv.module.
	GPUModule string
}

// Report is the outcome for one module.
type Report struct {
	// Diagnostics are the remarks on what stays, in the order of the text.
	Diagnostics []*rules.Diagnostic
}

// Lower rewrites a module. If all its device code is lowered, its Top becomes a spirv.module.
// Host code, around the gpu.modules, is left out. With Partial it stays, and holds the spirv.module.
//
// The error lists what the verifier finds, or else what cannot be lowered. After an
// error the module is as it was.
func (l *Lowerer) Lower(ctx context.Context, module *ir.Module, options Options) (*Report, error) {
	if bits := options.IndexBits; bits != 0 && bits != 32 && bits != 64 {
		return nil, fmt.Errorf("an index has 32 or 64 bits, and not %d", bits)
	}
	if err := checkGPUModule(module, options.GPUModule); err != nil {
		return nil, err
	}
	options.Facts = nil
	report, err := l.verifier.Verify(ctx, module, verify.Options{Options: options.Options})
	if err != nil {
		return nil, err
	}
	if err := diag.List(report.Diagnostics).Err(); err != nil {
		return nil, err
	}
	options.Wanted = library.Wanted(nil, planRelations()...)
	options.Facts = l.optionFacts(options)
	result, err := l.set.Run(ctx, module, options.Options)
	if err != nil {
		return nil, err
	}
	remarks := result.Diagnostics()
	if err := diag.List(remarks).Err(); err != nil {
		return nil, err
	}
	defer phase.Start(ctx, "rewrite")()
	decided, err := readPlan(result)
	if err != nil {
		return nil, err
	}
	if decided.complete {
		if err := decided.checkInlining(); err != nil {
			return nil, err
		}
	}
	rewrite(module, decided)
	return &Report{Diagnostics: remarks}, nil
}

// WriteBinary writes the spirv.module that Lower made of a module, in the form that a driver loads.
func WriteBinary(w io.Writer, module *ir.Module) error {
	if module.Top.Name() != "spirv.module" {
		return errors.New("only a module that was lowered whole has a binary")
	}
	data, err := spv.Encode(module.Top)
	if err != nil {
		return err
	}
	_, err = w.Write(data)
	return err
}

// checkGPUModule refuses the name of a gpu.module that is not there.
func checkGPUModule(module *ir.Module, wanted string) error {
	if wanted == "" {
		return nil
	}
	var names []string
	for op := range module.Walk() {
		if op.Name() == "gpu.module" {
			names = append(names, op.Attr("sym_name").Str())
		}
	}
	if slices.Contains(names, wanted) {
		return nil
	}
	return diag.List{{
		Position: diag.Position{File: module.Source.Name}, Severity: diag.Error,
		Message: fmt.Sprintf("there is no gpu.module named '%s'", wanted), Hint: diag.DidYouMean(wanted, slices.Values(names)),
	}}
}

func (l *Lowerer) optionFacts(options Options) *facts.Database {
	db := l.set.Program().NewDatabase()
	var partial facts.Value
	if options.Partial {
		partial = 1
	}
	library.Relation(db, "option").Add(db.Symbols.Intern("partial"), partial)
	library.Relation(db, "option").Add(db.Symbols.Intern("index bits"), facts.Value(options.IndexBits))
	if options.GPUModule != "" {
		library.Relation(db, "option").Add(db.Symbols.Intern("only @"+options.GPUModule), 1)
	}
	return db
}
