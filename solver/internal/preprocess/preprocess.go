// Package preprocess is the C preprocessor, with Soufflé's .include and .once.
// It keeps comments, which document declarations, and remembers where each
// piece of its output came from.
//
// Text is copied through in long stretches, and only directives and the uses of
// macros become tokens. Start with reader.run in this file, then directive.go and expand.go.
package preprocess

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"slices"
	"sort"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/textfile"
)

// The limits, past which a program is refused.
const (
	maxDepth       = 200       // of includes, of macros in arguments, of conditionals, of a condition
	maxIncludes    = 100_000   // in all
	maxExpansion   = 1 << 20   // tokens from one use of a macro
	maxTotalTokens = 1 << 22   // tokens from all macros
	maxOutput      = 256 << 20 // bytes
)

// Source is a text to preprocess. If Name is a file, includes are also sought beside it.
type Source struct{ Name, Text string }

// Options says where includes are sought, in this order, and what is defined.
type Options struct {
	IncludeDirs []string
	IncludeFS   []fs.FS
	Macros      map[string]string
	// Prelude and what is included from Library are kept apart from the sources.
	Prelude Source
	Library fs.FS
	// Unsaved holds texts that stand in for files on disk, by their paths.
	Unsaved map[string]string
	// Trace, if set, is told of each macro and include. A missing include is then no error.
	Trace *Trace
}

// Result is the preprocessed text of all sources.
type Result struct {
	Text string
	// Text holds the prelude, up to PreludeEnd, then the library's files, up to LibraryEnd, then the sources.
	PreludeEnd, LibraryEnd int
	// Public gives, for each name that the library offers, the file that does.
	// It has "" for a name that the prelude keeps back.
	Public   map[string]string
	Warnings diag.List
	// Files are the paths of those on disk that were included.
	Files []string

	pieces []piece
}

// piece is a stretch of the output from start, and its origin.
type piece struct {
	start  int
	source *diag.Source
	offset int
	copied bool // byte for byte; otherwise all of it maps to offset
}

// Locate gives the file, and the offset there, that an offset of Text came
// from. What a macro's body wrote is located at the use of the macro.
func (r *Result) Locate(offset int) (*diag.Source, int) {
	next := sort.Search(len(r.pieces), func(i int) bool { return r.pieces[i].start > offset })
	if next == 0 {
		return diag.NewSource("", ""), 0
	}
	p := r.pieces[next-1]
	if p.copied {
		return p.source, p.offset + offset - p.start
	}
	return p.source, p.offset
}

type processor struct {
	ctx     context.Context
	options Options
	result  Result
	out     []byte

	macros map[string]*macro
	// initials spares most words a look-up: it marks the first bytes of macros' names.
	initials [256]bool
	tokens   int

	files    map[fileKey]*file
	entered  map[fileKey]bool // the files that said "once"
	includes int

	library *processor // nil in the library's own
	public  []string
}

func newProcessor(ctx context.Context, options Options) *processor {
	return &processor{
		ctx: ctx, options: options, result: Result{Public: map[string]string{}},
		macros: map[string]*macro{}, files: map[fileKey]*file{}, entered: map[fileKey]bool{},
	}
}

// Run preprocesses the sources in order, with one set of macros.
func Run(ctx context.Context, sources []Source, options Options) (*Result, error) {
	p := newProcessor(ctx, options)
	if err := cmp.Or(p.predefine(), p.startLibrary()); err != nil {
		return nil, err
	}
	for _, source := range sources {
		if err := p.process(rootFile(source), nil); err != nil {
			return nil, err
		}
	}
	return p.finish(), nil
}

