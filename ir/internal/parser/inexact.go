package parser

import (
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/verbatim"
)

// recovery reads an op whose custom form no spec describes. It goes by the
// conventions that most dialects keep: `%x` is an operand unless it is new and a
// region follows, a dictionary holds the attributes, and the types come last.
type recovery struct {
	*Parser
	s     *State
	marks []mark
	// closers lists the brackets that are open.
	closers []byte
	// pending lists, as indices of marks, the names that may be region arguments.
	pending []int
	// carried is the `%x = %init` arguments, which several regions may share.
	carried []Argument

	colonTypes, arrowTypes    []*ir.Type
	section                   *[]*ir.Type
	hasArrow, hasAttrs        bool
	attrsAt                   int // where attributes would go; 0 until that is known
	attrsNeedKeyword          bool
	previous                  string
	symbolRefs                []*ir.Attribute
	leadsWithSymbol           bool
	visibility                string
	lineEnd, plainAnglesUntil int
}

// mark is a span of the op's text that stands for a part of the op.
type mark struct {
	start, end int
	piece      verbatim.Piece
	argument   Argument
	assigned   bool
}

func (p *Parser) inexactOp(s, parent *State) {
	p.leavePieceIf(true)
	p.dependencies++
	r := &recovery{Parser: p, s: s, marks: p.takeMarks()}
	start := p.previousEnd
	for !r.atEnd() {
		if p.tolerance != nil {
			r.refuseNextOp()
		}
		token := p.Token()
		r.step()
		r.previous = token
	}
	if len(r.closers) > 0 {
		p.wrongToken("expected '" + string(r.closers[len(r.closers)-1]) + "' in '" + s.Name + "'")
	}
	r.assignSymbols(parent)
	r.assignOperands()
	r.assignResults()
	r.cut(start, p.previousEnd)
	p.idleMarks = r.marks
}

// takeMarks reuses the list of the last inexact op.
func (p *Parser) takeMarks() []mark {
	marks := p.idleMarks[:0]
	p.idleMarks = nil
	return marks
}

func (r *recovery) step() {
	switch {
	case r.kind == ValueName:
		r.value()
	case r.kind == BlockName:
		start := r.start
		r.s.Successors = append(r.s.Successors, r.Successor())
		r.mark(start, verbatim.Piece{Kind: verbatim.SuccessorPiece, Index: len(r.s.Successors) - 1})
	case r.kind == SymbolName:
		r.leadsWithSymbol = r.leadsWithSymbol || r.previous == "" || r.visibility != "" && len(r.marks)+len(r.symbolRefs) == 0
		r.symbolRefs = append(r.symbolRefs, r.symbolRef())
	case r.previous == "" && r.atVisibility():
		r.visibility = r.take()
	case r.kind == Punctuation:
		r.punctuation()
	case r.atLocation():
		r.argumentLocation()
	case r.kind == HashName && r.atAlias():
		if a := lookUpAlias(r.Parser, r.attrAliases); a.Kind() == ir.DialectAttr && strings.Contains(a.Body(), "@") {
			r.symbolRefs = append(r.symbolRefs, a)
		}
	default:
		if t := r.evidentType(); t == nil {
			r.Next()
		} else if r.section != nil && (len(r.closers) == 0 || string(r.closers) == ")") {
			*r.section = append(*r.section, t)
		}
	}
}

// argumentLocation drops a location in brackets, whose alias print would not define.
func (r *recovery) argumentLocation() {
	start := r.previousEnd
	if r.Try(func() { r.trailingLocation() }) {
		r.mark(start, verbatim.Piece{Kind: verbatim.TextPiece, Index: dropped})
	} else {
		r.Next()
	}
}

// dropped is the Index of a text mark whose span is left out.
const dropped = -1

func (r *recovery) evidentType() (t *ir.Type) {
	switch {
	case r.kind == BangName, r.AtType() && r.byteAt(r.end) == '<' && r.previous == ":":
		return r.Type()
	case r.AtType() && !r.At("("):
		r.Try(func() { t = r.Type() })
	}
	return t
}

func (r *recovery) mark(start int, piece verbatim.Piece) *mark {
	r.marks = append(r.marks, mark{start: start, end: r.previousEnd, piece: piece})
	return &r.marks[len(r.marks)-1]
}

