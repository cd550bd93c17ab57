// Package specs opens the public dialect.Registry, whose contents are no promise, to our own packages.
package specs

import (
	model "github.com/affinity/affinity/internal/dialect"
	"github.com/affinity/affinity/ir/dialect"
)

// Of gives the specs of a registry, or the embedded ones for nil.
func Of(registry *dialect.Registry) *model.Registry {
	if registry == nil {
		registry = dialect.Builtin()
	}
	return (*model.Registry)(registry)
}

// Builtin gives the embedded specs.
func Builtin() *model.Registry { return Of(nil) }
