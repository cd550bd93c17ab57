package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/diag"
)

// asSouffle makes the program "affinity run" if it is started as souffle, such as
// through a link, so that a project's scripts need no change. Those may count on
// outputs that replace inputs.
func asSouffle(commandLine []string) (args []string) {
	if isNamedSouffle(commandLine[0]) {
		return append([]string{"run", "--replace-inputs"}, commandLine[1:]...)
	}
	return commandLine[1:]
}

func isNamedSouffle(path string) bool {
	return strings.TrimSuffix(filepath.Base(path), ".exe") == "souffle"
}

// souffleFlags are the rest of Soufflé's flags, which --help does not list.
type souffleFlags struct {
	legacy, parseErrors, version bool
	pragmas, show, warn, noWarn  []string
	provenance                   string
	// generates is the value of any flag that asks for C++.
	generates string
}

// tuningFlags only choose how Soufflé gets to the same result.
var tuningFlags = []struct {
	name, short string
	hasValue    bool
}{
	{"auto-schedule", "a", true}, {"compile", "c", false}, {"compile-many", "C", false},
	{"debug-report", "r", true}, {"disable-transformers", "z", true}, {"emit-statistics", "", false},
	{"generate-namespace", "N", true}, {"inline-exclude", "", true}, {"live-profile", "", false},
	{"magic-transform", "m", true}, {"magic-transform-exclude", "", true}, {"no-preprocessor", "", false},
	{"preprocessor", "", true}, {"profile", "p", true}, {"profile-frequency", "", false}, {"verbose", "v", false},
}

func (f *souffleFlags) register(command *cobra.Command) {
	set := command.Flags()
	names := flagsAdded(command, func() {
		for _, flag := range tuningFlags {
			if flag.hasValue {
				set.StringArrayP(flag.name, flag.short, nil, "")
			} else {
				set.BoolP(flag.name, flag.short, false, "")
			}
		}
		set.BoolVar(&f.legacy, "legacy", false, "")
		set.BoolVar(&f.parseErrors, "parse-errors", false, "")
		set.BoolVar(&f.version, "version", false, "")
		set.StringArrayVarP(&f.pragmas, "pragma", "P", nil, "")
		set.StringArrayVar(&f.show, "show", nil, "")
		set.StringArrayVarP(&f.warn, "warn", "W", nil, "")
		set.StringArrayVar(&f.noWarn, "wno", nil, "")
		set.StringVarP(&f.provenance, "provenance", "t", "none", "")
		set.StringVarP(&f.generates, "generate", "g", "", "")
		set.StringVarP(&f.generates, "generate-many", "G", "", "")
		set.StringVarP(&f.generates, "swig", "s", "", "")
	})
	for _, name := range names {
		set.Lookup(name).Hidden = true
	}
}

// warningTexts gives, for each of Soufflé's names of a warning, a part of our message. We lack those with "".
var warningTexts = map[string]string{
	"all": " ", "var-appears-once": "occurs only once", "no-rules-nor-facts": "is read but never filled",
	"deprecated-type-decl": "type declaration is deprecated", "deprecated-qualifier": "' is deprecated",
	"dollar-sign": "", "no-subsumptive-rule": "", "lattice-missing-operator": "",
}

// check refuses what asks for something that only Soufflé makes.
func (f *souffleFlags) check() error {
	for _, name := range slices.Concat(f.warn, f.noWarn) {
		if _, known := warningTexts[name]; !known && name != "none" {
			return usageError(fmt.Sprintf("there is no warning %q", name))
		}
	}
	switch {
	case f.generates != "":
		return usageError("-g, -G and -s ask for C++, which affinity does not generate; -o writes a script that runs the rules")
	case f.provenance != "none":
		return usageError("-t starts Soufflé's shell for proofs; ask with --why FACT or --why-not FACT")
	case slices.ContainsFunc(f.show, func(what string) bool { return what != "parse-errors" }):
		return usageError("--show prints Soufflé's own forms of a program; --explain-plan shows ours")
	}
	return nil
}

func (f *souffleFlags) onlyChecks() bool { return f.parseErrors || len(f.show) > 0 }

func (f *souffleFlags) silences(warning *diag.Diagnostic) bool {
	return slices.ContainsFunc(f.noWarn, func(name string) bool {
		return warningTexts[name] != "" && strings.Contains(warning.Message, warningTexts[name])
	})
}

// pragmaText gives -P KEY:VALUE and --legacy as directives.
func (f *souffleFlags) pragmaText() string {
	quote := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace
	var text strings.Builder
	if f.legacy {
		text.WriteString(".pragma \"legacy\"\n")
	}
	for _, pragma := range f.pragmas {
		key, value, _ := strings.Cut(pragma, ":")
		text.WriteString(`.pragma "` + quote(key) + `" "` + quote(value) + "\"\n")
	}
	return text.String()
}

// warnOfReports tells whoever expects one of Soufflé's reports that there is none.
func (a *app) warnOfReports(command *cobra.Command, flags *runFlags) {
	for _, name := range []string{"profile", "debug-report", "live-profile"} {
		if command.Flags().Changed(name) && !flags.noWarnings {
			a.say("affinity: warning: --%s gives no report here; --stats and --explain-plan show where the time goes\n", name)
		}
	}
}

// printSouffleVersion has the word size on the third line, where build scripts look for it.
func (a *app) printSouffleVersion() error {
	_, err := fmt.Fprintf(a.stdout, "affinity run\nVersion: %s\nWord size: 64 bits\n", buildVersion())
	return err
}
