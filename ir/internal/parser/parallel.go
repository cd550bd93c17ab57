package parser

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/affinity/affinity/ir"
)

// A long block is read on several cores. Its text is cut into pieces at lines that look
// like the start of an op, going by their indentation. Each piece is parsed into a module
// of its own, in which placeholders stand for the values of earlier pieces. The main parser
// absorbs those modules in order.
//
// The cuts are only a guess. A piece is taken if it ended exactly where the next began, and
// if its names mean in the block what they meant in the piece. Otherwise the main parser
// reads on from there by itself, and so it alone reports errors. The cuts depend on nothing
// but the text, so the module is the same, down to its ids, on any number of cores.

const (
	// A piece starts with cold caches, so it is long, and longer yet in a text that has many.
	minPieceSize = 1 << 20
	maxPieces    = 32
	// maxAliasInPiece bounds the text of an alias that each piece parses again.
	maxAliasInPiece = 64 << 10
	// mostLooks bounds how many times over the text is searched for cuts.
	mostLooks = 3
	never     = math.MaxInt
)

// piece is a run of whole ops, and what came of reading it.
type piece struct {
	start, end int
	done       chan struct{}
	parser     *Parser // nil if it failed
	ops        *ir.Block
}

func (p *Parser) pieceSize() int {
	return cmp.Or(p.options.PieceSize, max(minPieceSize, (len(p.text)-p.first)/maxPieces))
}

// firstSplit gives the offset from which a block that starts here has shown itself long enough to try.
func (p *Parser) firstSplit() int {
	if p.inPiece || p.options.NewSyntax == nil || p.lenient > 0 || p.older {
		return never
	}
	return p.start + p.pieceSize()/8
}

