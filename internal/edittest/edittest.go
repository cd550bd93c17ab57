// Package edittest makes the edits that a person might, to the text of an MLIR module, for property tests.
package edittest

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// words are the parts of a line that an edit replaces with another of their sort.
var words = []*regexp.Regexp{
	regexp.MustCompile(`%[\w.]+`),
	regexp.MustCompile(`@[\w.]+`),
	regexp.MustCompile(`\^\w+`),
	regexp.MustCompile(`\b\d+\b`),
	regexp.MustCompile(`\b[if]\d+\b|\bindex\b|\btensor<[^<>]*>`),
	regexp.MustCompile(`\b[a-z_]+(\.[a-z_]+)+\b`),
}

var definition = regexp.MustCompile(`^\s*%[\w.]+`)

// Editor changes a text at random. It often undoes its last edits, so that the text stays near to making sense.
type Editor struct {
	random   *rand.Rand
	versions []string
}

// NewEditor starts from a text. The same seed gives the same edits.
func NewEditor(text string, seed uint64) *Editor {
	return &Editor{random: rand.New(rand.NewPCG(seed, 0)), versions: []string{text}}
}

// Next gives the text after one more edit.
func (e *Editor) Next() string {
	if len(e.versions) > 1 && e.random.IntN(5) < 2 {
		e.versions = e.versions[:1+e.random.IntN(len(e.versions)-1)]
	} else {
		e.versions = append(e.versions, e.edited(e.versions[len(e.versions)-1]))
	}
	return e.versions[len(e.versions)-1]
}

func (e *Editor) edited(text string) string {
	lines := strings.SplitAfter(text, "\n")
	at := e.random.IntN(len(lines))
	line := lines[at]
	cut := e.random.IntN(len(line) + 1)
	switch e.random.IntN(12) {
	case 0:
		lines = slices.Delete(lines, at, at+1)
	case 1: // a line that is half typed
		lines[at] = strings.TrimSuffix(line[:cut], "\n") + "\n"
	case 2: // a new one
		lines[at] = strings.TrimSuffix(line[:cut], "\n") + "\n" + line
	case 3:
		slips := []string{"{", "}", "(", "\"", "%", "\n", " ", "// é\n", "$", "^bb9:\n"}
		lines[at] = line[:cut] + pick(e, slips) + line[cut:]
	case 4:
		other := min(at+1+e.random.IntN(2), len(lines)-1)
		lines[at], lines[other] = lines[other], line
	case 5, 6: // copies under new names, at times more than the ids have room for
		for range 1 + e.random.IntN(2)*e.random.IntN(12) {
			name := "  %new" + strings.Repeat("x", e.random.IntN(4)) + string(rune('a'+e.random.IntN(26)))
			lines[at] += definition.ReplaceAllLiteralString(line, name)
		}
	default:
		lines[at] = e.withOtherWord(line, text)
	}
	return strings.Join(lines, "")
}

func (e *Editor) withOtherWord(line, text string) string {
	for _, sort := range e.random.Perm(len(words)) {
		if places := words[sort].FindAllStringIndex(line, -1); places != nil {
			place := pick(e, places)
			return line[:place[0]] + pick(e, append(words[sort].FindAllString(text, -1), line[place[0]:place[1]]+"2")) + line[place[1]:]
		}
	}
	return line
}

func pick[T any](e *Editor, choices []T) T { return choices[e.random.IntN(len(choices))] }
