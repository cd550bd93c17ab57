package main

import (
	"archive/zip"
	"crypto/sha256"
	"debug/buildinfo"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
)

var (
	full       = flag.Bool("full", false, "build as a release does, for all platforms, and compare the bytes of two checkouts")
	emptyCache = flag.Bool("empty-cache", false, "with -full, build the second checkout from nothing")
)

const (
	testVersion = "v1.2.3-test"
	host        = runtime.GOOS + "/" + runtime.GOARCH
)

func run(t *testing.T, dir string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), args[0], args[1:]...)
	command.Dir = dir
	printed, err := command.CombinedOutput()
	require.NoError(t, err, "%s\n%s", args, printed)
	return string(printed)
}

func read(t *testing.T, parts ...string) string {
	content, err := os.ReadFile(filepath.Join(parts...))
	require.NoError(t, err)
	return string(content)
}

// cloneByURL commits the files as they are now to a new repository, and clones
// that. So a file that the build needs and git ignores is missed.
func cloneByURL(t *testing.T) string {
	git := string(oracle.Find(t, "git"))
	for _, name := range []string{"GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"} { // as a hook has them
		t.Setenv(name, "")
		require.NoError(t, os.Unsetenv(name))
	}
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	origin, clone := t.TempDir(), t.TempDir()
	run(t, origin, git, "init", "--bare")
	run(t, "..", git, "--git-dir", origin, "--work-tree", ".", "add", "--all")
	run(t, "..", git, "--git-dir", origin, "--work-tree", ".", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "test")
	// This is how git is set up on Windows.
	run(t, clone, git, "-c", "core.autocrlf=true", "clone", "file:///"+strings.TrimPrefix(filepath.ToSlash(origin), "/"), ".")
	return clone
}

// doesTheMainJob needs the embedded specs, rules and page, and no checkout.
func doesTheMainJob(t *testing.T, program, model string) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "model.mlir"), []byte(model), 0o666))
	assert.Regexp(t, `%moved +tensor<8x64xf32> +gpu1`, run(t, dir, program, "analyze", "model.mlir"))
	assert.Contains(t, run(t, dir, program, "why", "model.mlir", "%moved"), "%moved is on gpu1")
	assert.Empty(t, run(t, dir, program, "verify", "model.mlir"))
	assert.Contains(t, run(t, dir, program, "report", "model.mlir"), "<script")
}

func TestInstallFromACloneAndFromAnArchive(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the command")
	}
	if !slices.Contains(allPlatforms, host) {
		t.Skip("no archive is built for " + host)
	}
	clone, bin := cloneByURL(t), t.TempDir()
	model := read(t, clone, "examples", "two_devices.mlir")
	t.Setenv("GOBIN", bin)
	// With these, the packages are compiled once for both this and the archive.
	t.Setenv("CGO_ENABLED", "0")
	t.Setenv("GOFLAGS", fmt.Sprint("-trimpath=", *full))
	run(t, clone, "go", "install", "./cmd/affinity")
	fromClone := release{root: clone, version: testVersion, outputDir: t.TempDir(), platforms: []string{host}, keepPaths: !*full}
	require.NoError(t, fromClone.build(t.Context(), io.Discard))
	require.NoError(t, os.RemoveAll(clone))

	t.Run("go install", func(t *testing.T) { doesTheMainJob(t, filepath.Join(bin, "affinity"), model) })
	t.Run("the archive", func(t *testing.T) {
		folder := unpack(t, fromClone, host)
		program := filepath.Join(folder, "affinity")
		assert.Equal(t, "affinity version "+testVersion+"\n", run(t, folder, program, "--version"))
		doesTheMainJob(t, program, read(t, folder, "examples", "two_devices.mlir"))
	})
	t.Run("another checkout gives the same bytes", func(t *testing.T) {
		if !*full {
			t.Skip("that compiles the standard library again; pass -full")
		}
		again := release{root: "..", version: testVersion, outputDir: t.TempDir(), platforms: []string{host}}
		t.Setenv("GOAMD64", "v2")
		if *emptyCache {
			t.Setenv("GOCACHE", t.TempDir())
		}
		require.NoError(t, again.build(t.Context(), io.Discard))
		assert.Equal(t, read(t, fromClone.outputDir, checksumsName), read(t, again.outputDir, checksumsName))
	})
}

func TestEveryPlatform(t *testing.T) {
	if !*full {
		t.Skip("cross-compiling is slow; pass -full")
	}
	r := release{root: "..", version: testVersion, outputDir: t.TempDir(), platforms: allPlatforms}
	require.NoError(t, r.build(t.Context(), io.Discard))
	for _, platform := range allPlatforms {
		t.Run(platform, func(t *testing.T) { unpack(t, r, platform) })
	}
}

// unpack checks a platform's archive, and gives the folder that was in it.
func unpack(t *testing.T, r release, platform string) string {
	system, processor, _ := strings.Cut(platform, "/")
	dir, name := t.TempDir(), "affinity-"+r.version+"-"+system+"-"+processor
	file, program := name+".tar.gz", "affinity"
	if system == "windows" {
		file, program = name+".zip", "affinity.exe"
		archive, err := zip.OpenReader(filepath.Join(r.outputDir, file))
		require.NoError(t, err)
		require.NoError(t, os.CopyFS(dir, archive))
		require.NoError(t, archive.Close())
	} else {
		run(t, dir, string(oracle.Find(t, "tar")), "-xzf", filepath.Join(r.outputDir, file))
	}
	assert.Contains(t, read(t, r.outputDir, checksumsName), fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(read(t, r.outputDir, file))), file))
	assert.Equal(t, read(t, "..", "LICENSE"), read(t, dir, name, "LICENSE"))

	info, err := buildinfo.ReadFile(filepath.Join(dir, name, program))
	require.NoError(t, err)
	assert.Subset(t, info.Settings, []debug.BuildSetting{{Key: "GOOS", Value: system}, {Key: "GOARCH", Value: processor}, {Key: "CGO_ENABLED", Value: "0"}})
	notices := read(t, dir, name, noticesName)
	assert.Contains(t, notices, "The Go Authors")
	require.NotEmpty(t, info.Deps)
	for _, module := range info.Deps {
		assert.Contains(t, notices, module.Path+" "+module.Version)
	}
	return filepath.Join(dir, name)
}

func TestRefusals(t *testing.T) {
	assert.ErrorContains(t, release{root: "..", version: "1.0 -X other"}.check(), "is no version")
	assert.ErrorContains(t, release{root: "..", version: testVersion, platforms: []string{"macos/arm64"}}.check(), "choose from linux/amd64")
	assert.ErrorContains(t, release{root: ".", version: testVersion}.check(), "root of the checkout")
	_, err := appendNotices(nil, "example.com/bare", t.TempDir())
	assert.ErrorContains(t, err, "example.com/bare has no licence file")
}
