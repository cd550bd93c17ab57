package main

import (
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// acceptAddedRules checks a program with the rules of --rules in it, for a command
// that reads only the shipped rules' relations.
func (a *app) acceptAddedRules(program *solver.Program) error {
	a.protectIncludes(program)
	if err := rules.CheckNoFileDirectives(program); err != nil {
		return err
	}
	problems := rules.UnusedRelations(program)
	if problems.Err() == nil {
		a.report(problems...)
	}
	return problems.Err()
}

func (a *app) protectIncludes(program *solver.Program) {
	for _, path := range program.Includes() {
		a.outputs.Protect(path)
	}
}
