package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
)

// TestNeovim sets Neovim up as the manual says, and has testdata/editor/session.lua work in it.
func TestNeovim(t *testing.T) {
	neovim := oracle.Find(t, "nvim")
	t.Parallel()
	home := t.TempDir()
	folder := filepath.Join(home, "my módels")
	require.NoError(t, os.CopyFS(folder, os.DirFS("testdata/editor")))
	setUp := filepath.Join(home, "init.lua")
	require.NoError(t, os.WriteFile(setUp, []byte(blockOfManual(t, "editor.md", "lua")), 0o644))

	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, string(neovim), "--headless", "-n", "-i", "NONE", "-u", setUp, "-c", "luafile session.lua")
	command.Dir = folder
	command.Env = os.Environ()
	for _, kind := range []string{"CONFIG", "DATA", "STATE", "CACHE"} {
		command.Env = append(command.Env, "XDG_"+kind+"_HOME="+filepath.Join(home, kind))
	}
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Contains(t, string(output), "all steps passed")
}

// blockOfManual gives a page's first block in a language.
func blockOfManual(t *testing.T, page, language string) string {
	text, err := os.ReadFile(filepath.Join(repositoryRoot, "docs", page))
	require.NoError(t, err)
	for _, block := range fencedBlock.FindAllStringSubmatch(string(text), -1) {
		if block[1] == language {
			return block[2]
		}
	}
	require.FailNow(t, "the page has no block in "+language)
	return ""
}
