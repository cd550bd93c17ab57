package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

const (
	formatText  = "text"
	formatJSON  = "json"
	formatSARIF = "sarif"
)

// jsonVersion is the "version" of every JSON document that we write.
const jsonVersion = 1

// formatFlag is --format: one of a command's output formats, the first by default.
type formatFlag struct {
	name    string
	choices []string
}

func (f *formatFlag) register(command *cobra.Command, choices ...string) {
	f.name = choices[0]
	f.choices = choices
	command.Flags().Var(f, "format", "the output's format")
	// Registering fails only for a flag that does not exist.
	_ = command.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

func (f *formatFlag) String() string { return f.name }

func (f *formatFlag) Type() string { return strings.Join(f.choices, "|") }

func (f *formatFlag) Set(name string) error {
	if !slices.Contains(f.choices, name) {
		return fmt.Errorf("choose one of %s", strings.Join(f.choices, ", "))
	}
	f.name = name
	return nil
}

// writeJSON writes one indented document. Types and attributes are full of < and >,
// so they are not escaped.
func writeJSON[T any](w io.Writer, document T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}

// statsFlag is --stats: where the time went.
type statsFlag struct{ wanted bool }

func (s *statsFlag) register(command *cobra.Command) {
	command.Flags().BoolVar(&s.wanted, "stats", false, "show time by phase and rule, on standard error")
}

// reportPhases shows the phases that were timed, if that is wanted.
func (a *app) reportPhases(s *statsFlag) {
	if !s.wanted {
		return
	}
	for _, p := range a.phases.Phases() {
		a.say("%-10s %9.2f ms\n", p.Name, p.Time.Seconds()*1000)
	}
}

// exactArgs requires the named arguments, and says which is missing.
func exactArgs(names ...string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return fmt.Errorf("missing %s", names[len(args)])
		case len(args) > len(names):
			return fmt.Errorf("unexpected argument %q", args[len(names)])
		}
		return nil
	}
}
