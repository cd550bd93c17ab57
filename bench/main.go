// Command bench times affinity against Soufflé and mlir-opt, as whole processes,
// after checking that they give the same answers. Run it with --help.
//
// Each suite is a file that makes contenders and races them (race.go). The report
// turns their figures into ratios, and holds those against targets.go.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

var allSuites = []string{"souffle", "reversed", "scaling", "corpus", "real", "updates", "mlir", "rewrite", "jax", "live", "page", "shapes"}

// bench is one run of the harness: its flags, and what it has measured.
type bench struct {
	binary, workloadDir, cacheDir, jsonPath, only string
	python, modelPath                             string
	corpusDir, manifestPath, chartPath, savedPath string
	suites, modes                                 []string
	threads                                       []int
	runs, peerRuns                                int
	seed                                          uint64
	scale                                         float64
	timeout                                       time.Duration

	selected *regexp.Regexp
	scratch  string
	log      io.Writer
	report   report
}

func main() {
	launchIfAsked()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := newCommand().ExecuteContext(ctx)
	stop()
	if err != nil {
		os.Exit(1)
	}
}

func newCommand() *cobra.Command {
	b := &bench{}
	command := &cobra.Command{
		Use:          "bench",
		Short:        "Time affinity against Soufflé and mlir-opt",
		Example:      "  go run ./bench --suites souffle --only closure --runs 3\n  go run ./bench --suites real --real analyses.json --cache compiled\n  go run ./bench --from results.json --chart speed.svg",
		Args:         cobra.NoArgs,
		SilenceUsage: true,
		RunE: func(command *cobra.Command, _ []string) error {
			b.log = command.ErrOrStderr()
			return b.run(command.Context(), command.OutOrStdout())
		},
	}
	flags := command.Flags()
	flags.StringSliceVar(&b.suites, "suites", allSuites, "what to measure")
	flags.StringVar(&b.only, "only", "", "keep the workloads whose names match `REGEXP`")
	flags.StringVar(&b.workloadDir, "workloads", "", "add each NAME/NAME.dl with its facts, and each .mlir file, of `DIR`, named given/NAME")
	flags.StringVar(&b.corpusDir, "corpus", "", "take the corpus suite's programs from `DIR`: each NAME/NAME.dl below it, with its facts and expected .csv files")
	flags.StringVar(&b.manifestPath, "real", "", "take the real suite's analyses from the manifest `FILE.json`")
	flags.StringVar(&b.python, "python", "python3", "the Python at `PATH` that has jax, for the jax suite")
	flags.StringVar(&b.modelPath, "model", "", "add the JAX model in `FILE.mlir` to the jax and page suites")
	flags.Uint64Var(&b.seed, "seed", 1, "the seed of the generated workloads, which are named seeded/NAME")
	flags.Float64Var(&b.scale, "scale", 1, "the size of the generated workloads")
	flags.IntVar(&b.runs, "runs", 5, "timed runs of each command; 0 only compiles and checks")
	flags.IntVar(&b.peerRuns, "peer-runs", 3, "timed runs of each of Soufflé's commands, at most")
	flags.IntSliceVar(&b.threads, "threads", []int{1, 2}, "thread counts")
	flags.StringSliceVar(&b.modes, "souffle", allModes, "how Soufflé runs; "+fastestMode+" is the mode that won the last race of all three")
	flags.StringVar(&b.cacheDir, "cache", "", "keep Soufflé's binaries and answers in `DIR` between runs")
	flags.StringVar(&b.binary, "binary", "", "time the affinity at `PATH` (default: build this checkout)")
	flags.StringVar(&b.jsonPath, "json", "", "also write the results to `PATH` as JSON")
	flags.StringVar(&b.chartPath, "chart", "", "also draw each workload's speed-up over Soufflé to `FILE.svg`")
	flags.StringVar(&b.savedPath, "from", "", "measure nothing, and report the results that --json saved at `PATH`")
	flags.DurationVar(&b.timeout, "timeout", 10*time.Minute, "the longest that one process may take")
	return command
}

