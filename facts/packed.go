package facts

// AddPacked appends rows given end to end as 32-bit values, as Packed gives
// them. An empty relation keeps the slice, so the caller must not change it.
// It panics if the relation has no columns.
func (r *Relation) AddPacked(values []int32) {
	added := Relation{name: r.name, columns: r.columns, narrow: values, count: len(values) / len(r.columns)}
	if r.Len() == 0 {
		*r = added
		return
	}
	r.Grow(added.count)
	for row := range added.Rows() {
		r.Add(row...)
	}
}
