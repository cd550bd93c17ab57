// Package verify finds what is wrong with a module, in the words of mlir-opt.
//
// Every check is a rule in one of this package's .dl files. Start with checks.dl,
// which says how to state one, and faults.dl, which picks each op's first failure.
// Only the files about the ops that a module has are compiled; files.go finds them.
package verify

import (
	"context"
	"slices"
	"sync"

	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// One of these files chooses the faults to report.
const everyFault, firstFault = "every_fault.dl", "first_fault.dl"

// Options steer one verification.
type Options struct {
	// Options steer the rules. Wanted and Facts are not used.
	rules.Options
	// StopEarly reports only the errors at which mlir-opt stops, and not every faulty op.
	StopEarly bool
}

// Verifier checks modules, and keeps the rules that it has compiled for them.
// It is safe for concurrent use.
type Verifier struct {
	extra    []solver.Source
	added    *rules.Set
	warnings []*rules.Diagnostic

	mutex sync.Mutex
	sets  []*compiled
}

type compiled struct {
	files []string
	mutex sync.Mutex
	set   *rules.Set
}

// Report is the outcome for one module.
type Report struct {
	// Diagnostics are in the order of the text.
	Diagnostics []*rules.Diagnostic
	// InexactOps counts the ops that were not judged, since they were read inexactly.
	InexactOps int
}

// New makes a verifier, with any checks that the caller adds. Its error lists the mistakes in the extra checks.
func New(ctx context.Context, extra ...solver.Source) (*Verifier, error) {
	v := &Verifier{extra: slices.Clone(extra)}
	if len(extra) == 0 {
		return v, nil
	}
	set, err := v.compile(ctx, []string{everyFault})
	if err != nil {
		return nil, err
	}
	v.added = set
	for _, warning := range set.Program().Warnings() {
		if slices.ContainsFunc(extra, func(s solver.Source) bool { return s.Name == warning.File }) {
			v.warnings = append(v.warnings, warning)
		}
	}
	return v, nil
}

// Added gives the extra checks as compiled rules, or nil if there are none.
func (v *Verifier) Added() *rules.Set { return v.added }

// Warnings gives what is allowed in the extra checks, but is likely a mistake.
func (v *Verifier) Warnings() []*rules.Diagnostic { return v.warnings }

// Verify checks a module. A faulty module is no error: its faults are in the report.
func (v *Verifier) Verify(ctx context.Context, module *ir.Module, options Options) (*Report, error) {
	words, inexact := survey(module)
	return v.verify(ctx, module, options, words, inexact)
}

// verify runs the checks that are about some words.
func (v *Verifier) verify(ctx context.Context, module *ir.Module, options Options, words map[string]bool, inexact int) (*Report, error) {
	reporting := everyFault
	if options.StopEarly {
		reporting = firstFault
	}
	set, err := v.compile(ctx, append([]string{reporting}, filesFor(words)...))
	if err != nil {
		return nil, err
	}
	options.Wanted = []string{}
	options.Facts = nil // nothing but what rules report
	result, err := set.Run(ctx, module, options.Options)
	if err != nil {
		return nil, err
	}
	return &Report{Diagnostics: result.Diagnostics(), InexactOps: inexact}, nil
}

// compile keeps no failure, which may be that of one caller's context.
func (v *Verifier) compile(ctx context.Context, files []string) (*rules.Set, error) {
	entry := v.entry(files)
	entry.mutex.Lock()
	defer entry.mutex.Unlock()
	if entry.set != nil {
		return entry.set, nil
	}
	var sources []solver.Source
	for _, file := range append([]string{"common.dl"}, entry.files...) {
		sources = append(sources, rules.Shipped(library.PathPrefix+"verify/"+file))
	}
	var err error
	entry.set, err = rules.Compile(ctx, append(sources, v.extra...), solver.Options{})
	return entry.set, err
}

// entry gives a set that has the files. Checks of ops that a module lacks find
// nothing in it, so one with more files will do, and saves a compilation.
func (v *Verifier) entry(files []string) *compiled {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	for _, entry := range v.sets {
		if !slices.ContainsFunc(files, func(file string) bool { return !slices.Contains(entry.files, file) }) {
			return entry
		}
	}
	entry := &compiled{files: files}
	v.sets = append(v.sets, entry)
	return entry
}
