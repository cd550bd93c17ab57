package shardings

import (
	"bufio"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/rules/sharding"
)

const (
	// longestListing is how many tensors are listed without being asked.
	longestListing = 100
	// longestSample is how many rows of a longer table are.
	longestSample = 12
	// stepsAtEachEnd is how much of a long chain is shown.
	stepsAtEachEnd = 3
	// mostStops is how many places are shown at which an axis did not reach a tensor.
	mostStops = 4
)

// writeTable aligns rows of cells.
func writeTable(out *bufio.Writer, indent string, rows [][]string) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for i, cell := range row {
			row[i] = diag.Printable(strings.ReplaceAll(cell, "\t", " "))
		}
		_, _ = fmt.Fprintln(table, indent+strings.TrimRight(strings.Join(row, "\t"), "\t"))
	}
	_ = table.Flush() // out keeps the error
}

func axesText(axes []string) string { return "{" + strings.Join(axes, ", ") + "}" }

func bytesText(bytes *int64) string {
	if bytes == nil {
		return "? bytes"
	}
	return diag.Commas(*bytes) + " bytes"
}

// sourceText gives the innermost line of the original source, or "".
func sourceText(source origin.Stack) string {
	for _, frame := range source {
		if frame.File != "" {
			return fmt.Sprintf("%s:%d", frame.File, frame.Line)
		}
	}
	return ""
}

// WriteText lists a module's tensors, and counts them by sharding. Of a large
// module it lists only the largest shards, unless all are asked for.
func (m Module) WriteText(out *bufio.Writer, all bool) {
	for _, mesh := range m.Meshes {
		fmt.Fprintf(out, "mesh [%s]\n", diag.Printable(mesh))
	}
	if all || len(m.Tensors) <= longestListing {
		m.writeByFunction(out)
		m.writeCounts(out)
		return
	}
	bySize := slices.Clone(m.Tensors)
	size := func(t sharding.Tensor) int64 { return *cmp.Or(t.Bytes, new(int64)) }
	slices.SortStableFunc(bySize, func(a, b sharding.Tensor) int { return cmp.Compare(size(b), size(a)) })
	fmt.Fprintln(out, "\nLargest on one device")
	writeTensors(out, bySize[:longestSample])
	m.writeCounts(out)
	fmt.Fprintln(out, "\nAdd --all to list every tensor, or --function NAME for one function.")
}

func (m Module) writeByFunction(out *bufio.Writer) {
	for rest := m.Tensors; len(rest) > 0; {
		end := slices.IndexFunc(rest, func(t sharding.Tensor) bool { return t.Function != rest[0].Function })
		if end < 0 {
			end = len(rest)
		}
		fmt.Fprintf(out, "\n%s\n", diag.Printable(rest[0].Function))
		writeTensors(out, rest[:end])
		rest = rest[end:]
	}
}

func writeTensors(out *bufio.Writer, tensors []sharding.Tensor) {
	var rows [][]string
	for _, t := range tensors {
		remark := sourceText(t.Source)
		if t.Stated {
			remark = strings.TrimSpace("stated " + remark)
		}
		rows = append(rows, []string{fmt.Sprint(t.Line), t.Name, t.Type, t.Sharding, bytesText(t.Bytes), remark})
	}
	writeTable(out, "  ", rows)
}

// writeCounts counts the tensors by the axes that split them.
func (m Module) writeCounts(out *bufio.Writer) {
	counts := map[string]int{}
	for _, t := range m.Tensors {
		if t.IsReplicated() {
			counts["replicated"]++
		} else {
			counts["split along "+axesText(slices.Sorted(slices.Values(slices.Concat(t.Dimensions...))))]++
		}
	}
	fmt.Fprintf(out, "\n%s\n", diag.Count(len(m.Tensors), "tensor"))
	var rows [][]string
	for _, how := range slices.Sorted(maps.Keys(counts)) {
		rows = append(rows, []string{diag.Commas(int64(counts[how])), how})
	}
	writeTable(out, "  ", rows)
}

func timesText(times *int64) string {
	switch {
	case times == nil:
		return ", an unknown number of times"
	case *times == 1:
		return ""
	default:
		return ", " + diag.Commas(*times) + " times"
	}
}

