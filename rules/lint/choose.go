package lint

import (
	"cmp"
	"context"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/rules/lint/internal/assign"
)

// problemRelations are those in which assignment.dl and prices.dl state their problem.
var problemRelations = []string{
	"problem_tensor", "problem_use", "problem_tie", "problem_confined", "problem_prefers", "problem_access", "problem_need",
}

// choice is a row of chosen_for_tensor or chosen_for_use. It holds no id of a symbol or a record, so it suits any solve of its module.
type choice struct {
	relation string
	subject  []facts.Value
	device   string
}

func (c choice) equal(d choice) bool {
	return c.device == d.device && slices.Equal(c.subject, d.subject)
}

func addChoices(db *facts.Database, choices []choice) {
	for _, c := range choices {
		library.Relation(db, c.relation).Add(append(slices.Clip(c.subject), db.Symbols.Intern(c.device))...)
	}
}

// problemReader numbers the places and the devices of a solved problem.
type problemReader struct {
	db      *facts.Database
	nodes   map[facts.Value]int
	devices []string
}

// choose finds the cheapest devices for the problem in a database. If uniform, all calls of a function get the same ones.
func choose(ctx context.Context, db *facts.Database, uniform bool) ([]choice, error) {
	r := &problemReader{db: db, nodes: map[facts.Value]int{}}
	for _, row := range r.rows("problem_confined") {
		r.devices = append(r.devices, db.Symbols.Text(row[1]))
	}
	for _, row := range r.rows("problem_prefers") {
		r.devices = append(r.devices, db.Symbols.Text(row[1]))
	}
	slices.Sort(r.devices)
	r.devices = slices.Compact(r.devices)
	if len(r.devices) == 0 {
		return nil, nil
	}

	// Nodes are numbered in the order of the text, so that equally cheap assignments are told apart the same way in each run.
	tensors, uses := r.subjects("problem_tensor"), r.subjects("problem_use")
	problem := r.problem(uses)
	if uniform {
		problem = problem.WithTied(append(r.copies(tensors), problem.Alike...))
	}
	devices, err := assign.Solve(ctx, problem)
	if err != nil {
		return nil, err
	}
	var choices []choice
	for _, row := range tensors {
		choices = append(choices, choice{"chosen_for_tensor", row[1:], r.devices[devices[r.node(row[0])]]})
	}
	for _, row := range uses {
		choices = append(choices, choice{"chosen_for_use", row[1:], r.devices[devices[r.node(row[0])]]})
	}
	return choices, nil
}

func (r *problemReader) rows(relation string) (rows [][]facts.Value) {
	for row := range library.Relation(r.db, relation).Rows() {
		rows = append(rows, slices.Clone(row))
	}
	return rows
}

// subjects gives rows that start with a place, sorted by what follows it, and numbers those places.
func (r *problemReader) subjects(relation string) [][]facts.Value {
	rows := r.rows(relation)
	slices.SortFunc(rows, func(a, b []facts.Value) int { return slices.Compare(a[1:], b[1:]) })
	for _, row := range rows {
		r.node(row[0])
	}
	return rows
}

func (r *problemReader) node(place facts.Value) int {
	node, known := r.nodes[place]
	if !known {
		node = len(r.nodes)
		r.nodes[place] = node
	}
	return node
}

// device gives the number of a device, or false if no place can be on it.
func (r *problemReader) device(name facts.Value) (int, bool) {
	return slices.BinarySearch(r.devices, r.db.Symbols.Text(name))
}

func (r *problemReader) problem(uses [][]facts.Value) assign.Problem {
	p := assign.Problem{Devices: len(r.devices), Allowed: map[int][]int{}, Free: map[[2]int]bool{}, Alike: r.copies(uses)}
	for _, row := range r.rows("problem_tie") {
		p.Ties = append(p.Ties, [2]int{r.node(row[0]), r.node(row[1])})
	}
	for _, row := range r.rows("problem_confined") {
		node := r.node(row[0])
		device, _ := r.device(row[1])
		p.Allowed[node] = append(p.Allowed[node], device)
		slices.Sort(p.Allowed[node])
	}
	for _, row := range r.rows("problem_prefers") {
		device, _ := r.device(row[1])
		p.Preferred = append(p.Preferred, assign.Preference{Node: r.node(row[0]), Device: device})
	}
	slices.SortFunc(p.Preferred, func(a, b assign.Preference) int { return cmp.Or(a.Node-b.Node, a.Device-b.Device) })
	for _, row := range r.rows("problem_access") {
		from, hasFrom := r.device(row[0])
		to, hasTo := r.device(row[1])
		if hasFrom && hasTo {
			p.Free[[2]int{from, to}] = true
		}
	}
	p.Nets = r.nets(p.Allowed)
	p.Nodes = len(r.nodes)
	return p
}

// nets gathers the needs that would share a transfer.
func (r *problemReader) nets(allowed map[int][]int) (nets []assign.Net) {
	type shared struct {
		source, site facts.Value
		isPossible   bool
	}
	positions := map[shared]int{}
	for _, row := range r.rows("problem_need") {
		kind := r.db.Symbols.Text(row[5])
		key := shared{row[0], row[1], kind != "impossible"}
		if _, known := positions[key]; !known {
			positions[key] = len(nets)
			nets = append(nets, assign.Net{Source: r.node(row[0])})
		}
		net := &nets[positions[key]]
		sink := r.node(row[2])
		net.Sinks = append(net.Sinks, sink)
		cost, exists := costOf(kind, int64(row[3]), int64(row[4]))
		if !exists {
			net.Cost = assign.Max(net.Cost, cost)
			continue
		}
		if net.Served == nil {
			net.Served = map[int]assign.Cost{}
		}
		for _, device := range allowed[sink] {
			net.Served[device] = assign.Max(net.Served[device], cost)
		}
	}
	return nets
}

// costOf prices a kind of delivery of prices.dl, and tells whether the module has that transfer already.
func costOf(kind string, bytes, times int64) (cost assign.Cost, exists bool) {
	switch kind {
	case "new":
		return assign.Transfer(bytes, times, 1), false
	case "late":
		return assign.Transfer(bytes, times, 2), false
	case "existing":
		return assign.Transfer(bytes, times, 0), true
	case "guessed":
		return assign.Transfer(bytes, times, 0).Guessed(), true
	default:
		return assign.Impossible(), false
	}
}

// copies gathers the sorted subjects that differ only in their last column: they are one in several copies of a function.
func (r *problemReader) copies(subjects [][]facts.Value) (sets [][]int) {
	for i, row := range subjects {
		last := len(row) - 1
		if i == 0 || !slices.Equal(row[1:last], subjects[i-1][1:last]) {
			sets = append(sets, nil)
		}
		sets[len(sets)-1] = append(sets[len(sets)-1], r.node(row[0]))
	}
	return slices.DeleteFunc(sets, func(set []int) bool { return len(set) == 1 })
}
