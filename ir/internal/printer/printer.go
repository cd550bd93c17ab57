// Package printer writes an ir.Module as MLIR text. It knows the generic form;
// custom forms come from hooks, which call back into the Printer.
//
// A hook's text is held back until the hook has finished, with its regions still
// to print. So an op that turns out not to fit its custom form costs little, and
// is printed in generic form, which loses nothing.
package printer

import (
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/spelling"
	"github.com/affinity/affinity/ir/internal/verbatim"
)

// OpFunc prints the custom form of an op, from just after its name. Unless the
// op has regions, its text may depend only on what an opKey holds.
type OpFunc func(p *Printer, op *ir.Operation)

// Syntax gives the printer of an op's custom form, or nil, and the dialect whose
// prefix may be left out inside the op.
type Syntax func(name string, spec *dialect.Op) (hook OpFunc, defaultDialect string)

// Options says how to print.
type Options struct {
	Dialects *dialect.Registry
	// NewSyntax is called once for each goroutine that prints.
	NewSyntax func() Syntax
	Generic   bool
	Locations bool
	// NoCache prints every op in full, for tests. The text is the same.
	NoCache bool
}

// Printer is the state of one print.
type Printer struct {
	Module   *ir.Module
	Dialects *dialect.Registry

	options Options
	writer  io.Writer
	err     error
	out     []byte
	indent  int
	outline bool             // a mark stands for the ops of each block
	listing *strings.Builder // what List has written so far, or nil

	names          *names
	kinds          []*opKind // by the id of the name
	defaultDialect string
	syntax         Syntax

	// forks print parts of long blocks on other cores. A fork has none itself.
	forks []*Printer
	cores int
	spare chan []byte // buffers of a fork's whose text has been written

	cachedOps map[uint64]*cachedOp // by the hash of their opKey
	recording opKey                // of the op whose text may go into the cache
	gaps      []gap                // in its text so far

	// These belong to the op whose hook is running.
	kind       *opKind  // nil between hooks
	nested     []nested // after those of the enclosing ops
	wroteAttrs bool
	remaining  ir.NamedAttrs
}

type opKind struct {
	spec           *dialect.Op
	hook           OpFunc
	defaultDialect string

	operandSegments, resultSegments bool
	terminator                      bool
}

// nested is a region, an op or a long text that belongs at an offset of the held-back text.
type nested struct {
	offset, indent int
	region         *ir.Region
	style          RegionStyle
	op             *ir.Operation
	text           string
}

const (
	flushSize       = 64 << 10
	maxLocationSize = 64 << 20
)

func newPrinter(w io.Writer, m *ir.Module, options Options) *Printer {
	return &Printer{
		Module: m, Dialects: options.Dialects, options: options, writer: w, defaultDialect: "builtin",
		names: nameValues(m, options.Dialects), kinds: make([]*opKind, m.NumOpNames()), syntax: options.NewSyntax(),
		cores: runtime.GOMAXPROCS(0),
	}
}

// Print writes a module, its metadata and its resources.
func Print(w io.Writer, m *ir.Module, options Options) error {
	p := newPrinter(w, m, options)
	p.operation(m.Top)
	p.Text("\n")
	for _, metadata := range m.Metadata {
		p.Text("\n{-#")
		p.stream(metadata)
		p.Text("#-}\n")
	}
	p.resources(m.Resources)
	p.flush()
	return p.err
}

func (p *Printer) flush() {
	if p.err == nil {
		_, p.err = p.writer.Write(p.out)
	}
	p.out = p.out[:0]
}

// stream writes a text of any size without holding a copy.
func (p *Printer) stream(text string) {
	p.stopRecording()
	if p.listing != nil && len(text) > flushSize {
		text = text[:listedDigits] + `..."`
	}
	if p.kind != nil {
		p.nested = append(p.nested, nested{offset: len(p.out), indent: p.indent, text: text})
		return
	}
	for len(text) > flushSize {
		p.Text(text[:flushSize])
		p.flush()
		text = text[flushSize:]
	}
	p.Text(text)
}

func (p *Printer) kindOf(op *ir.Operation) *opKind {
	kind := p.kinds[op.NameID()]
	if kind == nil {
		kind = &opKind{}
		if !p.options.Generic {
			kind = p.customKind(op.Name())
		}
		p.kinds[op.NameID()] = kind
	}
	return kind
}

