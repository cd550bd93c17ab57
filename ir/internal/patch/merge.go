package patch

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// merge carries a change over to the source of an op. The printer shows the op as before
// and after; the words that differ between those two are found in the source, and only they
// are edited. With the source `foo %a, %b : !t, !t`, before `foo %a, %b : i32, i32` and
// after `foo %a : i32`, the result is `foo %a : !t`. It fails where the source has no such words.
func merge(source, before, after tokens) (edits []edit, ok bool) {
	inSource := align(before.words, source.words)
	changes := lcs.DiffLines(before.words, after.words)
	for i, change := range changes {
		limit := len(before.words)
		if i+1 < len(changes) {
			limit = changes[i+1].Start - 1
		}
		change = slideRight(change, before.words, after.words, limit)
		first, end, found := locate(change, inSource, len(source.words))
		if !found {
			return nil, false
		}
		edits = append(edits, replaceWords(source, first, end, after, change.ReplStart, change.ReplEnd))
	}
	return edits, len(source.words) > 0 || len(changes) == 0
}

// align gives, for each word of a, its index in b or -1. Runs that differ but are equally
// long count as the same, since they are other spellings: aliases, numbers, short names.
func align(a, b []string) []int {
	places := slices.Repeat([]int{-1}, len(a))
	i, j := 0, 0
	matchUpTo := func(end int) {
		for ; i < end; i++ {
			places[i] = j
			j++
		}
	}
	for _, d := range lcs.DiffLines(a, b) {
		matchUpTo(d.Start)
		if d.End-d.Start == d.ReplEnd-d.ReplStart {
			matchUpTo(d.End)
		}
		i, j = d.End, d.ReplEnd
	}
	matchUpTo(len(a))
	return places
}

// slideRight moves a deletion or an insertion as far right as gives the same result. In a
// list that makes it a whole item and its comma, and not the end of one and the start of the next.
func slideRight(d lcs.Diff, a, b []string, limit int) lcs.Diff {
	for d.End < limit && d.ReplEnd < len(b) && (d.ReplStart == d.ReplEnd && a[d.Start] == a[d.End] || d.Start == d.End && b[d.ReplStart] == b[d.ReplEnd]) {
		d = lcs.Diff{Start: d.Start + 1, End: d.End + 1, ReplStart: d.ReplStart + 1, ReplEnd: d.ReplEnd + 1}
	}
	return d
}

// locate gives the words of the source that a change replaces. Words that only the
// source has, such as needless brackets, go with the change if they lie next to it.
func locate(d lcs.Diff, inSource []int, length int) (first, end int, ok bool) {
	at := func(i int) int {
		switch {
		case i < 0:
			return -1
		case i >= len(inSource):
			return length
		default:
			return inSource[i]
		}
	}
	if at(d.End) < 0 || d.Start > 0 && at(d.Start-1) < 0 {
		return 0, 0, false
	}
	first = at(d.Start-1) + 1
	end = at(d.End)
	if d.Start == d.End {
		return end, end, true
	}
	if d.ReplStart < d.ReplEnd && at(d.Start) >= 0 && at(d.End-1) >= 0 {
		return at(d.Start), at(d.End-1) + 1, true
	}
	return first, end, true
}

// replaceWords puts the words from..to of after in place of first..end of the source.
// Comments among the old words stay, and so does a line break.
func replaceWords(source tokens, first, end int, after tokens, from, to int) edit {
	if len(source.words) == 0 {
		return edit{}
	}
	var comments string
	for i := first + 1; i < end; i++ {
		if gap := source.gapBefore(i); strings.Contains(gap, "//") {
			comments += gap
		}
	}
	left, right := source.gapBefore(first), source.gapBefore(end)
	whole := span{source.spans[max(first, 1)-1].end, source.spans[min(end, len(source.words)-1)].start}
	if first == 0 {
		whole.start = source.spans[0].start
	}
	if end == len(source.words) {
		whole.end = source.spans[end-1].end
	}
	if from == to {
		return edit{whole, joinedGap(left, comments, right, after.gapBefore(from))}
	}
	text := after.text[after.spans[from].start:after.spans[to-1].end]
	if first == end || !strings.Contains(left, "\n") {
		left = after.gapBefore(from)
	}
	if !strings.Contains(right, "\n") {
		right = after.gapBefore(to)
	}
	return edit{whole, left + text + comments + right}
}

// joinedGap gives the space between two words once those between them are gone.
func joinedGap(left, comments, right, printed string) string {
	if strings.Contains(left, "//") {
		comments = left + comments
	}
	switch {
	case strings.Contains(right, "//"):
		return comments + right
	case comments != "":
		return comments
	case strings.Contains(right, "\n"):
		return right
	case strings.Contains(left, "\n") && printed != "":
		return left
	default:
		return printed
	}
}
