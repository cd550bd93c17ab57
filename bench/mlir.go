package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// The sizes of the generated modules at scale 1.
const (
	modelLayers   = 126
	modelDevices  = 8
	largeOps      = 100_000
	constantBytes = 200 << 20
)

// mlirOpt is the installed mlir-opt; its path is "" if there is none.
type mlirOpt struct {
	*bench
	path string
}

func (b *bench) mlirSuite(ctx context.Context) {
	m := mlirOpt{b, b.findPeer(ctx, "mlir-opt-22", "mlir-opt")}
	layers := max(1, int(modelLayers*b.scale))
	onGenerated := func(name string, text func() string, compare func(ctx context.Context, name, path string) error) {
		b.attempt(ctx, "mlir", seededPrefix+name, func() error {
			path, err := b.save(name+".mlir", text())
			if err != nil {
				return err
			}
			return compare(ctx, seededPrefix+name, path)
		})
	}
	model := func() string { return shardedModel(layers, modelDevices) }
	onGenerated("sharded", model, m.annotate)
	onGenerated("sharded-tenfold", model, func(ctx context.Context, name, path string) error {
		return b.annotateTenfold(ctx, name, path, shardedModel(10*layers, modelDevices))
	})
	onGenerated("ten-lines", func() string { return loopKernels(1, b.seed) }, m.printAndVerify)
	onGenerated("large-module", func() string { return loopKernels(linear(largeOps, b.scale)/opsInKernel, b.seed) }, m.printAndVerify)
	onGenerated("large-constant", func() string { return largeConstant(linear(constantBytes, b.scale), b.seed) }, m.printAndVerify)
	for _, name := range b.givenNames() {
		if stem, ok := strings.CutSuffix(name, ".mlir"); ok {
			b.attempt(ctx, "mlir", givenPrefix+stem, func() error { return m.annotate(ctx, givenPrefix+stem, filepath.Join(b.workloadDir, name)) })
		}
	}
}

// versus races one of our commands on a file against mlir-opt with args.
func (m mlirOpt) versus(ctx context.Context, workload, command, path, theirJob string, args ...string) error {
	ours := &contender{Name: "affinity " + command, args: []string{m.binary, command, path}}
	if m.path == "" {
		return m.race(ctx, workload, ours)
	}
	theirs := &contender{Name: "mlir-opt, " + theirJob, args: append([]string{m.path}, args...)}
	if err := m.race(ctx, workload, ours, theirs); err != nil {
		return err
	}
	m.report.add(command+fasterThanMLIROpt, workload, theirs.Median, ours.Median)
	m.report.add(command+shareOfMLIROpt, workload, ours.PeakMB, theirs.PeakMB)
	return nil
}

// annotate gives mlir-opt the lesser job: it lacks IREE's dialects, so it only
// reads and prints the module's generic form.
func (m mlirOpt) annotate(ctx context.Context, workload, path string) error {
	annotated, err := output(ctx, m.binary, "annotate", path)
	if err != nil {
		return err
	}
	if !strings.Contains(annotated, "stream.affinities") {
		return errors.New("annotate placed nothing")
	}
	generic := filepath.Join(m.scratch, "generic.mlir")
	if _, err := output(ctx, m.binary, "print", "--generic", path, "-o", generic); err != nil {
		return err
	}
	return m.versus(ctx, workload, "annotate", path, "read and print", "--allow-unregistered-dialect", generic)
}

func (m mlirOpt) printAndVerify(ctx context.Context, workload, path string) error {
	const sameLayout = "--mlir-print-local-scope"
	if m.path != "" {
		// We keep the names of values and mlir-opt does not, so it reads both texts.
		printed := filepath.Join(m.scratch, "printed.mlir")
		if _, err := output(ctx, m.binary, "print", path, "-o", printed); err != nil {
			return err
		}
		ours, ourError := output(ctx, m.path, sameLayout, printed)
		theirs, theirError := output(ctx, m.path, sameLayout, path)
		if err := errors.Join(ourError, theirError); err != nil {
			return err
		}
		if ours != theirs {
			return fmt.Errorf("the printed modules differ (%d bytes against %d)", len(ours), len(theirs))
		}
	}
	return errors.Join(
		m.versus(ctx, workload, "print", path, "print", sameLayout, path),
		m.versus(ctx, workload, "verify", path, "verify", path, "-o", os.DevNull),
	)
}

func (b *bench) annotateTenfold(ctx context.Context, workload, path, tenfold string) error {
	largePath, err := b.save("tenfold.mlir", tenfold)
	if err != nil {
		return err
	}
	small := &contender{Name: "affinity annotate", args: []string{b.binary, "annotate", path}}
	large := &contender{Name: "affinity annotate, ten times the layers", args: []string{b.binary, "annotate", largePath}}
	if err := b.race(ctx, workload, small, large); err != nil {
		return err
	}
	b.report.add("annotate: time for ten times the model", workload, large.Median, small.Median)
	b.report.add("annotate: memory for ten times the model", workload, large.PeakMB, small.PeakMB)
	return nil
}
