package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/record"
)

// leafCommands gives the commands that do something, such as "dialect list".
func leafCommands(command *cobra.Command) (leaves []*cobra.Command) {
	if !command.HasSubCommands() {
		return []*cobra.Command{command}
	}
	for _, inner := range command.Commands() {
		leaves = append(leaves, leafCommands(inner)...)
	}
	return leaves
}

func nameOf(command *cobra.Command) string {
	return strings.TrimPrefix(command.CommandPath(), "affinity ")
}

func TestFlagsAreOnRecord(t *testing.T) {
	var promises []string
	shorthands, types := map[string]string{}, map[string]string{}
	for _, command := range leafCommands(new(app).rootCommand()) {
		promises = append(promises, nameOf(command))
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			start := nameOf(command) + " --" + flag.Name
			for kind := range strings.SplitSeq(flag.Value.Type(), "|") {
				promises = append(promises, fmt.Sprintf("%s %s, default %q", start, kind, flag.DefValue))
			}
			if other := types[flag.Name]; other != "" && flag.Name != "format" {
				assert.Equal(t, other, flag.Value.Type(), "%s differs from that of another command", start)
			}
			types[flag.Name] = flag.Value.Type()
			if flag.Shorthand != "" {
				promises = append(promises, start+" is -"+flag.Shorthand)
				if other := shorthands[flag.Shorthand]; other != "" {
					assert.Equal(t, other, flag.Name, "-%s has two meanings", flag.Shorthand)
				}
				shorthands[flag.Shorthand] = flag.Name
			}
		})
	}
	record.Check(t, "flags.txt", promises)
}

// jsonDocuments gives, for each document, runs in testdata/json that show every key of it between them.
var jsonDocuments = map[string][]string{
	"analyze":      {"analyze model.mlir", "analyze ../../../../examples/sharded_mlp.mlir"},
	"why":          {"why model.mlir %sum", "why model.mlir %piped", "why model.mlir %copy", "why ../../../../examples/sharded_mlp.mlir 8", "why ../../../../examples/sharded_mlp.mlir %0"},
	"lint":         {"lint model.mlir", "lint ../../../../examples/sharded_mlp.mlir"},
	"lint of log":  {"lint passes.log"},
	"lint --list":  {"lint --list"},
	"verify":       {"verify invalid.mlir --split-input-file"},
	"facts":        {"facts model.mlir --relation operand"},
	"facts --list": {"facts --list --rule-set liveness"},
	"proof":        {"run paths.dl --why path(1,3)", "run paths.dl --why-not path(3,1)", "facts model.mlir --why affinity(%sum,_)"},
	"dialect list": {"dialect list arith util"},
}

// addShapes adds the path and the type of a value, and of all that it holds.
func addShapes(t *testing.T, shapes *[]string, path string, value json.RawMessage) {
	kind := "number"
	switch value[0] {
	case '{':
		kind = "object"
		var members map[string]json.RawMessage
		require.NoError(t, json.Unmarshal(value, &members))
		for key, member := range members {
			assert.Regexp(t, `^[a-z]+(_[a-z]+)*$`, key, "keys are in snake case")
			addShapes(t, shapes, path+"."+key, member)
		}
	case '[':
		kind = "array"
		var members []json.RawMessage
		require.NoError(t, json.Unmarshal(value, &members))
		for _, member := range members {
			addShapes(t, shapes, path+"[]", member)
		}
	case '"':
		kind = "string"
	case 't', 'f':
		kind = "boolean"
	case 'n':
		assert.Fail(t, path+" is null", "leave it out, or give an empty list")
	}
	*shapes = append(*shapes, path+" "+kind)
}

func TestJSONShapesAreOnRecord(t *testing.T) {
	var promises []string
	shown := map[string]bool{}
	for document, runs := range jsonDocuments {
		for _, run := range runs {
			args := append(strings.Fields(run), "--format", "json")
			command := exec.CommandContext(t.Context(), "affinity", args...)
			command.Dir = "testdata/json"
			output, err := command.Output() // findings make the status 1
			var head struct{ Version int }
			require.NoError(t, json.Unmarshal(output, &head), "%s: %v", run, err)
			promises = append(promises, fmt.Sprintf("%s: version %d", document, head.Version))
			assert.Positive(t, head.Version, run)
			addShapes(t, &promises, document+": ", output)
			shown[args[0]] = true
		}
	}
	for _, command := range leafCommands(new(app).rootCommand()) {
		if command.Flags().Lookup("format") != nil {
			assert.True(t, shown[strings.Fields(nameOf(command))[0]], "no JSON of %s is on record", nameOf(command))
		}
	}
	record.Check(t, "json.txt", promises)
}

// The scripts hold files as users of each release stored them. They are never edited, so -update does not apply.
func TestStoredFilesStillOpen(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/stored", RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}
