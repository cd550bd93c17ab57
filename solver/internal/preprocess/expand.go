package preprocess

import "strings"

// expander replaces macros in a stream of tokens: those of its frames, last
// frame first, and then, if it may, those of the file.
type expander struct {
	*reader
	frames    []frame
	readsFile bool
	nesting   int
	// limit is the count of tokens at which this use of a macro is too large.
	limit int
}

// frame is what is left of one macro's replacement.
type frame struct {
	macro  *macro
	tokens []token
}

// expandInText writes the expansion of a macro's name in running text.
func (r *reader) expandInText(name token) error {
	r.flush(name.at)
	name.spaced = false
	e := &expander{reader: r, frames: []frame{{tokens: []token{name}}}, readsFile: true, limit: r.tokens + maxExpansion}
	tokens, err := e.expandAll()
	if err != nil {
		return err
	}
	for _, t := range tokens {
		if t.spaced || len(r.out) > 0 && wouldMerge(r.out[len(r.out)-1], t.text[0]) {
			r.out = append(r.out, ' ')
		}
		r.write(t.text, t.at, false)
	}
	if r.at < len(r.Text) && len(r.out) > 0 && wouldMerge(r.out[len(r.out)-1], r.Text[r.at]) {
		r.out = append(r.out, ' ')
	}
	r.pending = r.at
	return r.checkOutput(name.at)
}

// wouldMerge says whether two tokens would read as one word, or start a comment.
func wouldMerge(last, first byte) bool {
	return isWordByte(last) && isWordByte(first) || last == '/' && strings.IndexByte("/*", first) >= 0
}

func (r *reader) expandLine(line []token) ([]token, error) {
	return (&expander{reader: r, frames: []frame{{tokens: line}}, limit: r.tokens + maxExpansion}).expandAll()
}

func (e *expander) expandArgument(argument []token, use token) ([]token, error) {
	if e.nesting >= maxDepth {
		return nil, e.Errorf(use.at, "macros are nested more than %d deep", maxDepth)
	}
	if err := e.charge(argument, use); err != nil {
		return nil, err
	}
	return (&expander{reader: e.reader, frames: []frame{{tokens: argument}}, nesting: e.nesting + 1, limit: e.limit}).expandAll()
}

// charge counts tokens against the limits. A long one counts as several, since
// '#' and '##' can double a token's length at each step.
func (e *expander) charge(tokens []token, use token) error {
	for _, t := range tokens {
		e.tokens += 1 + len(t.text)/32
	}
	switch {
	case e.tokens > e.limit:
		return e.Errorf(use.at, "this macro expands to more than %d tokens", maxExpansion)
	case e.tokens > maxTotalTokens:
		return e.Errorf(use.at, "macros expand to more than %d tokens in all", maxTotalTokens)
	}
	return nil
}

// exhausted drops the frames that are used up, and says whether none is left.
func (e *expander) exhausted() bool {
	for len(e.frames) > 0 {
		top := e.frames[len(e.frames)-1]
		if len(top.tokens) > 0 {
			return false
		}
		if top.macro != nil {
			top.macro.expanding = false
		}
		e.frames = e.frames[:len(e.frames)-1]
	}
	return true
}

func (e *expander) next() token {
	if e.exhausted() {
		if e.readsFile {
			return e.significant(true)
		}
		return token{}
	}
	top := &e.frames[len(e.frames)-1]
	t := top.tokens[0]
	top.tokens = top.tokens[1:]
	if t.kind == word && e.macros[t.text] != nil && e.macros[t.text].expanding {
		t.noExpand = true
	}
	return t
}

// acceptBracket takes an opening bracket, if one comes next.
func (e *expander) acceptBracket() bool {
	if !e.exhausted() {
		return e.frames[len(e.frames)-1].tokens[0].text == "(" && e.next().text == "("
	}
	start := e.at
	if e.next().text != "(" {
		e.at = start
	}
	return e.at != start
}

func (e *expander) expandAll() ([]token, error) {
	out := []token{}
	for !e.exhausted() {
		t := e.next()
		m := e.macros[t.text]
		switch {
		case m == nil || t.noExpand || m.function && !e.acceptBracket():
			out = append(out, t)
		case m.builtin:
			out = append(out, e.builtinValue(t))
		default:
			if err := e.enter(m, t); err != nil {
				return nil, err
			}
		}
	}
	return out, nil
}

func (e *expander) enter(m *macro, use token) error {
	e.traceUse(m, use)
	args, err := e.arguments(m, use)
	if err != nil {
		return err
	}
	tokens, err := e.substitute(m, use, args)
	if err != nil {
		return err
	}
	if len(tokens) > 0 {
		tokens[0].spaced = use.spaced
	}
	m.expanding = true
	e.frames = append(e.frames, frame{m, tokens})
	return nil
}

// arguments reads up to the bracket that closes a use of m.
func (e *expander) arguments(m *macro, use token) ([][]token, error) {
	if !m.function {
		return nil, nil
	}
	args := [][]token{nil}
	for depth := 1; ; {
		t := e.next()
		if t.kind == end {
			return nil, e.Errorf(use.at, "the arguments of macro '%s' have no closing bracket", m.name)
		}
		depth += nesting(t)
		if depth == 0 {
			break
		}
		if t.text == "," && depth == 1 && (!m.variadic || len(args) < len(m.parameters)) {
			args = append(args, nil)
		} else {
			args[len(args)-1] = append(args[len(args)-1], t)
		}
	}
	switch {
	case len(m.parameters) == 0 && len(args) == 1 && args[0] == nil:
		return nil, nil
	case m.variadic && len(args) == len(m.parameters)-1:
		return append(args, nil), nil
	case len(args) != len(m.parameters):
		return nil, e.Errorf(use.at, "wrong number of arguments for macro '%s': it takes %d, and is given %d", m.name, len(m.parameters), len(args))
	}
	return args, nil
}
