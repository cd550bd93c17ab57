package parser

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/dialect/constraint/satisfy"
)

// CheckInherentAttrs refuses a dictionary, written at offset in a custom form, if one of
// the op's own attributes in it breaks its constraint. The first by name is reported.
func (p *Parser) CheckInherentAttrs(s *State, attrs ir.NamedAttrs, offset int) {
	var broken *dialect.Group
	for _, a := range attrs {
		group := s.Spec.Attribute(a.Name)
		if group != nil && !satisfy.Attribute(group.Constraint.Expr, a.Value) && (broken == nil || a.Name < broken.Name) {
			broken = group
		}
	}
	if broken != nil {
		p.Errorf(offset, "'%s' op attribute '%s' failed to satisfy constraint: %s", s.Name, broken.Name, broken.Summary())
	}
}
