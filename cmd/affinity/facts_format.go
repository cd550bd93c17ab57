package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/factfile"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/solver"
)

type columnJSON struct {
	Name string `json:"name"`
	Type string `json:"type"`
}

type relationJSON struct {
	Name    string       `json:"name"`
	Doc     string       `json:"doc,omitempty"`
	Include string       `json:"include,omitempty"`
	Columns []columnJSON `json:"columns"`
	// Rows hold numbers as numbers, and all else as its text.
	Rows [][]json.RawMessage `json:"rows,omitzero"`
}

type relationsJSON struct {
	Version   int            `json:"version,omitempty"`
	Relations []relationJSON `json:"relations"`
}

type factsJSON struct {
	Version int             `json:"version"`
	Modules []relationsJSON `json:"modules"`
}

func describeRelation(relation *solver.Relation) relationJSON {
	described := relationJSON{Name: relation.Name, Columns: make([]columnJSON, len(relation.Columns))}
	for i, column := range relation.Columns {
		described.Columns[i] = columnJSON{column.Name, column.Type.Name}
	}
	return described
}

func listRelations(out *bufio.Writer, sets []chosenRelations, format string) error {
	document := relationsJSON{Version: jsonVersion}
	heading := ""
	for _, chosen := range sets {
		for _, relation := range chosen.relations {
			described := describeRelation(relation)
			described.Doc = strings.Join(strings.Fields(relation.Doc), " ")
			described.Include = relation.Include
			document.Relations = append(document.Relations, described)
			if format == formatJSON {
				continue
			}
			if origin := originOf(relation); origin != heading {
				if heading != "" {
					out.WriteString("\n")
				}
				heading = origin
				fmt.Fprintf(out, "// %s\n", heading)
			}
			fmt.Fprintf(out, "%s\n    %s\n", relation.Signature(), described.Doc)
		}
	}
	if format == formatJSON {
		return writeJSON(out, document)
	}
	return nil
}

func originOf(relation *solver.Relation) string {
	if relation.Prelude {
		return "In every rule file"
	}
	return "In " + cmp.Or(relation.Include, relation.Position.File)
}

func printFacts(out *bufio.Writer, modules [][]solvedRelations, format string) error {
	if format == formatJSON {
		return writeJSON(out, factsDocument(modules))
	}
	for i, sets := range modules {
		if i > 0 {
			out.WriteString(asm.Separator + "\n")
		}
		for _, solved := range sets {
			for _, relation := range solved.relations {
				printRelation(out, solved, relation)
			}
		}
	}
	return nil
}

// printRelation gives each fact a line that stands alone, for grep.
func printRelation(out *bufio.Writer, solved solvedRelations, relation *solver.Relation) {
	for row := range solved.Facts.Relation(relation.Name).Sorted() {
		out.WriteString(relation.Name)
		out.WriteByte('(')
		for i, column := range relation.Columns {
			if i > 0 {
				out.WriteString(", ")
			}
			text := factfile.Text(solved.Facts, column.Type, row[i], solved.Name)
			if column.Type.Kind == facts.Symbol {
				text = strconv.Quote(text)
			}
			out.WriteString(text)
		}
		out.WriteString(")\n")
	}
}

func factsDocument(modules [][]solvedRelations) factsJSON {
	document := factsJSON{Version: jsonVersion, Modules: make([]relationsJSON, len(modules))}
	for i, sets := range modules {
		for _, solved := range sets {
			for _, relation := range solved.relations {
				described := describeRelation(relation)
				described.Rows = [][]json.RawMessage{}
				for row := range solved.Facts.Relation(relation.Name).Sorted() {
					fields := make([]json.RawMessage, len(row))
					for j, column := range relation.Columns {
						fields[j] = fieldJSON(solved, column.Type, row[j])
					}
					described.Rows = append(described.Rows, fields)
				}
				document.Modules[i].Relations = append(document.Modules[i].Relations, described)
			}
		}
	}
	return document
}

func fieldJSON(solved solvedRelations, t *facts.Type, v facts.Value) json.RawMessage {
	text := factfile.Text(solved.Facts, t, v, solved.Name)
	if _, named := solved.Describe(t, v); !named && t.Kind <= facts.Float && json.Valid([]byte(text)) {
		return json.RawMessage(text)
	}
	var quoted strings.Builder
	_ = writeJSON(&quoted, text) // any string can be encoded
	return json.RawMessage(quoted.String())
}
