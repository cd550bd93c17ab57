package rules

import (
	"fmt"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/solver"
)

// This file finds what has no effect in rules that are added to a shipped set.

// UnusedRelations warns of each added relation that nothing reads, which may be a spare helper. One
// that has taken the name of error or its like is an error, since its check would pass every module.
func UnusedRelations(program *solver.Program) (problems diag.List) {
	for _, relation := range program.UnusedByLibrary() {
		problem := &diag.Diagnostic{
			Position: relation.Position, Severity: diag.Warning,
			Message: fmt.Sprintf("nothing reads '%s', so its rules have no effect", relation.Name),
			Hint:    "use it in a rule for error, warning or another shipped relation",
		}
		if shipped := program.Relation(library.Prefix + relation.Name); shipped != nil {
			problem.Hint = "to add to the shipped relation of that name, remove this declaration"
			if shipped.Prelude && !extract.Extracts(relation.Name) {
				problem.Severity = diag.Error
			}
		}
		problems = append(problems, problem)
	}
	return problems
}

// CheckNoFileDirectives refuses an .input, .output or .printsize in the rules of --rules, since only run acts on those.
func CheckNoFileDirectives(program *solver.Program) error {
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
