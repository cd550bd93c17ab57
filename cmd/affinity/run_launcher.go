package main

import (
	"bufio"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/affinity/affinity/solver"
)

// Where Soufflé's -o compiles a program, ours writes a launcher: a shell script that
// holds the preprocessed rules, and starts this binary on itself. Like a compiled
// program, it can be moved, and outlives its sources.

// rulesMark is the line between a launcher's script and its rules.
const rulesMark = "\n# The rules follow.\n"

// launcherFlags let run take the command line of a program that Soufflé has compiled.
type launcherFlags struct {
	set     *pflag.FlagSet
	running bool
	// defaults are NAME=VALUE for the flags that were given with -o.
	defaults []string
}

func (f *launcherFlags) register(command *cobra.Command) {
	set := command.Flags()
	f.set = set
	set.StringArrayVar(&f.defaults, "launcher-default", nil, "")
	set.BoolVar(&f.running, "launcher", false, "")
	set.String("facts", "", "")
	set.String("dl-program", "", "")
	for _, name := range []string{"launcher", "launcher-default", "facts", "dl-program"} {
		set.Lookup(name).Hidden = true
	}
}

// translate sets our flags from those that Soufflé or its programs name otherwise, and then the defaults.
func (f *launcherFlags) translate(output *outputFlag) error {
	given := f.set.Changed
	var settings []string
	if f.running && given("output") && !given("why") && !given("why-not") {
		settings = append(settings, "output-dir="+output.path)
		output.path = "-"
	}
	for theirs, ours := range map[string]string{"facts": "fact-dir", "dl-program": "output"} {
		if given(theirs) {
			settings = append(settings, ours+"="+f.set.Lookup(theirs).Value.String())
		}
	}
	for _, setting := range append(settings, f.defaults...) {
		name, value, _ := strings.Cut(setting, "=")
		if given(name) {
			continue
		}
		if err := f.set.Set(name, value); err != nil {
			return usageError(err.Error())
		}
	}
	return nil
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
	for _, name := range []string{"jobs", "fact-dir", "output-dir", "word-size", "replace-inputs"} {
		if flag := flags.launcher.set.Lookup(name); flag.Changed {
			words = append(words, "--launcher-default="+name+"="+flag.Value.String())
		}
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
