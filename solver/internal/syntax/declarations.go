package syntax

import (
	"slices"

	"github.com/affinity/affinity/diag"
)

func (p *parser) statement(block *Block, inComponent bool) {
	doc := ""
	if p.at(".decl") || p.at("@") {
		doc = p.docComment()
	}
	p.skipAnnotations()
	if p.token.kind != directiveToken {
		p.nonDirective(block, inComponent)
		return
	}
	keyword := p.next()
	switch keyword.text {
	case ".decl":
		p.relations(block, doc)
	case ".type", ".number_type", ".symbol_type":
		block.Types = append(block.Types, p.typeDecl(keyword.text))
	case ".lattice":
		block.Lattices = append(block.Lattices, p.lattice())
	case ".input", ".output", ".printsize", ".limitsize":
		p.directives(block, keyword.text[1:])
	case ".comp":
		block.Components = append(block.Components, p.component())
	case ".init":
		name := p.identifier("a name for the instance")
		p.expect("=")
		block.Instances = append(block.Instances, &Instance{Name: name, Component: p.componentRef()})
	case ".override":
		block.Overrides = append(block.Overrides, p.identifier("a relation's name"))
	case ".functor":
		block.Functors = append(block.Functors, p.functor())
	case ".pragma":
		block.Pragmas = append(block.Pragmas, p.pragma())
	case ".plan":
		p.fail(keyword.pos, "'.plan' must follow a rule")
	}
	switch {
	case inComponent && (keyword.text == ".functor" || keyword.text == ".pragma"):
		p.fail(keyword.pos, "'%s' cannot stand inside a component", keyword.text)
	case !inComponent && keyword.text == ".override":
		p.fail(keyword.pos, "'.override' can stand only inside a component")
	}
}

func (p *parser) nonDirective(block *Block, inComponent bool) {
	switch {
	case p.token.kind == wordToken && len(block.Rules) == maxRules:
		p.fail(p.token.pos, "the program has more than %d rules and facts", maxRules).WithHint("move its facts to fact files")
	case p.token.kind == wordToken:
		block.Rules = append(block.Rules, p.rule())
	case p.at(".") && p.peek().kind == wordToken && p.peek().pos == p.token.end():
		word := "." + p.peek().text
		p.fail(p.token.pos, "unknown directive '%s'", word).WithHint(diag.DidYouMean(word, slices.Values(directives)))
	case p.token.kind != endToken && (!inComponent || !p.at("}")):
		p.unexpected("a declaration or a rule")
	}
}

func (p *parser) typeRef() TypeRef {
	if p.at("min") || p.at("max") {
		word := p.next()
		return p.typeArgument(TypeRef{Name: Name{Text: word.text, Pos: word.pos}})
	}
	return p.typeArgument(TypeRef{Name: p.qualifiedName("a type")})
}

func (p *parser) typeArgument(ref TypeRef) TypeRef {
	if !p.accept("<") {
		return ref
	}
	ref.AsLattice = p.at(">")
	if !ref.AsLattice {
		p.descend()
		argument := p.typeRef()
		ref.Argument = &argument
		p.depth--
	}
	p.expect(">")
	return ref
}

func (p *parser) fields(opening, closing string) []Field {
	fields := make([]Field, 0, 4)
	p.enclosed(opening, closing, func() {
		p.skipAnnotations()
		name := p.identifier("a name")
		p.expect(":")
		fields = append(fields, Field{Name: name, Type: p.typeRef()})
	})
	return fields
}

func (p *parser) typeDecl(keyword string) *TypeDecl {
	decl := &TypeDecl{Name: p.identifier("a name for the type")}
	switch {
	case keyword == ".type" && p.accept("<:"):
		decl.Members = []TypeRef{p.typeRef()}
	case keyword == ".type" && p.accept("="):
		p.typeDefinition(decl)
	default:
		base := "symbol"
		if keyword == ".number_type" {
			base = "number"
		}
		decl.Members = []TypeRef{{Name: Name{Text: base, Pos: decl.Pos}}}
		p.report.Warnf(decl.Pos, "this form of type declaration is deprecated").WithHint("write '.type " + decl.Text + " <: " + base + "'")
	}
	return decl
}

func (p *parser) typeDefinition(decl *TypeDecl) {
	p.skipAnnotations()
	switch {
	case p.at("["):
		decl.Form = RecordForm
		decl.Fields = p.fields("[", "]")
	case p.peek().text == "{":
		decl.Form = AlgebraicForm
		p.separated("|", func() {
			p.skipAnnotations()
			name := p.identifier("a name for the branch")
			decl.Branches = append(decl.Branches, Branch{Name: name, Fields: p.fields("{", "}")})
		})
	default:
		decl.Form = UnionForm
		p.separated("|", func() { decl.Members = append(decl.Members, p.typeRef()) })
	}
}

