package parser

import "strings"

// atEnd reports whether the current token is no longer the op's. Nothing in the
// grammar ends an op, so this looks for a line that starts like another.
func (r *recovery) atEnd() bool {
	switch {
	case r.kind == EOF || r.At("{-#"):
		return true
	case len(r.closers) > 0:
		return false
	case r.At("}") || r.atLocation():
		return true
	case !r.startsLine() || r.previous == "," || r.previous == ":" || r.previous == "=" || r.previous == "->":
		return false
	case r.kind == BlockName || r.kind == Invalid:
		return true
	case r.kind == HashName || r.kind == BangName:
		next := r.peek()
		return next.At("=")
	default:
		return r.startsOp(r.lexer)
	}
}

// refuseNextOp keeps a line that lacks its end from taking in those after it.
func (r *recovery) refuseNextOp() {
	column := r.column()
	if r.kind != Invalid && (column == midLine || column > r.indent || !r.startsOp(r.lexer)) {
		return
	}
	if len(r.closers) > 0 {
		r.wrongToken("expected '" + string(r.closers[len(r.closers)-1]) + "' in '" + r.s.Name + "'")
	}
	r.wrongToken("expected more of '" + r.s.Name + "'")
}

// atLocation tells `loc(...)` from a clause of that name, such as PDL's `loc([%op])`.
func (r *recovery) atLocation() bool {
	return r.At("loc") && r.byteAt(r.end) == '(' && r.byteAt(r.end+1) != '['
}

// MayStartOp reports whether the current token, a keyword, could be the name of the next op.
func (p *Parser) MayStartOp() bool {
	next := p.peek()
	return p.startsLine() && !next.At("=")
}

// startsOp reports whether the tokens from l on look like the start of an op.
func (p *Parser) startsOp(l lexer) bool {
	switch l.kind {
	case String:
		next := l.peek()
		return next.At("(")
	case Keyword:
		next := l.peek()
		return !next.At("=") && !next.At(",") &&
			(strings.Contains(l.Token(), ".") || l.byteAt(l.end) != '(' && p.isBareOp(l.Token()))
	case ValueName:
		for l.kind == ValueName {
			if l = l.peek(); l.At(":") {
				l = l.peek().peek()
			}
			if !l.At(",") {
				break
			}
			l = l.peek()
		}
		next := l.peek()
		return l.At("=") && (next.kind == Keyword || next.kind == String)
	default:
		return false
	}
}

func (p *Parser) isBareOp(word string) bool {
	return word == "yield" || p.kindOf("builtin."+word).known() || p.kindOf("func."+word).known() || p.kindOf(word).known()
}

// atRegion tells a region's `{` from that of a dictionary or of dynamic sizes.
func (p *Parser) atRegion(hasArguments bool) bool {
	first := p.peek()
	switch second := first.peek(); {
	case first.At("}"):
		return hasArguments || first.startsLine()
	case first.kind == BlockName:
		return true
	case first.kind == Keyword && second.At("}"):
		// One word is a unit attribute or a terminator.
		word := first.Token()
		return p.startsOp(first) && (first.startsLine() ||
			strings.HasSuffix(word, "yield") || strings.HasSuffix(word, "return") || strings.HasSuffix(word, "terminator"))
	case first.kind == Keyword && first.startsLine() && (second.kind == ValueName || second.kind == SymbolName):
		return true // an op of a default dialect that has no spec
	default:
		return p.startsOp(first)
	}
}

// skipAngles passes over `<...>`, unless it holds values, spans lines or is a comparison.
func (r *recovery) skipAngles() bool {
	if r.start < r.plainAnglesUntil || r.start > r.previousEnd && classes[r.byteAt(r.end)]&blank != 0 {
		return false
	}
	if r.lineEnd < r.start {
		r.lineEnd = lineEnd(r.text, r.start)
	}
	line := lexer{text: r.text[:r.lineEnd]}
	end, failed := line.balancedEnd(r.start)
	if failed != nil || strings.Contains(r.text[r.start:end], "%") {
		r.plainAnglesUntil = r.lineEnd
		return false
	}
	if strings.Contains(r.text[r.start:end], "@") {
		r.noteSymbolsBefore(end)
	}
	r.Reset(end)
	return true
}

// noteSymbolsBefore reads up to an offset, and keeps the references to symbols on the way.
func (r *recovery) noteSymbolsBefore(end int) {
	r.Try(func() {
		for r.start < end {
			if r.kind == SymbolName {
				r.symbolRefs = append(r.symbolRefs, r.symbolRef())
			} else {
				r.Next()
			}
		}
	})
}
