package explorer

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/rules/placement"
)

// Find gives the values that a name may mean, tensors or not. A name is "%x",
// "@f:%x", "@global", or a place: "line", "line:col", or either after "file:".
// The file is the module's own, or one that its locations name.
func Find(result *placement.Result, name string) ([]facts.Value, error) {
	return FindIn(result.Index, result.Function, name)
}

// FindIn is Find for any analysis. functionOf gives the symbol of a value's function, with its "@".
func FindIn(index *extract.Index, functionOf func(facts.Value) string, name string) ([]facts.Value, error) {
	if function, value, found := strings.Cut(name, ":%"); found && strings.HasPrefix(name, "@") {
		return slices.DeleteFunc(named(index, "%"+value), func(id facts.Value) bool {
			return !isSymbol(functionOf(id), function)
		}), nil
	}
	if strings.HasPrefix(name, "%") || strings.HasPrefix(name, "@") {
		return named(index, name), nil
	}
	parts := regexp.MustCompile(`^(?:(.*?):)??(\d+)(?::(\d+))?$`).FindStringSubmatch(name)
	if parts == nil {
		return nil, fmt.Errorf("%q names no value; write %%x, @function:%%x, @global, line:col or file:line:col", name)
	}
	// A number that is too large becomes the largest, and a column that is left out 0.
	line, _ := strconv.Atoi(parts[2])
	column, _ := strconv.Atoi(parts[3])
	if file := parts[1]; file != "" {
		found := fromSource(index, ir.Frame{File: file, Line: line, Column: column})
		if found != nil || !isFile(index.Module().Source.Name, file) {
			return found, nil
		}
	}
	return atPlace(index, line, column), nil
}

func valuesWhere(index *extract.Index, fits func(facts.Value) bool) (found []facts.Value) {
	for id := range facts.Value(index.NumValues()) {
		if fits(id) {
			found = append(found, id)
		}
	}
	return found
}

// named takes %x for all of %x#0, %x#1 and so on.
func named(index *extract.Index, name string) []facts.Value {
	return valuesWhere(index, func(id facts.Value) bool {
		if v := index.Value(id); v != nil {
			rest, found := strings.CutPrefix(v.Name(), name)
			return found && (rest == "" || rest[0] == '#')
		}
		owner, position := index.Cell(id)
		return name[0] == '@' && position < 0 && isSymbol(origin.Symbol(owner), name)
	})
}

// isSymbol lets a name leave out the quotes of a symbol, as a shell would.
func isSymbol(symbol, name string) bool {
	return symbol == name || strings.ReplaceAll(symbol, `"`, "") == name
}

// isFile lets a name leave out the folders that a path starts with.
func isFile(path, name string) bool {
	return path == name || strings.HasSuffix(path, "/"+name) || strings.HasSuffix(path, `\`+name)
}

// fromSource prefers the values made at a place to those made in a call from it.
func fromSource(index *extract.Index, place ir.Frame) []facts.Value {
	isThere := func(frame ir.Frame) bool {
		return isFile(frame.File, place.File) && frame.Line == place.Line && (place.Column == 0 || frame.Column == place.Column)
	}
	var called []facts.Value
	made := valuesWhere(index, func(id facts.Value) bool {
		stacks := locationOf(index, id).CallStacks()
		if slices.ContainsFunc(stacks, func(stack []ir.Frame) bool { return slices.ContainsFunc(stack[1:], isThere) }) {
			called = append(called, id)
		}
		return slices.ContainsFunc(stacks, func(stack []ir.Frame) bool { return isThere(stack[0]) })
	})
	if made != nil {
		return made
	}
	return called
}

// atPlace gives the value whose name is at a column, or else what the line defines.
func atPlace(index *extract.Index, line, column int) []facts.Value {
	source := index.Module().Source
	defined := valuesWhere(index, func(id facts.Value) bool {
		_, position := index.Cell(id)
		return (index.Value(id) != nil || position < 0) && describe(index, extract.ValueKind, id).Position.Line == line
	})
	name, start := nameAt(source.Line(line), column-1)
	if name == "" {
		return defined
	}
	if here := slices.DeleteFunc(slices.Clone(defined), func(id facts.Value) bool {
		return describe(index, extract.ValueKind, id).Position.Column != start+1
	}); len(here) > 0 {
		return here
	}
	// The name is a use, by the last operation that starts ahead of it and has such an operand.
	for id := index.NumOps() - 1; id >= 0; id-- {
		if position := describe(index, extract.OpKind, facts.Value(id)).Position; position.Line > line || position.Line == line && position.Column > column {
			continue
		}
		for _, v := range index.Op(facts.Value(id)).Operands() {
			if v.Name() == name {
				return []facts.Value{index.ValueID(v)}
			}
		}
	}
	return defined
}

// nameAt gives the name of a value that covers an offset of a line, and where it starts.
func nameAt(line string, offset int) (string, int) {
	for _, span := range regexp.MustCompile(`%[\w$.-]+(#\d+)?`).FindAllStringIndex(line, -1) {
		if span[0] <= offset && offset < span[1] {
			return line[span[0]:span[1]], span[0]
		}
	}
	return "", 0
}
