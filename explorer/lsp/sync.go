package lsp

import (
	"path/filepath"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// This file follows the editor's buffers. Its methods run with the server's mutex held.

// openParams keeps the URI as the editor spells it, which the protocol's own type does
// not. Some editors know a buffer only by that spelling.
type openParams struct {
	TextDocument struct {
		URI        string `json:"uri"`
		LanguageID string `json:"languageId"`
		Version    int32  `json:"version"`
		Text       string `json:"text"`
	} `json:"textDocument"`
}

func (s *server) didOpen(params *openParams) {
	item := params.TextDocument
	address, err := uri.Parse(item.URI)
	if err != nil {
		s.log("cannot open %q: %v", item.URI, err)
		return
	}
	d := &document{path: pathOf(address)}
	switch extension := strings.ToLower(filepath.Ext(address.Path())); {
	case extension == ".dl", item.LanguageID == "datalog", item.LanguageID == "souffle":
		d.language = &datalog{}
	case extension == ".mlir", item.LanguageID == "mlir":
		d.language = &mlir{}
	default:
		return
	}
	s.close(address)
	s.documents[address] = d
	s.revise(d, newText(uri.URI(item.URI), item.Version, item.Text))
	s.reviseIncluders(d)
}

func (s *server) didChange(params *protocol.DidChangeTextDocumentParams) {
	d := s.documents[params.TextDocument.URI]
	if d == nil {
		return
	}
	edited := d.current.text
	version := params.TextDocument.Version
	for _, change := range params.ContentChanges {
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangePartial:
			edited = newText(edited.uri, version, edited.replace(change.Range, change.Text))
		case *protocol.TextDocumentContentChangeWholeDocument:
			edited = newText(edited.uri, version, change.Text)
		}
	}
	if edited.version != version {
		edited = newText(edited.uri, version, edited.raw)
	}
	s.revise(d, edited)
	s.reviseIncluders(d)
}

func (s *server) didClose(params *protocol.DidCloseTextDocumentParams) {
	address := params.TextDocument.URI
	d := s.documents[address]
	if d == nil {
		return
	}
	s.close(address)
	s.reviseIncluders(d)
	spelled := d.current.text.uri
	s.work.Go(func() { s.withdrawDiagnostics(address, spelled) })
}

func (s *server) didSave(params *protocol.DidSaveTextDocumentParams) {
	// Saving a module changes nothing, but is the user's way to have a broken project read again.
	if d := s.documents[params.TextDocument.URI]; d == nil || d.isDatalog() || s.projects.anyBroken.Load() {
		s.reviseAll()
	}
}

func (s *server) didChangeWatchedFiles(*protocol.DidChangeWatchedFilesParams) { s.reviseAll() }

// reviseAll checks every document again, since files on disk have changed.
func (s *server) reviseAll() {
	s.projects.anyBroken.Store(false)
	s.projects.saves.Add(1)
	for _, d := range s.documents {
		s.revise(d, d.current.text)
	}
	if s.client.hintRefresh {
		go s.ask(protocol.MethodWorkspaceInlayHintRefresh, nil)
	}
}

// reviseIncluders checks again the other rule files of the program that a document is in.
func (s *server) reviseIncluders(changed *document) {
	if !changed.isDatalog() || changed.path == "" {
		return
	}
	for _, d := range s.documents {
		if rules, ok := d.language.(*datalog); ok && d != changed && rules.mayInclude(changed.path) {
			s.revise(d, d.current.text)
		}
	}
}

// openRules gives the texts of the open rule files, by their paths.
func (s *server) openRules() map[string]*text {
	open := map[string]*text{}
	for _, d := range s.documents {
		if d.isDatalog() && d.path != "" && d.current != nil {
			open[d.path] = d.current.text
		}
	}
	return open
}
