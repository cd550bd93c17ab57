package main

import (
	"regexp"
	"slices"
	"strings"
)

var (
	printsize        = regexp.MustCompile(`(?m)^(\s*)\.printsize\b`)
	plainDeclaration = regexp.MustCompile(`(?m)^\s*\.decl [^)]*[^()]\)[ \t]*$`)
	stringOrComment  = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|//.*|/\*(?s:.*?)\*/`)
	ruleBody         = regexp.MustCompile(`:-(?:"(?:[^"\\\n]|\\.)*"|[^."]|\.\w)*`)
)

// withOutputs makes a program write the relations whose sizes it prints.
func withOutputs(program string) string { return printsize.ReplaceAllString(program, "$1.output") }

// withBrie asks Soufflé for tries wherever the program chose no storage.
func withBrie(program string) string { return plainDeclaration.ReplaceAllString(program, "$0 brie") }

// reversed writes the literals of each rule's body in the opposite order.
func reversed(program string) string {
	program = stringOrComment.ReplaceAllStringFunc(program, func(text string) string {
		if text[0] == '"' {
			return text
		}
		return " "
	})
	return ruleBody.ReplaceAllStringFunc(program, func(body string) string {
		alternatives := splitOutsideBrackets(strings.TrimPrefix(body, ":-"), ';')
		for i, alternative := range alternatives {
			literals := splitOutsideBrackets(alternative, ',')
			slices.Reverse(literals)
			alternatives[i] = strings.Join(literals, ", ")
		}
		return ":- " + strings.Join(alternatives, " ; ")
	})
}

func splitOutsideBrackets(text string, separator byte) (parts []string) {
	masked := stringOrComment.ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat("_", len(s)) })
	start, depth := 0, 0
	for i, c := range []byte(masked) {
		switch {
		case strings.IndexByte("([{", c) >= 0:
			depth++
		case strings.IndexByte(")]}", c) >= 0:
			depth--
		case c == separator && depth == 0:
			parts = append(parts, strings.TrimSpace(text[start:i]))
			start = i + 1
		}
	}
	return append(parts, strings.TrimSpace(text[start:]))
}
