package lattice

import "iter"

// universe is no Value of a Sets.
const universe = ^Value(0)

// DualSets is the lattice of sets under intersection, for what must hold on
// every path. Its bottom is the universe, the set of everything. The zero
// DualSets is ready.
type DualSets struct{ finite Sets }

// Bottom gives the universe.
func (*DualSets) Bottom() Value { return universe }

// IsUniverse reports whether set holds everything.
func (*DualSets) IsUniverse(set Value) bool { return set == universe }

// Of gives the set of the given members.
func (d *DualSets) Of(members ...Value) Value { return d.finite.Of(members...) }

// Join gives the intersection of a and b.
func (d *DualSets) Join(a, b Value) Value {
	if a == universe || b == universe {
		return a & b
	}
	return d.finite.Intersect(a, b)
}

// Union gives the members that are in a or in b.
func (d *DualSets) Union(a, b Value) Value {
	if a == universe || b == universe {
		return universe
	}
	return d.finite.Join(a, b)
}

// Subtract gives the members of a that are not in b. The universe stays whole.
func (d *DualSets) Subtract(a, b Value) Value {
	if a == universe {
		return universe
	}
	if b == universe {
		return d.Of()
	}
	return d.finite.Subtract(a, b)
}

// Contains reports whether member is in set.
func (d *DualSets) Contains(set, member Value) bool {
	return set == universe || d.finite.Contains(set, member)
}

// Len gives the number of members that Members yields.
func (d *DualSets) Len(set Value) int { return d.finite.Len(d.listed(set)) }

// Members yields the members of set. Those of the universe cannot be listed.
func (d *DualSets) Members(set Value) iter.Seq[Value] { return d.finite.Members(d.listed(set)) }

// Format spells set as {a, b}, or as all.
func (d *DualSets) Format(set Value, member func(Value) string) string {
	if set == universe {
		return "all"
	}
	return d.finite.Format(set, member)
}

func (d *DualSets) listed(set Value) Value {
	if set == universe {
		return d.Of()
	}
	return set
}
