package dialect

// The attributes that hold the sizes of an op's groups.
const (
	OperandSegmentSizes = "operandSegmentSizes"
	ResultSegmentSizes  = "resultSegmentSizes"
)

// Layout divides the operands, results, regions or successors of one operation
// among its groups. Its ranges are in bounds even if the operation is wrong.
type Layout struct {
	groups []Group
	count  int
	sizes  []int64 // by group, if the operation states them
	share  int     // the size of each variable group otherwise
}

// HasOperandSegments reports whether the op carries [OperandSegmentSizes].
func (o *Op) HasOperandSegments() bool { return o.HasTrait("AttrSizedOperandSegments") }

// HasResultSegments reports whether the op carries [ResultSegmentSizes].
func (o *Op) HasResultSegments() bool { return o.HasTrait("AttrSizedResultSegments") }

// OperandLayout divides count operands. Sizes is the value of the operation's
// [OperandSegmentSizes], or nil.
func (o *Op) OperandLayout(count int, sizes []int64) Layout {
	return newLayout(o.Operands, count, sizes)
}

// ResultLayout divides count results. Sizes is the value of the operation's
// [ResultSegmentSizes], or nil.
func (o *Op) ResultLayout(count int, sizes []int64) Layout {
	return newLayout(o.Results, count, sizes)
}

// RegionLayout divides count regions.
func (o *Op) RegionLayout(count int) Layout { return newLayout(o.Regions, count, nil) }

// SuccessorLayout divides count successors.
func (o *Op) SuccessorLayout(count int) Layout { return newLayout(o.Successors, count, nil) }

func newLayout(groups []Group, count int, sizes []int64) Layout {
	if len(sizes) > 0 && len(sizes) == len(groups) {
		return Layout{groups: groups, count: count, sizes: sizes}
	}
	variable := 0
	for i := range groups {
		if groups[i].Arity != Single {
			variable++
		}
	}
	return Layout{groups: groups, count: count, share: max(count-len(groups)+variable, 0) / max(variable, 1)}
}

func (l Layout) size(group int) int {
	switch {
	case l.sizes != nil:
		return int(min(max(l.sizes[group], 0), int64(l.count)+1))
	case l.groups[group].Arity == Single:
		return 1
	default:
		return l.share
	}
}

// Span gives the range of indices of a group.
func (l Layout) Span(group int) (start, end int) {
	for i := range group {
		start += l.size(i)
	}
	return min(start, l.count), min(start+l.size(group), l.count)
}

// Select gives the range of indices of a reference, empty if it is not set.
func (l Layout) Select(ref Ref) (start, end int) {
	switch {
	case !ref.IsSet():
		return 0, 0
	case ref.Group < 0:
		return ref.Narrow(0, l.count)
	default:
		return ref.Narrow(l.Span(ref.Group))
	}
}

// Fits reports whether every group has a size that it allows, and nothing is left over.
func (l Layout) Fits() bool {
	total := 0
	for i := range l.groups {
		size := l.size(i)
		arity := l.groups[i].Arity
		if arity == Single && size != 1 || arity == Optional && size > 1 || l.sizes != nil && l.sizes[i] < 0 {
			return false
		}
		total += size
	}
	return total == l.count
}
