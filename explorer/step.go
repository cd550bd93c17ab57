package explorer

import (
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/rules/placement"
)

// stepID names a step. Chains share their beginnings, so that all the chains of
// a module are one table of steps, each with the one before it.
type stepID int32

// noStep comes before the first step of a chain.
const noStep stepID = -1

// Step is one link of a chain of causes.
type Step struct {
	// Kind is the sort of step, such as "transfer", "operand" or "call".
	Kind string `json:"kind"`
	Text string `json:"text"`
	// Value is the tensor that the step leads to, and From the one that it leaves.
	Value string `json:"value,omitempty"`
	From  string `json:"from,omitempty"`
	// Op is the name of the operation at Position.
	Op string `json:"op"`
	extract.Position
	// Source is the place in the original source, then its call sites.
	Source []ir.Frame `json:"source,omitempty"`

	previous stepID
	// pattern is Text with {value}, {from}, {op}, {symbol} and {device} for the fields of those names.
	pattern string
	// symbol is the global or the function that the step involves.
	symbol, device string
}

// String gives the Text.
func (s Step) String() string { return s.Text }

// sentences has the pattern of each kind of step: the edges of affinity/graph.dl,
// and the starts of chains in placement/causes.dl.
var sentences = map[string]string{
	"stated":        "{op} is placed on {device}, and gives {value} there.",
	"stated_global": "{symbol} is placed on {device}.",
	"stated_around": "{op} is inside {symbol}, which is placed on {device}, and gives {value} there.",
	"transfer":      "{op} moves {from} to {device}, as {value}.",
	"pin":           "{op} pins {value} to {device}.",
	"abi":           "iree.abi.affinity pins {value} to {device}.",
	"abi_export":    "iree.abi.affinity pins {value} to {device}, where it leaves the module.",
	"sent":          "{op} sends {value} to {device}, so it is wanted there.",

	"operand":     "{op} computes {value} from {from}.",
	"made_for":    "{op} is free to run anywhere, so it makes {from} where that is wanted.",
	"loaded_for":  "{symbol} has no device of its own, so it is kept where {from} is wanted.",
	"stored_from": "{symbol} has no device of its own and is never loaded, so it is kept where {from} comes from.",
	"imported":    "{value} has no iree.abi.affinity, so it is imported where it is wanted.",
	"cloned":      "{value} is made again for {op}, where that wants it.",
	"inherits":    "{op} passes {from} on as {value}, without moving it.",
	"in_place":    "{op} updates {from} in place, as {value}.",
	"wanted":      "{op} takes {value}, which is therefore wanted where that runs.",
	"wanted_kept": "{value} is stored in {symbol}, and is therefore wanted there.",
	"becomes":     "{value} becomes {from}, so it is wanted there too.",
	"after_pin":   "{from} becomes {value}, which the pin holds too.",
	"before_pin":  "{value} becomes {from}, so the pin holds it too.",

	"branch": "{op} forwards {from} to {value}.",
	"entry":  "{op} starts {value} as {from}.",
	"bypass": "{op} may give {from} straight back as {value}.",
	"yield":  "{op} hands {from} on as {value}.",
	"exit":   "{op} hands {from} out as {value}.",
	"reduce": "{op} combines {from} into {value}.",
	"call":   "{op} passes {from} to {symbol}, as {value}.",
	"return": "{symbol} returns {from}.",
	"result": "The call of {symbol} gives that as {value}.",
	"store":  "{op} stores {from} in {value}.",
	"load":   "{op} loads {value} from {from}.",

	"stored_value": "{op} hands a load of {from} on as {value}, and IREE looks through it to what was stored.",

	"unknown_op":       "{op} gives {value}, and no spec says where it runs or where its results are.",
	"unknown_type":     "{op} was read with no spec, and what it gives for {value} may be a tensor.",
	"escaping_op":      "{op} takes {value}, and no spec says where it runs.",
	"unknown_argument": "{value} is an argument of {symbol}, whose callers the module does not show.",
	"unknown_call":     "{value} comes from a call whose callee has no body here.",
	"unknown_load":     "{value} is loaded from a global that is missing, or that is used through its address.",
	"unknown_region":   "{value} is an argument of a region of {op}, and no spec says what flows into it.",
	"unknown_branch":   "{op} branches to the block of {value}, and no spec says with which operands.",
	"escaping_return":  "{symbol} returns it to callers that the module does not show.",
	"escaping_call":    "{value} goes to a call whose callee has no body here.",
	"escaping_store":   "{value} is stored to a global that is missing, or that is used through its address.",
	"escaping_branch":  "{op} takes {value} along, and no spec says where to.",
	"addressed":        "The address of {symbol} is taken, so not all of its uses can be seen.",

	"unplaced_global": "{symbol} has no device of its own, and no placed operation takes it directly.",
	"unplaced_op":     "{op} makes {value} from nothing that has a device, and no placed operation takes it directly.",
	"unplaced_result": "IREE gives {op} no device, so none flows into {value}.",
	"unplaced_clone":  "{value} is made again for {op}, which nothing places.",
	"unplaced":        "No device flows into {value}.",

	"stops_at_stated":   "{op} takes {from}, but has a device of its own.",
	"stops_at_transfer": "{op} moves {from} to another device, as {value}.",
	"stops_at_global":   "{from} is stored in {symbol}, which does not follow what is stored in it.",
	"stops_at_copy":     "{op} takes {from}, but that will be made again wherever {op} runs.",
	"stops_at_tie":      "{op} writes {value} in place, so that stays where the storage is.",
}

