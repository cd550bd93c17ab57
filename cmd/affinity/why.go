package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/explorer"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/rules/placement"
)

// mostCandidates is how many meanings of an ambiguous name are listed.
const mostCandidates = 20

type whyFlags struct {
	reading inputFlags
	solving solveFlags
	targets targetFlags
	format  formatFlag
	output  outputFlag
	all     bool
}

func (a *app) whyCommand() *cobra.Command {
	var flags whyFlags
	command := &cobra.Command{
		Use:   "why FILE VALUE [DEVICE]",
		Short: "Show why a tensor is where it is",
		Long: "Show the shortest chain of causes from a stated device to a tensor. With a DEVICE that\n" +
			"the tensor is not on, show where the flow from that device stops. In a model with a mesh,\n" +
			"lead from a tensor's sharding, and from the collectives there, back to the annotations.\n\n" +
			"VALUE is %x, @function:%x, @global, LINE, LINE:COL, or a place in the original\n" +
			"source that a loc(...) names, such as model.py:12.",
		Example: "  affinity why model.mlir %hidden\n  affinity why model.mlir @main:%42 gpu1\n  affinity why model.mlir model.py:12:8 --format json",
		Args: func(command *cobra.Command, args []string) error {
			if len(args) <= 2 {
				return exactArgs("FILE", "VALUE")(command, args)
			}
			return exactArgs("FILE", "VALUE", "DEVICE")(command, args)
		},
		RunE: func(command *cobra.Command, args []string) error {
			return a.why(command, &flags, args[0], args[1], strings.TrimPrefix(strings.Join(args[2:], ""), "@"))
		},
	}
	flags.reading.register(command)
	flags.solving.register(command)
	flags.targets.register(command)
	flags.format.register(command, formatText, formatJSON)
	flags.output.register(command)
	command.Flags().BoolVar(&flags.all, "all", false, "show every step, with nothing folded")
	return command
}

func (a *app) why(command *cobra.Command, flags *whyFlags, path, name, device string) error {
	targets, err := flags.targets.parse()
	if err != nil {
		return err
	}
	ctx, end := a.beginSolving(command, &flags.solving)
	defer end()
	modules, analysis, err := readAndCompile(ctx, a, path, flags.reading, &flags.solving, placement.New)
	if err != nil {
		return err
	}
	if asksForShardings(modules, targets) {
		return a.whySharded(ctx, modules, flags, name, device)
	}
	results := make([]*placement.Result, len(modules))
	for i, module := range modules {
		options := placement.Options{Options: flags.solving.options(), Targets: targets, Causes: true, Missed: device}
		if results[i], err = analysis.Analyze(ctx, module, options); err != nil {
			return err
		}
	}
	found, err := findTensors(results, name)
	if err != nil {
		return err
	}
	result := found[0].result
	if err := checkDevice(device, result.Devices()); err != nil {
		return err
	}
	causes, err := explorer.NewCauses(result)
	if err != nil {
		return err
	}
	var answers []explorer.Answer
	for _, tensor := range found {
		answers = append(answers, causes.Why(tensor.id)...)
	}
	findings := a.reportFindings(result.Result)
	return cmp.Or(a.writeOutput(flags.output, func(out *bufio.Writer) error {
		if flags.format.name == formatJSON {
			return writeJSON(out, whyDocument{jsonVersion, answers})
		}
		options := explorer.TextOptions{Unfolded: flags.all, Colour: a.colours(flags.output)}
		for i, answer := range answers {
			if i > 0 {
				out.WriteString("\n")
			}
			out.WriteString(answer.Text(result.Index.Module(), options))
		}
		return nil
	}), findings)
}

type whyDocument struct {
	Version int               `json:"version"`
	Answers []explorer.Answer `json:"answers"`
}

func checkDevice(device string, known []string) error {
	if device == "" || slices.Contains(known, device) {
		return nil
	}
	hint := "the module names none"
	if len(known) > 0 {
		hint = cmp.Or(diag.DidYouMean(device, slices.Values(known)), "the devices are "+diag.Printable(strings.Join(known, ", ")))
	}
	return errors.New("there is no device '" + device + "'; " + hint)
}

// candidate is a value that a name may mean.
type candidate struct {
	result *placement.Result
	id     facts.Value
}

func (c candidate) String() string {
	index := c.result.Index
	value, _ := index.Describe(extract.ValueKind, c.id)
	typ, _ := index.Describe(extract.TypeKind, facts.Value(index.ValueType(c.id).ID()))
	if function := c.result.Function(c.id); function != "" {
		value.Name = function + ":" + value.Name
	}
	return fmt.Sprintf("%d:%d  %s  %s", value.Position.Line, value.Position.Column, value.Name, typ.Name)
}

// isBeside reports whether no place tells two values apart, as with the results of one operation.
func (c candidate) isBeside(other candidate) bool {
	one, _ := c.result.Index.Describe(extract.ValueKind, c.id)
	another, _ := other.result.Index.Describe(extract.ValueKind, other.id)
	return one.Position == another.Position
}

// findTensors gives the one tensor that a name means, or a few that are defined in one place.
func findTensors(results []*placement.Result, name string) ([]candidate, error) {
	var tensors, others []candidate
	for _, result := range results {
		ids, err := explorer.Find(result, name)
		if err != nil {
			return nil, usageError(err.Error())
		}
		for _, id := range ids {
			if result.Variants(id) != nil {
				tensors = append(tensors, candidate{result, id})
			} else {
				others = append(others, candidate{result, id})
			}
		}
	}
	isApart := func(c candidate) bool { return !c.isBeside(tensors[0]) }
	switch {
	case len(tensors) > 0 && len(tensors) <= mostCandidates && !slices.ContainsFunc(tensors, isApart):
		return tensors, nil
	case len(tensors) > 1:
		return nil, fmt.Errorf("%s could be any of %d tensors; name one as it is here, or by its line and column:%s", name, len(tensors), listCandidates(tensors))
	case len(others) > 0:
		return nil, fmt.Errorf("%s is no tensor that lives on a device:%s", name, listCandidates(others))
	default:
		hint := cmp.Or(diag.DidYouMean(name, tensorNames(results, name)), "'affinity analyze --all' lists the tensors")
		return nil, fmt.Errorf("no value matches %s; %s", name, hint)
	}
}

func listCandidates(candidates []candidate) string {
	var list strings.Builder
	for _, c := range candidates[:min(len(candidates), mostCandidates)] {
		list.WriteString("\n  " + c.String())
	}
	if more := len(candidates) - mostCandidates; more > 0 {
		fmt.Fprintf(&list, "\n  and %d more", more)
	}
	return list.String()
}

// tensorNames yields the names of all tensors, with their functions if the name that is sought has one.
func tensorNames(results []*placement.Result, sought string) func(func(string) bool) {
	return func(yield func(string) bool) {
		for _, result := range results {
			for id := range result.Values() {
				value, _ := result.Index.Describe(extract.ValueKind, id)
				if strings.Contains(sought, ":%") {
					value.Name = result.Function(id) + ":" + value.Name
				}
				if !yield(value.Name) {
					return
				}
			}
		}
	}
}
