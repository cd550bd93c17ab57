package ir

import (
	"errors"
	"fmt"
	"slices"
)

// Check tests the invariants of the data structure, as tests should after each
// rewrite. It does not verify what the ops mean.
func (m *Module) Check() error {
	if m.Top == nil {
		return errors.New("the module has no top operation")
	}
	live := make([]bool, m.NumValues())
	for op := range m.Walk() {
		if problem := checkContents(op, live); problem != "" {
			return m.broken(op, problem)
		}
	}
	for op := range m.Walk() {
		if problem := m.checkReferences(op, live); problem != "" {
			return m.broken(op, problem)
		}
	}
	return nil
}

func (m *Module) broken(op *Operation, problem string) error {
	return fmt.Errorf("%s: '%s' %s", m.Source.Position(int(op.Offset)), op.Name(), problem)
}

func checkContents(op *Operation, live []bool) string {
	if op.Erased() {
		return "is erased but still in a block"
	}
	if !markLive(op.Results(), live) {
		return "has a result with no type or out of place"
	}
	if slices.ContainsFunc(slices.Concat(op.Properties(), op.Attrs()), func(a NamedAttr) bool { return a.Value == nil }) {
		return "has an attribute with no value"
	}
	for i, region := range op.Regions() {
		if region.parent != op || region.index != i {
			return "holds a region of another op"
		}
		for j, block := range region.blocks {
			if block.region != region || block.index != j {
				return "holds a block of another region"
			}
			if !markLive(block.arguments, live) {
				return "has a block argument with no type or out of place"
			}
		}
	}
	return ""
}

func markLive(values []*Value, live []bool) bool {
	for i, v := range values {
		if v.typ == nil || v.Index() != i {
			return false
		}
		live[v.id] = true
	}
	return true
}

func (m *Module) checkReferences(op *Operation, live []bool) string {
	for i, v := range op.Operands() {
		if v == nil || int(v.id) >= len(live) || m.Value(v.id) != v || !live[v.id] {
			return fmt.Sprintf("has an operand #%d that the module does not define", i)
		}
		if v.uses()[m.uses.places[op.id][i]] != (Use{op, i}) {
			return fmt.Sprintf("is missing from the uses of its operand #%d", i)
		}
	}
	for _, successor := range op.Successors() {
		if op.block == nil || successor.region != op.block.region {
			return "branches out of its region"
		}
	}
	return ""
}
