package functions

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
)

// maxNumberedOps bounds the work for one message. Values past it keep their source names.
const maxNumberedOps = 1 << 10

// opText gives the generic form on one line, without regions or successors.
func (c call) opText(op *ir.Operation) string {
	scope := op
	for scope.Parent() != nil && (scope == op || !c.hasTrait(scope, "IsIsolatedFromAbove")) {
		scope = scope.Parent()
	}
	names := numberValues(scope)
	module := op.Module()
	list := func(values []*ir.Value) string {
		texts := make([]string, len(values))
		for i, v := range values {
			if texts[i] = names[v]; texts[i] == "" {
				entity, _ := c.index.Describe(extract.ValueKind, c.index.ValueID(v))
				texts[i] = entity.Name
			}
		}
		return strings.Join(texts, ", ")
	}
	var text strings.Builder
	switch results := op.Results(); {
	case len(results) == 1:
		fmt.Fprintf(&text, "%s = ", list(results))
	case len(results) > 1:
		fmt.Fprintf(&text, "%s:%d = ", strings.TrimSuffix(list(results[:1]), "#0"), len(results))
	}
	fmt.Fprintf(&text, "%q(%s)", op.Name(), list(op.Operands()))
	if len(op.Properties()) > 0 {
		fmt.Fprintf(&text, " <%s>", module.DictionaryAttr(op.Properties()))
	}
	if len(op.Attrs()) > 0 {
		fmt.Fprintf(&text, " %s", module.DictionaryAttr(op.Attrs()))
	}
	fmt.Fprintf(&text, " : %s", module.FunctionType(ir.TypesOf(op.Operands()), ir.TypesOf(op.Results())))
	return text.String()
}

// numberValues names a region's values before those of the regions in it, and of those the last first.
func numberValues(scope *ir.Operation) map[*ir.Value]string {
	n := numbering{names: map[*ir.Value]string{}}
	n.pending = append(n.pending, scope.Regions()...)
	for len(n.pending) > 0 && n.ops < maxNumberedOps {
		region := n.pending[len(n.pending)-1]
		n.pending = n.pending[:len(n.pending)-1]
		for i := 0; i < len(region.Blocks()) && n.ops < maxNumberedOps; i++ {
			n.block(region.Blocks()[i], i == 0)
		}
	}
	return n.names
}

type numbering struct {
	names                  map[*ir.Value]string
	pending                []*ir.Region
	ops, arguments, values int
}

func (n *numbering) block(block *ir.Block, isEntry bool) {
	for _, v := range block.Arguments() {
		if isEntry {
			n.names[v] = "%arg" + strconv.Itoa(n.arguments)
			n.arguments++
		} else {
			n.group(v)
		}
	}
	for op := block.First(); op != nil && n.ops < maxNumberedOps; op = op.Next() {
		n.ops++
		n.group(op.Results()...)
		n.pending = append(n.pending, op.Regions()...)
	}
}

func (n *numbering) group(values ...*ir.Value) {
	for i, v := range values {
		if n.names[v] = "%" + strconv.Itoa(n.values); len(values) > 1 {
			n.names[v] += "#" + strconv.Itoa(i)
		}
	}
	n.values += min(len(values), 1)
}
