package rules_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/edittest"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/verify"
	"github.com/affinity/affinity/solver"
)

var (
	edits    = flag.Int("edits", 6, "how many random edits each module gets")
	editSeed = flag.Uint64("edits.seed", 1, "the seed of those edits")
)

// follow brings a document up to a text, and gives its module.
func follow(t *testing.T, doc *asm.Document, text string) *ir.Module {
	t.Helper()
	doc.SetText(text)
	require.NoError(t, doc.Update(t.Context()))
	return doc.Modules()[0]
}

func newDocument() *asm.Document { return asm.NewDocument("in.mlir", "", asm.ParseOptions{}) }

// spellValue spells a value without its ids, which differ from one run to another.
func spellValue(r *rules.Result, t *facts.Type, v facts.Value) string {
	if entity, ok := r.Describe(t, v); ok {
		return entity.String()
	}
	var parts []string
	fields, columns := r.Facts.Records.Unpack(v), t.Fields
	switch t.Kind {
	case facts.Symbol:
		return r.Facts.Symbols.Text(v)
	case facts.Lattice:
		sets, isSet := r.Facts.Lattice(t).(*lattice.Sets)
		if !isSet {
			return r.Facts.Lattice(t).Format(v, func(member facts.Value) string { return spellValue(r, t.Member, member) })
		}
		for member := range sets.Members(v) {
			parts = append(parts, spellValue(r, t.Member, member))
		}
		slices.Sort(parts)
	case facts.Variant:
		parts = append(parts, t.Branches[fields[0]].Name)
		columns = t.Branches[fields[0]].Fields
		fields = fields[1:]
		fallthrough
	case facts.Record:
		for i, field := range fields {
			parts = append(parts, spellValue(r, columns[i].Type, field))
		}
	default:
		return fmt.Sprint(int64(v))
	}
	return fmt.Sprint(parts)
}

