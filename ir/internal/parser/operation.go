package parser

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/verbatim"
)

// State gathers the parts of an op while it is read.
type State struct {
	// Name may be changed by a hook that reads an older spelling.
	Name   string
	Spec   *dialect.Op
	Offset int
	// NamedResults counts the results named before the `=`.
	NamedResults int

	Operands    []*ir.Value
	ResultTypes []*ir.Type
	// Attrs holds inherent and discardable attributes alike; the spec parts them.
	Attrs      ir.NamedAttrs
	Successors []*ir.Block
	Regions    []*ir.Region

	kind *opKind
	// properties are inherent whatever the spec says.
	properties ir.NamedAttrs
	opaque     *ir.Attribute
	verbatim   []verbatim.Piece
}

// Set gives an attribute a value, or removes it if that is nil.
func (s *State) Set(name string, value *ir.Attribute) {
	s.Attrs = slices.DeleteFunc(s.Attrs, func(a ir.NamedAttr) bool { return a.Name == name })
	if value != nil {
		s.Attrs = append(s.Attrs, ir.NamedAttr{Name: name, Value: value})
	}
}

// resultName is `%x` or `%x:2` before the `=` of an op.
type resultName struct {
	name          string
	count, offset int
}

// Operation reads one op, with the names of its results, and appends it to block.
func (p *Parser) Operation(block *ir.Block) {
	if p.Module.NumOps()%1024 == 0 && p.ctx.Err() != nil {
		panic(&failure{fatal: true})
	}
	offset := p.start
	base := len(p.resultNames)
	named := p.readResultNames()
	op := p.cachedOrReadOp(named)
	block.Append(op)
	p.setLocation(&op.Loc, p.trailingLocation())
	op.End = int32(p.previousEnd)
	p.bindResults(op, offset, named, p.resultNames[base:])
	p.resultNames = p.resultNames[:base]
}

// readOp reads an op in full, from its name up to any location.
func (p *Parser) readOp(namedResults int) *ir.Operation {
	s := p.newState()
	s.Offset = p.start
	s.NamedResults = namedResults
	switch {
	case p.kind == Keyword && !isIntegerKeyword(p.Token()):
		p.customOp(s)
	case p.kind == String:
		p.genericOp(s)
	default:
		p.wrongToken("expected operation name in quotes")
	}
	op := p.Create(s)
	p.idleStates = append(p.idleStates, s)
	return op
}

// newState reuses the slices of a finished op.
func (p *Parser) newState() *State {
	if len(p.idleStates) == 0 {
		return &State{}
	}
	s := p.idleStates[len(p.idleStates)-1]
	p.idleStates = p.idleStates[:len(p.idleStates)-1]
	// A hook may have stored a type's own slice in ResultTypes, so that one is not kept.
	*s = State{Operands: s.Operands[:0], Attrs: s.Attrs[:0], verbatim: s.verbatim[:0]}
	return s
}

// maxResults keeps a slip such as %x:99999999999 from exhausting memory.
const maxResults = 1 << 20

func (p *Parser) readResultNames() (total int) {
	if p.kind != ValueName {
		return 0
	}
	p.Commas(func() {
		if p.kind != ValueName {
			p.wrongToken("expected valid ssa identifier")
		}
		result := resultName{offset: p.start, count: 1}
		result.name = p.take()
		if p.Accept(":") {
			if p.kind != Integer {
				p.wrongToken("expected integer number of results")
			}
			count, _ := parseUint(p.Token())
			if count == 0 {
				p.Failf(p.start, "expected named operation to have at least 1 result")
			}
			if count > maxResults {
				p.Failf(p.start, "an operation is limited to %d results", maxResults)
			}
			result.count = int(count)
			p.Next()
		}
		p.resultNames = append(p.resultNames, result)
		total += result.count
	})
	p.expect("=", " after SSA name")
	return total
}

func (p *Parser) bindResults(op *ir.Operation, offset, named int, names []resultName) {
	results := op.Results()
	switch {
	case named == 0:
		return
	case len(results) == 0:
		p.Failf(offset, "cannot name an operation with no results")
	case len(results) != named:
		p.Failf(offset, "operation defines %d results but was provided %d to bind", len(results), named)
	}
	if op.Inexact() {
		p.markGuessed(results...)
	}
	for _, result := range names {
		p.define(result.name, result.offset, results[:result.count])
		results = results[result.count:]
	}
}

func (p *Parser) customOp(s *State) {
	written := p.take()
	kind := p.resolveOp(written)
	s.Name = kind.name
	s.Spec = kind.spec
	s.kind = kind
	outer, outerDialect := p.current, p.defaultDialect
	p.current = s
	p.defaultDialect = kind.defaultDialect
	if kind.parse != nil && p.exactOp(s, kind) {
		p.checkDuplicates(s)
	} else {
		p.refuseMisspelt(s.Offset, written, kind, outerDialect, outer)
		p.defaultDialect = unknownDialect
		p.inexactOp(s, outer)
	}
	p.current = outer
	p.defaultDialect = outerDialect
}

// exactOp reads an op by its syntax. If that varies between releases and the text does not
// fit it, the op is left for an inexact reading: exactOp reads nothing and gives false. Once
// a region has been read there is no way back, and a misfit is an error as for any other op.
func (p *Parser) exactOp(s *State, kind *opKind) bool {
	if !kind.varies {
		kind.parse(p, s)
		return true
	}
	start := p.lexer
	depth := p.depth
	regions := p.regionsRead
	fresh := *s
	failed := p.attempt(func() { kind.parse(p, s) })
	if failed != nil && (failed.fatal || failed.semantic || p.regionsRead > regions) {
		panic(failed)
	}
	if failed == nil && (p.regionsRead > regions || p.atEndOfOp()) {
		return true
	}
	p.lexer = start
	p.depth = depth
	p.current = s
	*s = fresh
	return false
}

