package preprocess

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
)

// condition is an open #if.
type condition struct {
	at      int
	active  bool // the present branch is being read
	decided bool // no later branch may be
	sawElse bool
}

var directiveNames = []string{"include", "define", "undef", "if", "ifdef", "ifndef", "elif", "else", "endif", "error", "warning", "pragma", "line"}

func (r *reader) skipping() bool {
	return len(r.conditions) > 0 && !r.conditions[len(r.conditions)-1].active
}

// directive carries out the line whose '#' is at an offset.
func (r *reader) directive(at int) error {
	name := r.significant(false)
	args := r.restOfLine()
	switch name.text {
	case "if", "ifdef", "ifndef":
		if len(r.conditions) == maxDepth {
			return r.Errorf(at, "conditionals are nested more than %d deep", maxDepth)
		}
		r.conditions = append(r.conditions, condition{at: at, decided: r.skipping()})
		return r.branch(name, args)
	case "elif", "else", "endif":
		return r.branch(name, args)
	}
	if r.skipping() || name.kind == end || name.kind == number {
		return nil
	}
	switch name.text {
	case "include":
		return r.hashInclude(args, at)
	case "define":
		return r.define(args, at)
	case "undef":
		macro, err := r.macroName(args, at)
		delete(r.macros, macro)
		return err
	case "error":
		return r.Errorf(at, "#error %s", spell(args))
	case "warning":
		r.result.Warnings = append(r.result.Warnings, r.At(at, diag.Warning, "#warning "+spell(args)))
	case "pragma":
		r.pragma(args)
	case "line": // messages give the real place, where the text can be shown
	default:
		hint := diag.DidYouMean(name.text, slices.Values(directiveNames))
		if hint == "" {
			hint = "a comment begins with '//'"
		}
		return r.Errorf(at, "unknown preprocessor directive '#%s'", name.text).WithHint(hint)
	}
	return nil
}

// branch starts or ends a branch of the innermost conditional.
func (r *reader) branch(name token, args []token) error {
	if len(r.conditions) == 0 {
		return r.Errorf(name.at, "#%s without #if", name.text)
	}
	c := &r.conditions[len(r.conditions)-1]
	var err error
	switch {
	case name.text == "endif":
		r.conditions = r.conditions[:len(r.conditions)-1]
	case c.sawElse:
		return r.Errorf(name.at, "#%s after #else", name.text)
	case c.decided:
		c.active = false
	case name.text == "else":
		c.active = true
	case name.text == "ifdef", name.text == "ifndef":
		var macro string
		macro, err = r.macroName(args, name.at)
		c.active = (r.macros[macro] != nil) == (name.text == "ifdef")
	default:
		c.active, err = r.evaluate(args, name.at)
	}
	c.decided = c.decided || c.active
	c.sawElse = name.text == "else"
	return err
}

func (r *reader) macroName(args []token, at int) (string, error) {
	if len(args) == 0 || args[0].kind != word {
		return "", r.Errorf(at, "expected the name of a macro")
	}
	return args[0].text, nil
}

func (r *reader) hashInclude(args []token, at int) error {
	if len(args) > 0 && args[0].kind == word {
		var err error
		if args, err = r.expandLine(args); err != nil {
			return err
		}
	}
	text := spell(args)
	if len(text) > 2 {
		if brackets := text[:1] + text[len(text)-1:]; brackets == `""` || brackets == "<>" {
			return r.include(text[1:len(text)-1], args[0].at)
		}
	}
	return r.Errorf(at, "expected the name of a file in quotes after #include")
}

// dotDirective carries out .include or .once, if the dot at an offset begins one.
func (r *reader) dotDirective(at int) error {
	name := r.Text[r.at:span(r.Text, r.at, isWordByte)]
	if name != "include" && name != "once" || at > 0 && isWordByte(r.Text[at-1]) {
		return nil
	}
	r.flush(at)
	r.at += len(name)
	r.pending = r.at
	if name == "once" {
		r.once()
		return nil
	}
	path := r.significant(true)
	if path.kind != quoted || len(path.text) <= 2 || !strings.HasSuffix(path.text, `"`) {
		return r.Errorf(at, "expected the name of a file in quotes after .include")
	}
	r.pending = r.at
	return r.include(path.text[1:len(path.text)-1], path.at)
}
