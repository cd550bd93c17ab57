// Package project reads affinity.toml, which names the specs, rules and disabled lints
// of the files in its folder and below. docs/editor.md describes it.
//
// [Find] gives the project file of a folder and [Load] reads it. The file is only data:
// it cannot name a program to run, a library to load or a file to write.
package project

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/textfile"
	"github.com/affinity/affinity/rules/placement"
)

// FileName is the name of a project file.
const FileName = "affinity.toml"

// maxSize is far more than a project file needs.
const maxSize = 1 << 20

// Project is the content of a project file. Its paths start at the folder that the
// file's own path starts at. The zero value is the project of a folder that has no file.
type Project struct {
	// Dialects are the paths of specs, with overlays last.
	Dialects []string `toml:"dialects"`
	// VerifyRules and LintRules are the paths of rule files to add to the shipped ones.
	VerifyRules []string `toml:"verify-rules"`
	LintRules   []string `toml:"lint-rules"`
	// IncludeDirs are searched for the files that a program of its own includes.
	IncludeDirs []string `toml:"include-dirs"`
	// Disable names the lints to turn off.
	Disable []string `toml:"disable"`
	// Devices and DefaultDevice are as [placement.ParseTargets] takes them.
	Devices       []string `toml:"devices"`
	DefaultDevice string   `toml:"default-device"`

	source *diag.Source
}

var keys = []string{"dialects", "verify-rules", "lint-rules", "include-dirs", "disable", "devices", "default-device"}

// Find gives the absolute path of the nearest project file in a folder or above it, or "".
func Find(folder string) string {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return "" // the working folder is gone
	}
	for {
		path := filepath.Join(folder, FileName)
		if _, err := os.Lstat(path); err == nil {
			return path
		}
		parent := filepath.Dir(folder)
		if parent == folder {
			return ""
		}
		folder = parent
	}
}

// Load reads a project file, and checks that the paths in it exist. A mistake in it is a located error.
func Load(path string) (*Project, error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > maxSize) {
		return nil, fmt.Errorf("cannot read %s: a project file is a regular file of at most 1 MiB", path)
	}
	text, err := textfile.ReadFile(path, 1<<30)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	p := &Project{source: diag.NewSource(path, textfile.Decode(text))}
	if err := toml.NewDecoder(strings.NewReader(p.source.Text)).DisallowUnknownFields().Decode(p); err != nil {
		return nil, p.locate(err)
	}
	problems := slices.Concat(p.resolve(&p.Dialects, false), p.resolve(&p.VerifyRules, false), p.resolve(&p.LintRules, false), p.resolve(&p.IncludeDirs, true))
	if _, err := p.Targets(); err != nil {
		problems = append(problems, p.source.Errorf(p.offsetOf("devices"), "%v", err))
	}
	if len(problems) > 0 {
		return nil, problems
	}
	return p, nil
}

// Path gives the path of the project file, or "" if there is none.
func (p *Project) Path() string {
	if p.source == nil {
		return ""
	}
	return p.source.Name
}

// Targets gives the devices that the project's models are compiled for.
func (p *Project) Targets() (placement.Targets, error) {
	return placement.ParseTargets(p.Devices, p.DefaultDevice)
}

// ErrorAt makes an error at the place in the project file that has a string, such as a lint's name.
func (p *Project) ErrorAt(value, message string) *diag.Diagnostic {
	return p.source.At(p.offsetOf(`"`+value+`"`, `'`+value+`'`), diag.Error, message)
}

// offsetOf gives the first place outside a comment line that has one of some spellings, or 0.
func (p *Project) offsetOf(spellings ...string) int {
	offset := 0
	for line := range strings.Lines(p.source.Text) {
		for _, spelling := range spellings {
			if at := strings.Index(line, spelling); at >= 0 && !strings.HasPrefix(strings.TrimSpace(line), "#") {
				return offset + at
			}
		}
		offset += len(line)
	}
	return 0
}

// resolve joins paths to the project's folder, and drops repeats. A device or a pipe is refused, since reading one may never end.
func (p *Project) resolve(paths *[]string, areFolders bool) (problems diag.List) {
	var resolved []string
	for _, written := range *paths {
		path := filepath.FromSlash(written)
		if !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(p.source.Name), path)
		}
		switch info, err := os.Stat(path); {
		case err != nil:
			problem := p.ErrorAt(written, fmt.Sprintf("cannot read '%s': %v", written, errors.Unwrap(err)))
			problems = append(problems, problem.WithHint("a path starts at the folder of "+filepath.Base(p.source.Name)))
		case areFolders && !info.IsDir():
			problems = append(problems, p.ErrorAt(written, fmt.Sprintf("'%s' is not a folder", written)))
		case !areFolders && !info.Mode().IsRegular():
			problems = append(problems, p.ErrorAt(written, fmt.Sprintf("'%s' is not a regular file", written)))
		case !slices.Contains(resolved, path):
			resolved = append(resolved, path)
		}
	}
	*paths = resolved
	return problems
}

// locate turns the decoder's errors, which speak of Go's types, into diagnostics.
func (p *Project) locate(err error) error {
	at := func(failure *toml.DecodeError, message string) *diag.Diagnostic {
		line, column := failure.Position()
		position := diag.Position{File: p.source.Name, Line: line, Column: column}
		return &diag.Diagnostic{Position: position, Severity: diag.Error, Message: message, SourceLine: p.source.Line(line)}
	}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		var problems diag.List
		for i := range unknown.Errors {
			key := strings.Join(unknown.Errors[i].Key(), ".")
			problem := at(&unknown.Errors[i], fmt.Sprintf("unknown key '%s'", key))
			if problem.Hint = diag.DidYouMean(key, slices.Values(keys)); problem.Hint == "" {
				problem.Hint = "the keys are " + diag.Enumerate(keys)
			}
			problems = append(problems, problem)
		}
		return problems
	}
	message := strings.TrimPrefix(err.Error(), "toml: ")
	failure, ok := errors.AsType[*toml.DecodeError](err)
	switch {
	case !ok:
		return &diag.Diagnostic{Position: diag.Position{File: p.source.Name}, Severity: diag.Error, Message: message}
	case strings.HasPrefix(message, "cannot decode"), strings.HasPrefix(message, "cannot store"):
		return at(failure, "this value has the wrong type").WithHint(`default-device takes a string, and every other key a list of strings, as in ["a", "b"]`)
	}
	return at(failure, message)
}
