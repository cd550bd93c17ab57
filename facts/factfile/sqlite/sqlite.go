// Package sqlite serves the fact files that have IO=sqlite, with an engine that
// is compiled into the program. Set factfile.Options.SQLite to an [Engine].
//
// A relation is a plain table with its name and its columns. A view is read like
// a table, which is how Soufflé writes a relation.
package sqlite

import (
	"context"
	"errors"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/ncruces/go-sqlite3"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/factfile"
)

// Engine implements [factfile.SQLite].
type Engine struct{}

// ReadTable calls row for each row of a table or a view. NULL reads as "", as in Soufflé.
func (Engine) ReadTable(ctx context.Context, path, table string, row func(fields []string) error) (err error) {
	conn, err := open(ctx, path, sqlite3.OPEN_READONLY)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, conn.Close()) }()
	rows, _, err := conn.Prepare("SELECT * FROM " + sqlite3.QuoteIdentifier(table))
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // it repeats the error of Step
	fields := make([]string, rows.ColumnCount())
	for rows.Step() {
		for i := range fields {
			if rows.ColumnType(i) == sqlite3.FLOAT {
				fields[i] = strconv.FormatFloat(rows.ColumnFloat(i), 'f', -1, 64)
			} else {
				fields[i] = rows.ColumnText(i)
			}
		}
		if err := row(fields); err != nil {
			return err
		}
	}
	return rows.Err()
}

// WriteTables fills the file at path with the database at base, and then the tables.
func (Engine) WriteTables(ctx context.Context, path, base string, tables []factfile.Table) (err error) {
	conn, err := open(ctx, path, sqlite3.OPEN_READWRITE)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, conn.Close()) }()
	// The file is dropped if anything fails, so it needs no journal.
	if err := conn.Exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF"); err != nil {
		return err
	}
	if base != "" {
		if err := conn.Restore("main", absolute(base)); err != nil {
			return err
		}
	}
	if err := conn.Exec("PRAGMA foreign_keys = OFF; BEGIN"); err != nil {
		return err
	}
	for _, table := range tables {
		if err := create(conn, table); err != nil {
			return err
		}
		if err := insert(conn, table); err != nil {
			return err
		}
	}
	return conn.Exec("COMMIT")
}

func open(ctx context.Context, path string, flags sqlite3.OpenFlag) (*sqlite3.Conn, error) {
	conn, err := sqlite3.OpenFlags(absolute(path), flags)
	if err == nil {
		conn.SetInterrupt(ctx)
	}
	return conn, err
}

// absolute keeps a path from being taken for a URI.
func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

func create(conn *sqlite3.Conn, table factfile.Table) error {
	name := sqlite3.QuoteIdentifier(table.Name)
	// Each statement fails if the name is of the other kind.
	if conn.Exec("DROP TABLE IF EXISTS "+name) != nil {
		if err := conn.Exec("DROP VIEW " + name); err != nil {
			return err
		}
	}
	columns := make([]string, len(table.Columns))
	for i, column := range table.Columns {
		columns[i] = sqlite3.QuoteIdentifier(column.Name) + " " + columnType(column.Type.Kind)
	}
	return conn.Exec("CREATE TABLE " + name + " (" + strings.Join(columns, ", ") + ")")
}

func columnType(kind facts.Kind) string {
	switch kind {
	case facts.Number:
		return "INTEGER"
	case facts.Unsigned, facts.Float:
		return "" // a numeric type would round the largest, and drop the sign of a zero
	default:
		return "TEXT"
	}
}

func insert(conn *sqlite3.Conn, table factfile.Table) error {
	statement, _, err := conn.Prepare("INSERT INTO " + sqlite3.QuoteIdentifier(table.Name) + " VALUES (?" + strings.Repeat(", ?", len(table.Columns)-1) + ")")
	if err != nil {
		return err
	}
	defer func() { _ = statement.Close() }() // it repeats the error of Exec
	for fields := range table.Rows {
		for i, text := range fields {
			if err := bind(statement, i+1, table.Columns[i].Type.Kind, text); err != nil {
				return err
			}
		}
		if err := statement.Exec(); err != nil {
			return err
		}
	}
	return nil
}

// bind stores as text what SQLite has no number for.
func bind(statement *sqlite3.Stmt, parameter int, kind facts.Kind, text string) error {
	switch kind {
	case facts.Number, facts.Unsigned:
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			return statement.BindInt64(parameter, n)
		}
	case facts.Float:
		if f, err := strconv.ParseFloat(text, 64); err == nil && !math.IsNaN(f) {
			return statement.BindFloat(parameter, f)
		}
	default:
	}
	return statement.BindText(parameter, text)
}
