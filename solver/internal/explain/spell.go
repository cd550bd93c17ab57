package explain

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// elided stands for what is not shown. A question may hold it too.
const elided = "..."

// Beyond these, records and sets are elided. Records that share parts can be huge in full.
const (
	deepestRecord = 10
	longestRecord = 2000
	mostMembers   = 32
)

// speller writes values as a question would have them.
type speller struct {
	db    *facts.Database
	names Names
}

func (s speller) fact(relation *core.Relation, values []Value, partial bool) string {
	texts := make([]string, len(values))
	for i, column := range relation.Columns {
		if texts[i] = s.value(column.Type, values[i], 0); partial && i == relation.Cells[0].Column {
			texts[i] = withMore(texts[i])
		}
	}
	return applied(relation.Name, texts)
}

func withMore(set string) string {
	if strings.HasSuffix(set, elided+"}") {
		return set
	}
	return strings.TrimSuffix(set, "}") + ", " + elided + "}"
}

func applied(name string, args []string) string { return name + "(" + strings.Join(args, ", ") + ")" }

func (s speller) question(relation *core.Relation, asked []*pattern) string {
	return applied(relation.Name, s.patterns(asked))
}

func (s speller) patterns(asked []*pattern) []string {
	texts := make([]string, len(asked))
	for i, p := range asked {
		switch texts[i] = p.text; {
		case p.exact:
			texts[i] = s.value(p.of, p.value, 0)
		case p.form == members:
			texts[i] = "{" + strings.Join(append(s.patterns(p.parts), elided), ", ") + "}"
		}
	}
	return texts
}

// value spells v, which is depth records deep. A cast can make a value that its type
// does not have, and that is shown as the number that it is.
func (s speller) value(t *facts.Type, v Value, depth int) string {
	switch {
	case t == nil:
	case t.Kind == facts.Float:
		return strconv.FormatFloat(math.Float64frombits(v), 'g', -1, 64)
	case t.Kind == facts.Symbol && v < Value(s.db.Symbols.Len()):
		return strconv.Quote(s.db.Symbols.Text(v))
	case t.Kind == facts.Record && v == facts.Nil:
		return "nil"
	case t.Kind == facts.Record || t.Kind == facts.Variant:
		if text, ok := s.record(t, s.db.Records.Unpack(v), depth); ok {
			return text
		}
	case t.Kind == facts.Lattice:
		return s.element(t, v)
	case t.Kind == facts.Unsigned:
		return strconv.FormatUint(v, 10)
	case s.names != nil:
		if text, ok := s.names.Name(t, v); ok {
			return text
		}
	}
	return strconv.FormatInt(int64(v), 10)
}

func (s speller) record(t *facts.Type, values []Value, depth int) (text string, valid bool) {
	if depth >= deepestRecord {
		return elided, true
	}
	name, columns := "", t.Fields
	if t.Kind == facts.Variant {
		if len(values) == 0 || values[0] >= Value(len(t.Branches)) {
			return "", false
		}
		name = t.Branches[values[0]].Name
		columns = t.Branches[values[0]].Fields
		values = values[1:]
	}
	if len(values) != len(columns) {
		return "", false
	}
	texts := make([]string, len(values))
	length := 0
	for i, column := range columns {
		if texts[i] = elided; length < longestRecord {
			texts[i] = s.value(column.Type, values[i], depth+1)
		}
		length += len(texts[i])
	}
	return constructed(name, texts), true
}

// constructed spells a branch or, without a name, a record.
func constructed(branch string, fields []string) string {
	if branch == "" {
		return "[" + strings.Join(fields, ", ") + "]"
	}
	return applied("$"+branch, fields)
}

func (s speller) element(t *facts.Type, v Value) string {
	instance := s.db.Lattice(t)
	sets, isSet := instance.(setLattice)
	if !isSet || t.Member == nil || v == instance.Bottom() {
		return instance.Format(v, func(member Value) string { return s.value(t.Member, member, 0) })
	}
	all := slices.SortedFunc(sets.Members(v), func(a, b Value) int { return s.compare(t.Member.Kind, a, b) })
	var texts []string
	for _, member := range all[:min(len(all), mostMembers)] {
		texts = append(texts, s.value(t.Member, member, 0))
	}
	if len(all) > mostMembers {
		texts = append(texts, elided)
	}
	return "{" + strings.Join(texts, ", ") + "}"
}

// compare orders two values as people expect: numbers by size, and symbols by their text.
func (s speller) compare(kind facts.Kind, a, b Value) int {
	switch {
	case kind == facts.Number:
		return cmp.Compare(int64(a), int64(b))
	case kind == facts.Float:
		return cmp.Compare(math.Float64frombits(a), math.Float64frombits(b))
	case kind == facts.Symbol && max(a, b) < Value(s.db.Symbols.Len()):
		return strings.Compare(s.db.Symbols.Text(a), s.db.Symbols.Text(b))
	}
	return cmp.Compare(a, b)
}
