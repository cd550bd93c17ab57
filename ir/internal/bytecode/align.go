package bytecode

import (
	"slices"

	"github.com/affinity/affinity/ir"
)

// maxMismatches bounds the optional attributes by which the writer's op may differ from our spec.
const maxMismatches = 8

// aligner matches stored properties to the fields of a spec.
//
// MLIR's releases keep adding optional attributes to ops, and each shifts the
// fields after it. So when the data does not fit the fields one for one, with or
// without those that the spec says were added later, the aligner looks for the fewest
// mismatches that explain it. A mismatch is an optional field that the writer did not have,
// or an absent attribute that the spec does not have. The answer counts only if all
// explanations agree on it.
type aligner struct {
	*reader
	fields []field
	known  map[alignerState]alignment
}

// alignerState is a point in the search: what is left of the fields, the data and the mismatches.
type alignerState struct{ field, bytes, mismatches int }

// alignment is what the rest of the data says of the rest of the fields.
type alignment struct {
	fits, ambiguous bool
	properties      ir.NamedAttrs
}

func (a *aligner) align(data cursor) alignment {
	found := a.search(0, data, 0)
	if !found.fits {
		earlier := aligner{reader: a.reader, fields: slices.DeleteFunc(slices.Clone(a.fields), func(f field) bool { return f.late })}
		found = earlier.search(0, data, 0)
	}
	a.known = map[alignerState]alignment{}
	for mismatches := 1; !found.fits && mismatches <= maxMismatches; mismatches++ {
		found = a.from(0, data, mismatches)
	}
	return found
}

// from is search with its answers remembered.
func (a *aligner) from(index int, data cursor, mismatches int) alignment {
	state := alignerState{index, len(data.data), mismatches}
	found, ok := a.known[state]
	if !ok {
		found = a.search(index, data, mismatches)
		if a.known != nil {
			a.known[state] = found
		}
	}
	return found
}

func (a *aligner) search(index int, data cursor, mismatches int) (found alignment) {
	if index == len(a.fields) && data.atEnd() {
		return alignment{fits: true}
	}
	if index < len(a.fields) {
		field := a.fields[index]
		rest := data
		if value, fits := field.read(decoder{a.reader, &rest}); fits {
			found = a.from(index+1, rest, mismatches)
			if value != nil {
				found.properties = append(slices.Clip(found.properties), ir.NamedAttr{Name: field.name, Value: value})
			}
		}
		if field.optional && mismatches > 0 {
			found = found.or(a.from(index+1, data, mismatches-1))
		}
	}
	if number, ok := data.tryUint(); ok && number == 0 && mismatches > 0 {
		found = found.or(a.from(index, data, mismatches-1))
	}
	return found
}

// or joins two explanations of the same data.
func (a alignment) or(b alignment) alignment {
	switch {
	case !a.fits:
		return b
	case b.fits:
		a.ambiguous = a.ambiguous || b.ambiguous || !slices.Equal(a.properties, b.properties)
	}
	return a
}
