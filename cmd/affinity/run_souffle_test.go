package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestUnderSoufflesNameTheProgramIsRun(t *testing.T) {
	assert.Equal(t, []string{"run", "--replace-inputs", "-Fin", "main.dl"}, asSouffle([]string{"bin/souffle", "-Fin", "main.dl"}))
	assert.Equal(t, []string{"lint", "model.mlir"}, asSouffle([]string{"souffle/affinity", "lint", "model.mlir"}))
}
