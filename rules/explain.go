package rules

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/solver"
)

// mostCandidates is how many an ambiguous name lists.
const mostCandidates = 10

// ExplainOptions steer one explanation.
type ExplainOptions struct {
	// Options steer the run that comes first. Wanted is not used.
	Options
	// MaxProofs bounds how many of the facts that match are proved; zero means one.
	MaxProofs int
}

// Explain answers a question from the set's Program about a module.
//
// The question names a part of the IR as a proof does, as in "%x (5:3)", or by the
// name or the place alone. An op also goes by its results and its symbol.
func (s *Set) Explain(ctx context.Context, module *ir.Module, question *solver.Question, options ExplainOptions) (*solver.Explanation, error) {
	options.Wanted = []string{question.Relation()}
	result, err := s.prepare(ctx, module, &options.Options)
	if err != nil {
		return nil, err
	}
	return question.Explain(ctx, result.Facts, solver.ExplainOptions{SolveOptions: options.SolveOptions, MaxProofs: options.MaxProofs, Names: irNames{result}})
}

// Prompt solves all of the set's relations for a module, and gives a prompt on them.
// Its commands name the parts of the IR as a question does. Db is as Options.Facts, and may be nil.
func (s *Set) Prompt(ctx context.Context, module *ir.Module, db *facts.Database, options solver.PromptOptions) (*solver.Prompt, error) {
	running := Options{SolveOptions: options.SolveOptions, Facts: db}
	running.Wanted = nil
	result, err := s.prepare(ctx, module, &running)
	if err != nil {
		return nil, err
	}
	options.SolveOptions = running.SolveOptions
	options.Names = irNames{result}
	return s.program.Prompt(ctx, result.Facts, options)
}

type irNames struct{ *Result }

// Lookup finds the part of the IR that text names.
func (n irNames) Lookup(t *facts.Type, text string) (facts.Value, error) {
	kind := n.set.partOfIR(t)
	if kind == "" {
		return 0, fmt.Errorf("expected a number, found '%s'; type '%s' is not one part of the IR", text, t.Name)
	}
	wanted := withoutSpaces(text)
	var found []facts.Value
	var all []extract.Entity
	for id := facts.Value(0); ; id++ {
		entity, ok := n.Index.Describe(kind, id)
		if !ok {
			break
		}
		all = append(all, entity)
		if isNamed(entity, wanted) {
			found = append(found, id)
		}
	}
	if len(found) == 0 && kind == extract.OpKind {
		found = n.opsDefining(wanted)
	}
	switch len(found) {
	case 0:
		return 0, unknownEntity(kind, text, all)
	case 1:
		return found[0], nil
	}
	var candidates []string
	for _, id := range found[:min(len(found), mostCandidates)] {
		candidates = append(candidates, all[id].String())
	}
	if more := len(found) - mostCandidates; more > 0 {
		candidates = append(candidates, fmt.Sprintf("and %d more", more))
	}
	return 0, fmt.Errorf("'%s' is ambiguous; write one of %s", text, strings.Join(candidates, ", "))
}

func withoutSpaces(text string) string { return strings.Join(strings.Fields(text), "") }

func isNamed(entity extract.Entity, wanted string) bool {
	name := withoutSpaces(entity.Name)
	place := ""
	if entity.Position.Line > 0 && strings.Contains(wanted, ":") {
		place = fmt.Sprintf("%d:%d", entity.Position.Line, entity.Position.Column)
	}
	return wanted == name || place != "" && (wanted == place || wanted == name+"("+place+")")
}

// opsDefining finds the ops that have a result or a symbol of some name.
func (n irNames) opsDefining(wanted string) (found []facts.Value) {
	for id := range facts.Value(n.Index.NumOps()) {
		op := n.Index.Op(id)
		isWanted := func(result *ir.Value) bool {
			entity, _ := n.Index.Describe(extract.ValueKind, n.Index.ValueID(result))
			return isNamed(entity, wanted)
		}
		symbol := op.Attr("sym_name")
		if symbol != nil && "@"+strings.Trim(symbol.String(), `"`) == wanted || slices.ContainsFunc(op.Results(), isWanted) {
			found = append(found, id)
		}
	}
	return found
}

func unknownEntity(kind extract.Kind, text string, all []extract.Entity) error {
	message := fmt.Sprintf("the module has no %s '%s'", kind, text)
	name, _, _ := strings.Cut(text, " (")
	var names []string
	for _, entity := range all {
		if entity.Name == name {
			return fmt.Errorf("%s; did you mean '%s'?", message, entity)
		}
		names = append(names, entity.Name)
	}
	if hint := diag.DidYouMean(name, slices.Values(names)); hint != "" {
		message += "; " + hint
	}
	return errors.New(message)
}
