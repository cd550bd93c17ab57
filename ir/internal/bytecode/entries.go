package bytecode

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
)

// entry is an attribute or a type of the file's tables.
type entry struct {
	dialect string
	data    cursor
	// encoded reports that the data is in the dialect's own encoding, and not text.
	encoded bool

	// What has been decoded so far.
	attr   *ir.Attribute
	typ    *ir.Type
	symbol symbol
}

// symbol is the text of a dialect's attribute or type, without the dialect.
type symbol struct{ mnemonic, body string }

// text spells the symbol in full. Its owner is a dialect's name after "#" or "!".
func (s symbol) text(owner string) string {
	if s.body == "" || s.body[0] == '<' {
		return owner + "." + s.mnemonic + s.body
	}
	return owner + "<" + s.mnemonic + s.body + ">"
}

// readEntries divides the section of attributes and types by the sizes in an index.
func (r *reader) readEntries(index, data *cursor) {
	attrCount := index.count()
	entries := make([]entry, 0, attrCount+index.count())
	for total := cap(entries); len(entries) < total; {
		owner := *item(index, r.dialects, index.uint(), "dialect")
		for range index.count() {
			size, encoded := index.flagged()
			entries = append(entries, entry{dialect: owner, data: data.take(size), encoded: encoded})
		}
	}
	index.expectEnd("the index of attributes and types")
	r.attrs, r.types = entries[:attrCount], entries[attrCount:]
}

// decoder reads data that refers to the file's tables.
type decoder struct {
	*reader
	*cursor
}

// decode runs read over the whole of an entry's data.
func (r *reader) decode(e *entry, read func(decoder)) {
	r.nest()
	r.checkContext()
	data := e.data
	read(decoder{r, &data})
	if e.encoded && !data.atEnd() {
		panic(r.unknownEncoding(e.dialect, "an attribute or a type with more fields than we know"))
	}
	r.depth--
}

func (r *reader) unknownEncoding(owner, what string) *diag.Diagnostic {
	return refusal(asText, "cannot read the %s dialect's own encoding of %s, as written by %q", owner, what, r.producer)
}

// unknownCode fails for the first field of an entry, which says what it encodes.
func (d decoder) unknownCode(owner, sort string, code uint64) *diag.Diagnostic {
	return d.unknownEncoding(owner, sort+" "+strconv.FormatUint(code, 10))
}

func unknownDialect(owner, sort string) *diag.Diagnostic {
	return refusal(asText, "the %s dialect stores its %s in an encoding of its own, which cannot be read", owner, sort)
}

func (d decoder) string() string { return d.reader.string(d.cursor) }

func (d decoder) attr() *ir.Attribute { return d.attrAt(d.uint()) }

// optionalAttr gives nil for an attribute that is absent.
func (d decoder) optionalAttr() *ir.Attribute {
	if index, present := d.flagged(); present {
		return d.attrAt(index)
	}
	return nil
}

func (d decoder) attrOf(kind ir.AttrKind, what string) *ir.Attribute {
	a := d.attr()
	if a.Kind() != kind {
		d.failf("found a %s attribute where %s belongs", a.Name(), what)
	}
	return a
}

func (d decoder) attrAt(index uint64) *ir.Attribute {
	e := item(d.cursor, d.attrs, index, "attribute")
	if e.attr != nil {
		return e.attr
	}
	switch {
	case !e.encoded:
		d.decode(e, func(d decoder) { e.attr = d.parseAttr(d.withFreshDistincts(d.terminated())) })
	case e.dialect == "builtin":
		d.decode(e, func(d decoder) { e.attr = d.builtinAttr() })
	default:
		e.attr = d.parseAttr(d.symbolAt(index).text("#" + e.dialect))
	}
	return e.attr
}

// symbolAt gives the text of a dialect's encoded attribute. One that is nested in
// another of its dialect is often written as its body alone.
func (d decoder) symbolAt(index uint64) symbol {
	e := item(d.cursor, d.attrs, index, "attribute")
	if !e.encoded || e.dialect == "builtin" {
		d.failf("attribute %d is not of the dialect that refers to it", index)
	}
	if e.symbol.mnemonic == "" {
		d.decode(e, func(d decoder) { e.symbol = d.dialectAttr(e.dialect) })
	}
	d.charge(int64(len(e.symbol.body)))
	return e.symbol
}

func (d decoder) dialectAttr(owner string) symbol {
	switch owner {
	case "chlo":
		return d.chloAttr()
	case "llvm":
		return d.llvmAttr()
	case "mhlo":
		return d.mhloAttr()
	case "sdy":
		return d.sdyAttr()
	case "stablehlo":
		return d.stablehloAttr(d.uint())
	default:
		panic(unknownDialect(owner, "attributes"))
	}
}

func (d decoder) typ() *ir.Type { return d.typeAt(d.uint()) }

// typeAt decodes a type by way of its text, so that the parser's checks apply.
func (d decoder) typeAt(index uint64) *ir.Type {
	e := item(d.cursor, d.types, index, "type")
	if e.typ == nil {
		d.decode(e, func(d decoder) { e.typ = d.parseType(d.spellType(e)) })
	}
	return e.typ
}

func (d decoder) spellType(e *entry) string {
	switch {
	case !e.encoded:
		return d.withFreshDistincts(d.terminated())
	case e.dialect == "builtin":
		return d.builtinType()
	case e.dialect == "mhlo":
		return d.mhloType().text("!mhlo")
	case e.dialect == "quant":
		return d.quantType().text("!quant")
	case e.dialect == "stablehlo":
		return d.stablehloType().text("!stablehlo")
	default:
		panic(unknownDialect(e.dialect, "types"))
	}
}

func (d decoder) parseAttr(text string) *ir.Attribute {
	a, err := d.builder.Attribute(text)
	if err != nil {
		panic(refusal("", "cannot read the attribute %.200s: %v", text, err))
	}
	return a
}

func (d decoder) parseType(text string) *ir.Type {
	t, err := d.builder.Type(text)
	if err != nil {
		panic(refusal("", "cannot read the type %.200s: %v", text, err))
	}
	return t
}

var stringOrDistinct = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\bdistinct\[\d+\]`)
})

// withFreshDistincts renumbers the distinct attributes in an entry's text, since
// each entry was printed on its own and numbers them from zero.
func (r *reader) withFreshDistincts(text string) string {
	if !strings.Contains(text, "distinct[") {
		return text
	}
	fresh := map[string]string{}
	return stringOrDistinct().ReplaceAllStringFunc(text, func(match string) string {
		if match[0] == '"' {
			return match
		}
		if fresh[match] == "" {
			fresh[match] = "distinct[" + strconv.FormatInt(r.nextDistinct(), 10) + "]"
		}
		return fresh[match]
	})
}

func (r *reader) nextDistinct() int64 {
	r.distincts++
	return r.distincts - 1
}