func (p *Printer) customKind(name string) *opKind {
	kind := &opKind{spec: p.Dialects.Op(name)}
	kind.hook, kind.defaultDialect = p.syntax(name, kind.spec)
	if kind.spec != nil {
		kind.operandSegments = kind.spec.HasOperandSegments()
		kind.resultSegments = kind.spec.HasResultSegments()
		kind.terminator = kind.spec.HasTrait("Terminator") || kind.spec.HasTrait("IsTerminator")
	}
	return kind
}

func (p *Printer) operation(op *ir.Operation) {
	start := len(p.out)
	if len(op.Results()) > 0 {
		p.out = append(p.names.appendResults(p.out, op), " = "...)
	}
	if p.listing != nil {
		p.place(op, start)
	}
	if p.options.Generic && p.mayBeTakenAsAttribute(op) {
		p.opOfKind(op, p.customKind(op.Name()))
	} else {
		p.opBody(op)
	}
	p.location(op.Loc)
}

// mayBeTakenAsAttribute reports whether the quoted name that starts an op's generic form could be read as part
// of the inexact op before it. That op's syntax may end in an optional attribute, unless types or a region end it.
func (p *Printer) mayBeTakenAsAttribute(op *ir.Operation) bool {
	before := op.Prev()
	if before == nil || !before.Inexact() || len(op.Results()) > 0 || len(before.Regions()) > 0 {
		return false
	}
	hasTypes := func(piece verbatim.Piece) bool {
		return piece.Kind != verbatim.AttrsPiece && strings.Contains(piece.Text, ":")
	}
	return !slices.ContainsFunc(p.Module.Verbatim(before), hasTypes)
}

func (p *Printer) opInFull(op *ir.Operation) { p.opOfKind(op, p.kindOf(op)) }

func (p *Printer) opOfKind(op *ir.Operation, kind *opKind) {
	outer := p.defaultDialect
	if op.Broken() {
		p.err = errors.New("an operation has a syntax error, so the module cannot be printed")
	} else if op.Inexact() {
		p.defaultDialect = ""
		p.verbatim(op)
	} else if kind.hook == nil || !kind.fitsSpec(op) || !p.custom(op, kind) {
		p.defaultDialect = ""
		p.generic(op)
	}
	p.defaultDialect = outer
}

func (p *Printer) location(loc *ir.Attribute) {
	switch {
	case !p.options.Locations || loc == nil:
	case loc.TextSize() > maxLocationSize:
		p.err = errors.New("a location is too large to print inline; print without locations")
	case loc.Kind() == ir.LocationAttr:
		p.out = loc.Append(append(p.out, ' '))
	default:
		p.out = append(loc.Append(append(p.out, " loc("...)), ')')
	}
}

// fitsSpec reports whether the op has as many parts as its spec says.
func (k *opKind) fitsSpec(op *ir.Operation) bool {
	spec := k.spec
	if spec == nil {
		return true
	}
	operandSizes, operandsOK := segmentSizes(op, dialect.OperandSegmentSizes, k.operandSegments, len(spec.Operands))
	resultSizes, resultsOK := segmentSizes(op, dialect.ResultSegmentSizes, k.resultSegments, len(spec.Results))
	return operandsOK && resultsOK && knowsProperties(op, spec) &&
		spec.OperandLayout(len(op.Operands()), operandSizes).Fits() && spec.ResultLayout(len(op.Results()), resultSizes).Fits() &&
		spec.RegionLayout(len(op.Regions())).Fits() && spec.SuccessorLayout(len(op.Successors())).Fits()
}

// segmentSizes gives an attribute that custom forms never show, and whether it is
// what parsing one would restore.
func segmentSizes(op *ir.Operation, name string, wanted bool, groups int) ([]int64, bool) {
	a := op.Properties().Get(name)
	if !wanted {
		return nil, a == nil
	}
	return a.Ints(), a.Kind() == ir.DenseArrayAttr && a.Type().IsInteger(32) && len(a.Ints()) == groups
}

// custom prints an op in its custom form, or prints nothing and gives false.
func (p *Printer) custom(op *ir.Operation, kind *opKind) bool {
	start := len(p.out)
	indent := p.indent
	name := op.Name()
	if short, ok := strings.CutPrefix(name, p.defaultDialect); ok && strings.LastIndexByte(short, '.') == 0 {
		name = short[1:]
	}
	p.Text(name)
	outer := len(p.nested)
	p.kind = kind
	p.wroteAttrs = false
	fits := p.runHook(op) && (p.wroteAttrs || len(op.Attrs()) == 0) && !kind.takesNextResults(op, len(p.out)-start == len(name))
	p.kind = nil
	p.indent = indent
	if !fits {
		p.out = p.out[:start]
		p.nested = p.nested[:outer]
		p.gaps = p.gaps[:0]
		return false
	}
	if inner := p.nested[outer:]; len(inner) > 0 {
		p.defaultDialect = kind.defaultDialect
		p.interleave(inner)
		p.indent = indent
		p.nested = p.nested[:outer]
	}
	return true
}

