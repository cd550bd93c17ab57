package facts

import (
	"math/bits"
	"slices"

	"github.com/affinity/affinity/internal/idtable"
	"github.com/affinity/affinity/internal/memory"
)

// Nil is the record with no content.
const Nil Value = 0

// Records numbers tuples of values from one, so that equal records are equal Values.
type Records struct {
	fields []Value
	ends   []int
	ids    idtable.Table
}

// Len gives the number of records, Nil apart.
func (r *Records) Len() int { return len(r.ends) }

// Pack gives the record of fields, adding a copy if it is new.
func (r *Records) Pack(fields ...Value) Value {
	hash := hashFields(fields)
	if record := r.find(hash, fields); record != Nil {
		return record
	}
	r.fields = append(memory.Grow(r.fields, len(fields)), fields...)
	r.ends = append(memory.Grow(r.ends, 1), len(r.fields))
	return r.ids.Add(hash) + 1
}

// Find gives the record of fields, or Nil if it was never packed.
func (r *Records) Find(fields ...Value) Value { return r.find(hashFields(fields), fields) }

// Unpack gives the fields of record, which the caller must not change. Nil,
// and a value that is no record, have none.
func (r *Records) Unpack(record Value) []Value {
	if record-1 >= Value(len(r.ends)) {
		return nil
	}
	start := 0
	if record > 1 {
		start = r.ends[record-2]
	}
	return slices.Clip(r.fields[start:r.ends[record-1]])
}

func (r *Records) find(hash uint64, fields []Value) Value {
	if id, ok := r.ids.Find(hash, func(id Value) bool { return slices.Equal(r.Unpack(id+1), fields) }); ok {
		return id + 1
	}
	return Nil
}

func hashFields(fields []Value) uint64 {
	hash := uint64(len(fields))
	for _, field := range fields {
		high, low := bits.Mul64(hash^field^0xa0761d6478bd642f, 0x9e3779b97f4a7c15)
		hash = high ^ low
	}
	return hash
}
