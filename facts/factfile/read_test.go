package factfile

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
)

func gzipped(t *testing.T, text string) string {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, err := w.Write([]byte(text))
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return packed.String()
}

func TestSymbolsAreNumberedInTheOrderOfTheTextAtAnyThreadCount(t *testing.T) {
	dir := t.TempDir()
	ids := map[string]facts.Value{}
	var want [][]facts.Value
	for file, lines := range []int{9000, 10, 0, 7000, 500} {
		var text strings.Builder
		var rows []facts.Value
		for i := range lines {
			a, b := fmt.Sprintf("<a.long.Class: void method%d()>", (i+file)/7), fmt.Sprint("variable/", i*i%(3001+file))
			fmt.Fprintf(&text, "%s\t%s\n", a, b)
			for _, symbol := range []string{a, b} {
				if _, known := ids[symbol]; !known {
					ids[symbol] = facts.Value(len(ids))
				}
				rows = append(rows, ids[symbol])
			}
		}
		content := text.String()
		if file >= 3 {
			content = gzipped(t, content)
		}
		require.NoError(t, os.WriteFile(filepath.Join(dir, fmt.Sprint("r", file, ".facts")), []byte(content), 0o600))
		want = append(want, rows)
	}
	for _, threads := range []int{1, 2, 8} {
		var db facts.Database
		var files []*File
		for i := range want {
			file, err := Input(db.Declare(fmt.Sprint("r", i), []facts.Column{{Name: "a", Type: types['s']}, {Name: "b", Type: types['s']}}), dir, nil)
			require.NoError(t, err)
			files = append(files, file)
		}
		require.NoError(t, Read(t.Context(), &db, files, Options{Threads: threads}))
		require.Equal(t, len(ids), db.Symbols.Len())
		for i, relation := range db.Relations() {
			var got []facts.Value
			for row := range relation.Rows() {
				got = append(got, row...)
			}
			assert.True(t, slices.Equal(want[i], got), "file %d on %d threads", i, threads)
		}
	}
}

func TestRowsAndLineNumbersCrossBlocks(t *testing.T) {
	long := strings.Repeat("a,b\n", blockSize)
	f := newFixture(t, "sn")
	quoted := parameters{"rfc4180": "true"}
	require.NoError(t, f.read("x,1\n\""+long+"\",2\n"+strings.Repeat("y", 2*blockSize)+",3\n", quoted))
	assert.Equal(t, 3, f.relation.Len())
	assert.True(t, f.db.Symbols.Text(1) == long)
	assert.Len(t, f.db.Symbols.Text(2), 2*blockSize)
	assert.ErrorContains(t, f.read("\""+long+"\",2\nz,z\n", quoted), fmt.Sprintf("r.facts:%d:3: error: bad value", blockSize+2))
	assert.ErrorContains(t, f.read(strings.Repeat("a\t1\n", blockSize)+"a\n", nil), fmt.Sprintf("r.facts:%d:2: error: too few", blockSize+1))
}

func TestDelimitersOnTheWrongLinesAreNoPlainRows(t *testing.T) {
	assert.ErrorContains(t, newFixture(t, "ss").read("a\tb\nc\nd\te\tf\n", nil), "r.facts:2:2: error: too few fields")
	assert.ErrorContains(t, newFixture(t, "ss").read("a\tb\nd\te\tf\nc\n", nil), "r.facts:2:5: error: too many fields")
}

func TestATruncatedArchiveIsAFault(t *testing.T) {
	packed := gzipped(t, strings.Repeat("a\n", 1000))
	assert.ErrorContains(t, newFixture(t, "s").read(packed[:len(packed)-4], nil), "unexpected EOF")
}

func TestAFirstLineThatIsNotWhatHeadersSaysIsRefused(t *testing.T) {
	headers := parameters{"headers": "true"}
	for _, c := range []struct {
		schema, text string
		with         parameters
		want         string
	}{
		{"ss", "C1\tC 2\na\tb\n", nil, "set headers=true;"},
		{"ss", "# c1\tc2\na\tb\n", nil, "set headers=true;"},
		{"ss", "\n\"c1\"\t\"c2\"\na\tb\n", nil, "r.facts:2:1: error: this line holds the names"},
		{"ss", "c2\tc1\na\tb\n", nil, `set headers=true and columns="1:0"`},
		{"nn", "c2\tc1\n1\t2\n", headers, `to match them by name, set columns="1:0"`},
		{"sn", "a\t1\nb\t2\n", headers, "looks like a row of r"},
		{"ss", "Links\t\nc1\tc2\na\tb\n", nil, "r.facts:2:1: error: this line holds the names of the columns of r, but is not the first"},
		{"ss", "sep=,\nc1\tc2\na\tb\n", headers, "but is not the first"},
		{"nn", "5   6\n", nil, "runs of spaces"},
	} {
		assert.ErrorContains(t, newFixture(t, c.schema).read(c.text, c.with), c.want)
	}
}

func TestDoubtfulSymbolsAreKeptAndPointedOut(t *testing.T) {
	comma := parameters{"delimiter": ","}
	for _, c := range []struct {
		schema, text string
		with         parameters
		want         string
	}{
		{"ss", "a, b\nc, d\n", comma, `r.facts:1:3: warning: the blanks around " b" are read as part of the symbol; if they are not meant, remove them, or set delimiter=", "`},
		{"ss", "a\tb\nc\td \n", nil, "r.facts:2:3: warning: the blanks"},
		{"ns", "1,\"b\"\n2,\"d\"\n", comma, "r.facts:1:3: warning: the quotes are read as part"},
		{"ss", "a\tb\n\t\n", nil, "r.facts:2:1: warning: this line is read as a row of empty symbols"},
		{"s", "c1\na\n", nil, "warning: this line holds the names"},
		{"s", "# devices\na\n", nil, "warning: fact files have no comments"},
		{"ss", "a\tb\nb\tc\nc\td\n", parameters{"headers": "true"}, "warning: this line looks like a row"},
		{"ss", "c1\tc2\na\tb\n", parameters{"headers": "false"}, ""},
		{"ss", "\"a\"\t\"b\"\n\"c\"\t\"d\"\n", parameters{"rfc4180": "false"}, ""},
		{"ss", "a,\" b\"\nc,\" d\"\n", parameters{"rfc4180": "true"}, ""},
		{"nn", "from\tto\n1\t 2\n3\t 4\n", parameters{"headers": "true"}, ""},
	} {
		f := newFixture(t, c.schema)
		require.NoError(t, f.read(c.text, c.with), c.text)
		assert.Equal(t, 2, f.relation.Len(), c.text)
		if c.want == "" {
			assert.Empty(t, f.warnings, c.text)
		} else if assert.Len(t, f.warnings, 1, c.text) {
			assert.ErrorContains(t, f.warnings[0], c.want)
		}
	}
}

func TestBracketsInSymbolsHideOnlyAComma(t *testing.T) {
	for delimiter, c := range map[string][2]string{";": {"a[;b]\n", "a[\tb]\n"}, ",": {"a[,b],c\n", "a[,b]\tc\n"}} {
		f := newFixture(t, "ss")
		require.NoError(t, f.read(c[0], parameters{"delimiter": delimiter}))
		assert.Equal(t, c[1], f.text(t, nil))
	}
}
