package iree

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
)

// A partReader reads part of the body of an attribute or a type, and gives it as IREE
// prints it. Bodies are compared as text, so each meaning needs one spelling.
type partReader func(p *parser.Parser) string

// bodyOf gives the reader of a name's `<...>`, or nil if it is kept as written.
func bodyOf(name string) parser.BodyFunc {
	switch name {
	case "#hal.device.affinity", "#hal.device.promise":
		return angled(deviceAndQueues)
	case "#hal.device.target":
		return typed("hal.device", angled(attributes))
	case "#hal.executable.target", "#hal.device.select", "#hal.device.optimal", "#iree_encoding.layout":
		return angled(attributes)
	case "#hal.device.alias":
		return angled(deviceAlias)
	case "#hal.device.topology":
		return record(field{"links", listOf(deviceLink)})
	case "#flow.parameter.named", "#stream.parameter.named":
		return angled(parameterName)
	case "#stream.collective":
		return angled(collective)
	case "#stream.partitioning_config":
		return partitioningConfig
	case "#stream.resource_config":
		return angled(resourceConfig)
	case "#stream.timepoint":
		return typed("stream.timepoint", angled(oneOf("timepoint", "immediate")))
	case "#util.byte_pattern", "#iree_tensor_ext.ragged_shape":
		return angled(integer)
	case "#util.byte_range":
		return angled(byteRange)
	case "#util.composite":
		return angled(composite)
	case "#" + assumptionName:
		return record(field{"umin", unsigned}, field{"umax", unsigned}, field{"udiv", unsigned})
	case "#iree_encoding.encoding":
		return record(field{"operand_index", attribute}, field{"op_type", (*parser.Parser).Keyword},
			field{"element_types", attribute}, field{"original_element_type", attribute},
			field{"user_indexing_maps", attribute}, field{"iteration_sizes", listOf(dynamicSize)})
	case "#iree_encoding.testing":
		return record(field{"layouts", attribute}, field{"original_element_type", attribute})
	case "#iree_encoding.padding":
		return angled(listOf(dynamicSize))
	case "#iree_encoding.specialized":
		return angled(func(p *parser.Parser) string { return integer(p) + laterAttributes(p) })
	case "!" + resourceName:
		return angled(oneOf("lifetime", "*", "external", "staging", "transient", "variable", "constant"))
	case "!" + listName, "!util.ptr":
		return angled(elementType)
	case "!iree_tensor_ext.dispatch.tensor":
		return angled(dispatchTensor)
	default:
		return nil
	}
}

func angled(inner partReader) parser.BodyFunc {
	return func(p *parser.Parser) string {
		p.Expect("<")
		text := inner(p)
		p.Expect(">")
		return "<" + text + ">"
	}
}

// typed is for an attribute that has a type even where none is written.
func typed(typeName string, body parser.BodyFunc) parser.BodyFunc {
	return func(p *parser.Parser) string {
		text := body(p)
		p.ImplyType(p.DialectType(typeName, ""))
		return text
	}
}

func listOf(item partReader) partReader {
	return func(p *parser.Parser) string {
		var items []string
		p.List("[", "]", func() { items = append(items, item(p)) })
		return "[" + strings.Join(items, ", ") + "]"
	}
}

func oneOf(what string, words ...string) partReader {
	return func(p *parser.Parser) string {
		i := slices.IndexFunc(words, p.At)
		if i < 0 {
			p.Failf(p.Offset(), "unknown %s '%s', expected one of: %s", what, p.Token(), strings.Join(words, ", "))
		}
		p.Next()
		return words[i]
	}
}

func attribute(p *parser.Parser) string { return p.Attribute().String() }
func integer(p *parser.Parser) string   { return strconv.FormatInt(p.Int(), 10) }
func unsigned(p *parser.Parser) string  { return strconv.FormatUint(uint64(p.Int()), 10) }
func quoted(p *parser.Parser) string    { return p.Module.StringAttr(p.Str()).String() }
func symbol(p *parser.Parser) string    { return p.Module.SymbolRefAttr(p.Symbol()).String() }

