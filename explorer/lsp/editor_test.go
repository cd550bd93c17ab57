package lsp

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/jsonrpc2"
)

// This file is an editor for tests. It has its own JSON and its own count of UTF-16 units, so as not to share the server's mistakes.

type object = map[string]any

type position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

type span struct {
	Start position `json:"start"`
	End   position `json:"end"`
}

type location struct {
	URI   string `json:"uri"`
	Range span   `json:"range"`
}

type diagnostic struct {
	Range    span   `json:"range"`
	Severity int    `json:"severity"`
	Code     string `json:"code"`
	Message  string `json:"message"`
	Related  []struct {
		Location location `json:"location"`
	} `json:"relatedInformation"`
}

type publication struct {
	URI         string       `json:"uri"`
	Version     int          `json:"version"`
	Diagnostics []diagnostic `json:"diagnostics"`
}

type textEdit struct {
	Range   span   `json:"range"`
	NewText string `json:"newText"`
}

type workspaceEdit struct {
	Changes         map[string][]textEdit `json:"changes"`
	DocumentChanges []struct {
		TextDocument struct {
			Version int `json:"version"`
		} `json:"textDocument"`
		Edits []textEdit `json:"edits"`
	} `json:"documentChanges"`
}

type editor struct {
	*testing.T
	conn   jsonrpc2.Conn
	folder string
	served chan error

	mutex     sync.Mutex
	published []publication
}

var modernEditor = object{
	"textDocument": object{"hover": object{"contentFormat": []string{"markdown"}}, "documentSymbol": object{"hierarchicalDocumentSymbolSupport": true}},
	"workspace":    object{"workspaceEdit": object{"documentChanges": true}},
}

// connect starts a server for a folder with some files, whose path needs escapes in a URI.
func connect(t *testing.T, options Options, files map[string]string) *editor {
	e := &editor{T: t, folder: filepath.Join(t.TempDir(), "my módels+@ #1"), served: make(chan error, 1)}
	require.NoError(t, os.Mkdir(e.folder, 0o755))
	for name, text := range files {
		e.write(name, text)
	}
	serverIn, editorOut := io.Pipe()
	editorIn, serverOut := io.Pipe()
	ended := make(chan struct{})
	go func() {
		e.served <- Serve(context.Background(), serverIn, serverOut, options)
		_ = serverOut.Close()
		close(ended)
	}()
	e.conn = jsonrpc2.NewConn(jsonrpc2.NewStream(streams{editorIn, editorOut}))
	e.conn.Go(context.Background(), e.receive)
	t.Cleanup(func() {
		_ = editorOut.Close()
		<-ended
	})
	return e
}

func start(t *testing.T, files map[string]string) *editor {
	return connect(t, Options{}, files).initialize(modernEditor)
}

func (e *editor) initialize(capabilities object) *editor {
	require.NoError(e, e.call("initialize", object{"processId": nil, "rootUri": e.uri(""), "capabilities": capabilities}, nil))
	e.notify("initialized", object{})
	return e
}

func (e *editor) receive(_ context.Context, request *jsonrpc2.Request) (any, error) {
	if request.Method() == "textDocument/publishDiagnostics" {
		var p publication
		assert.NoError(e, json.Unmarshal(request.Params(), &p))
		assert.NotNil(e, p.Diagnostics)
		e.mutex.Lock()
		defer e.mutex.Unlock()
		e.published = append(e.published, p)
	}
	return nil, nil
}

func (e *editor) write(name, text string) {
	path := filepath.Join(e.folder, name)
	require.NoError(e, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(e, os.WriteFile(path, []byte(text), 0o644))
}

func (e *editor) uri(name string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(e.folder, name)), "/")}).String()
}

func (e *editor) call(method string, params, result any) error {
	var raw jsonrpc2.RawMessage
	if _, err := e.conn.Call(e.Context(), method, params, &raw); err != nil || result == nil || len(raw) == 0 {
		return err
	}
	return json.Unmarshal(raw, result)
}

func (e *editor) notify(method string, params any) {
	require.NoError(e, e.conn.Notify(e.Context(), method, params))
}

// buffer is an open file.
type buffer struct {
	*editor
	address, text string
	version       int
}

func (e *editor) open(name, text string) *buffer { return e.openURI(e.uri(name), "", text) }

func (e *editor) openURI(address, language, text string) *buffer {
	e.notify("textDocument/didOpen", object{"textDocument": object{"uri": address, "languageId": language, "version": 1, "text": text}})
	return &buffer{e, address, text, 1}
}

var lineEnd = regexp.MustCompile("\r\n|\r|\n")

