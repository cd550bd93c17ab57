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

func stage(t *testing.T, batch *Batch, path, text string) *File {
	file, err := batch.Create(path)
	require.NoError(t, err)
	require.NoError(t, writing(text, nil)(file))
	return file
}

func names(t *testing.T, folder string) (found []string) {
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	for _, entry := range entries {
		found = append(found, entry.Name())
	}
	return found
}

func TestDiscardRemovesUnfinishedFilesAndNewFolders(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, Write("out", writing("old", nil)))
	var batch Batch
	require.NoError(t, batch.MakeFolder("new/inner"))
	stage(t, &batch, "out", "new")
	stage(t, &batch, "new/inner/out", "new")

	batch.Discard()

	assert.ErrorIs(t, batch.Commit(), errDiscarded)
	_, err := batch.Create("late")
	assert.ErrorIs(t, err, errDiscarded)
	assert.Equal(t, "old", content(t, "out"))
	assert.Equal(t, []string{"out"}, names(t, "."))
}

func TestAFailedRenameUndoesThoseBeforeIt(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, Write("first", writing("old", nil)))
	var batch Batch
	for _, name := range []string{"first", "second", "third"} {
		stage(t, &batch, name, "new")
	}
	require.NoError(t, os.Mkdir("third", 0o777))

	assert.ErrorContains(t, batch.Commit(), "cannot write third")
	batch.Discard()

	assert.Equal(t, "old", content(t, "first"))
	assert.Equal(t, []string{"first", "third"}, names(t, "."))
}

func TestNoOutputReplacesAnInputOrAnotherOutput(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	require.NoError(t, Write("model", writing("old", nil)))
	var batch Batch
	defer batch.Discard()
	batch.Protect("model")
	_, err := batch.Create(filepath.Join(folder, "model"))
	assert.ErrorContains(t, err, "would replace the input model")

	batch.Unprotect("model")
	stage(t, &batch, "model", "new")
	stage(t, &batch, "out", "new")
	_, err = batch.Create(filepath.Join(folder, "out"))
	assert.ErrorContains(t, err, "another output")

	require.NoError(t, batch.Commit())
	assert.Equal(t, "new", content(t, "model"))
	assert.Equal(t, []string{"model", "out"}, names(t, "."))
}