func dynamicSize(p *parser.Parser) string {
	if p.Accept("?") {
		return "?"
	}
	return integer(p)
}

func elementType(p *parser.Parser) string {
	if p.Accept("?") {
		return "?"
	}
	if t := p.Type(); t.Name() != variantName {
		return t.String()
	}
	return "?"
}

func attributes(p *parser.Parser) string { return attribute(p) + laterAttributes(p) }

// laterAttributes reads attributes after commas, and drops empty dictionaries.
func laterAttributes(p *parser.Parser) string {
	var text strings.Builder
	for p.Accept(",") {
		if a := p.Attribute(); a.Kind() != ir.DictionaryAttr || len(a.Entries()) > 0 {
			text.WriteString(", " + a.String())
		}
	}
	return text.String()
}

// field is one `key = value` of a record.
type field struct {
	key   string
	value partReader
}

// record reads `<key = value, ...>`. Keys come and go between releases, so a
// record with one that we do not know is kept as written.
func record(fields ...field) parser.BodyFunc {
	return func(p *parser.Parser) string {
		start := p.Offset()
		p.Expect("<")
		text, known := readFields(p, fields, nil)
		if !known {
			p.Reset(start)
			return p.RawBody()
		}
		p.Expect(">")
		return "<" + text + ">"
	}
}

// readFields reads fields in any order and gives them in theirs, less those
// whose text is empty. It stops at an unknown key.
func readFields(p *parser.Parser, fields []field, defaults map[string]string) (text string, known bool) {
	values := map[string]string{}
	maps.Copy(values, defaults)
	for more := true; more && !p.At(">") && !p.At("}"); more = p.Accept(",") {
		i := slices.IndexFunc(fields, func(f field) bool { return p.At(f.key) })
		if i < 0 {
			return "", false
		}
		p.Next()
		p.Expect("=")
		values[fields[i].key] = fields[i].value(p)
	}
	var items []string
	for _, f := range fields {
		if value := values[f.key]; value != "" {
			items = append(items, f.key+" = "+value)
		}
	}
	return strings.Join(items, ", "), true
}

// bracedFields reads `{key = value, ...}`.
func bracedFields(p *parser.Parser, fields []field, defaults map[string]string) string {
	p.Expect("{")
	text, known := readFields(p, fields, defaults)
	if !known {
		p.Failf(p.Offset(), "unknown key '%s'", p.Token())
	}
	p.Expect("}")
	return "{" + text + "}"
}

const queuesPerDevice = 64

// deviceAndQueues reads `@device, [0, 1]`, whose queues are a set.
func deviceAndQueues(p *parser.Parser) string {
	device := symbol(p)
	if !p.Accept(",") {
		return device
	}
	var chosen [queuesPerDevice]bool
	p.List("[", "]", func() {
		offset := p.Offset()
		queue := p.Int()
		if queue < 0 || queue >= queuesPerDevice {
			p.Failf(offset, "expected a queue from 0 to %d", queuesPerDevice-1)
		}
		chosen[queue] = true
	})
	var queues []string
	for queue, isChosen := range chosen {
		if isChosen {
			queues = append(queues, strconv.Itoa(queue))
		}
	}
	if len(queues) == queuesPerDevice {
		return device
	}
	return device + ", [" + strings.Join(queues, ", ") + "]"
}

// deviceAlias reads `"hip"[1], {...}`.
func deviceAlias(p *parser.Parser) string {
	text := quoted(p)
	if p.At("[") {
		text += listOf(integer)(p)
	}
	return text + laterAttributes(p)
}

// deviceLink reads `(@from -> @to = {unified_memory = true}, {...})`.
func deviceLink(p *parser.Parser) string {
	ifTrue := func(p *parser.Parser) string {
		return strings.TrimPrefix(oneOf("boolean", "true", "false")(p), "false")
	}
	p.Expect("(")
	text := attribute(p)
	p.Expect("->")
	text += " -> " + attribute(p)
	p.Expect("=")
	text += " = " + bracedFields(p, []field{{"unified_memory", ifTrue}, {"transparent_access", ifTrue}}, nil)
	text += laterAttributes(p)
	p.Expect(")")
	return "(" + text + ")"
}

