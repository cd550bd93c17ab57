package lsp

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"pgregory.net/rapid"
)

func codeOf(err error) jsonrpc2.Code {
	if failure, ok := errors.AsType[*jsonrpc2.Error](err); ok {
		return failure.Code
	}
	return 0
}

func TestLifeOfASession(t *testing.T) {
	e := connect(t, Options{}, nil)
	assert.Equal(t, jsonrpc2.ServerNotInitialized, codeOf(e.call("shutdown", nil, nil)))
	e.initialize(modernEditor)
	assert.Equal(t, jsonrpc2.MethodNotFound, codeOf(e.call("textDocument/moniker", object{}, nil)))
	assert.Equal(t, jsonrpc2.InvalidParams, codeOf(e.call("textDocument/hover", object{"position": "here"}, nil)))
	e.notify("textDocument/didChange", object{"contentChanges": 7})
	e.notify("$/unheardOf", nil)
	assert.Empty(t, e.open("notes.txt", "%x").hover("%x"))

	b := e.openURI("untitled:Untitled-1", "mlir", "%x = ")
	b.expect(`syntax`)
	e.notify("textDocument/didClose", b.params(""))
	b.version = 0
	b.expect()

	require.NoError(t, e.call("shutdown", nil, nil))
	assert.Equal(t, jsonrpc2.InvalidRequest, codeOf(e.call("textDocument/hover", b.params(""), nil)))
	e.notify("exit", nil)
	assert.NoError(t, <-e.served)

	rude := start(t, nil)
	rude.notify("exit", nil)
	assert.ErrorIs(t, <-rude.served, ErrNoShutdown)
}

func TestPositionsAndEditsAgreeWithAnEditor(t *testing.T) {
	pieces := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "é", "模", "😀", "\n", "\r\n", "\r ", "\t"}), 0, 12)
	rapid.Check(t, func(t *rapid.T) {
		mark := rapid.SampledFrom([]string{"", byteOrderMark}).Draw(t, "mark")
		before, old, after := strings.Join(pieces.Draw(t, "before"), ""), strings.Join(pieces.Draw(t, "old"), ""), strings.Join(pieces.Draw(t, "after"), "")
		raw := mark + before + old + after
		at := func(offset int) protocol.Position {
			p := positionIn(raw, len(mark)+offset)
			return protocol.Position{Line: uint32(p.Line), Character: uint32(p.Character)}
		}
		text := newText("", 0, raw)
		require.Equal(t, at(len(before)), text.position(len(before)))
		require.Equal(t, len(before), text.offset(at(len(before))))
		require.Equal(t, mark+before+"new"+after, text.replace(protocol.Range{Start: at(len(before)), End: at(len(before + old))}, "new"))
	})
	text := newText("", 0, "ab\r\n😀")
	assert.Equal(t, 2, text.offset(protocol.Position{Character: 99}))
	assert.Equal(t, 4, text.offset(protocol.Position{Line: 1, Character: 1}), "within a surrogate pair")
	assert.Equal(t, 8, text.offset(protocol.Position{Line: 99}))
}

func TestEditsFasterThanSolvesEndRight(t *testing.T) {
	b := start(t, nil).open("a.mlir", placed)
	const typed = `  %again = flow.tensor.transfer %w : tensor<4xf32> to #hal.device.promise<@gpu1> loc("é😀")` + "\n"
	at := b.find("  %z:2")
	for i, r := range typed {
		b.edit(at+i, at+i, string(r))
	}
	assert.Contains(t, b.hover("%again"), "%again is on gpu1.")
	b.expect(`^7:flow.tensor.transfer \[needless-transfer\]`)
	b.mutex.Lock()
	defer b.mutex.Unlock()
	assert.True(t, slices.IsSortedFunc(b.published, func(p, q publication) int { return p.Version - q.Version }))
}

