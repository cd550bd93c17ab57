// Package verbatim keeps the text of the ops that were read inexactly, for the
// printer. Its types have no exported methods, so ir embeds them and promises nothing.
package verbatim

// Texts is the part of an ir.Module that holds the texts.
type Texts struct{ all [][]Piece }

// Mark is the part of an ir.Operation that says which text is its own.
type Mark struct{ number uint32 } // from 1

func (t *Texts) texts() *Texts { return t }

func (m *Mark) mark() *Mark { return m }

type (
	module    interface{ texts() *Texts }
	operation interface{ mark() *Mark }
)

// IsSet reports whether the mark is that of an inexact op.
func IsSet(m Mark) bool { return m.number > 0 }

// Get gives the text that followed the name of an inexact op.
func Get(m module, op operation) []Piece { return m.texts().all[op.mark().number-1] }

// Set makes an op inexact. It keeps the pieces.
func Set(m module, op operation, pieces []Piece) {
	texts := m.texts()
	texts.all = append(texts.all, pieces)
	op.mark().number = uint32(len(texts.all))
}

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
