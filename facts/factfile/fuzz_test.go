package factfile

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
)

// FuzzRead also holds the fast way equal to the general one, which "columns" forces.
func FuzzRead(f *testing.F) {
	for _, text := range samples {
		f.Add(text)
	}
	f.Add("1\t-2\r\n123456789\t007")
	fixtures := map[string]*fixture{}
	for _, schema := range []string{"nn", "lt", "SMFI"} {
		fixtures[schema] = newFixture(f, schema)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rows := func(x *fixture, with parameters) (all []facts.Value, err error) {
			x.relation.Clear()
			err = x.read(text, with)
			for row := range x.relation.Rows() {
				all = append(all, row...)
			}
			return all, err
		}
		if fast, err := rows(fixtures["nn"], nil); err == nil {
			general, err := rows(fixtures["nn"], parameters{"columns": "0:1"})
			require.NoError(t, err)
			require.True(t, slices.Equal(general, fast))
		}
		for _, x := range fixtures {
			for _, with := range []parameters{nil, {"rfc4180": "true"}, {"delimiter": ", "}, {"IO": "jsonfile"}} {
				if _, err := rows(x, with); err == nil {
					x.text(t, parameters{"rfc4180": "true"})
				}
			}
		}
	})
}

// FuzzSymbolsSurvive holds that a row of any two symbols reads back as it was, or is not written.
func FuzzSymbolsSurvive(f *testing.F) {
	awkward := []string{"", " a", "a\tb", "a\n", "\r", `"a"`, `a\`, "[a", "b]", "a,", "top", "\ufeffa", "\x1f\x8b", "\xff"}
	for i, symbol := range awkward {
		f.Add(symbol, awkward[(i+1)%len(awkward)])
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, a, b string) {
		for _, schema := range []string{"s", "ss", "ls", "SF"} {
			for _, format := range []parameters{nil, {"delimiter": ","}, {"delimiter": ", "}, {"rfc4180": "true"}, {"IO": "jsonfile"}} {
				original, copied := fixtureIn(dir, schema), fixtureIn(dir, schema)
				original.relation.Add(original.rowOf(schema, a, b)...)
				text, err := original.write(format)
				if err != nil {
					require.ErrorContains(t, err, "the value \"")
					require.Empty(t, format["rfc4180"], "that form holds anything")
					continue
				}
				require.NoError(t, copied.read(text, format), "%v of %q", format, text)
				require.Equal(t, 1, copied.relation.Len(), "%v of %q", format, text)
				for row := range copied.relation.Rows() {
					require.Equal(t, copied.rowOf(schema, a, b), row, "%v of %q", format, text)
				}
			}
		}
	})
}

// rowOf gives a row whose columns each hold one of the symbols.
func (f *fixture) rowOf(schema string, symbols ...string) (row []facts.Value) {
	for i, letter := range schema {
		v := f.db.Symbols.Intern(symbols[i])
		switch letter {
		case 'l':
			v = f.db.Records.Pack(v, facts.Nil)
		case 'S':
			v = f.db.Lattice(types[letter]).(*lattice.Sets).Of(v)
		case 'F':
			v = f.db.Lattice(types[letter]).(*lattice.Flat).Of(v)
		}
		row = append(row, v)
	}
	return row
}
