package rules

import (
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"slices"

	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/diag"
	"github.com/affinity/affinity/solver"
)

// The files are embedded here, and not by their own packages, so that any rule
// file can include any of them.
//
//go:embed */*.dl
var shipped embed.FS

// Files gives the shipped rule files, by the paths that .include takes.
func Files() fs.FS { return shipped }

// Shipped gives a source that stands for a shipped file, such as "affinity/affinity.dl".
func Shipped(path string) solver.Source {
	return solver.Source{Name: "<" + path + ">", Text: fmt.Sprintf(".include %q\n", path)}
}

// Names lists the shipped rule sets, sorted. The whole of each is the file NAME/NAME.dl.
func Names() []string {
	var names []string
	folders, _ := shipped.ReadDir(".") // the root of an embedded tree is always there
	for _, folder := range folders {
		if _, err := fs.Stat(shipped, folder.Name()+"/"+folder.Name()+".dl"); err == nil {
			names = append(names, folder.Name())
		}
	}
	return names
}

// watchedFiles is the shipped files, and which of them a program has included.
type watchedFiles struct {
	opened []string
}

func (w *watchedFiles) Open(name string) (fs.File, error) {
	file, err := shipped.Open(name)
	if err == nil && !slices.Contains(w.opened, name) {
		w.opened = append(w.opened, name)
	}
	return file, err
}

// checkShadowing refuses a relation that hides an extracted one from shipped
// rules that read it, since they would silently give wrong answers.
func (w *watchedFiles) checkShadowing(program *solver.Program) error {
	for _, relation := range program.Relations() {
		if relation.Prelude || !extract.Extracts(relation.Name) {
			continue
		}
		use := regexp.MustCompile(`(?m)^[^/\n]*\b` + relation.Name + `\(`)
		for _, path := range w.opened {
			if text, err := shipped.ReadFile(path); err == nil && use.Match(text) {
				return &diag.Diagnostic{
					Position: relation.Position, Severity: diag.Error,
					Message: "'" + relation.Name + "' hides a relation of the IR that " + path + " reads",
					Hint:    "rename it",
				}
			}
		}
	}
	return nil
}
