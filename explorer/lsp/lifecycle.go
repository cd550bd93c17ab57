package lsp

import (
	"context"
	"slices"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/affinity/affinity/rules/project"
)

// client is what the server needs to know of the editor.
type client struct {
	// root is the first folder that is open, or "".
	root string
	// These say what it can take.
	markdown, symbolTree, versionedEdits, hintRefresh, fileWatchers bool
}

func newClient(params *protocol.InitializeParams) client {
	var c client
	if folders, _ := params.WorkspaceFolders.Get(); len(folders) > 0 {
		c.root = pathOf(folders[0].URI)
	} else if root := params.RootURI; root != nil { //nolint:staticcheck // clients without workspace folders still send it
		c.root = pathOf(*root)
	}
	documents, workspace := orZero(params.Capabilities.TextDocument), orZero(params.Capabilities.Workspace)
	c.markdown = slices.Contains(orZero(documents.Hover).ContentFormat, protocol.MarkupKindMarkdown)
	c.symbolTree = orZero(orZero(documents.DocumentSymbol).HierarchicalDocumentSymbolSupport)
	c.versionedEdits = orZero(orZero(workspace.WorkspaceEdit).DocumentChanges)
	c.hintRefresh = orZero(orZero(workspace.InlayHint).RefreshSupport)
	c.fileWatchers = orZero(orZero(workspace.DidChangeWatchedFiles).DynamicRegistration)
	return c
}

func orZero[T any](optional *T) (value T) {
	if optional != nil {
		return *optional
	}
	return value
}

// pathOf gives the path of a file, or "" for a buffer that is none.
func pathOf(address uri.URI) string {
	if !address.IsFile() {
		return ""
	}
	return address.FsPath()
}

func initialize(_ context.Context, s *server, request *jsonrpc2.Request) (any, error) {
	var params protocol.InitializeParams
	if err := decode(request, &params); err != nil {
		return nil, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.client = newClient(&params)
	if s.stage == starting {
		s.stage = serving
	}
	yes := protocol.Boolean(true)
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "affinity", Version: protocol.NewOptional(s.options.Version)},
		Capabilities: protocol.ServerCapabilities{
			PositionEncoding:          protocol.PositionEncodingKindUTF16,
			TextDocumentSync:          &protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: yes},
			HoverProvider:             yes,
			DefinitionProvider:        yes,
			ReferencesProvider:        yes,
			DocumentHighlightProvider: yes,
			DocumentSymbolProvider:    yes,
			InlayHintProvider:         yes,
			RenameProvider:            &protocol.RenameOptions{PrepareProvider: new(true)},
			CodeActionProvider:        &protocol.CodeActionOptions{CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix, fixAllKind}},
			CompletionProvider:        &protocol.CompletionOptions{TriggerCharacters: []string{".", "@", "$"}},
		},
	}, nil
}

// initialized asks to hear of files that change outside the editor.
func initialized(_ context.Context, s *server, _ *jsonrpc2.Request) (any, error) {
	if !s.client.fileWatchers {
		return nil, nil
	}
	var watched protocol.DidChangeWatchedFilesRegistrationOptions
	for _, pattern := range []string{project.FileName, "*.dl", "*.spec"} {
		watched.Watchers = append(watched.Watchers, protocol.FileSystemWatcher{GlobPattern: protocol.Pattern("**/" + pattern)})
	}
	options, err := protocol.Marshal(&watched)
	if err != nil {
		return nil, err
	}
	registration := protocol.Registration{ID: "files", Method: protocol.MethodWorkspaceDidChangeWatchedFiles, RegisterOptions: options}
	go s.ask(protocol.MethodClientRegisterCapability, &protocol.RegistrationParams{Registrations: []protocol.Registration{registration}})
	return nil, nil
}

// ask sends a request whose answer changes nothing, and waits for that or for the session's end.
func (s *server) ask(method string, params any) {
	if _, err := s.conn.Call(s.ctx, method, params, nil); err != nil && s.ctx.Err() == nil {
		s.log("%s: %v", method, err)
	}
}

func shutdown(_ context.Context, s *server, _ *jsonrpc2.Request) (any, error) {
	s.shutDown()
	return nil, nil
}

// shutDown ends the work on all documents, and reports whether that was done before.
func (s *server) shutDown() (already bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	already = s.stage == stopped
	s.stage = stopped
	for address := range s.documents {
		s.close(address)
	}
	return already
}

func (s *server) cancelRequest(params *protocol.CancelParams) {
	var id jsonrpc2.ID
	switch given := params.ID.(type) {
	case protocol.Integer:
		id = jsonrpc2.NewNumberID(int64(given))
	case protocol.String:
		id = jsonrpc2.NewStringID(string(given))
	}
	if cancel := s.running[id]; cancel != nil {
		cancel(protocol.ErrRequestCancelled)
	}
}