func (r *recovery) value() {
	start := r.start
	use := Operand{Offset: start, Name: r.Token()}
	if r.byteAt(r.end) == '#' {
		use = r.Operand()
	} else {
		r.Next()
	}
	m := r.mark(start, verbatim.Piece{Kind: verbatim.OperandPiece})
	m.argument.Operand = use
	known := member(r.values.Get(use.Name), use.Number)
	if r.previous == "=" && len(r.pending) > 0 && known != nil {
		if target := &r.marks[r.pending[len(r.pending)-1]]; target.assigned && target.argument.Type == nil {
			target.argument.Type = known.Type()
		}
	}
	m.assigned = r.At("=")
	if known != nil && !m.assigned || use.Number > 0 {
		return
	}
	r.pending = append(r.pending, len(r.marks)-1)
	if len(r.closers) > 0 && r.Accept(":") {
		m.argument.Type = r.evidentType()
	}
}

func (r *recovery) punctuation() {
	outermost := len(r.closers) == 0
	switch token := r.Token(); token {
	case "{":
		if r.brace() {
			return
		}
		r.closers = append(r.closers, '}')
	case "(":
		r.closers = append(r.closers, ')')
	case "[":
		r.closers = append(r.closers, ']')
	case "<":
		if r.skipAngles() {
			return
		}
	case ")", "]", "}":
		if outermost || r.closers[len(r.closers)-1] != token[0] {
			r.Failf(r.start, "unbalanced '%s' in '%s'", token, r.s.Name)
		}
		r.closers = r.closers[:len(r.closers)-1]
	case ":":
		if outermost {
			r.noteAttrsPlace(false)
			r.colonTypes, r.section = r.colonTypes[:0], &r.colonTypes
			r.hasArrow = r.hasArrow && len(r.arrowTypes) > 0
		}
	case "->":
		if outermost {
			r.arrowTypes, r.section, r.hasArrow = r.arrowTypes[:0], &r.arrowTypes, true
		}
	}
	r.Next()
}

func (r *recovery) noteAttrsPlace(needsKeyword bool) {
	if r.attrsAt == 0 && len(r.closers) == 0 {
		r.attrsAt = r.previousEnd
		r.attrsNeedKeyword = needsKeyword
	}
}

// brace reads a region or a dictionary, if the `{` starts one.
func (r *recovery) brace() bool {
	if r.previous != "attributes" && r.atRegion(len(r.pending) > 0) {
		r.readRegion()
		return true
	}
	start := r.previousEnd
	var entries ir.NamedAttrs
	if !r.Try(func() { entries = r.Dictionary() }) {
		return false
	}
	if len(entries) > 0 && !r.hasAttrs && len(r.closers) == 0 && r.previous != "=" {
		r.hasAttrs, r.s.Attrs = true, append(r.s.Attrs, entries...)
		r.mark(start, verbatim.Piece{Kind: verbatim.AttrsPiece, Index: int(r.Module.DictionaryAttr(entries).ID())})
	}
	return true
}

func (r *recovery) readRegion() {
	r.noteAttrsPlace(true)
	start := r.start
	index := len(r.s.Regions)
	var arguments []Argument
	if next := r.peek(); next.kind != BlockName {
		arguments = r.takeArguments(index)
	}
	r.lenient++
	r.s.Regions = append(r.s.Regions, r.Region(arguments))
	r.lenient--
	if entry := r.s.Regions[index].Entry(); len(arguments) == 0 && entry != nil {
		r.matchHeader(index, entry)
	}
	r.mark(start, verbatim.Piece{Kind: verbatim.RegionPiece, Index: index, Argument: min(len(arguments), 1)})
	r.section = nil
}

// matchHeader finds the `%x = %init` names that a block's header then declares.
func (r *recovery) matchHeader(region int, entry *ir.Block) {
	position := 0
	arguments := entry.Arguments()
	r.pending = slices.DeleteFunc(r.pending, func(i int) bool {
		m := &r.marks[i]
		if !m.assigned || position == len(arguments) || arguments[position].Name() != m.argument.Name {
			return false
		}
		m.piece = verbatim.Piece{Kind: verbatim.ArgumentPiece, Index: region, Argument: position}
		position++
		return true
	})
}

func (r *recovery) takeArguments(region int) []Argument {
	if len(r.pending) == 0 {
		return r.carried
	}
	var arguments []Argument
	positions := map[string]int{}
	r.carried = nil
	for _, i := range r.pending {
		m := &r.marks[i]
		position, seen := positions[m.argument.Name]
		if !seen {
			position = len(arguments)
			positions[m.argument.Name] = position
			m.argument.guessed = true
			if m.argument.Type == nil {
				m.argument.Type = r.none
			}
			arguments = append(arguments, m.argument)
		}
		m.piece = verbatim.Piece{Kind: verbatim.ArgumentPiece, Index: region, Argument: position}
		if m.assigned {
			r.carried = arguments
		}
	}
	r.pending = r.pending[:0]
	return arguments
}

