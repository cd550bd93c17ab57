package rules

import (
	"context"

	"github.com/affinity/affinity/ir"
)

// Live runs a set on one version of a module after another. It is not safe for concurrent use.
type Live struct {
	set     *Set
	options Options
}

// Live prepares runs with these options. It solves nothing until the first Update.
func (s *Set) Live(options Options) *Live { return &Live{set: s, options: options} }

// Update gives what Run would for the module as it is now. The result is valid until the next Update.
func (l *Live) Update(ctx context.Context, module *ir.Module) (*Result, error) {
	return l.set.Run(ctx, module, l.options)
}

// Close drops what the runs have kept.
func (l *Live) Close() {}
