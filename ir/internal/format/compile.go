package format

import (
	"fmt"
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/dialect/constraint/satisfy"
	"github.com/affinity/affinity/ir/internal/printer"
)

// program is a compiled format. It caches types and attributes, and so serves
// one parse or one print.
type program struct {
	spec        *dialect.Op
	elements    []*element
	definitions definitions

	// A frame has a slot for each group, and then one for all the groups of their kind.
	slots     []slot
	firstSlot [dialect.Successor + 2]int
	arguments [][]*element // of each custom directive
	idle      []*frame
	lastSizes *ir.Attribute // neighbouring ops mostly have the same segments

	rules       []typeRule
	infer       InferFunc
	resultsFit  func(*ir.Operation) bool
	spelled     []string // the attributes that attr-dict leaves out
	hasPropDict bool

	operandSegments, resultSegments bool
	singleBlock                     bool
	terminator                      string
	regionStyle                     printer.RegionStyle
}

// slot is what the format says about one group.
type slot struct {
	dialect.Group
	kind      dialect.Kind
	bound     bool // the format has its members
	repeated  bool // it has them more than once
	typed     bool // the format or a rule gives its types
	attribute *attributeSyntax
}

// frame holds the parts of one op. Ops nest, so a program may need several.
type frame struct {
	args      []Arg
	arguments [][]*Arg
	results   []*ir.Type
	sizes     []int64
}

func compile(spec *dialect.Op, extensions []Extension) (*program, error) {
	elements, err := opSubject(spec).read(spec.Format)
	if err != nil {
		return nil, err
	}
	c := &program{spec: spec, elements: elements, definitions: definitions{registry: spec.Dialect.Registry(), extensions: extensions}}
	c.readTraits()
	c.makeSlots()
	walk(c.elements, c.bind)
	if err := c.checkComplete(); err != nil {
		return nil, err
	}
	c.spelled = spelledAttributes(spec, c.elements)
	new(spacing).place(c.elements)
	c.planTypes()
	return c, c.link(extensions)
}

func (c *program) readTraits() {
	c.operandSegments = c.spec.HasOperandSegments()
	c.resultSegments = c.spec.HasResultSegments()
	c.singleBlock = c.spec.HasTrait("SingleBlock")
	if implicit := c.spec.Trait("SingleBlockImplicitTerminator"); implicit != nil && len(implicit.Args) > 0 {
		c.terminator = implicit.Args[0]
		c.regionStyle = printer.HideTerminator
	} else if !c.singleBlock {
		c.regionStyle = printer.ShowEmptyBlock
	}
}

func (c *program) makeSlots() {
	for kind := dialect.Operand; kind <= dialect.Successor; kind++ {
		for _, group := range c.spec.Groups(kind) {
			s := slot{Group: group, kind: kind}
			if kind == dialect.Attribute {
				s.attribute = newAttributeSyntax(c.definitions, group)
			}
			c.slots = append(c.slots, s)
		}
		whole := dialect.Group{Name: kind.String() + "s", Arity: dialect.Variadic, Constraint: &dialect.Constraint{Expr: "any"}}
		c.slots = append(c.slots, slot{Group: whole, kind: kind})
		c.firstSlot[kind+1] = len(c.slots)
	}
}

// groups gives the range of slots of a kind's groups. The slot at end stands for them all.
func (c *program) groups(kind dialect.Kind) (start, end int) {
	return c.firstSlot[kind], c.firstSlot[kind+1] - 1
}

func (c *program) slotOf(ref dialect.Ref) int {
	switch start, whole := c.groups(ref.Kind); {
	case ref.Group >= 0:
		return start + ref.Group
	case whole == start+1:
		return start
	default:
		return whole
	}
}

func (c *program) bind(e *element) {
	switch e.kind {
	case variable, typeOf:
		e.slot = c.slotOf(e.ref)
		s := &c.slots[e.slot]
		e.arity = s.Arity
		e.attribute = s.attribute
		if e.ref.Group < 0 {
			e.arity = dialect.Variadic
		}
		if e.kind == variable && !e.readOnly {
			s.repeated = s.bound
			s.bound = true
		}
		s.typed = s.typed || e.kind == typeOf && !e.readOnly
		if e.kind == typeOf {
			e.typeClass = classOf(c.definitions, satisfy.Expr(s.Constraint.Expr), e)
		}
	case custom:
		e.slot = len(c.arguments)
		c.arguments = append(c.arguments, e.children)
	case propDict:
		c.hasPropDict = true
	case optional:
		e.anchor.silent = c.isUnit(e.anchor) && (e.inverted || e.anchor != e.first())
	case clause:
		for _, child := range e.children {
			child.silent = c.isUnit(child)
		}
	default:
	}
}

