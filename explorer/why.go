package explorer

import (
	"fmt"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules/placement"
)

// Answer says where a tensor is, and why.
type Answer struct {
	Value string `json:"value"`
	extract.Position
	Function string `json:"function,omitempty"`
	Type     string `json:"type"`
	// Source is the place in the original source, then its call sites.
	Source []ir.Frame `json:"source,omitempty"`
	// Calls is set for a tensor in a function that several chains of calls reach.
	Calls     *Calls          `json:"calls,omitempty"`
	State     placement.State `json:"state"`
	Devices   []string        `json:"devices"`
	Predicted bool            `json:"predicted"`
	Summary   string          `json:"summary"`
	Chains    []Chain         `json:"chains"`
}

// String gives the Summary.
func (a Answer) String() string { return a.Summary }

// Chain is a run of steps, each of which follows from the one before.
type Chain struct {
	// Kind is "cause", "meeting", "unknown", "unplaced", "stop" or "wanted".
	Kind   string `json:"kind"`
	Device string `json:"device,omitempty"`
	Title  string `json:"title"`
	// At is where the devices of a "meeting" meet.
	At *extract.Position `json:"at,omitempty"`
	// Meeting is how they meet there: "operands", "paths", "stated", "wanted" or "cycle", for which lint
	// warns at the same place, or "cloned", "choice" or "shared_memory", which need no change.
	Meeting string `json:"meeting,omitempty"`
	Steps   []Step `json:"steps"`

	// last is the last step of a chain whose Steps are yet to be spelled out.
	last stepID
}

// Why explains a value, with an answer for each way in which calls place it. If
// the analysis had a placement.Options.Missed, the answers are about that device.
func (c *Causes) Why(value facts.Value) []Answer {
	answers := c.outline(value)
	for _, answer := range answers {
		for i, chain := range answer.Chains {
			if chain.Steps == nil {
				answer.Chains[i].Steps = c.chain(chain.last)
			}
		}
	}
	return answers
}

// outline is Why without the steps that chains share, so that its cost does not grow with their length.
func (c *Causes) outline(value facts.Value) []Answer {
	index := c.result.Index
	variants := c.result.Variants(value)
	answers := make([]Answer, len(variants))
	for i, variant := range variants {
		entity := describe(index, extract.ValueKind, value)
		answer := Answer{
			Value: entity.Name, Position: entity.Position, Function: c.result.Function(value),
			Type:   describe(index, extract.TypeKind, facts.Value(index.ValueType(value).ID())).Name,
			Source: SourceOf(c.result, value), Calls: CallsOf(c.result, variants, i),
			State: variant.State, Devices: append([]string{}, variant.Devices...), Predicted: variant.Predicted,
		}
		question := question{c, &answer, c.representative(variant.Tensors)}
		question.answer(c.result.Options.Missed)
		answers[i] = answer
	}
	return answers
}

// representative picks, of copies that are placed alike, the first at whose operation devices meet, else the first.
func (c *Causes) representative(copies []placement.Tensor) placement.Tensor {
	first := slices.IndexFunc(copies, func(t placement.Tensor) bool {
		site := c.result.Definition(t)
		id := c.cause(c.runsOf(site), haveMet)
		return len(c.lacks[site]) > 0 || id != noStep && c.links[id].from == noNode
	})
	return copies[max(first, 0)]
}

// question is one tensor whose answer is being written.
type question struct {
	*Causes
	*Answer
	tensor placement.Tensor
}

func (q question) answer(device string) {
	where := map[placement.State]string{
		placement.Placed:  "is on " + diag.Enumerate(q.Devices),
		placement.Default: "falls to the default device, " + diag.Enumerate(q.Devices),
		placement.Nowhere: "is placed nowhere",
		placement.Unknown: "has no known device",
	}[q.State]
	q.Summary = q.Value + " " + where + "."
	switch isThere := slices.Contains(q.Devices, device); {
	case device == "" || isThere && q.State == placement.Default:
		q.explain()
	case isThere:
		q.add("cause", device, "How "+device+" gets there", q.last(q.tensor, device))
	case q.State == placement.Unknown:
		q.Summary = fmt.Sprintf("Whether %s is on %s cannot be known.", q.Value, device)
		q.explain()
	default:
		q.Summary = fmt.Sprintf("%s is not on %s: it %s.", q.Value, device, where)
		q.explainMiss(device)
	}
}

