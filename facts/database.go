// Package facts holds typed relations, the symbols, records and lattice
// elements that their rows refer to. Package factfile reads and writes them.
package facts

import (
	"github.com/affinity/affinity/internal/rowstore"
	"github.com/affinity/affinity/lattice"
)

// Database is a set of named relations and the tables that give their values
// meaning. The zero Database is empty and ready. Several goroutines may read
// one, or add rows to different relations; any other change needs a lock.
type Database struct {
	Symbols Symbols
	Records Records

	relations []*Relation
	byName    map[string]*Relation
	lattices  map[*Type]lattice.Lattice
}

// Declare gives the relation called name, adding an empty one with these
// columns if there is none.
func (db *Database) Declare(name string, columns []Column) *Relation {
	relation := db.byName[name]
	if relation == nil {
		if db.byName == nil {
			db.byName = map[string]*Relation{}
		}
		relation = &Relation{rows: rowstore.New(name, len(columns)), name: name, columns: columns}
		db.byName[name] = relation
		db.relations = append(db.relations, relation)
	}
	return relation
}

// Relation gives the relation called name, or nil.
func (db *Database) Relation(name string) *Relation { return db.byName[name] }

// Relations gives the relations in the order of their declaration.
func (db *Database) Relations() []*Relation { return db.relations }

// Lattice gives the database's instance of t, whose Kind is Lattice.
func (db *Database) Lattice(t *Type) lattice.Lattice {
	instance := db.lattices[t]
	if instance == nil {
		if db.lattices == nil {
			db.lattices = map[*Type]lattice.Lattice{}
		}
		instance = t.NewLattice()
		db.lattices[t] = instance
	}
	return instance
}
