// Package sarif gives diagnostics the form of SARIF 2.1.0, which code review tools read.
package sarif

import (
	"net/url"
	"path/filepath"
	"slices"

	"github.com/affinity/affinity/diag"
)

// Finding is a diagnostic and the name of the check that made it.
type Finding struct {
	Rule string
	*diag.Diagnostic
}

// Log is a whole document, for encoding/json.
type Log struct {
	Schema  string `json:"$schema"`
	Version string `json:"version"`
	Runs    []run  `json:"runs"`
}

type run struct {
	Tool struct {
		Driver driver `json:"driver"`
	} `json:"tool"`
	Results []result `json:"results"`
}

type driver struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	Rules   []rule `json:"rules"`
}

type rule struct {
	ID string `json:"id"`
}

type result struct {
	RuleID    string     `json:"ruleId"`
	Level     string     `json:"level"`
	Message   message    `json:"message"`
	Locations []location `json:"locations"`
	Related   []location `json:"relatedLocations,omitempty"`
	Fixes     []fix      `json:"fixes,omitempty"`
}

type message struct {
	Text string `json:"text"`
}

type location struct {
	Physical struct {
		Artifact artifact `json:"artifactLocation"`
		Region   region   `json:"region,omitzero"`
	} `json:"physicalLocation"`
	Message message `json:"message,omitzero"`
}

type artifact struct {
	URI string `json:"uri"`
}

type region struct {
	Line      int `json:"startLine"`
	Column    int `json:"startColumn,omitempty"`
	EndLine   int `json:"endLine,omitempty"`
	EndColumn int `json:"endColumn,omitempty"`
}

type fix struct {
	Description message  `json:"description"`
	Changes     []change `json:"artifactChanges"`
}

type change struct {
	Artifact     artifact      `json:"artifactLocation"`
	Replacements []replacement `json:"replacements"`
}

type replacement struct {
	Deleted  region  `json:"deletedRegion"`
	Inserted message `json:"insertedContent"`
}

// New gives the log of one run of a version of affinity.
func New(version string, findings []Finding) Log {
	r := run{Results: []result{}}
	tool := driver{Name: "affinity", Version: version, Rules: []rule{}}
	listed := map[string]bool{}
	lines := columns{}
	for _, f := range findings {
		if !listed[f.Rule] {
			listed[f.Rule] = true
			tool.Rules = append(tool.Rules, rule{f.Rule})
		}
		r.Results = append(r.Results, resultOf(f, lines))
	}
	r.Tool.Driver = tool
	return Log{Schema: "https://json.schemastore.org/sarif-2.1.0.json", Version: "2.1.0", Runs: []run{r}}
}

func resultOf(f Finding, lines columns) result {
	r := result{RuleID: f.Rule, Level: string(f.Severity), Message: message{f.Text()}, Locations: []location{locate(f.Diagnostic, lines)}}
	if f.Severity == diag.Remark {
		r.Level = string(diag.Note)
	}
	// The schema allows no location twice, but a call site can be twice in a chain of calls.
	listed := map[location]bool{}
	for _, note := range f.Notes {
		related := locate(note, lines)
		related.Message.Text = note.Text()
		if !listed[related] {
			listed[related] = true
			r.Related = append(r.Related, related)
		}
	}
	for _, suggested := range f.Fixes {
		if len(suggested.Edits) > 0 {
			r.Fixes = append(r.Fixes, fixOf(suggested, lines))
		}
	}
	return r
}

// fixOf groups the edits by file.
func fixOf(suggested diag.Fix, lines columns) fix {
	f := fix{Description: message{suggested.Message}}
	for _, edit := range suggested.Edits {
		file := artifactOf(edit.Range.Source.Name)
		i := slices.IndexFunc(f.Changes, func(c change) bool { return c.Artifact == file })
		if i < 0 {
			i = len(f.Changes)
			f.Changes = append(f.Changes, change{Artifact: file})
		}
		f.Changes[i].Replacements = append(f.Changes[i].Replacements, replacement{regionOf(edit.Range, lines), message{edit.Text}})
	}
	return f
}

func locate(d *diag.Diagnostic, lines columns) (l location) {
	l.Physical.Artifact = artifactOf(d.File)
	switch {
	case d.Range.Source != nil:
		l.Physical.Region = regionOf(d.Range, lines)
	case d.Line > 0:
		l.Physical.Region = region{Line: d.Line, Column: lines.convert(d.Position, d.SourceLine)}
	}
	return l
}

func regionOf(r diag.Range, lines columns) region {
	start, end := r.Positions()
	return region{
		Line: start.Line, Column: lines.convert(start, r.Source.Line(start.Line)),
		EndLine: end.Line, EndColumn: lines.convert(end, r.Source.Line(end.Line)),
	}
}

func artifactOf(file string) artifact {
	address := url.URL{Path: filepath.ToSlash(file)}
	if filepath.IsAbs(file) {
		address.Scheme = "file"
	}
	return artifact{address.String()}
}
