package lsp

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/lint"
)

// fixAllKind is the action that an editor can be set to run on each save.
const fixAllKind = protocol.CodeActionKindSourceFixAll + ".affinity"

// fixes are the repairs of one part.
type fixes struct {
	// findings are those that have a fix of their own.
	findings []lint.Finding
	// all is what 'affinity lint --fix' does.
	all []diag.Edit
}

// findFixes works on a module of its own, and gives nothing for a part that does not parse.
func (m *mlirReading) findFixes(ctx context.Context, span asm.Part) (*fixes, error) {
	module, err := span.Parse(ctx, asm.ParseOptions{Dialects: m.tools.dialects})
	if err != nil {
		return &fixes{}, ctx.Err()
	}
	options := m.lintOptions()
	options.Dialects = m.tools.dialects
	report, err := m.tools.linter.Lint(ctx, module, options)
	if err != nil {
		return nil, err
	}
	if err := m.tools.linter.SuggestFixes(ctx, span, report, options); err != nil {
		return nil, err
	}
	found := &fixes{findings: slices.DeleteFunc(report.Findings, func(f lint.Finding) bool { return len(f.Fixes) == 0 })}
	if len(found.findings) == 0 {
		return found, nil
	}
	repair, err := m.tools.linter.Fix(ctx, span, options)
	if err != nil {
		return nil, err
	}
	found.all = repair.Edits
	return found, nil
}

// codeActions offers the fix of each finding in the lines of a range, and then all fixes at once.
func (m *mlirReading) codeActions(ctx context.Context, params *protocol.CodeActionParams) (*[]protocol.CodeAction, error) {
	if err := await(ctx, m.checked); err != nil {
		return nil, err
	}
	var actions []protocol.CodeAction
	if isWanted(protocol.CodeActionKindQuickFix, params.Context.Only) {
		var err error
		if actions, err = m.quickFixes(ctx, params.Range); err != nil {
			return nil, err
		}
	}
	// Editors ask at each move of the cursor, which is no reason to repair a whole file.
	if !isWanted(fixAllKind, params.Context.Only) || actions == nil && len(params.Context.Only) == 0 {
		return &actions, nil
	}
	var edits []diag.Edit
	for _, p := range m.parts {
		if p.report == nil || len(p.report.Findings) == 0 {
			continue
		}
		found, err := p.fixes(ctx)
		if err != nil {
			return nil, err
		}
		edits = append(edits, found.all...)
	}
	if edits != nil {
		actions = append(actions, protocol.CodeAction{Title: "Fix all that lint can", Kind: new(fixAllKind), Edit: m.workspaceEdit(m.text.edits(edits))})
	}
	return &actions, nil
}

// isWanted reports whether a kind is one that is asked for, or a more specific one.
func isWanted(kind protocol.CodeActionKind, asked []protocol.CodeActionKind) bool {
	return len(asked) == 0 || slices.ContainsFunc(asked, func(general protocol.CodeActionKind) bool {
		return strings.HasPrefix(string(kind)+".", string(general)+".")
	})
}

func (m *mlirReading) quickFixes(ctx context.Context, lines protocol.Range) (actions []protocol.CodeAction, _ error) {
	isInRange := func(f lint.Finding) bool {
		place := m.rangeOf(f.Diagnostic)
		return place.Start.Line <= lines.End.Line && lines.Start.Line <= place.End.Line
	}
	for _, p := range m.parts {
		if p.report == nil || !slices.ContainsFunc(p.report.Findings, isInRange) {
			continue
		}
		found, err := p.fixes(ctx)
		if err != nil {
			return nil, err
		}
		for _, f := range found.findings {
			if isInRange(f) {
				actions = append(actions, m.quickFix(f))
			}
		}
	}
	return actions, nil
}

func (m *mlirReading) quickFix(f lint.Finding) protocol.CodeAction {
	return protocol.CodeAction{
		Title: diag.Printable(f.Fixes[0].Message), Kind: new(protocol.CodeActionKindQuickFix), IsPreferred: new(true),
		Diagnostics: []protocol.Diagnostic{m.convert(finding{f.Name, f.Located()})},
		Edit:        m.workspaceEdit(m.text.edits(f.Fixes[0].Edits)),
	}
}
