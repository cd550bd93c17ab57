package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"
)

const (
	promptMark  = "> "
	longestLine = 16 << 20
)

// lineReader reads the lines of standard input for a prompt.
type lineReader struct {
	// keyboard is standard input, if that is a terminal.
	keyboard *os.File
	// editor has the history and the keys that edit a line. It is nil unless a terminal shows the answers too.
	editor  *term.Terminal
	scanner *bufio.Scanner
	stderr  io.Writer
}

func (a *app) newLineReader() *lineReader {
	input := a.stdin
	if typed, ok := input.(keyboard); ok {
		input = typed.from
	}
	r := &lineReader{scanner: bufio.NewScanner(input), stderr: a.stderr}
	r.scanner.Buffer(nil, longestLine)
	if file, ok := input.(*os.File); ok && isTerminal(file) {
		r.keyboard = file
	}
	if r.keyboard != nil && takesEscapes(a.stdout) {
		r.editor = term.NewTerminal(&rawTerminal{keys: input, Writer: a.results.screen.To}, promptMark)
	}
	return r
}

// read gives io.EOF at the end of the input. It does not wait beyond the end of the context.
func (r *lineReader) read(ctx context.Context) (string, error) {
	next := r.scan
	if r.editor != nil {
		// Between two lines the terminal is as usual, so that Ctrl-C is a signal.
		descriptor := int(r.keyboard.Fd())
		usual, err := term.MakeRaw(descriptor)
		if err != nil {
			return "", err
		}
		defer term.Restore(descriptor, usual) //nolint:errcheck // it fails only if the terminal is gone
		if width, height, err := term.GetSize(descriptor); err == nil && width > 0 {
			_ = r.editor.SetSize(width, height) // a failed write shows at the next
		}
		next = r.edit
	}
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = next()
		done <- err
	}()
	select {
	case err := <-done:
		return line, err
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

func (r *lineReader) edit() (string, error) {
	line, err := r.editor.ReadLine()
	if errors.Is(err, io.EOF) {
		_, _ = io.WriteString(r.stderr, "\r\n") // the shell's prompt gets a line of its own
	}
	return line, err
}

func (r *lineReader) scan() (string, error) {
	if r.keyboard != nil {
		_, _ = io.WriteString(r.stderr, promptMark) // as in say
	}
	if r.scanner.Scan() {
		return r.scanner.Text(), nil
	}
	if errors.Is(r.scanner.Err(), bufio.ErrTooLong) {
		return "", fmt.Errorf("a line of standard input has over %d MiB; -i takes one command a line", longestLine>>20)
	}
	return "", cmp.Or(r.scanner.Err(), io.EOF)
}

// rawTerminal makes Ctrl-C erase the line, which the editor would take as the end of the input.
type rawTerminal struct {
	io.Writer
	keys    io.Reader
	pending []byte
}

func (t *rawTerminal) Read(data []byte) (int, error) {
	const ctrlC, toEndAndErase = "\x03", "\x05\x15"
	if len(t.pending) == 0 {
		count, err := t.keys.Read(data)
		if count == 0 {
			return 0, err
		}
		t.pending = bytes.ReplaceAll(data[:count], []byte(ctrlC), []byte(toEndAndErase))
	}
	count := copy(data, t.pending)
	t.pending = t.pending[count:]
	return count, nil
}