// WriteCollectives gives the totals by kind and axes, and then the costliest collectives.
func WriteCollectives(out *bufio.Writer, collectives []sharding.Collective) {
	if len(collectives) == 0 {
		fmt.Fprintln(out, "\nNo collective is needed.")
		return
	}
	// One that runs an unknown number of times counts once.
	total := func(c sharding.Collective) int64 {
		if c.Times == nil {
			return c.Bytes
		}
		return c.Bytes * *c.Times
	}
	groups := map[string][]sharding.Collective{}
	for _, c := range collectives {
		title := c.Kind + " " + axesText(c.Axes)
		groups[title] = append(groups[title], c)
	}
	var rows [][]string
	for _, title := range slices.Sorted(maps.Keys(groups)) {
		var bytes int64
		atLeast := ""
		for _, c := range groups[title] {
			bytes += total(c)
			if c.Times == nil {
				atLeast = "; some run an unknown number of times, and count once"
			}
		}
		rows = append(rows, []string{title, bytesText(&bytes), "in " + diag.Count(len(groups[title]), "place") + atLeast})
	}
	fmt.Fprintln(out, "\nCollectives, by the bytes of their results on one device")
	writeTable(out, "  ", rows)

	costliest := slices.Clone(collectives)
	slices.SortStableFunc(costliest, func(a, b sharding.Collective) int { return cmp.Compare(total(b), total(a)) })
	rows = nil
	for _, c := range costliest[:min(len(costliest), longestSample)] {
		rows = append(rows, []string{
			fmt.Sprintf("line %d", c.Line), c.Kind + " " + axesText(c.Axes), bytesText(&c.Bytes) + timesText(c.Times), c.Reason, sourceText(c.Source),
		})
	}
	fmt.Fprintln(out, "\nThe costliest; 'affinity why FILE LINE' explains one")
	writeTable(out, "  ", rows)
}

// WriteText explains each collective, then each tensor that has not been explained with one.
// The middle of a long chain is left out, unless all is asked for.
func (a Answer) WriteText(out *bufio.Writer, all bool) {
	type variant struct {
		value    facts.Value
		sharding string
	}
	shown := map[variant]bool{}
	explain := func(indent string, e sharding.Explanation) {
		key := variant{e.Tensor.Value, e.Tensor.Sharding}
		if !shown[key] {
			writeExplanation(out, indent, e, all)
		}
		shown[key] = true
	}
	for _, c := range a.Collectives {
		title := fmt.Sprintf("line %d: %s %s of %s%s: %s", c.Line, c.Kind, axesText(c.Axes), bytesText(&c.Bytes), timesText(c.Times), c.Reason)
		fmt.Fprintln(out, diag.Printable(title))
		if c.Source != nil {
			fmt.Fprintf(out, "  from %s\n", c.Source)
		}
		for _, e := range c.Because {
			explain("  ", e)
		}
	}
	for _, e := range a.Tensors {
		explain("", e)
	}
}

func writeExplanation(out *bufio.Writer, indent string, e sharding.Explanation, all bool) {
	t := e.Tensor
	title := fmt.Sprintf("%s : %s is %s", t.Name, t.Type, t.Sharding)
	switch {
	case e.Annotation != nil:
		title += strings.TrimRight(fmt.Sprintf(", as line %d states  %s", e.Annotation.Line, sourceText(e.Annotation.Source)), " ")
	case t.IsReplicated():
		title += ", as no axis reaches it"
	}
	fmt.Fprintln(out, indent+diag.Printable(title))
	for _, chain := range e.Chains {
		fmt.Fprintf(out, "%s  %s splits dimension %d\n", indent, diag.Printable(chain.Axis), chain.Dimension)
		var rows [][]string
		for _, step := range chain.Steps {
			rows = append(rows, []string{fmt.Sprintf("line %d", step.Line), step.Kind, step.OpName, step.Name + " is " + step.Sharding, sourceText(step.Source)})
		}
		if folded := len(rows) - 2*stepsAtEachEnd; folded > 1 && !all {
			rows = slices.Replace(rows, stepsAtEachEnd, len(rows)-stepsAtEachEnd, []string{"", "", "", fmt.Sprintf("(%d more steps; --all shows them)", folded)})
		}
		writeTable(out, indent+"    ", rows)
	}
	for i, stop := range e.Stops {
		if i == mostStops && !all {
			fmt.Fprintf(out, "%s  (%d more places where an axis stops; --all shows them)\n", indent, len(e.Stops)-i)
			break
		}
		text := fmt.Sprintf("%s of %s stops at line %d: %s", stop.Axis, stop.Neighbour, stop.Line, stop.Reason)
		fmt.Fprintf(out, "%s  %s\n", indent, diag.Printable(text))
	}
}
