package extract

import (
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/origin"
)

var locationFacts = map[string]extractor{
	"op_location": func(w *writer) {
		for id, op := range w.ops.all {
			if op.Loc != nil {
				w.Add(number(id), number(op.Loc.ID()))
			}
		}
	},
	"op_source": eachFrame(func(w *writer, op, depth facts.Value, frame ir.Frame) {
		if frame.File != "" {
			w.Add(op, depth, w.symbol(frame.File), number(frame.Line), number(frame.Column))
		}
	}),
	"op_source_name": eachFrame(func(w *writer, op, depth facts.Value, frame ir.Frame) {
		if frame.Name != "" {
			w.Add(op, depth, w.symbol(frame.Name))
		}
	}),
}

// eachFrame makes an extractor that visits the call stack of every op.
func eachFrame(add func(w *writer, op, depth facts.Value, frame ir.Frame)) extractor {
	return func(w *writer) {
		stacks := map[*ir.Attribute]origin.Stack{}
		for id, op := range w.ops.all {
			stack, known := stacks[op.Loc]
			if !known {
				stack = origin.OfOp(op)
				stacks[op.Loc] = stack
			}
			for depth, frame := range stack {
				add(w, number(id), number(depth), frame)
			}
		}
	}
}
