package format

import "strings"

// spacing decides where a printed op has spaces. As in MLIR that depends on the
// format alone, and not on which optional parts an op has.
type spacing struct {
	tight           bool // the last thing was an opening bracket, or explicit space
	lastPunctuation bool
}

func (s *spacing) place(elements []*element) {
	for _, e := range elements {
		switch {
		case e.silent || e.kind == newline:
		case e.kind == literal:
			s.placeLiteral(e)
		case e.kind == space || e.kind == noSpace:
			*s = spacing{tight: true, lastPunctuation: e.kind == noSpace}
		case e.kind == attrDict || e.kind == propDict:
			s.lastPunctuation = false // they bring their own space
		case e.kind == optional || e.kind == oilist || e.kind == clause:
			s.place(e.children)
			s.place(e.otherwise)
		default:
			e.spaced = !s.tight || !s.lastPunctuation
			*s = spacing{}
		}
	}
}

func (s *spacing) placeLiteral(e *element) {
	attached := "<>(){}[],"
	if s.lastPunctuation {
		attached = ">)}],"
	}
	single := len(e.text) == 1
	e.spaced = !s.tight && (!single || !strings.Contains(attached, e.text))
	*s = spacing{tight: single && strings.Contains("<({[", e.text), lastPunctuation: !IsKeyword(e.text)}
}
