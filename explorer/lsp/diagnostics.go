package lsp

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/affinity/affinity/diag"
)

const (
	// mostDiagnostics keeps a fault in every line of a large model from stalling the editor.
	mostDiagnostics = 1000
	// patience is how long errors are held back for the rest of a check. To show them at
	// once would make the other findings blink at every key.
	patience = time.Second
)

// finding is a diagnostic with its origin: "syntax", "verify", a lint's name, and so on.
type finding struct {
	code string
	*diag.Diagnostic
}

func findingsOf(code string, diagnostics []*diag.Diagnostic) []finding {
	found := make([]finding, len(diagnostics))
	for i, d := range diagnostics {
		found[i] = finding{code, d}
	}
	return found
}

// publisher gathers the diagnostics of a revision.
type publisher struct {
	revision *revision
	timer    *time.Timer

	mutex    sync.Mutex
	found    []protocol.Diagnostic
	overdue  bool
	finished bool
}

func (r *revision) startPublishing() *publisher {
	p := &publisher{revision: r}
	p.timer = time.AfterFunc(patience, func() {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.overdue = true
		if !p.finished && slices.ContainsFunc(p.found, isError) {
			p.send()
		}
	})
	return p
}

func isError(d protocol.Diagnostic) bool { return d.Severity == protocol.DiagnosticSeverityError }

func (p *publisher) add(findings ...finding) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	hadErrors := slices.ContainsFunc(p.found, isError)
	for _, f := range findings {
		p.found = append(p.found, p.revision.convert(f))
	}
	if p.overdue && !hadErrors && slices.ContainsFunc(p.found, isError) {
		p.timer.Reset(patience / 10) // unless the check ends first
	}
}

func (p *publisher) finish() {
	p.timer.Stop()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.finished = true
	p.send()
}

// send publishes the diagnostics, unless their text is no longer the editor's.
func (p *publisher) send() {
	r := p.revision
	params := &protocol.PublishDiagnosticsParams{URI: r.text.uri, Version: protocol.NewOptional(r.text.version), Diagnostics: shown(p.found)}
	r.server.publishing.Lock()
	defer r.server.publishing.Unlock()
	if r.ctx.Err() == nil {
		r.server.notifyDiagnostics(params)
	}
}

// withdrawDiagnostics clears those of a closed document, unless it has been opened again.
func (s *server) withdrawDiagnostics(address, spelled uri.URI) {
	s.publishing.Lock()
	defer s.publishing.Unlock()
	s.mutex.Lock()
	isOpen := s.documents[address] != nil
	s.mutex.Unlock()
	if !isOpen {
		s.notifyDiagnostics(&protocol.PublishDiagnosticsParams{URI: spelled, Diagnostics: []protocol.Diagnostic{}})
	}
}

func (s *server) notifyDiagnostics(params *protocol.PublishDiagnosticsParams) {
	if err := s.conn.Notify(s.ctx, protocol.MethodTextDocumentPublishDiagnostics, params); err != nil && s.ctx.Err() == nil {
		s.log("cannot publish diagnostics: %v", err)
	}
}

// shown drops repeats, which a rule file gives that both verify and lint have. Of too many it keeps the gravest.
func shown(found []protocol.Diagnostic) []protocol.Diagnostic {
	type identity struct {
		place   protocol.Range
		message protocol.InlayHintTooltip
	}
	seen := map[identity]bool{}
	kept := []protocol.Diagnostic{}
	for _, d := range found {
		if !seen[identity{d.Range, d.Message}] {
			seen[identity{d.Range, d.Message}] = true
			kept = append(kept, d)
		}
	}
	if more := len(kept) - mostDiagnostics; more > 0 {
		slices.SortStableFunc(kept, func(a, b protocol.Diagnostic) int { return cmp.Compare(a.Severity, b.Severity) })
		kept = append(kept[:mostDiagnostics], protocol.Diagnostic{
			Severity: protocol.DiagnosticSeverityInformation, Source: protocol.NewOptional("affinity"),
			Message: protocol.String(fmt.Sprintf("%s more are not shown; the commands list them all", diag.Commas(int64(more)))),
		})
	}
	return kept
}