// Whatever is typed, each request gets an answer, and nothing panics.
func TestAnyDamagedTextIsAnswered(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves many modules")
	}
	var log strings.Builder
	e := connect(t, Options{Log: &log}, nil).initialize(modernEditor)
	originals := map[*buffer]string{e.open("a.mlir", ""): navigated, e.open("b.mlir", ""): placed, e.open("c.dl", ""): paths}
	for b, original := range originals {
		for seed := range 12 {
			runes := []rune(original)
			start := rapid.IntRange(0, 1<<20).Example(seed) * 7919 % len(runes)
			end := min(start+seed, len(runes))
			typed := rapid.StringMatching(`[%@^#!"{}():.\\ \né]{0,3}`).Example(seed)
			b.edit(0, len(b.text), string(runes[:start])+typed+string(runes[end:]))
			for _, method := range []string{"hover", "references", "definition", "documentSymbol", "prepareRename", "completion", "documentHighlight"} {
				b.ask(method, string(runes[:start])+"|", nil)
			}
			b.hints()
		}
	}
	require.NoError(t, e.call("shutdown", nil, nil))
	e.notify("exit", nil)
	require.NoError(t, <-e.served)
	assert.Empty(t, log.String())
}

var projectFiles = map[string]string{
	"affinity.toml": "dialects = ['my.spec']\nverify-rules = ['checks.dl']\nlint-rules = ['lints.dl']\ndisable = ['needless-transfer']\n",
	"my.spec":       "affinity-spec 1\ndialect my\n\nop make\n  result out: AnyType\n  format attr-dict `:` type($out)\n",
	"checks.dl":     `.include "verify/checks.dl"` + "\n" + `REJECT(op, "no f64") :- result(op, _, v), value_type(v, t), @type_text(t) = "f64".`,
	"lints.dl":      `flagged("mine", [op, 0], "it is made", "do not") :- op(op, "my.make").`,
}

func TestTheProjectFileCountsAndIsFollowed(t *testing.T) {
	e := start(t, projectFiles)
	b := e.open("deep/a.mlir", "%made = my.make : f64\n"+strings.Replace(placed, "<@gpu0>", "<@gpu1>", 1))
	b.expect(`^1:my.make \[verify\] .*no f64`, `^1:my.make \[mine\] it is made; do not`)
	save := func(name, text string) {
		e.write(name, text)
		e.notify("textDocument/didSave", object{"textDocument": object{"uri": e.uri(name)}})
	}

	save("lints.dl", "/* é😀 */ oops(1).")
	found := b.expect(`^1:%made.* \[project\] lints.dl:1:14: undefined relation 'oops'`, `no f64`)
	assert.Equal(t, position{0, 10}, found[0].Related[0].Location.Range.Start)

	save("affinity.toml", "dialects = ['my.spec']\ndisable = ['nonesuch']\n")
	b.expect(`affinity.toml:2:12: there is no lint 'nonesuch'`, `needless-transfer`)

	// A change that the editor does not tell of is seen at the next edit.
	e.write("affinity.toml", projectFiles["affinity.toml"])
	e.write("lints.dl", "")
	b.replace("f64", "f32")
	b.expect()
}

func TestAFolderCannotLoadALibraryOrWriteAFile(t *testing.T) {
	const rules = `.pragma "libraries" "functors"
.pragma "library-dir" "."
.functor outside(n: number): number
.decl out(n: number)
out(@outside(1)).
warning(op, "x") :- op(op, _), out(_).
`
	files := map[string]string{"affinity.toml": "lint-rules = ['a.dl']\nverify-rules = ['b.dl']", "a.dl": rules, "b.dl": rules + ".output out\n", "libfunctors.so": ""}
	e := start(t, files)
	e.open("m.mlir", "").expect(`b.dl:7:9: the .output of 'out' has no effect`, `a.dl:3:10: no Go function is bound to functor 'outside'`)
	e.open("b.dl", files["b.dl"]).expect(`^7:out .*has no effect`)
	e.open("c.dl", files["b.dl"]).expect()
	found, err := fs.Glob(os.DirFS(e.folder), "*")
	require.NoError(t, err)
	assert.Len(t, found, len(files))
}

