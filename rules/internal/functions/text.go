package functions

import (
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
)

// longestText stops aliases that nest from spelling a text larger than memory.
const longestText = 1 << 30

var textFunctions = map[string]function{
	"type_text": func(c call) (facts.Value, bool) {
		if t := c.typ(0); t != nil && t.TextSize() <= longestText {
			return c.symbol(t.String())
		}
		return 0, false
	},
	"attr_text": func(c call) (facts.Value, bool) {
		if a := c.attr(0); a != nil && a.TextSize() <= longestText {
			return c.symbol(a.String())
		}
		return 0, false
	},
	"definition": onOp(func(c call, op *ir.Operation) (facts.Value, bool) {
		return c.opID(c.index.Resolve(op, c.attr(1)))
	}),
	"value_name": func(c call) (facts.Value, bool) {
		if entity, ok := c.index.Describe(extract.ValueKind, c.arg(0)); ok {
			return c.symbol(entity.Name)
		}
		return 0, false
	},
}
