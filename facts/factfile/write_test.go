package factfile

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
)

func TestALargeFileIsOneGzipStreamAndAlikeAtAnyThreadCount(t *testing.T) {
	f := newFixture(t, "sl")
	var want strings.Builder
	for i := range 2 * maxSorted {
		symbol, head := fmt.Sprint("a symbol of some length ", i), fmt.Sprint("context", i%3000)
		f.relation.Add(f.db.Symbols.Intern(symbol), f.db.Records.Pack(f.db.Symbols.Intern(head), facts.Nil))
		fmt.Fprintf(&want, "%s\t[%s, nil]\n", symbol, head)
	}
	file, err := Output(f.relation, f.dir, parameters{"compress": "true"})
	require.NoError(t, err)
	var versions []string
	for _, threads := range []int{1, 4} {
		require.NoError(t, Write(t.Context(), &f.db, []*File{file}, Options{Threads: threads}))
		packed, err := os.ReadFile(file.path)
		require.NoError(t, err)
		versions = append(versions, string(packed))
	}
	assert.True(t, versions[0] == versions[1])
	unpacker, err := gzip.NewReader(strings.NewReader(versions[0]))
	require.NoError(t, err)
	unpacker.Multistream(false)
	text, err := io.ReadAll(unpacker)
	require.NoError(t, err)
	assert.True(t, want.String() == string(text))

	copied := newFixture(t, "sl")
	asJSON := parameters{"IO": "jsonfile"}
	require.NoError(t, copied.read(f.text(t, asJSON), asJSON))
	assert.Equal(t, f.relation.Len(), copied.relation.Len())
}

func TestANameWithCommasReadsBackAsOneMember(t *testing.T) {
	const device = "#hal.device.affinity<@a, [0, 1]>"
	f := newFixture(t, "")
	set := &facts.Type{Kind: facts.Lattice, Member: types['n'], NewLattice: types['S'].NewLattice}
	relation := f.db.Declare("named", []facts.Column{{Name: "devices", Type: set}})
	relation.Add(f.db.Lattice(set).(*lattice.Sets).Of(7))
	file, err := Output(relation, f.dir, nil)
	require.NoError(t, err)
	require.NoError(t, Write(t.Context(), &f.db, []*File{file}, Options{Names: func(*facts.Type, facts.Value) (string, bool) { return device, true }}))
	text, err := os.ReadFile(file.path)
	require.NoError(t, err)

	copied := newFixture(t, "S")
	require.NoError(t, copied.read(string(text), nil))
	assert.Equal(t, 1, copied.db.Symbols.Len())
	assert.Equal(t, device, copied.db.Symbols.Text(0))
}
