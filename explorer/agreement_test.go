package explorer_test

import (
	"context"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/affinity/affinity/explorer"
	"github.com/affinity/affinity/explorer/overview"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
)

var (
	analyzer = sync.OnceValue(func() *placement.Analyzer { return must(placement.New(context.Background())) })
	linter   = sync.OnceValue(func() *lint.Linter { return must(lint.New(context.Background())) })
)

func TestAnalyzeLintAndWhyAgree(t *testing.T) {
	defaultFlag(t, "rapid.seed", "1")
	checks := "60"
	if testing.Short() {
		checks = "10"
	}
	defaultFlag(t, "rapid.checks", checks)
	rapid.Check(t, func(t *rapid.T) {
		text := drawProgram(t)
		require.Empty(t, disagreements(t.Context(), parse(text)), text)
	})
}

// defaultFlag sets a flag, unless the command line has.
func defaultFlag(t *testing.T, name, value string) {
	if f := flag.Lookup(name); f.Value.String() == f.DefValue {
		require.NoError(t, f.Value.Set(value))
	}
}

// answers is what the three commands say of one module, each from a solve of its own.
type answers struct {
	analyze  []overview.Tensor
	findings []lint.Finding
	why      []explorer.Answer
}

// disagreements compares the devices of each tensor, and the lines where devices meet.
func disagreements(ctx context.Context, module *ir.Module) []string {
	var a answers
	for _, group := range overview.Of(must(analyzer().Analyze(ctx, module, placement.Options{}))).Groups {
		a.analyze = append(a.analyze, group.Tensors...)
	}
	a.findings = must(linter().Lint(ctx, module, lint.Options{})).Findings
	explained := must(analyzer().Analyze(ctx, module, placement.Options{Causes: true}))
	causes := must(explorer.NewCauses(explained))
	for id := range explained.Values() {
		if _, position := explained.Index.Cell(id); explained.Index.Value(id) != nil || position < 0 {
			a.why = append(a.why, causes.Why(id)...)
		}
	}
	return slices.Concat(a.devicesOfWhy(), a.devicesOfLint(), a.meetingsOfWhy(), a.meetingsOfLint(), a.unknownsOfAnalyze())
}

// shows reports whether analyze has a tensor of that name and line on just those devices.
func (a answers) shows(name string, line int, devices []string) bool {
	return slices.ContainsFunc(a.analyze, func(t overview.Tensor) bool {
		return t.Name == name && (line == 0 || t.Line == line) && slices.Equal(t.Devices, devices)
	})
}

func (a answers) devicesOfWhy() (wrong []string) {
	for _, answer := range a.why {
		if !a.shows(answer.Value, answer.Line, answer.Devices) {
			wrong = append(wrong, "analyze denies that "+answer.Summary)
		}
		for _, chain := range answer.Chains {
			if slices.ContainsFunc(chain.Steps, func(s explorer.Step) bool { return s.Text == "" }) {
				wrong = append(wrong, "why has a step with no words, under "+chain.Title)
			}
		}
		for _, device := range answer.Devices {
			leadsThere := func(c explorer.Chain) bool {
				return c.Device == device && (len(c.Steps) > 0 || answer.State == placement.Default)
			}
			if !slices.ContainsFunc(answer.Chains, leadsThere) {
				wrong = append(wrong, fmt.Sprintf("why has no chain from %s to %s", device, answer.Value))
			}
		}
	}
	return wrong
}

var claimOfLint = regexp.MustCompile(`^(\S+) is (?:already )?on (\w+)(?: and (\w+))?$`)

func (a answers) devicesOfLint() (wrong []string) {
	for _, f := range a.findings {
		messages := []string{f.Message}
		for _, note := range f.Notes {
			messages = append(messages, note.Message)
		}
		for _, message := range messages {
			if claim := claimOfLint.FindStringSubmatch(message); claim != nil && !a.shows(claim[1], 0, strings.Fields(claim[2]+" "+claim[3])) {
				wrong = append(wrong, "analyze denies that "+message)
			}
		}
	}
	return wrong
}

// lintsOfMeetings has the lints that may report each kind of meeting. The other kinds are no mistakes.
var lintsOfMeetings = map[string][]string{
	"operands": {"mixed-devices"}, "paths": {"mixed-devices"}, "stated": {"mixed-devices"}, "cycle": {"mixed-devices"},
	"wanted": {"shared-unplaced"}, "cloned": {"cloned-producer", "shared-unplaced"},
}

func (a answers) meetingsOfWhy() (wrong []string) {
	for _, answer := range a.why {
		accounted := len(answer.Devices) < 2
		for _, chain := range answer.Chains {
			accounted = accounted || chain.At != nil || strings.HasPrefix(chain.Title, "A pin holds")
			names := lintsOfMeetings[chain.Meeting]
			reports := func(f lint.Finding) bool { return f.Line == chain.At.Line && slices.Contains(names, f.Name) }
			if names != nil && !slices.ContainsFunc(a.findings, reports) {
				wrong = append(wrong, fmt.Sprintf("for %s, lint denies that %s (%s)", answer.Value, chain.Title, chain.Meeting))
			}
		}
		if !accounted {
			wrong = append(wrong, "why shows no meeting though "+answer.Summary)
		}
	}
	return wrong
}

// meetingsOfLint asks why about what the line of each finding defines.
func (a answers) meetingsOfLint() (wrong []string) {
	for _, f := range a.findings {
		if f.Name != "mixed-devices" {
			continue
		}
		asked, shown := false, false
		for _, answer := range a.why {
			asked = asked || answer.Line == f.Line && answer.Column <= f.Column
			shown = shown || slices.ContainsFunc(answer.Chains, func(c explorer.Chain) bool { return c.At != nil && c.At.Line == f.Line })
		}
		if asked && !shown {
			wrong = append(wrong, fmt.Sprintf("why denies that at line %d %s", f.Line, f.Message))
		}
	}
	return wrong
}

func (a answers) unknownsOfAnalyze() (wrong []string) {
	isUnjudged := slices.ContainsFunc(a.findings, func(f lint.Finding) bool { return f.Name == "unjudged" })
	for _, t := range a.analyze {
		switch {
		case t.State != placement.Unknown:
		case t.Cause == nil:
			wrong = append(wrong, t.Name+" is unknown, with no cause")
		case !isUnjudged && slices.ContainsFunc(a.analyze, func(t overview.Tensor) bool { return len(t.Devices) > 0 }):
			wrong = append(wrong, "lint does not say that it cannot judge "+t.Name)
		}
	}
	return wrong
}