func (p *processor) predefine() error {
	for _, name := range []string{"__FILE__", "__LINE__", "__INCL__"} {
		p.add(&macro{name: name, builtin: true})
	}
	p.add(&macro{name: "__STDC__", body: []token{{kind: number, text: "1"}}})
	p.add(&macro{name: "RAM_DOMAIN_SIZE", body: []token{{kind: number, text: "64"}}})
	for _, name := range slices.Sorted(maps.Keys(p.options.Macros)) {
		r := &reader{processor: p, file: &file{Source: diag.NewSource("<macro>", name+" "+p.options.Macros[name])}}
		if err := r.define(r.restOfLine(), 0); err != nil {
			return err
		}
	}
	return nil
}

// reader is one pass over one file.
type reader struct {
	*processor
	*file
	includer   *reader
	depth      int
	at         int // the next byte to scan
	pending    int // the first byte that is neither copied nor dropped yet
	conditions []condition
	left       bool // "once" found that the file was read before
}

func (p *processor) process(f *file, includer *reader) error {
	r := &reader{processor: p, file: f, includer: includer}
	if includer != nil {
		r.depth = includer.depth + 1
	}
	if len(p.out)+len(f.Text) > maxOutput {
		return r.Errorf(0, "the program is larger than %d MiB", maxOutput>>20).WithHint("move its facts to fact files")
	}
	if err := r.run(); err != nil {
		return err
	}
	if len(r.conditions) > 0 && !r.left {
		return r.Errorf(r.conditions[len(r.conditions)-1].at, "this conditional has no #endif")
	}
	r.flush(r.at)
	if len(p.out) > 0 && p.out[len(p.out)-1] != '\n' {
		r.write("\n", r.at, false)
	}
	return context.Cause(p.ctx)
}

func (r *reader) run() error {
	for lineStart := true; r.at < len(r.Text) && !r.left; {
		if !lineStart {
			r.passPlainText()
		}
		t := r.scan()
		var err error
		switch {
		case t.kind == unclosedComment:
			return r.Errorf(t.at, "this comment has no end").WithHint("close it with '*/'")
		case t.text == "#" && lineStart:
			r.flush(t.at)
			err = r.directive(t.at)
			r.pending = r.at
		case r.skipping():
		case t.kind == word && r.initials[t.text[0]] && r.macros[t.text] != nil:
			err = r.expandInText(t)
		case t.text == ".":
			err = r.dotDirective(t.at)
		case t.spliced:
			r.flush(t.at)
			r.write(splices.Replace(t.text), t.at, false)
			r.pending = r.at
		}
		if err != nil {
			return err
		}
		lineStart = t.kind == newline || lineStart && t.kind == blank
	}
	return nil
}

// passPlainText goes past what can be no macro and starts no directive, string or comment.
// That is most of a program, and making tokens of it would show in start-up time.
func (r *reader) passPlainText() {
	for text := r.Text; r.at < len(text); {
		switch c := text[r.at]; {
		case c == ' ', c == ',', c == '(', c == ')', c == ':', c == '=', c == '@':
			r.at++
		case isWordByte(c) && !r.initials[c]:
			r.at = span(text, r.at+1, isWordByte)
		default:
			return
		}
	}
}

// flush copies the text that is pending before end, unless a conditional hides it.
func (r *reader) flush(end int) {
	if !r.skipping() {
		r.write(r.Text[r.pending:end], r.pending, true)
	}
	r.pending = end
}

func (r *reader) write(text string, offset int, copied bool) {
	next, pieces := piece{len(r.out), r.Source, offset, copied}, r.result.pieces
	if n := len(pieces); n == 0 || copied || pieces[n-1] != (piece{pieces[n-1].start, r.Source, offset, false}) {
		r.result.pieces = append(pieces, next)
	}
	r.out = append(r.out, text...)
}

func (r *reader) checkOutput(at int) error {
	if len(r.out) > maxOutput {
		return r.Errorf(at, "the preprocessed program is larger than %d MiB", maxOutput>>20)
	}
	return context.Cause(r.ctx)
}

func newSource(name, text string) *diag.Source { return diag.NewSource(name, textfile.Decode(text)) }
