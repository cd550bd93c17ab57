package main

import (
	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/factfile"
	"github.com/affinity/affinity/solver"
)

// programFiles is what a program's directives ask for.
type programFiles struct {
	inputs, outputs []*factfile.File
	// wanted names the relations of outputs.
	wanted []string
}

// directedFiles checks every directive. It leaves out the inputs that the
// relations asked about, or else the outputs, do not depend on.
func directedFiles(program *solver.Program, db *facts.Database, flags *runFlags, asked ...string) (programFiles, error) {
	files := programFiles{wanted: []string{}}
	inputs := map[*solver.Relation][]*factfile.File{}
	for _, relation := range program.Relations() {
		rows := db.Relation(relation.Name)
		for _, directive := range relation.Directives {
			file, err := factfile.Size(rows), error(nil)
			switch directive.Kind {
			case "input":
				file, err = factfile.Input(rows, flags.factDir, directive.Parameters)
				inputs[relation] = append(inputs[relation], file)
			case "output":
				file, err = factfile.Output(rows, flags.outputDir, directive.Parameters)
				fallthrough
			case "printsize":
				files.outputs, files.wanted = append(files.outputs, file), append(files.wanted, relation.Name)
			}
			if err != nil {
				return files, &diag.Diagnostic{Position: directive.Position, Severity: diag.Error, Message: err.Error()}
			}
		}
	}
	if asked == nil {
		asked = append(reportRelations(program), files.wanted...)
	}
	needs, err := program.Needs(asked)
	for _, relation := range needs {
		files.inputs = append(files.inputs, inputs[relation]...)
	}
	return files, err
}

// reportRelations names the relations of the prelude that the rules fill, such as error.
func reportRelations(program *solver.Program) (names []string) {
	for _, relation := range program.Relations() {
		if relation.Prelude && relation.Derived {
			names = append(names, relation.Name)
		}
	}
	return names
}

// hasResults says whether a program writes, counts or reports anything.
func hasResults(program *solver.Program) bool {
	for _, relation := range program.Relations() {
		for _, directive := range relation.Directives {
			if directive.Kind == "output" || directive.Kind == "printsize" {
				return true
			}
		}
	}
	return reportRelations(program) != nil
}
