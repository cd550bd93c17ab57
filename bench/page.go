package main

import (
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/affinity/affinity/internal/browser"
)

// The page is held to what a person notices, so its figures are times and not ratios.
const (
	pageOpening     = "page: seconds until the overview is drawn"
	pageSlowestView = "page: milliseconds for the slowest change of view"
	pageSlowestJump = "page: milliseconds for the slowest jump of the scroll bar"
	pageSlowestKey  = "page: milliseconds for the slowest key of a search"
)

// pageScript uses the page that has just been drawn. It gives the milliseconds for the four
// measures, each from an event to the end of the next frame, and fails if that frame is not the right one.
const pageScript = `(async () => {
	const opening = performance.now();
	const one = (selector) => document.querySelector(selector);
	const slowest = async (entries, act, isRight) => {
		let most = 0;
		for (const entry of entries) {
			const start = performance.now();
			act(entry);
			await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
			most = Math.max(most, performance.now() - start);
			if (!isRight(entry)) throw new Error("the page does not show " + entry);
		}
		return most;
	};
	if (!one(".map svg")) throw new Error("the page has no map");

	const view = await slowest(["#traffic", "#findings", "#overview", "#source"],
		(address) => one("nav a[href='" + address + "']").click(), (address) => location.hash === address);

	const pane = one("#source");
	const jump = await slowest(Array.from({length: 100}, (_, i) => (i * 0.37) % 1),
		(share) => { pane.scrollTop = share * pane.scrollHeight },
		() => document.elementFromPoint(20, pane.getBoundingClientRect().top + 10).closest(".row"));

	const box = one("#search");
	const prefixes = ["%120", "tensor<", "100"].flatMap((query) => [...query].map((_, i) => query.slice(0, i + 1)));
	const key = await slowest(prefixes,
		(text) => { box.focus(); box.value = text; box.dispatchEvent(new Event("input")) }, () => one("#panel").checkVisibility() && one(".results, .empty"));
	return [opening, view, jump, key];
})()`

// pageSuite writes the pages of models, and uses each in a headless Chromium.
func (b *bench) pageSuite(ctx context.Context) {
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		b.report.skip("chromium is not on PATH")
		return
	}
	version, _ := output(ctx, chromium, "--version") // if it cannot run, each workload says so
	b.report.Peers["chromium"] = strings.TrimSpace(version)
	onFile := func(path string) {
		workload := givenPrefix + strings.TrimSuffix(filepath.Base(path), ".mlir")
		b.attempt(ctx, "page", workload, func() error { return b.usePage(ctx, chromium, workload, path) })
	}

	const seeded = seededPrefix + "sharded"
	b.attempt(ctx, "page", seeded, func() error {
		path, err := b.save("sharded.mlir", shardedModel(max(1, int(modelLayers*b.scale)), modelDevices))
		if err != nil {
			return err
		}
		return b.usePage(ctx, chromium, seeded, path)
	})
	for _, name := range b.givenNames() {
		if strings.HasSuffix(name, ".mlir") {
			onFile(filepath.Join(b.workloadDir, name))
		}
	}
	if b.modelPath != "" {
		onFile(b.modelPath)
	}
}

func (b *bench) usePage(ctx context.Context, chromium, workload, model string) error {
	page := filepath.Join(b.scratch, "page.html")
	if _, err := output(ctx, b.binary, "report", model, "-o", page); err != nil {
		return err
	}
	if err := b.race(ctx, workload, &contender{Name: "affinity report", args: []string{b.binary, "report", model, "-o", page}}); err != nil {
		return err
	}
	tab, err := browser.Start(ctx, chromium)
	if err != nil {
		return err
	}
	defer tab.Close()
	if err := tab.Resize(1400, 900); err != nil {
		return err
	}

	measures := []string{pageOpening, pageSlowestView, pageSlowestJump, pageSlowestKey}
	figures := make([][]float64, len(measures))
	for range max(b.runs, 1) {
		if err := tab.Open(page, ""); err != nil {
			return err
		}
		var milliseconds []float64
		if err := tab.Eval(pageScript, &milliseconds); err != nil {
			return err
		}
		for i, figure := range milliseconds {
			figures[i] = append(figures[i], figure)
		}
	}
	if tab.Faults != nil {
		return errors.New(strings.Join(slices.Compact(tab.Faults), "\n"))
	}
	for i, unit := range []float64{1000, 1, 1, 1} {
		if b.runs > 0 {
			b.report.add(measures[i], workload, median(figures[i]), unit)
		}
	}
	return nil
}
