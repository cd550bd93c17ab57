package parser

import (
	"context"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
)

// Rereader reads one version of a text after another, tolerantly. As a rule it
// changes the module of the last version into that of the next.
type Rereader struct {
	options Options
	module  *ir.Module
	// start and end bound the text in the module's source.
	start, end int
	last       *tolerance
	// A module never frees what is erased, so it is replaced when size has grown well past firstSize.
	size, firstSize int
}

// sizeSlack lets a small module grow by as many bytes before it is replaced.
const sizeSlack = 1 << 18

// NewRereader gives a reader that has read nothing. Of the options, it uses NewSyntax and not Syntax.
func NewRereader(options Options) *Rereader { return &Rereader{options: options} }

// Module gives the module of the last version that was read.
func (r *Rereader) Module() *ir.Module { return r.module }

// Diagnostics gives that version's errors, in the order of the text.
func (r *Rereader) Diagnostics() (all diag.List) {
	failures := slices.Clone(r.last.failures)
	slices.SortStableFunc(failures, func(a, b *failure) int { return a.offset - b.offset })
	// An op may use one undeclared name twice.
	failures = slices.CompactFunc(failures, func(a, b *failure) bool { return a.offset == b.offset && a.message == b.message })
	for _, failed := range failures {
		all = append(all, failed.diagnostics(r.module.Source)...)
	}
	return all
}

// Read reads the bytes from start to end of a source. It fails only if the context ends, and has then changed nothing.
func (r *Rereader) Read(ctx context.Context, source *diag.Source, start, end int) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if r.module != nil && !r.last.lacksLocation && r.size <= r.firstSize*3/2+sizeSlack {
		change := newEdit(r.module.Source.Text[:r.end], r.start, source.Text[:end], start)
		if change.end-change.start <= (end-start)/2+sizeSlack/16 {
			// A module that is half changed would be of no use.
			ctx = context.WithoutCancel(ctx)
			if r.read(ctx, source, start, end, change) && !r.last.aliasChanged {
				return nil
			}
		}
	}
	fresh := Rereader{options: r.options, module: ir.NewModule(source), last: &tolerance{}}
	if !fresh.read(ctx, source, start, end, edit{start: start, end: end}) && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	fresh.firstSize = fresh.size
	*r = fresh
	return nil
}

// read gives false after an error from which there is no going on. The module is then empty.
func (r *Rereader) read(ctx context.Context, source *diag.Source, start, end int, change edit) bool {
	r.module.Source = source
	r.start = start
	r.end = end
	if !r.parse(ctx, change, false) {
		return false
	}
	if !r.last.unbalanced {
		return true
	}
	aliasChanged := r.last.aliasChanged
	none := edit{start: start, end: start}
	if r.last.lacksLocation {
		none.end = end // only a reading of an op finds that its location is missing
	}
	done := r.parse(ctx, none, true)
	r.last.aliasChanged = r.last.aliasChanged || aliasChanged
	return done
}

func (r *Rereader) parse(ctx context.Context, change edit, byLayout bool) bool {
	m := r.module
	last := r.last
	old := r.module.Top
	mark := m.Mark()
	m.Metadata = nil
	options := r.options
	options.Syntax = options.NewSyntax()
	p := newParser(ctx, m, lexer{text: m.Source.Text[:r.end], first: r.start, tolerant: true}, options)
	p.tolerance = &tolerance{
		byLayout: byLayout, failedAt: map[int]*failure{},
		reuse: reuse{
			edit: change, pending: []*ir.Operation{old}, notes: last.notes, dialects: last.dialects,
			oldAliases: last.aliases, aliases: make([]alias, 0, len(last.aliases)),
		},
	}
	r.last = p.tolerance

	fatal := p.attempt(p.tolerantFile)
	if fatal != nil {
		m.EraseSince(mark)
		p.setTop(m.NewBlock())
		p.failures = []*failure{fatal}
	}
	if old != nil && old != m.Top && old.Block() == nil {
		old.Erase()
	}
	p.aliasChanged = p.aliasChanged || len(p.aliases) != len(p.oldAliases)
	p.oldAliases = nil
	r.size += m.ReleaseSource(mark)
	return fatal == nil
}
