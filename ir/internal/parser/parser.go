// Package parser reads MLIR text into an ir.Module. It knows the generic form,
// the builtin types and attributes, and how to recover an op that no spec
// describes. Custom forms come from hooks, which call back into the Parser.
//
// Start at Parse, which leads to file and then to Operation. Two things make it fast,
// and each has a file that explains it: op_cache.go skips the syntax of a line that is
// like an earlier one, and parallel.go shares a long block among goroutines.
//
// A Rereader serves an editor. It goes on after an error (tolerant.go, broken.go), and after
// an edit it takes over from its last reading the ops that are not affected (reuse.go).
//
// No method of Parser returns an error: a failure unwinds to Parse or to Try.
package parser

import (
	"context"
	"fmt"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
)

// MaxNesting limits how deeply regions, types, attributes and expressions nest.
const MaxNesting = 1000

// OpFunc parses the custom form of an op, from just after its name. Unless the op has
// regions, it may go by the types of values and by which are the same, but not by their names.
type OpFunc func(p *Parser, s *State)

// BodyFunc parses the `<...>` of a dialect's type or attribute, and gives its
// canonical text.
type BodyFunc func(p *Parser) string

// AttrFunc parses what follows the name of a dialect's attribute, and makes the
// attribute. Unlike a BodyFunc it states the parameters itself, and its text need
// not be in angle brackets.
type AttrFunc func(p *Parser) *ir.Attribute

// ContentsFunc reads the start of the body of a dialect's type, and gives what
// ir.Type.Contents should. If it fails, the contents are unknown.
type ContentsFunc func(p *Parser) *ir.Type

// Syntax supplies what dialects add to the grammar. Its functions may be nil.
type Syntax interface {
	// Parser gives the parser of an op's custom form.
	Parser(name string, spec *dialect.Op) OpFunc
	// Upgrade gives what brings an op's older spellings up to date.
	Upgrade(name string, spec *dialect.Op) OpFunc
	// Body gives the parser for a name such as "#arith.fastmath" or "!util.list".
	Body(name string) BodyFunc
	// Attr gives the parser of a whole attribute such as "sdy.mesh".
	Attr(name string) AttrFunc
	// Contents gives the reader of what a type such as "torch.vtensor" holds.
	Contents(name string) ContentsFunc
	// Partial reports that the dialect has more ops than its spec.
	Partial(dialect string) bool
	// Varies reports that other releases of its dialect may write an op in other ways.
	Varies(op string) bool
}

// Parser is the state of one parse.
type Parser struct {
	Module   *ir.Module
	Dialects *dialect.Registry

	lexer
	scopes
	symbols
	opCache
	// tolerance is nil unless a Rereader is reading.
	*tolerance
	// dependencies counts the times that the parse went by more than an op's own text and the types
	// of the values in sight: by a guess, a later definition or the layout, or after an error.
	dependencies int

	ctx         context.Context
	syntax      Syntax
	depth       int
	regionsRead int
	options     Options
	// inPiece says that this parser reads a piece of a block for another.
	inPiece bool
	// lookedAhead counts the bytes that have been searched for the cuts between pieces.
	lookedAhead int
	outer       outerValues

	kinds          map[string]*opKind
	current        *State // the innermost op whose hook is running, or nil
	defaultDialect string
	older          bool // inside ParseAs
	idleStates     []*State
	idleMarks      []mark
	operandSlab    []Operand
	resultNames    []resultName
	properties     ir.NamedAttrs
	discardable    ir.NamedAttrs
	index, none    *ir.Type
}

// Options says how to parse.
type Options struct {
	Dialects *dialect.Registry
	Syntax   Syntax
	// NoCache parses every op in full, for tests. The module is the same.
	NoCache bool
	// NewSyntax gives a Syntax for another goroutine. Without it, all is read on one.
	NewSyntax func() Syntax
	// PieceSize is how many bytes a goroutine reads at a time, for tests. Zero means the default.
	PieceSize int
}

func newParser(ctx context.Context, m *ir.Module, text lexer, options Options) *Parser {
	return &Parser{
		Module: m, Dialects: options.Dialects, ctx: ctx, syntax: options.Syntax, options: options,
		lexer: text, symbols: newSymbols(), opCache: opCache{disabled: options.NoCache},
		kinds: map[string]*opKind{}, defaultDialect: "builtin", index: m.IndexType(), none: m.NoneType(),
	}
}

// Parse reads the bytes from start to end of a source.
func Parse(ctx context.Context, source *diag.Source, start, end int, options Options) (m *ir.Module, err error) {
	p := newParser(ctx, ir.NewModule(source), lexer{text: source.Text[:end], first: start}, options)
	if failed := p.attempt(p.file); failed != nil {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		if failed.next == nil && failed.warning == "" {
			return nil, failed.diagnostic(source)
		}
		return nil, failed.diagnostics(source)
	}
	return p.Module, nil
}

// failure is a parse error on its way out. Lines are counted only if it is shown.
type failure struct {
	offset        int
	message, hint string
	// misspelt is the name at offset, if there is an intended one to put in its place.
	misspelt, intended string
	note               *failure
	next               *failure // a further error
	warning            string   // about what led to the error; it has no place
	fatal              bool     // no other reading of the text can help
	internal           bool     // it is a bug of ours, as a rule in the syntax of one op
	semantic           bool     // the syntax was right, and a value is misused
}

func (f *failure) diagnostic(source *diag.Source) *diag.Diagnostic {
	d := source.At(f.offset, diag.Error, f.message).WithHint(f.hint)
	if f.intended != "" {
		d.Range = source.Range(f.offset, f.offset+len(f.misspelt))
		d = d.WithFix("correct the name", diag.Edit{Range: d.Range, Text: f.intended})
	}
	if f.note != nil {
		d = d.WithNote(f.note.diagnostic(source))
	}
	return d
}

func (f *failure) diagnostics(source *diag.Source) (all diag.List) {
	for ; f != nil; f = f.next {
		all = append(all, f.diagnostic(source))
		if f.warning != "" {
			all = append(all, &diag.Diagnostic{Severity: diag.Warning, Message: f.warning})
		}
	}
	return all
}

func failureAt(offset int, format string, args ...any) *failure {
	return &failure{offset: offset, message: fmt.Sprintf(format, args...)}
}

func (f *failure) withHint(hint string) *failure {
	f.hint = hint
	return f
}

// withCorrection suggests a name in place of the one at the failure's offset. If intended is "", it does nothing.
func (f *failure) withCorrection(misspelt, intended string) *failure {
	if intended != "" {
		f.misspelt = misspelt
		f.intended = intended
		f.hint = "did you mean '" + intended + "'?"
	}
	return f
}

func (f *failure) withNote(offset int, format string, args ...any) *failure {
	f.note = failureAt(offset, format, args...)
	return f
}

func (p *Parser) attempt(parse func()) (failed *failure) {
	defer func() {
		if recovered := recover(); recovered != nil {
			var ours bool
			if failed, ours = recovered.(*failure); !ours {
				// Even a hook's bug should tell the user which op to work around.
				failed = &failure{offset: p.start, message: fmt.Sprintf("internal error: %v", recovered), fatal: true, internal: true,
					hint: "this is a bug in the parser; the op may be read in generic form"}
			}
		}
	}()
	parse()
	return nil
}

// Try runs parse, which must not read a region, and rewinds if it fails.
func (p *Parser) Try(parse func()) bool {
	saved, depth := p.lexer, p.depth
	failed := p.attempt(parse)
	if failed == nil {
		return true
	}
	if failed.fatal {
		panic(failed)
	}
	p.lexer = saved
	p.depth = depth
	return false
}

// Failf stops the parse with an error.
func (p *Parser) Failf(offset int, format string, args ...any) {
	panic(failureAt(offset, format, args...))
}

// Errorf is Failf with the name of the op whose custom form is being read.
func (p *Parser) Errorf(offset int, format string, args ...any) {
	failed := failureAt(offset, format, args...)
	if p.current != nil {
		failed.message = "custom op '" + p.current.Name + "' " + failed.message
	}
	panic(failed)
}

// nest counts a level of nesting, which the caller ends with p.depth--.
func (p *Parser) nest() {
	p.depth++
	if p.depth > MaxNesting {
		panic(&failure{offset: p.start, message: fmt.Sprintf("nesting is deeper than the limit of %d levels", MaxNesting), fatal: true})
	}
}

// Nested runs parse one level of nesting deeper. A hook that calls itself needs it, to keep to the limit.
func (p *Parser) Nested(parse func()) {
	p.nest()
	parse()
	p.depth--
}

// within runs parse over the whole of another text. Errors point at the current token.
func (p *Parser) within(text string, parse func()) {
	saved := p.lexer
	p.lexer = lexer{text: text}
	failed := p.attempt(func() {
		p.Next()
		parse()
		if p.kind != EOF {
			p.Failf(p.start, "found trailing characters: '%s'", text[p.start:])
		}
	})
	p.lexer = saved
	if failed != nil {
		failed.offset = p.start
		failed.note = nil
		panic(failed)
	}
}
