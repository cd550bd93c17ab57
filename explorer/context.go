package explorer

import (
	"fmt"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/rules/placement"
)

// Calls says for which of a function's calls a placement holds.
type Calls struct {
	// Count of the Total chains of calls give this placement.
	Count int `json:"count"`
	Total int `json:"total"`
	// First is the first such chain, from the innermost call. It is empty for a call from outside the module.
	First []extract.Position `json:"first"`
}

// CallsOf describes the calls of one of a value's variants, or gives nil if the value has one copy.
func CallsOf(result *placement.Result, variants []placement.Variant, i int) *Calls {
	calls := &Calls{Count: len(variants[i].Tensors), First: []extract.Position{}}
	for _, variant := range variants {
		calls.Total += len(variant.Tensors)
	}
	if calls.Total == 1 {
		return nil
	}
	for _, call := range result.Calls(result.Definition(variants[i].Tensors[0])) {
		calls.First = append(calls.First, describe(result.Index, extract.OpKind, result.Index.OpID(call)).Position)
	}
	return calls
}

// String gives "in 2 of 4 calls, first at line 7".
func (c *Calls) String() string {
	lines := make([]string, len(c.First))
	for i, position := range c.First {
		lines[i] = fmt.Sprint("line ", position.Line)
	}
	first := "at " + strings.Join(lines, " from ")
	if len(lines) == 0 {
		first = "from outside the module"
	}
	switch c.Count {
	case 1:
		return "in the call " + first
	case c.Total:
		return fmt.Sprintf("in all %d calls, first %s", c.Total, first)
	default:
		return fmt.Sprintf("in %d of %d calls, first %s", c.Count, c.Total, first)
	}
}

// SourceOf gives a value's place in the original source, then its call sites, or nil.
func SourceOf(result *placement.Result, value facts.Value) []ir.Frame {
	return origin.Of(locationOf(result.Index, value))
}

func locationOf(index *extract.Index, value facts.Value) *ir.Attribute {
	v := index.Value(value)
	switch {
	case v == nil:
		owner, _ := index.Cell(value)
		return owner.Loc
	case v.Op() != nil:
		return v.Op().Loc
	default:
		return v.Loc
	}
}
