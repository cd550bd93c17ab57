package parser

import (
	"strings"

	"github.com/affinity/affinity/ir"
)

const moduleName = "builtin.module"

// file reads the top level: aliases, ops and metadata.
func (p *Parser) file() {
	p.Reset(p.first)
	p.previousEnd = p.first
	block := p.Module.NewBlock()
	scope := p.openRegion()
	splitAt := p.firstSplit()
	for p.kind != EOF {
		switch {
		case p.kind == HashName || p.kind == BangName:
			p.aliasDefinition()
		case p.At("{-#"):
			p.metadata()
		case p.start >= splitAt:
			splitAt = p.readInParallel(block)
		default:
			p.Operation(block)
		}
	}
	p.checkForwardValues()
	p.closeRegion(scope)
	p.resolveLocations()
	p.setTop(block)
	p.replacePlaceholders()
}

// setTop puts the ops of the top level in a module, unless they are just one.
func (p *Parser) setTop(block *ir.Block) {
	if only := block.First(); only != nil && only.Next() == nil && only.Name() == moduleName {
		only.Detach()
		p.Module.Top = only
	} else {
		p.Module.Top = p.Module.NewOp(ir.Parts{Name: moduleName, Regions: []*ir.Region{p.Module.NewRegion(block)}})
	}
}

func (p *Parser) aliasDefinition() {
	if p.kind == HashName {
		defineAlias(p, p.attrAliases, "attribute", p.aliasedAttribute)
	} else {
		defineAlias(p, p.typeAliases, "type", p.Type)
	}
}

// maxAliasGrowth bounds the text that an alias stands for, beyond the size of
// the file: aliases of aliases can double it at each line.
const maxAliasGrowth = 64 << 20

func defineAlias[T *ir.Type | *ir.Attribute](p *Parser, aliases map[string]T, sort string, parse func() T) {
	name, offset := p.Token()[1:], p.start
	if _, defined := aliases[name]; defined {
		p.Failf(offset, "redefinition of %s alias id '%s'", sort, name)
	}
	if strings.Contains(name, ".") {
		p.Failf(offset, "%s names with a '.' are reserved for dialect-defined names", sort)
	}
	p.Next()
	p.expect("=", " in "+sort+" alias definition")
	aliases[name] = parse()
}

// aliasedAttribute lets a location be of any size. Those of inlined and fused ops
// do grow that fast, and are seldom spelt out.
func (p *Parser) aliasedAttribute() *ir.Attribute {
	if p.At("loc") {
		return p.inlineLocation()
	}
	return p.Attribute()
}

func (p *Parser) checkExpansion(offset int, size int64) {
	if size > maxAliasGrowth+4*int64(len(p.Module.Source.Text)) {
		failed := failureAt(offset, "aliases expand to more than %d MiB of text", maxAliasGrowth>>20)
		failed.fatal = true
		panic(failed)
	}
}

// metadata reads `{-# ... #-}`, and keeps its text.
func (p *Parser) metadata() {
	start := p.end
	p.Next()
	if !p.At("#-}") {
		p.Commas(func() {
			if p.kind != Keyword {
				p.Failf(p.start, "expected identifier key in file metadata dictionary")
			}
			offset := p.start
			key := p.take()
			p.Expect(":")
			if key != "dialect_resources" && key != "external_resources" {
				p.Failf(offset, "unknown key '%s' in file metadata dictionary", key)
			}
			p.resources(func(owner string) {
				p.resources(func(name string) { p.resourceValue(name, key == "dialect_resources" && owner == "builtin") })
			})
		})
	}
	p.Module.Metadata = append(p.Module.Metadata, withoutReturns(p.text[start:p.start]))
	p.expectOr("#-}", "expected ',' or '#-}'")
}

func (p *Parser) resources(value func(key string)) {
	p.Expect("{")
	p.listUntil("}", func() {
		key := p.resourceKey()
		p.Expect(":")
		value(key)
	})
}

func (p *Parser) resourceKey() string {
	if p.kind != Keyword && p.kind != String {
		p.Failf(p.start, "expected identifier key for 'resource' entry")
	}
	return p.take()
}

// resourceValue checks the form of a value, but not the digits of a blob.
func (p *Parser) resourceValue(key string, isBlob bool) {
	if isBlob && !strings.HasPrefix(p.Token(), `"0x`) {
		p.Failf(p.start, "expected hex string blob for key '%s'", key)
	}
	if isBlob && len(p.Token()) < len(`"0x01000000"`) {
		p.Failf(p.start, "expected hex string blob for key '%s' to encode alignment in first 4 bytes", key)
	}
	if p.kind != String && !p.At("true") && !p.At("false") {
		p.Failf(p.start, "expected a string, 'true' or 'false' as the value of a resource")
	}
	p.Next()
}

func withoutReturns(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }
