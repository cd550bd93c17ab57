package placement

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Targets are the devices that IREE's flags declare. A module that declares its
// own ignores Names.
type Targets struct {
	// Names starts with the device that is the default, unless another is chosen.
	Names []string
	// Default is the chosen default, or "".
	Default string
}

// ParseTargets reads the values of --iree-hal-target-device, and that of
// --iree-hal-default-device or "". As in IREE, "hip[0]" and "hip[1]" become
// __device_0 and __device_1, "gpu=hip[0]" becomes gpu, and of named devices the
// first in alphabetical order is the default.
func ParseTargets(devices []string, defaultDevice string) (Targets, error) {
	var targets Targets
	var named []string
	for _, device := range devices {
		name, target := splitTarget(device)
		switch {
		case target == "":
			return Targets{}, fmt.Errorf("the device %q has no target; write it as hip[0] or NAME=hip[0]", device)
		case name == "":
			targets.Names = append(targets.Names, numbered(len(targets.Names)))
		default:
			named = append(named, name)
		}
	}
	if named != nil {
		if targets.Names != nil {
			return Targets{}, errors.New("some target devices have a name and some have none; name all of them, or none")
		}
		slices.Sort(named)
		targets.Names = slices.Compact(named)
	}
	targets.Default = defaultDevice
	if ordinal, err := strconv.Atoi(defaultDevice); err == nil {
		targets.Default = numbered(ordinal)
	}
	return targets, nil
}

func numbered(ordinal int) string { return "__device_" + strconv.Itoa(ordinal) }

// splitTarget takes off a leading "name=". An "=" inside an attribute is not one.
func splitTarget(device string) (name, target string) {
	parts := regexp.MustCompile(`(?s)^(?:(\w+)=)?(.*)$`).FindStringSubmatch(strings.Trim(device, "\" \t"))
	return parts[1], strings.TrimSpace(parts[2])
}

// Given reports whether any device is declared or chosen.
func (t Targets) Given() bool { return len(t.Names) > 0 || t.Default != "" }
