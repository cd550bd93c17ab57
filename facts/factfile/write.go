package factfile

import (
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/atomicfile"
)

// Write writes the relations of files, which Output or Size described, making
// their folders if need be. No file is replaced until all are whole. The order
// of rows is the same in every run, and ascending on standard output and in
// files of up to 10,000 rows.
func Write(ctx context.Context, db *facts.Database, files []*File, options Options) error {
	staged := make([]*atomicfile.File, len(files))
	defer func() {
		for _, file := range staged {
			if file != nil {
				file.Discard()
			}
		}
	}()
	failures := make([]error, len(files))
	var group errgroup.Group
	var exclusive sync.Mutex // over lattices and Names
	group.SetLimit(options.threads())
	for i, f := range files {
		if f.path == "" {
			continue
		}
		group.Go(func() error {
			if options.Names != nil || !f.hasOnly(facts.Number, facts.Unsigned, facts.Float, facts.Symbol, facts.Record, facts.Variant) {
				exclusive.Lock()
				defer exclusive.Unlock()
			}
			staged[i], failures[i] = newWriter(f, db, options).stage(ctx)
			return nil
		})
	}
	if err := cmp.Or(group.Wait(), cmp.Or(failures...)); err != nil {
		return err
	}
	for _, file := range staged {
		if file != nil {
			if err := file.Commit(); err != nil {
				return err
			}
		}
	}
	for _, f := range files {
		if f.path == "" {
			if err := newWriter(f, db, options).print(ctx, options.Stdout); err != nil {
				return err
			}
		}
	}
	return nil
}

// writer writes one file.
type writer struct {
	*File
	formatter
	threads int
}

func newWriter(f *File, db *facts.Database, options Options) *writer {
	return &writer{f, formatter{db: db, names: options.Names, quotes: f.rfc4180 || f.layout != delimited, exact: f.path != ""}, options.threads()}
}

// stage writes the whole file, but does not put it in place.
func (w *writer) stage(ctx context.Context) (*atomicfile.File, error) {
	if err := os.MkdirAll(filepath.Dir(w.path), 0o777); err != nil {
		return nil, fmt.Errorf("cannot make the folder of %s: %w", w.path, errors.Unwrap(err))
	}
	file, err := atomicfile.Create(w.path)
	if err != nil {
		return nil, err
	}
	before := ""
	if w.headers && w.layout == delimited {
		before = w.header() + "\n"
	}
	if w.compress {
		packed, _ := gzip.NewWriterLevel(file, gzip.BestSpeed) // the level is valid
		err = cmp.Or(w.write(ctx, packed, before, ""), packed.Close())
	} else {
		err = w.write(ctx, file, before, "")
	}
	return file, cmp.Or(err, file.Close())
}

func (w *writer) print(ctx context.Context, out io.Writer) error {
	const rule = "===============\n"
	switch {
	case out == nil:
		return fmt.Errorf("cannot print %s: there is no standard output", w.relation.Name())
	case w.layout == sizeOnly:
		_, err := fmt.Fprintf(out, "%s\t%d\n", w.relation.Name(), w.relation.Len())
		return err
	case w.layout != delimited:
		return w.write(ctx, out, "", "")
	}
	title := "---------------\n" + w.relation.Name() + "\n"
	if w.headers {
		title += w.header() + "\n"
	}
	return w.write(ctx, out, title+rule, rule)
}

// write sends the rows to out, between two texts.
func (w *writer) write(ctx context.Context, out io.Writer, before, after string) error {
	appendRow := w.lineAppender()
	if w.layout != delimited {
		appendRow, before, after = w.jsonAppender(), "[", "]\n"
	}
	sink := &sink{out: out, background: w.threads > 1}
	text := []byte(before)
	for row := range w.rows() {
		if text = appendRow(text, row); w.err != nil {
			break
		}
		if len(text) >= blockSize {
			if text = sink.send(text); text == nil || ctx.Err() != nil {
				break
			}
		}
	}
	if err := cmp.Or(sink.wait(), context.Cause(ctx)); err != nil {
		return err
	}
	if w.err != nil {
		return fmt.Errorf("cannot write %s: %w", w.relation.Name(), w.err)
	}
	_, err := out.Write(append(text, after...))
	return err
}

// sink writes one block of text while the next is being formatted.
type sink struct {
	out        io.Writer
	background bool
	writing    sync.WaitGroup
	spare      []byte
	err        error
}

// send takes text, and gives an empty buffer to go on with, or nil after an error.
func (s *sink) send(text []byte) []byte {
	if s.wait() != nil {
		return nil
	}
	write := func() { _, s.err = s.out.Write(text) }
	if !s.background {
		write()
		return text[:0]
	}
	s.writing.Go(write)
	next := s.spare
	if s.spare = text; next == nil {
		return make([]byte, 0, cap(text))
	}
	return next[:0]
}

func (s *sink) wait() error {
	s.writing.Wait()
	return s.err
}
