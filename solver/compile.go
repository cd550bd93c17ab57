package solver

import (
	"context"
	"io/fs"
	"maps"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/check"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/eval"
	"github.com/affinity/affinity/solver/internal/lower"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// Source is a text of rules. Its name shows in diagnostics, and an include is
// looked for first in the folder that the name is in.
type Source struct {
	Name, Text string
}

// Options say what the sources of a program may refer to.
type Options struct {
	// IncludeDirs, and then IncludeFS, are searched for included files.
	IncludeDirs []string
	IncludeFS   []fs.FS
	// Unsaved holds texts that stand in for included files on disk, by their paths.
	Unsaved map[string]string
	// Macros are defined for the preprocessor.
	Macros map[string]string
	// Functions implement the program's .functor declarations, by name.
	Functions map[string]Function
	// Lattices are types that the program may use without declaring them. Each
	// database makes its own instance.
	Lattices map[string]func() lattice.Lattice
}

// Compile checks the sources as one program. Its error lists every fault found,
// one a line, unless it is the context's.
func Compile(ctx context.Context, sources []Source, options Options) (*Program, error) {
	return compile(ctx, sources, Library{}, options)
}

func compile(ctx context.Context, sources []Source, library Library, options Options) (*Program, error) {
	text, err := read(ctx, sources, library, options)
	if err != nil {
		return nil, err
	}
	report := text.report
	schema := check.Declarations(text.tree, options.Lattices, report)
	if report.ErrorCount() > 0 {
		return nil, report.List(diag.Error)
	}
	p := &Program{core: &core.Program{}, functions: maps.Clone(options.Functions), origins: newOrigins(text)}
	if err := p.lower(ctx, schema, report); err != nil {
		return nil, err
	}
	if report.ErrorCount() > 0 {
		return nil, report.List(diag.Error)
	}
	p.describe(schema, report, text.offeredBy)
	p.prepared = eval.Prepare(p.core)
	p.warnings = report.List(diag.Warning)
	return p, nil
}

// lower checks the rules, and fills p.core.
func (p *Program) lower(ctx context.Context, schema *check.Schema, report *syntax.Reporter) error {
	functors := map[*check.Functor]*functor{}
	lowerer := lower.Lowerer{Schema: schema, Report: report}
	lowerer.Functor = func(declared *check.Functor, user *check.Relation) *core.Function {
		f := functors[declared]
		if f == nil {
			f = p.newFunctor(declared, report.InLibrary(declared.Decl.Pos))
			f.unbound = report.Make(declared.Decl.Pos, diag.Error, "no Go function is bound to functor '%s'", declared.Decl.Text).
				WithHint("load its library with -L DIR -l NAME, or pass a function in solver.Options.Functions")
			if !report.InLibrary(declared.Decl.Pos) {
				p.origins.addFunctor(declared)
			}
			functors[declared], p.functors = f, append(p.functors, f)
		}
		f.users = append(f.users, user.Index)
		return &f.Function
	}
	for _, relation := range schema.Relations {
		lowerer.Cells(relation)
		p.core.Relations = append(p.core.Relations, &relation.Relation)
	}
	return schema.Rules(ctx, func(clause *check.Clause) {
		if rule := lowerer.Rule(clause); rule != nil {
			p.core.Rules = append(p.core.Rules, rule)
		}
	})
}

// describe fills in the relations as callers see them. An inline relation has no
// rows, so they do not see it.
func (p *Program) describe(schema *check.Schema, report *syntax.Reporter, offeredBy map[string]string) {
	p.indexes = make(map[string]int, len(schema.Relations))
	p.relations = make([]*Relation, len(schema.Relations))
	for i, r := range schema.Relations {
		if r.Inline {
			continue
		}
		relation := &Relation{
			Name: r.Name, Doc: r.Decl.Doc, Columns: r.Columns, Position: r.Position,
			Input: r.Has("input"), Output: r.Has("output"), Derived: r.Derived,
			Prelude: report.InPrelude(r.Decl.Pos), Library: report.InLibrary(r.Decl.Pos),
		}
		if relation.Library {
			relation.Include = offeredBy[r.Name]
		}
		for _, directive := range r.Directives {
			parameters := map[string]string{}
			for _, parameter := range directive.Parameters {
				parameters[parameter.Key.Text] = parameter.Value
			}
			relation.Directives = append(relation.Directives, Directive{directive.Kind, parameters, report.Position(directive.Relation.Pos)})
		}
		p.indexes[r.Name], p.relations[i] = i, relation
	}
}
