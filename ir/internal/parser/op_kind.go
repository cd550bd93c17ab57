package parser

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
)

// opKind is what a parse has learnt about one op name.
type opKind struct {
	name           string
	spec           *dialect.Op
	parse, upgrade OpFunc
	defaultDialect string
	defaults       ir.NamedAttrs
	terminator     bool
	varies         bool
	spellingPassed bool
	// prefixed caches, for a name without a dot, its kind in each default dialect.
	prefixed map[string]*opKind
}

func (k *opKind) known() bool { return k.spec != nil || k.parse != nil }

func (k *opKind) inherent(attribute string) bool {
	switch {
	case k.spec == nil:
		return k.name == moduleName && (attribute == "sym_name" || attribute == "sym_visibility")
	case k.spec.Attribute(attribute) != nil:
		return true
	case attribute == dialect.OperandSegmentSizes:
		return k.spec.HasOperandSegments()
	default:
		return attribute == dialect.ResultSegmentSizes && k.spec.HasResultSegments()
	}
}

func (p *Parser) kindOf(name string) *opKind {
	if kind := p.kinds[name]; kind != nil {
		return kind
	}
	name = strings.Clone(name) // it may outlive the text
	spec := p.Dialects.Op(name)
	kind := &opKind{
		name: name, spec: spec, parse: p.syntax.Parser(name, spec), upgrade: p.syntax.Upgrade(name, spec),
		defaultDialect: DefaultDialect(name, spec), varies: p.syntax.Varies(name),
	}
	p.kinds[name] = kind
	if spec == nil {
		return kind
	}
	kind.terminator = len(spec.Successors) > 0 || spec.HasTrait("Terminator") || spec.HasTrait("IsTerminator")
	for _, a := range spec.Attributes {
		if a.Default != "" && a.Arity != dialect.Optional {
			kind.defaults = append(kind.defaults, ir.NamedAttr{Name: a.Name, Value: p.AttributeOf(a.Default)})
		}
	}
	return kind
}

// DefaultDialect gives the dialect whose prefix may be left out inside an op.
func DefaultDialect(name string, spec *dialect.Op) string {
	if name == moduleName {
		return "builtin"
	}
	if spec != nil {
		if trait := spec.Trait("DefaultDialect"); trait != nil && len(trait.Args) > 0 {
			return trait.Args[0]
		}
	}
	return ""
}

// OpName reads the name of an op, and gives it with its dialect.
func (p *Parser) OpName() string {
	if p.kind != Keyword {
		p.Failf(p.start, "expected bare identifier or keyword")
	}
	return p.resolveOp(p.take()).name
}

// unknownDialect is the default one inside an inexact op, where a bare `load` or
// `return` may be that dialect's own.
const unknownDialect = "?"

// resolveOp finds what a written name means. A name without a dot is of the
// default dialect, an older spelling, or else of builtin or func, as it once was.
func (p *Parser) resolveOp(written string) *opKind {
	bare := p.kindOf(written)
	if strings.Contains(written, ".") {
		return bare
	}
	if kind := bare.prefixed[p.defaultDialect]; kind != nil {
		return kind
	}
	kind := bare
	names := []string{p.defaultDialect + "." + written, written, "builtin." + written, "func." + written}
	if p.defaultDialect == unknownDialect {
		names = []string{"builtin." + written}
		kind = &opKind{name: written}
	}
	for _, name := range names {
		if candidate := p.kindOf(name); candidate.known() {
			kind = candidate
			break
		}
	}
	if bare.prefixed == nil {
		bare.prefixed = map[string]*opKind{}
	}
	bare.prefixed[p.defaultDialect] = kind
	return kind
}

// refuseMisspelt fails for an op without a parser, unless it may well belong to
// a dialect, or a part of one, that has no spec.
func (p *Parser) refuseMisspelt(offset int, written string, kind *opKind, defaultDialect string, outer *State) {
	if kind.spec != nil || kind.spellingPassed {
		return
	}
	prefix, suffix, dotted := strings.Cut(written, ".")
	unknown := failureAt(offset, "custom op '%s' is unknown", written)
	switch owner := p.Dialects.Dialect(prefix); {
	case !dotted && (p.lenient > 0 || p.isImported(defaultDialect)):
		return
	case !dotted:
		if defaultDialect != "" {
			unknown.message += " (tried '" + defaultDialect + "." + written + "' as well)"
		}
		panic(unknown.withHint("write the name of its dialect before it").withCorrection(written, p.opForBareName(written, defaultDialect, outer)))
	case owner == nil:
		for _, name := range p.Dialects.Names() {
			// Short names, such as scf and pcf, are near each other by chance. So are
			// emitc and CIRCT's emit, and a partial spec is never a reason to refuse an op.
			isNear := isSlip(prefix, name) && (len(name) > 3 || sameLetters(prefix, name))
			if isNear && p.Dialects.Op(name+"."+suffix) != nil && !p.Dialects.Dialect(name).IsPartial() {
				panic(failureAt(offset, "Dialect `%s' not found for custom op '%s' ", prefix, written).
					withCorrection(written, name+"."+suffix))
			}
		}
	case owner.IsPartial(): // a near name proves nothing, since the spec may lack this very op
	case !p.syntax.Partial(prefix) || slices.ContainsFunc(owner.OpNames(), func(name string) bool { return isSlip(written, name) }):
		panic(unknown.withHint("write it in generic form, or describe it in a dialect spec").
			withCorrection(written, diag.Nearest(written, slices.Values(owner.OpNames()))))
	}
	kind.spellingPassed = true
}

// isSlip reports whether two names differ by one letter, or by the order of two.
func isSlip(a, b string) bool {
	distance := levenshtein.ComputeDistance(a, b)
	return distance == 1 || distance == 2 && sameLetters(a, b)
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}
