package main

import "slices"

// editingTrace is in the name of each workload that replays a document's edits.
const editingTrace = "crdt"

// character is known by when it was typed, and by whom. The zero one is the document's start.
type character struct{ clock, author int }

// editor is a document, split at its cursor. The text after the cursor is kept in reverse.
type editor struct {
	*tables
	before, after []character
	clock         int
}

// editDocument logs two authors who type, correct themselves, jump about and cut
// passages. It gives the text that is left.
func editDocument(t *tables, scale float64) []character {
	const word, passage = 40, 500
	e := &editor{tables: t, before: []character{{}}}
	for keystrokes := linear(100_000, scale); e.clock < keystrokes; {
		e.write(2+t.IntN(word), 1+t.IntN(2))
		e.erase(1 + t.IntN(word/4))
		switch t.IntN(80) {
		case 0:
			e.erase(t.IntN(passage))
		case 1, 2, 3, 4:
			e.move(t.IntN(len(e.before)+len(e.after)) + 1 - len(e.before))
		}
	}
	slices.Reverse(e.after)
	return append(e.before, e.after...)
}

func (e *editor) write(count, author int) {
	for range count {
		e.clock++
		left := e.before[len(e.before)-1]
		e.add("typed", e.clock, author, left.clock, left.author)
		e.before = append(e.before, character{e.clock, author})
	}
}

func (e *editor) erase(count int) {
	kept := max(1, len(e.before)-count)
	for _, c := range e.before[kept:] {
		e.add("deleted", c.clock, c.author)
	}
	e.before = e.before[:kept]
}

func (e *editor) move(steps int) {
	for ; steps > 0 && len(e.after) > 0; steps-- {
		e.before = append(e.before, e.after[len(e.after)-1])
		e.after = e.after[:len(e.after)-1]
	}
	for ; steps < 0 && len(e.before) > 1; steps++ {
		e.after = append(e.after, e.before[len(e.before)-1])
		e.before = e.before[:len(e.before)-1]
	}
}
