// Package verbatim describes the text of an op that was read inexactly. No spec says
// how to print such an op, so the parser keeps its text as pieces, cut where an operand,
// a successor or a region stood. The printer fills those in as they are by then.
package verbatim

// Piece is a run of an inexact op's text, and the part of the op that follows it.
type Piece struct {
	Text string
	Kind Kind
	// Index picks the operand, successor or region.
	Index int
	// Argument picks the entry argument of region Index.
	Argument int
}

// Kind says what follows the text of a Piece.
type Kind uint8

// The kinds of piece.
const (
	TextPiece      Kind = iota // nothing
	OperandPiece               // an operand's name
	SuccessorPiece             // a block's name
	ArgumentPiece              // the name of a region's entry argument
	RegionPiece                // a region; Argument is 1 if its entry arguments were named before it
	// AttrsPiece is the discardable attributes. Text spells the dictionary whose
	// id is Index, or Index is -1. Argument is 1 if they need the word `attributes`.
	AttrsPiece
)
