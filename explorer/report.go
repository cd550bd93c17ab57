package explorer

import (
	"context"
	_ "embed" // for the page
	"encoding/json"
	"io"
	"strings"

	"github.com/affinity/affinity/rules/lint"
)

var (
	//go:embed page/page.html
	pageHTML string
	//go:embed page/page.css
	pageCSS string
	//go:embed page/source.js
	sourceJS string
	//go:embed page/panels.js
	panelsJS string
	//go:embed page/page.js
	pageJS string
)

// WriteReport writes one HTML page that needs no network: the source by device, the findings,
// the traffic, and each tensor's why. The lints must have run with placement.Options.Causes.
func WriteReport(ctx context.Context, w io.Writer, linted *lint.Report) error {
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
