// Command release builds the archives of a release, and their checksums. The
// same sources and the same version of Go give the same bytes on any machine.
// Run it from the root of the checkout, with --help.
package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/internal/atomicfile"
)

const checksumsName = "SHA256SUMS"

var allPlatforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

// shipped is what an archive takes from the checkout.
var shipped = []string{"LICENSE", "README.md", "CHANGELOG.md", "CONTRIBUTING.md", "docs", "examples"}

// fixedSettings keep the builder's own settings of Go out of the binary.
var fixedSettings = []string{"CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOFIPS140=off", "GOFLAGS=-mod=readonly", "GOWORK=off", "GOEXPERIMENT="}

var versionForm = regexp.MustCompile(`^v\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$`)

// release is one version, built from the checkout at root.
type release struct {
	root, version, outputDir string
	platforms                []string
	// keepPaths is for quick tests: to trim them, Go compiles every package again.
	keepPaths bool
}

func main() {
	r := release{root: "."}
	command := &cobra.Command{
		Use:          "release VERSION",
		Short:        "Build the archives of a release",
		Example:      "  go run ./release v0.1.0\n  go run ./release v0.1.0 --platforms linux/arm64",
		Args:         cobra.ExactArgs(1),
		SilenceUsage: true,
		RunE: func(command *cobra.Command, args []string) error {
			r.version = args[0]
			return r.build(command.Context(), command.OutOrStdout())
		},
	}
	command.Flags().StringVarP(&r.outputDir, "output-dir", "D", "dist", "write the archives and "+checksumsName+" to `DIR`")
	command.Flags().StringSliceVar(&r.platforms, "platforms", allPlatforms, "what to build for")
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := command.ExecuteContext(ctx)
	stop()
	if err != nil {
		os.Exit(1)
	}
}

// build writes each platform's archive, and shows its checksum on log.
func (r release) build(ctx context.Context, log io.Writer) error {
	if err := r.check(); err != nil {
		return err
	}
	if err := os.MkdirAll(r.outputDir, 0o777); err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(r.outputDir, checksumsName), func(sums io.Writer) error {
		for _, platform := range r.platforms {
			name, sum, err := r.buildArchive(ctx, platform)
			if err != nil {
				return fmt.Errorf("%s: %w", platform, err)
			}
			if _, err := fmt.Fprintf(io.MultiWriter(sums, log), "%x  %s\n", sum, name); err != nil {
				return err
			}
		}
		return nil
	})
}

func (r release) check() error {
	if !versionForm.MatchString(r.version) {
		return fmt.Errorf("%q is no version; give one such as v1.2.0 or v1.2.0-rc.1", r.version)
	}
	for _, platform := range r.platforms {
		if !slices.Contains(allPlatforms, platform) {
			return fmt.Errorf("no platform %q; choose from %s", platform, strings.Join(allPlatforms, ", "))
		}
	}
	if _, err := os.Stat(filepath.Join(r.root, "cmd", "affinity")); err != nil {
		return errors.New("run this from the root of the checkout")
	}
	return nil
}

func (r release) buildArchive(ctx context.Context, platform string) (name string, sum []byte, err error) {
	system, processor, _ := strings.Cut(platform, "/")
	folder := fmt.Sprintf("affinity-%s-%s-%s", r.version, system, processor)
	name, program, pack := folder+".tar.gz", "affinity", writeTar
	if system == "windows" {
		name = folder + ".zip"
		program = "affinity.exe"
		pack = writeZip
	}
	binary, err := r.compile(ctx, system, processor)
	if err != nil {
		return "", nil, err
	}
	notices, err := r.notices(ctx, binary)
	if err != nil {
		return "", nil, err
	}
	documents, err := r.documents()
	if err != nil {
		return "", nil, err
	}
	entries := append([]entry{{program, 0o755, binary}, {noticesName, 0o644, notices}}, documents...)
	hash := sha256.New()
	err = atomicfile.Write(filepath.Join(r.outputDir, name), func(out io.Writer) error { return pack(io.MultiWriter(out, hash), folder, entries) })
	return name, hash.Sum(nil), err
}

func (r release) compile(ctx context.Context, system, processor string) (binary []byte, err error) {
	scratch, err := os.MkdirTemp("", "affinity-release")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	path := filepath.Join(scratch, "affinity.exe")
	if _, err := r.runGo(ctx, []string{"GOOS=" + system, "GOARCH=" + processor},
		"build", fmt.Sprint("-trimpath=", !r.keepPaths), "-buildvcs=false", "-ldflags=-s -w -X main.version="+r.version, "-o", path, "./cmd/affinity"); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

func (r release) documents() (entries []entry, err error) {
	checkout := os.DirFS(r.root)
	for _, top := range shipped {
		if err := fs.WalkDir(checkout, top, func(name string, file fs.DirEntry, err error) error {
			if err != nil || file.IsDir() || strings.Contains(name, "/.") {
				return err
			}
			content, err := fs.ReadFile(checkout, name)
			entries = append(entries, entry{name, 0o644, content})
			return err
		}); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func (r release) runGo(ctx context.Context, settings []string, args ...string) (string, error) {
	var said strings.Builder
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = r.root
	command.Env = slices.Concat(os.Environ(), fixedSettings, settings)
	command.Stderr = &said
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, said.String())
	}
	return strings.TrimSpace(string(printed)), nil
}
