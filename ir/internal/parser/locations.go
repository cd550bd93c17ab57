package parser

import (
	"strings"

	"github.com/affinity/affinity/ir"
)

// location is a trailing `loc(...)`: its value, or an alias that is defined later.
type location struct {
	value  *ir.Attribute
	alias  string
	offset int
}

type pendingLocation struct {
	location
	target **ir.Attribute
}

func (p *Parser) trailingLocation() location {
	if !p.Accept("loc") {
		return location{}
	}
	p.expect("(", " in location")
	loc := location{offset: p.start}
	if p.kind == HashName && !strings.Contains(p.Token(), ".") && (p.inPiece || p.attrAliases[p.Token()[1:]] == nil) {
		loc.alias = p.take()[1:]
	} else {
		loc.value = p.locationInstance()
	}
	p.expect(")", " in location")
	return loc
}

func (p *Parser) inlineLocation() *ir.Attribute {
	p.Next()
	p.expect("(", " in inline location")
	loc := p.locationInstance()
	p.expect(")", " in inline location")
	return loc
}

func (p *Parser) setLocation(target **ir.Attribute, loc location) {
	*target = loc.value
	if loc.alias != "" {
		p.pendingLocations = append(p.pendingLocations, pendingLocation{loc, target})
	}
}

func (p *Parser) resolveLocations() {
	for _, pending := range p.pendingLocations {
		p.resolveLocation(pending)
	}
}

func (p *Parser) resolveLocation(pending pendingLocation) {
	value := p.attrAliases[pending.alias]
	if value == nil {
		p.Failf(pending.offset, "operation location alias was never defined")
	}
	*pending.target = p.asLocation(pending.offset, value)
}

func (p *Parser) asLocation(offset int, a *ir.Attribute) *ir.Attribute {
	if a.Kind() != ir.LocationAttr && a.Kind() != ir.DialectAttr {
		p.Failf(offset, "expected location, but found '%s'", a)
	}
	return a
}

func (p *Parser) locationInstance() (loc *ir.Attribute) {
	p.nest()
	switch offset := p.start; {
	case p.kind == HashName:
		loc = p.asLocation(offset, p.extendedAttr(nil))
	case p.kind == String:
		loc = p.nameOrFileLocation()
	case p.Accept("unknown"):
		loc = p.Module.UnknownLoc()
	case p.Accept("callsite"):
		p.expect("(", " in callsite location")
		callee := p.locationInstance()
		p.expect("at", " in callsite location")
		loc = p.Module.CallSiteLoc(callee, p.locationInstance())
		p.expect(")", " in callsite location")
	case p.Accept("fused"):
		loc = p.fusedLocation()
	default:
		p.wrongToken("expected location instance")
	}
	p.depth--
	return loc
}

func (p *Parser) fusedLocation() *ir.Attribute {
	var metadata *ir.Attribute
	if p.Accept("<") {
		metadata = p.Attribute()
		p.expect(">", " after fused location metadata")
	}
	var parts []*ir.Attribute
	p.list("[", "]", " in fused location", func() { parts = append(parts, p.locationInstance()) })
	return p.Module.FusedLoc(metadata, parts)
}

func (p *Parser) nameOrFileLocation() *ir.Attribute {
	name := p.Str()
	if p.Accept("(") {
		child := p.locationInstance()
		p.expect(")", " after child location of NameLoc")
		return p.Module.NameLoc(name, child)
	}
	if !p.Accept(":") {
		return p.Module.NameLoc(name, nil)
	}
	numbers := []int64{p.locationNumber("line")}
	if p.Accept(":") {
		numbers = append(numbers, p.locationNumber("column"))
		if p.Accept("to") {
			if p.kind == Integer {
				numbers = append(numbers, p.locationNumber("line"))
			}
			p.expectOr(":", "expected either integer or `:` post `to` in FileLineColRange")
			numbers = append(numbers, p.locationNumber("column"))
		}
	}
	return p.Module.FileLoc(name, numbers...)
}

func (p *Parser) locationNumber(what string) int64 {
	number, ok := parseUint(p.Token())
	if p.kind != Integer || !ok || number >= 1<<32 {
		p.wrongToken("expected integer " + what + " number in FileLineColRange")
	}
	p.Next()
	return int64(number)
}
