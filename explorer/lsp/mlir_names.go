package lsp

import (
	"cmp"
	"context"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"github.com/affinity/affinity/explorer/lsp/internal/names"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/origin"
)

func (m *mlirReading) definitions(offset int) []protocol.Location {
	return m.locations(offset, (*names.Index).Definitions)
}

func (m *mlirReading) references(offset int) []protocol.Location {
	return m.locations(offset, (*names.Index).References)
}

func (m *mlirReading) locations(offset int, find func(*names.Index, names.Name) []names.Name) (found []protocol.Location) {
	index := m.partAt(offset).names()
	if name, ok := index.At(offset); ok {
		for _, other := range find(index, name) {
			found = append(found, m.text.location(other.Start, other.End))
		}
	}
	return found
}

// prepareRename offers the name without its sigil, which is how editors select a word.
func (m *mlirReading) prepareRename(_ context.Context, params *protocol.PrepareRenameParams) (*protocol.PrepareRenamePlaceholder, error) {
	offset := m.text.offset(params.Position)
	name, ok := m.partAt(offset).names().At(offset)
	if !ok {
		return nil, nil
	}
	placeholder := name.Text
	if name.Kind != names.Symbol {
		placeholder = placeholder[1:]
	}
	return &protocol.PrepareRenamePlaceholder{Range: m.text.span(name.Start, name.End), Placeholder: placeholder}, nil
}

func (m *mlirReading) rename(ctx context.Context, params *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	offset := m.text.offset(params.Position)
	index := m.partAt(offset).names()
	name, ok := index.At(offset)
	if !ok {
		return nil, jsonrpc2.NewError(requestFailed, "there is no value, symbol, block or alias here")
	}
	edits, err := index.Rename(ctx, name, params.NewName)
	if err != nil {
		return nil, jsonrpc2.NewError(requestFailed, err.Error())
	}
	return m.workspaceEdit(m.text.edits(edits)), nil
}

func (m *mlirReading) symbols() (all []protocol.DocumentSymbol) {
	for _, p := range m.parts {
		all = m.appendSymbols(all, p.names(), p.module.Top)
	}
	return all
}

// appendSymbols adds an op's symbol with those inside it, or only those if it has none.
func (m *mlirReading) appendSymbols(list []protocol.DocumentSymbol, index *names.Index, op *ir.Operation) []protocol.DocumentSymbol {
	if _, isSymbol := names.SymbolOf(op); !isSymbol || !names.HasText(op) {
		return m.appendInnerSymbols(list, index, op)
	}
	name, _ := index.SymbolIn(op)
	symbol := protocol.DocumentSymbol{
		Name: origin.Symbol(op), Detail: new(op.Name()), Kind: protocol.SymbolKindVariable,
		Range:          m.text.span(names.StartOf(op), int(op.End)),
		SelectionRange: m.text.span(max(name.Start, int(op.Offset)), cmp.Or(name.End, int(op.Offset))),
		Children:       m.appendInnerSymbols(nil, index, op),
	}
	switch {
	case op.Attr("function_type") != nil:
		symbol.Kind = protocol.SymbolKindFunction
	case symbol.Children != nil || op.Name() == "builtin.module":
		symbol.Kind = protocol.SymbolKindModule
	}
	return append(list, symbol)
}

func (m *mlirReading) appendInnerSymbols(list []protocol.DocumentSymbol, index *names.Index, op *ir.Operation) []protocol.DocumentSymbol {
	for _, region := range op.Regions() {
		for _, block := range region.Blocks() {
			for inner := range block.Ops() {
				list = m.appendSymbols(list, index, inner)
			}
		}
	}
	return list
}
