package factfile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
)

// Input describes the file of an .input with these parameters: by default,
// NAME.facts in dir.
func Input(relation *facts.Relation, dir string, parameters map[string]string) (*File, error) {
	f, err := newFile(relation, parameters, "columns", "no-warn", "fact-dir")
	if err != nil {
		return nil, err
	}
	// With a misspelt parameter, the wrong rows would be read.
	if f.misspelt != nil {
		return nil, f.misspelt
	}
	dir = cmp.Or(parameters["fact-dir"], dir)
	switch medium := cmp.Or(parameters["IO"], "file"); medium {
	case "file":
		f.locate(dir, parameters["filename"], ".facts")
	case "jsonfile":
		f.layout = jsonLists
		f.locate(dir, parameters["filename"], ".json")
	case "sqlite":
		err = f.locateTable(dir, parameters)
	case "json":
		f.layout = jsonLists
	case "stdin":
	default:
		err = fmt.Errorf("there is no IO=%s for an input; use file, stdin, jsonfile, json or sqlite", medium)
	}
	if err := cmp.Or(err, f.chooseFields(parameters["columns"])); err != nil {
		return nil, err
	}
	return f, nil
}

// Output describes the file of an .output with these parameters: by default,
// NAME.csv in dir. If dir is "-", the relation goes to standard output, with
// the names of its columns.
func Output(relation *facts.Relation, dir string, parameters map[string]string) (*File, error) {
	f, err := newFile(relation, parameters, "output-dir")
	if err != nil {
		return nil, err
	}
	printsAll := dir == "-"
	dir = cmp.Or(parameters["output-dir"], dir)
	extension := ".csv"
	if f.compress {
		extension += ".gz"
	}
	medium := cmp.Or(parameters["IO"], "file")
	switch medium {
	case "file", "stdout":
	case "jsonfile", "json":
		extension = ".json"
		f.layout = jsonLists
		if parameters["format"] == "object" {
			f.layout = jsonObjects
		}
	case "sqlite":
		if !printsAll {
			return f, f.locateTable(dir, parameters)
		}
	case "stdoutprintsize":
		f.layout = sizeOnly
	default:
		return nil, fmt.Errorf("there is no IO=%s for an output; use file, stdout, jsonfile, json or sqlite", medium)
	}
	if strings.HasSuffix(medium, "file") && !printsAll {
		f.locate(dir, parameters["filename"], extension)
	}
	if printsAll && !f.statesHeaders {
		f.headers = true
	}
	return f, nil
}

// Size describes a .printsize: the relation's name and its number of rows, on
// standard output.
func Size(relation *facts.Relation) *File {
	return &File{relation: relation, title: relation.Name(), layout: sizeOnly}
}

var commonParameters = []string{"IO", "name", "filename", "dbname", "delimiter", "headers", "rfc4180", "compress", "format"}

func newFile(relation *facts.Relation, parameters map[string]string, alsoKnown ...string) (*File, error) {
	f := &File{
		relation: relation, title: cmp.Or(parameters["name"], relation.Name()), delimiter: "\t",
		statesHeaders: parameters["headers"] != "", statesQuotes: parameters["rfc4180"] != "",
	}
	f.noteIgnored(parameters, slices.Concat(commonParameters, alsoKnown))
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
	if delimiter, given := parameters["delimiter"]; given {
		f.delimiter = strings.ReplaceAll(delimiter, `\t`, "\t")
	} else if f.rfc4180 {
		f.delimiter = ","
	}
	switch format := parameters["format"]; {
	case format != "" && format != "list" && format != "object":
		return nil, fmt.Errorf("format must be list or object, not %q", format)
	case f.delimiter == "" || strings.ContainsAny(f.delimiter, "\r\n"):
		return nil, errors.New("the delimiter cannot be empty, or hold a line break")
	case f.rfc4180 && strings.Contains(f.delimiter, `"`):
		return nil, errors.New("with rfc4180=true the delimiter cannot hold a quote")
	}
	return f, nil
}

func (f *File) noteIgnored(parameters map[string]string, known []string) {
	for _, name := range slices.Sorted(maps.Keys(parameters)) {
		var remark string
		switch medium := cmp.Or(parameters["IO"], "file"); {
		case !slices.Contains(known, name):
			remark = "the parameters are " + strings.Join(known, ", ")
			if hint := diag.DidYouMean(name, slices.Values(known)); hint != "" {
				remark = hint
				f.misspelt = fmt.Errorf("there is no parameter '%s'; %s", name, hint)
			}
		case name == "dbname" && medium != "sqlite":
			remark = "it needs IO=sqlite"
		case name == "format" && !strings.HasPrefix(medium, "json"):
			remark = "it needs IO=jsonfile"
		case name == "filename" && (medium == "stdin" || medium == "stdout" || medium == "json"):
			remark = "IO=" + medium + " is a standard stream"
		case (name == "delimiter" || name == "headers" || name == "rfc4180") && (medium == "sqlite" || strings.HasPrefix(medium, "json")):
			remark = "it is for lines of text"
		default:
			continue
		}
		f.ignored = append(f.ignored, fmt.Sprintf("the parameter '%s' has no effect; %s", name, remark))
	}
}

func (f *File) locate(dir, filename, extension string) {
	f.path = cmp.Or(filename, f.title+extension)
	if !filepath.IsAbs(f.path) {
		f.path = filepath.Join(dir, f.path)
	}
}

func (f *File) locateTable(dir string, parameters map[string]string) error {
	filename := cmp.Or(parameters["filename"], parameters["dbname"])
	if path, isURI := strings.CutPrefix(filename, "file:"); isURI && !strings.ContainsAny(path, "?#%") {
		filename = path
		dir = "."
	}
	switch {
	case len(f.relation.Columns()) == 0:
		return fmt.Errorf("%s has no columns, and a table of SQLite needs one", f.relation.Name())
	case strings.HasPrefix(filename, "file:"), strings.HasPrefix(filename, ":memory:"):
		return fmt.Errorf("name the database by its path, not by the URI %q", filename)
	}
	f.layout = sqliteTable
	f.locate(dir, filename, ".sqlite")
	return nil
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
