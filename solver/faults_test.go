package solver_test

import (
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/solver"
)

// fixtures gives the programs in the archives of a folder of testdata.
func fixtures(t testing.TB, folder string) []solver.Source {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", folder, "*.txtar"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	var sources []solver.Source
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		require.NoError(t, err)
		for _, file := range archive.Files {
			sources = append(sources, solver.Source{Name: file.Name, Text: string(file.Data)})
		}
	}
	return sources
}

var expectation = regexp.MustCompile(`// (error|warning): (.*)`)

// Each diagnostic is expected by a comment on its line that has a part of its text.
func TestFaultsAreLocatedAndExplained(t *testing.T) {
	for _, source := range fixtures(t, "faults") {
		t.Run(source.Name, func(t *testing.T) {
			program, err := solver.Compile(t.Context(), []solver.Source{source}, solver.Options{})
			found := diag.Of(err)
			if err == nil {
				found = program.Warnings()
			}
			require.NotEmpty(t, found)
			for number, line := range strings.Split(source.Text, "\n") {
				expected := expectation.FindStringSubmatch(line)
				if expected == nil {
					continue
				}
				before := len(found)
				found = slices.DeleteFunc(found, func(d *solver.Diagnostic) bool {
					return d.Line == number+1 && string(d.Severity) == expected[1] && strings.Contains(d.Text(), expected[2])
				})
				assert.Less(t, len(found), before, "nothing matches: %s", line)
			}
			assert.Empty(t, found.Error(), "not expected")
		})
	}
}

// FuzzCompile holds that any text gives located errors, or a program that can be solved up to a bound.
func FuzzCompile(f *testing.F) {
	for _, source := range slices.Concat(fixtures(f, "faults"), fixtures(f, "programs")) {
		f.Add(source.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, "include") {
			t.Skip("would read the machine's files")
		}
		program, err := solver.Compile(t.Context(), []solver.Source{{Name: "fuzz.dl", Text: text}}, solver.Options{})
		if err == nil {
			ctx, stop := context.WithTimeout(t.Context(), 200*time.Millisecond)
			defer stop()
			err = program.Solve(ctx, program.NewDatabase(), solver.SolveOptions{MaxFacts: 5000})
		}
		if err == nil || errors.Is(err, solver.ErrTooManyFacts) || errors.Is(err, context.DeadlineExceeded) {
			return
		}
		require.NotEmpty(t, diag.Of(err))
		for _, d := range diag.Of(err) {
			assert.Positive(t, d.Line, "no place in: %v", d)
		}
	})
}
