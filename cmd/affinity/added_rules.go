package main

import (
	"fmt"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/solver"
)

// acceptAddedRules takes a program with the rules of --rules in it. The files that they include are inputs too.
func (a *app) acceptAddedRules(program *solver.Program) error {
	for _, path := range program.Includes() {
		a.outputs.Protect(path)
	}
	return checkNoFileDirectives(program)
}

// checkNoFileDirectives refuses an .input, .output or .printsize in the rules of --rules, since only run acts on those.
func checkNoFileDirectives(program *solver.Program) error {
	hints := map[string]string{
		"input":     "write the facts in the rule file or in one that it includes, or use 'affinity run'",
		"output":    "remove it, and see the rows with 'affinity facts --rules FILE --relation NAME'",
		"printsize": "remove it, or use 'affinity run'",
	}
	var problems diag.List
	for _, relation := range program.Relations() {
		for _, directive := range relation.Directives {
			if hint, isOfFiles := hints[directive.Kind]; isOfFiles {
				message := fmt.Sprintf("the .%s of '%s' has no effect in a file of --rules", directive.Kind, relation.Name)
				problems = append(problems, &diag.Diagnostic{Position: directive.Position, Severity: diag.Error, Message: message, Hint: hint})
			}
		}
	}
	return problems.Err()
}
