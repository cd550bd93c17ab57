package main

import "math"

var generators = []generator{
	{"closure-dense", "closure.dl", denseGraph},
	{"closure-sparse", "closure.dl", hierarchy},
	{"same-generation", "same_generation.dl", layeredGraph},
	{"points-to", "points_to.dl", pointerProgram},
	{"reaching-definitions", "reaching_definitions.dl", assignments},
	{"deep-chain", "placement.dl", longChain},
	{"triangles", "triangles.dl", citations},
	{"alias", "alias.dl", aliasClusters},
	{"borrows", "borrows.dl", borrowingFunctions},
	{"liveness", "liveness.dl", usesAndDefinitions},
	{editingTrace, "crdt.dl", func(t *tables, scale float64) { editDocument(t, scale) }},
}

// smallest keeps every relation of a tiny workload from being empty.
const smallest = 40

// linear scales a size that the derived facts are proportional to.
func linear(size, scale float64) int { return max(smallest, int(size*scale)) }

// quadratic scales a size whose square they are proportional to.
func quadratic(size, scale float64) int { return linear(size, math.Sqrt(scale)) }

// near picks an id below count, within reach of another.
func (t *tables) near(id, reach, count int) int {
	return min(max(id+t.IntN(2*reach+1)-reach, 0), count-1)
}

func denseGraph(t *tables, scale float64) {
	nodes := quadratic(3000, scale)
	for range 4 * nodes {
		t.add("arc", t.IntN(nodes), t.IntN(nodes))
	}
}

// hierarchy is many small trees, with scattered ids.
func hierarchy(t *tables, scale float64) {
	const treeSize = 2000
	ids := t.Perm(linear(600_000, scale))
	for node, id := range ids {
		if older := node % treeSize; older > 0 {
			t.add("arc", 7*id, 7*ids[node-1-t.IntN(older)])
		}
	}
}

func layeredGraph(t *tables, scale float64) {
	const width = 150
	for node := range linear(40_000, scale) {
		for range 2 {
			t.add("child", node, (node/width+1)*width+t.near(node%width, 3, width))
		}
	}
}

func pointerProgram(t *tables, scale float64) {
	variables := quadratic(5000, scale)
	for _, statements := range []struct {
		relation string
		percent  int
	}{{"allocates", 25}, {"moves", 75}, {"reads", 20}, {"writes", 12}} {
		for range variables * statements.percent / 100 {
			variable := t.IntN(variables)
			reach := 80
			if t.IntN(10) == 0 {
				reach = variables / 2
			}
			t.add(statements.relation, variable, t.near(variable, reach, variables))
		}
	}
}

// controlFlow is straight code from first, with short branches both ways.
func (t *tables) controlFlow(first, points int) {
	for point := range points - 1 {
		t.add("next", first+point, first+point+1)
		if t.IntN(8) == 0 {
			t.add("next", first+point, first+t.near(point+8, 50, points))
		}
	}
}

func assignments(t *tables, scale float64) {
	points := quadratic(12_000, scale)
	t.controlFlow(0, points)
	for point := 0; point < points; point += 1 + t.IntN(4) {
		t.add("assigns", point, t.IntN(points/20))
	}
}

func longChain(t *tables, scale float64) {
	ids := t.Perm(linear(1_000_000, scale))
	for i, id := range ids[1:] {
		t.add("feeds", ids[i], id)
	}
	for device := range 4 {
		t.add("pinned", ids[device*len(ids)/1000], device)
	}
}

// citations favour old papers, so degrees are skewed.
func citations(t *tables, scale float64) {
	for paper := range linear(150_000, scale) {
		for range 12 {
			age := t.Float64()
			t.add("cites", paper+1, int(float64(paper)*age*age*age))
		}
	}
}

func aliasClusters(t *tables, scale float64) {
	const cluster = 120
	for first := 0; first < linear(12_000, scale); first += cluster {
		for range cluster * 2 / 3 {
			t.add("copies", first+t.IntN(cluster), first+t.IntN(cluster))
			t.add("points_at", first+t.IntN(cluster), first+t.IntN(cluster))
		}
	}
}

func borrowingFunctions(t *tables, scale float64) {
	const points, references = 400, 60
	t.prefix = "n"
	for first := 0; first < linear(10_000, scale); first += points {
		t.controlFlow(first, points)
		for range references {
			loan := first + t.IntN(points)
			t.add("lends", first+t.IntN(references), loan, loan)
			t.add("mutates", first+t.IntN(points), loan)
			t.add("flows_into", first+t.IntN(references), first+t.IntN(references), first+t.IntN(points))
			t.add("uses", first+t.IntN(points), first+t.IntN(references))
			t.add("overwrites", first+t.IntN(points), first+t.IntN(references))
		}
	}
}

func usesAndDefinitions(t *tables, scale float64) {
	points := quadratic(10_000, scale)
	t.prefix = "n"
	t.controlFlow(0, points)
	for range points / 4 {
		t.add("uses", t.IntN(points), t.IntN(points/10))
		t.add("overwrites", t.IntN(points), t.IntN(points/10))
	}
}
