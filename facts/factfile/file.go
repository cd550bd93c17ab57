// Package factfile reads and writes relations as files, in Soufflé's formats
// and with the parameters of its .input and .output directives.
package factfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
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
	sizeOnly
)

// File is where a relation is kept, and in what form.
type File struct {
	relation *facts.Relation
	path     string // "" for a standard stream
	layout   layout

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
}

// Input describes the file of an .input with these parameters: by default,
// NAME.facts in dir.
func Input(relation *facts.Relation, dir string, parameters map[string]string) (*File, error) {
	f, err := newFile(relation, parameters)
	if err != nil {
		return nil, err
	}
	switch medium := cmp.Or(parameters["IO"], "file"); medium {
	case "file":
		f.locate(dir, parameters, ".facts")
	case "jsonfile":
		f.layout = jsonLists
		f.locate(dir, parameters, ".json")
	case "json":
		f.layout = jsonLists
	case "stdin":
	default:
		return nil, unsupported(medium, "file, stdin, jsonfile or json")
	}
	return f, f.chooseFields(parameters["columns"])
}

// Output describes the file of an .output with these parameters: by default,
// NAME.csv in dir. If dir is "-", the relation goes to standard output, with
// the names of its columns.
func Output(relation *facts.Relation, dir string, parameters map[string]string) (*File, error) {
	f, err := newFile(relation, parameters)
	if err != nil {
		return nil, err
	}
	extension := ".csv"
	if f.compress {
		extension += ".gz"
	}
	medium := cmp.Or(parameters["IO"], "file")
	switch medium {
	case "file", "stdout":
	case "jsonfile", "json":
		f.layout, extension = jsonLists, ".json"
		if parameters["format"] == "object" {
			f.layout = jsonObjects
		}
	case "stdoutprintsize":
		f.layout = sizeOnly
	default:
		return nil, unsupported(medium, "file, stdout, jsonfile or json")
	}
	if strings.HasSuffix(medium, "file") && dir != "-" {
		f.locate(dir, parameters, extension)
	}
	if dir == "-" && parameters["headers"] == "" {
		f.headers = true
	}
	return f, nil
}

// Size describes a .printsize: the relation's name and its number of rows, on
// standard output.
func Size(relation *facts.Relation) *File { return &File{relation: relation, layout: sizeOnly} }

func unsupported(medium, choices string) error {
	if medium == "sqlite" {
		return errors.New("SQLite (IO=sqlite) is not supported; export the table as CSV, and set rfc4180=true")
	}
	return fmt.Errorf("IO=%s is not supported here; use %s", medium, choices)
}

func newFile(relation *facts.Relation, parameters map[string]string) (*File, error) {
	f := &File{relation: relation, delimiter: "\t"}
	for _, flag := range []struct {
		name  string
		value *bool
	}{{"headers", &f.headers}, {"rfc4180", &f.rfc4180}, {"compress", &f.compress}, {"no-warn", &f.optional}} {
		text, given := parameters[flag.name]
		if given && text != "true" && text != "false" {
			return nil, fmt.Errorf("%s must be true or false, not %q", flag.name, text)
		}
		*flag.value = text == "true"
	}
	f.statesHeaders = parameters["headers"] != ""
	f.statesQuotes = parameters["rfc4180"] != ""
	if delimiter, given := parameters["delimiter"]; given {
		f.delimiter = strings.ReplaceAll(delimiter, `\t`, "\t")
	} else if f.rfc4180 {
		f.delimiter = ","
	}
	switch {
	case f.delimiter == "" || strings.ContainsAny(f.delimiter, "\r\n"):
		return nil, errors.New("the delimiter cannot be empty, or hold a line break")
	case f.rfc4180 && strings.Contains(f.delimiter, `"`):
		return nil, errors.New("with rfc4180=true the delimiter cannot hold a quote")
	}
	return f, nil
}

func (f *File) locate(dir string, parameters map[string]string, extension string) {
	f.path = cmp.Or(parameters["filename"], f.relation.Name()+extension)
	if !filepath.IsAbs(f.path) {
		f.path = filepath.Join(dir, f.path)
	}
}

// chooseFields reads a list such as "2:0".
func (f *File) chooseFields(list string) error {
	arity := len(f.relation.Columns())
	f.skipsFields = list != ""
	if !f.skipsFields {
		for i := range arity {
			f.fields = append(f.fields, i)
		}
		return nil
	}
	for text := range strings.SplitSeq(list, ":") {
		field, err := strconv.ParseUint(strings.TrimSpace(text), 10, 16)
		if err != nil {
			return fmt.Errorf(`columns=%q must list fields, counted from 0, as in "2:0"`, list)
		}
		f.fields = append(f.fields, int(field))
	}
	if len(f.fields) < arity {
		return fmt.Errorf("columns=%q lists %d of the %d columns of %s", list, len(f.fields), arity, f.relation.Name())
	}
	f.fields = f.fields[:arity]
	return nil
}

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
