package eval

import (
	"math"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

const (
	// An input's first rows, up to this many, show how its values lie.
	sampledRows = 1024
	// An array over a range of values up to this long stays in the cache.
	cachedRange = 1 << 18
	// Values this far apart are on different pages of such an array.
	farApart = 1024
)

// renumber replaces scattered values by small numbers, in the order of their
// first use, where a recursion joins on them and no rule looks at them. Hash
// tables then become arrays, and rows that were read together lie together.
func (s *solve) renumber(needed []bool, rules [][]*core.Rule) {
	largest := map[int32]*core.Relation{}
	for index, relation := range s.core.Relations {
		if !needed[index] || s.inputRows(relation) < s.sizes.renumbered {
			continue
		}
		for column := range relation.Columns {
			class := s.classes.of(relation, column)
			if other := largest[class]; !s.classes.inspected[class] && (other == nil || s.inputRows(relation) > s.inputRows(other)) {
				largest[class] = relation
			}
		}
	}
	if len(largest) == 0 {
		return
	}
	for _, members := range s.strata {
		for _, index := range members {
			recursive := false
			eachRead(rules[index], func(read int) {
				_, within := slices.BinarySearch(members, read)
				recursive = recursive || within
			})
			for column := 0; needed[index] && recursive && column < len(s.core.Relations[index].Columns); column++ {
				class := s.classes.of(s.core.Relations[index], column)
				if relation := largest[class]; relation != nil && s.isScattered(relation, class) {
					s.domain(class).Renumber()
				}
				delete(largest, class)
			}
		}
	}
}

func (s *solve) inputRows(relation *core.Relation) int {
	if input := s.input(relation); input != nil {
		return input.Len()
	}
	return 0
}

// isScattered reports whether each column of the class is so, in the relation's input.
func (s *solve) isScattered(relation *core.Relation, class int32) bool {
	for column := range relation.Columns {
		if s.classes.of(relation, column) == class && !isScattered(s.input(relation), column) {
			return false
		}
	}
	return true
}

func isScattered(input *facts.Relation, column int) bool {
	least, most, previous := math.Inf(1), math.Inf(-1), 0.0
	rows, jumps := 0, 0
	for row := range input.Rows() {
		value := float64(int64(row[column]))
		if math.Abs(value-previous) > farApart {
			jumps++
		}
		least, most, previous = min(least, value), max(most, value), value
		if rows++; rows == sampledRows {
			break
		}
	}
	return most-least > cachedRange && jumps > rows/16
}

// orderMembers numbers the members that a recursion's seeds will bring, before first use does.
func (st *stratum) orderMembers(seeds []*variant) {
	for _, seed := range seeds {
		if source, column := seed.rule.MemberSource(); source != nil && seed.head.isRecursive() && st.enabled(Renumbering) {
			source.NumberInOrder(column)
		}
	}
}
