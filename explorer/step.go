package explorer

import (
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/origin"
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

// sentences has the pattern of each kind of step that placement/causes.dl derives.
var sentences = map[string]string{
	"stated":        "{op} is placed on {device}, and gives {value} there.",
	"stated_global": "{symbol} is placed on {device}.",
	"stated_around": "{op} is inside {symbol}, which is placed on {device}, and gives {value} there.",
	"transfer":      "{op} moves {from} to {device}, as {value}.",
	"pin":           "{op} pins {value} to {device}.",
	"abi":           "iree.abi.affinity pins {value} to {device}.",

	"operand":     "{op} computes {value} from {from}.",
	"made_for":    "{op} is free to run anywhere, so it makes {from} where that is wanted.",
	"loaded_for":  "{symbol} has no device of its own, so it is kept where {from} is wanted.",
	"stored_from": "{symbol} has no device of its own and is never loaded, so it is kept where {from} comes from.",
	"imported":    "{value} has no iree.abi.affinity, so it is imported where it is wanted.",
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
	"unplaced_result": "No spec says that {op} runs on a device or passes a tensor on, so no device flows into {value}.",
	"unplaced":        "No device flows into {value}.",

	"stops_at_stated":   "{op} takes {from}, but has a device of its own.",
	"stops_at_transfer": "{op} moves {from} to another device, as {value}.",
	"stops_at_global":   "{from} is stored in {symbol}, which does not follow what is stored in it.",
	"stops_at_copy":     "{op} takes {from}, but that will be made again wherever {op} runs.",
	"stops_at_tie":      "{op} writes {value} in place, so that stays where the storage is.",
}

// step describes a step.
func (c *Causes) step(id stepID) Step {
	l, index := c.links[id], c.result.Index
	step := Step{
		previous: c.shown(c.cause(l.from, l.device)), Kind: c.text(l.how), device: c.text(l.device),
		Value: c.name(l.holder), From: c.name(l.from),
	}
	op, value := c.place(l)
	step.Op, step.symbol = op.Name(), origin.Symbol(op)
	if value != nil {
		step.Position, step.Source = describe(index, extract.ValueKind, index.ValueID(value)).Position, origin.Of(value.Loc)
	} else {
		step.Position, step.Source = describe(index, extract.OpKind, index.OpID(op)).Position, origin.OfOp(op)
	}
	c.refine(&step, l, op)
	step.pattern = sentences[step.Kind]
	step.Text = step.fill()
	return step
}

// place gives the operation at which a link is shown, and a block argument if that says more.
func (c *Causes) place(l link) (*ir.Operation, *ir.Value) {
	index, tensor := c.result.Index, l.holder.tensor()
	switch c.text(l.how) {
	case "becomes", "before_pin":
		tensor = l.from.tensor()
	case "abi", "unknown_argument", "unknown_region":
	default:
		if op := index.Op(l.site.Op()); op != nil {
			return op, nil
		}
	}
	op := index.Op(c.result.Definition(tensor).Op())
	if v := index.Value(tensor.Value()); v != nil && v.Op() == nil {
		return op, v
	}
	return op, nil
}

// refine fills in what only some kinds of step name.
func (c *Causes) refine(step *Step, l link, op *ir.Operation) {
	index := c.result.Index
	isGlobal := op.Attr("sym_name") != nil
	switch step.Kind {
	case "stated":
		if isGlobal {
			step.Kind = "stated_global"
		} else if around := c.statingAncestor(op); around != nil {
			step.Kind, step.symbol = "stated_around", origin.Symbol(around)
		}
	case "wanted":
		if isGlobal {
			step.Kind = "wanted_kept"
		}
	case "unplaced":
		if v := index.Value(l.holder.tensor().Value()); v != nil && v.Op() != nil {
			step.Kind = "unplaced_result"
		}
	case "transfer":
		step.From = describe(index, extract.ValueKind, index.ValueID(op.Operands()[0])).Name
	case "call", "return":
		step.symbol = c.result.Function(l.holder.tensor().Value())
	case "result":
		step.symbol = c.result.Function(l.from.tensor().Value())
	}
}

// statingAncestor gives the operation around op whose device it has, or nil if it has its own.
func (c *Causes) statingAncestor(op *ir.Operation) *ir.Operation {
	for around := op; around != nil; around = around.Parent() {
		if c.states[c.result.Index.OpID(around)] {
			if around == op {
				break
			}
			return around
		}
	}
	return nil
}

// name gives the tensor of a set, or for an operation's set what the operation defines.
func (c *Causes) name(h holder) string {
	index := c.result.Index
	switch {
	case h == noHolder:
		return ""
	case h.set() != runsSet:
		return describe(index, extract.ValueKind, h.tensor().Value()).Name
	}
	op := index.Op(h.site().Op())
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
