package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func writing(text string, result error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, result)
	}
}

func content(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestFailureKeepsTheOldContentAndLeavesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out")
	require.NoError(t, Write(path, writing("old", nil)))
	require.ErrorIs(t, Write(path, writing(strings.Repeat("new", bufferSize), io.ErrNoProgress)), io.ErrNoProgress)

	assert.Equal(t, "old", content(t, path))
	entries, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	assert.Len(t, entries, 1)
}

func TestWritesThroughALinkAndKeepsTheMode(t *testing.T) {
	folder := t.TempDir()
	target, link := filepath.Join(folder, "target"), filepath.Join(folder, "link")
	require.NoError(t, os.WriteFile(target, []byte("old"), 0o600))
	require.NoError(t, os.Chmod(target, 0o764))
	old, err := os.Stat(target)
	require.NoError(t, err)
	if err := os.Symlink(target, link); err != nil {
		t.Skip("this system has no symbolic links")
	}
	require.NoError(t, Write(link, writing("new", nil)))

	assert.Equal(t, "new", content(t, target))
	info, err := os.Stat(target)
	require.NoError(t, err)
	assert.Equal(t, old.Mode(), info.Mode())
}

func TestDevicesAreWrittenInPlace(t *testing.T) {
	require.NoError(t, Write(os.DevNull, writing("text", nil)))
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("this system has no /dev/full")
	}
	assert.ErrorContains(t, Write("/dev/full", writing("text", nil)), "cannot write /dev/full: no space left on device")
}

func TestMissingFolderNamesThePath(t *testing.T) {
	path := filepath.Join(t.TempDir(), "none", "out")
	assert.ErrorContains(t, Write(path, writing("", nil)), "cannot write "+path+": ")
}

func TestALinkToNoFileYetIsKept(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.MkdirAll(filepath.Join(folder, "deep", "er"), 0o777))
	if err := os.Symlink(filepath.Join("deep", "er"), filepath.Join(folder, "short")); err != nil {
		t.Skip("this system has no symbolic links")
	}
	link := filepath.Join(folder, "short", "link")
	require.NoError(t, os.Symlink(filepath.Join("..", "target"), link))
	require.NoError(t, Write(link, writing("new", nil)))

	assert.Equal(t, "new", content(t, filepath.Join(folder, "deep", "target")))
	assert.Equal(t, "new", content(t, link))
}

func TestAnEmptyPathIsRefused(t *testing.T) {
	assert.ErrorContains(t, Write("", writing("text", nil)), "empty path")
}

func TestAbandonRemovesUnfinishedFiles(t *testing.T) {
	t.Cleanup(func() { temporaries = &temporarySet{} })
	folder := t.TempDir()
	path := filepath.Join(folder, "out")
	require.NoError(t, Write(path, writing("old", nil)))
	unfinished, err := Create(path)
	require.NoError(t, err)

	Abandon()

	assert.Error(t, unfinished.Commit())
	assert.ErrorIs(t, Write(path, writing("new", nil)), errAbandoned)
	assert.Equal(t, "old", content(t, path))
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, entries, 1)
}
