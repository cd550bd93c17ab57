package extract

import (
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

var structureFacts = map[string]extractor{
	"op":   extractOps,
	"root": func(w *writer) { w.Add(w.OpID(w.module.Top)) },
	"parent": func(w *writer) {
		w.Grow(len(w.ops.items))
		relateOps(w, (*ir.Operation).Parent)
	},
	"next_op":    func(w *writer) { relateOps(w, (*ir.Operation).Next) },
	"first_op":   func(w *writer) { relateBlocks(w, (*ir.Block).First) },
	"terminator": func(w *writer) { relateBlocks(w, (*ir.Block).Last) },
	"op_block": func(w *writer) {
		w.Grow(len(w.ops.items))
		for id, block := range w.blocks.all {
			position := 0
			for op := range block.Ops() {
				w.Add(w.OpID(op), number(id), number(position))
				position++
			}
		}
	},
	"region": func(w *writer) {
		for id, region := range w.regions.all {
			w.Add(w.OpID(region.Parent()), number(region.Index()), number(id))
		}
	},
	"block": func(w *writer) {
		for id, region := range w.regions.all {
			for index, block := range region.Blocks() {
				w.Add(number(id), number(index), w.BlockID(block))
			}
		}
	},
	"op_position": func(w *writer) {
		for id, op := range w.ops.all {
			if position := w.position(op.Offset); position.Line > 0 {
				w.Add(number(id), number(position.Line), number(position.Column))
			}
		}
	},
	"inexact": func(w *writer) {
		for _, id := range w.inexact {
			w.Add(id)
		}
	},
	"unspecified": func(w *writer) {
		for place, name := range w.names {
			if w.specs[name] == nil || len(w.inexact) > 0 && w.ops.items[place].Inexact() {
				w.Add(number(w.ops.id(place)))
			}
		}
	},
	"op_trait": func(w *writer) {
		for spec := range w.usedSpecs {
			for _, trait := range spec.Traits {
				w.Add(w.symbol(spec.Name), w.symbol(trait.Name))
			}
		}
	},
	"op_trait_argument": func(w *writer) {
		for spec := range w.usedSpecs {
			for _, trait := range spec.Traits {
				for index, argument := range trait.Args {
					w.Add(w.symbol(spec.Name), w.symbol(trait.Name), number(index), w.symbol(argument))
				}
			}
		}
	},
}

func extractOps(w *writer) {
	w.Grow(len(w.ops.items))
	names := make([]facts.Value, len(w.specs)) // each symbol plus one
	for place, nameID := range w.names {
		name := &names[nameID]
		if *name == 0 {
			*name = w.symbol(w.ops.items[place].Name()) + 1
		}
		w.Add(number(w.ops.id(place)), *name-1)
	}
}

func relateOps(w *writer, other func(*ir.Operation) *ir.Operation) {
	for id, op := range w.ops.all {
		if found := other(op); found != nil {
			w.Add(number(id), w.OpID(found))
		}
	}
}

func relateBlocks(w *writer, member func(*ir.Block) *ir.Operation) {
	for id, block := range w.blocks.all {
		if op := member(block); op != nil {
			w.Add(number(id), w.OpID(op))
		}
	}
}
