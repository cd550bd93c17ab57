package diag

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Range is the bytes of a source from Start up to, but not including, End.
// The zero Range is no place at all.
type Range struct {
	Source     *Source
	Start, End int
}

// Range gives the bytes between two offsets, cut down to those that the text has.
func (s *Source) Range(start, end int) Range {
	start = min(max(start, 0), len(s.Text))
	return Range{Source: s, Start: start, End: min(max(end, start), len(s.Text))}
}

// Text gives the bytes that the range covers.
func (r Range) Text() string { return r.Source.Text[r.Start:r.End] }

// Positions gives the place of the first byte, and that of the byte after the last.
func (r Range) Positions() (start, end Position) {
	return r.Source.Position(r.Start), r.Source.Position(r.End)
}

// MarshalJSON gives the range by its file, lines and columns.
func (r Range) MarshalJSON() ([]byte, error) {
	if r.Source == nil {
		return []byte("null"), nil
	}
	start, end := r.Positions()
	return json.Marshal(struct {
		Position
		EndLine   int `json:"end_line"`
		EndColumn int `json:"end_column"`
	}{start, end.Line, end.Column})
}

// UnmarshalJSON leaves the range empty, since JSON does not carry the source.
// It lets a program decode the rest of a diagnostic.
func (r *Range) UnmarshalJSON([]byte) error { return nil }

// Edit puts a text in place of a range. An empty range inserts, and an empty text deletes.
type Edit struct {
	Range Range  `json:"range"`
	Text  string `json:"text"`
}

// Fix is one way to resolve a diagnostic. Its edits are applied together.
type Fix struct {
	// Message says what the edits do, as in "remove the transfer".
	Message string `json:"message"`
	Edits   []Edit `json:"edits"`
}

// Apply gives the text of the source after the edits. Equal edits count once, and
// insertions at one place keep their order. Edits that overlap are an error.
func (s *Source) Apply(edits []Edit) (string, error) {
	if slices.ContainsFunc(edits, func(e Edit) bool { return e.Range.Source != s }) {
		return "", fmt.Errorf("an edit is not of %s", s.Name)
	}
	var out strings.Builder
	applied := map[Edit]bool{}
	copied := 0
	for _, edit := range slices.SortedStableFunc(slices.Values(edits), byRange) {
		if applied[edit] {
			continue
		}
		if edit.Range.Start < copied {
			return "", s.Errorf(edit.Range.Start, "two edits change the same text")
		}
		out.WriteString(s.Text[copied:edit.Range.Start])
		out.WriteString(edit.Text)
		applied[edit] = true
		copied = edit.Range.End
	}
	out.WriteString(s.Text[copied:])
	return out.String(), nil
}

func byRange(a, b Edit) int {
	return cmp.Or(cmp.Compare(a.Range.Start, b.Range.Start), cmp.Compare(a.Range.End, b.Range.End))
}