func (b *bench) run(ctx context.Context, out io.Writer) (err error) {
	if err := b.checkFlags(); err != nil {
		return err
	}
	if b.savedPath != "" {
		err = b.report.load(b.savedPath)
	} else {
		err = b.runSuites(ctx)
	}
	if err != nil {
		return err
	}
	if err := b.report.write(out, b.jsonPath); err != nil {
		return err
	}
	if b.chartPath != "" {
		if err := b.report.writeChart(b.chartPath); err != nil {
			return err
		}
	}
	if len(b.report.Failures) > 0 {
		return fmt.Errorf("%d comparisons failed", len(b.report.Failures))
	}
	return ctx.Err()
}

func (b *bench) runSuites(ctx context.Context) (err error) {
	if b.scratch, err = os.MkdirTemp("", "affinity-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	if b.binary == "" {
		b.binary = filepath.Join(b.scratch, "affinity.exe")
		if _, err := output(ctx, "go", "build", "-o", b.binary, "github.com/affinity/affinity/cmd/affinity"); err != nil {
			return err
		}
	}
	b.report = newReport(b.seed, b.scale)
	suites := map[string]func(context.Context){"souffle": b.souffleSuite, "reversed": b.reversedSuite, "scaling": b.scalingSuite, "corpus": b.corpusSuite, "real": b.realSuite, "updates": b.updatesSuite, "mlir": b.mlirSuite, "rewrite": b.rewriteSuite, "jax": b.jaxSuite, "live": b.liveSuite, "page": b.pageSuite, "shapes": b.shapesSuite}
	for _, name := range b.suites {
		suites[name](ctx)
	}
	return nil
}

func (b *bench) checkFlags() (err error) {
	for _, suite := range b.suites {
		if !slices.Contains(allSuites, suite) {
			return fmt.Errorf("no suite %q; choose from %s", suite, strings.Join(allSuites, ", "))
		}
	}
	for _, mode := range b.modes {
		if !slices.Contains(allModes, mode) && mode != fastestMode {
			return fmt.Errorf("no mode %q; choose from %s, %s", mode, strings.Join(allModes, ", "), fastestMode)
		}
	}
	if b.scale <= 0 || b.runs < 0 || b.peerRuns < 1 || len(b.threads) == 0 || slices.Min(b.threads) < 1 {
		return errors.New("--scale, --peer-runs and --threads must be positive, and --runs cannot be negative")
	}
	for _, dir := range []string{b.workloadDir, b.corpusDir} {
		if _, err := os.ReadDir(dir); dir != "" && err != nil {
			return err
		}
	}
	// Timed commands run in a folder of their own.
	for _, path := range []*string{&b.binary, &b.workloadDir, &b.corpusDir, &b.manifestPath, &b.cacheDir, &b.modelPath} {
		if *path == "" {
			continue
		}
		if *path, err = filepath.Abs(*path); err != nil {
			return err
		}
	}
	slices.Sort(b.threads)
	b.selected, err = regexp.Compile(b.only)
	return err
}

// attempt runs one comparison, if it is selected. Its failure does not stop the others.
func (b *bench) attempt(ctx context.Context, suite, workload string, compare func() error) {
	if !b.selected.MatchString(workload) || ctx.Err() != nil {
		return
	}
	b.say("%s: %s", suite, workload)
	if err := compare(); err != nil && ctx.Err() == nil {
		b.say("  failed: %v", err)
		b.report.Failures = append(b.report.Failures, fmt.Sprintf("%s, %s: %v", suite, workload, err))
	}
}

// findPeer gives the path of the first of names that is installed, or "".
func (b *bench) findPeer(ctx context.Context, names ...string) string {
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err == nil {
			// Soufflé seeks its compile script beside the path that it was called by.
			path, err = filepath.EvalSymlinks(path)
		}
		if err == nil {
			banner, _ := exec.CommandContext(ctx, path, "--version").CombinedOutput() // Soufflé's status is not zero here
			b.report.Peers[names[len(names)-1]] = strings.Join(versionLines.FindAllString(string(banner), 2), "; ")
			return path
		}
	}
	b.report.skip(names[len(names)-1] + " is not on PATH")
	return ""
}

var versionLines = regexp.MustCompile(`(?i).*(version|word size):? +\S.*`)

func (b *bench) say(format string, args ...any) { _, _ = fmt.Fprintf(b.log, format+"\n", args...) }

// output runs a command that is not timed.
func output(ctx context.Context, args ...string) (string, error) {
	text, err := exec.CommandContext(ctx, args[0], args[1:]...).Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("%s: %w: %.600s", filepath.Base(args[0]), err, failure.Stderr)
	}
	return string(text), err
}
