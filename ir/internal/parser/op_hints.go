package parser

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
)

// namesake gives the op that has a bare name in one of the preferred dialects, or
// else in exactly one dialect. It gives "" where it could only guess.
func (p *Parser) namesake(bare string, preferred ...string) string {
	var found []string
	for _, name := range slices.Concat(preferred, p.Dialects.Names()) {
		full := name + "." + bare
		if owner := p.Dialects.Dialect(name); owner == nil || !owner.Lists(full) {
			continue
		}
		if slices.Contains(preferred, name) {
			return full
		}
		found = append(found, full)
	}
	if len(found) != 1 {
		return ""
	}
	return found[0]
}

// hintForBareName suggests an op for a name without a dialect, within the op outer, which may be nil.
func (p *Parser) hintForBareName(written, defaultDialect string, outer *State) string {
	var preferred []string
	if outer != nil {
		outerDialect, _, _ := strings.Cut(outer.Name, ".")
		preferred = []string{outerDialect}
	}
	if full := p.namesake(written, preferred...); full != "" {
		return "did you mean '" + full + "'?"
	}
	var near []string
	if owner := p.Dialects.Dialect(defaultDialect); owner != nil {
		for _, full := range owner.OpNames() {
			near = append(near, strings.TrimPrefix(full, defaultDialect+"."))
		}
	}
	if hint := diag.DidYouMean(written, slices.Values(near)); hint != "" {
		return hint
	}
	return "write the name of its dialect before it"
}
