// Package rewrite changes a module by the edits that rules derive, and keeps the rest of its text as it is.
//
// edits.dl declares the edits; the other .dl files are the shipped rewrites. A round parses
// the text, solves the rules, and gathers their edits into a plan that has no conflicts
// (plan.go). It then changes the module (apply.go and the steps that it lists), which gives edits of
// the text. These count only if the module verifies and the new text reads back as that module.
// An error names the rules behind it, which blame.go finds from their proofs. Start with round.go.
package rewrite

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/verify"
	"github.com/affinity/affinity/solver"
)

const editsFile, sweepFile = "rewrite/edits.dl", "rewrite/sweep.dl"

// Names lists the shipped rewrites.
func Names() []string { return []string{"cse", "dead-code", "fold", "hoist"} }

// Shipped gives the rules of one of [Names].
func Shipped(name string) solver.Source {
	return rules.Shipped("rewrite/" + strings.ReplaceAll(name, "-", "_") + ".dl")
}

// Rewriter is compiled rules that derive edits. It is safe for concurrent use.
type Rewriter struct {
	set      *rules.Set
	verifier *verify.Verifier
	// kinds are the edits that the rules can derive.
	kinds []kind
}

// New compiles rules. They can use the relations of edits.dl without including it.
func New(ctx context.Context, sources ...solver.Source) (*Rewriter, error) {
	set, err := rules.Compile(ctx, append([]solver.Source{rules.Shipped(editsFile)}, sources...), solver.Options{})
	if err != nil {
		return nil, err
	}
	r := &Rewriter{set: set}
	for _, k := range allKinds {
		if library.Relation(set.Program(), string(k)).Derived {
			r.kinds = append(r.kinds, k)
		}
		if own := set.Program().Relation(string(k)); own != nil && !own.Library {
			return nil, &diag.Diagnostic{
				Position: own.Position, Severity: diag.Error, Message: fmt.Sprintf("this '%s' hides the edit of that name", k),
				Hint: "edits need no declaration; remove this one, or give the relation another name",
			}
		}
	}
	if len(r.kinds) == 0 {
		return nil, errors.New("the rules derive no edit, such as erase, replace_uses or replace_op")
	}
	r.verifier, err = verify.New(ctx)
	return r, err
}

// Set gives the rules, for asking why they derive an edit.
func (r *Rewriter) Set() *rules.Set { return r.set }

// Warnings gives what is allowed in the rules, but is likely a mistake. That they leave some of this package's relations empty is not.
func (r *Rewriter) Warnings() diag.List {
	return slices.DeleteFunc(slices.Clone(r.set.Program().Warnings()), func(d *diag.Diagnostic) bool { return d.File == editsFile || d.File == sweepFile })
}

// Options steer one rewrite. The zero value asks for one round.
type Options struct {
	// SolveOptions go to the solver. Wanted is not used.
	solver.SolveOptions
	// Dialects holds the specs. Nil means the built-in ones.
	Dialects *dialect.Registry
	// MaxRounds, if positive, repeats the rules until they change nothing. It is an error if more rounds than this change something.
	MaxRounds int
	// AddFacts, if set, gives the rules facts of the caller's about a module. It is called before each solve.
	AddFacts func(*ir.Module, *facts.Database) error
	// Explain adds to the diagnostics a remark for each edit, with the rule that derives it.
	Explain bool
	// Parsed, if set, is the part as the caller has just parsed it, which saves a parse. The rewrite uses it up.
	Parsed *ir.Module
}

// Result is the outcome for one module.
type Result struct {
	// Text is the part's text after the edits.
	Text string
	// Edits turn the part's source into that text. They are in order, and do not overlap.
	// For bytecode they are edits of the module's printed text.
	Edits []diag.Edit
	// Module is Text, parsed.
	Module *ir.Module
	// Rounds counts those that changed something.
	Rounds int
	// Diagnostics are the warnings and remarks that the rules gave in the first round, and those that Explain asks for.
	Diagnostics diag.List

	// original is the part that Edits change, and current the one that has Text.
	original, current asm.Part
}

// Unchanged gives the result of no edits to a part, from which a sequence of rewrites can start.
func Unchanged(ctx context.Context, part asm.Part, options Options) (*Result, error) {
	part, module, err := textOf(ctx, part, options)
	if err != nil {
		return nil, err
	}
	return &Result{Text: part.Text(), Module: module, original: part, current: part}, nil
}

// Rewrite applies the rules to a part of a file, which it leaves as it is.
//
// It is an error if the rules report one, if their edits conflict, or if the module is not valid afterwards.
func (r *Rewriter) Rewrite(ctx context.Context, part asm.Part, options Options) (*Result, error) {
	start, err := Unchanged(ctx, part, options)
	if err != nil {
		return nil, err
	}
	return r.Continue(ctx, start, options)
}

// Continue applies the rules to an earlier result, and gives the outcome of both: its edits are of the first source.
// The earlier result's Module is used up, and set to nil. A result without one is parsed again.
func (r *Rewriter) Continue(ctx context.Context, earlier *Result, options Options) (*Result, error) {
	result := *earlier
	result.Diagnostics = slices.Clip(result.Diagnostics)
	earlier.Module = nil
	if result.Module == nil {
		var err error
		result.Module, err = result.current.Parse(ctx, asm.ParseOptions{Dialects: options.Dialects})
		if err != nil {
			return nil, err
		}
	}
	for number := 1; ; number++ {
		round := &round{Rewriter: r, options: options, name: result.original.Source.Name, part: result.current, module: result.Module, number: number}
		if err := round.run(ctx); err != nil {
			return nil, err
		}
		result.Diagnostics = append(result.Diagnostics, round.diagnostics...)
		result.Module = round.module
		if len(round.textEdits) == 0 {
			return &result, nil
		}
		if options.MaxRounds > 0 && number > options.MaxRounds {
			return nil, round.explain(ctx, round.stillChanging())
		}
		result.Rounds++
		result.Edits = compose(result.original, result.Edits, round.textEdits, result.current)
		result.current = round.next
		result.Text = round.next.Text()
		if options.MaxRounds <= 0 {
			return &result, nil
		}
	}
}

// textOf gives a part that has text, and its module. Bytecode is printed first.
func textOf(ctx context.Context, part asm.Part, options Options) (_ asm.Part, module *ir.Module, err error) {
	parsing := asm.ParseOptions{Dialects: options.Dialects}
	module = options.Parsed
	if module == nil {
		if module, err = part.Parse(ctx, parsing); err != nil {
			return part, nil, err
		}
	}
	if !module.FromBytecode {
		return part, module, nil
	}
	var text strings.Builder
	if err := asm.Print(ctx, &text, module, asm.PrintOptions{Locations: true}); err != nil {
		return part, nil, err
	}
	if part, err = asm.Open(part.Source.Name, text.String()); err != nil {
		return part, nil, err
	}
	module, err = part.Parse(ctx, parsing)
	return part, module, err
}
