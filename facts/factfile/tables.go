package factfile

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"slices"

	"github.com/affinity/affinity/facts"
)

// SQLite reads and writes database files. It is an interface so that a program
// which has no use for the engine does not link it.
type SQLite interface {
	// ReadTable calls row with the text of each field of each row of a table or a view.
	ReadTable(ctx context.Context, path, table string, row func(fields []string) error) error
	// WriteTables fills the empty file at path with the database at base, if that is not
	// "", and then adds the tables in place of any that have their names.
	WriteTables(ctx context.Context, path, base string, tables []Table) error
}

// Table is a relation on its way into a database file.
type Table struct {
	Name    string
	Columns []facts.Column
	// Rows yields the text of each field, in a slice that it reuses.
	Rows iter.Seq[[]string]
}

var errNoSQLite = errors.New("IO=sqlite needs factfile.Options.SQLite")

func (f *File) readTable(ctx context.Context, db *facts.Database, engine SQLite) error {
	_, err := os.Stat(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && f.optional:
		return nil
	case err != nil:
		return f.unreadable(err)
	case engine == nil:
		return errNoSQLite
	}
	p := parser{db: db}
	row := make([]facts.Value, len(f.fields))
	needed := slices.Max(f.fields) + 1
	count := 0
	err = engine.ReadTable(ctx, f.path, f.title, func(fields []string) error {
		count++
		if len(fields) < needed {
			return fmt.Errorf("the table has %d of the %d columns", len(fields), needed)
		}
		f.dropsFields = len(fields) > needed
		for i, column := range f.relation.Columns() {
			var err error
			if row[i], err = p.parse(column.Type, fields[f.fields[i]]); err != nil {
				return fmt.Errorf("row %d has a bad value for column %d (%s): %w", count, i+1, column.Name, err)
			}
		}
		f.relation.Add(row...)
		return nil
	})
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil:
		return f.unreadable(err)
	}
	return nil
}

// writeTables stages a new copy of each database that some of files are tables of.
func writeTables(ctx context.Context, db *facts.Database, files []*File, options Options) error {
	var paths []string
	byPath := map[string][]*File{}
	for _, f := range files {
		if f.layout != sqliteTable {
			continue
		}
		if slices.ContainsFunc(byPath[f.path], func(other *File) bool { return other.Place() == f.Place() }) {
			return fmt.Errorf("cannot write %s: two outputs are both its table %s; set name= on one", f.path, f.title)
		}
		if byPath[f.path] == nil {
			paths = append(paths, f.path)
		}
		byPath[f.path] = append(byPath[f.path], f)
	}
	for _, path := range paths {
		if err := writeDatabase(ctx, db, path, byPath[path], options); err != nil {
			return err
		}
	}
	return nil
}

func writeDatabase(ctx context.Context, db *facts.Database, path string, files []*File, options Options) error {
	if options.SQLite == nil {
		return errNoSQLite
	}
	// SQLite would apply such a log to the new file.
	for _, log := range []string{path + "-wal", path + "-journal"} {
		if info, err := os.Stat(log); err == nil && info.Size() > 0 {
			return fmt.Errorf("cannot write %s: %s shows that another program is changing it; close that first", path, log)
		}
	}
	base := path
	if _, err := os.Stat(path); err != nil {
		base = ""
	}
	staged, err := stage(options.Batch, path)
	if err != nil {
		return err
	}
	if err := staged.Close(); err != nil {
		return err
	}
	if staged.TemporaryPath() == "" {
		return fmt.Errorf("cannot write %s: a database must be a regular file", path)
	}
	w := &writer{formatter: formatter{db: db, names: options.Names, exact: true}}
	tables := make([]Table, len(files))
	for i, f := range files {
		tables[i] = Table{Name: f.title, Columns: f.relation.Columns(), Rows: w.textRows(f)}
	}
	err = options.SQLite.WriteTables(ctx, staged.TemporaryPath(), base, tables)
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil || w.err != nil:
		return fmt.Errorf("cannot write %s: %w", path, errors.Join(err, w.err))
	}
	return nil
}

func (w *writer) textRows(f *File) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		w.File = f
		fields := make([]string, len(f.relation.Columns()))
		for row := range w.rows() {
			for i, column := range f.relation.Columns() {
				fields[i] = asString(w.append(nil, column.Type, row[i]))
			}
			if w.err != nil || !yield(fields) {
				return
			}
		}
	}
}
