package affinity

import (
	"context"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
)

// Annotate is Analyze, and also sets IREE's stream.affinities attributes on the module.
func (a *Analyzer) Annotate(ctx context.Context, module *ir.Module, options rules.Options) (*Result, error) {
	options.Wanted = library.Wanted(options.Wanted, "annotated", "execution", "usage")
	result, err := a.Analyze(ctx, module, options)
	if err != nil {
		return nil, err
	}
	defer phase.Start(ctx, "annotate")()
	if err := result.SetAttributes(); err != nil {
		return nil, err
	}
	index := result.Index
	execution := newArrays(module, readSets(result.Result, "execution", index.NumOps()))
	lives := newArrays(module, result.devices)
	usage := newArrays(module, readSets(result.Result, "usage", index.NumValues()))
	var ids []facts.Value
	var attrs []ir.NamedAttr
	for id, annotated := range members(result.Result, "annotated", index.NumOps()) {
		if !annotated {
			continue
		}
		op := index.Op(facts.Value(id))
		if len(execution.of(facts.Value(id))) > 0 {
			attrs = append(attrs, ir.NamedAttr{Name: "stream.affinities", Value: execution.array(facts.Value(id))})
		}
		if ids = result.appendTracked(ids[:0], op.Operands()); len(ids) > 0 {
			attrs = append(attrs, ir.NamedAttr{Name: "stream.affinities.operands", Value: lives.arrayOfEach(ids)})
			attrs = append(attrs, ir.NamedAttr{Name: "stream.affinities.operands.usage", Value: usage.arrayOfEach(ids)})
		}
		if ids = result.appendTracked(ids[:0], op.Results()); len(ids) > 0 {
			attrs = append(attrs, ir.NamedAttr{Name: "stream.affinities.results", Value: lives.arrayOfEach(ids)})
			attrs = append(attrs, ir.NamedAttr{Name: "stream.affinities.results.usage", Value: usage.arrayOfEach(ids)})
		}
		op.SetAttrs(attrs...)
		attrs = attrs[:0]
	}
	return result, nil
}

func (r *Result) appendTracked(ids []facts.Value, values []*ir.Value) []facts.Value {
	for _, v := range values {
		if id := r.Index.ValueID(v); r.tracked[id] {
			ids = append(ids, id)
		}
	}
	return ids
}

// arrays spells sets of devices as array attributes.
type arrays struct {
	deviceSets
	module *ir.Module
	attrs  []*ir.Attribute // one for each distinct set
	// Nearly every op has one or two tensors, and few pairs of sets occur.
	ofFew map[[2]int32]*ir.Attribute
}

func newArrays(module *ir.Module, sets deviceSets) *arrays {
	a := &arrays{deviceSets: sets, module: module, ofFew: map[[2]int32]*ir.Attribute{}}
	for _, devices := range sets.distinct {
		a.attrs = append(a.attrs, module.ArrayAttr(devices))
	}
	return a
}

func (a *arrays) array(id facts.Value) *ir.Attribute { return a.attrs[a.places[id]] }

func (a *arrays) arrayOfEach(ids []facts.Value) *ir.Attribute {
	key := [2]int32{-1, -1}
	if len(ids) > len(key) {
		return a.build(ids)
	}
	for i, id := range ids {
		key[i] = a.places[id]
	}
	array := a.ofFew[key]
	if array == nil {
		array = a.build(ids)
		a.ofFew[key] = array
	}
	return array
}

func (a *arrays) build(ids []facts.Value) *ir.Attribute {
	members := make([]*ir.Attribute, len(ids))
	for i, id := range ids {
		members[i] = a.array(id)
	}
	return a.module.ArrayAttr(members)
}
