// Package check finds the faults of a program whose components are already
// instantiated, and gives its rules as clauses with every name and type resolved.
//
// [Declarations] checks what is declared. [Schema.Rules] then takes each clause
// through the same steps: it resolves names (build.go), decides which variables an
// aggregate shares (scope.go), checks that all are bound (ground.go), infers types by
// unification (constrain.go, infer.go), and checks that a recursion uses lattice
// values monotonically (monotone.go). Start reading at checkClause, in rules.go.
package check

import (
	"maps"
	"slices"
	"strconv"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/syntax"
	"github.com/affinity/affinity/solver/internal/types"
)

// Schema is what a program declares.
type Schema struct {
	Types     *types.Table
	Relations []*Relation

	program   *syntax.Block
	report    *syntax.Reporter
	relations map[string]*Relation
	functors  map[string]*Functor

	// legacy lets a head take values of a supertype, as early versions of Soufflé did.
	legacy bool

	feedingOutputs map[*Relation]bool // made by the first .plan
}

// Relation is a declared relation.
type Relation struct {
	core.Relation
	Decl       *syntax.RelationDecl
	Types      []*types.Type
	Directives []*syntax.Directive // but for .limitsize
	// Derived says that some rule or fact has it as a head.
	Derived bool
	// Inline says that its rules are unfolded into those that read it.
	Inline bool

	stratum int
	read    bool
}

// Functor is a declared function that Go or a shared library supplies.
type Functor struct {
	Decl       *syntax.FunctorDecl
	Parameters []*types.Type
	Result     *types.Type
}

// Declarations checks all but the rules. If it reports an error, the schema is
// of no further use.
func Declarations(program *syntax.Block, foreign map[string]func() lattice.Lattice, report *syntax.Reporter) *Schema {
	s := &Schema{
		Types: types.NewTable(program, foreign, report), program: program, report: report,
		relations: make(map[string]*Relation, len(program.Relations)), functors: map[string]*Functor{},
	}
	s.legacy = slices.ContainsFunc(program.Pragmas, func(pragma syntax.Pragma) bool { return pragma.Key.Text == "legacy" })
	for _, decl := range program.Relations {
		report.Instance = decl.Instance
		s.declareRelation(decl)
	}
	report.Instance = syntax.Name{}
	for _, decl := range program.Functors {
		s.declareFunctor(decl)
	}
	for _, decl := range program.Lattices {
		s.checkLattice(decl)
	}
	for _, directive := range program.Directives {
		s.addDirective(directive)
	}
	return s
}

// Has reports whether the relation has a directive of that kind.
func (r *Relation) Has(kind string) bool {
	return slices.ContainsFunc(r.Directives, func(directive *syntax.Directive) bool { return directive.Kind == kind })
}

func (r *Relation) hasLattice() bool {
	return slices.ContainsFunc(r.Types, func(column *types.Type) bool { return column.Order != types.NotLattice })
}

// relation gives the relation of that name, or reports that there is none.
func (s *Schema) relation(name syntax.Name) *Relation {
	relation := s.relations[name.Text]
	if relation == nil {
		s.report.Errorf(name.Pos, "undefined relation '%s'", name.Text).WithHint(nearest(s.report, name.Text, s.relations))
	}
	return relation
}

// nearest says what may be meant by a name that is not declared.
func nearest[T any](report *syntax.Reporter, name string, declared map[string]*T) string {
	if declared[library.Prefix+name] != nil {
		return "the shipped rules have one that is not public and may change in any release"
	}
	return report.DidYouMean(name, maps.Keys(declared))
}

func (s *Schema) declareRelation(decl *syntax.RelationDecl) {
	if first := s.relations[decl.Text]; first != nil {
		s.report.Redefined("relation", decl.Name, first.Decl.Pos)
		return
	}
	if pos, ok := s.Types.Declared(decl.Text); ok && s.report.InLibrary(pos) == s.report.InLibrary(decl.Pos) {
		s.report.Errorf(decl.Pos, "relation '%s' has the name of a type", decl.Text).WithNote(s.report.Notef(pos, "the type is here"))
	}
	relation := &Relation{Decl: decl, Inline: decl.Qualifiers&(syntax.Inline|syntax.NoInline) == syntax.Inline}
	relation.Index = len(s.Relations)
	relation.Name = decl.Text
	relation.Position = s.report.Position(decl.Pos)
	relation.Types, relation.Columns = s.Types.Columns(decl.Columns)
	relation.Equivalence = decl.Qualifiers&syntax.Eqrel != 0
	for _, domain := range decl.ChoiceDomains {
		relation.Choices = append(relation.Choices, s.choiceColumns(relation, domain))
	}
	s.checkQualifiers(relation)
	s.relations[decl.Text] = relation
	s.Relations = append(s.Relations, relation)
}

