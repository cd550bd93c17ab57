package factfile

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"sync"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/atomicfile"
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
	if err := writeTables(ctx, db, files, options); err != nil {
		return err
	}
	files = slices.DeleteFunc(slices.Clone(files), func(f *File) bool { return f.layout == sqliteTable })
	// Printing cannot be undone, so it comes last.
	s := &saver{db: db, options: options, files: slices.Concat(
		slices.DeleteFunc(slices.Clone(files), (*File).isStream),
		slices.DeleteFunc(slices.Clone(files), func(f *File) bool { return !f.isStream() }),
	)}
	defer func() { s.cutter.close() }()
	p := pipeline[piece]{start: s.nextPiece, prepare: s.formatPiece, finish: s.writePiece}
	return p.run(ctx, options.threads())
}

func (f *File) isStream() bool { return f.path == "" }

// piece is some consecutive rows of one file, on their way out.
type piece struct {
	*File
	first, last bool
	rows        rowRange

	text []byte
	err  error

	cache      fieldCache
	compressor compressor
}

// saver writes files a piece at a time. Threads format and compress pieces, which are then written in order.
type saver struct {
	db      *facts.Database
	options Options
	// exclusive is held while lattices or Names are in use.
	exclusive sync.Mutex

	// These belong to nextPiece.
	files  []*File
	cutter *cutter // of files[0], if it is begun

	// These belong to writePiece, and are about the file that it is at.
	out    io.Writer
	staged *atomicfile.File // nil for standard output
	gzip   gzipStream
}

// newWriter gives a writer for one goroutine, which must call done.
func (s *saver) newWriter(f *File) (w *writer, done func()) {
	w = &writer{File: f, formatter: formatter{db: s.db, names: s.options.Names, quotes: f.rfc4180 || f.layout != delimited, exact: !f.isStream()}}
	if w.isConcurrent() {
		return w, func() {}
	}
	s.exclusive.Lock()
	return w, s.exclusive.Unlock
}

func (s *saver) nextPiece(p *piece) bool {
	if len(s.files) == 0 {
		return false
	}
	p.File = s.files[0]
	p.first = s.cutter == nil
	if p.first {
		w, done := s.newWriter(p.File)
		s.cutter = newCutter(w)
		done()
	}
	p.last = s.cutter.cut(&p.rows)
	if p.last {
		s.cutter.close()
		s.cutter = nil
		s.files = s.files[1:]
	}
	return true
}

func (s *saver) formatPiece(p *piece) {
	before, after := p.frame()
	p.text = p.text[:0]
	if p.first {
		p.text = append(p.text, before...)
	}
	w, done := s.newWriter(p.File)
	w.cache = &p.cache
	p.text = w.appendRows(p.text, &p.rows, p.first)
	p.err = w.failure()
	done()
	if p.last {
		p.text = append(p.text, after...)
	}
	if p.isCompressed() && p.err == nil {
		p.err = p.compressor.compress(p.text)
	}
}

func (f *File) isCompressed() bool { return f.compress && !f.isStream() }

// frame gives the text before the rows and after them.
func (f *File) frame() (before, after string) {
	const rule = "===============\n"
	switch {
	case f.layout == sizeOnly:
		return fmt.Sprintf("%s\t%d\n", f.title, f.relation.Len()), ""
	case f.layout != delimited:
		return "[", "]\n"
	case f.headers:
		before = f.header() + "\n"
	}
	if f.isStream() {
		return "---------------\n" + f.title + "\n" + before + rule, rule
	}
	return before, ""
}

func (s *saver) writePiece(p *piece) error {
	if p.err != nil {
		return p.err
	}
	if p.first {
		if err := s.create(p.File); err != nil {
			return err
		}
	}
	var err error
	if p.isCompressed() {
		err = s.gzip.write(s.out, p)
	} else {
		_, err = s.out.Write(p.text)
	}
	if p.last && s.staged != nil {
		return cmp.Or(err, s.staged.Close())
	}
	return err
}

func (s *saver) create(f *File) (err error) {
	if f.isStream() {
		s.out = s.options.Stdout
		s.staged = nil
		if s.out == nil {
			return fmt.Errorf("cannot print %s: there is no standard output", f.relation.Name())
		}
		return nil
	}
	s.staged, err = stage(s.options.Batch, f.path)
	s.out = s.staged
	return err
}

func stage(batch *Batch, path string) (*atomicfile.File, error) {
	if err := batch.MakeFolder(filepath.Dir(path)); err != nil {
		return nil, fmt.Errorf("cannot make the folder of %s: %w", path, err)
	}
	return batch.Create(path)
}
