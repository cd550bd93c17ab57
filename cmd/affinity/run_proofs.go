package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
	"github.com/affinity/affinity/solver/runner"
)

// proofFlags ask about one fact, in place of a command's usual output.
type proofFlags struct {
	why, whyNot      string
	depth, maxProofs uint
	// asked says that --why or --why-not is there, be it empty.
	asked bool
}

// register makes the question exclude the flags that are about the usual output.
func (f *proofFlags) register(command *cobra.Command, excluded ...string) {
	set := command.Flags()
	set.StringVar(&f.why, "why", "", "show a proof of `FACT`, such as 'path(1, _)'")
	set.StringVar(&f.whyNot, "why-not", "", "show where each rule fails to give `FACT`")
	set.UintVar(&f.depth, "proof-depth", 20, "fold a proof that is over `N` steps deep; 0 shows all")
	set.UintVar(&f.maxProofs, "max-proofs", 3, "prove at most `N` of the facts that match")
	command.MarkFlagsMutuallyExclusive("why", "why-not")
	for _, name := range excluded {
		command.MarkFlagsMutuallyExclusive("why", name)
		command.MarkFlagsMutuallyExclusive("why-not", name)
	}
}

// check refuses the flags that mean nothing without a question.
func (f *proofFlags) check(command *cobra.Command, dependent ...string) error {
	const largest = 1 << 30
	set := command.Flags()
	f.asked = set.Changed("why") || set.Changed("why-not")
	f.depth = min(f.depth, largest)
	f.maxProofs = min(f.maxProofs, largest)
	if !set.Changed("interactive") {
		dependent = append(dependent, "proof-depth", "max-proofs")
	}
	for _, name := range dependent {
		if set.Changed(name) && !f.asked {
			return usageError(fmt.Sprintf("--%s needs --why or --why-not", name))
		}
	}
	if f.maxProofs == 0 {
		return usageError("--max-proofs must be at least 1")
	}
	return nil
}

func (f *proofFlags) fact() string { return cmp.Or(f.why, f.whyNot) }

func (a *app) explain(ctx context.Context, program *solver.Program, options runner.Options, flags *runFlags) error {
	answer, err := runner.Explain(ctx, program, flags.proof.fact(), options)
	if err != nil {
		return err
	}
	return a.showAnswer(ctx, answer, &flags.proof, flags.format, flags.onIR.output)
}

func (a *app) explainOnIR(ctx context.Context, set *rules.Set, path string, options runner.Options, flags *runFlags) error {
	question, err := set.Program().Ask(flags.proof.fact())
	if err != nil {
		return err
	}
	module, err := a.readModuleToExplain(ctx, path, flags.onIR.reading)
	if err != nil {
		return err
	}
	files, err := runner.Open(set.Program(), options)
	if err != nil {
		return err
	}
	if err := files.Read(ctx, []string{question.Relation()}); err != nil {
		return err
	}
	solving := rules.Options{SolveOptions: options.SolveOptions, Facts: files.Facts}
	answer, err := set.Explain(ctx, module, question, rules.ExplainOptions{Options: solving, MaxProofs: options.MaxProofs})
	if err != nil {
		return err
	}
	return a.showAnswer(ctx, answer, &flags.proof, flags.format, flags.onIR.output)
}

func (a *app) explainFact(ctx context.Context, set *rules.Set, path string, flags *factsFlags) error {
	question, err := set.Program().Ask(flags.proof.fact())
	if err != nil {
		return err
	}
	module, err := a.readModuleToExplain(ctx, path, flags.reading)
	if err != nil {
		return err
	}
	answer, err := set.Explain(ctx, module, question, rules.ExplainOptions{Options: flags.solving.options(), MaxProofs: int(flags.proof.maxProofs)})
	if err != nil {
		return err
	}
	return a.showAnswer(ctx, answer, &flags.proof, flags.format, flags.output)
}

func (a *app) readModuleToExplain(ctx context.Context, path string, reading inputFlags) (*ir.Module, error) {
	modules, err := a.readModules(ctx, path, reading)
	switch {
	case err != nil:
		return nil, err
	case len(modules) != 1:
		return nil, usageError("a proof or a prompt is about one module; pick one with --part N")
	}
	return modules[0], nil
}

// showAnswer fails if the question had it wrong whether the fact holds.
func (a *app) showAnswer(ctx context.Context, answer *solver.Explanation, flags *proofFlags, format formatFlag, output outputFlag) error {
	defer phase.Start(ctx, "write")()
	err := a.writeOutput(output, func(out *bufio.Writer) error {
		if format.name == formatJSON {
			return answer.WriteJSON(out)
		}
		return answer.WriteText(out, int(flags.depth))
	})
	switch {
	case err != nil:
		return err
	case flags.why != "" && answer.Matches == 0:
		return fmt.Errorf("%s does not hold", flags.why)
	case flags.whyNot != "" && answer.Matches > 0:
		return fmt.Errorf("%s does hold", flags.whyNot)
	}
	return nil
}
