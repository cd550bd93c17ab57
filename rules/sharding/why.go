package sharding

import (
	"cmp"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir/origin"
)

// Explanation says why a tensor has its sharding.
type Explanation struct {
	Tensor Tensor `json:"tensor"`
	// Annotation is where the tensor's own sharding is stated, if it is.
	Annotation *Step `json:"annotation,omitempty"`
	// Chains has one chain for each axis that came from elsewhere.
	Chains []Chain `json:"chains"`
	// Stops has the axes of neighbours that did not reach the tensor.
	Stops []Stop `json:"stops"`
}

// Chain is the way by which an axis came to a dimension.
type Chain struct {
	Axis      string `json:"axis"`
	Dimension int    `json:"dimension"`
	// Steps start at the annotation and end at the tensor.
	Steps []Step `json:"steps"`
	// Last stands for the last of the Steps.
	Last Link `json:"-"`
}

// Link stands for a step. Chains that start alike share their links.
type Link struct{ tensor, part facts.Value }

// Step is an operation that gives a tensor an axis.
type Step struct {
	// Kind is "stated" for an annotation. Otherwise the axis goes "forward" from an operand
	// to a result, "backward" from a result to an operand, or "across" from one operand to another.
	Kind string `json:"kind"`
	Place
	// Name and Sharding are those of the tensor.
	Name     string `json:"name"`
	Sharding string `json:"sharding"`
}

// Stop is an operation at which an axis did not pass from a neighbour to a tensor.
type Stop struct {
	Axis string `json:"axis"`
	Place
	Neighbour string `json:"neighbour"`
	Reason    string `json:"reason"`
}

// Place is an operation.
type Place struct {
	OpName string       `json:"op"`
	Line   int          `json:"line"`
	Column int          `json:"column"`
	Source origin.Stack `json:"source,omitempty"`
	// Op is its id in the Index.
	Op facts.Value `json:"-"`
}

// causes holds the rules' answers by the id of a tensor's record.
type causes struct {
	instances map[facts.Value]instance
	axes      map[facts.Value][]layoutAxis // by layout
	statedBy  map[facts.Value]facts.Value
	gotFrom   map[tensorPart]source
	stops     map[facts.Value][]stop
	involved  map[facts.Value][]facts.Value // by a collective's place
}

type instance struct {
	value, layout, bytes facts.Value
	sharding             string
}

type layoutAxis struct {
	dim, index int
	part       facts.Value
	name       string
}

type tensorPart struct{ tensor, part facts.Value }

type source struct{ tensor, op, direction facts.Value }

type stop struct{ op, neighbour, axis, reason facts.Value }

func (r *Result) readCauses() {
	c := r.causes
	c.gotFrom = map[tensorPart]source{}
	for row := range r.rows("got_from") {
		c.gotFrom[tensorPart{row[0], row[1]}] = source{row[2], row[3], row[4]}
	}
	c.stops = map[facts.Value][]stop{}
	for row := range r.rows("stopped") {
		c.stops[row[0]] = append(c.stops[row[0]], stop{row[1], row[2], row[3], row[4]})
	}
	c.involved = map[facts.Value][]facts.Value{}
	for row := range r.rows("involved") {
		c.involved[row[0]] = append(c.involved[row[0]], row[1])
	}
}

// Why explains one of r.Tensors. It needs Options.Causes.
func (r *Result) Why(t Tensor) Explanation {
	e := r.Outline(t)
	r.addSteps(e.Chains)
	return e
}

// Outline is Why without the Steps of the chains, which Follow gives one by one.
// That keeps the cost of explaining all tensors linear.
func (r *Result) Outline(t Tensor) Explanation {
	e := Explanation{Tensor: t, Chains: []Chain{}, Stops: []Stop{}}
	c := r.causes
	if c == nil {
		return e
	}
	if op, stated := c.statedBy[t.instance]; stated {
		step := r.step("stated", op, t.instance)
		e.Annotation = &step
	}
	for _, axis := range c.axes[c.instances[t.instance].layout] {
		if _, came := c.gotFrom[tensorPart{t.instance, axis.part}]; came {
			e.Chains = append(e.Chains, Chain{Axis: axis.name, Dimension: axis.dim, Last: Link{t.instance, axis.part}})
		}
	}
	for _, s := range c.stops[t.instance] {
		e.Stops = append(e.Stops, Stop{Axis: r.text(s.axis), Place: r.place(s.op), Neighbour: r.name(s.neighbour), Reason: r.text(s.reason)})
	}
	slices.SortFunc(e.Stops, func(a, b Stop) int {
		return cmp.Or(cmp.Compare(a.Op, b.Op), cmp.Compare(a.Axis, b.Axis), cmp.Compare(a.Neighbour, b.Neighbour), cmp.Compare(a.Reason, b.Reason))
	})
	return e
}

// WhyCollective explains the tensors whose shardings bring a collective about, in the
// order of the text. A written one has none. It needs Options.Causes.
func (r *Result) WhyCollective(collective Collective) []Explanation {
	all := r.OutlineCollective(collective)
	for _, e := range all {
		r.addSteps(e.Chains)
	}
	return all
}

// OutlineCollective is WhyCollective without the Steps of the chains.
func (r *Result) OutlineCollective(collective Collective) []Explanation {
	all := []Explanation{}
	if r.causes == nil {
		return all
	}
	for _, id := range r.causes.involved[collective.place] {
		if found, splittable := r.causes.instances[id]; splittable {
			e := r.Outline(r.tensor(r.causes, found.value, id))
			e.Stops = slices.DeleteFunc(e.Stops, func(s Stop) bool { return s.Op != collective.Op })
			all = append(all, e)
		}
	}
	slices.SortFunc(all, func(a, b Explanation) int {
		return cmp.Or(cmp.Compare(a.Tensor.Value, b.Tensor.Value), cmp.Compare(a.Tensor.Sharding, b.Tensor.Sharding))
	})
	return all
}

// Follow gives a link's step and the link before it. The annotation that starts a chain has none before it.
func (r *Result) Follow(link Link) (step Step, before Link, hasBefore bool) {
	from, came := r.causes.gotFrom[tensorPart(link)]
	if !came {
		return r.step("stated", r.causes.statedBy[link.tensor], link.tensor), Link{}, false
	}
	return r.step(r.text(from.direction), from.op, link.tensor), Link{from.tensor, link.part}, true
}

// addSteps follows each chain back to its annotation. A tensor got its part from one that had it earlier, so there is no cycle.
func (r *Result) addSteps(chains []Chain) {
	for i := range chains {
		chain := &chains[i]
		for link, more := chain.Last, true; more; {
			var step Step
			step, link, more = r.Follow(link)
			chain.Steps = append(chain.Steps, step)
		}
		slices.Reverse(chain.Steps)
	}
}

func (r *Result) step(kind string, op, tensor facts.Value) Step {
	return Step{Kind: kind, Place: r.place(op), Name: r.name(tensor), Sharding: r.causes.instances[tensor].sharding}
}

func (r *Result) place(id facts.Value) Place {
	op := r.Index.Op(id)
	position := r.position(id)
	return Place{OpName: op.Name(), Line: position.Line, Column: position.Column, Source: origin.OfOp(op), Op: id}
}

func (r *Result) name(tensor facts.Value) string {
	entity, _ := r.Index.Describe(extract.ValueKind, r.causes.instances[tensor].value)
	return entity.Name
}
