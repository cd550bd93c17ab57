// Package dialect loads dialect specs, which say for each op what its parts are,
// how it is written, and how values flow through it. Specs are text, described in
// docs/dialects.md. Those of MLIR's and IREE's dialects are embedded.
//
// Give a [Registry] to the parser. The module then keeps it, for the printer and
// for rules, which see what the specs say as relations. An op is read from its
// spec only when it is first asked for. Everything that a Registry returns is
// shared, and must not be changed.
//
// Start at op.go and flow.go, which are the model. A spec is read in two steps: index.go
// cuts a dialect's files into declarations when the dialect is first used, and read_op.go
// turns the declaration of one op, with the overlays that extend it, into an [Op].
package dialect

import (
	"embed"
	"sync"
)

//go:generate go run ./internal/generate

//go:embed specs/*.spec
var embedded embed.FS

var builtin = sync.OnceValue(func() *Registry { return newRegistry(nil) })

// Builtin gives the registry of the embedded specs.
func Builtin() *Registry { return builtin() }

// OrBuiltin gives registry, or the embedded specs if it is nil.
func OrBuiltin(registry *Registry) *Registry {
	if registry == nil {
		return Builtin()
	}
	return registry
}