// atEndOfOp reports whether the current token cannot continue the op before it.
func (p *Parser) atEndOfOp() bool {
	if p.kind == Punctuation {
		return p.At("}")
	}
	return p.kind == EOF || p.kind == ValueName || p.At("loc") || strings.ContainsAny(p.Token(), ".^") ||
		strings.Contains(p.text[p.previousEnd:p.start], "\n")
}

func (p *Parser) checkDuplicates(s *State) {
	if len(s.Attrs) < 2 {
		return
	}
	slices.SortFunc(s.Attrs, func(a, b ir.NamedAttr) int { return strings.Compare(a.Name, b.Name) })
	for i, a := range s.Attrs[1:] {
		if a.Name == s.Attrs[i].Name {
			p.Errorf(s.Offset, "attribute '%s' occurs more than once in the attribute list", a.Name)
		}
	}
}

func (p *Parser) genericOp(s *State) {
	s.Name = unquote(p.Token())
	switch {
	case s.Name == "":
		p.Failf(p.start, "empty operation name is invalid")
	case strings.Contains(s.Name, "\x00"):
		p.Failf(p.start, "null character not allowed in operation name")
	}
	p.Next()
	s.kind = p.kindOf(s.Name)
	s.Spec = s.kind.spec
	p.expect("(", " to start operand list")
	operands := p.operandList("expected SSA operand")
	p.expect(")", " to end operand list")
	if p.At("[") {
		if s.Spec != nil && !s.kind.terminator {
			p.Failf(p.start, "successors in non-terminator")
		}
		p.Next()
		p.Commas(func() { s.Successors = append(s.Successors, p.Successor()) })
		p.expectOr("]", "expected ',' or ']'")
	}
	var properties *ir.Attribute
	if p.Accept("<") {
		properties = p.Attribute()
		p.expect(">", " to close properties")
	}
	if p.Accept("(") {
		outer := p.current
		p.current = s
		p.Commas(func() { s.Regions = append(s.Regions, p.Region(nil)) })
		p.current = outer
		p.expect(")", " to end region list")
	}
	p.AttrDict(s)
	p.addProperties(s, properties)
	p.expect(":", " followed by operation type")
	offset := p.start
	signature := p.cachedSignature()
	if signature.Kind() != ir.FunctionType {
		p.Failf(offset, "expected function type")
	}
	if inputs := signature.Inputs(); len(inputs) != len(operands) {
		p.Failf(offset, "expected %d operand type%s but had %d", len(operands), plural(len(operands)), len(inputs))
	}
	p.AddOperands(s, operands, signature.Inputs())
	s.ResultTypes = slices.Clip(signature.Results())
}

func plural(count int) string {
	if count == 1 {
		return ""
	}
	return "s"
}

// addProperties puts the inherent attributes of a known op where hooks find them.
func (p *Parser) addProperties(s *State, properties *ir.Attribute) {
	if s.Spec != nil && properties != nil && properties.Kind() != ir.DictionaryAttr {
		p.Failf(s.Offset, "invalid properties %s for op %s: expected DictionaryAttr to set properties", properties, s.Name)
	}
	if s.Spec == nil && len(properties.Entries()) == 0 && s.Name != moduleName {
		s.opaque = properties // MLIR tells `<{}>` from no properties
	}
	for _, entry := range properties.Entries() {
		if s.kind.inherent(entry.Name) || s.Spec != nil && strings.HasSuffix(entry.Name, "_segment_sizes") {
			s.Set(entry.Name, entry.Value)
		} else {
			s.properties = append(s.properties, entry)
		}
	}
}

// Create makes a detached op. It parts the inherent attributes from the others,
// and fills in the defaults.
func (p *Parser) Create(s *State) *ir.Operation {
	if p.refreshKind(s); s.kind.upgrade != nil && len(s.verbatim) == 0 {
		s.kind.upgrade(p, s)
		p.refreshKind(s)
	}
	properties := append(p.properties[:0], s.properties...)
	discardable := p.discardable[:0]
	for _, a := range s.Attrs {
		switch {
		case a.Value == nil:
		case len(s.verbatim) == 0 && s.kind.inherent(a.Name):
			properties = append(properties, a)
		default:
			discardable = append(discardable, a)
		}
	}
	for _, a := range s.kind.defaults {
		if properties.Get(a.Name) == nil {
			properties = append(properties, a)
		}
	}
	p.properties = properties
	p.discardable = discardable
	op := p.Module.NewOp(ir.Parts{
		Name: s.kind.name, Operands: s.Operands, ResultTypes: s.ResultTypes, Properties: properties, Attrs: discardable,
		Successors: s.Successors, Regions: s.Regions, OpaqueProperties: s.opaque,
	})
	if len(s.verbatim) > 0 {
		p.Module.SetVerbatim(op, slices.Clone(s.verbatim))
	}
	op.Offset = int32(s.Offset)
	if s.Offset == 0 && p.current != nil {
		op.Offset = int32(p.current.Offset)
	}
	return op
}

func (p *Parser) refreshKind(s *State) {
	if s.kind == nil || s.kind.name != s.Name {
		s.kind = p.kindOf(s.Name)
		s.Spec = s.kind.spec
	}
}
