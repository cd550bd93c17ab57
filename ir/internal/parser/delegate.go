package parser

// ListOf is List with the end of its error messages, such as " in argument list".
func (p *Parser) ListOf(opening, closing, context string, item func()) {
	p.list(opening, closing, context, item)
}

// ParseAs reads the rest of an op as the op of another name, which it becomes.
func (p *Parser) ParseAs(s *State, name string) {
	s.Name = name
	p.refreshKind(s)
	if s.kind.parse == nil {
		p.Errorf(s.Offset, "has no custom assembly form")
	}
	p.defaultDialect = s.kind.defaultDialect
	outer := p.older
	p.older = true
	defer func() { p.older = outer }()
	s.kind.parse(p, s)
}

// InOlderSpelling reports whether the op being read is, or is inside, one that ParseAs renamed.
func (p *Parser) InOlderSpelling() bool { return p.older }

// Explaining runs parse. If that fails, a further error follows at the current token.
func (p *Parser) Explaining(message string, parse func()) {
	op := p.current
	if failed := p.attempt(parse); failed != nil {
		if op != nil {
			message = "custom op '" + op.Name + "' " + message
		}
		last := failed
		for last.next != nil {
			last = last.next
		}
		last.next = failureAt(p.start, "%s", message)
		panic(failed)
	}
}

// Warning runs parse. If that fails, a warning goes with the error, unless it is "".
func (p *Parser) Warning(warning string, parse func()) {
	if failed := p.attempt(parse); failed != nil {
		failed.warning = warning
		panic(failed)
	}
}
