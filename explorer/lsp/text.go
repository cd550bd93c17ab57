package lsp

import (
	"sort"
	"strings"
	"sync"
	"unicode/utf16"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/textfile"
)

const byteOrderMark = "\ufeff"

// text is one version of a file. It maps the protocol's positions, which count UTF-16
// units in lines that end in LF, CRLF or CR, to byte offsets into its content, and back.
type text struct {
	uri     uri.URI
	version int32
	// raw is the text as the editor has it.
	raw string
	// content is the text as the parsers take it, which is raw less a byte-order mark of markSize bytes.
	content  func() string
	markSize int
	// lineStarts are the offsets in raw of the editor's lines, and feedStarts of those that end in LF, as the parsers count them.
	lineStarts, feedStarts func() []int
}

func newText(address uri.URI, version int32, raw string) *text {
	t := &text{uri: address, version: version, raw: raw}
	if strings.HasPrefix(raw, byteOrderMark) {
		t.markSize = len(byteOrderMark)
	}
	t.content = sync.OnceValue(func() string { return textfile.Decode(raw) })
	t.feedStarts = sync.OnceValue(func() []int { return startsAfterFeeds(t.content(), t.markSize) })
	t.lineStarts = sync.OnceValue(func() []int {
		if t.markSize == 0 && strings.Count(raw, "\r") == strings.Count(raw, "\r\n") {
			return t.feedStarts()
		}
		return startsAfterFeeds(strings.NewReplacer("\r\n", " \n", "\r", "\n").Replace(raw), 0)
	})
	return t
}

func startsAfterFeeds(content string, shift int) []int {
	starts := make([]int, 1, strings.Count(content, "\n")+1)
	starts[0] = shift
	for line := range strings.Lines(content) {
		if strings.HasSuffix(line, "\n") {
			starts = append(starts, starts[len(starts)-1]+len(line))
		}
	}
	return starts
}

// rawOffset takes a position past the end of a line or of the text for that end, as the protocol asks.
func (t *text) rawOffset(position protocol.Position) int {
	starts := t.lineStarts()
	if int64(position.Line) >= int64(len(starts)) {
		return len(t.raw)
	}
	start := starts[position.Line]
	units := uint32(0)
	for at, r := range t.raw[start:] {
		units += uint32(utf16.RuneLen(r))
		if units > position.Character || r == '\n' || r == '\r' {
			return start + at
		}
	}
	return len(t.raw)
}

// replace gives the raw text after an edit.
func (t *text) replace(edited protocol.Range, with string) string {
	start, end := t.rawOffset(edited.Start), t.rawOffset(edited.End)
	return t.raw[:min(start, end)] + with + t.raw[max(start, end):]
}

func (t *text) offset(position protocol.Position) int {
	return max(t.rawOffset(position)-t.markSize, 0)
}

func (t *text) position(offset int) protocol.Position {
	at := min(offset+t.markSize, len(t.raw))
	starts := t.lineStarts()
	line := sort.SearchInts(starts, at+1) - 1
	return protocol.Position{Line: uint32(line), Character: unitsIn(t.raw[starts[line]:at])}
}

func unitsIn(text string) (units uint32) {
	for _, r := range text {
		units += uint32(utf16.RuneLen(r))
	}
	return units
}

func (t *text) span(start, end int) protocol.Range {
	return protocol.Range{Start: t.position(start), End: t.position(end)}
}

func (t *text) location(start, end int) protocol.Location {
	return protocol.Location{URI: t.uri, Range: t.span(start, end)}
}

// offsetOf gives the offset of a line and a column as diagnostics have them. Line 0, the whole file, is its start.
func (t *text) offsetOf(position diag.Position) int {
	starts := t.feedStarts()
	start := starts[min(max(position.Line, 1), len(starts))-1] - t.markSize
	return min(start+max(position.Column, 1)-1, len(t.content()))
}

// lineAround gives the offsets of the start and the end of the line that an offset is in.
func (t *text) lineAround(offset int) (start, end int) {
	content := t.content()
	start = strings.LastIndexAny(content[:offset], "\r\n") + 1
	if length := strings.IndexAny(content[offset:], "\r\n"); length >= 0 {
		return start, offset + length
	}
	return start, len(content)
}

func (t *text) edits(edits []diag.Edit) []protocol.TextEdit {
	converted := make([]protocol.TextEdit, len(edits))
	for i, edit := range edits {
		converted[i] = protocol.TextEdit{Range: t.span(edit.Range.Start, edit.Range.End), NewText: edit.Text}
	}
	return converted
}
