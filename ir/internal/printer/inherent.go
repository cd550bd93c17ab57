package printer

import (
	"slices"

	"github.com/affinity/affinity/internal/constraint/satisfy"
	"github.com/affinity/affinity/ir"
)

// RequireSoundProperties is Unfit if an inherent attribute, other than the elided ones,
// breaks its constraint: the parser would refuse it in a custom form's dictionary.
func (p *Printer) RequireSoundProperties(op *ir.Operation, elided ...string) {
	for _, a := range op.Properties() {
		if group := p.Spec().Attribute(a.Name); group != nil && !slices.Contains(elided, a.Name) {
			p.Require(satisfy.Attribute(group.Constraint.Expr, a.Value))
		}
	}
}
