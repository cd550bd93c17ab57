package textfile

import (
	"crypto/rand"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDecode(t *testing.T) {
	for _, saved := range []string{"aé", "\xef\xbb\xbfaé", "\xff\xfea\x00\xe9\x00", "\xfe\xff\x00a\x00\xe9"} {
		assert.Equal(t, "aé", Decode(saved))
	}
}

func TestDecodeKeepsACRUnlessItEndsEveryLine(t *testing.T) {
	assert.Equal(t, "a\nb\n", Decode("a\rb\r"))
	assert.Equal(t, "a\rb\r\n", Decode("a\rb\r\n"))
}

func TestAStreamEndsAtTheLimit(t *testing.T) {
	text, err := ReadAll(strings.NewReader("abc"), 4)
	require.NoError(t, err)
	assert.Equal(t, "abc", text)
	_, err = ReadAll(rand.Reader, 4)
	assert.ErrorContains(t, err, "larger than the limit")
}