// step describes a step.
func (c *Causes) step(id stepID) Step {
	l := c.links[id]
	op := c.result.Index.Op(l.site.Op)
	step := Step{
		previous: c.shown(c.before(id)), Kind: l.how, device: l.device,
		Value: c.name(l.node), From: c.name(l.from), Op: op.Name(), symbol: origin.Symbol(op),
	}
	step.Position, step.Source = c.place(l)
	c.refine(&step, l, op)
	step.pattern = sentences[step.Kind]
	step.Text = step.fill()
	return step
}

// place gives where a link is shown: at its operation, or at a block argument that it starts from.
func (c *Causes) place(l link) (extract.Position, []ir.Frame) {
	index := c.result.Index
	switch l.how {
	case "abi", "imported", "unplaced", "unknown_argument", "unknown_region":
		id := c.parts[l.node].id
		if v := index.Value(id); v != nil && v.Op() == nil {
			return describe(index, extract.ValueKind, id).Position, origin.Of(v.Loc)
		}
	}
	return describe(index, extract.OpKind, l.site.Op).Position, origin.OfOp(index.Op(l.site.Op))
}

// refine fills in what only some kinds of step name.
func (c *Causes) refine(step *Step, l link, op *ir.Operation) {
	index := c.result.Index
	switch step.Kind {
	case "stated":
		if op.Attr("sym_name") != nil {
			step.Kind = "stated_global"
		} else if around := c.statingAncestor(l.site); around != nil {
			step.Kind = "stated_around"
			step.symbol = origin.Symbol(around)
		}
	case "inherits":
		if spec := dialect.OrBuiltin(op.Module().Dialects).Op(op.Name()); spec != nil && spec.HasTrait("placeable") {
			step.Kind = "in_place"
		}
	case "pin_tie":
		step.Kind = "inherits"
	case "unknown_address":
		step.Kind = "addressed"
	case "stored_from", "stops_at_global":
		step.symbol = step.Value
	case "wanted_kept":
		step.symbol = step.From
	case "unplaced":
		if v := index.Value(c.parts[l.node].id); v != nil && v.Op() != nil {
			step.Kind = "unplaced_result"
		}
	case "transfer":
		step.From = describe(index, extract.ValueKind, index.ValueID(op.Operands()[0])).Name
	case "call", "return":
		step.symbol = c.result.Function(c.parts[l.node].id)
	case "result":
		step.symbol = c.result.Function(c.parts[l.from].id)
	}
}

// statingAncestor gives the operation whose device a site has, or nil if it has its own. For
// inlined code that may be around one of its calls.
func (c *Causes) statingAncestor(site placement.Site) *ir.Operation {
	index := c.result.Index
	if c.states[site.Op] {
		return nil
	}
	for _, op := range append([]*ir.Operation{index.Op(site.Op)}, c.result.Calls(site)...) {
		for around := op.Parent(); around != nil; around = around.Parent() {
			if c.states[index.OpID(around)] {
				return around
			}
		}
	}
	return nil
}

// name gives the tensor of a set, or for an operation's set what the operation defines.
func (c *Causes) name(n node) string {
	index, parts := c.result.Index, c.parts[n]
	switch {
	case n == noNode:
		return ""
	case parts.branch != runsBranch:
		return describe(index, extract.ValueKind, parts.id).Name
	}
	op := index.Op(parts.id)
	switch results := op.Results(); {
	case op.Attr("sym_name") != nil:
		return origin.Symbol(op)
	case len(results) == 0:
		return "its effect"
	default:
		name, _, _ := strings.Cut(describe(index, extract.ValueKind, index.ValueID(results[0])).Name, "#")
		return name
	}
}

// fill is one pass, so that a name which looks like a placeholder stays as it is.
func (s Step) fill() string {
	var text strings.Builder
	for rest := s.pattern; rest != ""; {
		var words, field string
		words, rest, _ = strings.Cut(rest, "{")
		field, rest, _ = strings.Cut(rest, "}")
		text.WriteString(words)
		text.WriteString(s.field(field))
	}
	return text.String()
}

func (s Step) field(name string) string {
	switch name {
	case "value":
		return s.Value
	case "from":
		return s.From
	case "op":
		return s.Op
	case "symbol":
		return s.symbol
	case "device":
		return s.device
	default:
		return ""
	}
}

func describe(index *extract.Index, kind extract.Kind, id facts.Value) extract.Entity {
	entity, _ := index.Describe(kind, id)
	return entity
}
