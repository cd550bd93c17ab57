package facts

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/rowstore"
)

func collect(rows iter.Seq[[]Value]) (all [][]Value) {
	for row := range rows {
		all = append(all, slices.Clone(row))
	}
	return all
}

func TestRowsSurviveTheFirstWideValue(t *testing.T) {
	const minusOne = math.MaxUint64
	r := new(Database).Declare("r", []Column{{"n", &Type{Kind: Number}}, {"u", &Type{Kind: Unsigned}}})
	r.Add(3, minusOne)
	r.Add(minusOne, 2)
	_, narrow := rowstore.Of(r).Packed()
	assert.True(t, narrow)
	r.Add(3, 1<<31)
	_, narrow = rowstore.Of(r).Packed()
	assert.False(t, narrow)
	assert.Equal(t, [][]Value{{3, minusOne}, {minusOne, 2}, {3, 1 << 31}}, collect(r.Rows()))
	assert.Equal(t, [][]Value{{minusOne, 2}, {3, 1 << 31}, {3, minusOne}}, collect(r.Sorted()))
	assert.Panics(t, func() { r.Add(1) })
}

func TestAddingToASourceCopiesIt(t *testing.T) {
	db, columns := new(Database), []Column{{"n", &Type{}}}
	source, r := db.Declare("source", columns), db.Declare("r", columns)
	source.Add(2)
	rowstore.Of(r).SetResult(source)
	r.Add(1)
	assert.Equal(t, [][]Value{{2}, {1}}, collect(r.Rows()))
	assert.Equal(t, 1, source.Len())
	assert.Same(t, r, db.Declare("r", nil))
}

func TestSymbolsCountUpAndKeepNoBuffer(t *testing.T) {
	var symbols Symbols
	var buffer []byte
	for i := range 20_000 {
		buffer = strconv.AppendInt(buffer[:0], int64(i/2), 10)
		require.EqualValues(t, i/2, symbols.InternBytes(buffer))
	}
	assert.Equal(t, "1234", symbols.Text(1234))
	_, found := symbols.Find("")
	assert.False(t, found)
	assert.Empty(t, symbols.Text(symbols.Intern("")))
}

func TestEqualRecordsAreEqualValues(t *testing.T) {
	var records Records
	empty, list := records.Pack(), Nil
	for i := range Value(1000) {
		list = records.Pack(i, list)
	}
	assert.NotEqual(t, Nil, empty)
	assert.Equal(t, list, records.Pack(records.Unpack(list)...))
	assert.Equal(t, []Value{0, Nil}, records.Unpack(records.Find(0, Nil)))
	assert.Equal(t, Nil, records.Find(0))
	assert.Nil(t, records.Unpack(Nil))
	assert.Equal(t, 1001, records.Len())
}
