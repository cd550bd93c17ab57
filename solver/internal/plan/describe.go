package plan

import (
	"fmt"
	"strings"

	"github.com/affinity/affinity/solver/internal/core"
)

var (
	comparisonNames = [...]string{core.Equal: "=", core.NotEqual: "!=", core.Less: "<", core.LessOrEqual: "<=", core.Greater: ">", core.GreaterOrEqual: ">="}
	foldNames       = [...]string{core.Count: "count", core.Sum: "sum", core.Min: "min", core.Max: "max", core.Mean: "mean", core.Reduce: "fold"}
)

// String shows the plan, a step on each line. A variable in braces is a whole set.
func (p *Plan) String() string {
	var out strings.Builder
	r := p.Rule
	r.describe(&out, p.Steps, "    ")
	set := core.NoColumn
	if p.OpenHead {
		set = r.Head.SetColumn()
	}
	if r.Removes {
		fmt.Fprintf(&out, "    remove from %s\n", r.Head.Name)
	} else {
		fmt.Fprintf(&out, "    add %s(%s)\n", r.Head.Name, r.names(r.HeadArgs, set))
	}
	return out.String()
}

func (r *Rule) describe(out *strings.Builder, steps []Step, indent string) {
	for i := range steps {
		out.WriteString(indent + r.describeStep(&steps[i]) + "\n")
		r.describe(out, steps[i].Inner, indent+"  ")
	}
}

func (r *Rule) describeStep(step *Step) string {
	switch step.Op {
	case Expand:
		return "for each " + r.name(step.Set)
	case Unite:
		return "{" + r.name(step.Set) + "} = the union of:"
	case Exists:
		return "if any:"
	case Lacks:
		return "if none:"
	case Evaluate, Exclude:
		return r.describeGoal(step.Goal)
	}
	var keys []Slot
	for column := range step.Key.Each {
		keys = append(keys, step.Goal.Args[column])
	}
	verb, by := "scan", ""
	if len(keys) > 0 {
		verb = "look up"
		by = " by " + r.names(keys, core.NoColumn)
	}
	if bounds := step.Bounds; step.IsBounded() {
		verb = "look up"
		by += fmt.Sprintf(", with %s between %s and %s", r.name(step.Goal.Args[bounds.Column]), r.name(bounds.Low), r.name(bounds.High))
	}
	switch {
	case step.Delta:
		verb = "new in"
	case step.Op == Subtract:
		verb = "subtract"
	case step.Use == Intersect:
		verb = "intersect"
	}
	if step.Goal.Old {
		verb += " old"
	}
	return fmt.Sprintf("%s %s(%s)%s", verb, step.Goal.Relation.Name, r.names(step.Goal.Args, step.SetColumn), by)
}

func (r *Rule) describeGoal(goal *Goal) string {
	result := r.name(goal.Result)
	args := r.names(goal.Args, core.NoColumn)
	switch goal.Kind {
	case Compare:
		return fmt.Sprintf("%s %s %s", r.name(goal.Args[0]), comparisonNames[goal.Comparison.Op], r.name(goal.Args[1]))
	case Call:
		return fmt.Sprintf("%s = %s(%s)", result, goal.Call.Function.Name, args)
	case Generate:
		return fmt.Sprintf("%s in %s(%s)", result, goal.Generator.Name, args)
	case Record:
		return fmt.Sprintf("%s = [%s]", result, args)
	case Member:
		if goal.Negated {
			return result + " not in " + args
		}
		return result + " in " + args
	case Aggregate:
		return fmt.Sprintf("%s = %s of:", result, foldNames[goal.Aggregate.Fold])
	case Counter:
		return result + " = a new number"
	}
	return result + " = the round"
}

func (r *Rule) names(slots []Slot, set int) string {
	names := make([]string, len(slots))
	for i, slot := range slots {
		names[i] = r.name(slot)
		if i == set {
			names[i] = "{" + names[i] + "}"
		}
	}
	return strings.Join(names, ", ")
}

func (r *Rule) name(slot Slot) string {
	if slot == Any {
		return "_"
	}
	switch written := r.written[slot].(type) {
	case core.Symbol:
		return fmt.Sprintf("%q", written)
	case core.Constant:
		return fmt.Sprint(int64(written))
	}
	switch {
	case int(slot) < len(r.Source.Variables):
		return r.Source.Variables[slot]
	case r.Constant[slot]:
		return fmt.Sprint(int64(r.Values[slot]))
	}
	return fmt.Sprintf("$%d", int(slot)-len(r.Source.Variables))
}
