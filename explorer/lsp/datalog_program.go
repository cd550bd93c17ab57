package lsp

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/project"
	"github.com/affinity/affinity/solver"
)

// This file finds the program that a rule file is a part of. On its own, a file
// that another includes would be full of undefined names.

const (
	// foldersAbove is how far above a file's own folder an includer is sought.
	foldersAbove = 3
	// longestChain ends the search among files that include one another.
	longestChain = 8
)

// program is the sources that are compiled together.
type program struct {
	// shipped is the rule set that they are added to, or "".
	shipped string
	// isAdded says that the project file adds them to that set.
	isAdded bool
	own     []solver.Source
	options solver.Options
}

const shippedLints, shippedChecks = "lint/lint.dl", "verify/verify.dl"

// newProgram gives the program of a main file, with the editor's texts in place of those on disk.
func newProgram(r *revision, settings *project.Project, main string) program {
	p := program{options: solver.Options{Unsaved: map[string]string{}}}
	for path, open := range r.openRules {
		p.options.Unsaved[path] = open.content()
	}
	p.options.Unsaved[r.fileName()] = r.text.content()

	paths := []string{main}
	switch {
	case slices.Contains(settings.LintRules, main):
		p.shipped = shippedLints
		paths = settings.LintRules
	case slices.Contains(settings.VerifyRules, main):
		p.shipped = shippedChecks
		paths = settings.VerifyRules
	default:
		p.options.IncludeDirs = settings.IncludeDirs
	}
	p.isAdded = p.shipped != ""
	for _, path := range paths {
		p.own = append(p.own, solver.Source{Name: path, Text: r.ruleText(path)})
	}
	return p
}

// ruleText gives a rule file as the editor has it, or else as it is on disk, or else "".
func (r *revision) ruleText(path string) string {
	if path == r.fileName() {
		return r.text.content()
	}
	if open := r.openRules[path]; open != nil {
		return open.content()
	}
	text, _ := readFile(path)
	return text
}

func (p program) asLint() program {
	p.shipped = shippedLints
	return p
}

func (p program) sources() []solver.Source {
	if p.shipped == "" {
		return p.own
	}
	return append([]solver.Source{rules.Shipped(p.shipped)}, p.own...)
}

// check gives the program's errors or else its warnings. It fails only if the context ends.
func (p program) check(ctx context.Context) (diag.List, error) {
	set, err := rules.Compile(ctx, p.sources(), p.options)
	if located := diag.Of(err); located != nil && ctx.Err() == nil {
		return located, nil
	}
	if err != nil {
		return nil, err
	}
	found := set.Program().Warnings()
	if p.isAdded {
		found = slices.Concat(found, diag.Of(rules.CheckNoFileDirectives(set.Program())), rules.UnusedRelations(set.Program()))
	}
	return found, nil
}

// findMain follows the files that include a revision's file up to one that nothing includes.
func findMain(r *revision, settings *project.Project) string {
	if r.path == "" {
		return r.fileName()
	}
	added := slices.Concat(settings.LintRules, settings.VerifyRules)
	chain := []string{r.path}
	for len(chain) < longestChain && !slices.Contains(added, chain[len(chain)-1]) {
		last := chain[len(chain)-1]
		candidates := slices.Concat(added, ruleFilesAround(last, r.server.client.root))
		first := slices.IndexFunc(candidates, func(candidate string) bool {
			return !slices.Contains(chain, candidate) && includes(r, settings, candidate, last)
		})
		if first < 0 {
			break
		}
		chain = append(chain, candidates[first])
	}
	return chain[len(chain)-1]
}

// ruleFilesAround lists the rule files in a file's folder, then in those above it, as far as the editor's root.
func ruleFilesAround(path, root string) (found []string) {
	folder := filepath.Dir(path)
	for range foldersAbove + 1 {
		found = append(found, ruleFilesIn(folder)...)
		if folder == root || folder == filepath.Dir(folder) {
			break
		}
		folder = filepath.Dir(folder)
	}
	return found
}

func ruleFilesIn(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has none
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".dl" {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// includes reports whether one file includes another. The preprocessor is asked only if the text has the name.
func includes(r *revision, settings *project.Project, includer, path string) bool {
	if r.ctx.Err() != nil || !strings.Contains(r.ruleText(includer), filepath.Base(path)) {
		return false
	}
	p := newProgram(r, settings, includer)
	outline, err := rules.Outline(r.ctx, []solver.Source{{Name: includer, Text: r.ruleText(includer)}}, p.options)
	return err == nil && slices.Contains(filesOf(outline), path)
}
