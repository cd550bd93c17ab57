package diag

import (
	"iter"
	"strings"

	"github.com/agnivade/levenshtein"
)

// DidYouMean gives a hint that names the candidate nearest to a misspelt name,
// or "" if none is near. The order of the candidates does not matter.
func DidYouMean(name string, candidates iter.Seq[string]) string {
	if nearest := Nearest(name, candidates); nearest != "" {
		return "did you mean '" + nearest + "'?"
	}
	return ""
}

// Nearest gives the candidate that DidYouMean names, or "".
func Nearest(name string, candidates iter.Seq[string]) string {
	const mostEdits = 3
	nearest, least := "", mostEdits
	for candidate := range candidates {
		// A third of the name may be wrong. One edit is allowed even in a short last part, as in "scf.fi".
		allowed := min(max(len(withoutSharedQualifier(name, candidate))/3, 1), len(name)/3, least)
		if candidate == name || max(len(candidate)-len(name), len(name)-len(candidate)) > allowed {
			continue
		}
		distance := levenshtein.ComputeDistance(name, candidate)
		if swapsNeighbours(name, candidate) {
			distance = 1
		}
		if distance <= allowed && (nearest == "" || distance < least || candidate < nearest) {
			nearest, least = candidate, distance
		}
	}
	return nearest
}

// withoutSharedQualifier drops a start such as "arith." that both names have,
// since it makes "arith.sqrt" no more like "arith.ori".
func withoutSharedQualifier(name, other string) string {
	for dot := strings.LastIndexByte(name, '.'); dot >= 0; dot = strings.LastIndexByte(name[:dot], '.') {
		if strings.HasPrefix(other, name[:dot+1]) {
			return name[dot+1:]
		}
	}
	return name
}

// swapsNeighbours finds the commonest typing slip, which edit distance counts twice.
func swapsNeighbours(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) - 1 {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
