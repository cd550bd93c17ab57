package project_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/rules/project"
)

func write(t *testing.T, text string) (folder, path string) {
	folder = t.TempDir()
	path = filepath.Join(folder, project.FileName)
	require.NoError(t, os.MkdirAll(filepath.Join(folder, "my rules", "deep"), 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "my rules", "a.dl"), nil, 0o644))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	return folder, path
}

func TestPathsStartAtTheNearestFile(t *testing.T) {
	folder, path := write(t, "\ufefflint-rules = ['my rules/a.dl', './my rules/a.dl']\r\ninclude-dirs = [\"my rules\"]\r\ndevices = ['b=hip[0]', 'a=hip[1]']\r\n")
	require.Equal(t, path, project.Find(filepath.Join(folder, "my rules", "deep")))
	loaded, err := project.Load(path)
	require.NoError(t, err)
	assert.Equal(t, []string{filepath.Join(folder, "my rules", "a.dl")}, loaded.LintRules)
	assert.Equal(t, []string{filepath.Join(folder, "my rules")}, loaded.IncludeDirs)
	targets, err := loaded.Targets()
	require.NoError(t, err)
	assert.Equal(t, []string{"a", "b"}, targets.Names)
	assert.Empty(t, project.Find(t.TempDir()))
}

func TestMistakesAreLocated(t *testing.T) {
	for text, want := range map[string]string{
		"\ndialect = []":                     "2:1: error: unknown key 'dialect'; did you mean 'dialects'?",
		"libraries = ['functors']":           "1:1: error: unknown key 'libraries'; the keys are dialects,",
		"disable = 'x'":                      "1:11: error: this value has the wrong type",
		"disable = [1]":                      "1:12: error: this value has the wrong type",
		"disable = [x]":                      "1:12: error: ",
		"# 'b.dl'\nlint-rules = ['b.dl']":    "2:15: error: cannot read 'b.dl': ",
		"verify-rules = ['my rules']":        "1:17: error: 'my rules' is not a regular file",
		"include-dirs = ['my rules/a.dl']":   "1:17: error: 'my rules/a.dl' is not a folder",
		"\ndevices = ['a=hip[0]', 'hip[1]']": "2:1: error: some target devices have a name",
	} {
		_, path := write(t, text)
		_, err := project.Load(path)
		require.Error(t, err, text)
		assert.True(t, strings.HasPrefix(err.Error(), path+":"+want), "%s\n%v", text, err)
	}
}
