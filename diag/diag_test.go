package diag

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRenderShowsLineCaretAndNotes(t *testing.T) {
	source := NewSource("a.mlir", "first\r\n\tsé cond\n")
	d := source.Errorf(12, "bad %s", "word").WithHint("mend it").WithNote(source.Errorf(0, "began here"))
	assert.Equal(t, "a.mlir:2:6: error: bad word; mend it\n\tsé cond\n\t   ^\n"+
		"a.mlir:1:1: note: began here\nfirst\n^\n", d.Render(false))
}

func TestRenderTrimsLongLinesAroundTheCaret(t *testing.T) {
	source := NewSource("a", strings.Repeat("a", 5000)+"X"+strings.Repeat("b", 5000))
	lines := strings.Split(source.Errorf(5000, "here").Render(false), "\n")
	assert.Less(t, len(lines[1]), 300)
	assert.Equal(t, strings.Index(lines[1], "X"), strings.Index(lines[2], "^"))
}

func TestPositionAtTheEnds(t *testing.T) {
	assert.Equal(t, Position{"a", 1, 1}, NewSource("a", "").Position(0))
	assert.Equal(t, Position{"a", 2, 1}, NewSource("a", "x\n").Position(2))
}

func TestOfFindsWrappedDiagnostics(t *testing.T) {
	d := NewSource("a", "x").Errorf(0, "bad")
	assert.Equal(t, List{d}, Of(fmt.Errorf("reading: %w", d)))
	assert.Equal(t, List{d, d}, Of(List{d, d}))
	assert.Nil(t, Of(errors.New("plain")))
	assert.NoError(t, List{{Severity: Warning}}.Err())
}

func TestDidYouMean(t *testing.T) {
	names := slices.Values([]string{"path", "edge", "edges", "arith.addi"})
	assert.Equal(t, "did you mean 'edge'?", DidYouMean("egde", names))
	assert.Equal(t, "did you mean 'arith.addi'?", DidYouMean("arith.add", names))
	assert.Empty(t, DidYouMean("node", names))
	assert.Empty(t, DidYouMean("arith.subi", names))
}

func TestARangeAndAFixInTextAndJSON(t *testing.T) {
	source := NewSource("a", "x = sübi y\n")
	d := source.Over(4, 9, Error, "unknown").WithFix("rename it", Edit{source.Range(4, 9), "subi"}, Edit{source.Range(11, 11), ";"})
	assert.Equal(t, "a:1:5: error: unknown\nx = sübi y\n    ^~~~\n  fix: rename it\n"+
		"    a:1:5: replace 'sübi' with 'subi'\n    a:1:12: insert ';'\n", d.Render(false))

	d.Fixes[0].Edits = d.Fixes[0].Edits[:1]
	text, err := json.Marshal(d)
	require.NoError(t, err)
	const covered = `{"file": "a", "line": 1, "column": 5, "end_line": 1, "end_column": 10}`
	assert.JSONEq(t, `{"file": "a", "line": 1, "column": 5, "severity": "error", "message": "unknown", "range": `+covered+`,
		"fixes": [{"message": "rename it", "edits": [{"range": `+covered+`, "text": "subi"}]}]}`, string(text))
	assert.NoError(t, json.Unmarshal(text, &Diagnostic{}))
}

func TestApply(t *testing.T) {
	source := NewSource("a", "one two three")
	two := Edit{source.Range(4, 7), "2"}
	text, err := source.Apply([]Edit{{source.Range(7, 13), ""}, two, {source.Range(4, 4), "<"}, two, {source.Range(4, 4), "("}})
	require.NoError(t, err)
	assert.Equal(t, "one <(2", text)

	_, err = source.Apply([]Edit{two, {source.Range(6, 9), ""}})
	assert.EqualError(t, err, "a:1:7: error: two edits change the same text")
	_, err = NewSource("b", "").Apply([]Edit{two})
	assert.Error(t, err)
}

func TestRenderLetsNoControlCharacterThrough(t *testing.T) {
	const odd = "\x1b[2J\r\n\u009b\x9b\u202e"
	d := NewSource(odd, "x").Errorf(0, "%s", odd).WithHint(odd)
	const shown = "\ufffd[2J\ufffd\ufffd\ufffd\ufffd\ufffd"
	assert.Equal(t, shown+":1:1: error: "+shown+"; "+shown+"\nx\n^\n", d.Render(false))
}
