package upstream

import (
	"fmt"
	"strconv"
	"strings"
)

// formula is the `body` of a named op's spec, such as `add(%2, cast(%0))`.
// The spec's overlay, linalg.structured.spec, describes the language.
type formula struct {
	function  string // or a number, or "" for an operand
	arguments []*formula
	operand   int
}

// maxFormulaLength bounds the depth of a formula in a user's spec.
const maxFormulaLength = 4096

func parseFormula(text string, arity int) (*formula, error) {
	if len(text) > maxFormulaLength {
		return nil, fmt.Errorf("a body is limited to %d characters", maxFormulaLength)
	}
	r := formulaReader{rest: strings.Join(strings.Fields(text), ""), arity: arity}
	f := r.formula()
	if r.err == nil && r.rest != "" {
		r.fail("unexpected %q", r.rest)
	}
	return f, r.err
}

type formulaReader struct {
	rest  string
	arity int
	err   error
}

func (r *formulaReader) fail(format string, text string) {
	if r.err == nil {
		r.err = fmt.Errorf(format, text)
	}
}

func (r *formulaReader) accept(punctuation string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, punctuation)
	return found
}

func (r *formulaReader) formula() *formula {
	end := strings.IndexAny(r.rest+")", "(,)")
	word := r.rest[:end]
	r.rest = r.rest[end:]
	if digits, ok := strings.CutPrefix(word, "%"); ok {
		operand, err := strconv.Atoi(digits)
		if err != nil || operand < 0 || operand >= r.arity {
			r.fail("there is no operand %s", word)
		}
		return &formula{operand: operand}
	}
	f := &formula{function: word}
	if r.accept("(") {
		for more := true; more; more = r.accept(",") {
			f.arguments = append(f.arguments, r.formula())
		}
		if !r.accept(")") {
			r.fail("expected ')' before %q", r.rest)
		}
	}
	if !f.isKnown() || r.arity < 1 {
		r.fail("%q is unknown, or has the wrong number of arguments", word)
	}
	return f
}

func (f *formula) isKnown() bool {
	switch f.function {
	case "cast", "cast_signed", "cast_unsigned", "i32", "f64":
		return len(f.arguments) == 1
	case "loop0", "loop1":
		return len(f.arguments) == 0
	}
	if len(f.arguments) == 0 {
		_, err := strconv.ParseFloat(f.function, 64)
		return err == nil
	}
	return len(f.arguments) == scalarArity(f.function)
}

// emit adds the formula's steps to a body, and gives the value that they compute.
func (f *formula) emit(b *scalarBody, unsignedCast bool) int {
	m := b.module
	values := make([]int, len(f.arguments))
	for i, argument := range f.arguments {
		values[i] = argument.emit(b, unsignedCast)
	}
	switch output := b.types[b.arguments-1]; f.function {
	case "":
		return f.operand
	case "cast":
		return b.cast(values[0], output, unsignedCast)
	case "cast_signed", "cast_unsigned":
		return b.cast(values[0], output, f.function == "cast_unsigned")
	case "i32":
		return b.cast(values[0], m.IntegerType(32), false)
	case "f64":
		return b.cast(values[0], m.FloatType("f64"), false)
	case "loop0":
		return b.emitLeaf("linalg.index", m.IndexType(), "dim", m.IntegerAttr(m.IntegerType(64), 0))
	case "loop1":
		return b.emitLeaf("linalg.index", m.IndexType(), "dim", m.IntegerAttr(m.IntegerType(64), 1))
	}
	if len(values) > 0 {
		return b.apply(f.function, values)
	}
	if integer, err := strconv.ParseInt(f.function, 10, 64); err == nil {
		return b.constant(m.IntegerAttr(m.IntegerType(64), integer))
	}
	number, _ := strconv.ParseFloat(f.function, 64) // checked by isKnown
	return b.constant(m.FloatAttr(m.FloatType("f64"), number))
}
