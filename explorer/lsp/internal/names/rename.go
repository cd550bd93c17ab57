package names

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/asm"
)

// Rename gives the edits that call a thing by another name, which may lack its sigil.
// It refuses a name that is taken, and any rename that would change what the module means.
func (x *Index) Rename(ctx context.Context, name Name, to string) ([]diag.Edit, error) {
	target, ok := x.Resolve(name)
	if !ok {
		return nil, fmt.Errorf("%s is not defined", name.Text)
	}
	for _, op := range x.symbols[target] {
		if _, isSpelled := x.SymbolIn(op); !isSpelled {
			return nil, fmt.Errorf("the '%s' that defines this symbol does not spell its name", op.Name())
		}
	}
	renamed, err := x.spell(name, to)
	if err != nil || renamed.Text == name.Text {
		return nil, err
	}
	var edits []diag.Edit
	for _, reference := range x.References(name) {
		edits = append(edits, diag.Edit{Range: x.part.Source.Range(reference.Start, reference.End), Text: x.respell(reference, renamed.Text)})
	}
	return edits, x.checkRename(ctx, edits, x.respell(name, renamed.Text))
}

// spell reads a new name for a thing.
func (x *Index) spell(old Name, to string) (Name, error) {
	sigil := x.part.Source.Text[old.Start : old.Start+1]
	if old.Kind == Symbol {
		sigil = "@"
	}
	bare := strings.TrimPrefix(strings.TrimSpace(to), sigil)
	if bare == "" {
		return Name{}, errors.New("the new name is empty")
	}
	if old.Kind == Symbol && !strings.HasPrefix(bare, `"`) {
		return Name{Text: bare}, nil // any text will do, in quotes if need be
	}
	found := scan(sigil+bare, 0, len(sigil+bare))
	if len(found) != 1 || found[0].End != len(sigil+bare) {
		return Name{}, fmt.Errorf("'%s' is not a valid name here; use letters, digits and '_'", to)
	}
	return found[0], nil
}

// respell gives the text that takes a name's place.
func (x *Index) respell(old Name, text string) string {
	switch {
	case old.Kind != Symbol:
		return text
	case x.part.Source.Text[old.Start] == '"':
		return x.module.StringAttr(text).String()
	default:
		return x.module.SymbolRefAttr(text).String()
	}
}

// checkRename reads the renamed text, in which the names must fall into the same groups as before.
// That catches a clash, a capture, and syntax in which one name both uses and defines a value.
func (x *Index) checkRename(ctx context.Context, edits []diag.Edit, spelling string) error {
	text, err := x.part.Source.Apply(edits)
	if err != nil {
		return err
	}
	growth := len(text) - len(x.part.Source.Text)
	before, err := x.reread(ctx, x.part.Text())
	if err != nil {
		return err
	}
	after, err := x.reread(ctx, text[x.part.Start:x.part.End+growth])
	if err != nil {
		return err
	}
	if after.errors > before.errors || !slices.Equal(before.groups, after.groups) {
		return fmt.Errorf("the name %s is taken here, or would change what the module means", spelling)
	}
	return nil
}

// shape is what a rename must leave as it is.
type shape struct {
	errors int
	// groups gives, for each name, the number of the first that stands for the same, or -1.
	groups []int
}

func (x *Index) reread(ctx context.Context, text string) (shape, error) {
	document := asm.NewDocument("", text, asm.ParseOptions{Dialects: x.module.Dialects})
	if err := document.Update(ctx); err != nil {
		return shape{}, err
	}
	module := document.Modules()[0]
	index := New(module, asm.Part{Source: module.Source, End: len(text)})
	s := shape{errors: len(document.Diagnostics())}
	firsts := map[Target]int{}
	for i, name := range index.names {
		target, ok := index.Resolve(name)
		if _, seen := firsts[target]; !seen {
			firsts[target] = i
		}
		if ok {
			s.groups = append(s.groups, firsts[target])
		} else {
			s.groups = append(s.groups, -1)
		}
	}
	return s, nil
}