func (c *program) isUnit(e *element) bool {
	return e.kind == variable && e.ref.Kind == dialect.Attribute && c.slots[c.slotOf(e.ref)].attribute.style == unitStyle
}

// checkComplete refuses a format that would drop or repeat part of an op.
func (c *program) checkComplete() error {
	for _, kind := range []dialect.Kind{dialect.Operand, dialect.Region, dialect.Successor} {
		start, whole := c.groups(kind)
		for _, s := range c.slots[start:whole] {
			if s.bound == c.slots[whole].bound || s.repeated || c.slots[whole].repeated {
				return opSubject(c.spec).errorf("%s '%s' must appear once", kind, s.Name)
			}
		}
	}
	hasAttrDict := false
	walk(c.elements, func(e *element) { hasAttrDict = hasAttrDict || e.kind == attrDict })
	if !hasAttrDict {
		return opSubject(c.spec).errorf("attr-dict is missing")
	}
	return nil
}

// spelledAttributes names the attributes that a format states in its own way.
func spelledAttributes(spec *dialect.Op, elements []*element) []string {
	var names []string
	walk(elements, func(e *element) {
		if e.kind == variable && e.ref.Kind == dialect.Attribute {
			names = append(names, e.ref.Name)
		}
	})
	for _, g := range spec.Operands {
		if g.SizesAttribute != "" {
			names = append(names, g.SizesAttribute)
		}
	}
	return names
}

// link finds the Go code that the format needs.
func (c *program) link(extensions []Extension) error {
	var missing error
	walk(c.elements, func(e *element) {
		for _, extension := range extensions {
			if e.kind == custom && e.directive.Parse == nil && extension.Directive != nil {
				e.directive = extension.Directive(e.text, c.spec)
			}
		}
		if e.kind == custom && e.directive.Parse == nil {
			missing = fmt.Errorf("%w: custom<%s>", ErrNeedsGo, e.text)
		}
	})
	if name := c.unreadableDefinition(c.elements); name != "" {
		missing = fmt.Errorf("%w: %s", ErrNeedsGo, name)
	}
	start, whole := c.groups(dialect.Result)
	open := slices.IndexFunc(c.slots[start:whole], func(s slot) bool { return !s.typed })
	if open < 0 || c.slots[whole].typed {
		return missing
	}
	for _, extension := range extensions {
		if c.infer == nil && extension.ResultTypes != nil {
			c.infer = extension.ResultTypes(c.spec)
			if c.infer != nil && extension.ResultsFit != nil {
				c.resultsFit = extension.ResultsFit(c.spec)
			}
		}
	}
	if c.infer == nil {
		return fmt.Errorf("%w: the type of '%s'", ErrNeedsGo, c.slots[start+open].Name)
	}
	return missing
}

// unreadableDefinition gives an attribute or a type that the format writes without its name, and that cannot be read so.
func (c *program) unreadableDefinition(elements []*element) string {
	for _, e := range elements {
		switch {
		case e.kind == custom:
		case e.kind == typeOf && c.definitions.needsGo('!', e.typeClass.stripped):
			return "!" + e.typeClass.stripped
		case e.kind == variable && e.attribute != nil && e.attribute.styleOf(e) == strippedStyle && c.definitions.needsGo('#', e.attribute.text):
			return "#" + e.attribute.text
		default:
			if name := c.unreadableDefinition(slices.Concat(e.children, e.otherwise)); name != "" {
				return name
			}
		}
	}
	return ""
}

// acquire gives an empty frame, which goes back to c.idle when the op is done.
func (c *program) acquire() *frame {
	var f *frame
	if last := len(c.idle) - 1; last >= 0 {
		f = c.idle[last]
		c.idle = c.idle[:last]
	} else {
		f = c.newFrame()
	}
	for i := range f.args {
		// An unused slot for all the groups of a kind stays empty.
		if a, s := &f.args[i], &c.slots[i]; s.bound || s.typed || i+1 != c.firstSlot[s.kind+1] {
			*a = Arg{Name: s.Name}
			a.Operands = a.operandRoom[:0]
			a.Types = a.typeRoom[:0]
		}
	}
	return f
}

func (c *program) newFrame() *frame {
	f := &frame{args: make([]Arg, len(c.slots)), arguments: make([][]*Arg, len(c.arguments))}
	for i, elements := range c.arguments {
		for _, e := range elements {
			arg := &f.args[e.slot]
			switch e.kind {
			case quoted:
				arg = &Arg{Name: e.text}
			case attrDict:
				arg = &Arg{Name: "attr-dict"}
			case propDict:
				arg = &Arg{Name: "prop-dict"}
			default:
			}
			f.arguments[i] = append(f.arguments[i], arg)
		}
	}
	return f
}
