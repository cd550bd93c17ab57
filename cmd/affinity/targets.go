package main

import (
	"github.com/spf13/cobra"

	"github.com/affinity/affinity/rules/placement"
)

// targetFlags are IREE's flags for devices, for every command that runs the placement rules.
type targetFlags struct {
	devices       []string
	defaultDevice string
}

func (f *targetFlags) register(command *cobra.Command) {
	command.Flags().StringArrayVar(&f.devices, "iree-hal-target-device", nil,
		"declare a `DEVICE` as iree-compile does, such as hip[0] or gpu=hip[0]; repeat it for each")
	command.Flags().StringVar(&f.defaultDevice, "iree-hal-default-device", "", "the default device, by `NAME` or number")
}

func (f *targetFlags) parse() (placement.Targets, error) {
	targets, err := placement.ParseTargets(f.devices, f.defaultDevice)
	if err != nil {
		return targets, usageError("--iree-hal-target-device: " + err.Error())
	}
	return targets, nil
}
