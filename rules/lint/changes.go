package lint

import (
	"regexp"
	"slices"
	"sort"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
)

// change is edits that are valid only together, and the ops whose text they touch.
type change struct {
	edits             []diag.Edit
	removed, reworded []*ir.Operation
}

func (c change) addsOp() bool {
	return slices.ContainsFunc(c.edits, func(e diag.Edit) bool { return strings.Contains(e.Text, "=") })
}

// valueName matches a name, and what follows it if it is being defined.
var valueName = regexp.MustCompile(`(%[\w$.-]+)(\s*=)?`)

// independentChanges divides edits, which are in order. Two belong together if one adds or removes the
// definition of a name that the other has, in its old text or its new, within one function.
func independentChanges(index *extract.Index, edits []diag.Edit) (changes []change) {
	type name struct {
		scope *ir.Operation
		text  string
	}
	ops := writtenOps(index.Module())
	names := make([][]name, len(edits))
	mentions := map[name][]int{}
	isDefined := map[name]bool{}
	for i, edit := range edits {
		scope := symbolAround(ops.at(edit.Range.Start))
		for _, match := range valueName.FindAllStringSubmatch(edit.Range.Text()+"\n"+edit.Text, -1) {
			n := name{scope, match[1]}
			names[i] = append(names[i], n)
			mentions[n] = append(mentions[n], i)
			isDefined[n] = isDefined[n] || match[2] != ""
		}
	}

	taken := make([]bool, len(edits))
	for first := range edits {
		var c change
		for waiting := []int{first}; len(waiting) > 0; waiting = waiting[1:] {
			i := waiting[0]
			if taken[i] {
				continue
			}
			taken[i] = true
			c.edits = append(c.edits, edits[i])
			c.removed = append(c.removed, ops[ops.before(edits[i].Range.Start):ops.before(edits[i].Range.End)]...)
			if op := ops.rewordedBy(edits[i]); op != nil {
				c.reworded = append(c.reworded, op)
			}
			for _, n := range names[i] {
				if isDefined[n] {
					waiting = append(waiting, mentions[n]...)
					delete(mentions, n)
				}
			}
		}
		if c.edits != nil {
			changes = append(changes, c)
		}
	}
	return changes
}

func symbolAround(op *ir.Operation) *ir.Operation {
	for op != nil && op.Attr("sym_name") == nil {
		op = op.Parent()
	}
	return op
}

// opsByOffset are ops in the order in which their names stand in the text.
type opsByOffset []*ir.Operation

func writtenOps(module *ir.Module) (ops opsByOffset) {
	for op := range module.Walk() {
		if op.Offset != ir.NoOffset && op.End > 0 {
			ops = append(ops, op)
		}
	}
	return ops
}

// before counts the ops that start before an offset.
func (ops opsByOffset) before(offset int) int {
	return sort.Search(len(ops), func(i int) bool { return int(ops[i].Offset) >= offset })
}

// at gives the innermost op whose text reaches an offset, or nil.
func (ops opsByOffset) at(offset int) *ir.Operation {
	n := ops.before(offset)
	if n == 0 {
		return nil
	}
	op := ops[n-1]
	for op != nil && int(op.End) < offset {
		op = op.Parent()
	}
	return op
}

// rewordedBy gives the op within whose own text an edit starts, or nil if it is between the ops of a region.
func (ops opsByOffset) rewordedBy(edit diag.Edit) *ir.Operation {
	op := ops.at(edit.Range.Start)
	isOfLines := strings.Contains(edit.Text, "\n") || strings.Contains(edit.Range.Text(), "\n")
	if op == nil || isOfLines && len(op.Regions()) > 0 {
		return nil
	}
	return op
}
