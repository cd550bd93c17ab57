package functions

import (
	"strconv"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

// ReferencePrefix, and then the id of a Value, is how the text of a new op names that value. BlockPrefix is the same for a Block.
const (
	ReferencePrefix = "%$"
	BlockPrefix     = "^$"
)

// NewValue is a Value that a rewrite will make: the first result of the last op of a text.
type NewValue struct {
	Anchor facts.Value
	After  bool
	Text   string
}

// DecodeNewValue gives what @new_before or @new_after made an id from.
func DecodeNewValue(db *facts.Database, id facts.Value) (NewValue, bool) {
	fields := db.Records.Unpack(-id)
	if len(fields) != 4 || fields[0] != newValueTag {
		return NewValue{}, false
	}
	return NewValue{Anchor: fields[1], After: fields[2] == 1, Text: db.Symbols.Text(fields[3])}, true
}

// newValueTag tells the records of new values from all others.
const newValueTag = 0x6e657776616c7565

var rewriteFunctions = map[string]function{
	"ref": func(c call) (facts.Value, bool) {
		return c.symbol(ReferencePrefix + strconv.FormatInt(c.int(0), 10))
	},
	"block_ref": func(c call) (facts.Value, bool) {
		return c.symbol(BlockPrefix + strconv.FormatInt(c.int(0), 10))
	},
	// The id of a new value is negative, and so none of the module's.
	"new_before": func(c call) (facts.Value, bool) {
		return -c.Database.Records.Pack(newValueTag, c.arg(0), 0, c.arg(1)), true
	},
	"new_after": func(c call) (facts.Value, bool) {
		return -c.Database.Records.Pack(newValueTag, c.arg(0), 1, c.arg(1)), true
	},
	"is_implied": onOp(func(_ call, op *ir.Operation) (facts.Value, bool) { return truth(op.End == 0 && op.Parent() != nil) }),
	"op_key": onOp(func(c call, op *ir.Operation) (facts.Value, bool) {
		key := make([]facts.Value, 0, 16) // on the stack
		key = append(key, facts.Value(op.NameID()), facts.Value(len(op.Results())))
		for _, v := range op.Results() {
			key = append(key, facts.Value(v.Type().ID()))
		}
		for _, entries := range [...]ir.NamedAttrs{op.Properties(), op.Attrs()} {
			for _, entry := range entries {
				key = append(key, c.Database.Symbols.Intern(entry.Name), facts.Value(entry.Value.ID()))
			}
		}
		if opaque := op.OpaqueProperties(); opaque != nil {
			key = append(key, facts.Value(opaque.ID()))
		}
		return c.pack(key)
	}),
}
