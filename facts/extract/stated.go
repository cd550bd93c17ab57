package extract

import (
	"cmp"
	"slices"
	"sort"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
)

// stated has the rows that a Live has given for one relation, by their first column.
type stated struct {
	name    string
	extract extractor
	// kind is that of the first column.
	kind  Kind
	width int
	// first has the rows of the first extraction, sorted by that column. later overrides it.
	first []facts.Value
	later map[facts.Value][]facts.Value
}

func newStated(relation *facts.Relation, extract extractor) *stated {
	columns := relation.Columns()
	s := &stated{
		name: relation.Name(), extract: extract, kind: Kind(library.Bare(columns[0].Type.Name)),
		width: len(columns), later: map[facts.Value][]facts.Value{},
	}
	s.first = s.read(relation)
	return s
}

// read gives the rows of a relation end to end, sorted by their first column.
func (s *stated) read(relation *facts.Relation) []facts.Value {
	flat := make([]facts.Value, 0, relation.Len()*s.width)
	isSorted := true
	for row := range relation.Rows() {
		isSorted = isSorted && (len(flat) == 0 || flat[len(flat)-s.width] <= row[0])
		flat = append(flat, row...)
	}
	if isSorted {
		return flat
	}
	byKey := func(a, b []facts.Value) int { return cmp.Compare(a[0], b[0]) }
	return slices.Concat(slices.SortedStableFunc(slices.Chunk(flat, s.width), byKey)...)
}

// find gives the rows of a key among sorted ones.
func (s *stated) find(rows []facts.Value, key facts.Value) []facts.Value {
	start := s.width * sort.Search(len(rows)/s.width, func(i int) bool { return rows[i*s.width] >= key })
	end := start
	for end < len(rows) && rows[end] == key {
		end += s.width
	}
	return rows[start:end]
}

// replace makes some sorted rows the only ones of their keys.
func (s *stated) replace(keys, rows []facts.Value, to Sink) error {
	for _, key := range keys {
		old, changed := s.later[key]
		if !changed {
			old = s.find(s.first, key)
		}
		if now := s.find(rows, key); !slices.Equal(old, now) {
			s.later[key] = slices.Clone(now)
			if err := s.send(old, now, to); err != nil {
				return err
			}
		}
	}
	return nil
}

// replaceAll makes some rows the only ones. A relation is changed either by this or by replace.
func (s *stated) replaceAll(rows []facts.Value, to Sink) error {
	old := s.first
	s.first = rows
	if slices.Equal(old, rows) {
		return nil
	}
	return s.send(old, rows, to)
}

// send passes on the difference between two sets of rows.
func (s *stated) send(oldRows, newRows []facts.Value, to Sink) (err error) {
	asSet := func(rows []facts.Value) [][]facts.Value {
		return slices.CompactFunc(slices.SortedFunc(slices.Chunk(rows, s.width), slices.Compare), slices.Equal)
	}
	for old, now := asSet(oldRows), asSet(newRows); err == nil && len(old)+len(now) > 0; {
		switch {
		case len(now) == 0 || len(old) > 0 && slices.Compare(old[0], now[0]) < 0:
			err = to.Retract(s.name, old[0]...)
			old = old[1:]
		case len(old) == 0 || !slices.Equal(old[0], now[0]):
			err = to.Add(s.name, now[0]...)
			now = now[1:]
		default:
			old = old[1:]
			now = now[1:]
		}
	}
	return err
}
