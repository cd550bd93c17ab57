package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
)

const repositoryRoot = "../.."

var fencedBlock = regexp.MustCompile("(?ms)^```([^\n]*)\n(.*?)^```$")

// TestDocs plays each page from top to bottom in a folder of its own. A block
// marked file=NAME is saved, and each "$" line of a console block is run and
// must print what follows it, where "..." stands for anything.
func TestDocs(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the docs' commands need sh")
	}
	for _, pattern := range []string{"*.md", "docs/*.md"} {
		pages, err := filepath.Glob(filepath.Join(repositoryRoot, pattern))
		require.NoError(t, err)
		for _, page := range pages {
			t.Run(filepath.Base(page), func(t *testing.T) {
				t.Parallel()
				playPage(t, page)
			})
		}
	}
}

func playPage(t *testing.T, page string) {
	text, err := os.ReadFile(page)
	require.NoError(t, err)
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(folder, "examples"), os.DirFS(filepath.Join(repositoryRoot, "examples"))))
	for _, block := range fencedBlock.FindAllStringSubmatch(strings.ReplaceAll(string(text), "\r\n", "\n"), -1) {
		info, body := block[1], block[2]
		if _, name, ok := strings.Cut(info, " file="); ok {
			path := filepath.Join(folder, name)
			require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
			require.NoError(t, os.WriteFile(path, []byte(body), 0o644))
		}
		if strings.HasPrefix(info, "console") {
			t.Run("console", func(t *testing.T) {
				if _, tool, ok := strings.Cut(info, " needs="); ok {
					oracle.Find(t, tool)
				}
				playConsole(t, folder, body)
			})
		}
	}
}

func playConsole(t *testing.T, folder, body string) {
	for _, step := range strings.Split("\n"+body, "\n$ ")[1:] {
		line, want, _ := strings.Cut(strings.ReplaceAll(step, "\\\n", ""), "\n")
		command := exec.CommandContext(t.Context(), "sh", "-c", line)
		command.Dir = folder
		got, err := command.CombinedOutput()
		if strings.TrimSpace(want) == "" {
			require.NoError(t, err, "%s\n%s", line, got)
		}
		pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(want)), `\.\.\.`, ".*")
		assert.True(t, regexp.MustCompile("(?s)^"+pattern+"$").MatchString(strings.TrimSpace(string(got))),
			"$ %s\nprinted:\n%s\nbut the page shows:\n%s", line, got, want)
	}
}
