package rewrite

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/asm"
)

// Diff gives edits of one source as a unified diff. It is empty if there are none.
func Diff(edits []diag.Edit) (string, error) {
	if len(edits) == 0 {
		return "", nil
	}
	source := edits[0].Range.Source
	// The lines that edits touch are compared a run at a time. A diff of the whole file would give up on many changes.
	var changes []udiff.Edit
	for len(edits) > 0 {
		start := strings.LastIndexByte(source.Text[:edits[0].Range.Start], '\n') + 1
		end, taken := start, 0
		for ; taken < len(edits) && (taken == 0 || edits[taken].Range.Start <= end); taken++ {
			if edits[taken].Range.End >= end {
				end = endOfLine(source.Text, edits[taken].Range.End)
			}
		}
		for _, change := range udiff.Lines(source.Text[start:end], splice(source.Text, start, end, edits[:taken])) {
			changes = append(changes, udiff.Edit{Start: start + change.Start, End: start + change.End, New: change.New})
		}
		edits = edits[taken:]
	}
	return udiff.ToUnified(source.Name, source.Name, source.Text, changes, udiff.DefaultContextLines)
}

func endOfLine(text string, offset int) int {
	if length := strings.IndexByte(text[offset:], '\n'); length >= 0 {
		return offset + length + 1
	}
	return len(text)
}

// compose gives the edits of the original that have the effect of the earlier ones and then
// of the later ones, which are edits of what the earlier gave.
func compose(original asm.Part, earlier, later []diag.Edit, between asm.Part) (all []diag.Edit) {
	// An offset between the two, less shift, is one of the original. That holds outside the earlier edits that have been taken.
	shift := between.Start - original.Start
	startOf := func(e diag.Edit) int { return e.Range.Start + shift }
	for len(earlier)+len(later) > 0 {
		var start int
		if len(later) == 0 || len(earlier) > 0 && startOf(earlier[0]) <= later[0].Range.Start {
			start = startOf(earlier[0])
		} else {
			start = later[0].Range.Start
		}
		originalStart := start - shift
		end, taken := start, 0
		for {
			if len(earlier) > 0 && startOf(earlier[0]) <= end {
				end = max(end, startOf(earlier[0])+len(earlier[0].Text))
				shift += len(earlier[0].Text) - len(earlier[0].Range.Text())
				earlier = earlier[1:]
			} else if taken < len(later) && later[taken].Range.Start <= end {
				end = max(end, later[taken].Range.End)
				taken++
			} else {
				break
			}
		}
		text := splice(between.Source.Text, start, end, later[:taken])
		all = append(all, diag.Edit{Range: original.Source.Range(originalStart, end-shift), Text: text})
		later = later[taken:]
	}
	return slices.DeleteFunc(all, changesNothing)
}

func changesNothing(e diag.Edit) bool { return e.Text == e.Range.Text() }

// splice gives the text from start to end after edits within it, which are in order.
func splice(text string, start, end int, edits []diag.Edit) string {
	var out strings.Builder
	out.Grow(end - start)
	for _, e := range edits {
		out.WriteString(text[start:e.Range.Start])
		out.WriteString(e.Text)
		start = e.Range.End
	}
	out.WriteString(text[start:end])
	return out.String()
}
