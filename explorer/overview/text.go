package overview

import (
	"bufio"
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/rules/placement"
)

const (
	// longestListing is how many tensors are listed without being asked.
	longestListing = 100
	// longestSample is how many of a larger model's doubtful tensors are.
	longestSample = 12
	// widestColumn keeps one long name or type from pushing every row aside.
	widestColumn = 40
)

// WriteText lists the tensors of each module, then counts them by device. A
// large module lists only some that need a look, unless all are asked for.
func WriteText(out *bufio.Writer, modules []*Module, all bool) {
	for i, m := range modules {
		if i > 0 {
			out.WriteString("\n// -----\n\n")
		}
		switch total := m.count(); {
		case total == 0:
			out.WriteString("no tensors\n")
		case all || total <= longestListing:
			m.writeGroups(out, m.Groups)
			m.writeSummary(out, total)
		default:
			m.writeSample(out)
			m.writeSummary(out, total)
			out.WriteString("\nAdd --all to list every tensor, or --function NAME for one function.\n")
		}
	}
}

func (m *Module) count() (total int) {
	for _, group := range m.Groups {
		total += len(group.Tensors)
	}
	return total
}

func (m *Module) writeGroups(out *bufio.Writer, groups []*Group) {
	markEach := m.predictions() < m.count()
	var lineWidth, nameWidth, typeWidth int
	for _, group := range groups {
		for _, t := range group.Tensors {
			lineWidth = max(lineWidth, len(strconv.Itoa(t.Line)))
			nameWidth = max(nameWidth, min(utf8.RuneCountInString(t.Name), widestColumn))
			typeWidth = max(typeWidth, min(utf8.RuneCountInString(t.Type), widestColumn))
		}
	}
	for _, group := range groups {
		fmt.Fprintln(out, cmp.Or(group.Function, "globals"))
		for _, t := range group.Tensors {
			fmt.Fprintf(out, "  %*d  %-*s  %-*s  %s\n", lineWidth, t.Line, nameWidth, t.Name, typeWidth, t.Type, where(t)+remarks(t, markEach))
			if t.Source != nil {
				fmt.Fprintf(out, "  %*s    from %s\n", lineWidth, "", t.Source)
			}
		}
		out.WriteString("\n")
	}
}

// writeSample lists the first tensors that are not on exactly one device.
func (m *Module) writeSample(out *bufio.Writer) {
	var sample []*Group
	doubtful := 0
	for _, group := range m.Groups {
		shown := &Group{Function: group.Function}
		for _, t := range group.Tensors {
			if len(t.Devices) != 1 {
				if doubtful++; doubtful <= longestSample {
					shown.Tensors = append(shown.Tensors, t)
				}
			}
		}
		if len(shown.Tensors) > 0 {
			sample = append(sample, shown)
		}
	}
	switch {
	case doubtful > longestSample:
		fmt.Fprintf(out, "The first %d of %d tensors that are not on exactly one device:\n\n", longestSample, doubtful)
	case doubtful > 0:
		out.WriteString("Tensors that are not on exactly one device:\n\n")
	}
	m.writeGroups(out, sample)
}

func (m *Module) writeSummary(out *bufio.Writer, total int) {
	counts, examples := map[string]int{}, map[string]Tensor{}
	for _, group := range m.Groups {
		for _, t := range group.Tensors {
			place := where(t)
			if counts[place]++; counts[place] == 1 {
				examples[place] = t
			}
		}
	}
	// Single devices come first, and tensors without any last.
	rank := func(place string) int { return cmp.Or(len(examples[place].Devices), math.MaxInt) }
	places := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(len(a), len(b)), strings.Compare(a, b))
	})
	if total == 1 {
		out.WriteString("1 tensor\n")
	} else {
		fmt.Fprintf(out, "%d tensors\n", total)
	}
	for _, place := range places {
		fmt.Fprintf(out, "  %*d  %s%s\n", len(strconv.Itoa(total)), counts[place], place, meanings[examples[place].State])
	}
	const basis = "IREE has yet to lower or inline this code"
	switch predictions := m.predictions(); {
	case predictions == total:
		fmt.Fprintf(out, "All are predictions: %s.\n", basis)
	case predictions > 0:
		fmt.Fprintf(out, "Predictions: %d, where %s.\n", predictions, basis)
	}
}

func (m *Module) predictions() (n int) {
	for _, group := range m.Groups {
		for _, t := range group.Tensors {
			if t.Predicted {
				n++
			}
		}
	}
	return n
}

var meanings = map[placement.State]string{
	placement.Nowhere: ": nothing places them, and there is no default device (see --iree-hal-target-device)",
	placement.Unknown: ": they depend on what the module or the specs do not show",
}

func where(t Tensor) string {
	if len(t.Devices) == 0 {
		return string(t.State)
	}
	names := diag.Printable(strings.Join(t.Devices, ", "))
	if t.State == placement.Default {
		return names + " (default)"
	}
	return names
}

func remarks(t Tensor, markPredicted bool) (text string) {
	if t.Cause != nil {
		text = fmt.Sprintf(", because of the %s at line %d", diag.Printable(t.Cause.Op), t.Cause.Line)
	}
	if t.Predicted && markPredicted {
		text += " (predicted)"
	}
	if t.Calls != nil {
		text += " " + t.Calls.String()
	}
	return text
}