// add adds the chain that ends at a link, or one with no steps for noStep.
func (q question) add(kind, device, title string, last stepID) {
	q.Chains = append(q.Chains, Chain{Kind: kind, Device: device, Title: title, last: q.shown(last)})
}

// addSteps adds a chain that is no other's beginning.
func (q question) addSteps(kind, device, title string, steps []Step) {
	q.Chains = append(q.Chains, Chain{Kind: kind, Device: device, Title: title, Steps: steps})
}

func (q question) explain() {
	switch q.State {
	case placement.Unknown:
		q.add("unknown", "", "Where knowledge is lost", q.last(q.tensor, ""))
	case placement.Placed:
		q.explainDevices()
	default:
		q.add("unplaced", "", "Nothing places it", q.last(q.tensor, ""))
		q.explainDefault()
	}
	q.explainProducer()
}

func (q question) explainDefault() {
	if q.State == placement.Nowhere {
		q.add("cause", "", "There is no default device; declare the devices with --iree-hal-target-device", noStep)
	}
	for row := range q.relation("default_cause").Sorted() {
		if device := q.text(row[0]); slices.Contains(q.Devices, device) {
			q.add("cause", device, device+" is the default because "+q.text(row[1]), noStep)
		}
	}
}

// explainDevices gives the pins that hold the tensor, then where it comes from, unless that adds nothing.
func (q question) explainDevices() {
	isPinned := q.pinned[q.tensor]
	if isPinned {
		for _, device := range q.Devices {
			q.add("cause", device, "A pin holds it on "+device, q.last(q.tensor, device))
		}
	}
	origin := q.located[q.tensor]
	switch sources := q.devicesOf(origin); {
	case len(sources) == 0 || q.cause(origin, isUnknown) != noStep:
	case len(sources) > 1:
		q.explainMeeting(origin)
	case !isPinned:
		q.addCause(origin, sources[0], "How "+sources[0]+" gets there")
	case !slices.Contains(q.Devices, sources[0]):
		q.addCause(origin, sources[0], "But it comes from "+sources[0])
	}
}

func (q question) addCause(n node, device, title string) {
	q.add("cause", device, title, q.cause(n, onDevice(device)))
}

// devicesOf lists the devices of a set, sorted.
func (q question) devicesOf(n node) []string { return slices.Sorted(slices.Values(q.devices[n])) }

// explainMiss shows how near a device comes to the tensor.
func (q question) explainMiss(device string) {
	origin := q.located[q.tensor]
	var passed []stepID
	at := origin
	for id, found := q.misses[at]; found; id, found = q.misses[at] {
		passed = append(passed, id)
		at = q.links[id].from
	}
	switch {
	case passed != nil:
		q.addCause(at, device, device+" gets as far as "+q.name(at))
		q.addSteps("stop", device, "There it stops", q.steps(passed))
	case q.cause(origin, onDevice(device)) != noStep:
		q.addCause(origin, device, "It comes from "+device)
		for _, pinned := range q.Devices {
			q.add("stop", pinned, "But a pin holds it on "+pinned, q.last(q.tensor, pinned))
		}
	default:
		q.add("stop", device, "Nothing on "+device+" flows into it", noStep)
		q.explain()
	}
	if demand := q.cause(q.nodeOf(demandBranch, q.tensor), onDevice(device)); demand != noStep {
		// Why the user is on the device is another question.
		steps := q.chain(demand)
		first := len(steps) - 1
		for first > 0 && steps[first].Kind == "becomes" {
			first--
		}
		q.addSteps("wanted", device, "It is wanted on "+device+", but that does not move it", steps[first:])
	}
}
