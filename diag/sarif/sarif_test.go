package sarif_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/diag/sarif"
)

func TestLog(t *testing.T) {
	source := diag.NewSource("my models/a.mlir", "é x\n")
	remark := source.At(len("é "), diag.Remark, "slow").WithHint("hoist it").
		WithNote(&diag.Diagnostic{Position: diag.Position{File: "/b.mlir"}, Message: "see this"})
	text, err := json.Marshal(sarif.New("v1", []sarif.Finding{{Rule: "speed", Diagnostic: remark}}))
	require.NoError(t, err)
	hinted, err := json.Marshal(remark.Text())
	require.NoError(t, err)
	assert.JSONEq(t, `{"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [{
		"tool": {"driver": {"name": "affinity", "version": "v1", "rules": [{"id": "speed"}]}},
		"results": [{"ruleId": "speed", "level": "note", "message": {"text": `+string(hinted)+`},
			"locations": [{"physicalLocation": {
				"artifactLocation": {"uri": "my%20models/a.mlir"}, "region": {"startLine": 1, "startColumn": 3}}}],
			"relatedLocations": [{
				"physicalLocation": {"artifactLocation": {"uri": "file:///b.mlir"}}, "message": {"text": "see this"}}]}]}]}`, string(text))
}

func TestRangesFixesAndRepeatedNotes(t *testing.T) {
	source := diag.NewSource("a", "😀 old\né\n")
	d := source.Over(len("😀 "), len("😀 old\né"), diag.Error, "bad").
		WithNote(source.Errorf(0, "here")).WithNote(source.Errorf(0, "here")).
		WithFix("renew", diag.Edit{Range: source.Range(len("😀 "), len("😀 old")), Text: "new"})
	text, err := json.Marshal(sarif.New("v1", []sarif.Finding{{Rule: "r", Diagnostic: d}}).Runs[0].Results)
	require.NoError(t, err)
	assert.JSONEq(t, `[{"ruleId": "r", "level": "error", "message": {"text": "bad"},
		"locations": [{"physicalLocation": {"artifactLocation": {"uri": "a"},
			"region": {"startLine": 1, "startColumn": 4, "endLine": 2, "endColumn": 2}}}],
		"relatedLocations": [{"message": {"text": "here"},
			"physicalLocation": {"artifactLocation": {"uri": "a"}, "region": {"startLine": 1, "startColumn": 1}}}],
		"fixes": [{"description": {"text": "renew"}, "artifactChanges": [{"artifactLocation": {"uri": "a"}, "replacements": [{
			"deletedRegion": {"startLine": 1, "startColumn": 4, "endLine": 1, "endColumn": 7}, "insertedContent": {"text": "new"}}]}]}]}]`, string(text))
}
