package lsp

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// datalog is what is kept of a rule file between edits. Its rules are compiled, and never run.
type datalog struct {
	// outline is that of the last text that had one. Completion falls back on it.
	outline atomic.Pointer[solver.Outline]
	// files are those of its program, or nil before the first reading.
	files atomic.Pointer[[]string]
	// main is the file that includes this one, or this one. It was sought at a count of saves.
	main  string
	saves int64
	// isLint says that a file which no project names compiles best as a lint.
	isLint bool
}

func (d *datalog) reset() {
	d.outline.Store(nil)
	d.files.Store(nil)
	d.main = ""
}

func (d *datalog) mayInclude(path string) bool {
	files := d.files.Load()
	return files == nil || slices.Contains(*files, path)
}

func (d *datalog) read(r *revision) (reading, error) {
	settings, projectErr := loadProject(projectFileOf(r.folder()))
	if saves := r.server.projects.saves.Load(); d.main == "" || saves != d.saves {
		d.main = findMain(r, settings)
		d.saves = saves
	}
	if r.ctx.Err() != nil {
		d.main = "" // the search may have been cut short
		return nil, r.ctx.Err()
	}
	result := &datalogReading{revision: r, findings: failureOf("project", projectErr)}
	err := r.server.limited(r.ctx, func(ctx context.Context) error {
		chosen, diagnostics, err := d.compile(ctx, newProgram(r, settings, d.main))
		if err != nil {
			return err
		}
		result.addFindings(diagnostics)
		result.outline, _ = rules.Outline(ctx, chosen.sources(), chosen.options) // the compiler has said why not
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	if result.outline != nil {
		d.outline.Store(result.outline)
		d.files.Store(new(append(filesOf(result.outline), d.main)))
	}
	return result, nil
}

// compile checks a program. A file for 'lint --rules' includes nothing and cannot be told by its
// looks, so one with errors is also tried as that. A tie, as at a syntax error, keeps the last choice.
func (d *datalog) compile(ctx context.Context, p program) (program, diag.List, error) {
	if p.isAdded {
		diagnostics, err := p.check(ctx)
		return p, diagnostics, err
	}
	other := p.asLint()
	if d.isLint {
		p, other = other, p
	}
	diagnostics, err := p.check(ctx)
	if err != nil || countErrors(diagnostics) == 0 && !d.isLint {
		return p, diagnostics, err
	}
	others, err := other.check(ctx)
	if err == nil && (countErrors(others) < countErrors(diagnostics) || countErrors(others) == 0) {
		d.isLint = !d.isLint
		return other, others, nil
	}
	return p, diagnostics, err
}

func countErrors(diagnostics diag.List) (count int) {
	for _, d := range diagnostics {
		if d.Severity == diag.Error {
			count++
		}
	}
	return count
}

// filesOf lists the files on disk that are included or that declare something.
func filesOf(outline *solver.Outline) (paths []string) {
	seen := map[*diag.Source]bool{}
	for _, mention := range outline.Mentions {
		for _, source := range []*diag.Source{mention.Range.Source, mention.Of.Range.Source} {
			if !seen[source] && filepath.IsAbs(source.Name) {
				paths = append(paths, source.Name)
			}
			seen[source] = true
		}
	}
	return paths
}

// datalogReading is one revision of a rule file.
type datalogReading struct {
	*revision
	findings []finding
	// outline is nil if the preprocessor failed.
	outline *solver.Outline
}

// fileName is what the solver calls a rule file.
func (r *revision) fileName() string { return cmp.Or(r.path, r.name()) }

// addFindings keeps the file's own diagnostics, and the first error in the rest of its program, which may hide some.
func (d *datalogReading) addFindings(diagnostics diag.List) {
	hasOther := false
	for _, diagnostic := range diagnostics {
		isOwn := diagnostic.File == d.fileName()
		if isOwn || diagnostic.Severity == diag.Error && !hasOther {
			d.findings = append(d.findings, finding{"datalog", diagnostic})
			hasOther = hasOther || !isOwn
		}
	}
}

func (d *datalogReading) check(report func(...finding)) { report(d.findings...) }

func (d *datalogReading) mentionAt(offset int) (solver.Mention, bool) {
	if d.outline == nil {
		return solver.Mention{}, false
	}
	return d.outline.At(d.fileName(), offset)
}

func (d *datalogReading) hover(_ context.Context, offset int) (*hover, error) {
	mention, ok := d.mentionAt(offset)
	if !ok {
		return nil, nil
	}
	return &hover{mention.Range.Start, mention.Range.End, describe(mention.Of)}, nil
}

// describe shows a declaration with its doc, and says where it is if no editor can go there.
func describe(declaration *solver.Declaration) []block {
	blocks := []block{{"datalog", declaration.Text}, {"text", declaration.Doc}}
	if file := declaration.Range.Source.Name; declaration.Library && !strings.HasPrefix(file, "<") && declaration.Kind != solver.FileName {
		blocks = append(blocks, block{"text", "From the shipped " + file})
	}
	return blocks
}

func (d *datalogReading) definitions(offset int) []protocol.Location {
	if mention, ok := d.mentionAt(offset); ok {
		return d.locations([]diag.Range{mention.Of.Range})
	}
	return nil
}

func (d *datalogReading) references(offset int) []protocol.Location {
	if mention, ok := d.mentionAt(offset); ok {
		return d.locations(d.outline.References(mention.Of))
	}
	return nil
}

// locations leaves out places in the shipped rules, which are in no file.
func (d *datalogReading) locations(places []diag.Range) (found []protocol.Location) {
	texts := map[string]*text{d.fileName(): d.text}
	for _, place := range places {
		name := place.Source.Name
		if texts[name] == nil && filepath.IsAbs(name) {
			texts[name] = cmp.Or(d.openRules[name], newText(uri.File(name), 0, place.Source.Text))
		}
		if t := texts[name]; t != nil {
			found = append(found, t.location(place.Start, place.End))
		}
	}
	return found
}

var symbolKinds = map[solver.NameKind]protocol.SymbolKind{
	solver.RelationName: protocol.SymbolKindFunction, solver.TypeName: protocol.SymbolKindStruct,
	solver.BranchName: protocol.SymbolKindConstructor, solver.FunctorName: protocol.SymbolKindOperator,
	solver.ComponentName: protocol.SymbolKindClass, solver.InstanceName: protocol.SymbolKindObject, solver.MacroName: protocol.SymbolKindConstant,
}

func (d *datalogReading) symbols() []protocol.DocumentSymbol {
	if d.outline == nil {
		return nil
	}
	members := map[*solver.Declaration][]*solver.Declaration{}
	for _, declaration := range d.outline.Declarations {
		if declaration.Range.Source.Name != d.fileName() {
			continue
		}
		parent := declaration.Parent
		if parent != nil && parent.Range.Source != declaration.Range.Source {
			parent = nil // the component includes this file
		}
		members[parent] = append(members[parent], declaration)
	}
	return d.symbolsIn(nil, members)
}

func (d *datalogReading) symbolsIn(parent *solver.Declaration, members map[*solver.Declaration][]*solver.Declaration) (list []protocol.DocumentSymbol) {
	slices.SortStableFunc(members[parent], func(a, b *solver.Declaration) int { return a.Range.Start - b.Range.Start })
	for _, member := range members[parent] {
		list = append(list, protocol.DocumentSymbol{
			Name: member.Name, Detail: new(string(member.Kind)), Kind: symbolKinds[member.Kind], Children: d.symbolsIn(member, members),
			Range: d.text.span(member.Extent.Start, member.Extent.End), SelectionRange: d.text.span(member.Range.Start, member.Range.End),
		})
	}
	return list
}
