package lint

import (
	"context"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
)

// Live lints one version of a module after another, as a [rules.Session] does. It is not safe for concurrent use.
type Live struct {
	linter       *Linter
	options      Options
	namesChecked bool
}

// Live prepares runs with these options. It solves nothing until the first Update.
func (l *Linter) Live(options Options) *Live {
	options.Session = &rules.Session{}
	options.findingsOnly = true
	return &Live{linter: l, options: options}
}

// Update gives what Lint would for the module as it is now. The report is valid until the next Update.
// It leaves out the traffic, weights and memory of a placed model: an edit may move those of all later lines.
func (l *Live) Update(ctx context.Context, module *ir.Module) (*Report, error) {
	if !l.namesChecked {
		if err := l.linter.CheckNames(ctx, l.options.Disabled); err != nil {
			return nil, err
		}
		l.namesChecked = true
	}
	report, err := l.linter.lint(ctx, module, l.options)
	if err != nil {
		return nil, err
	}
	l.options.Session.Sweep()
	return report, nil
}

// Close drops what the runs have kept.
func (l *Live) Close() { l.options.Session.Close() }
