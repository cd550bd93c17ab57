package lsp

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/textfile"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/project"
	"github.com/affinity/affinity/rules/sharding"
	"github.com/affinity/affinity/rules/verify"
	"github.com/affinity/affinity/solver"
)

// projects keeps the compiled specs and rules of each project, for all of its modules.
type projects struct {
	// ctx is the session's. An edit does not stop a compilation, or steady typing would never let one end.
	ctx context.Context
	// saves counts the times that the editor has told of files that changed.
	saves     atomic.Int64
	anyBroken atomic.Bool

	mutex  sync.Mutex
	loaded map[string]*toolset // by the path of the project file, or ""
}

// toolset is what a project's modules are checked with. A part that has mistakes is left out, and the rest still works.
type toolset struct {
	dialects  *dialect.Registry
	verifier  *verify.Verifier
	linter    *lint.Linter
	shardings func() (*sharding.Analyzer, error)
	targets   placement.Targets
	disabled  []string
	hasRules  bool
	problems  []finding

	// files has the texts that it was made from, by path, and saves is the count of projects at that time.
	files map[string]string
	saves int64
}

// toolsetFor gives the toolset of a folder, and makes it anew if its files have changed.
func (p *projects) toolsetFor(folder string) (*toolset, error) {
	path := projectFileOf(folder)
	p.mutex.Lock()
	defer p.mutex.Unlock()
	t := p.loaded[path]
	if t == nil || t.isStale(p.saves.Load()) {
		t = &toolset{files: map[string]string{}, saves: p.saves.Load()}
		if err := t.load(p.ctx, path); err != nil {
			return nil, err
		}
		p.loaded[path] = t
	}
	if t.problems != nil {
		p.anyBroken.Store(true)
	}
	return t, nil
}

func projectFileOf(folder string) string {
	if folder == "" {
		return ""
	}
	return project.Find(folder)
}

// loadProject gives an empty project in place of one that is missing or has mistakes.
func loadProject(path string) (*project.Project, error) {
	if path == "" {
		return &project.Project{}, nil
	}
	loaded, err := project.Load(path)
	if err != nil {
		return &project.Project{}, err
	}
	return loaded, nil
}

// isStale takes any save for a possible repair of a broken project, since the file that it lacks is not known.
func (t *toolset) isStale(saves int64) bool {
	for path, known := range t.files {
		if text, _ := readFile(path); text != known {
			return true
		}
	}
	return t.problems != nil && t.saves != saves
}

// readFile reads a regular file. Anything else might never end.
func readFile(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", errors.New("it is not a regular file")
	}
	return textfile.ReadFile(path, 1<<30)
}

// read gives the texts of some files, and keeps them.
func (t *toolset) read(paths ...string) (sources []solver.Source) {
	for _, path := range paths {
		text, err := readFile(path)
		if err != nil {
			t.accept(&diag.Diagnostic{Position: diag.Position{File: path}, Severity: diag.Error, Message: "cannot be read: " + err.Error()})
		}
		t.files[path] = text
		sources = append(sources, solver.Source{Name: path, Text: text})
	}
	return sources
}

// accept reports whether err is nil, and otherwise keeps its first mistake for each module to show.
func (t *toolset) accept(err error) bool {
	if err == nil {
		return true
	}
	problems := failureOf("project", err)
	first := slices.IndexFunc(problems, func(f finding) bool { return f.Severity == diag.Error })
	t.problems = append(t.problems, problems[max(first, 0)])
	return false
}

func (t *toolset) load(ctx context.Context, path string) (err error) {
	if path != "" {
		t.files[path], _ = readFile(path) // loading says why not
	}
	settings, err := loadProject(path)
	t.accept(err)
	t.targets, _ = settings.Targets() // loading has checked them
	t.hasRules = len(settings.VerifyRules)+len(settings.LintRules) > 0
	t.shardings = sync.OnceValues(func() (*sharding.Analyzer, error) { return sharding.New(ctx) })
	t.loadDialects(settings)
	if err := cmp.Or(t.loadVerifier(ctx, settings), t.loadLinter(ctx, settings)); err != nil {
		return err
	}
	for _, name := range settings.Disable {
		if err := t.linter.CheckNames(ctx, []string{name}); err != nil {
			t.accept(settings.ErrorAt(name, err.Error()))
		} else {
			t.disabled = append(t.disabled, name)
		}
	}
	return ctx.Err()
}

func (t *toolset) loadDialects(settings *project.Project) {
	t.dialects = dialect.Builtin()
	for _, spec := range t.read(settings.Dialects...) {
		if extended, err := t.dialects.Load(spec.Name, spec.Text); t.accept(err) {
			t.dialects = extended
		}
	}
	if !t.accept(asm.CheckFormats(t.dialects)) {
		t.dialects = dialect.Builtin()
	}
}

func (t *toolset) loadVerifier(ctx context.Context, settings *project.Project) (err error) {
	if len(settings.VerifyRules) > 0 {
		t.verifier, err = verify.New(ctx, t.read(settings.VerifyRules...)...)
		if t.accept(err) && t.acceptAdded(t.verifier.Added().Program()) {
			return nil
		}
	}
	t.verifier, err = verify.New(ctx)
	return err
}

func (t *toolset) loadLinter(ctx context.Context, settings *project.Project) (err error) {
	if len(settings.LintRules) > 0 {
		t.linter, err = lint.New(ctx, t.read(settings.LintRules...)...)
		if t.accept(err) && t.acceptAdded(t.linter.Set().Program()) {
			return nil
		}
	}
	t.linter, err = lint.New(ctx)
	return err
}

// acceptAdded holds added rules to what the commands ask of them, and keeps the files that they include.
func (t *toolset) acceptAdded(program *solver.Program) bool {
	t.read(program.Includes()...)
	return t.accept(cmp.Or(rules.CheckNoFileDirectives(program), rules.UnusedRelations(program).Err()))
}
