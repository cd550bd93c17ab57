package functions

import (
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/affine"
)

// maxQuotedSize keeps a message short of a type that aliases make huge.
const maxQuotedSize = 1 << 16

var messageFunctions = map[string]function{
	"op_text": onOp(func(c call, op *ir.Operation) (facts.Value, bool) { return c.symbol(c.opText(op)) }),
	"quoted":  onType(func(c call, t *ir.Type) (facts.Value, bool) { return c.symbol(quoted(t)) }),
	"quoted_list": func(c call) (facts.Value, bool) {
		var parts []string
		for _, id := range c.list(0) {
			if t := c.index.Type(id); t != nil {
				parts = append(parts, quoted(t))
			}
		}
		return c.symbol(strings.Join(parts, ", "))
	},
	"joined": func(c call) (facts.Value, bool) {
		var parts []string
		for _, n := range c.ints(0) {
			if n == ir.Dynamic {
				parts = append(parts, "?")
			} else {
				parts = append(parts, strconv.FormatInt(n, 10))
			}
		}
		return c.symbol(strings.Join(parts, c.text(1)))
	},
	"expr_text": onExpr(func(c call, _ affine.Map, e *affine.Expr) (facts.Value, bool) { return c.symbol(e.String()) }),
}

func quoted(t *ir.Type) string {
	if t.TextSize() > maxQuotedSize {
		return "'" + t.Name() + "<...>'"
	}
	return "'" + t.String() + "'"
}
