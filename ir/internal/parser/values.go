package parser

import (
	"strconv"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/labels"
)

// Operand is a use such as %x#1, before its type is known.
type Operand struct {
	Name           string
	Number, Offset int
}

// scopes holds the names of values and blocks that are in sight.
type scopes struct {
	names
	// definitions lists the names of the open regions, to undo as they close.
	definitions []*labels.Cell
	// shadowed holds the outer values that some of those hide, by their place in that list.
	shadowed map[int]*ir.Value
	region   regionScope
	// lenient counts the open regions of inexact ops, which may be isolated.
	lenient int
	// unresolved holds each value that was used before its definition.
	unresolved map[*ir.Value]*forwardValue
	// hints counts the searches for a near name.
	hints int
	// guessed marks, by id, the values whose types were only guessed.
	guessed []bool
}

// names is one isolated scope.
type names struct {
	values  labels.Table                     // the first value of each group
	forward map[string]map[int]*forwardValue // by name and number
	// isolated says that the names around the scope are out of sight.
	isolated bool
}

// member gives the value at a place in the group that starts with first, or nil.
func member(first *ir.Value, number int) *ir.Value {
	if number == 0 || first == nil {
		return first
	}
	if op := first.Op(); op != nil && first.Index()+number < len(op.Results()) {
		v := op.Results()[first.Index()+number]
		if _, place := v.Label(); place == number {
			return v
		}
	}
	return nil
}

type forwardValue struct {
	use                Operand
	placeholder, value *ir.Value
	hint               string
}

// Operand reads `%x` or `%x#1`.
func (p *Parser) Operand() Operand {
	if p.kind != ValueName {
		p.wrongToken("expected SSA operand")
	}
	use := Operand{Offset: p.start}
	use.Name = p.take()
	if p.kind == HashName {
		number, err := strconv.ParseUint(p.Token()[1:], 10, 31)
		if err != nil {
			p.Failf(p.start, "invalid SSA value result number")
		}
		use.Number = int(number)
		p.Next()
	}
	if len(p.uses) <= maxKeyedValues {
		p.uses = append(p.uses, use)
	}
	return use
}

// Operands reads zero or more operands with commas between them.
func (p *Parser) Operands() []Operand { return p.operandList("expected SSA operand") }

func (p *Parser) operandList(missing string) []Operand {
	if p.kind != ValueName {
		return nil
	}
	if cap(p.operandSlab) < 8 {
		p.operandSlab = make([]Operand, 0, 256)
	}
	operands := append(p.operandSlab, p.Operand())
	for p.Accept(",") {
		if p.kind != ValueName {
			p.wrongToken(missing)
		}
		operands = append(operands, p.Operand())
	}
	count := len(operands)
	p.operandSlab = operands[count:]
	return operands[:count:count]
}

// OperandsIn reads zero or more operands between brackets.
func (p *Parser) OperandsIn(opening, closing string) []Operand {
	p.expect(opening, " in operand list")
	if p.kind != ValueName && !p.At(closing) {
		p.wrongToken("expected SSA operand")
	}
	operands := p.Operands()
	p.expect(closing, " in operand list")
	return operands
}

// AddOperand resolves an operand and appends it to the op's.
func (p *Parser) AddOperand(s *State, use Operand, t *ir.Type) {
	s.Operands = append(s.Operands, p.Resolve(use, t))
}

// AddOperands is AddOperand for operands and their types, pair by pair.
func (p *Parser) AddOperands(s *State, uses []Operand, types []*ir.Type) {
	if len(uses) != len(types) {
		offset := s.Offset
		if len(uses) > 0 {
			offset = uses[0].Offset
		}
		p.Errorf(offset, "number of operands and types do not match: got %d operands and %d types", len(uses), len(types))
	}
	for i, use := range uses {
		p.AddOperand(s, use, types[i])
	}
}

// AddOperandsOf is AddOperand for operands of one type.
func (p *Parser) AddOperandsOf(s *State, uses []Operand, t *ir.Type) {
	for _, use := range uses {
		p.AddOperand(s, use, t)
	}
}

// Resolve gives the value that a use names, and checks its type unless t is nil.
// Before the definition it gives a placeholder, which only serves as an operand.
func (p *Parser) Resolve(use Operand, t *ir.Type) *ir.Value {
	first := p.values.Get(use.Name)
	if first == nil {
		if p.inPiece {
			return p.resolveOuter(use, t)
		}
		return p.resolveForward(use, t)
	}
	v := member(first, use.Number)
	if v == nil {
		p.Failf(use.Offset, "reference to invalid result number")
	}
	switch {
	case p.isGuessed(v):
		p.dependencies++
		if t != nil {
			v.SetType(t)
			p.guessed[v.ID()] = false
		}
	case t != nil && !p.mayBeSame(v.Type(), t):
		panic(typeConflict(use, t, v))
	}
	return v
}

// defined gives the value that a use names, if that is known by now.
func (p *Parser) defined(use Operand) *ir.Value { return member(p.values.Get(use.Name), use.Number) }

