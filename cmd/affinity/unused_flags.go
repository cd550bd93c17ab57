package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// This file refuses what a user has asked for and a command would otherwise ignore.

// mode is a flag that makes a command do something else, so that other flags lose their use.
// A flag whose request is met anyway, as that of --all is in JSON, has not lost it.
type mode struct {
	// commands has the names of those that this holds for, and is nil for all that have the flags.
	commands []string
	// flag is "NAME", or "NAME=VALUE" if only that value counts.
	flag    string
	ignores []string
}

var modes = []mode{
	{flag: "verify-diagnostics", ignores: []string{"generic", "mlir-print-op-generic", "mlir-print-debuginfo"}},
	// verify writes the mismatches as it would its findings.
	{commands: []string{"print", "lint", "lower"}, flag: "verify-diagnostics", ignores: []string{"output", "format"}},
	{flag: "list", ignores: []string{
		"dialect", "part", "split-input-file", "output-dir", "verify-diagnostics", "explain-plan", "max-facts",
		"disable", "iree-hal-target-device", "iree-hal-default-device",
	}},
	{flag: "baseline", ignores: []string{"list", "verify-diagnostics", "fix", "diff"}},
	{flag: "fix", ignores: []string{"list", "verify-diagnostics"}},
	{flag: "fail-on", ignores: []string{"list"}},
	{flag: "format=json", ignores: []string{"proof-depth"}},
}

func (m mode) isOn(command *cobra.Command) bool {
	name, value, hasValue := strings.Cut(m.flag, "=")
	if !isGiven(command, name) || m.commands != nil && !slices.Contains(m.commands, command.Name()) {
		return false
	}
	return !hasValue || command.Flag(name).Value.String() == value
}

// isGiven reports whether the command line has a flag, other than a switch that is turned off.
func isGiven(command *cobra.Command, name string) bool {
	flag := command.Flag(name)
	return flag != nil && flag.Changed && (flag.Value.Type() != "bool" || flag.Value.String() == "true")
}

// checkFlagsHaveEffect refuses a flag or an argument that is empty, and a flag that the command's mode has no use for.
func checkFlagsHaveEffect(command *cobra.Command) (err error) {
	if slices.Contains(command.Flags().Args(), "") {
		return errors.New("an argument is empty; give it a value, or leave it out")
	}
	for _, m := range modes {
		for _, name := range m.ignores {
			if isGiven(command, name) && m.isOn(command) {
				return fmt.Errorf("--%s has no effect with --%s; leave it out", name, m.flag)
			}
		}
	}
	command.Flags().Visit(func(flag *pflag.Flag) {
		if other := excludedBy(command, flag); other != "" {
			err = fmt.Errorf("--%s and --%s cannot be used together; leave one out", other, flag.Name)
		}
		if isEmpty(flag.Value) {
			err = fmt.Errorf("--%s is empty; give it a value, or leave it out", flag.Name)
		}
	})
	return err
}

// excludedBy gives another flag of the command line that MarkFlagsMutuallyExclusive has set against
// one, or "". Cobra would refuse the pair too, in words that are hard to follow.
func excludedBy(command *cobra.Command, flag *pflag.Flag) string {
	for _, group := range flag.Annotations["cobra_annotation_mutually_exclusive"] {
		for name := range strings.FieldsSeq(group) {
			if name != flag.Name && command.Flags().Changed(name) {
				return name
			}
		}
	}
	return ""
}

// isEmpty catches a shell variable that is not set.
func isEmpty(value pflag.Value) bool {
	if list, ok := value.(pflag.SliceValue); ok {
		return len(list.GetSlice()) == 0
	}
	return value.Type() == "string" && value.String() == ""
}

// singleValue is a flag whose second value is an error, since it would silently replace the first.
type singleValue struct {
	pflag.Value
	given *string
}

func (v *singleValue) Set(text string) error {
	if v.given != nil && *v.given != text {
		return fmt.Errorf("the flag takes one value, and already has %q", *v.given)
	}
	v.given = &text
	return v.Value.Set(text)
}

// refuseRepeats makes each flag of a command and of those below it a singleValue, unless it is a list or a switch.
func refuseRepeats(command *cobra.Command) {
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if _, isList := flag.Value.(pflag.SliceValue); !isList && flag.NoOptDefVal == "" {
			flag.Value = &singleValue{Value: flag.Value}
		}
	})
	for _, inner := range command.Commands() {
		refuseRepeats(inner)
	}
}
