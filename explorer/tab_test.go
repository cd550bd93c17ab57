package explorer_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/browser"
)

// tab uses a page as a person does, with the mouse and the keys.
type tab struct {
	*browser.Browser
	t    *testing.T
	path string
}

func openPage(t *testing.T, b *browser.Browser, page []byte, fragment string) *tab {
	p := &tab{b, t, filepath.Join(t.TempDir(), "page.html")}
	require.NoError(t, os.WriteFile(p.path, page, 0o644))
	require.NoError(t, b.Resize(1400, 800))
	require.NoError(t, b.Open(p.path, fragment))
	t.Cleanup(func() {
		assert.Empty(t, b.Faults, "the page threw, or used the network")
		b.Faults = nil
	})
	return p
}

func eval[T any](p *tab, script string) (value T) {
	p.t.Helper()
	require.NoError(p.t, p.Eval(script, &value))
	return value
}

func (p *tab) call(method string, params browser.Params) {
	p.t.Helper()
	require.NoError(p.t, p.Call(method, params, nil))
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

// texts gives what a person sees of each element of a selector, with single spaces.
func (p *tab) texts(selector string) []string {
	p.t.Helper()
	return eval[[]string](p, `[...document.querySelectorAll(`+quote(selector)+`)].filter(e => e.checkVisibility())
		.map(e => (e.innerText ?? e.textContent).replace(/\s+/g, " ").trim())`)
}

// text is that of the first such element, or "".
func (p *tab) text(selector string) string {
	p.t.Helper()
	return append(p.texts(selector), "")[0]
}

func (p *tab) address() string { return eval[string](p, "location.hash") }

// click presses the mouse on the first element of a selector that has a text.
func (p *tab) click(selector, text string) {
	p.t.Helper()
	at := eval[struct{ X, Y float64 }](p, `{
		const e = [...document.querySelectorAll(`+quote(selector)+`)].find(e => e.checkVisibility() && e.textContent.includes(`+quote(text)+`));
		e.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = e.getClientRects()[0];
		({x: box.x + box.width / 2, y: box.y + box.height / 2}) }`)
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		p.call("Input.dispatchMouseEvent", browser.Params{"type": kind, "x": at.X, "y": at.Y, "button": "left", "clickCount": 1})
	}
}

func (p *tab) press(keys ...string) {
	p.t.Helper()
	// The browser's own handling of these keys goes by their codes.
	codes := map[string]int{"Enter": 13, "Tab": 9, "Escape": 27}
	for _, key := range keys {
		down := browser.Params{"type": "keyDown", "key": key, "windowsVirtualKeyCode": codes[key]}
		if key == "Enter" {
			down["text"] = "\r"
		}
		p.call("Input.dispatchKeyEvent", down)
		p.call("Input.dispatchKeyEvent", browser.Params{"type": "keyUp", "key": key, "windowsVirtualKeyCode": codes[key]})
	}
}

func (p *tab) search(text string) {
	p.press("/")
	p.call("Input.insertText", browser.Params{"text": text})
}

// travel goes "back" or "forward".
func (p *tab) travel(direction string) {
	p.t.Helper()
	eval[bool](p, `new Promise(done => { addEventListener("popstate", () => done(true), {once: true}); history.`+direction+`() })`)
}

func (p *tab) resize(width, height int) {
	require.NoError(p.t, p.Resize(width, height))
	require.NoError(p.t, p.Settle())
	require.NoError(p.t, p.Settle())
}

// isInView reports whether there are elements of a selector, and nothing covers or cuts off either end of any.
func (p *tab) isInView(selector string) bool {
	p.t.Helper()
	return eval[bool](p, `{
		const all = [...document.querySelectorAll(`+quote(selector)+`)];
		all.length > 0 && all.every(e => {
			const box = e.getBoundingClientRect();
			return [box.left + 3, box.right - 3].every(x => e.contains(document.elementFromPoint(x, box.top + box.height / 2)));
		}) }`)
}
