package parser

import (
	"slices"

	"github.com/affinity/affinity/ir"
)

// unnamedOp is the name of a broken op whose text has none yet.
const unnamedOp = "?"

// salvage reads what it can of an op that failed: the names of its results, its symbol, the values
// that it mentions and its regions. That keeps one mistake from causing errors on other lines.
type salvage struct {
	*Parser
	s State
	// arguments are the new names since the last region, which the next one will define.
	arguments []Argument
	// braces counts those that are open, and are no region's.
	braces int
}

// brokenOp appends a stand-in for the op at the current token, and reports its failure.
func (p *Parser) brokenOp(block *ir.Block, failed *failure) {
	r := &salvage{Parser: p}
	start := p.start
	results := r.results()
	r.name(len(results) > 0)
	for p.start == start || !r.atEnd() {
		r.step()
	}
	p.report(failed.before(p.previousEnd))

	for _, result := range results {
		r.s.ResultTypes = append(r.s.ResultTypes, slices.Repeat([]*ir.Type{p.none}, result.count)...)
	}
	op := block.Append(p.Module.NewOp(ir.Parts{
		Name: r.s.Name, Operands: r.s.Operands, ResultTypes: r.s.ResultTypes, Properties: r.s.properties, Regions: r.s.Regions,
	}))
	op.Offset = int32(r.s.Offset)
	op.End = int32(p.previousEnd)
	p.Module.SetBroken(op)

	values := op.Results()
	p.markGuessed(values...)
	for _, result := range results {
		// This fails for a name that is taken, which then keeps its first meaning.
		_ = p.attempt(func() { p.define(result.name, result.offset, values[:result.count]) })
		values = values[result.count:]
	}
}

// results reads `%a, %b:2 =`, or else nothing.
func (r *salvage) results() (names []resultName) {
	base := len(r.resultNames)
	total := 0
	start := r.lexer
	if r.tolerate(func() { total = r.readResultNames() }) == nil {
		names = slices.Clone(r.resultNames[base:])
		r.resultNames = r.resultNames[:base]
	}
	if total > maxGuessedResults || r.previousEnd > lineEnd(r.text, start.start) {
		r.lexer = start
		return nil
	}
	return names
}

// name reads the op's name, and any symbol that it seems to define.
func (r *salvage) name(hasResults bool) {
	r.s.Name = unnamedOp
	r.s.Offset = r.start
	if hasResults && r.atEnd() {
		r.s.Offset = r.previousEnd - len("=")
		return
	}
	switch {
	case r.kind == Keyword:
		r.s.kind = r.resolveOp(r.Token())
	case r.kind == String && r.end-r.start > len(`""`):
		r.s.kind = r.kindOf(unquote(r.Token()))
	default:
		return
	}
	r.s.Name = r.s.kind.name
	r.nextAnyway()
	if r.atVisibility() && !r.atEnd() {
		r.s.properties = append(r.s.properties, ir.NamedAttr{Name: "sym_visibility", Value: r.Module.StringAttr(r.Token())})
		r.nextAnyway()
	}
	definesSymbol := r.s.kind.inherent("sym_name") || r.s.kind.spec == nil && (r.current == nil || r.current.Name == moduleName)
	if r.kind == SymbolName && definesSymbol && !hasResults && !r.atEnd() {
		r.Try(func() {
			r.s.properties = append(r.s.properties, ir.NamedAttr{Name: "sym_name", Value: r.Module.StringAttr(r.Symbol())})
		})
	}
}

// atEnd reports whether the current token is no longer the op's.
func (r *salvage) atEnd() bool {
	column := r.column()
	switch {
	case r.kind == EOF || r.At("{-#"):
		return true
	case r.At("}") && r.braces == 0:
		// In the middle of its own line, it is more likely a slip than the end of the block.
		next := r.peek()
		return column != midLine || r.indent == midLine || next.kind == EOF || next.At("}") || next.startsLine()
	case column == midLine:
		return false
	case r.kind == Punctuation:
		return column < r.indent
	default:
		return r.indent == midLine || column <= r.indent || r.kind == BlockName || r.startsOp(r.lexer)
	}
}

func (r *salvage) step() {
	switch {
	case r.kind == ValueName:
		r.value()
		return
	case r.At("{") && r.atBody():
		r.region()
		return
	case r.At("{"):
		r.braces++
	case r.At("}") && r.braces > 0:
		r.braces--
	}
	r.nextAnyway()
}

// value takes a name that is in sight for an operand, and any other for an argument.
func (r *salvage) value() {
	use := Operand{Name: r.Token(), Offset: r.start}
	if !r.Try(func() { use = r.Operand() }) {
		r.nextAnyway()
	}
	if v := r.defined(use); v != nil {
		r.s.Operands = append(r.s.Operands, v)
	} else if len(r.arguments) < maxGuessedResults && r.mentioned(use.Name) == nil &&
		!slices.ContainsFunc(r.arguments, func(a Argument) bool { return a.Name == use.Name }) {
		r.arguments = append(r.arguments, Argument{Operand: use, Type: r.none, guessed: true})
	}
}

// atBody reports whether a `{` ends its line, and no dictionary follows.
func (r *salvage) atBody() bool {
	first := r.peek()
	second := first.peek()
	isEntry := (first.kind == Keyword || first.kind == String) && (second.At("=") || second.At(","))
	return first.startsLine() && !isEntry
}

func (r *salvage) region() {
	if first := r.peek(); first.kind == BlockName {
		r.arguments = nil
	}
	outer := r.current
	dialect := r.defaultDialect
	lenient := r.lenient
	r.current = &r.s
	r.defaultDialect = unknownDialect
	if r.s.kind != nil && r.s.kind.known() {
		r.defaultDialect = r.s.kind.defaultDialect
	}
	if len(r.definitions) > 0 || r.defaultDialect == unknownDialect {
		r.lenient++ // the op may be one that hides the names around it
	}
	r.s.Regions = append(r.s.Regions, r.Region(r.arguments))
	r.arguments = nil
	r.current = outer
	r.defaultDialect = dialect
	r.lenient = lenient
}
