package printer

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/dialect/constraint/satisfy"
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

// knowsProperties reports whether each property would be one again after a custom form was read.
func knowsProperties(op *ir.Operation, spec *dialect.Op) bool {
	for _, a := range op.Properties() {
		isSizes := a.Name == dialect.OperandSegmentSizes && spec.HasOperandSegments() ||
			a.Name == dialect.ResultSegmentSizes && spec.HasResultSegments()
		if !isSizes && spec.Attribute(a.Name) == nil {
			return false
		}
	}
	return true
}