func severityOf(severity diag.Severity) protocol.DiagnosticSeverity {
	switch severity {
	case diag.Error:
		return protocol.DiagnosticSeverityError
	case diag.Warning:
		return protocol.DiagnosticSeverityWarning
	default:
		return protocol.DiagnosticSeverityInformation
	}
}

// convert puts a finding that is about another file, such as the project's, at the start of this one.
func (r *revision) convert(f finding) protocol.Diagnostic {
	d := protocol.Diagnostic{Severity: severityOf(f.Severity), Code: protocol.String(f.code), Source: protocol.NewOptional("affinity")}
	message := f.Text()
	notes := f.Notes
	if r.isOwn(f.File) {
		d.Range = r.rangeOf(f.Diagnostic)
	} else {
		place := f.Position
		place.File = filepath.Base(place.File)
		d.Range = r.text.span(r.text.lineAround(0))
		message = place.String() + ": " + message
		notes = append([]*diag.Diagnostic{f.Diagnostic}, notes...)
	}
	d.Message = protocol.String(diag.Printable(message))
	for _, note := range notes {
		d.RelatedInformation = append(d.RelatedInformation, r.related(note, d.Range))
	}
	return d
}

// name is what the parsers and their diagnostics call the document. A rule file needs its
// path, to find what it includes. A module's name shows in hovers, where a path is too long.
func (r *revision) name() string { return filepath.Base(cmp.Or(r.path, "untitled")) }

func (r *revision) isOwn(file string) bool { return file == "" || file == r.name() || file == r.path }

// related puts a note that has no file to go to at the place of its diagnostic.
func (r *revision) related(note *diag.Diagnostic, fallback protocol.Range) protocol.DiagnosticRelatedInformation {
	location := protocol.Location{URI: r.text.uri, Range: fallback}
	message := note.Text()
	switch {
	case r.isOwn(note.File):
		location.Range = r.rangeOf(note)
	case filepath.IsAbs(note.File):
		column := max(note.Column, 1) - 1
		position := protocol.Position{Line: uint32(max(note.Line, 1) - 1), Character: uint32(column)}
		if column <= len(note.SourceLine) {
			position.Character = unitsIn(note.SourceLine[:column])
		}
		location = protocol.Location{URI: uri.File(note.File), Range: protocol.Range{Start: position, End: position}}
	default:
		message = note.Position.String() + ": " + message
	}
	return protocol.DiagnosticRelatedInformation{Location: location, Message: diag.Printable(message)}
}

// rangeOf gives a diagnostic's own range, or else the word at its position.
func (r *revision) rangeOf(d *diag.Diagnostic) protocol.Range {
	switch {
	case d.Range.Source != nil:
		return r.text.span(d.Range.Start, d.Range.End)
	case d.Line == 0:
		return r.text.span(r.text.lineAround(0))
	}
	start := r.text.offsetOf(d.Position)
	return r.text.span(start, start+wordLength(r.text.content()[start:]))
}

// wordLength measures the name or the string that a text starts with, or else its first character.
func wordLength(text string) int {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 || first == '\n' || first == '\r' {
		return 0
	}
	rest := text[size:]
	if end := strings.IndexAny(rest, "\"\r\n"); first == '"' && end >= 0 && rest[end] == '"' {
		return size + end + 1
	}
	if !isWordRune(first) && !strings.ContainsRune("%@^#!", first) {
		return size
	}
	word := rest[:len(rest)-len(strings.TrimLeftFunc(rest, isWordRune))]
	return size + len(strings.TrimRight(word, "."))
}

func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '.' || r == '$'
}
