package main

import (
	"context"
	_ "embed" // for the peer
	"encoding/json"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
)

//go:embed jax_peer.py
var jaxPeerScript string

// transformerLayers is the depth of the generated model at scale 1.
const transformerLayers = 100

const (
	fasterThanShardy = "annotate: times faster than jaxlib's parsing and propagation"
	fasterThanXLA    = "lint: times faster than compiling with jaxlib"
	tenfoldLayers    = ": time for ten times the layers of a JAX model"
)

// jaxPeer runs jax_peer.py.
type jaxPeer struct {
	*bench
	script string
}

// jaxSuite races annotate against Shardy, and lint against XLA, on training steps from JAX.
func (b *bench) jaxSuite(ctx context.Context) {
	version, err := output(ctx, b.python, "-c", "import jaxlib.version as v; print(v.__version__)")
	if err != nil {
		b.report.skip(b.python + " has no jaxlib; choose another with --python")
		return
	}
	b.report.Peers["jaxlib"] = strings.TrimSpace(version)
	withPeer := func(workload string, compare func(jaxPeer) error) {
		b.attempt(ctx, "jax", workload, func() error {
			script, err := b.save("jax_peer.py", jaxPeerScript)
			if err != nil {
				return err
			}
			return compare(jaxPeer{b, script})
		})
	}
	if b.modelPath != "" {
		workload := givenPrefix + strings.TrimSuffix(filepath.Base(b.modelPath), ".mlir")
		withPeer(workload, func(p jaxPeer) error { return p.versus(ctx, workload, b.modelPath) })
	}
	layers := max(1, int(transformerLayers*b.scale))
	const seeded, tenfold = seededPrefix + "transformer", seededPrefix + "transformer-tenfold"
	withPeer(seeded, func(p jaxPeer) error {
		model, err := p.generate(ctx, layers)
		if err != nil {
			return err
		}
		return p.versus(ctx, seeded, model)
	})
	withPeer(tenfold, func(p jaxPeer) error { return p.tenfold(ctx, tenfold, layers) })
}

func (p jaxPeer) ask(ctx context.Context, args ...string) (string, error) {
	return output(ctx, append([]string{p.python, p.script}, args...)...)
}

func (p jaxPeer) generate(ctx context.Context, layers int) (string, error) {
	path := filepath.Join(p.scratch, fmt.Sprintf("transformer-%d.mlir", layers))
	_, err := p.ask(ctx, "generate", strconv.Itoa(layers), path)
	return path, err
}

// check fails unless annotate gives every op Shardy's sharding.
func (p jaxPeer) check(ctx context.Context, model string) error {
	numbered := filepath.Join(p.scratch, "numbered.mlir")
	annotated := filepath.Join(p.scratch, "annotated.mlir")
	if _, err := p.ask(ctx, "number", model, numbered); err != nil {
		return err
	}
	if _, err := output(ctx, p.binary, "annotate", numbered, "-o", annotated); err != nil {
		return err
	}
	_, err := p.ask(ctx, "compare", numbered, annotated)
	return err
}

// commands gives annotate and lint for a model. A finding would make lint's exit status 1,
// so all are turned off; for a sharded model that hides them, and saves no work.
func (p jaxPeer) commands(ctx context.Context, model, suffix string) (annotate, lint *contender, err error) {
	text, err := output(ctx, p.binary, "lint", "--list", "--format", "json")
	if err != nil {
		return nil, nil, err
	}
	var list struct{ Lints []struct{ Name string } }
	if err := json.Unmarshal([]byte(text), &list); err != nil {
		return nil, nil, err
	}
	var names []string
	for _, kind := range list.Lints {
		names = append(names, kind.Name)
	}
	annotate = &contender{Name: "affinity annotate" + suffix, args: []string{p.binary, "annotate", model}}
	lint = &contender{Name: "affinity lint" + suffix, args: []string{p.binary, "lint", model, "--disable", strings.Join(names, ",")}}
	return annotate, lint, nil
}

func (p jaxPeer) versus(ctx context.Context, workload, model string) error {
	if err := p.check(ctx, model); err != nil {
		return err
	}
	annotate, lint, err := p.commands(ctx, model, "")
	if err != nil {
		return err
	}
	if err := p.race(ctx, workload, annotate, lint); err != nil {
		return err
	}
	shardy, err := p.timeJob(ctx, workload, "jaxlib, parse and propagate", "propagate", model)
	if err != nil {
		return err
	}
	xla, err := p.timeJob(ctx, workload, "jaxlib, compile", "compile", model)
	if err != nil {
		return err
	}
	p.report.add(fasterThanShardy, workload, shardy, annotate.Median)
	p.report.add(fasterThanXLA, workload, xla, lint.Median)
	return nil
}

// timeJob gives the median of the times that the peer measures itself, which leave out its start-up.
func (p jaxPeer) timeJob(ctx context.Context, workload, name string, args ...string) (float64, error) {
	c := &contender{Workload: workload, Name: name}
	for range min(p.runs, p.peerRuns) {
		text, err := p.ask(ctx, args...)
		if err != nil {
			return 0, err
		}
		seconds, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil {
			return 0, err
		}
		c.addRun(seconds, 0)
	}
	if len(c.Seconds) > 0 {
		p.report.Results = append(p.report.Results, c)
	}
	return c.Median, nil
}

func (p jaxPeer) tenfold(ctx context.Context, workload string, layers int) error {
	var contenders []*contender
	for _, depth := range []int{layers, 10 * layers} {
		model, err := p.generate(ctx, depth)
		if err != nil {
			return err
		}
		annotate, lint, err := p.commands(ctx, model, fmt.Sprintf(", %d layers", depth))
		if err != nil {
			return err
		}
		contenders = append(contenders, annotate, lint)
	}
	if err := p.race(ctx, workload, contenders...); err != nil {
		return err
	}
	p.report.add("annotate"+tenfoldLayers, workload, contenders[2].Median, contenders[0].Median)
	p.report.add("lint"+tenfoldLayers, workload, contenders[3].Median, contenders[1].Median)
	return nil
}
