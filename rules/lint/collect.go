package lint

import (
	"cmp"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/rules/placement"
)

// collect reads the rules' answers into a report.
func collect(result *placement.Result) *Report {
	report := &Report{
		Findings: findings(result), Devices: append([]string{}, result.Devices()...), Traffic: []Route{}, Weights: []Weight{},
		Predicted: library.Relation(result.Facts, "lint_predicted").Len() > 0, Placement: result, Transfers: transfers(result),
	}
	home := func(name facts.Value) Home { return Home(result.Facts.Symbols.Text(name)) }
	for row := range library.Relation(result.Facts, "traffic").Rows() {
		report.Traffic = append(report.Traffic, Route{From: home(row[0]), To: home(row[1]), Amount: amount(row[2:]), InLoops: int(row[5])})
	}
	slices.SortFunc(report.Traffic, func(a, b Route) int { return cmp.Or(devicesFirst(a.From, b.From), devicesFirst(a.To, b.To)) })
	for row := range library.Relation(result.Facts, "weights").Rows() {
		report.Weights = append(report.Weights, Weight{On: home(row[0]), Amount: amount(row[1:])})
	}
	slices.SortFunc(report.Weights, func(a, b Weight) int { return devicesFirst(a.On, b.On) })
	return report
}

func amount(columns []facts.Value) Amount {
	return Amount{Count: int(columns[0]), Bytes: int64(columns[1]), Dynamic: int(columns[2])}
}

func devicesFirst(a, b Home) int {
	switch {
	case a.IsDevice() == b.IsDevice():
		return cmp.Compare(a, b)
	case a.IsDevice():
		return -1
	default:
		return 1
	}
}

func findings(result *placement.Result) []Finding {
	type subject struct{ name, site facts.Value }
	text := result.Facts.Symbols.Text
	notes := map[subject][]*diag.Diagnostic{}
	for row := range library.Relation(result.Facts, "flagged_note").Rows() {
		about := subject{row[0], row[1]}
		notes[about] = append(notes[about], result.At(row[2], diag.Note, text(row[3])))
	}

	all := []Finding{}
	for row := range library.Relation(result.Facts, "finding").Rows() {
		f := Finding{Name: text(row[0]), Op: result.Site(row[1]).Op}
		f.Diagnostic = result.At(f.Op, diag.Severity(text(row[2])), text(row[3])).WithHint(text(row[4]))
		if op := result.Index.Op(f.Op); op != nil {
			f.Source = origin.OfOp(op)
		}
		f.Notes = notes[subject{row[0], row[1]}]
		all = append(all, f)
	}
	for _, related := range notes {
		slices.SortFunc(related, diag.InTextOrder)
	}
	slices.SortFunc(all, func(a, b Finding) int {
		return cmp.Or(diag.InTextOrder(a.Diagnostic, b.Diagnostic), cmp.Compare(a.Name, b.Name))
	})
	return all
}
