package explain

import "slices"

// element is one of an eqrel. The pairs that joined its classes form a forest, whose
// one path between two elements is the proof that they are equivalent.
type element struct {
	// links are the pairs that it is in, of which the first brought it in.
	links []*fact
	// parent is nearer the root of its tree, by the pair via. The root has depth 1.
	parent *element
	via    *fact
	depth  int
}

// path gives the pairs, each of which some rule or the input gives, that lead from a to b.
func (t *relation) path(a, b Value) []*fact {
	if t.elements == nil {
		t.linkElements()
	}
	from, to := t.elements[a], t.elements[b]
	if from == to {
		return from.links[:1]
	}
	if from.depth == 0 {
		t.hangTree(from)
	}
	var up, down []*fact
	for from != to {
		if from.depth >= to.depth {
			up = append(up, from.via)
			from = from.parent
		} else {
			down = append(down, to.via)
			to = to.parent
		}
	}
	slices.Reverse(down)
	return append(up, down...)
}

func (t *relation) linkElements() {
	t.elements = map[Value]*element{}
	for _, link := range t.history.Links(t.Relation) {
		pair := t.fact(link.Pair[:])
		pair.round = link.Round
		for _, value := range link.Pair {
			if t.elements[value] == nil {
				t.elements[value] = new(element)
			}
			t.elements[value].links = append(t.elements[value].links, pair)
		}
	}
}

// hangTree gives each element of a class its way to one of them.
func (t *relation) hangTree(root *element) {
	root.depth = 1
	for queue := []*element{root}; len(queue) > 0; queue = queue[1:] {
		for _, pair := range queue[0].links {
			for _, value := range pair.row {
				if other := t.elements[value]; other.depth == 0 {
					other.parent = queue[0]
					other.via = pair
					other.depth = queue[0].depth + 1
					queue = append(queue, other)
				}
			}
		}
	}
}
