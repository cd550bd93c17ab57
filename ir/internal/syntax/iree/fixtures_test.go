package iree_test

import (
	"testing"

	"github.com/affinity/affinity/ir/internal/syntax/syntaxtest"
)

func TestFixtures(t *testing.T) {
	syntaxtest.Fixtures(t, "check", "flow", "hal", "hal_inline", "hal_loader", "io_parameters", "iree_codegen", "iree_encoding", "iree_gpu",
		"iree_linalg_ext", "iree_tensor_ext", "iree_vector_ext", "pcf", "stream", "util", "vm", "vmvx")
}
