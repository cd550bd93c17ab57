package extract

import (
	"fmt"
	"strconv"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

// Position is a place in a file. Its Line is 0 for what was built and not read.
type Position = diag.Position

// Entity is a part of the IR as a person knows it.
type Entity struct {
	// Name is as in the source: "%x", "@weights", "scf.for", "tensor<4xf32>".
	Name     string
	Position Position
}

// String gives the name, then the line and column if there are any.
func (e Entity) String() string {
	if e.Position.Line == 0 {
		return e.Name
	}
	return e.Name + " (" + strconv.Itoa(e.Position.Line) + ":" + strconv.Itoa(e.Position.Column) + ")"
}

// Kind is a sort of id, by the name of its type in Declarations.
type Kind string

// The kinds of id.
const (
	OpKind     Kind = "Op"
	ValueKind  Kind = "Value"
	BlockKind  Kind = "Block"
	RegionKind Kind = "Region"
	TypeKind   Kind = "Type"
	AttrKind   Kind = "Attr"
)

// Describe names an id. It gives false for one that is not in the module, and for any other kind.
func (x *Index) Describe(kind Kind, id facts.Value) (Entity, bool) {
	switch kind {
	case OpKind:
		if op := x.Op(id); op != nil {
			return Entity{op.Name(), x.position(op.Offset)}, true
		}
	case ValueKind:
		return x.describeValue(id)
	case BlockKind:
		if block := x.Block(id); block != nil {
			return x.describeBlock(block), true
		}
	case RegionKind:
		if region := x.Region(id); region != nil {
			return Entity{fmt.Sprintf("%s region %d", region.Parent().Name(), region.Index()), x.position(region.Parent().Offset)}, true
		}
	case TypeKind:
		if t := x.Type(id); t != nil {
			return Entity{Name: typeName(t)}, true
		}
	case AttrKind:
		if a := x.Attr(id); a != nil {
			return Entity{Name: attrName(a)}, true
		}
	}
	return Entity{}, false
}

// Has reports whether an id stands for a part of the module.
func (x *Index) Has(kind Kind, id facts.Value) bool {
	switch kind {
	case OpKind:
		return x.Op(id) != nil
	case ValueKind:
		return x.ValueType(id) != nil
	case BlockKind:
		return x.Block(id) != nil
	case RegionKind:
		return x.Region(id) != nil
	case TypeKind:
		return x.Type(id) != nil
	default:
		return kind == AttrKind && x.Attr(id) != nil
	}
}

// longestName keeps a constant of many megabytes out of a name.
const longestName = 4096

func typeName(t *ir.Type) string {
	if t.TextSize() > longestName {
		return fmt.Sprintf("%s<... type %d>", t.Name(), t.ID())
	}
	return t.String()
}

func attrName(a *ir.Attribute) string {
	if a.TextSize() > longestName {
		return fmt.Sprintf("%s<... attribute %d>", a.Name(), a.ID())
	}
	return a.String()
}

func (x *Index) describeValue(id facts.Value) (Entity, bool) {
	if v := x.Value(id); v != nil {
		return x.describeSSAValue(v), true
	}
	owner, position := x.Cell(id)
	if owner == nil {
		return Entity{}, false
	}
	name := owner.Name()
	if symbol, ok := symbolName(owner); ok {
		name = x.module.SymbolRefAttr(symbol).String()
	}
	if position >= 0 {
		name += " result " + strconv.Itoa(position)
	}
	return Entity{name, x.position(owner.Offset)}, true
}

// describeSSAValue falls back on the owner for a value that the source leaves unnamed.
func (x *Index) describeSSAValue(v *ir.Value) Entity {
	if v.Name() != "" && v.Offset != ir.NoOffset {
		return Entity{v.Name(), x.position(v.Offset)}
	}
	if op := v.Op(); op != nil {
		return Entity{fmt.Sprintf("%s result %d", op.Name(), v.Index()), x.position(op.Offset)}
	}
	block := x.describeBlock(v.Block())
	return Entity{fmt.Sprintf("%s argument %d", block.Name, v.Index()), block.Position}
}

func (x *Index) describeBlock(block *ir.Block) Entity {
	if block.Name != "" && block.Offset != ir.NoOffset {
		return Entity{block.Name, x.position(block.Offset)}
	}
	parent := block.Parent()
	name := fmt.Sprintf("%s block %d.%d", parent.Name(), block.Region().Index(), block.Index())
	return Entity{name, x.position(parent.Offset)}
}

func (x *Index) position(offset int32) Position {
	if offset == ir.NoOffset || x.module.Source == nil {
		return Position{}
	}
	return x.module.Source.Position(int(offset))
}