func (p *parser) lattice() *LatticeDecl {
	decl := &LatticeDecl{Name: p.identifier("a name for the lattice")}
	if p.accept("<:") {
		carrier := p.typeRef()
		decl.Carrier = &carrier
	} else if !p.accept("<") || !p.accept(">") {
		p.unexpected("'<:' and the type of the lattice's values")
	}
	p.enclosed("{", "}", func() {
		operation := LatticeOperation{Name: p.identifier("an operation, such as 'join'")}
		if p.at("(") {
			operation.Parameters = p.names("(", ")")
		}
		if !p.accept("->") {
			p.expect("=")
		}
		operation.Value = p.value()
		decl.Operations = append(decl.Operations, operation)
	})
	return decl
}

func (p *parser) names(opening, closing string) []Name {
	var names []Name
	p.enclosed(opening, closing, func() { names = append(names, p.identifier("a name")) })
	return names
}

var qualifiers = map[string]Qualifier{
	"overridable": Overridable, "inline": Inline, "no_inline": NoInline, "magic": Magic, "no_magic": NoMagic,
	"brie": Brie, "btree": BTree, "btree_delete": BTreeDelete, "eqrel": Eqrel, "unjoined": Unjoined,
	"input": InputQualifier, "output": OutputQualifier, "printsize": PrintSizeQualifier,
}

const representations = Brie | BTree | BTreeDelete | Eqrel

func (p *parser) relations(block *Block, doc string) {
	names := make([]Name, 0, 1)
	p.separated(",", func() { names = append(names, p.identifier("a name for the relation")) })
	if p.at("=") && p.peek().text == "debug_delta" {
		p.fail(p.peek().pos, "debug_delta is not supported").WithHint("it shows the rounds of Soufflé's own evaluation")
	}
	decl := RelationDecl{Doc: doc, Columns: p.fields("(", ")")}
	for qualifiers[p.token.text] != 0 && p.peek().text != "(" {
		word := p.next()
		qualifier := qualifiers[word.text]
		switch {
		case qualifier&representations != 0 && decl.Qualifiers&representations != 0:
			p.report.Errorf(word.pos, "a relation takes only one of btree, btree_delete, brie and eqrel")
		case decl.Qualifiers&qualifier != 0:
			p.report.Errorf(word.pos, "the qualifier '%s' is given twice", word.text)
		case qualifier >= InputQualifier:
			p.report.Warnf(word.pos, "the qualifier '%s' is deprecated", word.text).WithHint("use the directive '." + word.text + "'")
			for _, name := range names {
				block.Directives = append(block.Directives, &Directive{Kind: word.text, Relation: name})
			}
		}
		decl.Qualifiers |= qualifier
	}
	if p.accept("choice-domain") {
		p.separated(",", func() { decl.ChoiceDomains = append(decl.ChoiceDomains, p.choiceDomain()) })
	}
	for _, name := range names {
		named := decl
		named.Name = name
		block.Relations = append(block.Relations, &named)
	}
}

func (p *parser) choiceDomain() []Name {
	if p.at("(") && p.peek().text != ")" {
		return p.names("(", ")")
	}
	return []Name{p.identifier("a column's name")}
}

func (p *parser) functor() *FunctorDecl {
	decl := &FunctorDecl{Name: p.identifier("a name for the functor")}
	p.enclosed("(", ")", func() {
		p.skipAnnotations()
		var parameter Field
		if p.peek().text == ":" {
			parameter.Name = p.identifier("a name")
			p.next()
		}
		parameter.Type = p.typeRef()
		decl.Parameters = append(decl.Parameters, parameter)
	})
	p.expect(":")
	decl.Result = p.typeRef()
	decl.Stateful = p.accept("stateful")
	return decl
}

func (p *parser) pragma() Pragma {
	pos := p.token.pos
	pragma := Pragma{Key: Name{Text: p.stringValue(), Pos: pos}}
	if p.token.kind == stringToken {
		pragma.Value = p.stringValue()
	}
	return pragma
}

func (p *parser) directives(block *Block, kind string) {
	first := len(block.Directives)
	p.separated(",", func() {
		block.Directives = append(block.Directives, &Directive{Kind: kind, Relation: p.qualifiedName("a relation's name")})
	})
	if !p.at("(") {
		return
	}
	var parameters []Parameter
	p.enclosed("(", ")", func() {
		parameter := Parameter{Key: p.identifier("a parameter's name")}
		p.expect("=")
		if p.token.kind == wordToken || p.token.kind == integerToken {
			parameter.Value = p.next().text
		} else {
			parameter.Value = p.stringValue()
		}
		parameters = append(parameters, parameter)
	})
	for _, directive := range block.Directives[first:] {
		directive.Parameters = parameters
	}
}

func (p *parser) componentRef() ComponentRef {
	ref := ComponentRef{Name: p.identifier("a component's name")}
	if p.at("<") {
		ref.Arguments = p.names("<", ">")
	}
	return ref
}

func (p *parser) component() *Component {
	component := &Component{ComponentRef: p.componentRef()}
	for p.accept(":") || p.accept(",") {
		component.Bases = append(component.Bases, p.componentRef())
	}
	p.expect("{")
	p.descend()
	for !p.accept("}") {
		if p.token.kind == endToken {
			p.fail(component.Pos, "component '%s' has no closing '}'", component.Text)
			break
		}
		if p.outline != nil {
			p.outlineStatement(&component.Block, true)
		} else {
			p.statement(&component.Block, true)
		}
	}
	p.depth--
	return component
}
