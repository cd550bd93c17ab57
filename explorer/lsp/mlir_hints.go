package lsp

import (
	"context"
	"slices"
	"sort"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/explorer/lsp/internal/names"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/sharding"
)

// inlayHints puts the devices or the sharding of each tensor after its definition.
func (m *mlirReading) inlayHints(ctx context.Context, params *protocol.InlayHintParams) (*[]protocol.InlayHint, error) {
	if err := await(ctx, m.checked); err != nil {
		return nil, err
	}
	start, end := m.text.offset(params.Range.Start), m.text.offset(params.Range.End)
	var hints []protocol.InlayHint
	for _, p := range m.parts {
		if p.End < start || p.Start > end {
			continue
		}
		label := labeller(ctx, p)
		if label == nil {
			continue
		}
		for _, name := range p.names().Between(start, end) {
			if text := hintAt(p.names(), name, label); text != "" {
				hints = append(hints, protocol.InlayHint{Position: m.text.position(name.SuffixEnd), Label: protocol.String(text), PaddingLeft: new(true)})
			}
		}
	}
	return &hints, nil
}

// hintAt gives the labels of the values that a name defines, or "".
func hintAt(index *names.Index, name names.Name, label func(*ir.Value) string) string {
	if name.Kind != names.Value {
		return ""
	}
	target, ok := index.Resolve(name)
	if !ok || int(target.Value.Offset) != name.Start {
		return ""
	}
	var labels []string
	for _, v := range names.Group(target.Value) {
		labels = append(labels, label(v))
	}
	if len(slices.Compact(slices.Clone(labels))) == 1 {
		return diag.Printable(labels[0])
	}
	for i := range labels {
		if labels[i] == "" {
			labels[i] = "-"
		}
	}
	return diag.Printable(strings.Join(labels, "; "))
}

// labeller gives what labels the values of a part, or nil if its analysis has failed or found no device.
func labeller(ctx context.Context, p *part) func(*ir.Value) string {
	switch {
	case p.report == nil:
	case p.report.Sharding != nil:
		if found, err := p.causes(ctx); err == nil {
			return func(v *ir.Value) string { return shardingLabel(found.sharded, v) }
		}
	case len(p.report.Devices) > 0:
		return func(v *ir.Value) string { return deviceLabel(p.report.Placement, v) }
	}
	return nil
}

// deviceLabel lists the ways in which calls place a value.
func deviceLabel(result *placement.Result, v *ir.Value) string {
	var ways []string
	for _, variant := range result.Variants(result.Index.ValueID(v)) {
		devices := strings.Join(variant.Devices, ", ")
		switch variant.State {
		case placement.Placed:
			ways = append(ways, devices)
		case placement.Default:
			ways = append(ways, devices+" (default)")
		default:
			ways = append(ways, string(variant.State))
		}
	}
	return strings.Join(ways, " | ")
}

// shardingLabel lists the ways in which a value is split. One that never is gets no label.
func shardingLabel(result *sharding.Result, v *ir.Value) string {
	id := result.Index.ValueID(v)
	tensors := result.Tensors[sort.Search(len(result.Tensors), func(i int) bool { return result.Tensors[i].Value >= id }):]
	var ways []string
	isSplit := false
	for i := 0; i < len(tensors) && tensors[i].Value == id; i++ {
		ways = append(ways, tensors[i].Sharding)
		isSplit = isSplit || !tensors[i].IsReplicated()
	}
	if !isSplit {
		return ""
	}
	return strings.Join(ways, " | ")
}
