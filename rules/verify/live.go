package verify

import (
	"context"

	"github.com/affinity/affinity/ir"
)

// Live verifies one version of a module after another. It is not safe for concurrent use.
type Live struct {
	verifier  *Verifier
	options Options
}

// Live prepares runs with these options. It solves nothing until the first Update.
func (v *Verifier) Live(options Options) *Live { return &Live{verifier: v, options: options} }

// Update gives what Verify would for the module as it is now. The report is valid until the next Update.
func (l *Live) Update(ctx context.Context, module *ir.Module) (*Report, error) {
	return l.verifier.Verify(ctx, module, l.options)
}

// Close drops what the runs have kept.
func (l *Live) Close() {}
