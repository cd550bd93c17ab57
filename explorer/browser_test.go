package explorer_test

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
)

// patience only ends a test whose browser has hung.
const patience = 2 * time.Minute

type object = map[string]any

// browser is one tab of a headless Chromium, driven by its DevTools protocol over a pair of pipes.
type browser struct {
	t        *testing.T
	commands *os.File
	replies  *bufio.Reader
	sent     int
	session  string
	// events holds the page's requests and uncaught exceptions.
	events []string
}

func openPage(t *testing.T, path string) *browser {
	chromium := oracle.Find(t, "chromium")
	commandsIn, commands, err := os.Pipe()
	require.NoError(t, err)
	replies, repliesOut, err := os.Pipe()
	require.NoError(t, err)
	profile, err := os.MkdirTemp("", "affinity-chromium")
	require.NoError(t, err)
	// Chromium's own sandbox refuses to start as root, which CI is.
	process := exec.Command(string(chromium), "--headless", "--no-sandbox", "--disable-gpu", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-pipe", "--user-data-dir="+profile)
	process.ExtraFiles = []*os.File{commandsIn, repliesOut}
	require.NoError(t, process.Start())
	require.NoError(t, repliesOut.Close())
	require.NoError(t, replies.SetReadDeadline(time.Now().Add(patience)))
	t.Cleanup(func() {
		_ = process.Process.Kill()
		_ = process.Wait()
		_ = os.RemoveAll(profile) // its helpers may still be writing
	})

	b := &browser{t: t, commands: commands, replies: bufio.NewReader(replies)}
	target := b.call("Target.createTarget", object{"url": "about:blank"})["targetId"]
	b.session = b.call("Target.attachToTarget", object{"targetId": target, "flatten": true})["sessionId"].(string)
	b.call("Emulation.setDeviceMetricsOverride", object{"width": 1400, "height": 720, "deviceScaleFactor": 1, "mobile": false})
	b.call("Runtime.enable", nil)
	b.call("Network.enable", nil)
	b.call("Page.navigate", object{"url": "file://" + path})
	b.eval(`document.readyState === "complete" || new Promise(done => addEventListener("load", () => done(true)))`)
	return b
}

func (b *browser) call(method string, params object) object {
	b.t.Helper()
	b.sent++
	command := object{"id": b.sent, "method": method, "params": params}
	if params == nil {
		delete(command, "params")
	}
	if b.session != "" {
		command["sessionId"] = b.session
	}
	message, err := json.Marshal(command)
	require.NoError(b.t, err)
	_, err = b.commands.Write(append(message, 0))
	require.NoError(b.t, err)
	for {
		message, err := b.replies.ReadBytes(0)
		require.NoError(b.t, err)
		var reply struct {
			ID                    int
			Method                string
			Result, Error, Params object
		}
		require.NoError(b.t, json.Unmarshal(message[:len(message)-1], &reply))
		switch {
		case reply.ID == b.sent:
			require.Nil(b.t, reply.Error, method)
			return reply.Result
		case reply.Method == "Runtime.exceptionThrown" || reply.Method == "Network.requestWillBeSent" && reply.Params["type"] != "Document":
			b.events = append(b.events, string(message))
		}
	}
}

func (b *browser) eval(script string) any {
	b.t.Helper()
	result := b.call("Runtime.evaluate", object{"expression": script, "returnByValue": true, "awaitPromise": true})
	require.Nil(b.t, result["exceptionDetails"], script)
	return result["result"].(object)["value"]
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

// text gives what a person sees of an element.
func (b *browser) text(selector string) string {
	b.t.Helper()
	return b.eval(`(e => e.checkVisibility() ? e.innerText : "")(document.querySelector(` + quote(selector) + `))`).(string)
}

// click presses the mouse on the first element of a selector whose text starts as given.
func (b *browser) click(selector, text string) {
	b.t.Helper()
	at := b.eval(`(box => ({x: box.x + box.width / 2, y: box.y + box.height / 2}))([...document.querySelectorAll(` + quote(selector) +
		`)].find(e => e.textContent.startsWith(` + quote(text) + `)).getBoundingClientRect())`).(object)
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", object{"type": kind, "x": at["x"], "y": at["y"], "button": "left", "clickCount": 1})
	}
}

func (b *browser) press(keys ...string) {
	for _, key := range keys {
		b.call("Input.dispatchKeyEvent", object{"type": "keyDown", "key": key})
		b.call("Input.dispatchKeyEvent", object{"type": "keyUp", "key": key})
	}
}

// search types into the search box, and waits for the scrolling that follows to be drawn.
func (b *browser) search(text string) {
	b.press("/")
	b.eval(`document.activeElement.select()`)
	b.call("Input.insertText", object{"text": text})
	b.eval(`new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))`)
}
