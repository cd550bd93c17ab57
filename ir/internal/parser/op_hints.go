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

// opForBareName suggests an op for a name without a dialect, within the op outer, which may be nil.
// It gives "" if it has none.
func (p *Parser) opForBareName(written, defaultDialect string, outer *State) string {
	var preferred []string
	if outer != nil {
		outerDialect, _, _ := strings.Cut(outer.Name, ".")
		preferred = []string{outerDialect}
	}
	if full := p.namesake(written, preferred...); full != "" {
		return full
	}
	var near []string
	if owner := p.Dialects.Dialect(defaultDialect); owner != nil {
		for _, full := range owner.OpNames() {
			near = append(near, strings.TrimPrefix(full, defaultDialect+"."))
		}
	}
	return diag.Nearest(written, slices.Values(near))
}
