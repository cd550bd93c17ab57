package terminal

import (
	"flag"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestOnlyColoursPassAndOnlyWhenAsked(t *testing.T) {
	const text = "\x1b[2J\x1b[1;31mé\x1b[0m\x1b]52;c\a\t\r\n\u009b\x9b\rx"
	for colours, want := range map[bool]string{
		false: "?[2J?[1;31mé?[0m?]52;c?\t\n???x",
		true:  "?[2J\x1b[1;31mé\x1b[0m?]52;c?\t\n???x",
	} {
		var shown strings.Builder
		w := Writer{To: &shown, Colours: colours}
		_, err := w.Write([]byte(text))
		require.NoError(t, err)
		require.NoError(t, w.Flush())
		assert.Equal(t, want, strings.ReplaceAll(shown.String(), "\ufffd", "?"))
	}
}

func TestTheSizeOfTheWritesDoesNotMatter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := rapid.SliceOf(rapid.SampledFrom([]string{"a", "\xc3", "\xa9", "\xc2", "\x9b", "\x1b", "\r", "\n", "b\nc"})).Draw(t, "pieces")
		var shown strings.Builder
		w := Writer{To: &shown}
		for _, piece := range pieces {
			_, err := w.Write([]byte(piece))
			require.NoError(t, err)
		}
		require.NoError(t, w.Flush())
		assert.Equal(t, PrintableLines(strings.Join(pieces, "")), shown.String())
	})
}

// The same cases run each time, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }
