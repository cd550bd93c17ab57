package verify

import (
	"context"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
)

// Live verifies one version of a module after another, as a [rules.Session] does. It is not safe for concurrent use.
type Live struct {
	verifier *Verifier
	options  Options
	// words are those of every version so far. An op that comes and goes, as it is typed, then changes the rules only once.
	words map[string]bool
}

// Live prepares runs with these options. It solves nothing until the first Update.
func (v *Verifier) Live(options Options) *Live {
	options.Session = &rules.Session{}
	return &Live{verifier: v, options: options, words: map[string]bool{}}
}

// Update gives what Verify would for the module as it is now.
func (l *Live) Update(ctx context.Context, module *ir.Module) (*Report, error) {
	words, inexact := survey(module)
	for word, applies := range words {
		l.words[word] = l.words[word] || applies
	}
	report, err := l.verifier.verify(ctx, module, l.options, l.words, inexact)
	if err != nil {
		return nil, err
	}
	l.options.Session.Sweep()
	return report, nil
}

// Close drops what the runs have kept.
func (l *Live) Close() { l.options.Session.Close() }
