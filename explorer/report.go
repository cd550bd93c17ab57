package explorer

import (
	"context"
	"embed"
	"encoding/json"
	"io"
	"io/fs"
	"strings"

	"github.com/affinity/affinity/explorer/compare"
	"github.com/affinity/affinity/rules/lint"
)

//go:embed page/*.html page/*.css page/*.js
var pageFiles embed.FS

// WriteReport writes one HTML page that needs no network: an overview of how the model is split,
// its traffic, its findings, and its source with each tensor's why. A finding that has Fixes
// shows them as a diff. The lints must have run with placement.Options.Causes.
func WriteReport(ctx context.Context, w io.Writer, linted *lint.Report) error {
	return WriteComparison(ctx, w, linted, nil)
}

// WriteComparison is WriteReport with a view of what changed since an earlier version.
// The change is what [compare.Reports] gave for that version and linted, or nil for none.
func WriteComparison(ctx context.Context, w io.Writer, linted *lint.Report, change *compare.Change) error {
	data, err := gather(ctx, linted, change)
	if err != nil {
		return err
	}
	page := strings.NewReplacer("/*style*/", joinFiles("page/*.css"), "/*script*/", joinFiles("page/*.js")).Replace(joinFiles("page/page.html"))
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

// joinFiles gives the embedded files that match a pattern, in the order of their names. Reading them cannot fail.
func joinFiles(pattern string) string {
	var joined strings.Builder
	names, _ := fs.Glob(pageFiles, pattern)
	for _, name := range names {
		text, _ := pageFiles.ReadFile(name)
		joined.Write(text)
	}
	return joined.String()
}