func spellRelations(r *rules.Result, names []string) (rows []string) {
	for _, name := range names {
		relation := r.Facts.Relation(name)
		for row := range relation.Rows() {
			text := name
			for i, column := range relation.Columns() {
				text += " | " + spellValue(r, column.Type, row[i])
			}
			rows = append(rows, text)
		}
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}

func spellDiagnostics(all []*diag.Diagnostic) (lines []string) {
	for _, d := range all {
		lines = append(lines, fmt.Sprint(d.Position, d.Severity, d.Message, d.Hint, spellDiagnostics(d.Notes)))
	}
	slices.Sort(lines)
	return lines
}

// analysis gives the answers about a module as lines.
type analysis func(context.Context, *ir.Module) ([]string, error)

// checkEdits holds a live analysis of an edited document equal to a fresh one of a new document.
func checkEdits(t *testing.T, live, fresh analysis, files ...string) {
	if testing.Short() {
		files = files[:1]
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		// The parts of a file become one module, whose functions may then have one name.
		text := strings.ReplaceAll(string(data), asm.Separator, "")
		lines := slices.DeleteFunc(strings.SplitAfter(text, "\n"), func(line string) bool {
			return strings.TrimSpace(line) == "" || strings.HasPrefix(strings.TrimSpace(line), "//")
		})
		text = strings.Join(lines, "")
		doc, editor := newDocument(), edittest.NewEditor(text, *editSeed+uint64(len(t.Name())))
		for step := range *edits + 1 {
			got, liveErr := live(t.Context(), follow(t, doc, text))
			want, err := fresh(t.Context(), follow(t, newDocument(), text))
			require.Equal(t, fmt.Sprint(err), fmt.Sprint(liveErr), "%s, edit %d:\n%s", file, step, text)
			require.Equal(t, want, got, "%s, edit %d:\n%s", file, step, text)
			text = editor.Next()
		}
	}
}

var (
	placedModules  = []string{"testdata/live/placed.mlir"}
	shardedModules = []string{"testdata/live/sharded.mlir"}
	scalarModules  = []string{"testdata/live/scalar.mlir"}
)

func TestRandomEditsEqualAFreshRunOfEachShippedSet(t *testing.T) {
	modules := map[string][]string{
		"affinity": placedModules, "placement": placedModules, "lint": placedModules, "memory": placedModules, "sharding": shardedModules,
	}
	for i, name := range rules.Names() {
		if testing.Short() && i%5 > 0 {
			continue
		}
		t.Run(name, func(t *testing.T) {
			set, err := rules.Compile(t.Context(), []solver.Source{rules.Shipped(library.PathPrefix + name + "/" + name + ".dl")}, solver.Options{})
			require.NoError(t, err)
			var options rules.Options
			for _, relation := range set.Program().Relations() {
				if relation.Derived && !library.IsInternal(relation.Name) && !extract.Extracts(relation.Name) {
					options.Wanted = append(options.Wanted, relation.Name)
				}
			}
			spelled := func(result *rules.Result, err error) ([]string, error) {
				if err != nil {
					return nil, err
				}
				return spellRelations(result, options.Wanted), nil
			}
			live := set.Live(options)
			defer live.Close()
			files := modules[name]
			if files == nil {
				files = scalarModules
			}
			checkEdits(t,
				func(ctx context.Context, m *ir.Module) ([]string, error) { return spelled(live.Update(ctx, m)) },
				func(ctx context.Context, m *ir.Module) ([]string, error) { return spelled(set.Run(ctx, m, options)) },
				files...)
		})
	}
}

func TestRandomEditsEqualAFreshLint(t *testing.T) {
	linter, err := lint.New(t.Context())
	require.NoError(t, err)
	options := lint.Options{Disabled: []string{"default-constants"}}
	spelled := func(report *lint.Report, err error) ([]string, error) {
		if err != nil {
			return nil, err
		}
		all := report.Diagnostics()
		for _, finding := range report.Findings {
			all = append(all, finding.Named())
		}
		return append(spellDiagnostics(all), report.Devices...), nil
	}
	live := linter.Live(options)
	defer live.Close()
	checkEdits(t,
		func(ctx context.Context, m *ir.Module) ([]string, error) { return spelled(live.Update(ctx, m)) },
		func(ctx context.Context, m *ir.Module) ([]string, error) {
			return spelled(linter.Lint(ctx, m, options))
		},
		slices.Concat(placedModules, shardedModules)...)
}

func TestRandomEditsEqualAFreshVerification(t *testing.T) {
	verifier, err := verify.New(t.Context())
	require.NoError(t, err)
	spelled := func(report *verify.Report, err error) ([]string, error) {
		if err != nil {
			return nil, err
		}
		return spellDiagnostics(report.Diagnostics), nil
	}
	live := verifier.Live(verify.Options{})
	defer live.Close()
	checkEdits(t,
		func(ctx context.Context, m *ir.Module) ([]string, error) { return spelled(live.Update(ctx, m)) },
		func(ctx context.Context, m *ir.Module) ([]string, error) {
			return spelled(verifier.Verify(ctx, m, verify.Options{}))
		},
		slices.Concat(scalarModules, placedModules)...)
}

const threeConstants = `func.func @f() -> i32 {
  %a = arith.constant 1 : i32
  %b = arith.constant 2 : i32
  %c = arith.constant 3 : i32
  return %a : i32
}
`

// liveMessages gives a function that follows a text, and gives what some rules remark on it.
func liveMessages(t *testing.T, text string, options rules.Options) func(string) (*rules.Result, []string) {
	set, err := rules.Compile(t.Context(), []solver.Source{{Name: "test.dl", Text: text}}, solver.Options{})
	require.NoError(t, err)
	options.Wanted = []string{}
	doc, live := newDocument(), set.Live(options)
	t.Cleanup(live.Close)
	return func(text string) (*rules.Result, []string) {
		result, err := live.Update(t.Context(), follow(t, doc, text))
		require.NoError(t, err)
		var messages []string
		for _, d := range result.Diagnostics() {
			messages = append(messages, fmt.Sprint(d.Line, ": ", d.Message))
		}
		return result, messages
	}
}

func TestIDsOutliveAnEdit(t *testing.T) {
	update := liveMessages(t, `remark(op, "here") :- op(op, "func.return").`, rules.Options{})
	id := func(r *rules.Result) facts.Value {
		for row := range r.Facts.Relation("remark").Rows() {
			return row[0]
		}
		return 0
	}
	before, _ := update(threeConstants)
	first := id(before)
	after, messages := update(strings.Replace(threeConstants, "  %b", "  %new = arith.addi %a, %a : i32\n  %b", 1))
	assert.Same(t, before.Facts, after.Facts)
	assert.Equal(t, first, id(after))
	assert.Equal(t, []string{"6: here"}, messages)
}

func TestLiveRulesMayUseAnythingThatAnEditChanges(t *testing.T) {
	added := strings.Replace(threeConstants, "  %b", "  %new = arith.addi %a, %a : i32\n  %b", 1)
	for name, test := range map[string]struct {
		rule, edited  string
		before, after []string
	}{
		"an op's attribute": {
			`remark(op, "two") :- op(op, _), @int_of(op, "value") = 2.`, strings.Replace(threeConstants, "3 :", "2 :", 1),
			[]string{"3: two"}, []string{"3: two", "4: two"},
		},
		"a value's uses": {
			`remark(op, to_string(@use_count(v))) :- result(op, 0, v), @value_name(v) = "%a".`, added,
			[]string{"2: 1"}, []string{"2: 3"},
		},
		"a block's last op": {
			`remark(op, @op_name(@last_op(@entry_block(op, 0)))) :- function(op).`, strings.Replace(threeConstants, "  return %a : i32\n", "", 1),
			[]string{"1: func.return"}, []string{"1: arith.constant"},
		},
		"positions": {
			`remark(op, to_string(n)) :- op(op, "func.return"), op_block(op, _, n).`, added,
			[]string{"5: 3"}, []string{"6: 4"},
		},
		"lines": {
			`remark(op, to_string(n)) :- op(op, "func.return"), op_position(op, n, _).`, "\n" + threeConstants,
			[]string{"5: 5"}, []string{"6: 6"},
		},
		"arithmetic on ids": {
			`remark(op, to_string(op - f)) :- op(op, "func.return"), function(f).`, added,
			[]string{"5: 4"}, []string{"6: 5"},
		},
		"ids as plain numbers": {
			".decl id(n: number)\nid(op) :- op(op, _).\n" + `remark(op, to_string(max n : { id(n) })) :- root(op).`, added,
			[]string{"0: 5"}, []string{"0: 6"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			update := liveMessages(t, ".include \"ir/functions.dl\"\n"+test.rule, rules.Options{})
			_, messages := update(threeConstants)
			assert.Equal(t, test.before, messages)
			_, messages = update(test.edited)
			assert.Equal(t, test.after, messages)
		})
	}
}

func TestACancelledLiveRunIsMadeUp(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	interrupts := true
	var options rules.Options
	options.Functions = map[string]solver.Function{"seen": func(call solver.Call) (facts.Value, error) {
		if call.Args[0] == 7 && interrupts {
			cancel()
			return 0, ctx.Err()
		}
		return call.Args[0], nil
	}}
	text := ".functor seen(n: number): number\n" + `remark(op, to_string(@seen(n))) :- attribute(op, "value", a), attr_number(a, n), n > 2.`
	set, err := rules.Compile(t.Context(), []solver.Source{{Name: "test.dl", Text: text}}, solver.Options{})
	require.NoError(t, err)
	doc, live := newDocument(), set.Live(options)
	defer live.Close()
	_, err = live.Update(ctx, follow(t, doc, threeConstants))
	require.NoError(t, err)

	edited := strings.Replace(threeConstants, "1 :", "7 :", 1)
	_, err = live.Update(ctx, follow(t, doc, edited))
	require.ErrorIs(t, err, context.Canceled)
	interrupts = false
	result, err := live.Update(t.Context(), follow(t, doc, strings.Replace(edited, "3 :", "0 :", 1)))
	require.NoError(t, err)
	require.Len(t, result.Diagnostics(), 1)
	assert.Equal(t, "7", result.Diagnostics()[0].Message)
}

func TestALiveRunKeepsTheCallersFacts(t *testing.T) {
	text := ".decl banned(name: symbol)\n.input banned\n" + `error(op, name) :- banned(name), op(op, name).`
	set, err := rules.Compile(t.Context(), []solver.Source{{Name: "test.dl", Text: text}}, solver.Options{})
	require.NoError(t, err)
	given := set.Program().NewDatabase()
	given.Relation("banned").Add(given.Symbols.Intern("func.return"))
	live := set.Live(rules.Options{Facts: given})
	defer live.Close()
	for range 2 { // each new document is a new module
		result, err := live.Update(t.Context(), follow(t, newDocument(), threeConstants))
		require.NoError(t, err)
		assert.Len(t, result.Diagnostics(), 1)
	}
}

func TestAModelWhoseMeshIsDeletedIsNoLongerSharded(t *testing.T) {
	linter, err := lint.New(t.Context())
	require.NoError(t, err)
	doc, live := newDocument(), linter.Live(lint.Options{})
	defer live.Close()
	report, err := live.Update(t.Context(), follow(t, doc, "sdy.mesh @mesh = <[\"x\"=2]>\n"+threeConstants))
	require.NoError(t, err)
	assert.NotNil(t, report.Sharding)
	report, err = live.Update(t.Context(), follow(t, doc, threeConstants))
	require.NoError(t, err)
	assert.Nil(t, report.Sharding)
}
