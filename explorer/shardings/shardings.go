// Package shardings answers questions about a sharded model, for people: what its tensors
// are, and why one of them, or a collective, is as it is. Start at Ask; text.go prints.
package shardings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/explorer"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/rules/sharding"
)

// Module is the tensors of one module.
type Module struct {
	File    string            `json:"file"`
	Meshes  []string          `json:"meshes"`
	Tensors []sharding.Tensor `json:"tensors"`
}

// Of lists the tensors of some modules, or only those of one function if it is named.
func Of(results []*sharding.Result, function string) ([]Module, error) {
	symbol := "@" + strings.TrimPrefix(function, "@")
	var modules []Module
	var known []string
	found := function == ""
	for _, result := range results {
		m := Module{File: result.Index.Module().Source.Name, Meshes: result.Meshes, Tensors: []sharding.Tensor{}}
		for _, t := range result.Tensors {
			if function == "" || t.Function == symbol {
				m.Tensors = append(m.Tensors, t)
				found = true
			}
			known = append(known, t.Function)
		}
		modules = append(modules, m)
	}
	if !found {
		hint := cmp.Or(diag.DidYouMean(symbol, slices.Values(slices.Compact(known))), "leave it out to see all")
		return nil, fmt.Errorf("no function %s has tensors; %s", symbol, hint)
	}
	return modules, nil
}

// Answer explains what is at one place of a module.
type Answer struct {
	Tensors     []sharding.Explanation `json:"tensors"`
	Collectives []Collective           `json:"collectives"`
}

// Collective is a collective, with the tensors whose shardings bring it about.
type Collective struct {
	sharding.Collective
	Because []sharding.Explanation `json:"because"`
}

// mostCandidates is how many meanings of an ambiguous name are listed.
const mostCandidates = 20

// Ask explains the tensors that a name means, as [explorer.Find] reads it, and the collectives
// that they need or take part in. A line also means the collectives on it, and a line of the
// original source all that was made from it. The results need sharding.Options.Causes.
func Ask(results []*sharding.Result, name string) (Answer, error) {
	answer := Answer{Tensors: []sharding.Explanation{}, Collectives: []Collective{}}
	line, _ := strconv.Atoi(name) // any other name gives 0, which is no line
	for _, result := range results {
		values, err := explorer.FindIn(result.Index, result.Function, name)
		if err != nil {
			return answer, err
		}
		meant := map[facts.Value]bool{}
		makers := map[facts.Value]bool{}
		for _, value := range values {
			meant[value] = true
			if v := result.Index.Value(value); v != nil && v.Op() != nil {
				makers[result.Index.OpID(v.Op())] = true
			}
		}
		for _, t := range result.Tensors {
			if meant[t.Value] {
				answer.Tensors = append(answer.Tensors, result.Why(t))
			}
		}
		for _, c := range distinct(result.Collectives) {
			if meant[c.Value] || makers[c.Op] || c.Line == line {
				answer.Collectives = append(answer.Collectives, Collective{c, result.WhyCollective(c)})
			}
		}
	}
	if len(answer.Tensors)+len(answer.Collectives) == 0 {
		return answer, fmt.Errorf("%s is no tensor with dimensions, and has no collective; 'affinity analyze --all' lists the tensors", name)
	}
	if strings.HasPrefix(name, "%") || strings.HasPrefix(name, "@") {
		return answer, checkOnePlace(name, answer.Tensors)
	}
	return answer, nil
}

// distinct keeps one of the collectives that differ only in the calls that lead to them.
func distinct(collectives []sharding.Collective) []sharding.Collective {
	type key struct {
		op                 facts.Value
		kind, axes, reason string
	}
	seen := map[key]bool{}
	var kept []sharding.Collective
	for _, c := range collectives {
		k := key{c.Op, c.Kind, axesText(c.Axes), c.Reason}
		if !seen[k] {
			kept = append(kept, c)
		}
		seen[k] = true
	}
	return kept
}

// checkOnePlace refuses a value's name that several functions or regions use.
func checkOnePlace(name string, found []sharding.Explanation) error {
	var places []string
	for _, e := range found {
		places = append(places, fmt.Sprintf("%d:%d  %s:%s  %s", e.Tensor.Line, e.Tensor.Column, e.Tensor.Function, e.Tensor.Name, e.Tensor.Type))
	}
	if !slices.ContainsFunc(found, func(e sharding.Explanation) bool { return e.Tensor.Line != found[0].Tensor.Line }) {
		return nil
	}
	places = slices.Compact(places)
	listed := strings.Join(places[:min(len(places), mostCandidates)], "\n  ")
	return fmt.Errorf("%s could be any of %d tensors; name one as it is here, or by its line and column:\n  %s", name, len(places), listed)
}
