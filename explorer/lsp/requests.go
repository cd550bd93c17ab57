package lsp

import (
	"context"
	"slices"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// requestFailed is the protocol's code for a valid request that cannot be met. Editors show its message.
const requestFailed jsonrpc2.Code = -32803

// questionOf gives the handler of a request about one document, or nil.
func questionOf(method string) handler {
	switch method {
	case protocol.MethodTextDocumentHover:
		return question(answerHover)
	case protocol.MethodTextDocumentDefinition:
		return question(answerDefinition)
	case protocol.MethodTextDocumentReferences:
		return question(answerReferences)
	case protocol.MethodTextDocumentDocumentHighlight:
		return question(answerHighlights)
	case protocol.MethodTextDocumentDocumentSymbol:
		return question(answerSymbols)
	case protocol.MethodTextDocumentPrepareRename:
		return question(only((*mlirReading).prepareRename))
	case protocol.MethodTextDocumentRename:
		return question(only((*mlirReading).rename))
	case protocol.MethodTextDocumentInlayHint:
		return question(only((*mlirReading).inlayHints))
	case protocol.MethodTextDocumentCodeAction:
		return question(only((*mlirReading).codeActions))
	case protocol.MethodTextDocumentCompletion:
		return answerCompletion
	}
	return nil
}

// answerer answers a request from a revision that has been read.
type answerer[Params, Result any] func(context.Context, *revision, *Params) (*Result, error)

// question makes a handler that answers from the text as it is when the request arrives,
// or says that the text has changed.
func question[Params, Result any](answer answerer[Params, Result]) handler {
	return func(ctx context.Context, s *server, request *jsonrpc2.Request) (any, error) {
		var params Params
		if err := decode(request, &params); err != nil {
			return nil, err
		}
		call, err := s.begin(ctx, request)
		if call == nil {
			return nil, err
		}
		defer call.end()
		if err := await(call.ctx, call.revision.read); err != nil {
			return nil, err
		}
		var result *Result
		if call.revision.failure == nil {
			result, err = answer(call.ctx, call.revision, &params)
		}
		switch {
		case call.ctx.Err() != nil:
			return nil, context.Cause(call.ctx)
		case result == nil:
			return nil, err
		}
		return result, err
	}
}

// only adapts the method of one language's readings. For the other language, the answer is null.
func only[Reading reading, Params, Result any](answer func(Reading, context.Context, *Params) (*Result, error)) answerer[Params, Result] {
	return func(ctx context.Context, r *revision, params *Params) (*Result, error) {
		if own, ok := r.reading.(Reading); ok {
			return answer(own, ctx, params)
		}
		return nil, nil
	}
}

// call is a request that is being answered.
type call struct {
	// ctx ends when the editor cancels the request or changes the text.
	ctx      context.Context
	language language
	revision *revision
	end      func()
}

// begin ties a request to its document's current revision, and lets the next message be read.
// It gives nil if the document is not open.
func (s *server) begin(ctx context.Context, request *jsonrpc2.Request) (*call, error) {
	var about struct {
		TextDocument struct {
			URI uri.URI `json:"uri"`
		} `json:"textDocument"`
	}
	if err := decode(request, &about); err != nil {
		return nil, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	d := s.documents[about.TextDocument.URI]
	if d == nil {
		return nil, nil
	}
	jsonrpc2.Async(ctx)
	r := d.current
	id := request.ID()
	r.users.Add(1)
	own, cancel := context.WithCancelCause(r.ctx)
	s.running[id] = cancel
	return &call{own, d.language, r, func() {
		cancel(nil)
		r.users.Done()
		s.mutex.Lock()
		defer s.mutex.Unlock()
		delete(s.running, id)
	}}, nil
}

func answerHover(ctx context.Context, r *revision, params *protocol.HoverParams) (*protocol.Hover, error) {
	found, err := r.reading.hover(ctx, r.text.offset(params.Position))
	if found == nil {
		return nil, err
	}
	return &protocol.Hover{Contents: r.server.client.markup(found.blocks...), Range: new(r.text.span(found.start, found.end))}, nil
}

func answerDefinition(_ context.Context, r *revision, params *protocol.DefinitionParams) (*[]protocol.Location, error) {
	return new(r.reading.definitions(r.text.offset(params.Position))), nil
}

func answerReferences(_ context.Context, r *revision, params *protocol.ReferenceParams) (*[]protocol.Location, error) {
	offset := r.text.offset(params.Position)
	found := r.reading.references(offset)
	if !params.Context.IncludeDeclaration {
		definitions := r.reading.definitions(offset)
		found = slices.DeleteFunc(found, func(l protocol.Location) bool { return slices.Contains(definitions, l) })
	}
	return &found, nil
}

func answerHighlights(_ context.Context, r *revision, params *protocol.DocumentHighlightParams) (*[]protocol.DocumentHighlight, error) {
	var found []protocol.DocumentHighlight
	for _, location := range r.reading.references(r.text.offset(params.Position)) {
		if location.URI == r.text.uri {
			found = append(found, protocol.DocumentHighlight{Range: location.Range, Kind: protocol.DocumentHighlightKindText})
		}
	}
	return &found, nil
}

func answerSymbols(_ context.Context, r *revision, _ *protocol.DocumentSymbolParams) (*protocol.DocumentSymbolResult, error) {
	tree := r.reading.symbols()
	if r.server.client.symbolTree {
		return new(protocol.DocumentSymbolResult(protocol.DocumentSymbolSlice(tree))), nil
	}
	return new(protocol.DocumentSymbolResult(flatten(protocol.SymbolInformationSlice{}, tree, r.text.uri, nil))), nil
}

// flatten appends a tree of symbols to a list, for an editor that takes no tree.
func flatten(list protocol.SymbolInformationSlice, tree []protocol.DocumentSymbol, file uri.URI, container *string) protocol.SymbolInformationSlice {
	for _, symbol := range tree {
		base := protocol.BaseSymbolInformation{Name: symbol.Name, Kind: symbol.Kind, ContainerName: container}
		list = append(list, protocol.SymbolInformation{BaseSymbolInformation: base, Location: protocol.Location{URI: file, Range: symbol.Range}})
		list = flatten(list, symbol.Children, file, &symbol.Name)
	}
	return list
}

// workspaceEdit carries the text's version where the editor takes one, so that it refuses edits that have gone stale.
func (r *revision) workspaceEdit(edits []protocol.TextEdit) *protocol.WorkspaceEdit {
	if !r.server.client.versionedEdits {
		return &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{r.text.uri: edits}}
	}
	change := &protocol.TextDocumentEdit{Edits: []protocol.TextDocumentEditElement{}}
	change.TextDocument.URI = r.text.uri
	change.TextDocument.Version = &r.text.version
	for i := range edits {
		change.Edits = append(change.Edits, &edits[i])
	}
	return &protocol.WorkspaceEdit{DocumentChanges: []protocol.DocumentChange{change}}
}
