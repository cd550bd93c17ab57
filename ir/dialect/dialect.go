// Package dialect loads dialect specs, which say for each op what its parts are,
// how it is written, and how values flow through it. Specs are text, described in
// docs/dialects.md. Those of MLIR's and IREE's dialects are embedded.
//
// Give a [Registry] to the parser. The module then keeps it, for the printer and
// for rules, which see what the specs say as relations.
package dialect

import (
	"embed"
	"sync"

	model "github.com/affinity/affinity/internal/dialect"
)

//go:generate go run ./internal/generate

//go:embed specs/*.spec
var embedded embed.FS

// Registry is a set of dialect specs. It never changes, and is safe for concurrent use.
type Registry model.Registry

var builtin = sync.OnceValue(func() *Registry { return (*Registry)(model.NewRegistry(embedded)) })

// Builtin gives the registry of the embedded specs.
func Builtin() *Registry { return builtin() }

// Load gives a registry that has r's specs and one more. The spec may declare
// dialects, add to those that r has, and replace their ops. Name is the file's
// name for errors, which are located.
func (r *Registry) Load(name, text string) (*Registry, error) {
	extended, err := (*model.Registry)(r).Load(name, text)
	return (*Registry)(extended), err
}

// Names gives the names of the dialects, sorted.
func (r *Registry) Names() []string { return (*model.Registry)(r).Names() }
