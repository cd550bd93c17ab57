package upstream

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
)

// currentName gives the name that an op of an older MLIR has today, or "".
func currentName(name string) string {
	switch name {
	case "func", "builtin.func":
		return "func.func"
	case "arith.maxf":
		return "arith.maximumf"
	case "arith.minf":
		return "arith.minimumf"
	case "bufferization.to_memref", "memref.buffer_cast":
		return "bufferization.to_buffer"
	case "memref.tensor_load":
		return "bufferization.to_tensor"
	case "linalg.init_tensor":
		return "tensor.empty"
	case "linalg.matmul_transpose_a", "linalg.matmul_transpose_b":
		return "linalg.matmul"
	case "linalg.batch_matmul_transpose_a", "linalg.batch_matmul_transpose_b":
		return "linalg.batch_matmul"
	case "linalg.tensor_collapse_shape", "linalg.tensor_expand_shape":
		return "tensor." + strings.TrimPrefix(name, "linalg.tensor_")
	case "math.abs":
		return "math.absf"
	case "scf.foreach_thread":
		return "scf.forall"
	case "scf.foreach_thread.perform_concurrently":
		return scfInParallel
	case "tensor.pack", "tensor.unpack":
		return "linalg." + strings.TrimPrefix(name, "tensor.")
	case "vector.splat":
		return "vector.broadcast"
	}
	return currentStandardName(strings.TrimPrefix(name, "std."))
}

// currentStandardName says where an op of the `std` dialect, which needed no prefix, went.
func currentStandardName(name string) string {
	switch name {
	case "call", "call_indirect", "constant", "return":
		return "func." + name
	case "assert", "br", "cond_br", "switch":
		return "cf." + name
	case "addf", "addi", "cmpf", "cmpi", "divf", "fptosi", "fptoui", "index_cast", "mulf", "muli",
		"negf", "remf", "select", "sitofp", "subf", "subi", "trunci", "uitofp":
		return "arith." + name
	case "alloc", "alloca", "dealloc", "load", "store", "subview":
		return "memref." + name
	}
	return renamedStandardOps[name]
}

var renamedStandardOps = map[string]string{
	"and": "arith.andi", "or": "arith.ori", "xor": "arith.xori",
	"divi_signed": "arith.divsi", "divi_unsigned": "arith.divui",
	"remi_signed": "arith.remsi", "remi_unsigned": "arith.remui",
	"shift_left": "arith.shli", "shift_right_signed": "arith.shrsi", "shift_right_unsigned": "arith.shrui",
	"sexti": "arith.extsi", "zexti": "arith.extui", "fpext": "arith.extf", "fptrunc": "arith.truncf",
	"absf": "math.absf", "ceilf": "math.ceil", "floorf": "math.floor",
	"subtensor": "tensor.extract_slice", "subtensor_insert": "tensor.insert_slice",
}

// transposedMaps gives the indexing maps that an older name implied, or "".
func transposedMaps(name string) string {
	maps := func(dims string, results ...string) string {
		prefix := "affine_map<" + dims + " -> "
		return "[" + prefix + strings.Join(results, ">, "+prefix) + ">]"
	}
	switch name {
	case "linalg.matmul_transpose_a":
		return maps("(m, n, k)", "(k, m)", "(k, n)", "(m, n)")
	case "linalg.matmul_transpose_b":
		return maps("(m, n, k)", "(m, k)", "(n, k)", "(m, n)")
	case "linalg.batch_matmul_transpose_a":
		return maps("(b, m, n, k)", "(b, k, m)", "(b, k, n)", "(b, m, n)")
	case "linalg.batch_matmul_transpose_b":
		return maps("(b, m, n, k)", "(b, m, k)", "(b, n, k)", "(b, m, n)")
	}
	return ""
}

// olderSyntax gives the parser for a name that no spec has any more, or nil.
func olderSyntax(name string) parser.OpFunc {
	current := currentName(name)
	maps := transposedMaps(name)
	switch {
	case current == "":
		return nil
	case name == "linalg.init_tensor":
		return parseInitTensor
	case name == "vector.splat":
		return parseSplat
	}
	return func(p *parser.Parser, s *parser.State) {
		p.ParseAs(s, current)
		if maps != "" {
			s.Set(indexingMaps, p.AttributeOf(maps))
		}
	}
}

// linalg.init_tensor [%size, 4] : type
func parseInitTensor(p *parser.Parser, s *parser.State) {
	offset := p.Offset()
	sizes := parseIndexList(p, "[", "]")
	p.AttrDict(s)
	t := p.ColonType()
	if !isRanked(t, ir.TensorType) || !slices.Equal(t.Shape(), sizes.static) {
		p.Errorf(offset, "has sizes that differ from those of its type '%s'", t)
	}
	addIndices(p, s, sizes.dynamic)
	s.Name = currentName(s.Name)
	s.ResultTypes = []*ir.Type{t}
}

// vector.splat %scalar : type
func parseSplat(p *parser.Parser, s *parser.State) {
	scalar := p.Operand()
	p.AttrDict(s)
	t := rankedType(p, ir.VectorType, p.ColonType)
	p.AddOperand(s, scalar, t.Element())
	s.Name = currentName(s.Name)
	s.ResultTypes = []*ir.Type{t}
}
