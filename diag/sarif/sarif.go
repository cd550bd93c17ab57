// Package sarif gives diagnostics the form of SARIF 2.1.0, which code review tools read.
package sarif

import (
	"net/url"
	"path/filepath"
	"unicode/utf16"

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
}

type message struct {
	Text string `json:"text"`
}

type location struct {
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region region `json:"region,omitzero"`
	} `json:"physicalLocation"`
	Message message `json:"message,omitzero"`
}

type region struct {
	Line   int `json:"startLine"`
	Column int `json:"startColumn,omitempty"`
}

// New gives the log of one run of a version of affinity.
func New(version string, findings []Finding) Log {
	r := run{Results: []result{}}
	tool := driver{Name: "affinity", Version: version, Rules: []rule{}}
	listed := map[string]bool{}
	for _, f := range findings {
		if !listed[f.Rule] {
			listed[f.Rule], tool.Rules = true, append(tool.Rules, rule{f.Rule})
		}
		r.Results = append(r.Results, resultOf(f))
	}
	r.Tool.Driver = tool
	return Log{Schema: "https://json.schemastore.org/sarif-2.1.0.json", Version: "2.1.0", Runs: []run{r}}
}

func resultOf(f Finding) result {
	r := result{RuleID: f.Rule, Level: string(f.Severity), Message: message{f.Text()}, Locations: []location{locate(f.Diagnostic)}}
	if f.Severity == diag.Remark {
		r.Level = string(diag.Note)
	}
	for _, note := range f.Notes {
		related := locate(note)
		related.Message.Text = note.Text()
		r.Related = append(r.Related, related)
	}
	return r
}

func locate(d *diag.Diagnostic) (l location) {
	address := url.URL{Path: filepath.ToSlash(d.File)}
	if filepath.IsAbs(d.File) {
		address.Scheme = "file"
	}
	l.Physical.Artifact.URI = address.String()
	l.Physical.Region = region{d.Line, d.Column}
	// Our columns count bytes, and SARIF's count UTF-16 units.
	if before := d.Column - 1; before > 0 && before <= len(d.SourceLine) {
		l.Physical.Region.Column = len(utf16.Encode([]rune(d.SourceLine[:before]))) + 1
	}
	return l
}
