// Package ods turns MLIR's operation definitions into dialect specs. It keeps
// facts only: no descriptions, and no C++.
//
// [Dump] runs llvm-tblgen, whose JSON holds every record of an ODS file. [Import]
// writes each op, attribute and type among them as text. Start at op.go. ODS
// states constraints as C++, of which predicate.go knows the common idioms; the
// rest becomes `unchecked`, which never fails.
package ods

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir/dialect"
)

// Dump runs llvm-tblgen on an ODS file, and gives its records as JSON.
func Dump(ctx context.Context, tblgen, file string, includes []string) ([]byte, error) {
	args := []string{"--dump-json"}
	for _, folder := range includes {
		args = append(args, "-I="+folder)
	}
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, tblgen, append(args, "--", file)...) //nolint:gosec // the user names the tool
	command.Stderr = &complaints
	data, err := command.Output()
	if err != nil {
		return nil, errors.New(strings.TrimSpace(fmt.Sprintf("%s failed: %v\n%s", tblgen, err, &complaints)))
	}
	return data, nil
}

// Spec is one imported dialect.
type Spec struct {
	Dialect string
	// Unchecked lists what ODS states in C++ that the constraint language cannot.
	Unchecked []string
	// WithoutFlow lists the ops whose interfaces speak of flow, but do not say enough to derive it.
	WithoutFlow []string
	// Complete says that the dumps held all of the dialect's ops, so that any other is a mistake.
	// Import cannot know that, since a dialect may have several ODS files.
	Complete bool

	named       map[string]string // declarations of constraints and enums
	definitions map[string]string // of attributes and types
	ops         map[string]string
}

// Import reads JSON dumps, and gives a spec for each dialect that has ops in
// them, sorted by name. If none has, those with attributes or types are given.
func Import(dumps ...[]byte) ([]*Spec, error) {
	specs := map[string]*Spec{}
	specOf := func(r *record) *Spec {
		name := r.dialectName()
		if specs[name] == nil {
			specs[name] = &Spec{Dialect: name, named: map[string]string{}, definitions: map[string]string{}, ops: map[string]string{}}
		}
		return specs[name]
	}
	for _, data := range dumps {
		d, err := readDump(data)
		if err != nil {
			return nil, err
		}
		for _, op := range d.all("Op") {
			specOf(op).addOp(op)
		}
		for _, definition := range d.all("AttrOrTypeDef") {
			if definition.dialectName() != "builtin" && definition.text("mnemonic") != "" {
				specOf(definition).addDefinition(definition)
			}
		}
	}
	if slices.ContainsFunc(inOrder(specs), (*Spec).hasOps) {
		// The attributes and types of other dialects were merely included.
		maps.DeleteFunc(specs, func(_ string, spec *Spec) bool { return !spec.hasOps() })
	}
	if len(specs) == 0 {
		return nil, errors.New("it defines no ops; give the file that defines them, which is often named *Ops.td")
	}
	sorted := inOrder(specs)
	for _, spec := range sorted {
		slices.Sort(spec.Unchecked)
		spec.Unchecked = slices.Compact(spec.Unchecked)
		slices.Sort(spec.WithoutFlow)
		spec.WithoutFlow = slices.Compact(spec.WithoutFlow)
	}
	return sorted, nil
}

func (s *Spec) hasOps() bool { return len(s.ops) > 0 }

func inOrder[T any](byName map[string]T) []T {
	values := make([]T, 0, len(byName))
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		values = append(values, byName[name])
	}
	return values
}

// Text gives one spec file that holds the dialects.
func Text(specs ...*Spec) string {
	var out strings.Builder
	out.WriteString(dialect.Header + "\n// Imported from ODS. Add flow in an overlay, so that it outlives the next import.\n")
	for _, spec := range specs {
		fmt.Fprintf(&out, "\ndialect %s\n", spec.Dialect)
		if !spec.Complete {
			out.WriteString("partial\n")
		}
		paragraphs := []string{"", strings.Join(inOrder(spec.named), ""), strings.Join(inOrder(spec.definitions), "")}
		for _, item := range spec.Unchecked {
			paragraphs[0] += "// Unchecked: " + item + "\n"
		}
		for _, paragraph := range append(paragraphs, inOrder(spec.ops)...) {
			if paragraph != "" {
				out.WriteString("\n" + paragraph)
			}
		}
	}
	return out.String()
}
