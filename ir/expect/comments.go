package expect

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/affinity/affinity/diag"
)

// expectation is one comment.
type expectation struct {
	offset   int // of the comment
	line     int // of the diagnostic, or 0 for one without a place
	severity diag.Severity
	text     string
	pattern  *regexp.Regexp // set for the -re forms
	met      bool
}

var commentSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`expected-(error|note|remark|warning)(-re)? *(?:@([+-][0-9]+|above|below|unknown))? *\{\{(.*)\}\}$`)
})

// read finds the comments between two offsets. @above and @below skip the lines of other comments.
func read(source *diag.Source, start, end int) (all []*expectation, problems diag.List) {
	var above int
	var below []*expectation
	line, offset := source.Position(start).Line, start
	for text := range strings.Lines(source.Text[start:end]) {
		e, place, err := readComment(strings.TrimRight(text, " \t\r\n"), offset)
		switch {
		case e == nil:
			for _, waiting := range below {
				waiting.line = line
			}
			above = line
			below = nil
		case err != nil:
			problems = append(problems, source.Errorf(e.offset, "%v", err))
		default:
			all = append(all, e)
			switch place {
			case "above":
				e.line = above
			case "below":
				e.line = line
				below = append(below, e)
			case "unknown":
			default:
				distance, _ := strconv.ParseInt(place, 10, 32) // 0 if there is none
				e.line = line + int(distance)
			}
		}
		line = line + 1
		offset = offset + len(text)
	}
	return all, problems
}

// readComment gives nil for a line that expects nothing. Place is what follows the "@".
func readComment(line string, offset int) (e *expectation, place string, err error) {
	if !strings.Contains(line, "expected-") {
		return nil, "", nil
	}
	parts := commentSyntax().FindStringSubmatch(line)
	if parts == nil {
		return nil, "", nil
	}
	e = &expectation{offset: offset + len(line) - len(parts[0]), severity: diag.Severity(parts[1]), text: parts[4]}
	if parts[2] != "" {
		e.pattern, err = compile(e.text)
	}
	return e, parts[3], err
}

// compile reads text in which regular expressions stand between {{ and }}.
func compile(text string) (*regexp.Regexp, error) {
	var whole strings.Builder
	for {
		literal, rest, found := strings.Cut(text, "{{")
		whole.WriteString(regexp.QuoteMeta(literal))
		if !found {
			break
		}
		var expression string
		if expression, text, found = strings.Cut(rest, "}}"); !found {
			return nil, errors.New("found start of regex with no end '}}'")
		}
		whole.WriteString("(" + expression + ")")
	}
	pattern, err := regexp.Compile(whole.String())
	if err != nil {
		return nil, fmt.Errorf("invalid regex: %w", err)
	}
	return pattern, nil
}
