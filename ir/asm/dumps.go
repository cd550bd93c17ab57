package asm

import (
	"strings"
)

// Dump is one module or function in a log that --mlir-print-ir-after-all wrote.
type Dump struct {
	Part
	// Title is the header's text, such as "After CSE (cse)".
	Title string
	// Pass is the name of the pass, such as "CSE", and Flag its name on the
	// command line, such as "cse", or "".
	Pass, Flag string
	// Before reports that the dump shows what the pass was given.
	Before bool
}

// IsOf reports whether the dump belongs to a pass, given by either name.
func (d Dump) IsOf(pass string) bool {
	pass = strings.TrimLeft(pass, "-")
	unqualified := d.Pass[strings.LastIndexByte(d.Pass, ':')+1:]
	return pass != "" && (pass == d.Flag || strings.EqualFold(pass, d.Pass) || strings.EqualFold(pass, unqualified))
}

// Dumps lists the dumps of a log, or gives nil if the part is no log. What else
// the compiler wrote between them is left out.
func (p Part) Dumps() []Dump {
	var dumps []Dump
	for _, line := range p.linesWith("IR Dump ") { // a search is fast if its first byte is rare
		opening, title, _ := strings.Cut(line.Text(), " IR Dump ")
		if opening != "// -----//" && opening != "// ***" && opening != "***" {
			continue
		}
		if len(dumps) > 0 {
			dumps[len(dumps)-1].End = line.Start
		}
		dump := dumpTitled(strings.TrimRight(title, "/-* \r\n"))
		dump.Part = p.span(line.End, p.End)
		dumps = append(dumps, dump)
	}
	for i := range dumps {
		dumps[i].End = dumps[i].Start + dumpLength(dumps[i].Text())
	}
	return dumps
}

func dumpTitled(title string) Dump {
	when, rest, _ := strings.Cut(title, " ")
	dump := Dump{Title: title, Before: when == "Before"}
	rest, _, _ = strings.Cut(rest, " ('")
	if at := strings.LastIndex(rest, " ("); at >= 0 {
		rest, dump.Flag = rest[:at], strings.TrimSuffix(rest[at+2:], ")")
	} else if name, flag, found := strings.Cut(rest, ": "); found {
		rest = name
		dump.Flag, _, _ = strings.Cut(flag, "{")
	}
	dump.Pass = strings.TrimSuffix(rest, " Failed")
	return dump
}

// dumpLength finds the end of a dump by its layout: aliases, one op whose inner
// lines are indented, aliases of locations, and metadata.
func dumpLength(text string) int {
	length, seenOp := 0, false
	for line := range strings.Lines(text) {
		switch {
		case strings.ContainsRune(" \t\r\n}^{", rune(line[0])), strings.HasPrefix(line, "//"), strings.HasPrefix(line, "#-}"):
		case line[0] == '#' || line[0] == '!':
			if seenOp && !strings.Contains(line, "= loc(") && !strings.HasPrefix(line, "#di_") {
				return length
			}
		case seenOp:
			return length
		default:
			seenOp = true
		}
		length += len(line)
	}
	return length
}
