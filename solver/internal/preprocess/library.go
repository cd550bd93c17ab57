package preprocess

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/affinity/affinity/internal/library"
)

// publicPragma lists names that a library's file offers, and makes the file one that programs may include.
const publicPragma = "#pragma public"

// startLibrary gives the library a processor of its own, so that neither side
// sees the other's macros and the library's text stays in one piece.
func (p *processor) startLibrary() error {
	options := Options{Trace: p.options.Trace}
	if p.options.Library != nil {
		options.IncludeFS = []fs.FS{p.options.Library}
	}
	p.library = newProcessor(p.ctx, options)
	if err := p.library.predefine(); err != nil {
		return err
	}
	if err := p.library.process(&file{Source: newSource(p.options.Prelude.Name, p.options.Prelude.Text)}, nil); err != nil {
		return err
	}
	p.result.PreludeEnd = len(p.library.out)
	return nil
}

// includeFromLibrary gives fs.ErrNotExist if the library has no such file.
func (r *reader) includeFromLibrary(name string, at int) error {
	if r.library == nil || r.options.Library == nil {
		return fs.ErrNotExist
	}
	plain, insists := strings.CutPrefix(path.Clean(name), library.PathPrefix)
	f, err := r.library.open(fileKey{0, plain})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fs.ErrNotExist
	case err != nil:
		return r.Errorf(at, "cannot include '%s': %v", name, err)
	case !insists && !strings.Contains(f.Text, publicPragma):
		return r.Errorf(at, "'%s' is not a public file of the shipped rules", name).
			WithHint("it may change in any release; to include it all the same, write '" + library.PathPrefix + plain + "'")
	}
	r.traceInclude(name, at, f)
	if r.library.entered[f.identity] {
		return nil
	}
	known := len(r.library.public)
	if err := r.library.process(f, nil); err != nil {
		return err
	}
	for _, public := range r.library.public[known:] {
		if m := r.library.macros[public]; m != nil && r.macros[public] == nil {
			r.add(m)
		}
	}
	return nil
}

// pragma carries out a #pragma. As in C, one that is not known does nothing.
func (r *reader) pragma(args []token) {
	switch words := strings.Fields(spell(args)); {
	case len(words) == 1 && words[0] == "once":
		r.once()
	case len(words) > 1 && words[0] == "public":
		r.public = append(r.public, words[1:]...)
		for _, name := range words[1:] {
			r.result.Public[name] = r.Name
		}
	case len(words) > 1 && words[0] == "internal":
		for _, name := range words[1:] {
			r.result.Public[name] = ""
		}
	}
}

// finish puts the library's text before the program's.
func (p *processor) finish() *Result {
	result := &p.result
	shift := len(p.library.out)
	for i := range result.pieces {
		result.pieces[i].start += shift
	}
	var text strings.Builder
	text.Grow(shift + len(p.out))
	text.Write(p.library.out)
	text.Write(p.out)
	result.Text = text.String()
	result.LibraryEnd = shift
	result.Public = p.library.result.Public
	result.pieces = append(p.library.result.pieces, result.pieces...)
	return result
}
