// Package report writes a module's placement as one HTML page that needs no
// network: the source by device, the findings, the traffic, and each tensor's why.
package report

import (
	"context"
	_ "embed" // for the page
	"encoding/json"
	"io"
	"strings"

	"github.com/affinity/affinity/rules/lint"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string
	//go:embed source.js
	sourceJS string
	//go:embed panels.js
	panelsJS string
	//go:embed page.js
	pageJS string
)

// Write writes the page of a lint report whose analysis had placement.Options.Causes.
func Write(ctx context.Context, w io.Writer, linted *lint.Report) error {
	data, err := gather(ctx, linted)
	if err != nil {
		return err
	}
	page := strings.NewReplacer("/*style*/", pageCSS, "/*script*/", pageJS+sourceJS+panelsJS).Replace(pageHTML)
	before, after, _ := strings.Cut(page, "/*data*/")
	if _, err := io.WriteString(w, before); err != nil {
		return err
	}
	// The encoder escapes "<", so no name in the input can end the element that holds the data.
	if err := json.NewEncoder(w).Encode(data); err != nil {
		return err
	}
	_, err = io.WriteString(w, after)
	return err
}
