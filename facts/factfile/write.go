package factfile

import (
	"cmp"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/affinity/affinity/facts"
)

// Write writes the relations of files, which Output or Size described, making
// their folders if need be. No file is replaced until all are whole. The order
// of rows is the same in every run, and ascending on standard output and in
// files of up to 10,000 rows.
func Write(ctx context.Context, db *facts.Database, files []*File, options Options) error {
	if options.Batch == nil {
		options.Batch = &Batch{}
		defer options.Batch.Discard()
		if err := Write(ctx, db, files, options); err != nil {
			return err
		}
		return options.Batch.Commit()
	}
	failures := make([]error, len(files))
	var group errgroup.Group
	var exclusive sync.Mutex // over lattices and Names
	group.SetLimit(options.threads())
	for i, f := range files {
		if f.path == "" {
			continue
		}
		group.Go(func() error {
			w := newWriter(f, db, options)
			if !w.isConcurrent() {
				exclusive.Lock()
				defer exclusive.Unlock()
			}
			failures[i] = w.stage(ctx, options.Batch)
			return nil
		})
	}
	if err := cmp.Or(group.Wait(), cmp.Or(failures...)); err != nil {
		return err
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
	// started says that the first line has been spelled.
	started bool
}

func newWriter(f *File, db *facts.Database, options Options) *writer {
	return &writer{File: f, threads: options.threads(), formatter: formatter{db: db, names: options.Names, quotes: f.rfc4180 || f.layout != delimited, exact: f.path != ""}}
}

// isConcurrent reports whether values can be spelled on several goroutines, which lattices and Names do not allow.
func (w *writer) isConcurrent() bool {
	return w.names == nil && w.hasOnly(facts.Number, facts.Unsigned, facts.Float, facts.Symbol, facts.Record, facts.Variant)
}

// stage writes the whole file, but does not put it in place.
func (w *writer) stage(ctx context.Context, batch *Batch) error {
	if err := batch.MakeFolder(filepath.Dir(w.path)); err != nil {
		return fmt.Errorf("cannot make the folder of %s: %w", w.path, err)
	}
	file, err := batch.Create(w.path)
	if err != nil {
		return err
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
	return cmp.Or(err, file.Close())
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
	if runs, ok := w.runs(); ok {
		if _, err := io.WriteString(out, before); err != nil {
			return err
		}
		return w.writeRuns(ctx, out, runs)
	}
	appendRow := w.lineAppender()
	if w.layout != delimited {
		appendRow, before, after = w.jsonAppender(), "[", "]\n"
	}
	text := []byte(before)
	for row := range w.rows() {
		if text = appendRow(text, row); w.err != nil || len(text) >= blockSize && ctx.Err() != nil {
			break
		}
		if len(text) >= blockSize {
			if _, err := out.Write(text); err != nil {
				return err
			}
			text = text[:0]
		}
	}
	if err := cmp.Or(context.Cause(ctx), w.failure()); err != nil {
		return err
	}
	_, err := out.Write(append(text, after...))
	return err
}

// failure gives the first value that could not be spelled, as an error.
func (w *writer) failure() error {
	if w.err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", w.relation.Name(), w.err)
}
