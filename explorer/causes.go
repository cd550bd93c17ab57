package explorer

import (
	"cmp"
	"errors"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/rules/placement"
)

// holder is one of the sets of a site or a tensor, numbered as in placement/causes.dl.
type holder int64

const (
	runsSet = iota
	_
	originSet
	demandSet
	_
	_
	setsPerID = 8

	noHolder holder = -1
)

func holderOf[ID placement.Tensor | placement.Site](id ID, set holder) holder {
	return holder(id)*setsPerID + set
}

func (h holder) set() holder              { return h % setsPerID }
func (h holder) tensor() placement.Tensor { return placement.Tensor(h / setsPerID) }
func (h holder) site() placement.Site     { return placement.Site(h / setsPerID) }

// What causes.dl passes in place of a device, for a tensor that has none.
const (
	unknownDevice = "<unknown>"
	noDevice      = "<nowhere>"
)

// member is a device in a set. The device is a symbol.
type member struct {
	holder holder
	device facts.Value
}

// link is a row of the relation cause, or of miss.
type link struct {
	member
	from   holder
	how    facts.Value
	site   placement.Site
	length int
}

// Causes says why the tensors of a module are where they are.
type Causes struct {
	result *placement.Result
	links  []link
	causes map[member]stepID
	misses map[holder]stepID
	pins   map[member]holder    // by the origin of a pinned tensor
	states map[facts.Value]bool // the operations with a device of their own
}

// NewCauses reads the causes of an analysis that had placement.Options.Causes.
func NewCauses(result *placement.Result) (*Causes, error) {
	if !result.Options.Causes {
		return nil, errors.New("the analysis derived no causes; set placement.Options.Causes")
	}
	causes := library.Relation(result.Facts, "cause")
	c := &Causes{
		result: result, links: make([]link, 0, causes.Len()), causes: make(map[member]stepID, causes.Len()),
		misses: map[holder]stepID{}, pins: map[member]holder{}, states: map[facts.Value]bool{},
	}
	for row := range library.Relation(result.Facts, "own_device").Rows() {
		c.states[row[0]] = true
	}
	for row := range causes.Rows() {
		l := link{member{holder(row[0]), row[1]}, holder(row[2]), row[3], placement.Site(row[4]), int(row[5])}
		keep(c, c.causes, l.member, l)
	}
	for row := range library.Relation(result.Facts, "pinning_cause").Rows() {
		pinned, by := member{holderOf(placement.Tensor(row[0]), originSet), row[1]}, holder(row[2])
		if other, found := c.pins[pinned]; !found || c.isNearer(by, other, row[1]) {
			c.pins[pinned] = by
		}
	}
	if missed := result.Options.Missed; missed != "" {
		for row := range library.Relation(result.Facts, "miss").Rows() {
			l := link{member{holder(row[0]), c.symbol(missed)}, holder(row[1]), row[2], placement.Site(row[3]), 0}
			keep(c, c.misses, l.holder, l)
		}
	}
	return c, nil
}

// keep chooses, of links that are equally short, the one that starts earliest in the text.
func keep[Key comparable](c *Causes, ids map[Key]stepID, key Key, l link) {
	id, found := ids[key]
	if !found {
		ids[key] = stepID(len(c.links))
		c.links = append(c.links, l)
		return
	}
	if old := c.links[id]; cmp.Or(cmp.Compare(l.from, old.from), cmp.Compare(l.site, old.site), cmp.Compare(c.text(l.how), c.text(old.how))) < 0 {
		c.links[id] = l
	}
}

func (c *Causes) isNearer(a, b holder, device facts.Value) bool {
	return cmp.Or(cmp.Compare(c.length(a, device), c.length(b, device)), cmp.Compare(a, b)) < 0
}

func (c *Causes) length(h holder, device facts.Value) int { return c.links[c.cause(h, device)].length }

func (c *Causes) text(symbol facts.Value) string { return c.result.Facts.Symbols.Text(symbol) }

// symbol gives a value that no row has, for a text that no row has.
func (c *Causes) symbol(text string) facts.Value {
	if symbol, found := c.result.Facts.Symbols.Find(text); found {
		return symbol
	}
	return ^facts.Value(0)
}

// cause gives the last link of the shortest chain that brings a device to a set, or noStep.
func (c *Causes) cause(h holder, device facts.Value) stepID {
	if id, found := c.causes[member{h, device}]; found {
		return id
	}
	return noStep
}

func (c *Causes) has(h holder, device facts.Value) bool { return c.cause(h, device) != noStep }

// shown skips back over the links that a person would not count as steps.
func (c *Causes) shown(id stepID) stepID {
	for id != noStep && c.isSilent(id) {
		id = c.cause(c.links[id].from, c.links[id].device)
	}
	return id
}

func (c *Causes) isSilent(id stepID) bool {
	how := c.text(c.links[id].how)
	return how == "same" || how == "produces"
}

// last gives the last step of the shortest chain that puts a tensor on a device,
// or noStep if it is not there. For a tensor that is unknown, nowhere or on the
// default device, the chain says why that is, whatever the device.
func (c *Causes) last(t placement.Tensor, device string) stepID {
	origin, p := holderOf(t, originSet), c.result.Of(t)
	switch {
	case p.State == placement.Unknown:
		device = unknownDevice
	case p.State != placement.Placed:
		device = noDevice
	case !slices.Contains(p.Devices, device):
		return noStep
	}
	symbol := c.symbol(device)
	if pin, pinned := c.pins[member{origin, symbol}]; pinned {
		return c.cause(pin, symbol)
	}
	return c.shown(c.cause(origin, symbol))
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
