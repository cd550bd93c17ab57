package main

import (
	"bufio"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/solver"
)

// Where Soufflé's -o compiles a program, ours writes a launcher: a shell script that
// holds the preprocessed rules, and starts this binary on itself. Like a compiled
// program, it can be moved, and outlives its sources.

// rulesMark is the line between a launcher's script and its rules.
const rulesMark = "\n# The rules follow.\n"

// launcherFlags let run take the command line of a program that Soufflé has compiled.
type launcherFlags struct{ running bool }

func (f *launcherFlags) register(command *cobra.Command) {
	set := command.Flags()
	set.BoolVar(&f.running, "launcher", false, "")
	set.Var(set.Lookup("fact-dir").Value, "facts", "")
	set.String("dl-program", "", "")
	for _, name := range []string{"launcher", "facts", "dl-program"} {
		set.Lookup(name).Hidden = true
	}
}

// translate handles the two flags whose long names mean something else in Soufflé.
func (f *launcherFlags) translate(command *cobra.Command, flags *runFlags) {
	output := &flags.onIR.output.path
	if f.running && command.Flags().Changed("output") && !command.Flags().Changed("why") && !command.Flags().Changed("why-not") {
		flags.outputDir = *output
		*output = "-"
	}
	if program := command.Flags().Lookup("dl-program"); program.Changed {
		*output = program.Value.String()
	}
}

func (a *app) writeLauncher(ctx context.Context, sources []solver.Source, program *solver.Program, flags *runFlags) error {
	text, err := solver.Preprocess(ctx, sources, flags.compileOptions())
	if err != nil {
		return err
	}
	words, err := launcherWords(program, flags)
	if err != nil {
		return err
	}
	for _, path := range program.Includes() {
		a.outputs.Protect(path)
	}
	err = a.writeOutput(flags.onIR.output, func(out *bufio.Writer) error {
		_, err := out.WriteString("#!/bin/sh\nexec " + strings.Join(words, " ") + ` "$@" -- "$0"` + rulesMark + text)
		return err
	})
	if err != nil {
		return err
	}
	return makeExecutable(flags.onIR.output.path)
}

// launcherWords gives the command, with the flags that Soufflé would compile in as defaults.
func launcherWords(program *solver.Program, flags *runFlags) ([]string, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	words := []string{self, "run", "--launcher", "--no-warn"}
	if isNamedSouffle(self) {
		words = slices.Delete(words, 1, 2)
	}
	words = append(words, "--jobs="+strconv.Itoa(flags.solving.threads))
	if flags.factDir != "" {
		words = append(words, "--fact-dir="+flags.factDir)
	}
	if flags.outputDir != "" {
		words = append(words, "--output-dir="+flags.outputDir)
	}
	if size := flags.functors.WordSize; size != 0 {
		words = append(words, "--word-size="+strconv.Itoa(size))
	}
	dirs := flags.functors.Dirs
	if len(dirs) == 0 && !slices.ContainsFunc(program.Pragmas(), func(p solver.Pragma) bool { return p.Key == "library-dir" }) {
		dirs = []string{"."}
	}
	for _, dir := range dirs {
		absolute, err := filepath.Abs(dir)
		if err != nil {
			return nil, err
		}
		words = append(words, "--library-dir="+absolute)
	}
	for _, name := range flags.functors.Names {
		words = append(words, "--libraries="+name)
	}
	for i, word := range words {
		words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return words, nil
}

// makeExecutable lets whoever may read a file run it.
func makeExecutable(path string) error {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return err
	}
	return os.Chmod(path, info.Mode()|info.Mode()&0o444>>2)
}

// withoutLauncherHeader leaves empty lines for the script, so that messages have the right line.
func withoutLauncherHeader(text string) string {
	script, rules, found := strings.Cut(text, rulesMark)
	if !found {
		return text
	}
	return strings.Repeat("\n", strings.Count(script+rulesMark, "\n")) + rules
}
