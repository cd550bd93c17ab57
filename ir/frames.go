package ir

import "strconv"

// mostLocationParts bounds the work on a location whose aliases nest.
const mostLocationParts = 1024

// Frame is a place in the source that a module was compiled from.
type Frame struct {
	// Name is that of a named location, or "".
	Name   string `json:"name,omitempty"`
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

// String gives the place as `file:line:col (name)`, without what it lacks.
func (f Frame) String() string {
	if f.File == "" {
		return f.Name
	}
	text := f.File + ":" + strconv.Itoa(f.Line)
	if f.Column > 0 {
		text += ":" + strconv.Itoa(f.Column)
	}
	if f.Name != "" {
		text += " (" + f.Name + ")"
	}
	return text
}

// CallStacks gives the places that a location names: each a place and then its
// call sites, the innermost first. A fused location has a stack for each part.
// Only the first 1,024 parts of a location are read.
func (a *Attribute) CallStacks() [][]Frame {
	if a.Kind() != LocationAttr {
		return nil
	}
	budget := mostLocationParts
	return a.callStacks(&budget)
}

func (a *Attribute) callStacks(budget *int) (stacks [][]Frame) {
	*budget--
	if *budget < 0 || a.Kind() != LocationAttr {
		return nil
	}
	switch a.number {
	case fileLoc:
		var numbers [2]int64
		copy(numbers[:], a.ints)
		return [][]Frame{{{File: a.text, Line: int(numbers[0]), Column: int(numbers[1])}}}
	case callSiteLoc:
		stacks = a.elements[0].callStacks(budget)
		callers := a.elements[1].callStacks(budget)
		if stacks == nil || callers == nil {
			return append(stacks, callers...)
		}
		for i := range stacks {
			stacks[i] = append(stacks[i], callers[0]...)
		}
		return stacks
	}
	for _, part := range a.elements {
		stacks = append(stacks, part.callStacks(budget)...)
	}
	if a.number == nameLoc {
		if stacks == nil {
			stacks = [][]Frame{{{}}}
		}
		stacks[0][0].Name = a.text
	}
	return stacks
}
