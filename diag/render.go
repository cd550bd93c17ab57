package diag

import (
	"strings"
	"unicode/utf8"
)

// excerptWidth bounds the source shown: a line of IR can hold a whole constant.
const excerptWidth = 240

const (
	bold  = "\x1b[1m"
	green = "\x1b[1;32m"
	reset = "\x1b[0m"
)

var severityColours = map[Severity]string{
	Error:   "\x1b[1;31m",
	Warning: "\x1b[1;35m",
	Remark:  "\x1b[1;34m",
	Note:    "\x1b[1;36m",
}

// Render gives the diagnostic as MLIR shows one: the message, the source line,
// a caret, then each note the same way.
func (d *Diagnostic) Render(colour bool) string {
	paint := func(code, text string) string {
		if !colour {
			return text
		}
		return code + text + reset
	}
	var out strings.Builder
	if place := d.Position.String(); place != "" {
		out.WriteString(paint(bold, place+":") + " ")
	}
	out.WriteString(paint(severityColours[d.Severity], string(d.Severity)+":") + " " + paint(bold, d.Text()) + "\n")
	if d.SourceLine != "" {
		before, after := excerpt(d.SourceLine, d.Column-1)
		out.WriteString(Printable(before+after) + "\n" + blanked(before) + paint(green, "^") + "\n")
	}
	for _, note := range d.Notes {
		out.WriteString(note.Render(colour))
	}
	return out.String()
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

// Printable keeps the input's control characters away from the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' || r == 0x7f {
			return utf8.RuneError
		}
		return r
	}, text)
}

// blanked keeps tabs, so that the caret lines up at any tab width.
func blanked(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, text)
}
