package lsp

import (
	"strings"

	"go.lsp.dev/protocol"

	"github.com/affinity/affinity/diag"
)

// A hover is cut to this many lines of this many bytes, since a type or a line may have megabytes.
const (
	mostLines  = 80
	widestLine = 400
)

// hover is what to show about the text between two offsets.
type hover struct {
	start, end int
	blocks     []block
}

// block is some lines, and the language to colour them as.
type block struct{ language, text string }

// markup sets blocks out for the editor. All of them are code, in which
// Markdown has no links, images or HTML, so users' text stays text.
func (c client) markup(blocks ...block) *protocol.MarkupContent {
	var parts []string
	for _, b := range blocks {
		text := abridge(b.text)
		switch {
		case text == "":
		case c.markdown:
			fence := "```"
			for strings.Contains(text, fence) {
				fence += "`"
			}
			parts = append(parts, fence+b.language+"\n"+text+"\n"+fence)
		default:
			parts = append(parts, text)
		}
	}
	content := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: strings.Join(parts, "\n\n")}
	if c.markdown {
		content.Kind = protocol.MarkupKindMarkdown
	}
	return content
}

func abridge(text string) string {
	var lines []string
	for line := range strings.Lines(strings.TrimSpace(text)) {
		if len(lines) == mostLines {
			lines = append(lines, "...")
			break
		}
		line = strings.TrimRight(line, "\r\n")
		if len(line) > widestLine {
			line = strings.ToValidUTF8(line[:widestLine], "") + " ..."
		}
		lines = append(lines, diag.Printable(line))
	}
	return strings.Join(lines, "\n")
}