var endlessProject = map[string]string{
	"affinity.toml": "lint-rules = ['endless.dl']",
	"endless.dl":    ".decl n(x: number)\nn(0).\nn(x + 1) :- n(x).\nwarning(op, \"\") :- op(op, _), n(-1 - op).\n",
}

func TestAnEndlessRuleIsStopped(t *testing.T) {
	b := connect(t, Options{MaxFacts: 20_000}, endlessProject).initialize(modernEditor).open("a.mlir", placed)
	b.expect(`^1:// 模型 😀 \[lint\] .*endless.dl:3`)
	assert.Contains(t, b.hover("%y ="), "%y : tensor<4xf32>\n```\n\n```text\nThe analysis has no answer")

	slow := connect(t, Options{Timeout: time.Nanosecond}, nil).initialize(modernEditor)
	slow.open("a.dl", paths).expect(`the limit of 1ns has passed`)
}

func TestRequestsGoOnBesideAnEndlessRule(t *testing.T) {
	b := connect(t, Options{MaxFacts: 1 << 60}, endlessProject).initialize(modernEditor).open("a.mlir", placed)
	// Hints wait for the lints. The test's calls are numbered from 1, which initialize took.
	for _, c := range []struct {
		want      jsonrpc2.Code
		interrupt func()
	}{
		{protocol.CodeRequestCancelled, func() { b.notify("$/cancelRequest", object{"id": 2}) }},
		{protocol.CodeContentModified, func() { b.edit(0, 0, " ") }},
	} {
		answered := make(chan error, 1)
		params := b.params("")
		go func() { answered <- b.call("textDocument/inlayHint", params, nil) }()
		for len(answered) == 0 {
			time.Sleep(time.Millisecond)
			c.interrupt()
		}
		assert.Equal(t, c.want, codeOf(<-answered))
	}
	assert.Equal(t, []string{"5:%y"}, b.places("definition", "add(%|y"))
}

// faulty panics at its first reading.
type faulty struct {
	datalog
	resets int
}

func (f *faulty) read(r *revision) (reading, error) {
	if f.resets == 0 {
		panic("a fault")
	}
	return f.datalog.read(r)
}

func (f *faulty) reset() { f.resets++ }

// recorder is a connection that keeps the diagnostics that are sent.
type recorder struct {
	jsonrpc2.Conn
	sent chan []protocol.Diagnostic
}

func (r recorder) Notify(_ context.Context, _ string, params any) error {
	r.sent <- params.(*protocol.PublishDiagnosticsParams).Diagnostics
	return nil
}

func TestAPanicIsADiagnostic(t *testing.T) {
	var log strings.Builder
	s := newServer(t.Context(), Options{Log: &log})
	conn := recorder{sent: make(chan []protocol.Diagnostic)}
	s.conn = conn
	d := &document{language: &faulty{}}
	s.revise(d, newText("untitled:a", 1, paths))
	assert.Contains(t, fmt.Sprint(<-conn.sent), "internal error: a fault")
	assert.Contains(t, log.String(), "server_test.go")
	s.revise(d, newText("untitled:a", 2, paths))
	assert.Empty(t, <-conn.sent)
}

func TestAMalformedMessageGetsAnError(t *testing.T) {
	var in, out strings.Builder
	for _, message := range []string{
		`{nonsense`, `7`, `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}`, `{"jsonrpc":"2.0","id":"last","method":"shutdown"}`,
	} {
		fmt.Fprintf(&in, "Content-Length: %d\r\n\r\n%s", len(message), message)
	}
	require.NoError(t, Serve(t.Context(), strings.NewReader(in.String()), &out, Options{}))
	assert.Regexp(t, `(?s)"id":null,"error":\{"code":-32700.*"id":null,"error".*"hoverProvider":true.*"id":"last","result":null`, out.String())
}
