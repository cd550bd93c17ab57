package main

import (
	"cmp"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set by the release script; other builds read it from the binary.
var version string

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "affinity",
		Short: "Dataflow analysis of MLIR, written as Datalog rules",
		Long: "affinity reads MLIR, lowers it to facts, and solves Datalog rules over them.\n\n" +
			"FILE may be - for standard input. The exit status is 0 when done, 1 when the\n" +
			"input has errors or findings, and 2 for wrong usage.",
		Example:       "  affinity analyze model.mlir\n  affinity run rules.dl model.mlir -D -",
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	for _, command := range a.commands() {
		root.AddCommand(command)
	}
	a.projectChoice.register(root)
	refuseUnknownTopics(root)
	return root
}

// refuseUnknownTopics makes it wrong usage to ask for the help of no command, or the
// completion of no shell. Cobra would show other help, and report success.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Args = func(_ *cobra.Command, args []string) error {
				topic, rest, err := root.Find(args)
				return cmp.Or(err, exactArgs()(topic, rest))
			}
		case "completion":
			command.RunE = func(*cobra.Command, []string) error { return usageError("expected bash, zsh, fish or powershell") }
		}
	}
}

func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		a.analyzeCommand(),
		a.annotateCommand(),
		a.dialectCommand(),
		a.factsCommand(),
		a.lintCommand(),
		a.lowerCommand(),
		a.lspCommand(),
		a.printCommand(),
		a.reportCommand(),
		a.rewriteCommand(),
		a.runCommand(),
		a.verifyCommand(),
		a.whyCommand(),
	}
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
