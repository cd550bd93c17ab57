package ods

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const traitLineWidth = 100

// flatten lists traits as MLIR does: lists opened, an interface after its bases, each once.
func flatten(into, traits []*record, seen map[*record]bool) []*record {
	for _, t := range traits {
		if t == nil || seen[t] {
			continue
		}
		seen[t] = true
		if t.is("TraitList") {
			into = flatten(into, t.children("traits"), seen)
		} else {
			into = append(flatten(into, t.children("baseInterfaces"), seen), t)
		}
	}
	return into
}

func (w *opWriter) addTraits() {
	traits := flatten(nil, w.op.children("traits"), map[*record]bool{})
	var texts []string
	for _, t := range traits {
		if text := w.traitText(t); text != "" && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	if name := w.defaultDialect(traits); name != "" {
		texts = append(texts, "DefaultDialect("+name+")")
	}
	shares := false // whether the last statement can take another trait
	for _, text := range texts {
		plain := !strings.Contains(text, `"`)
		if last := len(w.statements) - 1; shares && plain && len(w.statements[last])+len(text) < traitLineWidth {
			w.statements[last] += ", " + text
		} else {
			w.statements = append(w.statements, "trait "+text)
		}
		shares = plain
	}
	w.traits = texts
	w.addStatedEffects(traits, texts)
}

var returnedDialect = lazyPattern(`getDefaultDialect\(\)\s*\{\s*return\s*"(\w*)"`)

// defaultDialect gives the dialect whose prefix may be left out in the op's regions. If
// only C++ that is out of sight says which, it is taken to be the op's own.
func (w *opWriter) defaultDialect(traits []*record) string {
	code := w.op.text("extraClassDeclaration") + w.op.text("extraClassDefinition")
	if match := returnedDialect().FindStringSubmatch(code); match != nil {
		return match[1]
	}
	overrides := func(t *record) bool {
		return slices.Contains(field[[]string](t, "alwaysOverriddenMethods"), "getDefaultDialect")
	}
	if strings.Contains(code, "getDefaultDialect") || slices.ContainsFunc(traits, overrides) {
		return w.Dialect
	}
	return ""
}

func (w *opWriter) addStatedEffects(traits []*record, names []string) {
	stated := false
	for _, t := range traits {
		if t.is("MemoryEffects") {
			stated = true
			w.addEffects(t.children("effects"), "")
		}
	}
	switch {
	case slices.Contains(names, "MemoryEffectOpInterface"): // C++ decides
	case slices.Contains(names, "HasRecursiveMemoryEffects"):
		w.effects = append(w.effects, "recursive")
	case stated && len(w.effects) == 0:
		w.effects = append(w.effects, "pure")
	}
}

func (w *opWriter) traitText(t *record) string {
	switch {
	case t.is("SideEffectsTraitBase"):
		return ""
	case t.is("PredTrait"):
		return w.predicateTrait(t)
	case t.is("Interface"):
		return t.text("cppInterfaceName")
	}
	name, parameters, parametric := strings.Cut(t.text("trait"), "<")
	name = lastName(strings.TrimSuffix(name, "::Trait"))
	if !parametric {
		return name
	}
	parameters, _, _ = strings.Cut(parameters, ">")
	var args []string
	for class := range strings.SplitSeq(parameters, ",") {
		op := w.opOfClass(strings.TrimSpace(class))
		args = append(args, opName(op, strings.TrimSpace(class)))
		if name == "HasParent" {
			w.parents = append(w.parents, op)
		}
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}

// splitClass gives the innermost namespace of a C++ class, or "", and its own name.
func splitClass(class string) (namespace, short string) {
	short = lastName(class)
	return lastName(strings.TrimSuffix(strings.TrimSuffix(class, short), "::")), short
}

// opOfClass gives the op that a C++ class stands for, or nil. A class with no namespace is first sought in the op's own dialect.
func (w *opWriter) opOfClass(class string) *record {
	namespace, short := splitClass(class)
	var found *record
	for _, op := range w.op.dump.all("Op") {
		_, bare, _ := strings.Cut(op.name, "_")
		matches := (op.name == short || bare == short) && (namespace == "" || namespace == lastName(op.text("cppNamespace")))
		if matches && (found == nil || op.dialectName() == w.Dialect) {
			found = op
		}
	}
	return found
}

// opName gives the name of an op, or if that is nil the likely name of its C++ class.
func opName(op *record, class string) string {
	if op != nil {
		return op.dialectName() + "." + op.text("opName")
	}
	namespace, short := splitClass(class)
	switch {
	case short == "ModuleOp":
		return "builtin.module"
	case namespace == "" || !strings.HasSuffix(short, "Op"):
		return strconv.Quote(class)
	}
	// The op is defined in a file that was not included, so go by MLIR's naming convention.
	snake := regexp.MustCompile(`(\B[A-Z])`).ReplaceAllString(strings.TrimSuffix(short, "Op"), "_$1")
	return strings.ToLower(namespace + "." + snake)
}

func (w *opWriter) predicateTrait(t *record) string {
	summary := " " + strconv.Quote(t.summary())
	switch {
	case t.is("AllTypesMatch"):
		return "AllTypesMatch(" + strings.Join(field[[]string](t, "values"), ", ") + ")" + summary
	case t.is("TypesMatchWith"):
		transform := transformOf(t.text("transformer"))
		if transform == unchecked {
			w.unchecked(t.summary())
		}
		return "TypesMatchWith(" + t.text("lhs") + ", " + t.text("rhs") + ", " + transform + ")" + summary
	case t.is("ShapedTypeMatchesElementCountAndTypes"):
		return "TypesMatchWith(" + t.text("shaped") + ", " + t.text("elements") + ", elements)" + summary
	}
	expr := translate(t.child("predicate"))
	if strings.Contains(expr, unchecked) {
		w.unchecked(t.summary())
	}
	return "PredOpTrait" + summary + " = " + expr
}

// transformOf names what a TypesMatchWith does to a type.
func transformOf(code string) string {
	code = normalize(code)
	for _, known := range [...]struct{ pattern, name string }{
		{`^(cast<\w+>\()?\$_self\)?$`, "same"},
		{`^(cast<\w+>\(\$_self\)\.getElementType\(\)|getElementTypeOrSelf\(\$_self\))$`, "element"},
		{`^(::)?(getI1SameShape|getUnaryOpResultType)\(\$_self\)$`, "i1"},
		{`^cast<ShapedType>\(\$_self\)\.clone\(IntegerType::get\(\$_self\.getContext\(\),1\)\)$`, "i1"},
		{`^cast<(spirv::)?(Pointer|L?Value|SampledImage)Type>\(\$_self\)\.get(Pointee|Value|Image)Type\(\)$`, "parameter"},
		{`^cast<FunctionType>\(\$_self\)\.getInputs\(\)$`, "inputs"},
		{`^cast<FunctionType>\(\$_self\)\.getResults\(\)$`, "results"},
		{`^SmallVector<Type,\d+>\(cast<\w+>\(\$_self\)\.getNumElements\(\),cast<\w+>\(\$_self\)\.getElementType\(\)\)$`, "elements"},
		{`^(memref::)?getTensorTypeFromMemRefType\(\$_self\)$`, "tensor"},
		{`VectorType::Builder.*getDimSize\(lastDim\)\*2`, "interleave"},
		{`VectorType::Builder.*getDimSize\(lastDim\)/2`, "deinterleave"},
	} {
		if regexp.MustCompile(known.pattern).MatchString(code) {
			return known.name
		}
	}
	return unchecked
}