func (s *Schema) choiceColumns(relation *Relation, domain []syntax.Name) []int {
	columns := make([]int, len(domain))
	for i, name := range domain {
		columns[i] = slices.IndexFunc(relation.Columns, func(column facts.Column) bool { return column.Name == name.Text })
		if columns[i] < 0 {
			s.report.Errorf(name.Pos, "relation '%s' has no column '%s'", relation.Name, name.Text)
		}
	}
	return columns
}

func (s *Schema) checkQualifiers(relation *Relation) {
	decl := relation.Decl
	switch {
	case len(decl.Columns) > maxColumns:
		s.report.Errorf(decl.Pos, "'%s' has more than %d columns", decl.Text, maxColumns).WithHint("split it, or use a record")
	case relation.Equivalence && len(decl.Columns) != 2:
		s.report.Errorf(decl.Pos, "an eqrel has 2 columns, and '%s' has %d", decl.Text, len(decl.Columns))
	case relation.Equivalence && relation.Types[0] != relation.Types[1]:
		s.report.Errorf(decl.Pos, "the two columns of eqrel '%s' must have the same type", decl.Text)
	case decl.Qualifiers&syntax.BTreeDelete != 0 && len(decl.Columns) == 0:
		s.report.Errorf(decl.Pos, "'%s' has no columns, so btree_delete has nothing to compare", decl.Text)
	case decl.Qualifiers&syntax.Unjoined != 0 && !relation.Inline:
		s.report.Errorf(decl.Pos, "'%s' is unjoined, so it must be inline too", decl.Text)
	case relation.hasLattice() && (relation.Equivalence || relation.Inline && decl.Qualifiers&syntax.Unjoined == 0 || relation.Choices != nil):
		s.report.Errorf(decl.Pos, "'%s' has a lattice column, so it cannot be eqrel, inline or have a choice-domain", decl.Text)
	}
}

func (s *Schema) declareFunctor(decl *syntax.FunctorDecl) {
	if first := s.functors[decl.Text]; first != nil {
		s.report.Redefined("functor", decl.Name, first.Decl.Pos)
	}
	resolve := func(ref syntax.TypeRef) *types.Type {
		resolved := s.Types.Resolve(ref)
		if resolved.Order == types.Flat {
			s.report.Errorf(ref.Pos, "a functor cannot take or give '%s'", resolved.Name).
				WithHint("declare it over " + resolved.Element.Name + ": a call on flat values gives a flat value")
		}
		return resolved.Value()
	}
	functor := &Functor{Decl: decl, Result: resolve(decl.Result)}
	for _, parameter := range decl.Parameters {
		functor.Parameters = append(functor.Parameters, resolve(parameter.Type))
	}
	s.functors[decl.Text] = functor
}

func (s *Schema) addDirective(directive *syntax.Directive) {
	name := directive.Relation
	relation := s.relation(name)
	switch {
	case relation == nil:
	case relation.Inline:
		s.report.Errorf(relation.Decl.Pos, "'%s' is inline, so it has no rows for .%s", name.Text, directive.Kind).
			WithNote(s.report.Notef(name.Pos, "the directive is here"))
	case directive.Kind == "printsize" && relation.Has("printsize"), directive.Kind == "limitsize" && relation.SizeLimit != 0:
		s.report.Errorf(name.Pos, "'%s' already has a .%s", name.Text, directive.Kind)
	case directive.Kind == "limitsize":
		relation.SizeLimit = s.sizeLimit(directive)
	default:
		relation.Directives = append(relation.Directives, directive)
	}
}

func (s *Schema) sizeLimit(directive *syntax.Directive) int {
	for _, parameter := range directive.Parameters {
		if limit, err := strconv.Atoi(parameter.Value); parameter.Key.Text == "n" && err == nil && limit >= 0 {
			// Any limit is reached once there is a row, and core's zero means none.
			return max(limit, 1)
		}
	}
	s.report.Errorf(directive.Relation.Pos, ".limitsize needs a number of rows").WithHint("write '.limitsize " + directive.Relation.Text + "(n=1000)'")
	return 0
}
