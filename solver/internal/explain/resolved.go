package explain

import (
	"iter"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// Resolved is a question with the values that its names and symbols have in one database.
type Resolved struct {
	speller
	source   *diag.Source
	relation *core.Relation
	columns  []*pattern
}

// Everything gives the question that every fact of a relation fits.
func Everything(relation *core.Relation, db *facts.Database, names Names) *Resolved {
	anything := []*pattern{{span: span{text: "_"}}}
	return &Resolved{speller: speller{db, names}, relation: relation, columns: slices.Repeat(anything, len(relation.Columns))}
}

// Resolve looks the question's names and symbols up. Names may be nil.
func (q *Question) Resolve(db *facts.Database, names Names) (*Resolved, error) {
	s := speller{db, names}
	columns, err := q.resolveAll(s, q.columns)
	if err != nil {
		return nil, err
	}
	return &Resolved{s, q.source, q.Relation, columns}, nil
}

// Least gives, in order, the least of the rows that fit, at most limit of them, and counts all that fit.
func (a *Resolved) Least(rows iter.Seq[[]Value], limit int) (least [][]Value, count int) {
	// Once rows have been dropped, the last of those kept bounds the others.
	var bound []Value
	trim := func() {
		slices.SortFunc(least, a.compareRows)
		if len(least) > limit {
			least = least[:limit]
			bound = least[limit-1]
		}
	}
	for row := range rows {
		if !a.fitsAll(a.columns, row) {
			continue
		}
		count++
		if bound == nil || a.compareRows(row, bound) < 0 {
			least = append(least, slices.Clone(row))
		}
		if len(least)/2 > limit {
			trim()
		}
	}
	trim()
	return least, count
}

// String spells the question.
func (a *Resolved) String() string { return a.speller.question(a.relation, a.columns) }

// Spell writes a row of the question's relation as a proof does.
func (a *Resolved) Spell(row []Value) string { return a.fact(a.relation, row, false) }

func (a *Resolved) compareRows(x, y []Value) int {
	for column, declared := range a.relation.Columns {
		if isCell(a.relation, column) {
			continue
		}
		if order := a.compare(declared.Type.Kind, x[column], y[column]); order != 0 {
			return order
		}
	}
	return 0
}

func isCell(relation *core.Relation, column int) bool {
	return slices.ContainsFunc(relation.Cells, func(cell core.Cell) bool { return cell.Column == column })
}
