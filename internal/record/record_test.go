package record

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// failures keeps what a check reports.
type failures struct {
	testing.TB
	text string
}

func (f *failures) Errorf(format string, args ...any) { f.text += fmt.Sprintf(format, args...) }

func TestABreakIsToldFromAnAddition(t *testing.T) {
	for name, test := range map[string]struct {
		promises     []string
		update       bool
		says, leaves string
	}{
		"the same":          {promises: []string{"b", "a"}, says: "^$", leaves: "a\nb\n"},
		"an addition":       {promises: []string{"a", "b", "c"}, says: "^$", leaves: "a\nb\n"},
		"it is recorded":    {promises: []string{"c", "a", "b"}, update: true, says: "^$", leaves: "a\nb\nc\n"},
		"a change":          {promises: []string{"a", "c"}, says: "(?s)^BREAK.*\nb\n", leaves: "a\nb\n"},
		"update refuses it": {promises: []string{"a"}, update: true, says: "^BREAK", leaves: "a\nb\n"},
	} {
		path := filepath.Join(t.TempDir(), "record.txt")
		require.NoError(t, os.WriteFile(path, []byte("a\nb\n"), 0o644))
		reported := &failures{TB: t}
		check(reported, path, test.promises, test.update)
		assert.Regexp(t, test.says, reported.text, name)
		assert.Equal(t, test.leaves, read(t, path), name)
	}
}
