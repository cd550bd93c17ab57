package bitset

// Sieve holds a list as bits too, to intersect it with many other lists. Testing
// a bit is several times quicker than a step of a merge. The zero Sieve is ready.
type Sieve struct {
	marks   []uint64
	members []uint32
}

// Load makes the sieve hold s.
func (v *Sieve) Load(s Set) {
	for _, member := range v.members {
		v.marks[member/64] = 0
	}
	if v.members = v.members[:0]; !s.isList() {
		return
	}
	v.members = s.appendTo(v.members)
	if _, high := s.span(); len(v.marks) < high {
		v.marks = make([]uint64, 2*high)
	}
	for _, member := range v.members {
		v.marks[member/64] |= 1 << (member % 64)
	}
}

// And is buffer.And, where x is what the sieve holds.
func (v *Sieve) And(buffer *Buffer, x, y Set) Set {
	if !x.isList() || !y.isList() || y.size > searchRatio*x.size {
		return buffer.And(x, y)
	}
	kept := resized(&buffer.list, int(y.size)+1)
	n := 0
	marks := v.marks
	for _, member := range y.list() {
		if int(member/64) >= len(marks) {
			break
		}
		kept[n] = member
		n += int(marks[member/64] >> (member % 64) & 1)
	}
	return OfList(kept[:n])
}
