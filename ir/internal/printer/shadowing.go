package printer

import "github.com/affinity/affinity/ir"

// Shadow gives the arguments of a region the names of other values, which the custom form binds
// in their place. The generic form could not, so a hook calls it last, once the op is sure to fit.
func (p *Printer) Shadow(arguments, originals []*ir.Value) {
	for _, original := range originals {
		p.Require(p.names.values[original.ID()].group == 0)
	}
	for i, argument := range arguments {
		p.names.values[argument.ID()] = p.names.values[originals[i].ID()]
	}
}
