package main

import (
	"math"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/explorer/lsp"
)

func (a *app) lspCommand() *cobra.Command {
	var limits limitFlags
	var threads jobCount
	var maxFacts uint64
	command := &cobra.Command{
		Use:   "lsp",
		Short: "Serve an editor, for .mlir and .dl files",
		Long: "Speak the Language Server Protocol on standard input and output. An editor starts this command.\n\n" +
			"Each file is read with the specs, rules and disabled lints of the nearest affinity.toml.\n" +
			"The limits hold for each analysis of a file, and one that is reached shows as a diagnostic.",
		Example: "  affinity lsp\n  affinity lsp --timeout 5m",
		Args:    exactArgs(),
		RunE: func(command *cobra.Command, _ []string) error {
			a.progress.stop()
			options := lsp.Options{
				Version: buildVersion(), Timeout: time.Duration(limits.timeout), MaxFacts: int64(min(maxFacts, math.MaxInt64)),
				MaxMemory: limitServerMemory(&limits), Threads: int(threads), Log: messageWriter{a},
			}
			return lsp.Serve(command.Context(), a.stdin, a.stdout, options)
		},
	}
	flags := command.Flags()
	limits.register(command)
	flags.Lookup("timeout").Usage = "stop an analysis after `TIME`, such as 30s or 5m (default: 1m)"
	flags.Lookup("max-memory").Usage = "stop an analysis once memory in use passes `SIZE`, such as 8G; 0 is no limit (default: a third of what the system can spare)"
	flags.Uint64Var(&maxFacts, "max-facts", 0, "stop a project's own rules after `N` facts (default: by the size of the file)")
	flags.VarP(&threads, "jobs", "j", "use at most `N` threads for a solve (default: all cores)")
	flags.Bool("stdio", true, "use standard input and output, as it always does; some editors pass this")
	return command
}

// limitServerMemory gives the limit for the server's analyses, and has the collector keep garbage below it.
// The other commands end the process at their limit. A server has to survive its own, so it leaves room for a table to double.
func limitServerMemory(limits *limitFlags) uint64 {
	bytes := chooseBudget(nil).bytes / 3
	if limits.hasMaxMemory() {
		bytes = uint64(limits.maxMemory)
	}
	if bytes > 0 {
		debug.SetMemoryLimit(min(int64(bytes/10*9), debug.SetMemoryLimit(-1)))
	}
	return bytes
}
