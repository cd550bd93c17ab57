package explorer

import (
	"cmp"
	"errors"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/rules/placement"
)

// node is one set of devices in the graph of placement/graph.dl.
type node facts.Value

// noNode stands for a set that no chain reaches, and comes before the first link of a chain.
const noNode = ^node(0)

// The branches of the rules' type Node that are looked up here.
const (
	runsBranch      = "runs"
	originBranch    = "origin"
	demandBranch    = "demand"
	afterPinBranch  = "after_pin"
	beforePinBranch = "before_pin"
)

// nodeParts says which set a node is. The id is an operation's for runsBranch, and else a value's.
type nodeParts struct {
	branch string
	id     facts.Value
	copy   int
}

// subject is what a chain follows: a device, or one of the facts below.
type subject struct{ kind, device string }

var (
	isUnknown = subject{kind: "unknown"}
	isNowhere = subject{kind: "nowhere"}
	haveMet   = subject{kind: "meeting"}
)

func onDevice(name string) subject { return subject{"device", name} }

// claim says that a set has a subject.
type claim struct {
	node node
	subject
}

// link is the last step of a claim's proof: a row of the relation first_cause, cause or miss.
type link struct {
	claim
	from   node
	how    string
	site   placement.Site
	length int
}

// missingTransfer is a tensor that an operation needs on a device where it is not.
type missingTransfer struct {
	tensor placement.Tensor
	device string
}

// Causes says why the tensors of a module are where they are.
type Causes struct {
	result  *placement.Result
	parts   map[node]nodeParts
	nodes   map[nodeParts]node
	located map[placement.Tensor]node // the set that decides, if no pin does
	pinned  map[placement.Tensor]bool
	states  map[facts.Value]bool // the operations with a device of their own
	lacks   map[placement.Site][]missingTransfer

	links   []link
	causes  map[claim]stepID
	devices map[node][]string
	misses  map[node]stepID
	// meetings is what findMeetings gives.
	meetings map[stepID]stepID
}

var errNoCauses = errors.New("the analysis derived no causes; set placement.Options.Causes")

// NewCauses reads the causes of an analysis that had placement.Options.Causes.
func NewCauses(result *placement.Result) (*Causes, error) {
	if !result.Options.Causes {
		return nil, errNoCauses
	}
	c := &Causes{result: result}
	c.readNodes()
	c.readLinks()
	c.meetings = c.findMeetings()
	return c, nil
}

func (c *Causes) relation(name string) *facts.Relation { return library.Relation(c.result.Facts, name) }

func (c *Causes) text(symbol facts.Value) string { return c.result.Facts.Symbols.Text(symbol) }

func (c *Causes) readNodes() {
	count := c.relation("node_parts").Len()
	c.parts = make(map[node]nodeParts, count)
	c.nodes = make(map[nodeParts]node, count)
	for row := range c.relation("node_parts").Rows() {
		parts := nodeParts{c.text(row[1]), row[2], int(row[3])}
		c.parts[node(row[0])] = parts
		c.nodes[parts] = node(row[0])
	}
	c.located = map[placement.Tensor]node{}
	for row := range c.relation("tensor_node").Rows() {
		c.located[c.result.Tensor(row[0])] = node(row[1])
	}
	c.pinned = map[placement.Tensor]bool{}
	for row := range c.relation("placed.pinned").Rows() {
		c.pinned[c.result.Tensor(row[0])] = true
	}
	c.states = firsts(c.result.Facts, "will_state")
	c.lacks = map[placement.Site][]missingTransfer{}
	for row := range c.relation("lacks_transfer").Rows() {
		site := c.result.Site(row[0])
		c.lacks[site] = append(c.lacks[site], missingTransfer{c.result.Tensor(row[1]), c.text(row[2])})
	}
}

func (c *Causes) readLinks() {
	claimOf := func(row []facts.Value) claim { return claim{node(row[0]), subject{c.text(row[1]), c.text(row[2])}} }
	c.causes = make(map[claim]stepID, c.relation("cause").Len())
	for row := range c.relation("first_cause").Rows() {
		keep(c, c.causes, claimOf(row), link{claimOf(row), noNode, c.text(row[3]), c.result.Site(row[4]), 0})
	}
	for row := range c.relation("cause").Rows() {
		keep(c, c.causes, claimOf(row), link{claimOf(row), node(row[3]), c.text(row[4]), c.result.Site(row[5]), int(row[6])})
	}
	c.devices = map[node][]string{}
	for _, l := range c.links {
		if l.kind == "device" {
			c.devices[l.node] = append(c.devices[l.node], l.device)
		}
	}
	c.misses = map[node]stepID{}
	if missed := c.result.Options.Missed; missed != "" {
		for row := range c.relation("miss").Rows() {
			keep(c, c.misses, node(row[0]), link{claim{node(row[0]), onDevice(missed)}, node(row[1]), c.text(row[2]), c.result.Site(row[3]), 0})
		}
	}
}

