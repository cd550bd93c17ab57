package rules

import (
	"fmt"
	"hash/maphash"
	"slices"

	"github.com/affinity/affinity/facts"
)

var digestSeed = maphash.MakeSeed()

// digest hashes the facts of a database, which may be nil.
func digest(db *facts.Database) uint64 {
	if db == nil {
		return 0
	}
	var hash maphash.Hash
	hash.SetSeed(digestSeed)
	write := func(values []facts.Value) {
		maphash.WriteComparable(&hash, len(values))
		for _, v := range values {
			maphash.WriteComparable(&hash, v)
		}
	}
	for symbol := range facts.Value(db.Symbols.Len()) {
		maphash.WriteComparable(&hash, db.Symbols.Text(symbol))
	}
	for record := range facts.Value(db.Records.Len()) {
		write(db.Records.Unpack(record + 1))
	}
	for _, relation := range db.Relations() {
		if relation.Len() > 0 {
			maphash.WriteComparable(&hash, relation.Name())
			for row := range relation.Rows() {
				write(row)
			}
		}
	}
	return hash.Sum64()
}

// copyFacts fills an empty database from another, which may be nil. Symbols and records keep their numbers.
func copyFacts(to, from *facts.Database) error {
	if from == nil {
		return nil
	}
	for symbol := range facts.Value(from.Symbols.Len()) {
		to.Symbols.Intern(from.Symbols.Text(symbol))
	}
	for record := range facts.Value(from.Records.Len()) {
		to.Records.Pack(from.Records.Unpack(record + 1)...)
	}
	for _, relation := range from.Relations() {
		if relation.Len() == 0 {
			continue
		}
		if slices.ContainsFunc(relation.Columns(), func(c facts.Column) bool { return c.Type.Kind == facts.Lattice }) {
			return fmt.Errorf("a live run cannot be given facts of %s, which has a lattice; give plain facts, and derive it from those", relation.Name())
		}
		copied := to.Declare(relation.Name(), relation.Columns())
		for row := range relation.Rows() {
			copied.Add(row...)
		}
	}
	return nil
}
