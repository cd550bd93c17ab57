package factfile

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
)

type parameters = map[string]string

// types holds a type for each letter of a schema.
var types = func() map[rune]*facts.Type {
	number, symbol := &facts.Type{Name: "number"}, &facts.Type{Name: "symbol", Kind: facts.Symbol}
	list := &facts.Type{Name: "List", Kind: facts.Record}
	list.Fields = []facts.Column{{Name: "head", Type: symbol}, {Name: "tail", Type: list}}
	tree := &facts.Type{Name: "Tree", Kind: facts.Variant}
	tree.Branches = []facts.Branch{{Name: "Leaf"}, {Name: "Node", Fields: []facts.Column{{Type: number}, {Type: tree}}}}
	over := func(create func() lattice.Lattice) *facts.Type {
		return &facts.Type{Kind: facts.Lattice, Member: symbol, NewLattice: create}
	}
	return map[rune]*facts.Type{
		'n': number, 's': symbol, 'u': {Kind: facts.Unsigned}, 'f': {Kind: facts.Float}, 'l': list, 't': tree,
		'S': over(func() lattice.Lattice { return new(lattice.Sets) }),
		'M': over(func() lattice.Lattice { return new(lattice.DualSets) }),
		'F': over(func() lattice.Lattice { return new(lattice.Flat) }),
		'I': over(func() lattice.Lattice { return new(lattice.Intervals) }),
	}
}()

// fixture is a relation r, with columns c1, c2…, and a folder for its files.
type fixture struct {
	db       facts.Database
	relation *facts.Relation
	dir      string
	warnings []error
}

func newFixture(t testing.TB, schema string) *fixture { return fixtureIn(t.TempDir(), schema) }

func fixtureIn(dir, schema string) *fixture {
	var columns []facts.Column
	for i, letter := range schema {
		columns = append(columns, facts.Column{Name: fmt.Sprint("c", i+1), Type: types[letter]})
	}
	f := &fixture{dir: dir}
	f.relation = f.db.Declare("r", columns)
	return f
}

func (f *fixture) read(text string, with parameters) error {
	file, err := Input(f.relation, f.dir, with)
	if err == nil {
		err = os.WriteFile(file.path, []byte(text), 0o600)
	}
	if err != nil {
		return err
	}
	return Read(context.Background(), &f.db, []*File{file}, Options{Threads: 3, Warn: func(w error) { f.warnings = append(f.warnings, w) }})
}

func (f *fixture) write(with parameters) (string, error) {
	file, err := Output(f.relation, f.dir, with)
	if err == nil {
		err = Write(context.Background(), &f.db, []*File{file}, Options{Threads: 2})
	}
	if err != nil {
		return "", err
	}
	text, err := os.ReadFile(file.path)
	return string(text), err
}

func (f *fixture) text(t *testing.T, with parameters) string {
	text, err := f.write(with)
	require.NoError(t, err)
	return text
}

var samples = map[string]string{
	"":     "()\n",
	"s":    "\n",
	"nuf":  "-9223372036854775808\t18446744073709551615\t0.10000000000000001\n0\t7\t-inf\n12\t0\t1e+100\n",
	"ss":   "\t\na \"b\"\t é \n",
	"lt":   "[a, [b c, nil]]\t$Node(-1, $Leaf)\nnil\t$Leaf\n",
	"SMFI": "{\"a,b\", c}\tall\t\"top\"\t[-1, 5]\n{}\t{x}\ttop\t[]\n",
}

