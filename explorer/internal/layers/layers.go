// Package layers cuts a program into the parts by which its author knows it.
//
// An exporter flattens a model, so its layers must be found again. [Split] takes the
// first of these that the model has: numbered scopes in the names of locations, numbered
// names of weights (names.go), large calls, and arguments whose types repeat (repeats.go).
// What is left is cut into equal stretches.
package layers

import (
	"strconv"
	"sync"

	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/rules/lint"
)

const (
	// stretches is into how many parts a program with no names is cut.
	stretches = 96
	// shortestStretch is the fewest operations in such a part.
	shortestStretch = 4
	// A call is a section if it has at least smallestCall operations, and one in mostCalls of its entry function's.
	smallestCall = 6
	mostCalls    = 512
)

// Section is a run of moments of one entry function.
type Section struct {
	// Function is the entry function's symbol.
	Function string
	// Name is that of a layer or a called function, or "".
	Name string
	// Inferred says that the model does not name the layer.
	Inferred bool
	// Start is its first moment, and End the one after its last.
	Start, End int
}

// Split covers a schedule with sections, in order.
func Split(index *extract.Index, schedule []lint.Moment) []Section {
	marks := findMarks(index.Module())
	repeats := sync.OnceValue(func() map[*ir.Operation]string { return marksOfWeights(index.Module(), repeatedArguments) })
	var sections []Section
	for _, entry := range entries(index, schedule) {
		moments := schedule[entry.Start:entry.End]
		names := byLayer(index, moments, marks)
		inferred := false
		if names == nil {
			names = byCall(index, moments)
			if named, _ := countNamed(names); named < len(names)/2 {
				if blocks := byLayer(index, moments, repeats()); blocks != nil {
					names = blocks
					inferred = true
				}
			}
		}
		named, runs := countNamed(names)
		stretch := max(len(schedule)/stretches, shortestStretch, named/max(runs, 1))
		for start := 0; start < len(names); {
			end := start + 1
			for end < len(names) && names[end] == names[start] {
				end++
			}
			parts := 1
			if names[start] == "" {
				parts = max((end-start)/stretch, 1)
			}
			for part := range parts {
				from := entry.Start + start + (end-start)*part/parts
				to := entry.Start + start + (end-start)*(part+1)/parts
				sections = append(sections, Section{entry.Function, names[start], inferred, from, to})
			}
			start = end
		}
	}
	return sections
}

// countNamed gives how many moments have a name, and in how many runs.
func countNamed(names []string) (moments, runs int) {
	for i, name := range names {
		if name == "" {
			continue
		}
		moments++
		if i == 0 || names[i-1] != name {
			runs++
		}
	}
	return moments, runs
}

// entries gives a section for each function that runs without being called.
func entries(index *extract.Index, schedule []lint.Moment) []Section {
	var found []Section
	var current *ir.Operation
	for i, moment := range schedule {
		if moment.Depth == 0 {
			if function := functionOf(index.Op(moment.Op)); function != current {
				current = function
				found = append(found, Section{Function: origin.Symbol(function), Start: i})
			}
		}
		if current != nil {
			found[len(found)-1].End = i + 1
		}
	}
	return found
}

func functionOf(op *ir.Operation) *ir.Operation {
	for op.Attr("sym_name") == nil && op.Parent() != nil && op.Parent().Name() != "builtin.module" {
		op = op.Parent()
	}
	return op
}

// byLayer names each moment by the last layer that an operation was marked with, or gives nil if none was.
// What belongs to no layer, such as a table that all of them read, only ends the last one.
func byLayer(index *extract.Index, moments []lint.Moment, marks map[*ir.Operation]string) []string {
	names := make([]string, len(moments))
	current, end := "", -1
	for i, moment := range moments {
		mark, isMarked := marks[index.Op(moment.Op)]
		switch {
		case moment.Depth < 0 || !isMarked:
		case mark != noLayer:
			current = mark
			end = len(moments)
		case end == len(moments):
			end = i
		}
		names[i] = current
	}
	if end < 0 {
		return nil
	}
	clear(names[end:])
	return names
}

// byCall names the moments of each large call by its callee, and a number if that has several.
// It looks inside a call that is nearly all of the program.
func byCall(index *extract.Index, moments []lint.Moment) []string {
	names := make([]string, len(moments))
	calls := map[string][]Section{}
	least := max(len(moments)/mostCalls, smallestCall)
	for start, depth := 0, 0; start < len(moments); {
		// A callee's own moment has no operation, so its depth is -1.
		end := start
		for end < len(moments) && (moments[end].Depth > depth || moments[end].Depth < 0) {
			end++
		}
		switch size := end - start; {
		case size*10 > len(moments)*9 && lastOf(moments[start:end]).Depth > depth:
			depth++
			continue
		case size >= least:
			callee := origin.Symbol(functionOf(index.Op(lastOf(moments[start:end]).Op)))
			// The call itself is the moment before its callee's.
			calls[callee] = append(calls[callee], Section{Start: max(start-1, 0), End: end})
		}
		start = end + 1
	}
	for callee, runs := range calls {
		for number, run := range runs {
			name := callee
			if len(runs) > 1 {
				name += " " + strconv.Itoa(number)
			}
			for i := run.Start; i < run.End; i++ {
				names[i] = name
			}
		}
	}
	return names
}

// lastOf gives the last moment that has an operation, or the first if none has.
func lastOf(moments []lint.Moment) lint.Moment {
	i := len(moments) - 1
	for i > 0 && moments[i].Depth < 0 {
		i--
	}
	return moments[i]
}
