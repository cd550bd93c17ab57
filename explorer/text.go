package explorer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/origin"
)

const (
	// widestLine is how many characters of a source line are shown.
	widestLine = 110
	// shortestFold is the least number of steps that are worth a line that hides them.
	shortestFold = 3
	// longestChain is how many steps are shown, however eventful they are.
	longestChain = 24
	// mostFoldedOps is how many names of operations a fold lists.
	mostFoldedOps = 3
)

// TextOptions steer Text.
type TextOptions struct {
	// Unfolded shows every step.
	Unfolded bool
	// Colour adds a terminal's escape codes.
	Colour bool
}

// Text sets an answer out for people, with the lines of the module that it is about.
func (a Answer) Text(module *ir.Module, options TextOptions) string {
	w := textWriter{source: module.Source, options: options}
	for _, chain := range a.Chains {
		for _, step := range chain.Steps {
			w.gutter = max(w.gutter, len(strconv.Itoa(step.Line)))
		}
	}
	w.line(bold, "", a.Summary)
	place := a.Position.String()
	if a.Function != "" {
		place += ", in " + a.Function
	}
	w.line(plain, "  ", place+": "+a.Type)
	if a.Source != nil {
		w.line(plain, "  ", "from "+origin.Stack(a.Source).String())
	}
	if a.Calls != nil {
		w.line(plain, "  ", a.Calls.String())
	}
	if a.Predicted {
		w.line(plain, "  ", "a prediction: IREE has yet to lower or inline this code")
	}
	for _, chain := range a.Chains {
		w.chain(chain)
	}
	return w.String()
}

// The styles, as a terminal's codes.
const (
	plain = ""
	bold  = "\x1b[1m"
	faint = "\x1b[2m"
	reset = "\x1b[0m"
)

type textWriter struct {
	strings.Builder
	source  *diag.Source
	options TextOptions
	gutter  int
}

func (w *textWriter) line(style, indent, text string) {
	text = diag.Printable(text)
	if w.options.Colour && style != plain {
		text = style + text + reset
	}
	w.WriteString(indent + text + "\n")
}

func (w *textWriter) chain(chain Chain) {
	w.WriteString("\n")
	if len(chain.Steps) == 0 {
		w.line(bold, "", chain.Title+".")
		return
	}
	w.line(bold, "", chain.Title+":")
	hidden := make([]bool, len(chain.Steps))
	if !w.options.Unfolded {
		hidden = fold(chain.Steps)
	}
	for i, shownLine := 0, 0; i < len(chain.Steps); {
		end := i
		for end < len(hidden) && hidden[end] {
			end++
		}
		if end-i >= shortestFold {
			w.fold(chain.Steps[i:end])
			i = end
			shownLine = 0
			continue
		}
		w.step(chain.Steps[i], chain.Steps[i].Line == shownLine)
		shownLine = chain.Steps[i].Line
		i++
	}
}

// fold marks the steps that only pass a device along, and the middle of what is still too long.
func fold(steps []Step) []bool {
	hidden := make([]bool, len(steps))
	var shown []int
	for i, step := range steps {
		uneventful := slices.Contains([]string{"operand", "inherits", "in_place", "becomes", "after_pin", "before_pin"}, step.Kind)
		hidden[i] = uneventful && i > 0 && i < len(steps)-1
		if !hidden[i] {
			shown = append(shown, i)
		}
	}
	if len(shown) > longestChain {
		for _, i := range shown[longestChain/2 : len(shown)-longestChain/2] {
			hidden[i] = true
		}
	}
	return hidden
}

func (w *textWriter) step(step Step, sameLine bool) {
	w.line(plain, "  ", step.Text)
	if sameLine {
		return
	}
	w.line(faint, "    ", fmt.Sprintf("%*d | %s", w.gutter, step.Line, excerpt(w.source.Line(step.Line), step.Column)))
	if step.Source != nil {
		w.line(faint, "    ", fmt.Sprintf("%*s = from %s", w.gutter, "", origin.Stack(step.Source)))
	}
}

func (w *textWriter) fold(steps []Step) {
	var ops []string
	for _, step := range steps {
		if !slices.Contains(ops, step.Op) && len(ops) <= mostFoldedOps {
			ops = append(ops, step.Op)
		}
	}
	if len(ops) > mostFoldedOps {
		ops[mostFoldedOps] = "others"
	}
	byLine := func(a, b Step) int { return cmp.Compare(a.Line, b.Line) }
	w.line(plain, "  ", fmt.Sprintf("... %d steps through %s, in lines %d to %d ...",
		len(steps), diag.Enumerate(ops), slices.MinFunc(steps, byLine).Line, slices.MaxFunc(steps, byLine).Line))
}

// excerpt gives as much of a line as fits, and always the part at a column.
func excerpt(line string, column int) string {
	text := strings.TrimSpace(line)
	if len(text) > widestLine && column > widestLine/2 && column <= len(line) {
		text = "... " + strings.TrimSpace(line[column-1:])
	}
	if len(text) > widestLine {
		text = strings.ToValidUTF8(text[:widestLine], "") + " ..."
	}
	return text
}