// readInParallel reads as many of a block's ops as it can in pieces, which may be none. It
// gives the offset from which to try again, which is past the current token.
func (p *Parser) readInParallel(block *ir.Block) (next int) {
	// Where indentation does not show the nesting, each enclosing block would guess wrong in turn.
	if p.lookedAhead > mostLooks*len(p.text) {
		return never
	}
	cuts, scanned := p.findCuts()
	p.lookedAhead += scanned - p.start
	next = max(scanned, p.start+1)
	if len(cuts) < 3 {
		return next
	}
	pieces := make([]piece, len(cuts)-1)
	for i := range pieces {
		pieces[i] = piece{start: cuts[i], end: cuts[i+1], done: make(chan struct{})}
	}
	ctx, cancel := context.WithCancel(p.ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()
	var taken atomic.Int64
	around := p.surroundings()
	for range min(runtime.GOMAXPROCS(0), len(pieces)) {
		workers.Go(func() {
			for i := taken.Add(1) - 1; i < int64(len(pieces)) && ctx.Err() == nil; i = taken.Add(1) - 1 {
				around.read(ctx, &pieces[i])
			}
		})
	}
	for i := range pieces {
		select {
		case <-pieces[i].done:
		case <-ctx.Done():
			panic(&failure{fatal: true})
		}
		if !p.absorb(&pieces[i], block) {
			return never
		}
		pieces[i].parser = nil
	}
	return max(next, p.start+1)
}

// findCuts gives the offsets between pieces, from the current token on, and how far it
// looked. It stops where the block seems to end, and at an op that is longer than a piece,
// whose own regions can be shared out.
func (p *Parser) findCuts() (cuts []int, scanned int) {
	size := p.pieceSize()
	line := strings.LastIndexByte(p.text[p.previousEnd:p.start], '\n') + 1
	if line == 0 {
		return nil, p.start + size
	}
	indent := p.start - p.previousEnd - line
	cuts = []int{p.start}
	lastOp := p.start
	for scanned = p.start; ; {
		length := strings.IndexByte(p.text[scanned:min(len(p.text), max(scanned, lastOp+size))], '\n')
		if length < 0 {
			break
		}
		line = scanned + length + 1
		scanned = line
		for p.byteAt(scanned) == ' ' || p.byteAt(scanned) == '\t' {
			scanned++
		}
		c := p.byteAt(scanned)
		if scanned-line > indent || c == '\n' || c == '\r' || c == '/' {
			continue
		}
		if scanned-line < indent || c == '#' || c == '!' || c == '^' {
			break
		}
		if p.looksLikeOp(scanned) {
			lastOp = scanned
			if lastOp-cuts[len(cuts)-1] >= size {
				cuts = append(cuts, lastOp)
			}
		}
	}
	if lastOp-cuts[len(cuts)-1] >= size/4 {
		cuts = append(cuts, lastOp)
	}
	return cuts, scanned
}

// looksLikeOp tells results or an op's name from the other words that may start a line, such as `else`.
func (l *lexer) looksLikeOp(offset int) bool {
	if c := l.byteAt(offset); c == '%' || c == '"' {
		return true
	}
	return strings.Contains(l.text[offset:skip(l.text, offset, inKeyword)], ".")
}

// surroundings is what a piece must know of the place where it stands. Nothing changes it while pieces are read.
type surroundings struct {
	options        Options
	source         *ir.Source
	lexer          lexer
	depth          int
	parent         *State
	defaultDialect string
	typeAliases    map[string]*ir.Type
	attrAliases    map[string]*ir.Attribute
}

func (p *Parser) surroundings() surroundings {
	return surroundings{p.options, p.Module.Source, p.lexer, p.depth, p.current, p.defaultDialect, p.typeAliases, p.attrAliases}
}

// read parses a piece into a new module.
func (s surroundings) read(ctx context.Context, piece *piece) {
	defer close(piece.done)
	s.options.Syntax = s.options.NewSyntax()
	p := newParser(ctx, ir.NewModule(s.source), s.lexer, s.options)
	p.inPiece = true
	p.outer.members = map[Operand]*ir.Value{}
	p.depth = s.depth
	p.current = s.parent
	p.defaultDialect = s.defaultDialect
	p.typeAliases = s.typeAliases
	p.attrAliases = s.attrAliases
	piece.ops = p.Module.NewBlock()
	failed := p.attempt(func() {
		p.Reset(piece.start)
		for p.start < piece.end {
			p.Operation(piece.ops)
		}
	})
	// Branches and distinct attributes refer to more than a piece can know.
	if failed == nil && p.start == piece.end && len(p.region.blocks) == 0 && len(p.distincts) == 0 {
		piece.parser = p
	}
}

// leavePieceIf gives up on a piece at something that depends on the text before it.
func (p *Parser) leavePieceIf(dependent bool) {
	if p.inPiece && dependent {
		panic(&failure{fatal: true})
	}
}

// ownCopy gives what an alias stands for. In a piece that belongs to another module, and is parsed again.
func ownCopy[T interface {
	String() string
	TextSize() int64
}](p *Parser, value T, parse func(string) T) T {
	if !p.inPiece {
		return value
	}
	p.leavePieceIf(value.TextSize() > maxAliasInPiece)
	return parse(value.String())
}

// absorb appends the ops of a piece to a block and moves past them, or changes nothing and gives false.
func (p *Parser) absorb(piece *piece, block *ir.Block) bool {
	other := piece.parser
	if other == nil || len(p.forward) > 0 || !p.findOuterValues(other.outer) || p.redefinesAny(other.Module) {
		return false
	}
	p.Module.Absorb(other.Module, func(placeholder *ir.Value) *ir.Value { return other.outer.values[placeholder.Offset] })
	for op := range piece.ops.Ops() {
		block.Append(op)
	}
	for _, defined := range other.definitions {
		label, _ := defined.Value.Label()
		p.bind(p.values.Cell(label), defined.Value)
	}
	p.pendingLocations = append(p.pendingLocations, other.pendingLocations...)
	p.regionsRead += other.regionsRead
	p.lexer = other.lexer
	return true
}

// outerValues are those that a piece uses and has not defined.
type outerValues struct {
	uses []Operand
	// values holds a placeholder for each use, until findOuterValues puts the real one there.
	values []*ir.Value
	// members finds the placeholders for uses such as %x#1, which a table of labels cannot hold.
	members map[Operand]*ir.Value
}

// resolveOuter gives the placeholder of a value from before the piece. Its Offset is its place in outerValues.
func (p *Parser) resolveOuter(use Operand, t *ir.Type) *ir.Value {
	p.leavePieceIf(t == nil || p.isolated)
	key := Operand{Name: use.Name, Number: use.Number}
	if v := p.outer.members[key]; v != nil {
		p.leavePieceIf(v.Type() != t)
		return v
	}
	v := &ir.Value{Offset: int32(len(p.outer.values))}
	v.SetType(t)
	p.outer.uses = append(p.outer.uses, use)
	p.outer.values = append(p.outer.values, v)
	if use.Number > 0 || use.Offset > 0 && p.byteAt(use.Offset+len(use.Name)) == '#' {
		p.outer.members[key] = v
	} else {
		p.values.Cell(use.Name).Value = v // for good, as it is in sight in the whole piece
	}
	return v
}

// findOuterValues reports whether each value that a piece needs is in sight, with the type of its use.
func (p *Parser) findOuterValues(outer outerValues) bool {
	for i, use := range outer.uses {
		v := p.defined(use)
		if v == nil || p.isGuessed(v) || v.Type().String() != outer.values[i].Type().String() {
			return false
		}
		outer.values[i] = v
	}
	return true
}

// redefinesAny reports whether a value of a piece has a name that is in sight.
func (p *Parser) redefinesAny(piece *ir.Module) bool {
	for id := range piece.NumValues() {
		if label, _ := piece.Value(uint32(id)).Label(); label != "" && p.values.Get(label) != nil {
			return true
		}
	}
	return false
}
