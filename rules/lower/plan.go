package lower

import (
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules/lower/internal/formula"
)

// plan is what the rules decided. Each field here and below holds the relation of
// a like name, whose declaration says what it means. read_plan.go fills them.
type plan struct {
	index       *extract.Index
	complete    bool
	placedAfter *ir.Operation
	modules     []*ir.Operation // of device code
	header      header

	ops      map[*ir.Operation]*opPlan
	types    map[*ir.Type]*ir.Type
	storages map[facts.Value]*storage
	roots    map[*ir.Value]*root

	variables  map[facts.Value]facts.Value
	spilled    map[*ir.Value]bool
	dispatched map[*ir.Block]bool

	indexBits   int
	builtins    map[string]*ir.Type
	substitutes map[string]*formula.Formula
	barrier     *formula.Formula
}

// header is what a spirv.module says of itself.
type header struct {
	minorVersion                  int
	capabilities, extensions      []string
	addressing, memory, execution string
}

// isOpenCL reports whether entry points take their arguments as parameters.
func (h header) isOpenCL() bool { return h.execution == "Kernel" }

// opPlan holds the decisions about one op. Most fields are for one form.
type opPlan struct {
	form             string // "" if the op stays
	rewritableInside bool
	formula          *formula.Formula // for the results, a loop's test, or combining two values

	// Control flow.
	stores     []store
	edgeStores map[int][]store  // by successor
	counters   map[int]*counter // by dimension

	// Buffers.
	memref     int  // the index of that operand
	dimension  *int // whose size is asked for, or along which a vector's lanes lie
	allocation *ir.Value
	atomics    map[*storage]*formula.Formula

	// Functions and calls.
	name          string
	callee        *ir.Operation
	inlined       bool
	results       []facts.Value
	linkage       string
	isEntryPoint  bool
	workgroupSize []int64 // nil if the host chooses
	subgroupSize  []int64 // one number, or nil
	bindings      map[int][]int64
}

// store is an operand that goes to a variable.
type store struct {
	operand  int
	variable facts.Value
}

// counter is one dimension of a counted loop. First, limit and step are indices of operands.
type counter struct {
	value              *ir.Value
	first, limit, step int
	next               *formula.Formula
}

// storage is how a buffer lies in memory.
type storage struct {
	class                      string
	pointee                    string
	pointer, variable, element *ir.Type
	perWord                    int64
	load, store, exchange      *formula.Formula
}

// root is a value that has memory of its own.
type root struct {
	storage     *storage
	decorations []string
}

// of gives the decisions about an op, which are all zero if there are none.
func (p *plan) of(op *ir.Operation) *opPlan { return entry(&p.ops, op) }

// entry gives what a map has for a key, and makes either if it is missing.
func entry[K comparable, V any](m *map[K]*V, key K) *V {
	if (*m)[key] == nil {
		put(m, key, new(V))
	}
	return (*m)[key]
}

// put sets a key of a map, which it makes if it is missing.
func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
