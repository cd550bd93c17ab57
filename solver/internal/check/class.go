package check

import (
	"strings"

	"github.com/affinity/affinity/solver/internal/types"
)

// class is a set of nodes that have the same type, as a union-find. What is
// known of the type is kept in its root.
type class struct {
	parent   *Node
	kinds    types.Kinds
	declared *types.Type // nil while any subtype fits
	origin   *Node       // where the last thing was learned
	shape    *Node       // a record of the class, if it has no declared type
}

func (n *Node) root() *class {
	for n.class.parent != nil {
		if above := n.class.parent.class.parent; above != nil {
			n.class.parent = above
		}
		n = n.class.parent
	}
	return &n.class
}

func (k *class) String() string {
	switch {
	case k.declared == nil:
		return k.kinds.String()
	case strings.ContainsAny(k.declared.Name[:1], "aeioAEIO") || k.declared.Name == "unsigned":
		return "an " + k.declared.Name
	}
	return "a " + k.declared.Name
}

// learn adds to what is known of a node's type, or reports the contradiction.
func (c *checker) learn(n *Node, wanted class) bool {
	known := n.root()
	kinds, declared := known.kinds&wanted.kinds, known.declared
	if declared == nil {
		declared = wanted.declared
	} else if wanted.declared != nil {
		declared = types.Meet(declared, wanted.declared)
		if declared == nil && c.mode == unfolded && known.kinds&types.Ordered != 0 {
			declared = known.declared
		}
		if declared == nil {
			kinds = 0
		}
	}
	if kinds == 0 {
		c.mismatch(n, &wanted)
		return false
	}
	if kinds != known.kinds || declared != known.declared {
		known.kinds = kinds
		known.declared = declared
		known.origin = n
		c.learned = true
	}
	return true
}

func (c *checker) mismatch(n *Node, wanted *class) {
	known := n.root()
	fault := c.report.Errorf(n.Pos, "%s is %s, but %s is needed here", n.describe(), known.String(), wanted.String())
	switch {
	case wanted.kinds&types.Sets != 0 && known.kinds&types.Sets == 0:
		fault.WithHint("'{x}' is the set of one value")
	case known.kinds&types.Sets != 0 && wanted.kinds&types.Sets == 0:
		fault.WithHint("'x in s' gives the members of a set")
	case known.kinds == wanted.kinds && known.kinds&types.Ordered != 0 && wanted.declared != nil:
		fault.WithHint("if that is meant, write as(..., " + wanted.declared.Name + ")")
	}
	if known.origin != nil && known.origin.Pos != n.Pos {
		fault.WithNote(c.report.Notef(known.origin.Pos, "it is %s because of this", known.String()))
	}
}

func (c *checker) restrict(n *Node, kinds types.Kinds) { c.learn(n, class{kinds: kinds}) }

// narrow says that the node's value is among those of a type.
func (c *checker) narrow(n *Node, to *types.Type) { c.learn(n, class{kinds: to.Kinds, declared: to}) }

// fit says that the node's value is of the same kind as a type's, without
// saying which of the subtypes it is in.
func (c *checker) fit(n *Node, to *types.Type) bool {
	if to.Kinds&types.Ordered != 0 && n.Kinds()&to.Kinds != 0 {
		return c.learn(n, class{kinds: to.Kinds})
	}
	return c.learn(n, class{kinds: to.Kinds, declared: to})
}

// expect says that the node's value will be stored under a type, so that what
// the body says of it must be enough to put it there.
func (c *checker) expect(n *Node, to *types.Type) {
	if c.fit(n, to) && c.mode != unfolded {
		c.subtypeChecks = append(c.subtypeChecks, subtypeCheck{n, to})
	}
}

// unify gives n the type of other, and other that of n.
func (c *checker) unify(n, other *Node) {
	mine := n.root()
	theirs := other.root()
	if mine == theirs {
		return
	}
	fresh := mine.origin == nil
	if c.learn(n, *theirs) {
		if fresh || mine.declared == theirs.declared && theirs.declared != nil {
			mine.origin = theirs.origin
		}
		if mine.shape == nil {
			mine.shape = theirs.shape
		}
		*theirs = *mine
		mine.parent = other
	}
}
