package ir

import "slices"

// EraseResults removes the results that match, which must have no uses, and renumbers the others.
func (op *Operation) EraseResults(match func(*Value) bool) {
	op.setValues(slices.Concat(op.Operands(), without(op.Results(), match)), len(op.Operands()))
}

// EraseArguments removes the arguments that match, which must have no uses, and renumbers the others.
func (b *Block) EraseArguments(match func(*Value) bool) { b.arguments = without(b.arguments, match) }

func without(values []*Value, match func(*Value) bool) []*Value {
	kept := slices.DeleteFunc(slices.Clone(values), match)
	for i, v := range kept {
		v.index = int32(i)
	}
	return kept
}
