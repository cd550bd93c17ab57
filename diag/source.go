package diag

import (
	"fmt"
	"sort"
	"strings"
	"sync"
)

// Position is a place in a file. Lines and columns count from 1, columns in
// bytes. A zero Line means the file as a whole.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

func (p Position) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Source is a named text. Parsers keep byte offsets into it, and pay for lines
// and columns only when one is shown. It is safe for concurrent use.
type Source struct {
	Name string
	Text string

	index      sync.Once
	lineStarts []int
}

// NewSource names a text.
func NewSource(name, text string) *Source {
	return &Source{Name: name, Text: text}
}

// Position gives the line and column of a byte offset.
func (s *Source) Position(offset int) Position {
	offset = min(max(offset, 0), len(s.Text))
	starts := s.lines()
	line := sort.SearchInts(starts, offset+1)
	return Position{File: s.Name, Line: line, Column: offset - starts[line-1] + 1}
}

// Line gives the text of a line without its ending, or "" if there is none.
func (s *Source) Line(line int) string {
	starts := s.lines()
	if line < 1 || line > len(starts) {
		return ""
	}
	end := len(s.Text)
	if line < len(starts) {
		end = starts[line] - len("\n")
	}
	return strings.TrimSuffix(s.Text[starts[line-1]:end], "\r")
}

// LineCount gives the number of lines, counting an empty last one.
func (s *Source) LineCount() int { return len(s.lines()) }

// At makes a diagnostic at a byte offset.
func (s *Source) At(offset int, severity Severity, message string) *Diagnostic {
	position := s.Position(offset)
	return &Diagnostic{Position: position, Severity: severity, Message: message, SourceLine: s.Line(position.Line)}
}

// Over makes a diagnostic about the bytes between two offsets.
func (s *Source) Over(start, end int, severity Severity, message string) *Diagnostic {
	d := s.At(start, severity, message)
	d.Range = s.Range(start, end)
	return d
}

// Errorf makes an error at a byte offset.
func (s *Source) Errorf(offset int, format string, args ...any) *Diagnostic {
	return s.At(offset, Error, fmt.Sprintf(format, args...))
}

func (s *Source) lines() []int {
	s.index.Do(func() {
		s.lineStarts = make([]int, 1, strings.Count(s.Text, "\n")+1)
		for start := 0; ; {
			length := strings.IndexByte(s.Text[start:], '\n')
			if length < 0 {
				return
			}
			start += length + 1
			s.lineStarts = append(s.lineStarts, start)
		}
	})
	return s.lineStarts
}
