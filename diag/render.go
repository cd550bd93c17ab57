package diag

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/affinity/affinity/internal/terminal"
)

// excerptWidth bounds the source shown: a line of IR can hold a whole constant.
const excerptWidth = 240

// style is a terminal's escape sequence for a colour or a weight.
type style string

const (
	bold  style = "\x1b[1m"
	green style = "\x1b[1;32m"
	reset style = "\x1b[0m"
)

var severityStyles = map[Severity]style{
	Error:   "\x1b[1;31m",
	Warning: "\x1b[1;35m",
	Remark:  "\x1b[1;34m",
	Note:    "\x1b[1;36m",
}

// Render gives the diagnostic as MLIR shows one: the message, the source line and
// a caret, then each note the same way. A range is underlined, and each edit of a
// fix gets a line. The text is [Printable].
func (d *Diagnostic) Render(colour bool) string {
	r := renderer{colour: colour}
	r.diagnostic(d)
	return r.String()
}

type renderer struct {
	strings.Builder
	colour bool
}

func (r *renderer) paint(s style, text string) string {
	if !r.colour {
		return Printable(text)
	}
	return string(s) + Printable(text) + string(reset)
}

func (r *renderer) diagnostic(d *Diagnostic) {
	if place := d.Position.String(); place != "" {
		r.WriteString(r.paint(bold, place+":") + " ")
	}
	r.WriteString(r.paint(severityStyles[d.Severity], string(d.Severity)+":") + " " + r.paint(bold, d.Text()) + "\n")
	if d.SourceLine != "" {
		before, after := excerpt(d.SourceLine, d.Column-1)
		covered := utf8.RuneCountInString(after[:min(d.Range.End-d.Range.Start, len(after))])
		r.WriteString(Printable(before+after) + "\n")
		r.WriteString(blanked(before) + r.paint(green, "^"+strings.Repeat("~", max(covered-1, 0))) + "\n")
	}
	for _, fix := range d.Fixes {
		r.WriteString("  " + r.paint(green, "fix:") + " " + Printable(fix.Message) + "\n")
		for _, edit := range fix.Edits {
			r.WriteString("    " + Printable(describe(edit)) + "\n")
		}
	}
	for _, note := range d.Notes {
		r.diagnostic(note)
	}
}

// describe says in one line where an edit is and what it does.
func describe(edit Edit) string {
	start, _ := edit.Range.Positions()
	switch old := edit.Range.Text(); {
	case old == "":
		return fmt.Sprintf("%s: insert '%s'", start, brief(edit.Text))
	case edit.Text == "":
		return fmt.Sprintf("%s: delete '%s'", start, brief(old))
	default:
		return fmt.Sprintf("%s: replace '%s' with '%s'", start, brief(old), brief(edit.Text))
	}
}

// brief gives the start of a text, on one line.
func brief(text string) string {
	_, start := excerpt(text, 0)
	return strings.Join(strings.Fields(start), " ")
}

// excerpt splits line at the caret, and trims a long line to what is around it.
func excerpt(line string, caret int) (before, after string) {
	caret = min(max(caret, 0), len(line))
	before, after = line[:caret], line[caret:]
	if len(line) <= excerptWidth {
		return before, after
	}
	if cut := len(before) - excerptWidth/2; cut > 0 {
		before = "..." + strings.ToValidUTF8(before[cut:], "")
	}
	if keep := excerptWidth - len(before); keep < len(after) {
		after = strings.ToValidUTF8(after[:keep], "") + "..."
	}
	return before, after
}

// Printable makes a text safe to show within one line of a terminal. It puts U+FFFD
// in place of each control character but the tab, of each character that changes
// the direction of text, and of each byte that is not UTF-8.
func Printable(text string) string { return terminal.Printable(text) }

// blanked keeps tabs, so that the caret lines up at any tab width.
func blanked(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, text)
}