// assignSymbols takes a leading `@name` for a definition, if the op has no
// results and looks like one. Other names become the properties symbol0, ....
func (r *recovery) assignSymbols(parent *State) {
	s, refs := r.s, r.symbolRefs
	inTable := parent == nil || parent.Name == moduleName
	if r.leadsWithSymbol && s.NamedResults == 0 && len(refs[0].Symbols()) == 1 && (inTable || r.visibility != "" || len(s.Regions) > 0) {
		s.properties = append(s.properties, ir.NamedAttr{Name: "sym_name", Value: r.Module.StringAttr(refs[0].Str())})
		if r.visibility != "" {
			s.properties = append(s.properties, ir.NamedAttr{Name: "sym_visibility", Value: r.Module.StringAttr(r.visibility)})
		}
		refs = refs[1:]
		for _, i := range r.pending { // the arguments of a declaration
			r.marks[i].piece.Kind = verbatim.TextPiece
		}
	}
	for i, ref := range refs {
		s.properties = append(s.properties, ir.NamedAttr{Name: "symbol" + strconv.Itoa(i), Value: ref})
	}
}

func (r *recovery) assignOperands() {
	s := r.s
	for i := range r.marks {
		if m := &r.marks[i]; m.piece.Kind == verbatim.OperandPiece {
			m.piece.Index = len(s.Operands)
			r.AddOperand(s, m.argument.Operand, nil)
		}
	}
	if len(r.colonTypes) != len(s.Operands) || !r.hasArrow && s.NamedResults > 0 {
		return
	}
	for i, v := range s.Operands {
		if v.Type() == r.none && r.isGuessed(v) {
			v.SetType(r.colonTypes[i])
		}
	}
}

// maxGuessedResults keeps a module in proportion to its text.
const maxGuessedResults = 1000

func (r *recovery) assignResults() {
	count := r.s.NamedResults
	types := r.colonTypes
	switch {
	case r.hasArrow:
		types = r.arrowTypes
	case len(r.s.Regions) == 0:
		types = r.likelyResultTypes(types)
	}
	switch {
	case len(types) >= count:
		r.s.ResultTypes = types[len(types)-count:]
	case count > maxGuessedResults:
		r.Failf(r.s.Offset, "an operation without a spec is limited to %d results whose types are not written", maxGuessedResults)
	case len(types) == 1 && types[0].Kind() == ir.TensorType && !r.hasArrow:
		r.s.ResultTypes = slices.Repeat(types, count)
	default:
		r.s.ResultTypes = slices.Repeat([]*ir.Type{r.none}, count)
	}
}

// likelyResultTypes drops the types after a colon that may be those of operands: `: i32` ends a
// comparison as it ends a sum. Tensors stay, so that placement still sees the op's results.
func (r *recovery) likelyResultTypes(written []*ir.Type) []*ir.Type {
	ofOperands := map[*ir.Type]bool{}
	for _, v := range r.s.Operands {
		ofOperands[v.Type()] = true
	}
	someUnknown := ofOperands[r.none] || ofOperands[nil]
	return slices.DeleteFunc(slices.Clone(written), func(t *ir.Type) bool {
		return t.Kind() != ir.TensorType && (someUnknown || ofOperands[t])
	})
}

// cut divides the text from start to end at the marks.
func (r *recovery) cut(start, end int) {
	if !r.hasAttrs {
		r.noteAttrsPlace(false)
		place := mark{start: r.attrsAt, end: r.attrsAt, piece: verbatim.Piece{Kind: verbatim.AttrsPiece, Index: -1}}
		if r.attrsNeedKeyword {
			place.piece.Argument = 1
		}
		at, _ := slices.BinarySearchFunc(r.marks, r.attrsAt, func(m mark, offset int) int { return m.start - offset })
		r.marks = slices.Insert(r.marks, at, place)
	}
	pieces := r.s.verbatim
	for _, m := range r.marks {
		piece := m.piece
		if piece.Kind == verbatim.TextPiece && piece.Index != dropped {
			continue
		}
		piece.Text = r.portable(start, m.start)
		if piece.Kind == verbatim.AttrsPiece {
			if piece.Text != "" {
				pieces = append(pieces, verbatim.Piece{Text: piece.Text})
			}
			piece.Text = r.portable(m.start, m.end)
		}
		pieces = append(pieces, piece)
		start = m.end
	}
	if start < end {
		pieces = append(pieces, verbatim.Piece{Text: r.portable(start, end)})
	}
	r.s.verbatim = pieces
}
