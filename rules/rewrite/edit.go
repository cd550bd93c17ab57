package rewrite

import (
	"cmp"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/internal/functions"
)

// kind is the name of a relation of edits.
type kind string

const (
	erase           kind = "erase"
	eraseBlock      kind = "erase_block"
	eraseOperand    kind = "erase_operand"
	eraseValue      kind = "erase_value"
	replaceOp       kind = "replace_op"
	replaceUses     kind = "replace_uses"
	replaceOperand  kind = "replace_operand"
	moveBefore      kind = "move_before"
	moveAfter       kind = "move_after"
	insertBefore    kind = "insert_before"
	insertAfter     kind = "insert_after"
	setAttribute    kind = "set_attribute"
	removeAttribute kind = "remove_attribute"
)

// allKinds is in the order in which a plan takes them: what erases comes first, so that the others can be checked against it.
var allKinds = []kind{
	erase, eraseBlock, eraseOperand, eraseValue, replaceOp, replaceUses, replaceOperand,
	moveBefore, moveAfter, insertBefore, insertAfter, setAttribute, removeAttribute,
}

// edit is a row of such a relation. It holds no id of a symbol or a record, so that those of two solves can be compared.
type edit struct {
	kind kind
	// subject is the first column: an op, a value or a block.
	subject facts.Value
	index   int64
	// other is the anchor of a move, or a replacement that the module has. made is a replacement that it has not.
	other facts.Value
	made  functions.NewValue
	name  string
	text  string
}

func decode(db *facts.Database, k kind, row []facts.Value) edit {
	e := edit{kind: k, subject: row[0]}
	last := row[len(row)-1]
	if k == eraseOperand || k == replaceOperand {
		e.index = int64(row[1])
	}
	switch k {
	case replaceUses, replaceOperand:
		var isNew bool
		if e.made, isNew = functions.DecodeNewValue(db, last); !isNew {
			e.other = last
		}
	case moveBefore, moveAfter:
		e.other = last
	case replaceOp, insertBefore, insertAfter:
		e.text = db.Symbols.Text(last)
	case setAttribute:
		e.name = db.Symbols.Text(row[1])
		e.text = db.Symbols.Text(last)
	case removeAttribute:
		e.name = db.Symbols.Text(last)
	default:
	}
	return e
}

// readEdits gives the edits in an order that does not depend on how they were derived.
func readEdits(solved *rules.Result, kinds []kind) (edits []*edit) {
	for _, k := range kinds {
		relation := library.Relation(solved.Facts, string(k))
		rows := make([]edit, 0, relation.Len())
		first := len(edits)
		for row := range relation.Rows() {
			rows = append(rows, decode(solved.Facts, k, row))
			edits = append(edits, &rows[len(rows)-1])
		}
		slices.SortFunc(edits[first:], func(a, b *edit) int {
			if a.subject != b.subject {
				return cmp.Compare(a.subject, b.subject)
			}
			return cmp.Or(cmp.Compare(a.index, b.index), cmp.Compare(a.other, b.other), cmp.Compare(a.name, b.name),
				cmp.Compare(a.text, b.text), cmp.Compare(a.made.Anchor, b.made.Anchor), cmp.Compare(a.made.Text, b.made.Text))
		})
	}
	return edits
}
