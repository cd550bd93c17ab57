package lint

import (
	"context"

	"github.com/affinity/affinity/ir"
)

// Live lints one version of a module after another. It is not safe for concurrent use.
type Live struct {
	linter  *Linter
	options Options
}

// Live prepares runs with these options. It solves nothing until the first Update.
func (l *Linter) Live(options Options) *Live { return &Live{linter: l, options: options} }

// Update gives what Lint would for the module as it is now. The report is valid until the next Update.
func (l *Live) Update(ctx context.Context, module *ir.Module) (*Report, error) {
	return l.linter.Lint(ctx, module, l.options)
}

// Close drops what the runs have kept.
func (l *Live) Close() {}
