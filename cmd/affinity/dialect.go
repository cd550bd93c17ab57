package main

import (
	"bufio"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
)

// dialectFlag is --dialect: specs to load on top of the embedded ones.
type dialectFlag struct{ paths []string }

func (f *dialectFlag) register(command *cobra.Command) {
	command.Flags().StringArrayVar(&f.paths, "dialect", nil, "load the dialect spec `SPEC`; may be repeated, overlays last")
}

func (a *app) loadDialects(f dialectFlag) (*dialect.Registry, error) {
	registry := dialect.Builtin()
	for _, path := range f.paths {
		name, text, err := a.readFile(path)
		if err != nil {
			return nil, err
		}
		if registry, err = registry.Load(name, text); err != nil {
			return nil, err
		}
	}
	return registry, asm.CheckFormats(registry)
}

func (a *app) dialectCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "dialect",
		Short: "List, show and import dialect specs",
		Example: "  affinity dialect list\n  affinity dialect show scf.for\n" +
			"  affinity dialect import MyOps.td -o my.spec",
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return usageError("expected list, show or import") },
	}
	command.AddCommand(a.dialectListCommand(), a.dialectShowCommand(), a.dialectImportCommand())
	return command
}

// dialectListing is one dialect in the JSON form of "dialect list".
type dialectListing struct {
	Name       string   `json:"name"`
	Ops        []string `json:"ops"`
	Attributes []string `json:"attributes,omitempty"`
	Types      []string `json:"types,omitempty"`
}

func (a *app) dialectListCommand() *cobra.Command {
	var loaded dialectFlag
	var format formatFlag
	var output outputFlag
	command := &cobra.Command{
		Use:     "list [DIALECT…]",
		Short:   "List the dialects, or the ops, attributes and types of some",
		Example: "  affinity dialect list\n  affinity dialect list scf\n  affinity dialect list --dialect my.spec",
		RunE: func(_ *cobra.Command, names []string) error {
			registry, err := a.loadDialects(loaded)
			if err != nil {
				return err
			}
			listings, err := listDialects(registry, names)
			if err != nil {
				return err
			}
			return a.writeOutput(output, func(w *bufio.Writer) error {
				if format.name == formatJSON {
					return writeJSON(w, struct {
						Version  int              `json:"version"`
						Dialects []dialectListing `json:"dialects"`
					}{jsonVersion, listings})
				}
				return writeListings(w, listings, len(names) > 0)
			})
		},
	}
	loaded.register(command)
	format.register(command, formatText, formatJSON)
	output.register(command)
	return command
}

func listDialects(dialects *dialect.Registry, names []string) ([]dialectListing, error) {
	registry := dialect.OrBuiltin(dialects)
	if len(names) == 0 {
		names = registry.Names()
	}
	listings := make([]dialectListing, len(names))
	for i, name := range names {
		d := registry.Dialect(name)
		if d == nil {
			return nil, noSpec(name, registry.Names())
		}
		listings[i] = dialectListing{name, append([]string{}, d.OpNames()...), d.AttrNames(), d.TypeNames()}
	}
	return listings, nil
}

func writeListings(w *bufio.Writer, listings []dialectListing, inFull bool) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if !inFull {
		_, _ = fmt.Fprintln(table, "dialect\tops\tattributes\ttypes")
	}
	for _, l := range listings {
		if !inFull {
			_, _ = fmt.Fprintf(table, "%s\t%d\t%d\t%d\n", l.Name, len(l.Ops), len(l.Attributes), len(l.Types))
			continue
		}
		for i, names := range [][]string{l.Ops, l.Attributes, l.Types} {
			for _, name := range names {
				_, _ = fmt.Fprintln(table, []string{"", "#", "!"}[i]+name)
			}
		}
	}
	return table.Flush()
}

func noSpec(name string, known []string) error {
	hint := diag.DidYouMean(name, slices.Values(known))
	if hint == "" {
		hint = "see 'affinity dialect list', or load one with --dialect"
	}
	return fmt.Errorf("no spec describes '%s'; %s", name, hint)
}

func (a *app) dialectShowCommand() *cobra.Command {
	var loaded dialectFlag
	var output outputFlag
	command := &cobra.Command{
		Use:     "show NAME",
		Short:   "Show the spec of an op or of a whole dialect, with its overlays",
		Example: "  affinity dialect show scf.for\n  affinity dialect show arith",
		Args:    exactArgs("NAME"),
		RunE: func(_ *cobra.Command, args []string) error {
			registry, err := a.loadDialects(loaded)
			if err != nil {
				return err
			}
			text, err := specText(registry, args[0])
			if err != nil {
				return err
			}
			return a.writeOutput(output, func(w *bufio.Writer) error {
				_, err := w.WriteString(text)
				return err
			})
		},
	}
	loaded.register(command)
	output.register(command)
	return command
}

func specText(dialects *dialect.Registry, name string) (string, error) {
	registry := dialect.OrBuiltin(dialects)
	owner, _, isOp := strings.Cut(name, ".")
	switch d := registry.Dialect(owner); {
	case d == nil:
		return "", noSpec(owner, registry.Names())
	case !isOp:
		return d.Source(), nil
	case registry.Op(name) == nil:
		return "", noSpec(name, d.OpNames())
	}
	return registry.Op(name).Source(), nil
}
