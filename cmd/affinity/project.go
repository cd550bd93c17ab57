package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/project"
)

// projectFlags choose the project file, whose settings go in front of a command's own flags.
type projectFlags struct {
	path string
	none bool
}

// register adds the flags to a command and those below it, if they read specs.
func (f *projectFlags) register(command *cobra.Command) {
	if command.Flags().Lookup("dialect") != nil && command.Name() != "import" {
		command.Flags().StringVar(&f.path, "project", "", "take specs, rules and disabled lints from `FILE` (default: the nearest "+project.FileName+")")
		command.Flags().BoolVar(&f.none, "no-project", false, "read no "+project.FileName)
		command.MarkFlagsMutuallyExclusive("project", "no-project")
	}
	for _, inner := range command.Commands() {
		f.register(inner)
	}
}

// applyProject reads the project of a command's files, and gives its settings to the flags that they stand for.
func (a *app) applyProject(command *cobra.Command, args []string) (err error) {
	if command.Flags().Lookup("project") == nil || a.projectChoice.none {
		return nil
	}
	path := a.projectChoice.path
	if path == "" {
		if path, err = findProject(args); path == "" {
			return err
		}
	}
	if a.project, err = project.Load(path); err != nil {
		return err
	}
	a.outputs.Protect(path)

	p := a.project
	rules := map[string][]string{"verify": p.VerifyRules, "lint": p.LintRules, "report": p.LintRules}[command.Name()]
	err = errors.Join(prependTo(command, "dialect", p.Dialects), prependTo(command, "rules", rules), prependTo(command, "disable", p.Disable))
	if command.Name() == "run" {
		err = errors.Join(err, appendTo(command, "include-dir", p.IncludeDirs))
	}
	// Devices are numbered by their order, so those of the command line replace the project's.
	if !isGiven(command, "iree-hal-target-device") {
		err = errors.Join(err, prependTo(command, "iree-hal-target-device", p.Devices))
		if flag := command.Flag("iree-hal-default-device"); flag != nil && !flag.Changed {
			err = errors.Join(err, flag.Value.Set(p.DefaultDevice))
		}
	}
	return err
}

// findProject gives the project file of the MLIR that the arguments name, or else of their
// rule file, or else of the working folder. So a file gets the same answers from anywhere.
func findProject(args []string) (string, error) {
	named := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return folderOf(arg) == "" })
	if modules := slices.DeleteFunc(slices.Clone(named), func(arg string) bool { return filepath.Ext(arg) == ".dl" }); len(modules) > 0 {
		named = modules
	}
	if len(named) == 0 {
		named = []string{"."}
	}
	path := project.Find(folderOf(named[0]))
	for _, other := range named[1:] {
		if project.Find(folderOf(other)) != path {
			return "", usageError(fmt.Sprintf("%s and %s are not under the same %s; give them in separate runs, or choose with --project or --no-project",
				named[0], other, project.FileName))
		}
	}
	// Messages name the project's files as the user would.
	if here, err := os.Getwd(); err == nil && path != "" {
		if relative, err := filepath.Rel(here, path); err == nil && isSameFile(relative, path) {
			return relative, nil
		}
	}
	return path, nil
}

// folderOf gives a folder itself, or that of a regular file, or "" for anything else.
func folderOf(path string) string {
	switch info, err := os.Stat(path); {
	case err == nil && info.IsDir():
		return path
	case err == nil && info.Mode().IsRegular():
		return filepath.Dir(path)
	}
	return ""
}

func isSameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// listFlag gives the values of a flag that is a list, or nil if the command lacks it.
func listFlag(command *cobra.Command, name string) pflag.SliceValue {
	if flag := command.Flag(name); flag != nil {
		list, _ := flag.Value.(pflag.SliceValue)
		return list
	}
	return nil
}

// prependTo puts values before those of a flag. It leaves out a file that the flag names too.
func prependTo(command *cobra.Command, name string, values []string) error {
	list := listFlag(command, name)
	if list == nil {
		return nil
	}
	given := list.GetSlice()
	values = slices.DeleteFunc(slices.Clone(values), func(value string) bool {
		return slices.ContainsFunc(given, func(other string) bool { return isSameFile(value, other) })
	})
	return list.Replace(append(values, given...))
}

func appendTo(command *cobra.Command, name string, values []string) error {
	list := listFlag(command, name)
	return list.Replace(append(list.GetSlice(), values...))
}

// blameUnknownLint points at whatever gave a name that is no lint's: the project file, or --disable.
func (a *app) blameUnknownLint(unknown *lint.UnknownNameError) error {
	if a.project != nil && slices.Contains(a.project.Disable, unknown.Name) {
		return a.project.ErrorAt(unknown.Name, unknown.Error())
	}
	return usageError("--disable: " + unknown.Error())
}
