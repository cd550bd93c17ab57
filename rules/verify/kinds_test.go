package verify_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/rules/verify"
)

// combiningOps has, for each op, its text and its message for a KIND that cannot combine an ELEMENT.
var combiningOps = map[string]struct{ text, message string }{
	"scan": {
		"%0:2 = vector.scan <KIND>, %grid, %row {inclusive = true, reduction_dim = 0} : vector<2x3xELEMENT>, vector<3xELEMENT>",
		"'vector.scan' op unsupported reduction type 'ELEMENT' for kind 'KIND'",
	},
	"reduction": {
		"%0 = vector.reduction <KIND>, %row : vector<3xELEMENT> into ELEMENT",
		"'vector.reduction' op unsupported reduction type ''ELEMENT'' for kind 'KIND'",
	},
	"multi_reduction": {
		"%0 = vector.multi_reduction <KIND>, %grid, %row [0] : vector<2x3xELEMENT> to vector<3xELEMENT>",
		"'vector.multi_reduction' op unsupported reduction type 'ELEMENT' for kind 'KIND'",
	},
	"contract": {
		`%0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
		   iterator_types = ["reduction"], kind = #vector.kind<KIND>} %row, %row, %one : vector<3xELEMENT>, vector<3xELEMENT> into ELEMENT`,
		"'vector.contract' op unsupported contraction type",
	},
	"outerproduct": {
		"%0 = vector.outerproduct %row, %one {kind = #vector.kind<KIND>} : vector<3xELEMENT>, ELEMENT",
		"'vector.outerproduct' op unsupported outerproduct type",
	},
}

// combiningCases gives an op with every kind and every sort of element, and the message for each, or "".
func combiningCases(name string) (programs, messages []string) {
	const function = "func.func @f(%grid: vector<2x3xELEMENT>, %row: vector<3xELEMENT>, %one: ELEMENT) {\n  OP\n  return\n}\n"
	op := combiningOps[name]
	integerKinds := []string{"and", "or", "xor", "minsi", "minui", "maxsi", "maxui"}
	floatKinds := []string{"minnumf", "maxnumf", "minimumf", "maximumf"}
	for _, element := range []string{"i32", "index", "f32"} {
		unsuited := floatKinds
		if element == "f32" {
			unsuited = integerKinds
		}
		for _, kind := range slices.Concat([]string{"add", "mul"}, integerKinds, floatKinds) {
			fill := strings.NewReplacer("KIND", kind, "ELEMENT", element).Replace
			message := ""
			if slices.Contains(unsuited, kind) {
				message = fill(op.message)
			}
			programs = append(programs, fill(strings.Replace(function, "OP", op.text, 1)))
			messages = append(messages, message)
		}
	}
	return programs, messages
}

func TestEveryCombiningKind(t *testing.T) {
	skipIfShort(t)
	check := checkWith(t, verify.Options{})
	for name := range combiningOps {
		programs, messages := combiningCases(name)
		for i, program := range programs {
			assert.Equal(t, messages[i], strings.Join(ourErrors(t, check, program), "\n"), program)
		}
	}
}

func TestCombiningKindsAgreeWithMLIROpt(t *testing.T) {
	opt := oracle.LLVM(t, "mlir-opt")
	for name := range combiningOps {
		if name != "multi_reduction" { // mlir-opt takes any kind there
			programs, messages := combiningCases(name)
			assert.Equal(t, messages, theirErrors(t, opt, programs), name)
		}
	}
}
