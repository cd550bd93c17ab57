// Package ods turns MLIR's operation definitions into dialect specs. It keeps
// facts only: no descriptions, and no C++.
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
	// Handwritten lists the ops whose syntax is C++, in whole or in part.
	Handwritten []string

	named       map[string]string // declarations of constraints and enums
	definitions map[string]string // of attributes and types
	ops         map[string]string
}

// Import reads JSON dumps, and gives a spec for each dialect that has ops in
// them, sorted by name.
func Import(dumps ...[]byte) ([]*Spec, error) {
	specs := map[string]*Spec{}
	for _, data := range dumps {
		d, err := readDump(data)
		if err != nil {
			return nil, err
		}
		for _, op := range d.all("Op") {
			name := op.dialectName()
			if specs[name] == nil {
				specs[name] = &Spec{Dialect: name, named: map[string]string{}, definitions: map[string]string{}, ops: map[string]string{}}
			}
			specs[name].addOp(op)
		}
		for _, definition := range d.all("AttrOrTypeDef") {
			if spec := specs[definition.dialectName()]; spec != nil && spec.Dialect != "builtin" {
				spec.addDefinition(definition)
			}
		}
	}
	if len(specs) == 0 {
		return nil, errors.New("it defines no ops; give the file that defines them, which is often named *Ops.td")
	}
	sorted := inOrder(specs)
	for _, spec := range sorted {
		slices.Sort(spec.Unchecked)
		slices.Sort(spec.Handwritten)
		spec.Unchecked, spec.Handwritten = slices.Compact(spec.Unchecked), slices.Compact(spec.Handwritten)
	}
	return sorted, nil
}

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

func (s *Spec) addDefinition(r *record) {
	name := r.text("mnemonic")
	if name == "" {
		return
	}
	text := "type " + name
	if r.is("AttrDef") {
		text = "attr " + name
	}
	if r.is("EnumAttr") {
		enum := r.child("enum")
		named := fmt.Sprintf(" named %s %q", r.name, enum.text("cppNamespace")+"::"+enum.text("className"))
		switch strings.Join(strings.Fields(r.text("assemblyFormat")), "") {
		case "`<`$value`>`":
			text += " enum " + s.addEnum(enum) + named
		case "$value":
			text += " enum " + s.addEnum(enum) + " bare" + named
		}
	}
	s.definitions[text] = text + "\n"
}
