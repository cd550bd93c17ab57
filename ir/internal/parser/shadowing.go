package parser

import "github.com/affinity/affinity/ir"

// ShadowingRegion reads an isolated region whose entry arguments have the names of some of its op's operands.
func (p *Parser) ShadowingRegion(uses []Operand, types []*ir.Type) *ir.Region {
	arguments := make([]Argument, len(uses))
	for i, use := range uses {
		if use.Number != 0 {
			p.Errorf(use.Offset, "cannot pass %s#%d to its region under that name; write the op in generic form", use.Name, use.Number)
		}
		arguments[i] = Argument{Operand: use, Type: types[i]}
	}
	return p.IsolatedRegion(arguments)
}