func typeConflict(use Operand, t *ir.Type, v *ir.Value) *failure {
	conflict := failureAt(use.Offset, "use of value '%s' expects different type than prior uses: '%s' vs '%s'", use.Name, t, v.Type())
	conflict.semantic = true
	return conflict.withNote(int(v.Offset), "prior use here")
}

// maxHints bounds the searches for a near name, each of which reads the whole scope.
const maxHints = 16

func (p *Parser) resolveForward(use Operand, t *ir.Type) *ir.Value {
	p.dependencies++
	if earlier := p.forward[use.Name][use.Number]; earlier != nil {
		v := earlier.placeholder
		if v.Type() == nil {
			v.SetType(t)
		} else if t != nil && !p.mayBeSame(v.Type(), t) {
			panic(typeConflict(use, t, v))
		}
		return v
	}
	forward := &forwardValue{use: use, placeholder: &ir.Value{Offset: int32(use.Offset)}}
	forward.placeholder.SetType(t)
	if p.hints < maxHints {
		p.hints++
		forward.hint = diag.DidYouMean(use.Name, p.values.Words())
	}
	if p.unresolved == nil {
		p.unresolved = map[*ir.Value]*forwardValue{}
	}
	p.unresolved[forward.placeholder] = forward
	p.await(forward)
	return forward.placeholder
}

// await lets the definition of a name find a use that came before it.
func (p *Parser) await(forward *forwardValue) {
	use := forward.use
	if p.forward == nil {
		p.forward = map[string]map[int]*forwardValue{}
	}
	if p.forward[use.Name] == nil {
		p.forward[use.Name] = map[int]*forwardValue{}
	}
	p.forward[use.Name][use.Number] = forward
}

// mentioned gives the value, or else the placeholder, that a name has so far.
func (p *Parser) mentioned(name string) *ir.Value {
	if forward := p.forward[name][0]; forward != nil {
		return forward.placeholder
	}
	return p.values.Get(name)
}

// define gives a name to one value, or to a group of results.
func (p *Parser) define(name string, offset int, group []*ir.Value) {
	cell := p.values.Cell(name)
	shadowed := cell.Value
	if shadowed != nil && (p.lenient == 0 || int(shadowed.Offset) > p.region.offset) {
		panic(failureAt(offset, "redefinition of SSA value '%s'", name).withNote(int(shadowed.Offset), "previously defined here"))
	}
	p.bind(cell, group[0])
	for i, v := range group {
		v.Offset = int32(offset)
		if len(group) == 1 {
			i = -1
		}
		v.SetLabel(name, i)
	}
	if len(p.forward) > 0 {
		p.meetForwardUses(name, group)
	}
}

// bind puts a value in sight until the open region closes.
func (p *Parser) bind(cell *labels.Cell, v *ir.Value) {
	if cell.Value != nil {
		if p.shadowed == nil {
			p.shadowed = map[int]*ir.Value{}
		}
		p.shadowed[len(p.definitions)] = cell.Value
	}
	cell.Value = v
	p.definitions = append(memory.Grow(p.definitions, 1), cell)
}

// unbindFrom undoes the definitions from a place in their list on.
func (p *Parser) unbindFrom(first int) {
	for i := len(p.definitions) - 1; i >= first; i-- {
		p.definitions[i].Value = p.shadowed[i]
		delete(p.shadowed, i)
	}
	p.definitions = p.definitions[:first]
}

func (p *Parser) meetForwardUses(name string, group []*ir.Value) {
	uses := p.forward[name]
	if len(uses) > 0 {
		p.dependencies++
	}
	for i, v := range group {
		forward := uses[i]
		if forward == nil {
			continue
		}
		if used := forward.placeholder.Type(); used != nil && !p.mayBeSame(used, v.Type()) {
			if !p.isGuessed(v) {
				panic(failureAt(int(v.Offset), "definition of SSA value '%s#%d' has type '%s'", name, i, v.Type()).
					withNote(forward.use.Offset, "previously used here with type '%s'", used))
			}
			v.SetType(used)
		}
		forward.value = v
	}
	delete(p.forward, name)
}

func (p *Parser) markGuessed(values ...*ir.Value) {
	for _, v := range values {
		for int(v.ID()) >= len(p.guessed) {
			p.guessed = append(p.guessed, false)
		}
		p.guessed[v.ID()] = true
	}
}

func (p *Parser) isGuessed(v *ir.Value) bool {
	return int(v.ID()) < len(p.guessed) && p.guessed[v.ID()]
}

func (p *Parser) checkForwardValues() {
	var first *forwardValue
	for _, forward := range p.unresolved {
		if forward.value == nil && (first == nil || forward.use.Offset < first.use.Offset) {
			first = forward
		}
	}
	if first != nil {
		panic(failureAt(first.use.Offset, "use of undeclared SSA value name").withHint(first.hint))
	}
}

func (p *Parser) replacePlaceholders() {
	if len(p.unresolved) == 0 {
		return
	}
	for id := range p.Module.NumOps() {
		op := p.Module.Op(uint32(id))
		for i, operand := range op.Operands() {
			if operand.Op() == nil && operand.Block() == nil {
				op.SetOperand(i, p.unresolved[operand].value)
			}
		}
	}
}
