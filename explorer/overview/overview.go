// Package overview arranges a module's placements for people: by function, with
// source names and lines, and counted by device.
package overview

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/explorer"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/rules/placement"
)

// Tensor is one result, argument or global. A value that calls place
// differently is a Tensor for each placement.
type Tensor struct {
	Name   string          `json:"name"`
	Line   int             `json:"line"`
	Column int             `json:"column"`
	Type   string          `json:"type"`
	State  placement.State `json:"state"`
	// Devices are names without their "@".
	Devices   []string        `json:"devices"`
	Predicted bool            `json:"predicted"`
	Calls     *explorer.Calls `json:"calls,omitempty"`
	Source    origin.Stack    `json:"source,omitempty"`
	// Cause is set for a tensor whose State is unknown.
	Cause *Cause `json:"cause,omitempty"`
}

// Cause is the first operation that keeps a tensor's devices from being known.
type Cause struct {
	Op     string `json:"op"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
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
}

// Of arranges the result of an analysis.
func Of(result *placement.Result) *Module {
	m := &Module{File: result.Index.Module().Source.Name, Groups: []*Group{}}
	group := &Group{}
	groups := map[string]*Group{}
	types := map[*ir.Type]string{}
	var scope *ir.Block
	for id := range result.Values() {
		v := result.Index.Value(id)
		if _, position := result.Index.Cell(id); v == nil && position >= 0 {
			continue // a function's result shows at its returns and its calls
		}
		if block := blockOf(v); block == nil || block != scope {
			scope = block
			group = m.group(groups, result.Function(id))
		}
		typ := result.Index.ValueType(id)
		if types[typ] == "" {
			entity, _ := result.Index.Describe(extract.TypeKind, facts.Value(typ.ID()))
			types[typ] = entity.Name
		}
		group.add(result, id, types[typ])
	}
	return m
}

func blockOf(v *ir.Value) *ir.Block {
	switch {
	case v == nil:
		return nil
	case v.Op() != nil:
		return v.Op().Block()
	default:
		return v.Block()
	}
}

// group finds or adds the group of a function. What is outside any comes first.
func (m *Module) group(groups map[string]*Group, function string) *Group {
	if groups[function] == nil {
		groups[function] = &Group{Function: function}
		position := len(m.Groups)
		if function == "" {
			position = 0
		}
		m.Groups = slices.Insert(m.Groups, position, groups[function])
	}
	return groups[function]
}

func (g *Group) add(result *placement.Result, id facts.Value, typ string) {
	entity, _ := result.Index.Describe(extract.ValueKind, id)
	variants := result.Variants(id)
	for i, variant := range variants {
		tensor := Tensor{
			Name: entity.Name, Line: entity.Position.Line, Column: entity.Position.Column, Type: typ,
			State: variant.State, Devices: variant.Devices, Predicted: variant.Predicted, Source: explorer.SourceOf(result, id),
		}
		if tensor.Devices == nil {
			tensor.Devices = []string{}
		}
		if variant.Cause != nil {
			op, _ := result.Index.Describe(extract.OpKind, result.Index.OpID(variant.Cause))
			tensor.Cause = &Cause{op.Name, op.Position.Line, op.Position.Column}
		}
		if len(variants) > 1 {
			tensor.Calls = explorer.CallsOf(result, variants, i)
		}
		g.Tensors = append(g.Tensors, tensor)
	}
}

// Only keeps the functions of a name, which may leave out its "@".
func Only(modules []*Module, function string) ([]*Module, error) {
	name := "@" + strings.TrimPrefix(function, "@")
	var kept []*Module
	var others []string
	for _, m := range modules {
		only := &Module{File: m.File}
		for _, group := range m.Groups {
			others = append(others, group.Function)
			if group.Function == name {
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
