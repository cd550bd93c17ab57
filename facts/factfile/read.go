package factfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unsafe"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/memory"
)

// Read adds the rows of files, which Input described, to their relations in db.
// Symbols are numbered in the order of the files and their lines, at any number
// of threads. Its error is that of the first file with a fault.
func Read(ctx context.Context, db *facts.Database, files []*File, options Options) error {
	l := &loader{ctx: ctx, db: db, options: options, files: files}
	defer func() { l.source.close() }()
	p := pipeline[block]{start: l.nextBlock, prepare: l.parseBlock, finish: l.addBlock}
	return p.run(ctx, options.threads())
}

// block is a run of whole lines of one file, on its way into the database.
type block struct {
	*File
	text        []byte
	first, last bool
	// unread says that the block is a whole small file, which is yet to be opened.
	unread bool
	// size is the length of the file's whole text, or zero if that is not known.
	size int64
	err  error

	plain    plainRows
	unpacker unpacker
}

// loader reads files a block at a time, so none is ever in memory as a whole.
// Threads split blocks into fields and look their symbols up. Only the symbols
// that are new are then interned, a block at a time and in order.
type loader struct {
	ctx     context.Context
	db      *facts.Database
	options Options

	// These belong to nextBlock.
	files  []*File
	source *source // of files[0], if it is open

	// lines belongs to addBlock.
	lines *lineReader
}

// smallFile is the most bytes of a file that is read as one block. Such files are
// opened and unpacked side by side.
const smallFile = 64 << 10

func (l *loader) nextBlock(b *block) bool {
	if len(l.files) == 0 {
		return false
	}
	*b = block{File: l.files[0], first: l.source == nil, last: true, text: b.text[:0], plain: b.plain, unpacker: b.unpacker}
	switch {
	case !b.first, b.layout == sqliteTable:
	case b.isSmall():
		b.unread = true
	default:
		l.source, b.err = b.open(l.options.Stdin, new(unpacker))
	}
	if l.source != nil {
		l.source.fill(b, b.layout != delimited)
	}
	if b.last {
		l.source.close()
		l.source = nil
		l.files = l.files[1:]
	}
	return true
}

func (f *File) isSmall() bool {
	info, err := os.Stat(f.path)
	return err == nil && info.Mode().IsRegular() && info.Size() <= smallFile
}

func (l *loader) parseBlock(b *block) {
	if b.unread {
		var whole *source
		whole, b.err = b.open(nil, &b.unpacker)
		if b.err == nil {
			whole.fill(b, true)
			whole.close()
		}
	}
	b.plain.count = 0
	if b.err == nil && b.layout == delimited {
		b.plain.parse(b.File, b.text[b.headLength():], &l.db.Symbols)
	}
}

// headLength measures the first line of a file, which gets checks of its own.
func (b *block) headLength() int {
	if !b.first {
		return 0
	}
	return cmp.Or(strings.IndexByte(asString(b.text), '\n')+1, len(b.text))
}

func (l *loader) addBlock(b *block) error {
	switch {
	case errors.Is(b.err, fs.ErrNotExist) && b.optional:
		return nil
	case b.err != nil:
		return b.unreadable(b.err)
	case b.layout == sqliteTable:
		return b.readTable(l.ctx, l.db, l.options.SQLite)
	case b.layout != delimited:
		return b.readJSON(l.ctx, l.db, diag.NewSource(b.name(), string(b.text)))
	case b.first:
		l.lines = newLineReader(b.File, l.db, l.options.Warn)
	}
	if err := l.lines.readBlock(b); err != nil {
		return err
	}
	if census := memory.CensusOf(l.ctx); census != nil {
		census.Note(b.relation.Name(), l.lines.rows)
	}
	return nil
}

// name is what messages call the file.
func (f *File) name() string { return cmp.Or(f.path, "<stdin>") }

func (f *File) unreadable(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	name := f.name()
	d := &diag.Diagnostic{
		Position: diag.Position{File: name}, Severity: diag.Error,
		Message: fmt.Sprintf("cannot read the facts of %s: %v", f.relation.Name(), err),
	}
	if errors.Is(err, fs.ErrNotExist) {
		d.Hint = "name their folder with -F"
		stem := strings.TrimSuffix(name, filepath.Ext(name))
		for _, other := range []string{name + ".gz", stem + ".csv", stem + ".tsv", name + ".txt"} {
			if _, err := os.Stat(other); err == nil {
				d.Hint = fmt.Sprintf("to read %s, set filename=%q", other, filepath.Base(other))
			}
		}
	}
	return d
}

// asString is for bytes that do not change while the string is in use.
func asString(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }
