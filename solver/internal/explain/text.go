package explain

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
)

// deepestIndent is where a tree is cut, to go on at the margin below.
const deepestIndent = 32

// WriteText draws each proof as a tree, then lists the rules that it shows. A step
// that is used again is shown once.
//
// If limit is not zero, the middle of a chain of more steps than that is folded,
// and so are the premises of an aggregate or a join beyond that many.
func (x *Explanation) WriteText(w io.Writer, limit int) error {
	d := drawing{out: bufio.NewWriter(w), limit: limit, heights: x.heights(), shown: make([]bool, len(x.steps)), cited: map[Rule]bool{}}
	for i, proof := range x.Proofs {
		d.roots = []*Proof{proof}
		for j := 0; j < len(d.roots); j++ { //nolint:intrange // drawing adds roots
			if i+j > 0 {
				d.out.WriteByte('\n')
			}
			d.draw(d.roots[j], place{continues: j > 0})
		}
	}
	if more := x.Matches - len(x.Proofs); more > 0 {
		verb := "match"
		if more == 1 {
			verb = "matches"
		}
		fmt.Fprintf(d.out, "\n%s %s.\n", diag.Count(more, "more fact"), verb)
	}
	if len(d.rules) > 0 {
		d.out.WriteByte('\n')
	}
	slices.SortStableFunc(d.rules, func(a, b Rule) int { return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column) })
	for _, rule := range d.rules {
		fmt.Fprintf(d.out, "%s: %s\n", rule.place(), rule.oneLine())
	}
	return d.out.Flush()
}

// oneLine gives the rule without its line breaks, and the comments that they end.
func (r Rule) oneLine() string {
	var line []byte
	for rest := r.Text; rest != ""; {
		switch {
		case rest[0] == '"':
			length := max(quotedLength(rest), 1)
			line = append(line, rest[:length]...)
			rest = rest[length:]
		case strings.HasPrefix(rest, "//"):
			_, rest, _ = strings.Cut(rest, "\n")
		case rest[0] > ' ':
			line = append(line, rest[0])
			rest = rest[1:]
		default:
			line = append(bytes.TrimSuffix(line, []byte(" ")), ' ')
			rest = rest[1:]
		}
	}
	return string(line)
}

func (r Rule) place() string { return fmt.Sprintf("%s:%d", r.File, r.Line) }

// heights gives the number of steps in the longest chain from each step, itself included.
func (x *Explanation) heights() []int32 {
	heights := make([]int32, len(x.steps))
	for stack := slices.Clone(x.Proofs); len(stack) > 0; {
		top := stack[len(stack)-1]
		size := len(stack)
		var tallest int32
		for i := 0; i < len(top.Premises) && heights[top.id] == 0; i++ {
			premise := top.Premises[i]
			if tallest = max(tallest, heights[premise.id]); heights[premise.id] == 0 {
				stack = append(stack, premise)
			}
		}
		if len(stack) == size {
			heights[top.id] = max(heights[top.id], tallest+1)
			stack = stack[:size-1]
		}
	}
	return heights
}

// drawing leaves errors to out, which keeps the first.
type drawing struct {
	out     *bufio.Writer
	limit   int
	heights []int32
	shown   []bool
	// roots are the proof being drawn, and the parts of it that were too deep to indent.
	roots []*Proof
	rules []Rule
	cited map[Rule]bool
}

// place is where a step is drawn.
type place struct {
	// lead goes before its line, and margin before those below it.
	lead, margin string
	depth        int
	continues    bool
}

func (p place) below(last bool) place {
	if last {
		return place{lead: p.margin + "└─ ", margin: p.margin + "   ", depth: p.depth + 1}
	}
	return place{lead: p.margin + "├─ ", margin: p.margin + "│  ", depth: p.depth + 1}
}

// draw recurses no deeper than deepestIndent.
func (d *drawing) draw(p *Proof, at place) {
	switch isLeaf := len(p.Premises) == 0; {
	case at.continues || isLeaf:
	case d.shown[p.id]:
		d.line(at, p.Claim(), "shown above")
		return
	case at.depth >= deepestIndent:
		d.line(at, p.Claim(), "continued below")
		d.shown[p.id], d.roots = true, append(d.roots, p)
		return
	case d.limit > 0 && at.depth >= d.limit/2 && at.depth+int(d.heights[p.id]) > d.limit+1 && at.depth > 0:
		d.fold(p, at)
		return
	}
	d.shown[p.id] = true
	d.line(at, p.Claim(), d.remark(p))
	premises, hidden := p.Premises, 0
	if d.limit > 0 && len(premises) > d.limit+1 && p.Kind != Derived && p.Kind != Attempt && p.Kind != Missing {
		premises, hidden = premises[:d.limit], len(premises)-d.limit
	}
	for i, premise := range premises {
		d.draw(premise, at.below(i == len(premises)-1 && hidden == 0))
	}
	if hidden > 0 {
		d.line(at.below(true), fmt.Sprintf("%s %d more", elided, hidden), "")
	}
}

// fold skips down the longest chain, to a step whose proof fits in the depth that is left.
func (d *drawing) fold(p *Proof, at place) {
	skipped := 0
	for ; len(p.Premises) > 0 && !d.shown[p.id] && at.depth+int(d.heights[p.id]) > d.limit; skipped++ {
		p = slices.MaxFunc(p.Premises, func(a, b *Proof) int { return int(d.heights[a.id] - d.heights[b.id]) })
	}
	d.line(at, elided+" "+diag.Count(skipped, "step")+" folded", "")
	d.draw(p, at.below(true))
}

func (d *drawing) line(at place, claim, remark string) {
	if remark != "" {
		claim += "  [" + remark + "]"
	}
	fmt.Fprintf(d.out, "%s%s\n", at.lead, claim)
}

func (d *drawing) remark(p *Proof) string {
	var parts []string
	switch p.Kind {
	case Given, Joined, Widened, Equivalent:
		parts = append(parts, string(p.Kind))
	case Unexplained:
		parts = append(parts, "holds, but its rules do not give it again")
	case Missing:
		parts = append(parts, "does not hold")
	case Present:
		parts = append(parts, "holds")
	case Failed:
		parts = append(parts, "fails")
	default:
	}
	if p.Note != "" && len(parts) > 0 {
		parts[0] += ": " + p.Note
	}
	if p.Rule != nil {
		parts = append(parts, p.Rule.place())
		// A fact of the program, and an attempt, already show their rules.
		if p.Kind != Attempt && !d.cited[*p.Rule] && strings.Contains(p.Rule.Text, ":-") {
			d.cited[*p.Rule], d.rules = true, append(d.rules, *p.Rule)
		}
	}
	if p.Note != "" && (p.Kind == Derived || p.Kind == Attempt) {
		parts = append(parts, p.Note)
	}
	return strings.Join(parts, ", ")
}
