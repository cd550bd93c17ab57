package dialect

// Kind says which part of an op a reference names.
type Kind uint8

// The kinds of reference. The zero Kind refers to nothing.
const (
	_ Kind = iota
	Operand
	Result
	Attribute
	Region
	Successor
	// Argument refers to the entry block's arguments, of an edge's target.
	Argument
	// Parent is the op itself, as an end of an edge.
	Parent
)

func (k Kind) String() string {
	return [...]string{"nothing", "operand", "result", "attribute", "region", "successor", "argument", "parent"}[k]
}

// Ref names part of an op. [Layout.Select] and [Ref.Narrow] turn it into indices.
type Ref struct {
	Kind Kind
	Name string
	// Group indexes the op's groups of that kind. It is -1 for all operands,
	// results or arguments.
	Group int
	// Skip is how many members to leave out at the start.
	Skip int
	// One keeps only the first member that is left.
	One bool
	// First and Last keep only as many members as flow in, at the start or at the end.
	First, Last bool
}

// IsSet reports whether r refers to anything.
func (r Ref) IsSet() bool { return r.Kind != 0 }

// Narrow applies Skip and One to a range of indices.
func (r Ref) Narrow(start, end int) (int, int) {
	start = min(start+r.Skip, end)
	if r.One {
		end = min(start+1, end)
	}
	return start, end
}

// Flow says where control and values go.
type Flow struct {
	// Edges lead between the op and its regions.
	Edges []Edge
	// Branches lead to the op's successors.
	Branches []Branch
	// IsYield marks a terminator that follows its parent's edges, and Yields
	// holds the operands that it takes along, if any.
	IsYield bool
	Yields  Ref
	// Returns holds the operands that a function gives to its callers.
	Returns Ref
	// Operand i of Reduces enters region i of Reducers as each of its arguments,
	// and what that region yields goes wherever the op yields operand i.
	Reduces, Reducers Ref

	// Callee is an attribute, or an operand for an indirect call.
	Callee, Arguments Ref
	// IsCallable marks a function, and Body is its region, if it can have one.
	IsCallable bool
	Body       Ref

	// Loads, StoresTo and Addresses name a global by an attribute, or
	// indirectly by an operand. Stores is the operand that is stored.
	Loads, Stores, StoresTo, Addresses Ref

	// Ties say which results share storage with operands.
	Ties []Tie
	// Chooses holds the operands of which the result is one.
	Chooses []Ref
	// Passes holds the operands that come out as the results, in order.
	Passes Ref
	// Views is the buffer operand that the first result aliases.
	Views Ref
	// Devices names the attributes that may state the op's device, best first.
	Devices []string
}

// Edge says that control may go from the op or one of its regions to a region
// or back to the op. A variadic group of regions stands for each of them.
type Edge struct {
	From, To Ref // of kind Parent or Region
	// With holds the operands that an edge from the parent forwards. An edge
	// from a region forwards what its terminator yields.
	With Ref
	// As holds the arguments or results that receive the values, if any do.
	As Ref
}

// Branch forwards operands to a successor's arguments. Each successor of a
// variadic group takes one segment of a variadic of variadics.
type Branch struct {
	To, With Ref
}

// Tie says that results share storage with operands, in order.
type Tie struct {
	Results, Operands Ref
	// By names an attribute that holds, for each result, an index into
	// Operands or -1. If it is set and the op lacks it, nothing is tied.
	By string
	// TensorsOnly passes over the operands that are not tensors.
	TensorsOnly bool
}

// Effects says what an op does to memory.
type Effects struct {
	// Known is false if the op may do anything.
	Known bool
	// Recursive adds the effects of the ops in its regions.
	Recursive bool
	List      []Effect
}

// Effect is one action on an operand or a result, or on any memory if On is
// not set. It applies only to the members of a group that are buffers.
type Effect struct {
	Action Action
	On     Ref
}

// Action is what an effect does.
type Action string

// The actions, spelled as in a spec.
const (
	Reads     Action = "reads"
	Writes    Action = "writes"
	Allocates Action = "allocates"
	Frees     Action = "frees"
)
