// Package factfile reads and writes relations as files, in Soufflé's formats
// and with the parameters of its .input and .output directives.
//
// [Input] and [Output] describe a file (parameters.go). [Read] and [Write] move many
// files at once through a pipeline of threads, in blocks of lines (pipeline.go), with
// the same result at any number of threads. Start with read.go or write.go; the
// text of a single value is in parse.go and format.go.
package factfile

import (
	"io"
	"runtime"
	"slices"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/atomicfile"
)

// Options steer reading and writing.
type Options struct {
	// Stdin and Stdout serve the files that name a standard stream.
	Stdin  io.Reader
	Stdout io.Writer
	// Threads bounds the goroutines at work; zero means one for each core.
	Threads int
	// Names, if set, spells numbers that stand for something else.
	Names Names
	// Warn, if set, is told of a file that was read, but is likely a mistake.
	Warn func(error)
	// Batch, if set, gets the files that Write makes, and the caller commits it.
	Batch *Batch
	// SQLite serves the files with IO=sqlite. Package sqlite has one.
	SQLite SQLite
}

// Batch is files that take their places together or not at all, and that replace no protected input.
type Batch = atomicfile.Batch

func (o Options) threads() int {
	if o.Threads > 0 {
		return o.Threads
	}
	return runtime.GOMAXPROCS(0)
}

type layout uint8

const (
	delimited layout = iota
	jsonLists
	jsonObjects
	sqliteTable
	sizeOnly
)

// File is where a relation is kept, and in what form.
type File struct {
	relation *facts.Relation
	// title is the relation's name in a file's name, a table's or a heading.
	title  string
	path   string // "" for a standard stream
	layout layout

	delimiter string
	headers   bool
	rfc4180   bool
	compress  bool
	optional  bool
	// statesHeaders and statesQuotes say that the parameter is there, be it false,
	// so that a file which looks otherwise is no mistake.
	statesHeaders, statesQuotes bool
	// fields holds, for each column, the index of its field in a line.
	fields []int
	// skipsFields says that a line may have fields that no column takes.
	skipsFields bool
	dropsFields bool
	misspelt    error
	ignored     []string
}

// Path gives the file's path, or "" for a standard stream.
func (f *File) Path() string { return f.path }

// Ignored describes each parameter that has no effect. Soufflé accepts any, so
// only a misspelt one of an input is an error.
func (f *File) Ignored() []string { return f.ignored }

// Place is where a relation is kept: a file, or a table in one.
type Place struct{ Path, Table string }

// Place gives the file's place. SQLite does not tell the cases of a table's name apart.
func (f *File) Place() Place {
	if f.layout == sqliteTable {
		return Place{f.path, strings.ToLower(f.title)}
	}
	return Place{Path: f.path}
}

// HasFormOf reports whether two files hold whole rows of one relation, in the same format.
func (f *File) HasFormOf(other *File) bool {
	return f.relation == other.relation && f.layout == other.layout && f.delimiter == other.delimiter &&
		f.headers == other.headers && f.rfc4180 == other.rfc4180 && !f.skipsFields && !other.skipsFields
}

// DropsFields reports whether Read found more fields in the file than the relation has columns.
func (f *File) DropsFields() bool { return f.dropsFields }

// hasOnly says whether each column is of one of these kinds.
func (f *File) hasOnly(kinds ...facts.Kind) bool {
	return !slices.ContainsFunc(f.relation.Columns(), func(c facts.Column) bool { return !slices.Contains(kinds, c.Type.Kind) })
}

func (f *File) header() string {
	var names []string
	for _, column := range f.relation.Columns() {
		names = append(names, column.Name)
	}
	return strings.Join(names, f.delimiter)
}
