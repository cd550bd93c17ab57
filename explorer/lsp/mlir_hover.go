package lsp

import (
	"bufio"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/explorer"
	"github.com/affinity/affinity/explorer/lsp/internal/names"
	"github.com/affinity/affinity/explorer/shardings"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/sharding"
)

// mostExplained is how many results of a group, such as %x:8, a hover explains.
const mostExplained = 4

func (m *mlirReading) hover(ctx context.Context, offset int) (*hover, error) {
	p := m.partAt(offset)
	index := p.names()
	name, ok := index.At(offset)
	if !ok {
		return m.hoverOp(index.OpAt(offset), offset), nil
	}
	target, ok := index.Resolve(name)
	if !ok {
		return nil, nil
	}
	h := &hover{start: name.Start, end: name.SuffixEnd}
	if name.Kind == names.Value {
		values := names.Group(target.Value)
		if name.Member >= 0 && name.Member < len(values) {
			values = values[name.Member : name.Member+1]
		}
		h.blocks = m.describeValues(ctx, p, values)
		return h, nil
	}
	for _, definition := range index.Definitions(name) {
		start, end := m.text.lineAround(definition.Start)
		h.blocks = append(h.blocks, block{"mlir", m.text.content()[start:end]})
	}
	for _, op := range index.Definers(target) {
		if len(op.Regions()) == 0 && op.Attr("function_type") == nil {
			h.blocks = append(h.blocks, m.explain(ctx, p, func(c *causes) string { return c.ofGlobal(op) }))
		}
	}
	if h.blocks == nil {
		return nil, nil
	}
	return h, nil
}

// hoverOp shows the full name and the types of an op, at its name.
func (m *mlirReading) hoverOp(op *ir.Operation, offset int) *hover {
	if op == nil {
		return nil
	}
	h := &hover{start: int(op.Offset)}
	h.end = h.start + wordLength(m.text.content()[h.start:])
	if offset < h.start || offset > h.end {
		return nil
	}
	h.blocks = []block{{"mlir", fmt.Sprintf("%s : (%s) -> (%s)", op.Name(), typesText(op.Operands()), typesText(op.Results()))}}
	if stack := origin.OfOp(op); stack != nil {
		h.blocks = append(h.blocks, block{"text", "from " + stack.String()})
	}
	if op.Inexact() {
		h.blocks = append(h.blocks, block{"text", "It was read inexactly: it has no spec, or its text has an error."})
	}
	return h
}

func typesText(values []*ir.Value) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = typeText(v.Type())
	}
	return strings.Join(texts, ", ")
}

// typeText does not spell out a type that aliases have made huge.
func typeText(t *ir.Type) string {
	if t.TextSize() > mostLines*widestLine {
		return t.Name() + "<...>"
	}
	return t.String()
}

func (m *mlirReading) describeValues(ctx context.Context, p *part, values []*ir.Value) []block {
	var types strings.Builder
	for _, v := range values {
		fmt.Fprintf(&types, "%s : %s\n", v.Name(), typeText(v.Type()))
	}
	blocks := []block{{"mlir", types.String()}}
	for _, v := range values[:min(len(values), mostExplained)] {
		if !slices.Contains([]ir.TypeKind{ir.IntegerType, ir.FloatType, ir.IndexType}, v.Type().Kind()) {
			blocks = append(blocks, m.explain(ctx, p, func(c *causes) string { return c.ofValue(v) }))
		}
	}
	return blocks
}

// explain gives an answer from a part's causes, or the reason why there are none.
func (m *mlirReading) explain(ctx context.Context, p *part, ask func(*causes) string) block {
	found, err := p.causes(ctx)
	if err != nil {
		return block{"text", "The analysis has no answer: " + err.Error()}
	}
	return block{"text", ask(found)}
}

// causes says why a module's tensors are as they are. It has either devices or shardings, or for a module that names neither, nothing.
type causes struct {
	placed  *placement.Result
	devices *explorer.Causes
	sharded *sharding.Result
}

func (m *mlirReading) findCauses(ctx context.Context, module *ir.Module) (*causes, error) {
	if sharding.IsSharded(module) {
		analyzer, err := m.tools.shardings()
		if err != nil {
			return nil, err
		}
		options := sharding.Options{Causes: true}
		options.Threads = m.solving.Threads
		result, err := analyzer.Analyze(ctx, module, options)
		return &causes{sharded: result}, err
	}
	options := m.lintOptions()
	options.Causes = true
	report, err := m.tools.linter.Lint(ctx, module, options)
	if err != nil || len(report.Devices) == 0 {
		return &causes{}, err
	}
	devices, err := explorer.NewCauses(report.Placement)
	return &causes{placed: report.Placement, devices: devices}, err
}

// ofValue gives what 'affinity why' prints of a value, or "" if it is no tensor.
func (c *causes) ofValue(v *ir.Value) string {
	switch {
	case c.placed != nil:
		return c.ofPlaced(c.placed.Index.ValueID(v))
	case c.sharded != nil:
		return c.ofSharded(v)
	}
	return ""
}

// ofGlobal is ofValue for the content of a global.
func (c *causes) ofGlobal(op *ir.Operation) string {
	if c.placed == nil {
		return ""
	}
	for id := range c.placed.Values() {
		if owner, position := c.placed.Index.Cell(id); owner == op && position < 0 {
			return c.ofPlaced(id)
		}
	}
	return ""
}

func (c *causes) ofPlaced(id facts.Value) string {
	var texts []string
	for _, answer := range c.devices.Why(id) {
		texts = append(texts, answer.Text(c.placed.Index.Module(), explorer.TextOptions{}))
	}
	return strings.Join(texts, "\n")
}

// ofSharded gives the tensor's own sharding first, and then the collectives that it takes part in.
func (c *causes) ofSharded(v *ir.Value) string {
	place := c.sharded.Index.Module().Source.Position(int(v.Offset))
	answer, err := shardings.Ask([]*sharding.Result{c.sharded}, fmt.Sprintf("%d:%d", place.Line, place.Column))
	if err != nil {
		return "" // it is no tensor with dimensions
	}
	id := c.sharded.Index.ValueID(v)
	own := shardings.Answer{Tensors: slices.DeleteFunc(answer.Tensors, func(e sharding.Explanation) bool { return e.Tensor.Value != id })}
	around := shardings.Answer{Collectives: answer.Collectives}
	for i := range around.Collectives {
		around.Collectives[i].Because = nil // a hover on those tensors explains them
	}
	var text strings.Builder
	out := bufio.NewWriter(&text)
	own.WriteText(out, false)
	around.WriteText(out, false)
	_ = out.Flush() // a Builder cannot fail
	return text.String()
}