// keep chooses, of links that are equally short, a first cause or else the one that starts earliest in the text.
func keep[Key comparable](c *Causes, ids map[Key]stepID, key Key, l link) {
	id, found := ids[key]
	if !found {
		ids[key] = stepID(len(c.links))
		c.links = append(c.links, l)
		return
	}
	old := c.links[id]
	if old.from == noNode && l.from != noNode {
		return
	}
	from, oldFrom := c.parts[l.from], c.parts[old.from]
	order := cmp.Or(
		cmp.Compare(from.copy, oldFrom.copy), cmp.Compare(from.id, oldFrom.id), cmp.Compare(from.branch, oldFrom.branch),
		cmp.Compare(l.site.Copy, old.site.Copy), cmp.Compare(l.site.Op, old.site.Op), cmp.Compare(l.how, old.how),
	)
	if order < 0 {
		c.links[id] = l
	}
}

// nodeOf gives one of a tensor's sets, or noNode.
func (c *Causes) nodeOf(branch string, t placement.Tensor) node {
	return c.find(nodeParts{branch, t.Value, t.Copy})
}

// runsOf gives the set of where an operation runs, or noNode.
func (c *Causes) runsOf(site placement.Site) node {
	return c.find(nodeParts{runsBranch, site.Op, site.Copy})
}

func (c *Causes) find(parts nodeParts) node {
	if n, found := c.nodes[parts]; found {
		return n
	}
	return noNode
}

// cause gives the last link of the shortest chain that brings a subject to a set, or noStep.
func (c *Causes) cause(n node, s subject) stepID {
	if id, found := c.causes[claim{n, s}]; found {
		return id
	}
	return noStep
}

// pinCause gives the last link of the shortest chain from a pin that holds a tensor on a device, or noStep.
func (c *Causes) pinCause(t placement.Tensor, device string) stepID {
	if !c.pinned[t] {
		return noStep
	}
	after := c.cause(c.nodeOf(afterPinBranch, t), onDevice(device))
	before := c.cause(c.nodeOf(beforePinBranch, t), onDevice(device))
	if after == noStep || before != noStep && c.links[before].length < c.links[after].length {
		return before
	}
	return after
}

// before gives the link ahead of one in its chain, or noStep.
func (c *Causes) before(id stepID) stepID { return c.cause(c.links[id].from, c.links[id].subject) }

// shown skips back over the links that a person would not count as steps.
func (c *Causes) shown(id stepID) stepID {
	for id != noStep && c.isSilent(id) {
		id = c.before(id)
	}
	return id
}

// isSilent agrees with the relation silent, whose links add nothing to the length of a chain.
// A meeting is no step either: it is the title of the chain that starts there.
func (c *Causes) isSilent(id stepID) bool {
	l := &c.links[id]
	return l.how == "same" || l.how == "produces" || l.how == "clones" || l.from == noNode && l.subject == haveMet
}

// last gives the last step of the shortest chain that puts a tensor on a device,
// or noStep if it is not there. For a tensor that is unknown, nowhere or on the
// default device, the chain says why that is, whatever the device.
func (c *Causes) last(t placement.Tensor, device string) stepID {
	p := c.result.Of(t)
	_, isThere := slices.BinarySearch(p.Devices, device)
	switch {
	case p.State == placement.Unknown:
		return c.shown(c.cause(c.located[t], isUnknown))
	case p.State != placement.Placed:
		return c.shown(c.cause(c.located[t], isNowhere))
	case !isThere:
		return noStep
	case c.pinned[t]:
		return c.pinCause(t, device)
	}
	return c.shown(c.cause(c.located[t], onDevice(device)))
}

// chain gives the steps up to one, from the first.
func (c *Causes) chain(last stepID) []Step {
	steps := []Step{}
	for id := c.shown(last); id != noStep; id = steps[len(steps)-1].previous {
		steps = append(steps, c.step(id))
	}
	slices.Reverse(steps)
	return steps
}

// steps describes links that were gathered backwards.
func (c *Causes) steps(backwards []stepID) []Step {
	steps := []Step{}
	for _, id := range slices.Backward(backwards) {
		if !c.isSilent(id) {
			steps = append(steps, c.step(id))
		}
	}
	return steps
}
