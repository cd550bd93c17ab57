package extract_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/edittest"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/solver"
)

var edits = flag.Int("edits", 10, "how many random edits each module gets")

// mirror is a set of facts that follows a document.
type mirror struct {
	t       *testing.T
	program *solver.Program
	options extract.LiveOptions
	doc     *asm.Document
	db      *facts.Database
	live    *extract.Live
	rows    map[fact]bool
	changes int
}

type fact struct {
	relation string
	row      [6]facts.Value
}

func factOf(relation string, row []facts.Value) (f fact) {
	f.relation = relation
	copy(f.row[:], row)
	return f
}

func (m *mirror) Add(relation string, row ...facts.Value) error {
	require.False(m.t, m.rows[factOf(relation, row)], "%s%v is added twice", relation, row)
	m.rows[factOf(relation, row)] = true
	m.changes++
	return nil
}

func (m *mirror) Retract(relation string, row ...facts.Value) error {
	require.True(m.t, m.rows[factOf(relation, row)], "%s%v was not there", relation, row)
	delete(m.rows, factOf(relation, row))
	m.changes++
	return nil
}

func rowsOf(db *facts.Database) map[fact]bool {
	rows := map[fact]bool{}
	for _, relation := range db.Relations() {
		for row := range relation.Rows() {
			rows[factOf(relation.Name(), row)] = true
		}
	}
	return rows
}

func newMirror(t *testing.T, program *solver.Program, options extract.LiveOptions, without ...string) *mirror {
	for _, relation := range program.Relations() {
		if !slices.Contains(without, relation.Name) {
			options.Relations = append(options.Relations, relation.Name)
		}
	}
	return &mirror{t: t, program: program, options: options, doc: asm.NewDocument("in.mlir", "", asm.ParseOptions{})}
}

func (m *mirror) follow(text string) {
	m.changes = 0
	m.doc.SetText(text)
	require.NoError(m.t, m.doc.Update(m.t.Context()))
	module := m.doc.Modules()[0]
	if m.live != nil && m.live.Index().Module() == module {
		_, err := m.live.Update(m)
		if err == nil {
			return
		}
		require.ErrorIs(m.t, err, extract.ErrStartOver)
	}
	var err error
	m.db = m.program.NewDatabase()
	m.live, err = extract.NewLive(m.t.Context(), module, m.db, m.options)
	require.NoError(m.t, err)
	m.rows = rowsOf(m.db)
	m.changes = len(m.rows)
}

// spelled gives the facts with each id replaced by its rank, so that they compare equal if ids only keep their order.
func (m *mirror) spelled(db *facts.Database, rows map[fact]bool) (all []string) {
	ranks := map[string]map[facts.Value]int{"Op": {}, "Value": {}, "Block": {}, "Region": {}}
	for f := range rows {
		for i, column := range db.Relation(f.relation).Columns() {
			if ids := ranks[library.Bare(column.Type.Name)]; ids != nil {
				ids[f.row[i]] = 0
			}
		}
	}
	for _, ids := range ranks {
		for rank, id := range slices.Sorted(maps.Keys(ids)) {
			ids[id] = rank
		}
	}
	for f := range rows {
		text := f.relation
		for i, column := range db.Relation(f.relation).Columns() {
			switch ids := ranks[library.Bare(column.Type.Name)]; {
			case ids != nil:
				text += fmt.Sprint(" ", ids[f.row[i]])
			case column.Type.Kind == facts.Symbol:
				text += " " + db.Symbols.Text(f.row[i])
			default:
				text += fmt.Sprint(" ", f.row[i])
			}
		}
		all = append(all, text)
	}
	slices.Sort(all)
	return all
}

func declarations(t *testing.T) *solver.Program {
	prelude := solver.Source{Name: "prelude", Text: extract.Declarations()}
	program, err := solver.Library{Prelude: prelude}.Compile(t.Context(), nil, solver.Options{})
	require.NoError(t, err)
	return program
}

func TestRandomEditsLeaveTheFactsOfAFreshExtraction(t *testing.T) {
	program := declarations(t)
	isEven := func(op facts.Value) bool { return op%2 == 0 }
	files, err := filepath.Glob("../../examples/*.mlir")
	require.NoError(t, err)
	for _, name := range []string{"cf", "scf", "func", "gpu"} {
		files = append(files, "../../ir/internal/syntax/upstream/testdata/dialects/"+name+".mlir")
	}
	for seed, file := range append(files, "../../ir/asm/testdata/inexact.mlir") {
		if testing.Short() && seed%4 > 0 {
			continue
		}
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		m := newMirror(t, program, extract.LiveOptions{ConsecutiveIDs: seed%4 == 3, BlockPositions: seed%2 == 0, IsWatched: isEven})
		m.follow(string(text))
		editor := edittest.NewEditor(string(text), uint64(seed))
		for step := range *edits {
			m.follow(editor.Next())
			db, options := program.NewDatabase(), m.options
			options.ConsecutiveIDs = true
			_, err := extract.NewLive(t.Context(), m.doc.Modules()[0], db, options)
			require.NoError(t, err)
			require.Equal(t, m.spelled(db, rowsOf(db)), m.spelled(m.db, m.rows), "%s, edit %d:\n%s", file, step, m.doc.Text())
		}
	}
}

func TestAnEditChangesOnlyItsOwnFacts(t *testing.T) {
	var body strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&body, "  %%%d = arith.addi %%%d, %%0 : i32\n", i+1, i)
	}
	text := "func.func @f(%0: i32) {\n" + body.String() + "  return\n}\n"
	m := newMirror(t, declarations(t), extract.LiveOptions{}, "op_position")
	m.follow(text)

	m.follow("// A comment.\n" + text)
	assert.Zero(t, m.changes)
	m.follow(text)
	text = strings.Replace(text, "%999, %0", "%999, %7", 1)
	m.follow(text)
	assert.Equal(t, 4, m.changes, "operand and named_operand each lose a row and gain one")

	// Lines that are typed one below the other use up the ids between their neighbours.
	total := 0
	for i := range 40 {
		text = strings.Replace(text, "  %1001 =", fmt.Sprintf("  %%new%d = arith.addi %%0, %%0 : i32\n  %%1001 =", i), 1)
		m.follow(text)
		total += m.changes
	}
	assert.Less(t, total/40, 100)
}

func TestATypeThatIsNoLongerUsedHasNoFacts(t *testing.T) {
	m := newMirror(t, declarations(t), extract.LiveOptions{})
	hasDouble := func() bool {
		return slices.ContainsFunc(m.spelled(m.db, m.rows), func(f string) bool { return strings.HasPrefix(f, "type_kind") && strings.HasSuffix(f, " f64") })
	}
	m.follow("%a = tensor.empty() : tensor<4xf64>\n")
	assert.True(t, hasDouble())
	m.follow("%a = tensor.empty() : tensor<4xf32>\n")
	assert.False(t, hasDouble())
}
