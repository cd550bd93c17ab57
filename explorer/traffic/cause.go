package traffic

import (
	"regexp"
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/origin"
)

var (
	namePattern   = regexp.MustCompile(`%[\w$.*-]*[\w$*](?:#\d+)?|@[\w$.*-]*[\w$*]|@"[^"]*"`)
	digitsPattern = regexp.MustCompile(`\d+`)
)

// General gives a text without what differs from one layer of a model to the next:
// "%12 is in @layer3.query" becomes "%* is in @layer*.query".
func General(text string) string { return namePattern.ReplaceAllStringFunc(text, generalName) }

func generalName(name string) string {
	if name[0] == '%' {
		return "%*"
	}
	return digitsPattern.ReplaceAllString(name, "*")
}

// Common takes two texts with the same General form, and makes general only the names in which they differ.
func Common(a, b string) string {
	if a == b {
		return a
	}
	others := namePattern.FindAllString(b, -1)
	i := -1
	return namePattern.ReplaceAllStringFunc(a, func(name string) string {
		i++
		if i < len(others) && others[i] == name {
			return name
		}
		return generalName(name)
	})
}

// Likeness is the same for moves of one cause, in any layer and any version of a model.
func (m Move) Likeness() string {
	if m.Collective == nil {
		return General(m.Cause)
	}
	return m.Route() + " " + General(m.Cause)
}

// transferCause names what makes the tensor that moves, and what takes it on the other side.
func transferCause(transfer *ir.Operation, moved *ir.Value) string {
	if len(transfer.Results()) == 0 {
		return transfer.Name() + " copies from " + producer(moved)
	}
	user := firstUser(transfer.Results()[0])
	if user == nil {
		return producer(moved) + " feeds nothing"
	}
	return producer(moved) + " feeds " + opWords(user)
}

// mostCasts bounds a walk through casts, which in a graph region may go round.
const mostCasts = 8

func producer(v *ir.Value) string {
	for range mostCasts {
		if v.Op() == nil || !isCast(v.Op()) {
			break
		}
		v = v.Op().Operands()[0]
	}
	if v.Op() == nil {
		return "an argument of " + origin.Symbol(v.Block().Parent())
	}
	return opWords(v.Op())
}

// firstUser looks through casts, and prefers an operation that makes a tensor to one that only asks for a size.
func firstUser(v *ir.Value) *ir.Operation {
	var first *ir.Operation
	for range mostCasts {
		first = nil
		for _, use := range v.Uses() {
			if first == nil || isBetterUser(use.Op, first) {
				first = use.Op
			}
		}
		if first == nil || !isCast(first) {
			break
		}
		v = first.Results()[0]
	}
	return first
}

func isBetterUser(op, other *ir.Operation) bool {
	if makesTensor(op) != makesTensor(other) {
		return makesTensor(op)
	}
	return op.Offset < other.Offset
}

func makesTensor(op *ir.Operation) bool {
	return slices.ContainsFunc(op.Results(), func(v *ir.Value) bool { return v.Type().Contents().IsShaped() })
}

// isCast reports whether an operation only gives a tensor another dialect's type.
func isCast(op *ir.Operation) bool {
	if len(op.Operands()) != 1 || len(op.Results()) != 1 {
		return false
	}
	from := op.Operands()[0].Type()
	to := op.Results()[0].Type()
	return from.Kind() != to.Kind() && from.Contents().IsShaped() && to.Contents().IsShaped()
}

// opWords names an operation by the kernel, function or global that it refers to, if there is one.
func opWords(op *ir.Operation) string {
	for _, entry := range slices.Concat(op.Properties(), op.Attrs()) {
		attribute := entry.Value
		if attribute.Kind() == ir.ArrayAttr && len(attribute.Elements()) > 0 {
			attribute = attribute.Elements()[0]
		}
		if attribute.Kind() == ir.SymbolRefAttr {
			return attribute.String()
		}
	}
	return op.Name()
}
