package factfile

import (
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unsafe"

	"golang.org/x/sync/errgroup"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/textfile"
)

// maxSize bounds the text of a file that is held in memory, once it is unpacked.
const maxSize = 4 << 30

const gzipMark = "\x1f\x8b"

// Read adds the rows of files, which Input described, to their relations in db.
// Its error is that of the first file with a fault.
func Read(ctx context.Context, db *facts.Database, files []*File, options Options) error {
	failures, warnings := make([]error, len(files)), make([]error, len(files))
	var group errgroup.Group
	group.SetLimit(options.threads())
	for _, lane := range readingLanes(files) {
		group.Go(func() error {
			for _, i := range lane {
				own := options
				own.Warn = func(warning error) { warnings[i] = warning }
				if failures[i] = files[i].read(ctx, db, own); failures[i] != nil {
					break
				}
			}
			return nil
		})
	}
	err := cmp.Or(group.Wait(), cmp.Or(failures...))
	for _, warning := range warnings {
		if warning != nil && options.Warn != nil {
			options.Warn(warning)
		}
	}
	return err
}

// readingLanes groups the files that must be read in order: those of one
// relation, and all that need the database's tables or standard input.
func readingLanes(files []*File) [][]int {
	laneOf := map[*facts.Relation]int{}
	for _, f := range files {
		if f.path == "" || !f.hasOnly(facts.Number, facts.Unsigned, facts.Float) {
			laneOf[f.relation] = 0
		}
	}
	lanes := [][]int{nil}
	for i, f := range files {
		lane, known := laneOf[f.relation]
		if !known {
			lane, lanes = len(lanes), append(lanes, nil)
			laneOf[f.relation] = lane
		}
		lanes[lane] = append(lanes[lane], i)
	}
	return lanes
}

func (f *File) read(ctx context.Context, db *facts.Database, options Options) error {
	if f.readIntegers(ctx, options.threads()) {
		return nil
	}
	text, err := f.content(options.Stdin)
	if errors.Is(err, fs.ErrNotExist) && f.optional {
		return nil
	}
	name := cmp.Or(f.path, "<stdin>")
	if err != nil {
		return f.unreadable(name, err)
	}
	source := diag.NewSource(name, text)
	if f.layout == delimited {
		return (&lineReader{File: f, Source: source, parser: parser{db: db}, warn: options.Warn}).read(ctx)
	}
	return f.readJSON(ctx, db, source)
}

func (f *File) unreadable(name string, err error) error {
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

// content gives the file's text, unpacked and decoded.
func (f *File) content(stdin io.Reader) (text string, err error) {
	switch {
	case f.path != "":
		text, err = textfile.ReadFile(f.path, maxSize)
	case stdin != nil:
		text, err = textfile.ReadAll(stdin, maxSize)
	default:
		err = errors.New("there is no standard input")
	}
	if err == nil && strings.HasPrefix(text, gzipMark) {
		var unpacked io.Reader
		if unpacked, err = gzip.NewReader(strings.NewReader(text)); err == nil {
			text, err = textfile.ReadAll(unpacked, maxSize)
		}
	}
	return textfile.Decode(text), err
}

// asString is for bytes that do not change while the string is in use.
func asString(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }
