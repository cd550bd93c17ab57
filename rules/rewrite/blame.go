package rewrite

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// mostBlamed is how many edits an error lists. Each costs a solve.
const mostBlamed = 4

// editsAt gives the edits that made, moved or changed the ops that match.
func (a *applier) editsAt(matches func(*ir.Operation) bool) (found []*edit) {
	for _, c := range a.causes {
		if matches(c.op) {
			found = append(found, c.edit)
		}
	}
	for _, e := range a.edits {
		if op := a.opOf(e); op != nil && e.kind != replaceUses && matches(op) {
			found = append(found, e)
		}
	}
	return found
}

// editsBehind gives the edits of the ops that a diagnostic and its notes point at.
func (a *applier) editsBehind(d *diag.Diagnostic) []*edit {
	places := map[diag.Position]bool{d.Position: true}
	for _, note := range d.Notes {
		places[note.Position] = true
	}
	var named []*ir.Operation
	for op := range a.module.Walk() {
		if op.Offset != ir.NoOffset && places[a.module.Source.Position(int(op.Offset))] {
			named = append(named, op)
		}
	}
	return a.editsNear(named...)
}

// editsNear gives the edits of some ops. If there are none, it takes those of the ops around and inside them, and then any.
func (a *applier) editsNear(ops ...*ir.Operation) []*edit {
	isNamed := func(op *ir.Operation) bool { return slices.Contains(ops, op) }
	isNext := func(op *ir.Operation) bool {
		return isNamed(op.Parent()) || slices.ContainsFunc(ops, func(named *ir.Operation) bool { return named.Parent() == op })
	}
	for _, matches := range []func(*ir.Operation) bool{isNamed, isNext} {
		if found := a.editsAt(matches); len(found) > 0 {
			return found
		}
	}
	return a.edits
}

// explain turns a fault into an error with a note at the rule of each edit.
func (r *round) explain(ctx context.Context, f *fault) error {
	var shown []*edit
	for _, e := range f.edits {
		if e != nil && len(shown) < mostBlamed && !slices.Contains(shown, e) {
			shown = append(shown, e)
		}
	}
	d := f.Diagnostic
	for _, e := range shown {
		proofs, err := r.prove(ctx, e.kind, strconv.FormatInt(int64(e.subject), 10))
		if err != nil {
			return err
		}
		if len(proofs) > 0 {
			// A text that names new values has other ids in another solve, and then the first proof must do.
			best := max(slices.IndexFunc(proofs, func(p proved) bool { return p.edit == *e }), 0)
			d = d.WithNote(proofs[best].ruleNote("this rule derives " + proofs[best].claim))
		}
	}
	return d
}

// proved is an edit and the rule that derives it.
type proved struct {
	edit  edit
	claim string
	rule  *solver.ProofRule
}

func (p proved) ruleNote(message string) *diag.Diagnostic {
	note := &diag.Diagnostic{Severity: diag.Note, Message: message}
	if p.rule != nil {
		note.Position = p.rule.Position
	}
	return note
}

// prove solves again, on the module as it was, for the edits of a kind whose first column matches a pattern.
func (r *round) prove(ctx context.Context, k kind, pattern string) ([]proved, error) {
	relation := library.Relation(r.set.Program(), string(k))
	question, err := r.set.Program().Ask(fmt.Sprintf("%s(%s%s)", relation.Name, pattern, strings.Repeat(", _", len(relation.Columns)-1)))
	if err != nil {
		return nil, err
	}
	module, err := r.parse(ctx, r.part)
	if err != nil {
		return nil, err
	}
	options, err := r.runOptions(module)
	if err != nil {
		return nil, err
	}
	answer, err := r.set.Explain(ctx, module, question, rules.ExplainOptions{Options: options, MaxProofs: math.MaxInt32})
	if err != nil || answer.Matches == 0 {
		return nil, err
	}
	index := extract.NewIndex(module)
	all := make([]proved, len(answer.Proofs))
	for i, proof := range answer.Proofs {
		e := decode(options.Facts, k, proof.Row)
		all[i] = proved{e, describe(index, &e), proof.Rule}
	}
	return all, nil
}

// remarks gives a remark for each edit, with a note at its rule.
func (r *round) remarks(ctx context.Context, solved *rules.Result) (all diag.List, _ error) {
	locator := plan{module: r.module, index: solved.Index}
	for _, k := range r.kinds {
		proofs, err := r.prove(ctx, k, "_")
		if err != nil {
			return nil, err
		}
		for _, p := range proofs {
			remark := locator.diagnostic(locator.opOf(&p.edit), p.claim)
			remark.Severity = diag.Remark
			all = append(all, remark.WithNote(p.ruleNote("by this rule")))
		}
	}
	slices.SortStableFunc(all, diag.InTextOrder)
	return all, nil
}

// describe spells an edit as a fact, with the names that the source has.
func describe(index *extract.Index, e *edit) string {
	name := func(kind extract.Kind, id facts.Value) string {
		if entity, ok := index.Describe(kind, id); ok {
			return entity.String()
		}
		return strconv.FormatInt(int64(id), 10)
	}
	text := func(text string) string {
		return strconv.Quote(reference.ReplaceAllStringFunc(text, func(match string) string {
			id, _ := strconv.ParseInt(reference.FindStringSubmatch(match)[1], 10, 64) // one out of range names no value
			if v := index.Value(facts.Value(id)); v != nil && v.Name() != "" {
				return v.Name()
			}
			return "%new"
		}))
	}
	replacement := name(extract.ValueKind, e.other)
	if e.made.Text != "" {
		replacement = "new " + text(e.made.Text)
	}
	op := name(extract.OpKind, e.subject)
	position := strconv.FormatInt(e.index, 10)
	columns := map[kind][]string{
		erase: {op}, eraseBlock: {name(extract.BlockKind, e.subject)}, eraseOperand: {op, position},
		eraseValue:  {name(extract.ValueKind, e.subject)},
		replaceUses: {name(extract.ValueKind, e.subject), replacement}, replaceOperand: {op, position, replacement},
		replaceOp: {op, text(e.text)}, insertBefore: {op, text(e.text)}, insertAfter: {op, text(e.text)},
		moveBefore: {op, name(extract.OpKind, e.other)}, moveAfter: {op, name(extract.OpKind, e.other)},
		setAttribute: {op, strconv.Quote(e.name), strconv.Quote(e.text)}, removeAttribute: {op, strconv.Quote(e.name)},
	}
	return fmt.Sprintf("%s(%s)", e.kind, strings.Join(columns[e.kind], ", "))
}
