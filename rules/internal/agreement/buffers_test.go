package agreement

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/solver"
)

const bufferQuestions = `
.include "lastwrite/lastwrite.dl"
.decl alias(a: Value, b: Value)
alias(a, b) :- may_alias(a, b).
.decl writer(read: Op, write: Op)
writer(read, write) :- last_write(read, _, writes), write in writes.
.decl unknown(read: Op, same: Op)
unknown(read, read) :- last_write_unknown(read, _).
`

func TestAliasesAndLastWritesHoldInEveryRun(t *testing.T) {
	relations := []string{"alias", "writer", "unknown"}
	solve := solverOf(t, solver.Source{Name: "test.dl", Text: bufferQuestions}, relations...)
	counts := map[string]int{}
	for _, text := range programs(true) {
		result := solve(text)
		type fact struct {
			relation string
			a, b     facts.Value
		}
		claims, index := map[fact]bool{}, result.Index
		for _, relation := range relations {
			for row := range result.Facts.Relation(relation).Rows() {
				claims[fact{relation, row[0], row[1]}] = true
			}
		}
		type holder struct {
			value *ir.Value
			frame frame
		}
		holders := map[int64][]holder{}
		var m machine
		m = machine{
			onValue: func(v *ir.Value, buffer int64) {
				now := holder{v, m.frame}
				if widthOf(v) > 0 || slices.Contains(holders[buffer], now) {
					return
				}
				holders[buffer] = append(holders[buffer], now)
				for _, other := range holders[buffer] {
					if other.frame.function == now.frame.function && other.frame != now.frame {
						continue // may_alias speaks of one call of a function
					}
					counts["aliases"]++
					if !claims[fact{"alias", index.ValueID(v), index.ValueID(other.value)}] {
						t.Fatalf("%s is %s in\n%s", v.Name(), other.value.Name(), text)
					}
				}
			},
			onRead: func(op *ir.Operation, buffer *ir.Value, writer []*ir.Operation) {
				read := index.OpID(op)
				switch {
				case slices.ContainsFunc(writer, func(w *ir.Operation) bool { return claims[fact{"writer", read, index.OpID(w)}] }):
					counts["reads of a listed write"]++
				case claims[fact{"unknown", read, read}]:
					counts["reads of an unknown write"]++
				default:
					entity, _ := index.Describe(extract.OpKind, read)
					t.Fatalf("%v misses the last write to %s in\n%s", entity, buffer.Name(), text)
				}
			},
		}
		for seed := range runsPerProgram {
			clear(holders)
			m.run(result.Index.Module(), seed)
		}
	}
	assert.Len(t, counts, 3)
	t.Log(counts)
}
