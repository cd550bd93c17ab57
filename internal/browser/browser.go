// Package browser drives a headless Chromium, for the tests and the benchmark of the report page.
//
// It speaks the DevTools protocol over a pair of pipes, so it opens no port, and the browser resolves no host.
package browser

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// patience only ends a call to a browser that has hung.
const patience = 3 * time.Minute

// Params are those of a command of the protocol.
type Params = map[string]any

// Browser is a Chromium with one tab.
type Browser struct {
	// Faults has the page's uncaught exceptions, and its requests for anything but itself.
	Faults []string

	process           *exec.Cmd
	profile           string
	commands, replies *os.File
	reader            *bufio.Reader
	sent              int
	session           string
	isLoaded          bool
}

// Start runs the Chromium at a path. Call Close when done.
func Start(ctx context.Context, path string) (_ *Browser, err error) {
	b := &Browser{}
	defer func() {
		if err != nil {
			b.Close()
		}
	}()
	if err := b.launch(ctx, path); err != nil {
		return nil, err
	}
	var target struct{ TargetID string }
	if err := b.Call("Target.createTarget", Params{"url": "about:blank"}, &target); err != nil {
		return nil, err
	}
	var attached struct{ SessionID string }
	if err := b.Call("Target.attachToTarget", Params{"targetId": target.TargetID, "flatten": true}, &attached); err != nil {
		return nil, err
	}
	b.session = attached.SessionID
	for _, method := range []string{"Page.enable", "Runtime.enable", "Network.enable"} {
		if err := b.Call(method, Params{}, nil); err != nil {
			return nil, err
		}
	}
	return b, b.Call("Emulation.setFocusEmulationEnabled", Params{"enabled": true}, nil)
}

func (b *Browser) launch(ctx context.Context, path string) (err error) {
	b.profile, err = os.MkdirTemp("", "affinity-chromium")
	if err != nil {
		return err
	}
	var theirCommands, theirReplies *os.File
	theirCommands, b.commands, err = os.Pipe()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, theirCommands.Close()) }()
	b.replies, theirReplies, err = os.Pipe()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, theirReplies.Close()) }()
	b.reader = bufio.NewReader(b.replies)

	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update",
		"--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-pipe", "--user-data-dir=" + b.profile,
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // it refuses to start as root otherwise
	}
	process := exec.CommandContext(ctx, path, args...)
	process.ExtraFiles = []*os.File{theirCommands, theirReplies}
	if err := process.Start(); err != nil {
		return err
	}
	b.process = process
	return nil
}

// Close ends the browser. Its helpers may still be writing to the profile, so nothing here counts as a failure.
func (b *Browser) Close() {
	if b.process != nil {
		_ = b.process.Process.Kill()
		_ = b.process.Wait()
	}
	_ = b.commands.Close()
	_ = b.replies.Close()
	_ = os.RemoveAll(b.profile)
}

// message is a reply or an event.
type message struct {
	ID                    int
	Method                string
	Result, Error, Params json.RawMessage
}

// Call sends a command, and decodes its result unless that is nil.
func (b *Browser) Call(method string, params Params, result any) error {
	b.sent++
	command, err := json.Marshal(struct {
		ID      int    `json:"id"`
		Method  string `json:"method"`
		Params  Params `json:"params"`
		Session string `json:"sessionId,omitempty"`
	}{b.sent, method, params, b.session})
	if err != nil {
		return err
	}
	if _, err := b.commands.Write(append(command, 0)); err != nil {
		return err
	}
	for {
		reply, err := b.receive()
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", method, err)
		case reply.ID != b.sent:
		case reply.Error != nil:
			return fmt.Errorf("%s: %s", method, reply.Error)
		case result == nil:
			return nil
		default:
			return json.Unmarshal(reply.Result, result)
		}
	}
}

// receive reads one message, and takes note of it if it is an event.
func (b *Browser) receive() (m message, err error) {
	if err := b.replies.SetReadDeadline(time.Now().Add(patience)); err != nil {
		return m, err
	}
	text, err := b.reader.ReadBytes(0)
	if err != nil {
		return m, err
	}
	if err := json.Unmarshal(text[:len(text)-1], &m); err != nil {
		return m, err
	}
	switch m.Method {
	case "Page.loadEventFired":
		b.isLoaded = true
	case "Runtime.exceptionThrown":
		b.Faults = append(b.Faults, string(m.Params))
	case "Network.requestWillBeSent":
		var request struct{ Type string }
		err = json.Unmarshal(m.Params, &request)
		if request.Type != "Document" {
			b.Faults = append(b.Faults, string(m.Params))
		}
	}
	return m, err
}

// Eval runs a script, waits for it if it gives a promise, and decodes its value unless result is nil.
func (b *Browser) Eval(script string, result any) error {
	var reply struct {
		Result           struct{ Value json.RawMessage }
		ExceptionDetails json.RawMessage
	}
	err := b.Call("Runtime.evaluate", Params{"expression": script, "returnByValue": true, "awaitPromise": true}, &reply)
	switch {
	case err != nil:
		return err
	case reply.ExceptionDetails != nil:
		return fmt.Errorf("%s: %s", script, reply.ExceptionDetails)
	case result == nil || reply.Result.Value == nil:
		return nil
	}
	return json.Unmarshal(reply.Result.Value, result)
}

// Resize sets the size of the window.
func (b *Browser) Resize(width, height int) error {
	return b.Call("Emulation.setDeviceMetricsOverride", Params{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false}, nil)
}

// Open loads a file afresh, at a fragment such as "#source" or at "", and waits until it is drawn.
func (b *Browser) Open(path, fragment string) error {
	file := url.URL{Scheme: "file", Path: filepath.ToSlash(path)}
	// Without the blank page, a change of the fragment alone would load nothing.
	for _, address := range []string{"about:blank", file.String() + fragment} {
		b.isLoaded = false
		if err := b.Call("Page.navigate", Params{"url": address}, nil); err != nil {
			return err
		}
		for !b.isLoaded {
			if _, err := b.receive(); err != nil {
				return err
			}
		}
	}
	return b.Settle()
}

// Settle waits until what has happened so far is drawn.
func (b *Browser) Settle() error {
	return b.Eval(`new Promise(done => requestAnimationFrame(() => setTimeout(done)))`, nil)
}
