package facts

import (
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSymbolsOfAnyLengthKeepTheirText(t *testing.T) {
	var symbols Symbols
	assert.Empty(t, symbols.Text(7))
	lengths := []int{0, 1, 511, 512, maxChunk - 1, 2, maxChunk, 3, maxChunk + 1, 4}
	for i, length := range lengths {
		require.EqualValues(t, i, symbols.Intern(strings.Repeat("x", length)))
	}
	for i, length := range lengths {
		assert.True(t, symbols.Text(Value(i)) == strings.Repeat("x", length), length)
	}
	assert.Equal(t, []Value{5, NoSymbol, 0}, symbols.FindAll(nil, []string{"xx", "y", ""}))
}

func TestSymbolsCanBeReadWhileOthersAreInterned(t *testing.T) {
	const count = 20_000
	var symbols Symbols
	var reader sync.WaitGroup
	reader.Go(func() {
		for n := 0; n < count; n = symbols.Len() {
			texts := []string{strconv.Itoa(n / 2), strconv.Itoa(n), strconv.Itoa(n + 1)}
			for i, symbol := range symbols.FindAll(nil, texts) {
				if symbol != NoSymbol {
					assert.Equal(t, texts[i], symbols.Text(symbol))
				}
			}
		}
	})
	for i := range count {
		symbols.Intern(strconv.Itoa(i))
	}
	reader.Wait()
}

func TestTextsThatShareAStartReadBackAndCompare(t *testing.T) {
	var symbols Symbols
	var texts []string
	for _, start := range []string{"", strings.Repeat("a", 31), strings.Repeat("ab", 20), strings.Repeat("ab", 40), strings.Repeat("ab", 300)} {
		for _, end := range []string{"x", "", "xy", "a", strings.Repeat("z", 50)} {
			texts = append(texts, start+end)
			assert.EqualValues(t, len(texts)-1, symbols.Intern(start+end))
		}
	}
	shared := 0
	for a, found := range symbols.FindAll(nil, texts) {
		assert.EqualValues(t, a, found)
		assert.Equal(t, texts[a], symbols.Text(found))
		assert.Equal(t, "<"+texts[a], string(symbols.AppendText([]byte("<"), found)))
		if start, _ := symbols.Parts(found); start != "" {
			shared++
		}
		for b, other := range texts {
			assert.Equal(t, strings.Compare(texts[a], other), symbols.Compare(found, Value(b)))
		}
	}
	assert.Positive(t, shared)
}
