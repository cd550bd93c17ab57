package lint

import (
	"cmp"
	"context"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
)

// fixMessages has the lints whose findings Fix can resolve, and what it does about them.
var fixMessages = map[string]string{
	"mixed-devices":           "insert the transfers that move the fewest bytes",
	"shared-unplaced":         "place it, and transfer it to the other devices",
	"default-device":          "place it where it is used",
	"default-constants":       "place the constants where they are used",
	"needless-transfer":       "remove the transfer",
	"round-trip-transfer":     "remove the round trip",
	"repeated-transfer":       "use the earlier transfer",
	"chained-transfer":        "transfer it directly",
	"repeated-barrier":        "remove the barrier",
	"loop-invariant-transfer": "move the transfer out of the loop",
}

// mostSharedEdits bounds how many edits the findings of one repair repeat. Past it, only the first of them has the fix.
const mostSharedEdits = 10_000

// SuggestFixes gives the findings of a report their Fixes. The part is the one that the report's module was parsed from,
// and the options are those of the report. That module stays as it is.
//
// The edits are those of [Linter.Fix], shared out so that each fix is valid alone, and all together give the same text.
// Findings that one repair resolves have equal edits. Bytecode gets no fixes, nor does a module that Fix refuses.
func (l *Linter) SuggestFixes(ctx context.Context, part asm.Part, report *Report, options Options) error {
	var fixable []*Finding
	for i := range report.Findings {
		if fixMessages[report.Findings[i].Name] != "" {
			fixable = append(fixable, &report.Findings[i])
		}
	}
	if len(fixable) == 0 || report.Placement.Index.Module().FromBytecode {
		return nil
	}
	index := report.Placement.Index
	options.Dialects = index.Module().Dialects
	f, err := l.newFixer(ctx, options)
	if err != nil {
		return err
	}
	start, err := f.start(ctx, part)
	if err != nil {
		return err
	}
	repairs, err := f.repairs(ctx, start)
	if err != nil {
		return err
	}
	fixed, err := f.fix(ctx, start)
	if diag.Of(err) != nil {
		return context.Cause(ctx)
	}
	if err != nil {
		return err
	}
	share(fixable, independentChanges(index, fixed.Edits), repairs, index)
	return nil
}

// repairs has, for each op that a choice of devices concerns, the first op of all that the choice does.
type repairs map[facts.Value]facts.Value

// of names the repair of an op. Any other op has one of its own.
func (r repairs) of(op facts.Value) facts.Value {
	if first, has := r[op]; has {
		return first
	}
	return op
}

func (f *fixer) repairs(ctx context.Context, d *draft) (repairs, error) {
	all := repairs{}
	if d.unsound == 0 {
		return all, nil
	}
	choices, err := d.choose(ctx, false)
	if err != nil {
		return nil, err
	}
	solved, err := f.solve(ctx, d.Module, choices, "repair_of")
	if err != nil {
		return nil, err
	}
	for row := range library.Relation(solved.Facts, "repair_of").Rows() {
		all[row[0]] = row[1]
	}
	return all, nil
}

// share gives each change to the findings of the repairs whose ops it edits. A change that only
// follows from others, such as the removal of a transfer that they made needless, goes to the nearest finding.
func share(findings []*Finding, changes []change, repairs repairs, index *extract.Index) {
	findingsOf := map[facts.Value][]*Finding{}
	for _, f := range findings {
		repair := repairs.of(f.Op)
		findingsOf[repair] = append(findingsOf[repair], f)
	}
	ownersOf := func(ops []*ir.Operation) map[facts.Value]bool {
		owners := map[facts.Value]bool{}
		for _, op := range ops {
			if repair := repairs.of(index.OpID(op)); findingsOf[repair] != nil {
				owners[repair] = true
			}
		}
		return owners
	}
	// A change that only removes ops belongs to the findings about them. Their users have it if they get nothing else.
	editsOf, fallback := map[facts.Value][]diag.Edit{}, map[facts.Value][]diag.Edit{}
	for _, c := range changes {
		owners, touched := ownersOf(c.removed), ownersOf(slices.Concat(c.removed, c.reworded))
		switch {
		case len(touched) == 0:
			owners[repairs.of(nearest(findings, c.edits[0]).Op)] = true
		case len(owners) == 0 || c.addsOp():
			owners = touched
		}
		for repair := range owners {
			editsOf[repair] = append(editsOf[repair], c.edits...)
		}
		for repair := range touched {
			fallback[repair] = append(fallback[repair], c.edits...)
		}
	}
	for repair, edits := range fallback {
		if editsOf[repair] == nil {
			editsOf[repair] = edits
		}
	}
	for repair, edits := range editsOf {
		slices.SortFunc(edits, func(a, b diag.Edit) int { return cmp.Compare(a.Range.Start, b.Range.Start) })
		sharing := findingsOf[repair]
		if len(sharing)*len(edits) > mostSharedEdits {
			sharing = sharing[:1]
		}
		for _, f := range sharing {
			f.Fixes = []diag.Fix{{Message: fixMessages[f.Name], Edits: edits}}
		}
	}
}

// nearest gives the last finding before an edit, or else the first. They are in the order of the text.
func nearest(findings []*Finding, edit diag.Edit) *Finding {
	at, _ := edit.Range.Positions()
	after, _ := slices.BinarySearchFunc(findings, at.Line+1, func(f *Finding, line int) int { return cmp.Compare(f.Line, line) })
	return findings[max(after-1, 0)]
}