func positionIn(text string, offset int) position {
	lines := lineEnd.Split(text[:offset], -1)
	return position{len(lines) - 1, len(utf16.Encode([]rune(lines[len(lines)-1])))}
}

func offsetIn(text string, p position) int {
	start := 0
	if p.Line > 0 {
		start = lineEnd.FindAllStringIndex(text, p.Line)[p.Line-1][1]
	}
	return start + len(string(utf16.Decode(utf16.Encode([]rune(text[start:]))[:p.Character])))
}

// find gives the offset of the "|" in a piece of the text, or else of its start.
func (b *buffer) find(piece string) int {
	at := strings.Index(b.text, strings.Replace(piece, "|", "", 1))
	require.GreaterOrEqual(b, at, 0, "the text has no %q", piece)
	return at + max(strings.Index(piece, "|"), 0)
}

func (b *buffer) replace(old, with string) {
	start := b.find(old)
	b.edit(start, start+len(old), with)
}

func (b *buffer) edit(start, end int, with string) {
	change := object{"range": span{positionIn(b.text, start), positionIn(b.text, end)}, "text": with}
	b.text = b.text[:start] + with + b.text[end:]
	b.version++
	b.notify("textDocument/didChange", object{"textDocument": object{"uri": b.address, "version": b.version}, "contentChanges": []object{change}})
}

func (b *buffer) apply(edit workspaceEdit) {
	edits := edit.Changes[b.address]
	for _, change := range edit.DocumentChanges {
		require.Equal(b, b.version, change.TextDocument.Version)
		edits = append(edits, change.Edits...)
	}
	for _, e := range slices.Backward(edits) {
		b.edit(offsetIn(b.text, e.Range.Start), offsetIn(b.text, e.Range.End), e.NewText)
	}
}

// params are those of any request at a piece of the text.
func (b *buffer) params(piece string) object {
	at := positionIn(b.text, b.find(piece))
	return object{
		"textDocument": object{"uri": b.address}, "position": at, "range": span{at, at},
		"context": object{"includeDeclaration": true, "diagnostics": []object{}, "triggerKind": 1},
	}
}

func (b *buffer) ask(method, piece string, result any) {
	require.NoError(b, b.call("textDocument/"+method, b.params(piece), result), "%s at %s", method, piece)
}

func (b *buffer) hover(piece string) string {
	var hover struct{ Contents struct{ Value string } }
	b.ask("hover", piece, &hover)
	return hover.Contents.Value
}

// show spells a range as "LINE:TEXT".
func (b *buffer) show(s span) string {
	return fmt.Sprintf("%d:%s", s.Start.Line+1, b.text[offsetIn(b.text, s.Start):offsetIn(b.text, s.End)])
}

// places shows the answer to a request for locations. One in another file is "FILE:LINE:COLUMN".
func (b *buffer) places(method, piece string) (shown []string) {
	var found []location
	b.ask(method, piece, &found)
	for _, l := range found {
		if l.URI == b.address {
			shown = append(shown, b.show(l.Range))
		} else {
			shown = append(shown, fmt.Sprintf("%s:%d:%d", filepath.Base(l.URI), l.Range.Start.Line+1, l.Range.Start.Character+1))
		}
	}
	return shown
}

func (b *buffer) rename(piece, name string) error {
	params := b.params(piece)
	params["newName"] = name
	var edit workspaceEdit
	err := b.call("textDocument/rename", params, &edit)
	b.apply(edit)
	return err
}

// latest gives the buffer's last publication, if that is of its present text.
func (b *buffer) latest() (publication, bool) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for _, p := range slices.Backward(b.published) {
		if p.URI == b.address {
			return p, p.Version == b.version
		}
	}
	return publication{}, false
}

// patienceOfTests only keeps a failing test from hanging.
const patienceOfTests = time.Minute

// expect waits until the diagnostics, each as "LINE:TEXT [CODE] MESSAGE", match the patterns one for one.
func (b *buffer) expect(patterns ...string) []diagnostic {
	b.Helper()
	var shown []string
	for deadline := time.Now().Add(patienceOfTests); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		p, isCurrent := b.latest()
		if !isCurrent {
			continue
		}
		shown = nil
		for _, d := range p.Diagnostics {
			shown = append(shown, fmt.Sprintf("%s [%s] %s", b.show(d.Range), d.Code, d.Message))
		}
		if slices.EqualFunc(patterns, shown, func(pattern, line string) bool { return regexp.MustCompile(pattern).MatchString(line) }) {
			return p.Diagnostics
		}
	}
	b.Fatalf("the diagnostics are\n%s\nand not\n%s", strings.Join(shown, "\n"), strings.Join(patterns, "\n"))
	return nil
}