// takesNextResults reports whether an op that leaves out its operands, as a bare
// vector.print or a misplaced terminator does, would read the next op's results as them.
func (k *opKind) takesNextResults(op *ir.Operation, bare bool) bool {
	if len(op.Operands()) > 0 || k.spec == nil || len(k.spec.Operands) == 0 || !bare && !k.terminator {
		return false
	}
	return op.Next() != nil && len(op.Next().Results()) > 0
}

// runHook treats any panic as Unfit: hooks assume a valid op, and need not say
// again what the verifier knows about it.
func (p *Printer) runHook(op *ir.Operation) (fits bool) {
	defer func() { fits = recover() == nil }()
	p.kind.hook(p, op)
	return true
}

// interleave prints each nested part at its place in the held-back text.
func (p *Printer) interleave(inner []nested) {
	base := inner[0].offset
	held := string(p.out[base:])
	p.out = p.out[:base]
	done := 0
	for _, n := range inner {
		p.Text(held[done : n.offset-base])
		done = n.offset - base
		p.indent = n.indent
		switch {
		case n.op != nil:
			p.opBody(n.op)
		case n.region != nil:
			p.region(n.region, n.style)
		default:
			p.stream(n.text)
		}
	}
	p.Text(held[done:])
}

type unfit struct{}

// Unfit gives up on the custom form, since the op is not valid.
func (p *Printer) Unfit() { panic(unfit{}) }

// Require is Unfit unless a condition holds.
func (p *Printer) Require(condition bool) {
	if !condition {
		p.Unfit()
	}
}

// Spec gives the spec of the op being printed.
func (p *Printer) Spec() *dialect.Op { return p.kind.spec }

func (p *Printer) generic(op *ir.Operation) {
	p.out = append(spelling.AppendString(p.out, op.Name()), '(')
	p.Values(op.Operands())
	p.Text(")")
	if successors := op.Successors(); len(successors) > 0 {
		p.Text("[")
		p.Commas(len(successors), func(i int) { p.Successor(successors[i]) })
		p.Text("]")
	}
	if opaque := op.OpaqueProperties(); opaque != nil && len(op.Properties()) == 0 {
		p.out = append(opaque.Append(append(p.out, " <"...)), '>')
	} else if len(op.Properties()) > 0 {
		p.Text(" <")
		p.entries(op.Properties())
		p.Text(">")
	}
	if regions := op.Regions(); len(regions) > 0 {
		p.Text(" (")
		p.Commas(len(regions), func(i int) { p.region(regions[i], ShowEmptyBlock) })
		p.Text(")")
	}
	p.Dict(op.Attrs())
	p.Text(" : (")
	p.TypesOf(op.Operands())
	p.Text(") -> ")
	if results := op.Results(); len(results) == 1 && results[0].Type().Kind() != ir.FunctionType {
		p.Type(results[0].Type())
	} else {
		p.Text("(")
		p.TypesOf(results)
		p.Text(")")
	}
}

// verbatim prints an inexact op as it was read, with its parts as they are now.
func (p *Printer) verbatim(op *ir.Operation) {
	p.Text(op.Name())
	for _, piece := range p.Module.Verbatim(op) {
		if piece.Kind == verbatim.AttrsPiece {
			p.verbatimAttrs(op, piece)
			continue
		}
		p.stream(piece.Text)
		switch piece.Kind {
		case verbatim.OperandPiece:
			p.Value(op.Operands()[piece.Index])
		case verbatim.SuccessorPiece:
			p.Successor(op.Successors()[piece.Index])
		case verbatim.ArgumentPiece:
			p.Value(op.Regions()[piece.Index].Entry().Arguments()[piece.Argument])
		case verbatim.RegionPiece:
			style := ShowEmptyBlock
			if piece.Argument != 0 {
				style = HideArguments
			}
			p.region(op.Regions()[piece.Index], style)
		default:
		}
	}
}

func (p *Printer) verbatimAttrs(op *ir.Operation, piece verbatim.Piece) {
	switch attrs := op.Attrs(); {
	case piece.Index >= 0 && int(p.Module.DictionaryAttr(attrs).ID()) == piece.Index:
		p.Text(piece.Text)
	case len(attrs) > 0 && piece.Argument != 0:
		p.Text(" attributes")
		p.Dict(attrs)
	default:
		p.Dict(attrs)
	}
}
