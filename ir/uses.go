package ir

import "slices"

// Use is one operand of one operation.
type Use struct {
	Op    *Operation
	Index int
}

// Uses gives a copy of the list of operands that are v.
func (v *Value) Uses() []Use { return slices.Clone(v.uses()) }

// NumUses counts the operands that are v.
func (v *Value) NumUses() int { return len(v.uses()) }

// ReplaceUses makes every operand that is v the replacement.
func (v *Value) ReplaceUses(replacement *Value) {
	for _, use := range v.Uses() {
		use.Op.SetOperand(use.Index, replacement)
	}
}

// SetOperand changes one operand.
func (op *Operation) SetOperand(index int, v *Value) {
	if lists := op.Module().uses; lists != nil && !op.Erased() {
		lists.remove(op, index)
		lists.add(op, index, v)
	}
	op.Operands()[index] = v
}

// SetOperands changes all operands, and their number.
func (op *Operation) SetOperands(operands []*Value) {
	op.Module().uses.removeAll(op)
	values := op.Module().valueLists.take(len(operands) + len(op.Results()))
	op.setValues(append(append(values[:0], operands...), op.Results()...), len(operands))
	op.Module().uses.addAll(op)
}

// useLists is built at the first question about uses, since parsing, printing
// and extraction ask none. From then on each rewrite keeps it current.
type useLists struct {
	byValue [][]Use
	places  [][]int32 // by op and operand: where the use is in its value's list
}

func (v *Value) uses() []Use {
	var m *Module
	if v.op != nil {
		m = v.op.Module()
	} else {
		m = v.block.module
	}
	m.buildUses.Do(func() {
		lists := &useLists{byValue: make([][]Use, m.values.count), places: make([][]int32, m.ops.count)}
		for op := range m.ops.all {
			lists.addAll(op)
		}
		m.uses = lists
	})
	if int(v.id) >= len(m.uses.byValue) {
		return nil
	}
	return m.uses.byValue[v.id]
}

func (l *useLists) addAll(op *Operation) {
	if l == nil || op.Erased() {
		return
	}
	for int(op.id) >= len(l.places) {
		l.places = append(l.places, nil)
	}
	l.places[op.id] = make([]int32, len(op.Operands()))
	for i, v := range op.Operands() {
		l.add(op, i, v)
	}
}

func (l *useLists) removeAll(op *Operation) {
	if l == nil || op.Erased() {
		return
	}
	for i := range op.Operands() {
		l.remove(op, i)
	}
}

func (l *useLists) add(op *Operation, index int, v *Value) {
	for int(v.id) >= len(l.byValue) {
		l.byValue = append(l.byValue, nil)
	}
	l.places[op.id][index] = int32(len(l.byValue[v.id]))
	l.byValue[v.id] = append(l.byValue[v.id], Use{op, index})
}

func (l *useLists) remove(op *Operation, index int) {
	id, place := op.Operands()[index].id, l.places[op.id][index]
	list := l.byValue[id]
	last := list[len(list)-1]
	list[place] = last
	l.places[last.Op.id][last.Index] = place
	l.byValue[id] = list[:len(list)-1]
}
