// Package overview arranges a module's placements for people: by function, with
// source names and lines, and counted by device.
package overview

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules/affinity"
)

// State says how a tensor came by its devices, or why it has none.
type State string

// The states.
const (
	Placed  State = "placed"
	Default State = "default"
	Nowhere State = "nowhere"
	Unknown State = "unknown"
)

// Tensor is one result, argument or global.
type Tensor struct {
	Name   string `json:"name"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Type   string `json:"type"`
	State  State  `json:"state"`
	// Devices are attributes, as MLIR prints them.
	Devices []string `json:"devices"`
}

// Group is the tensors of one function, or with no Function those outside any.
type Group struct {
	Function string   `json:"function"`
	Tensors  []Tensor `json:"tensors"`
}

// Module is the tensors of one module.
type Module struct {
	File   string   `json:"file"`
	Groups []*Group `json:"groups"`

	// shortNames has each device as people say it.
	shortNames map[string]string
}

// Of arranges the result of an analysis.
func Of(result *affinity.Result) *Module {
	m := &Module{File: result.Index.Module().Source.Name, Groups: []*Group{}}
	outside := &Group{}
	groups := map[*ir.Operation]*Group{}
	devices := map[*ir.Attribute]bool{}
	for id, placement := range result.All() {
		if _, position := result.Index.Cell(id); result.Index.Value(id) == nil && position >= 0 {
			continue // a function's result shows at its returns and its calls
		}
		group := outside
		if function := enclosingFunction(result, id); function != nil {
			if groups[function] == nil {
				groups[function] = &Group{Function: functionName(function)}
				m.Groups = append(m.Groups, groups[function])
			}
			group = groups[function]
		}
		group.Tensors = append(group.Tensors, describe(result, id, placement))
		for _, device := range placement.Devices {
			devices[device] = true
		}
	}
	if len(outside.Tensors) > 0 {
		m.Groups = slices.Insert(m.Groups, 0, outside)
	}
	m.shortNames = shortNames(devices)
	return m
}

// Only keeps the functions of a name, which may leave out its "@".
func Only(modules []*Module, function string) ([]*Module, error) {
	name := "@" + strings.TrimPrefix(function, "@")
	var kept []*Module
	var others []string
	for _, m := range modules {
		only := &Module{File: m.File, shortNames: m.shortNames}
		for _, group := range m.Groups {
			if others = append(others, group.Function); group.Function == name {
				only.Groups = append(only.Groups, group)
			}
		}
		if only.Groups != nil {
			kept = append(kept, only)
		}
	}
	if kept == nil {
		hint := cmp.Or(diag.DidYouMean(name, slices.Values(others)), "leave out --function to see those that have")
		return nil, errors.New("no function " + name + " has tensors; " + hint)
	}
	return kept, nil
}

func describe(result *affinity.Result, id facts.Value, placement affinity.Placement) Tensor {
	entity, _ := result.Index.Describe("Value", id)
	typ, _ := result.Index.Describe("Type", facts.Value(result.Index.ValueType(id).ID()))
	tensor := Tensor{
		Name: entity.Name, Line: entity.Position.Line, Column: entity.Position.Column,
		Type: typ.Name, State: Placed, Devices: make([]string, len(placement.Devices)),
	}
	for i, device := range placement.Devices {
		tensor.Devices[i] = device.String()
	}
	switch {
	case placement.Unknown:
		tensor.State = Unknown
	case placement.Default:
		tensor.State = Default
	case len(placement.Devices) == 0:
		tensor.State = Nowhere
	}
	return tensor
}

// enclosingFunction gives the outermost op around a value that is no module.
func enclosingFunction(result *affinity.Result, id facts.Value) *ir.Operation {
	v := result.Index.Value(id)
	if v == nil {
		return nil
	}
	block := v.Block()
	if block == nil {
		block = v.Op().Block()
	}
	if block == nil {
		return nil
	}
	var function *ir.Operation
	for op := block.Parent(); op != nil && op.Name() != "builtin.module"; op = op.Parent() {
		function = op
	}
	return function
}

func functionName(function *ir.Operation) string {
	if name := function.Attr("sym_name"); name.Kind() == ir.StringAttr {
		return function.Module().SymbolRefAttr(name.Str()).String()
	}
	return function.Name()
}

// shortNames says #hal.device.affinity<@gpu, [0]> as gpu[0], unless two devices would then read the same.
func shortNames(devices map[*ir.Attribute]bool) map[string]string {
	names, uses := map[string]string{}, map[string]int{}
	for device := range devices {
		short := device.String()
		if parameters := device.Params(); len(parameters) > 0 && parameters[0].Attr.Kind() == ir.SymbolRefAttr {
			short = strings.TrimPrefix(parameters[0].String(), "@")
			for _, queues := range parameters[1:] {
				short += queues.String()
			}
		}
		names[device.String()] = short
		uses[short]++
	}
	for full, short := range names {
		if uses[short] > 1 {
			names[full] = full
		}
	}
	return names
}
