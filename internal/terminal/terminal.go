// Package terminal keeps text that came from an input from acting on a terminal,
// where a control character could clear the screen, hide a finding or set the clipboard.
package terminal

import (
	"bytes"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
)

// Is reports whether a file is a terminal.
func Is(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// Printable puts U+FFFD in place of each control character but the tab, of each
// character that changes the direction of text, and of each byte that is not UTF-8.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' || r >= utf8.RuneSelf && unicode.Is(unicode.Bidi_Control, r) {
			return utf8.RuneError
		}
		return r
	}, text)
}

// Writer makes each line that passes through it Printable. It holds back an
// unfinished line, so that no character is judged by half of its bytes.
type Writer struct {
	To io.Writer
	// Colours lets through the sequences that set a colour or a weight. Whoever
	// sets it must make the input's text Printable before adding those.
	Colours bool

	unfinished []byte
}

func (w *Writer) Write(data []byte) (int, error) {
	end := bytes.LastIndexByte(data, '\n') + 1
	if end > 0 {
		w.unfinished = append(w.unfinished, data[:end]...)
		if err := w.Flush(); err != nil {
			return 0, err
		}
	}
	w.unfinished = append(w.unfinished, data[end:]...)
	return len(data), nil
}

// Flush writes what is held back.
func (w *Writer) Flush() error {
	if len(w.unfinished) == 0 {
		return nil
	}
	text := clean(string(w.unfinished), w.Colours)
	w.unfinished = w.unfinished[:0]
	_, err := io.WriteString(w.To, text)
	return err
}

// PrintableLines is Printable for a text of several lines.
func PrintableLines(text string) string { return clean(text, false) }

func clean(text string, colours bool) string {
	var out strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(text, "\r\n", "\n")) {
		line, ended := strings.CutSuffix(line, "\n")
		for colours {
			before, colour, after := cutColour(line)
			if colour == "" {
				break
			}
			out.WriteString(Printable(before) + colour)
			line = after
		}
		out.WriteString(Printable(line))
		if ended {
			out.WriteByte('\n')
		}
	}
	return out.String()
}

// cutColour splits a line around its first sequence of the form ESC [ 1;31 m.
func cutColour(line string) (before, colour, after string) {
	const opening = "\x1b["
	for rest := line; ; {
		_, parameters, found := strings.Cut(rest, opening)
		if !found {
			return line, "", ""
		}
		rest = strings.TrimLeft(parameters, "0123456789;")
		if after, closed := strings.CutPrefix(rest, "m"); closed {
			start := len(line) - len(parameters) - len(opening)
			return line[:start], line[start : len(line)-len(after)], after
		}
	}
}
