package rowstore

import "iter"

// Runs is a Source whose rows come in runs, within which only one column varies.
// Several goroutines may read it at once.
type Runs interface {
	Source
	// Varying gives that column, and how many members it draws from. It gives
	// a negative column if each run is one row.
	Varying() (column, members int)
	// Member gives the value that a member stands for.
	Member(member uint32) Value
	// Cut gives the ends of stretches of runs, each of which has about that many rows.
	Cut(rows int) (ends []int)
	// Between yields a stretch of runs in the order of Rows: each as a row, and the members of its varying column.
	Between(from, to int) iter.Seq2[[]Value, []uint32]
}

// Runs gives the store's rows as runs, if they are held so.
func (r *Store) Runs() (Runs, bool) {
	runs, ok := r.result.(Runs)
	return runs, ok && r.solved == r.count
}
