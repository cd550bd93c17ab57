package diag

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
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
}
