package ods

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// maxDepth bounds each walk over records, which a hand-made dump could make cyclic.
const maxDepth = 64

// dump is the output of llvm-tblgen --dump-json.
type dump struct {
	records    map[string]json.RawMessage
	instances  map[string][]string // record names by class
	decoded    map[string]*record
	translated map[*record]string // predicates
}

// record is one TableGen def. A nil record has no fields and no classes.
type record struct {
	name    string
	dump    *dump
	fields  map[string]json.RawMessage
	texts   map[string]string // the fields that have been decoded as strings
	classes []string
}

type reference struct {
	Def string `json:"def"`
}

// member is one named argument of a dag, such as I32:$count.
type member struct {
	name string
	*record
	class string // the C++ type, if the argument is a string and no record
}

func readDump(data []byte) (*dump, error) {
	d := &dump{decoded: map[string]*record{}, translated: map[*record]string{}}
	if err := json.Unmarshal(data, &d.records); err != nil {
		return nil, fmt.Errorf("not the output of llvm-tblgen --dump-json: %w", err)
	}
	if json.Unmarshal(d.records["!instanceof"], &d.instances) != nil {
		return nil, errors.New("not the output of llvm-tblgen --dump-json: it has no '!instanceof'")
	}
	return d, nil
}

func (d *dump) record(name string) *record {
	r, seen := d.decoded[name]
	if !seen {
		r = &record{name: name, dump: d, texts: map[string]string{}}
		if json.Unmarshal(d.records[name], &r.fields) != nil {
			r = nil
		} else {
			r.classes = field[[]string](r, "!superclasses")
		}
		d.decoded[name] = r
	}
	return r
}

func (d *dump) all(class string) []*record {
	var records []*record
	for _, name := range d.instances[class] {
		if r := d.record(name); r != nil {
			records = append(records, r)
		}
	}
	return records
}

// field gives the zero value for a field that is absent, unset or of another type.
func field[T any](r *record, name string) T {
	var value, zero T
	if r == nil || json.Unmarshal(r.fields[name], &value) != nil {
		return zero
	}
	return value
}

func (r *record) is(class string) bool  { return r != nil && slices.Contains(r.classes, class) }
func (r *record) flag(name string) bool { return field[int](r, name) != 0 }

func (r *record) text(name string) string {
	if r == nil {
		return ""
	}
	text, decoded := r.texts[name]
	if !decoded {
		text = strings.TrimSpace(field[string](r, name))
		r.texts[name] = text
	}
	return text
}

func (r *record) child(name string) *record {
	if r == nil {
		return nil
	}
	return r.dump.record(field[reference](r, name).Def)
}

func (r *record) children(name string) []*record {
	var records []*record
	for _, ref := range field[[]reference](r, name) {
		records = append(records, r.dump.record(ref.Def))
	}
	return records
}

func (r *record) members(name string) []member {
	var members []member
	for _, pair := range field[struct{ Args [][2]json.RawMessage }](r, name).Args {
		var m member
		if json.Unmarshal(pair[1], &m.name) != nil {
			continue
		}
		var ref reference
		if json.Unmarshal(pair[0], &ref) == nil {
			m.record = r.dump.record(ref.Def)
		} else if json.Unmarshal(pair[0], &m.class) != nil {
			continue
		}
		members = append(members, m)
	}
	return members
}

// summary gives the record's summary on one line. If it is one already, its spaces stay, as in mlir-opt's messages.
func (r *record) summary() string {
	text := field[string](r, "summary")
	if strings.Contains(text, "\n") {
		return oneLine(text)
	}
	return text
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// dialectName gives the dialect of an op, an attribute or a type.
func (r *record) dialectName() string {
	if r.is("Op") {
		return r.child("opDialect").text("name")
	}
	return r.child("dialect").text("name")
}

// base strips the wrappers that make an attribute optional, confined or defaulted.
func (r *record) base() *record {
	for range maxDepth {
		inner := r.child("baseAttr")
		if inner == nil {
			break
		}
		r = inner
	}
	return r
}

// lastName gives what follows the last "::".
func lastName(qualified string) string { return qualified[strings.LastIndexByte(qualified, ':')+1:] }
