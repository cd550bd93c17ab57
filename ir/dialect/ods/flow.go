package ods

import (
	"slices"
	"strings"
)

// An interface names what an op can do, and leaves to C++ which of its groups take part.
// Flow is derived where the groups allow only one reading.

var flowInterfaces = []string{
	"BranchOpInterface", "CallOpInterface", "CallableOpInterface", "DestinationStyleOpInterface", "LoopLikeOpInterface",
	"RegionBranchOpInterface", "RegionBranchTerminatorOpInterface", "SelectLikeOpInterface", "TiedOpInterface", "ViewLikeOpInterface",
}

// group is what flow needs to know of an operand, a result, an attribute, a region or a successor.
type group struct {
	kind, name string
	arity      string // "", "optional", "variadic" or "nested"
	expr       string // the constraint
}

func (w *opWriter) groupsWhere(kind string, test func(group) bool) []group {
	return slices.DeleteFunc(slices.Clone(w.groups), func(g group) bool { return g.kind != kind || test != nil && !test(g) })
}

func isVariadic(g group) bool { return g.arity == "variadic" || g.arity == "nested" }

func (w *opWriter) has(trait string) bool { return slices.Contains(w.traits, trait) }

// deriveFlow gives the statements that follow from the op's interfaces.
func (w *opWriter) deriveFlow() []string {
	return slices.Concat(w.deriveCalls(), w.deriveExit(), w.deriveBranches(), w.deriveRegions(), w.deriveAliases())
}

func (w *opWriter) deriveCalls() []string {
	regions := w.groupsWhere("region", nil)
	if w.has("CallableOpInterface") && len(regions) == 1 {
		return []string{"callable " + regions[0].name}
	}
	callees := w.groupsWhere("attribute", func(g group) bool { return g.expr == "symbol" || g.expr == "flat_symbol" })
	callees = append(callees, w.groupsWhere("operand", func(g group) bool { return g.expr == "function" })...)
	arguments := w.groupsWhere("operand", isVariadic)
	if w.has("CallOpInterface") && len(callees) == 1 && callees[0].arity == "" && len(arguments) == 1 {
		return []string{"calls " + callees[0].name + " with " + arguments[0].name}
	}
	return nil
}

// deriveExit tells a function's return from a region's yield by the parents that the op may have.
func (w *opWriter) deriveExit() []string {
	if !w.has("ReturnLike") || len(w.parents) == 0 {
		return nil
	}
	functions := 0
	for _, parent := range w.parents {
		if parent == nil {
			return nil
		}
		isCallable := func(t *record) bool { return t.text("cppInterfaceName") == "CallableOpInterface" }
		if slices.ContainsFunc(flatten(nil, parent.children("traits"), map[*record]bool{}), isCallable) {
			functions++
		}
	}
	switch functions {
	case 0:
		return []string{"yields operands"}
	case len(w.parents):
		return []string{"returns operands"}
	}
	return nil
}

// deriveBranches pairs successors with lists of operands, in order.
func (w *opWriter) deriveBranches() []string {
	successors := w.groupsWhere("successor", nil)
	lists := w.groupsWhere("operand", isVariadic)
	if !w.has("BranchOpInterface") || len(lists) != len(successors) {
		return nil
	}
	var statements []string
	for i, successor := range successors {
		if isVariadic(successor) != (lists[i].arity == "nested") {
			return nil
		}
		statements = append(statements, "branch "+successor.name+" with "+lists[i].name)
	}
	return statements
}

// deriveRegions serves an op that is no loop and hands nothing to its regions: its results can only be what they yield.
func (w *opWriter) deriveRegions() []string {
	if !w.has("RegionBranchOpInterface") || !w.has("NoRegionArguments") || w.has("LoopLikeOpInterface") ||
		len(w.groupsWhere("operand", isVariadic)) > 0 || len(w.groupsWhere("result", nil)) == 0 {
		return nil
	}
	var statements []string
	for _, region := range w.groupsWhere("region", nil) {
		statements = append(statements, "flow parent -> "+region.name, "flow "+region.name+" -> parent as results")
	}
	return statements
}

func (w *opWriter) deriveAliases() []string {
	operands := w.groupsWhere("operand", nil)
	buffers := w.groupsWhere("operand", func(g group) bool { return strings.Contains(g.expr, "memref") })
	destinations := w.groupsWhere("operand", func(g group) bool {
		return slices.Contains([]string{"outputs", "output", "outs", "inits", "init", "dest"}, g.name)
	})
	switch {
	case w.has("ViewLikeOpInterface") && len(buffers) == 1 && buffers[0].arity == "":
		return []string{"views " + buffers[0].name}
	case w.has("DestinationStyleOpInterface") && len(destinations) == 1:
		return []string{"tie results to tensors " + destinations[0].name}
	case w.has("SelectLikeOpInterface") && len(operands) == 3:
		return []string{"chooses " + operands[1].name + " " + operands[2].name}
	}
	return nil
}
