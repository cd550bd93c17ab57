package spv

import (
	"strings"

	"github.com/affinity/affinity/ir"
)

func (e *encoder) function(op *ir.Operation) {
	signature := op.Attr("function_type").Type()
	types := []uint32{e.resultType(signature.Results())}
	for _, input := range signature.Inputs() {
		types = append(types, e.typ(input))
	}
	id := e.named(op)
	e.emit(&e.code, "Function", types[0], id, e.enumAttr(op.Attr("function_control")), e.declareOnce("TypeFunction", nil, types...))
	if linkage := op.Attr("linkage_attributes"); linkage != nil {
		kind := "Export"
		if strings.HasSuffix(linkage.Body(), "<Import>>") {
			kind = "Import"
		}
		e.decorate(id, "LinkageAttributes", append(e.literal(op.Attr("sym_name").Str()), e.enum("LinkageType", kind))...)
	}
	body := op.Regions()[0]
	for i, t := range types[1:] {
		parameter := e.newID()
		e.emit(&e.code, "FunctionParameter", t, parameter)
		if body.Entry() != nil {
			e.values[body.Entry().Arguments()[i]] = parameter
		}
		if attrs := op.Attr("arg_attrs").Elements(); attrs != nil {
			if decoration := attrs[i].Entries().Get("spirv.decoration"); decoration != nil {
				e.emit(&e.decorations, "Decorate", parameter, e.enumAttr(decoration))
			}
		}
	}
	for _, block := range body.Blocks() {
		e.block(block)
	}
	e.emit(&e.code, "FunctionEnd")
}

func (e *encoder) resultType(results []*ir.Type) uint32 {
	if len(results) == 0 {
		return e.voidType()
	}
	return e.typ(results[0])
}

func (e *encoder) label(block *ir.Block) uint32 { return idOf(e, e.labels, block) }

// block writes a block. A construct in it ends it, and the construct's merge block takes the rest.
func (e *encoder) block(block *ir.Block) {
	if len(block.Arguments()) > 0 && block != block.Region().Entry() {
		e.failf("a block has arguments")
	}
	e.emit(&e.code, "Label", e.label(block))
	for op := range block.Ops() {
		e.current = op
		if op.Next() == nil {
			e.declareMerge(block)
		}
		if len(op.Regions()) == 0 {
			e.instruction(op)
			continue
		}
		inner := op.Regions()[0].Blocks()
		e.emit(&e.code, "Branch", e.label(inner[0]))
		for _, block := range inner {
			e.block(block)
		}
	}
}

// declareMerge writes the instruction that goes before the terminator of a construct's header.
// A selection's header is its first block. A loop's is its second, and its last but one continues it.
func (e *encoder) declareMerge(block *ir.Block) {
	construct := block.Parent()
	blocks := block.Region().Blocks()
	last := len(blocks) - 1
	switch {
	case construct.Name() == "spirv.mlir.selection" && block.Index() == 0:
		e.emit(&e.code, "SelectionMerge", e.label(blocks[last]), e.enumAttr(construct.Attr("selection_control")))
	case construct.Name() == "spirv.mlir.loop" && block.Index() == 1:
		e.emit(&e.code, "LoopMerge", e.label(blocks[last]), e.label(blocks[last-1]), e.enumAttr(construct.Attr("loop_control")))
	}
}
