package rewrite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/verify"
)

// round is one solve of the rules, and the application of all their edits.
type round struct {
	*Rewriter
	options Options
	name    string // of the file
	number  int
	part    asm.Part
	// module is that of part, and after run that of next.
	module *ir.Module

	edits       []*edit
	diagnostics diag.List
	textEdits   []diag.Edit
	next        asm.Part
}

func (r *round) run(ctx context.Context) error {
	solved, err := r.solve(ctx)
	if err != nil {
		return err
	}
	if r.number == 1 || diag.List(solved.Diagnostics()).Err() != nil {
		r.diagnostics = solved.Diagnostics()
	}
	if r.diagnostics.Err() != nil {
		return r.diagnostics
	}
	r.edits = readEdits(solved, r.kinds)
	if len(r.edits) == 0 {
		return r.checkUnchanged(ctx)
	}
	if r.options.Explain {
		remarks, err := r.remarks(ctx, solved)
		if err != nil {
			return err
		}
		r.diagnostics = append(r.diagnostics, remarks...)
	}
	err = r.change(ctx, solved)
	if f, ok := errors.AsType[*fault](err); ok {
		return r.explain(ctx, f)
	}
	return err
}

// runOptions gives the options of a solve on a module, with a new database.
func (r *round) runOptions(module *ir.Module) (rules.Options, error) {
	options := rules.Options{SolveOptions: r.options.SolveOptions, Facts: r.set.Program().NewDatabase()}
	options.Wanted = []string{}
	for _, k := range r.kinds {
		options.Wanted = library.Wanted(options.Wanted, string(k))
	}
	if r.options.AddFacts == nil {
		return options, nil
	}
	return options, r.options.AddFacts(module, options.Facts)
}

func (r *round) solve(ctx context.Context) (*rules.Result, error) {
	options, err := r.runOptions(r.module)
	if err != nil {
		return nil, err
	}
	return r.set.Run(ctx, r.module, options)
}

func (r *round) parse(ctx context.Context, part asm.Part) (*ir.Module, error) {
	return part.Parse(ctx, asm.ParseOptions{Dialects: r.options.Dialects})
}

// faults gives what is wrong with a module.
func (r *round) faults(ctx context.Context, module *ir.Module) (diag.List, error) {
	var options verify.Options
	options.Threads = r.options.Threads
	report, err := r.verifier.Verify(ctx, module, options)
	if err != nil {
		return nil, err
	}
	return report.Diagnostics, nil
}

// checkUnchanged verifies the input if no edit has. A later round starts from a module that is known to be valid.
func (r *round) checkUnchanged(ctx context.Context) error {
	if r.number > 1 {
		return nil
	}
	faults, err := r.faults(ctx, r.module)
	return cmp.Or(err, faults.Err())
}

// change applies the edits. It verifies the module while it writes and reads back the text.
func (r *round) change(ctx context.Context, solved *rules.Result) error {
	a, err := apply(ctx, solved, r.edits)
	if err != nil {
		return err
	}
	var faults diag.List
	var verifyErr error
	var verifying sync.WaitGroup
	verifying.Go(func() { faults, verifyErr = r.faults(ctx, a.module) })
	err = r.write(ctx, a)
	verifying.Wait()
	if verifyErr != nil {
		return verifyErr
	}
	if faults.Err() != nil {
		return r.invalid(ctx, a, faults)
	}
	return err
}

// mostRestylings is how often ops are restyled one by one before all are. Each time costs a parse.
const mostRestylings = 4

// write gives the changed module its text. Each op gets the first style in which it reads back as itself.
func (r *round) write(ctx context.Context, a *applier) error {
	defer phase.Start(ctx, "write")()
	different := a.module.Top
	for _, style := range asm.PatchStyles() {
		for range mostRestylings {
			edits, err := a.patch.Edits(style)
			if err != nil {
				return err
			}
			r.setEdits(edits)
			module, err := r.parse(ctx, r.next)
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			if err != nil {
				break
			}
			differences := asm.Differences(a.module, module)
			if differences == nil {
				r.module = module
				return nil
			}
			different = differences[0]
			if !a.patch.Restyle(differences) {
				break
			}
		}
	}
	message := fmt.Sprintf("after the edits, '%s' has no text that reads back the same", different.Name())
	return &fault{a.diagnostic(different, message).WithHint("print the module with --generic, and rewrite that"), a.editsNear(different)}
}

func (r *round) setEdits(edits []diag.Edit) {
	r.textEdits = slices.DeleteFunc(edits, changesNothing)
	text := splice(r.part.Source.Text, r.part.Start, r.part.End, r.textEdits)
	name := fmt.Sprintf("%s (after round %d)", r.name, r.number)
	r.next = asm.Part{Source: diag.NewSource(name, text), End: len(text)}
}

// invalid gives the error for a module that does not verify after the edits. If it did not before, that comes first.
func (r *round) invalid(ctx context.Context, a *applier, faults diag.List) error {
	original, err := r.parse(ctx, r.part)
	if err != nil {
		return err
	}
	earlier, err := r.faults(ctx, original)
	if err != nil || earlier.Err() != nil {
		return cmp.Or(err, earlier.Err())
	}
	first := faults[slices.IndexFunc(faults, func(d *diag.Diagnostic) bool { return d.Severity == diag.Error })]
	first.Message = "after the edits, " + first.Message
	return &fault{first, a.editsBehind(first)}
}

// stillChanging is the fault of a round past the limit.
func (r *round) stillChanging() *fault {
	at := r.textEdits[0].Range
	message := fmt.Sprintf("the rules still change the module after %d rounds", r.options.MaxRounds)
	d := at.Source.At(at.Start, diag.Error, message).WithHint("make sure that no rule matches its own result, or allow more rounds")
	return &fault{d, r.edits}
}