func TestEveryTypeSurvivesEveryFormat(t *testing.T) {
	for schema, text := range samples {
		for _, format := range []parameters{
			nil, {"delimiter": ";", "headers": "true"}, {"rfc4180": "true"}, {"compress": "true"},
			{"IO": "jsonfile"}, {"IO": "jsonfile", "format": "object"},
		} {
			original, copied := newFixture(t, schema), newFixture(t, schema)
			require.NoError(t, original.read(text, nil))
			require.NoError(t, copied.read(original.text(t, format), format), format)
			assert.Equal(t, text, copied.text(t, nil), format)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, c := range []struct {
		text string
		with parameters
	}{
		{"1\t2\n3\t4", nil}, {"1\t2\r\n3\t4\r\n\r\n", nil}, {"1\t2\r3\t4\r", nil}, {"\xef\xbb\xbf1\t2\n\n3\t4\t\n\n\n", nil},
		{"1,2\r3,4\r", parameters{"rfc4180": "true"}},
		{"\xff\xfe1\x00\t\x002\x00\n\x003\x00\t\x004\x00", nil},
		{"2,x,1\n4,y,3,z\n", parameters{"delimiter": ",", "columns": "2:0"}},
		{"a,b\r\n\"1\",2\r\n3,\"4\"\r\n", parameters{"rfc4180": "true", "headers": "true"}},
	} {
		for _, schema := range []string{"nn", "ss"} {
			f := newFixture(t, schema)
			require.NoError(t, f.read(c.text, c.with), "%q", c.text)
			assert.Equal(t, "1\t2\n3\t4\n", f.text(t, nil), "%q", c.text)
			assert.Empty(t, f.warnings)
		}
	}
}

func TestASpreadsheetsEmptyRowIsARowOnlyOfSymbols(t *testing.T) {
	for schema, want := range map[string]string{"sn": "a\t1\n", "ss": "\t\na\t1\n"} {
		f := newFixture(t, schema)
		require.NoError(t, f.read("\t\na\t1\n", nil))
		assert.Equal(t, want, f.text(t, nil))
	}
}

func TestAWiderTableIsReadWithAWarning(t *testing.T) {
	f := newFixture(t, "n")
	require.NoError(t, f.read("1\t2\n3\t4\n", nil))
	assert.Equal(t, "1\n3\n", f.text(t, nil))
	require.Len(t, f.warnings, 1)
	assert.ErrorContains(t, f.warnings[0], "r.facts:1:3: warning: too many fields")
}

func TestFaultsAreLocatedAndSayWhatToSet(t *testing.T) {
	for _, c := range []struct {
		schema, text string
		with         parameters
		want         string
	}{
		{"nn", "1\t2\n3\tx\n", nil, `r.facts:2:3: error: bad value for column 2 (c2) of r: expected a number, found "x"`},
		{"nn", "1\t2\n3\n", nil, "r.facts:2:2: error: too few fields for r: expected 2, found 1"},
		{"nn", "1\t2\n3\t4\t5\n", nil, `r.facts:2:5: error: too many fields for r: expected 2, found 3; to read only the first, set columns="0:1"`},
		{"nn", "1\t2\t3\n4\t5\n", nil, "r.facts:1:5: error: too many fields"},
		{"nn", "1\t2\t3\n", nil, "r.facts:1:5: error: too many fields"},
		{"ss", "a\x00\t\x00b\x00\n\x00", nil, "r.facts:1:1: error: this file starts with a NUL byte, as UTF-16 without a byte-order mark does; save it as UTF-8"},
		{"nn", "1,2\n", nil, `set delimiter=","`},
		{"nn", "from\tto\n1\t2\n", nil, "set headers=true"},
		{"ss", "c1\tc2\na\tb\n", nil, "set headers=true"},
		{"nn", "\"1\"\t\"2\"\n", nil, "set rfc4180=true"},
		{"n", "9223372036854775808\n", nil, "out of range"},
		{"u", "-1\n", nil, "expected an unsigned number"},
		{"l", "[a, nil\n", nil, "r.facts:1:8: error: bad value for column 1 (c1) of r: expected ']'"},
		{"l", strings.Repeat("[a,", maxNesting+1), nil, "nested more than"},
		{"t", "$Twig\n", nil, `type Tree has no branch "Twig"`},
		{"s", "a\n\"b\nc", parameters{"rfc4180": "true"}, "r.facts:2:1: error: this quoted field has no closing quote"},
		{"n", "[[1],\n [true]]", parameters{"IO": "jsonfile"}, "r.json:2:2: error: bad row of r"},
		{"n", "\x1f\x8b\x08", nil, "cannot read the facts of r"},
		{"n", "", parameters{"IO": "xml"}, "there is no IO=xml"},
		{"n", "", parameters{"IO": "jsonfile", "format": "objet"}, "format must be list or object"},
		{"nn", "", parameters{"columns": "1"}, "lists 1 of the 2 columns"},
	} {
		assert.ErrorContains(t, newFixture(t, c.schema).read(c.text, c.with), c.want)
	}
}

func TestAwkwardSymbolsSurviveOrAreRefused(t *testing.T) {
	quoted := parameters{"rfc4180": "true"}
	for _, text := range []string{"a\tb", "a\nb", "a,\"]\\\r\n", "b\r"} {
		f, copied := newFixture(t, "sl"), newFixture(t, "sl")
		symbol := f.db.Symbols.Intern(text)
		f.relation.Add(symbol, f.db.Records.Pack(symbol, facts.Nil))
		require.NoError(t, copied.read(f.text(t, quoted), quoted))
		require.Equal(t, 1, copied.db.Symbols.Len())
		assert.Equal(t, text, copied.db.Symbols.Text(0))
		_, err := f.write(nil)
		assert.ErrorContains(t, err, strconv.Quote(text))
	}
}

func TestSymbolsInRecordsAreQuotedOnlyWhereTheyMustBe(t *testing.T) {
	const text = "[\" a\", [\"\\\"b\", [\"c,d\", [e \"f\" (g), nil]]]]\n"
	f := newFixture(t, "l")
	require.NoError(t, f.read(text, nil))
	assert.Equal(t, text, f.text(t, nil))
}

func TestNoFileChangesIfOneFails(t *testing.T) {
	f := newFixture(t, "n")
	f.relation.Add(1)
	bad := f.db.Declare("bad", []facts.Column{{Type: types['l']}})
	bad.Add(99)
	require.NoError(t, os.WriteFile(filepath.Join(f.dir, "r.csv"), []byte("old"), 0o600))
	first, _ := Output(f.relation, f.dir, nil)
	second, _ := Output(bad, f.dir, nil)
	require.ErrorContains(t, Write(t.Context(), &f.db, []*File{first, second}, Options{}), "99 is no value of type List")
	left, _ := filepath.Glob(filepath.Join(f.dir, "*"))
	require.Equal(t, []string{first.path}, left)
	text, _ := os.ReadFile(first.path)
	assert.Equal(t, "old", string(text))
}

func TestARecordTooLongToSpellIsRefused(t *testing.T) {
	pair := &facts.Type{Name: "Pair", Kind: facts.Record}
	pair.Fields = []facts.Column{{Type: types['s']}, {Type: pair}, {Type: pair}}
	var db facts.Database
	symbol, record := db.Symbols.Intern(strings.Repeat("x", 1<<20)), facts.Nil
	for range 60 {
		record = db.Records.Pack(symbol, record, record)
	}
	f := formatter{db: &db}
	f.append(make([]byte, maxText, maxText+4<<20), pair, record)
	assert.ErrorContains(t, f.err, "longer than 256 MiB")
}

func TestNamesReachIntoSets(t *testing.T) {
	var db facts.Database
	set := &facts.Type{Kind: facts.Lattice, Member: types['n'], NewLattice: types['S'].NewLattice}
	v := db.Lattice(set).(*lattice.Sets).Of(1, 0)
	assert.Equal(t, "{0, 1}", Text(&db, set, v, nil))
	assert.Equal(t, "{a, b}", Text(&db, set, v, func(_ *facts.Type, v facts.Value) (string, bool) { return "ba"[v : v+1], true }))
}

func integerLines(rows int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var text bytes.Buffer
	for range rows {
		fmt.Fprintf(&text, "%d\t%d\n", random.Int32()>>random.IntN(31), -random.Int32N(math.MaxInt32)>>random.IntN(31))
	}
	return text.String()
}

// The files are several blocks long, and the second leaves the fast way at its end.
func TestLargeIntegerFilesSurvive(t *testing.T) {
	lines := integerLines(40_000)
	for _, text := range []string{lines, lines + "4294967296\t1\n"} {
		f := newFixture(t, "nn")
		require.NoError(t, f.read(text, nil))
		assert.True(t, text == f.text(t, nil))
	}
}

func TestPlainLinesOfSymbolsMixWithOthers(t *testing.T) {
	var saved, clean strings.Builder
	for i := range 2000 {
		symbol, other := fmt.Sprint("s", i/3), strings.Repeat(" ", i%97/96)+fmt.Sprint(i%50)
		fmt.Fprintf(&clean, "%s\t%d\t%s\n", other, i, symbol)
		fmt.Fprintf(&saved, "%s\t%s%d\t%s%s", other, strings.Repeat(" ", i%89/88), i, symbol, []string{"\n", "\r\n", "\n\n"}[i%300/149])
	}
	f := newFixture(t, "sns")
	require.NoError(t, f.read(saved.String(), nil))
	assert.Equal(t, slices.Sorted(strings.Lines(clean.String())), slices.Sorted(strings.Lines(f.text(t, nil))))
	assert.ErrorContains(t, f.read(clean.String()+"a\tb\tc\n", nil), "r.facts:2001:3: error: bad value for column 2")
}

func BenchmarkIntegers(b *testing.B) {
	f, text := newFixture(b, "nn"), integerLines(1<<20)
	require.NoError(b, f.read(text, nil))
	input, _ := Input(f.relation, f.dir, nil)
	output, _ := Output(f.relation, f.dir, parameters{"filename": os.DevNull})
	b.Run("read", func(b *testing.B) {
		b.SetBytes(int64(len(text)))
		for b.Loop() {
			f.relation.Clear()
			require.NoError(b, Read(b.Context(), &f.db, []*File{input}, Options{Threads: 1}))
		}
	})
	b.Run("write", func(b *testing.B) {
		b.SetBytes(int64(len(text)))
		for b.Loop() {
			require.NoError(b, Write(b.Context(), &f.db, []*File{output}, Options{Threads: 1}))
		}
	})
}
