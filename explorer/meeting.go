package explorer

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/rules/placement"
)

// findMeetings gives, for each link of a chain that leads away from a meeting, the chain's first link.
func (c *Causes) findMeetings() map[stepID]stepID {
	firsts := map[stepID]stepID{}
	for i, l := range c.links {
		if l.subject != haveMet {
			continue
		}
		var passed []stepID
		id := stepID(i)
		first, isKnown := firsts[id]
		for !isKnown && c.links[id].from != noNode {
			passed = append(passed, id)
			id = c.before(id)
			first, isKnown = firsts[id]
		}
		if !isKnown {
			first = id
		}
		for _, step := range append(passed, id) {
			firsts[step] = first
		}
	}
	return firsts
}

// explainMeeting goes back from a set with several devices to the nearest place where devices
// meet. Those places are the rows of placement/meetings.dl, which lint reports too.
func (q question) explainMeeting(end node) {
	id := q.cause(end, haveMet)
	if id == noStep {
		return
	}
	meeting := q.links[q.meetings[id]]
	if q.showsMeetingAt(meeting.site) {
		return
	}
	met := q.devicesOf(meeting.node)
	for _, device := range met {
		q.addCause(meeting.node, device, "From "+device)
	}
	q.addMeeting(meeting.how, met, q.name(meeting.node), meeting.site, q.shown(id))
	for _, device := range q.devicesOf(end) {
		if _, found := slices.BinarySearch(met, device); !found {
			q.addCause(end, device, "Also from "+device)
		}
	}
}

// explainProducer shows devices that meet at the operation that gives the tensor, even if they do
// not all pass on to it: the result may be tied to one operand, or be on a stated device.
func (q question) explainProducer() {
	if v := q.result.Index.Value(q.tensor.Value); v == nil || v.Op() == nil {
		return
	}
	site := q.result.Definition(q.tensor)
	runs := q.runsOf(site)
	if id := q.cause(runs, haveMet); id != noStep && (q.links[id].how == "operands" || len(q.Devices) == 1) {
		q.explainMeeting(runs)
	}
	if len(q.lacks[site]) == 0 || q.showsMeetingAt(site) {
		return
	}
	missing := slices.MinFunc(q.lacks[site], func(a, b missingTransfer) int {
		return cmp.Or(cmp.Compare(a.tensor.Value, b.tensor.Value), cmp.Compare(a.device, b.device))
	})
	operand := q.nodeOf(originBranch, missing.tensor)
	met := q.devicesOf(operand)
	for _, device := range met {
		q.addCause(operand, device, fmt.Sprintf("Its operand %s comes from %s", q.name(operand), device))
	}
	met = append(met, missing.device)
	slices.Sort(met)
	q.addMeeting("stated", slices.Compact(met), q.Value, site, noStep)
}

func (q question) showsMeetingAt(site placement.Site) bool {
	at := describe(q.result.Index, extract.OpKind, site.Op).Position
	return slices.ContainsFunc(q.Chains, func(chain Chain) bool { return chain.At != nil && *chain.At == at })
}

// addMeeting adds the chain that leads from a meeting, in the tensor of some name, to the one in question.
func (q question) addMeeting(kind string, devices []string, name string, site placement.Site, last stepID) {
	op := describe(q.result.Index, extract.OpKind, site.Op)
	met := diag.Enumerate(devices)
	line := op.Position.Line
	var title string
	switch kind {
	case "choice":
		title = fmt.Sprintf("Line %d allows any of them, and IREE will choose at run time", line)
	case "operands", "stated":
		title = fmt.Sprintf("%s meet at the %s of line %d, with no transfer between", met, op.Name, line)
	case "wanted":
		title = fmt.Sprintf("%s meet in %s, at line %d, which each of them wants", met, name, line)
	case "cloned":
		title = fmt.Sprintf("%s meet in %s, at line %d, which each of them wants, and IREE will make again for each", met, name, line)
	case "shared_memory":
		title = fmt.Sprintf("%s meet in %s, at line %d, which costs nothing since they share their memory", met, name, line)
	default:
		title = fmt.Sprintf("%s meet in %s, at line %d", met, name, line)
	}
	if last != noStep {
		title += ". From there"
	}
	q.Chains = append(q.Chains, Chain{Kind: "meeting", Title: title, At: &op.Position, Meeting: kind, last: last})
}
