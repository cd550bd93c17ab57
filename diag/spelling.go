package diag

import (
	"iter"

	"github.com/agnivade/levenshtein"
)

// DidYouMean gives a hint that names the candidate nearest to a misspelt name,
// or "" if none is near. The order of the candidates does not matter.
func DidYouMean(name string, candidates iter.Seq[string]) string {
	nearest, least := "", min(len(name)/3, 3)
	for candidate := range candidates {
		if candidate == name || max(len(candidate)-len(name), len(name)-len(candidate)) > least {
			continue
		}
		distance := levenshtein.ComputeDistance(name, candidate)
		if swapsNeighbours(name, candidate) {
			distance = 1
		}
		if distance < least || distance == least && (nearest == "" || candidate < nearest) {
			nearest, least = candidate, distance
		}
	}
	if nearest == "" {
		return ""
	}
	return "did you mean '" + nearest + "'?"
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
