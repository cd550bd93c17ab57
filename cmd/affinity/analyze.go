package main

import (
	"bufio"
	"cmp"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/explorer/overview"
	"github.com/affinity/affinity/rules/placement"
)

func (a *app) analyzeCommand() *cobra.Command {
	var (
		reading  inputFlags
		solving  solveFlags
		targets  targetFlags
		format   formatFlag
		output   outputFlag
		all      bool
		function string
	)
	command := &cobra.Command{
		Use:   "analyze FILE",
		Short: "Show the devices that each tensor lives on",
		Long: "Show the devices that each tensor lives on, by function, and a summary.\n" +
			"A large model gets the summary and the tensors that need a look. A model that IREE\n" +
			"has yet to lower or inline gets predictions. A model with a mesh gets each tensor's sharding.",
		Example: "  affinity analyze model.mlir\n  affinity analyze model.mlir --function main --all\n" +
			"  affinity analyze model.mlir --iree-hal-target-device=hip[0] --iree-hal-target-device=hip[1]\n  affinity analyze model.mlir --format json",
		Args: exactArgs("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			devices, err := targets.parse()
			if err != nil {
				return err
			}
			ctx, end := a.beginSolving(command, &solving)
			defer end()
			modules, analysis, err := readAndCompile(ctx, a, args[0], reading, &solving, placement.New)
			if err != nil {
				return err
			}
			if asksForShardings(modules, devices) {
				return a.analyzeSharded(ctx, modules, &solving, shardedListing{format.name, output, all, function})
			}
			var overviews []*overview.Module
			var findings error
			for _, module := range modules {
				result, err := analysis.Analyze(ctx, module, placement.Options{Options: solving.options(), Targets: devices})
				if err != nil {
					return err
				}
				findings = cmp.Or(a.reportFindings(result.Result), findings)
				overviews = append(overviews, overview.Of(result))
			}
			if function != "" {
				if overviews, err = overview.Only(overviews, function); err != nil {
					return err
				}
			}
			return cmp.Or(a.writeOutput(output, func(out *bufio.Writer) error {
				if format.name == formatJSON {
					return writeJSON(out, placementDocument{jsonVersion, overviews})
				}
				overview.WriteText(out, overviews, all)
				return nil
			}), findings)
		},
	}
	reading.register(command)
	solving.register(command)
	targets.register(command)
	format.register(command, formatText, formatJSON)
	output.register(command)
	command.Flags().BoolVar(&all, "all", false, "list every tensor, however many there are")
	command.Flags().StringVar(&function, "function", "", "show only the function `NAME`")
	return command
}

type placementDocument struct {
	Version int                `json:"version"`
	Modules []*overview.Module `json:"modules"`
}