// parameterName reads `"scope"::"key", {...}`.
func parameterName(p *parser.Parser) string {
	text := quoted(p)
	if acceptScope(p) {
		text += "::" + quoted(p)
	}
	return text + laterAttributes(p)
}

func acceptScope(p *parser.Parser) bool {
	if !p.Accept(":") {
		return false
	}
	p.Expect(":")
	return true
}

// collective reads `all_reduce with sum : f32`.
func collective(p *parser.Parser) string {
	text := p.Keyword()
	if p.Accept("with") {
		text += " with " + p.Keyword()
	}
	p.Expect(":")
	return text + " : " + p.Keyword()
}

// partitioningConfig reads `<"debug">`, and also `<favor-debug>`, as which IREE prints it.
func partitioningConfig(p *parser.Parser) string {
	start := p.Offset()
	if p.Expect("<"); p.Kind() != parser.String {
		p.Reset(start)
		return p.RawBody()
	}
	favor := oneOf("favor", `"debug"`, `"min-peak-memory"`, `"max-concurrency"`)(p)
	p.Expect(">")
	return "<favor-" + strings.Trim(favor, `"`) + ">"
}

// resourceConfig reads a dictionary of limits, all of which are printed.
func resourceConfig(p *parser.Parser) string {
	bit := func(p *parser.Parser) string {
		return strings.NewReplacer("false", "0", "true", "1").Replace(oneOf("boolean", "false", "true", "0", "1")(p))
	}
	fields := []field{
		{"max_allocation_size", integer}, {"min_buffer_offset_alignment", integer},
		{"max_buffer_range", integer}, {"min_buffer_range_alignment", integer},
		{"index_bits", integer}, {"alias_mutable_bindings", bit},
		{"memory_model", oneOf("memory model", "Unified", "Discrete")},
	}
	defaults := map[string]string{}
	for _, f := range fields {
		defaults[f.key] = "0"
	}
	defaults["index_bits"], defaults["memory_model"] = "32", "Discrete"
	return bracedFields(p, fields, defaults)
}

// byteRange reads `offset, length`, or an interval such as `[8 to 16)`.
func byteRange(p *parser.Parser) string {
	if p.AtInt() {
		offset := integer(p)
		p.Expect(",")
		return offset + ", " + integer(p)
	}
	openStart := oneOf("bracket", "[", "(")(p) == "("
	start := p.Int()
	p.Expect("to")
	end := p.Int()
	openEnd := oneOf("bracket", "]", ")")(p) == ")"
	if openStart {
		start++
	}
	if openEnd {
		end--
	}
	return strconv.FormatInt(start, 10) + ", " + strconv.FormatInt(end-start, 10)
}

// composite reads `16xi8, [a, b]`, which is printed with a line for each member.
func composite(p *parser.Parser) string {
	offset := p.Offset()
	length := p.Dimensions()
	if len(length) != 1 || length[0] == ir.Dynamic || !p.Type().IsInteger(8) {
		p.Failf(offset, "expected a length in bytes, such as 16xi8")
	}
	p.Expect(",")
	p.Expect("[")
	var members strings.Builder
	for more := true; more && !p.At("]"); more = p.Accept(",") {
		members.WriteString("\n    " + attribute(p) + ",")
	}
	p.Expect("]")
	if members.Len() > 0 {
		members.WriteString("\n")
	}
	return strconv.FormatInt(length[0], 10) + "xi8, [" + members.String() + "]"
}

// dispatchTensor reads `readonly:tensor<4xf32>`.
func dispatchTensor(p *parser.Parser) string {
	access := oneOf("access", "readonly", "readwrite", "writeonly")(p)
	p.Expect(":")
	return access + ":" + p.Type().String()
}
