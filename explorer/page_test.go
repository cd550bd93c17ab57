package explorer_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/explorer"
	"github.com/affinity/affinity/explorer/compare"
	"github.com/affinity/affinity/internal/browser"
	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/lint"
)

// TestInABrowser starts Chromium once, since that is most of its cost.
func TestInABrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts a browser")
	}
	b, err := browser.Start(t.Context(), string(oracle.Find(t, "chromium")))
	require.NoError(t, err)
	defer b.Close()
	iree := page(t, layered(4, 8))
	t.Run("from the overview to a transfer's line", func(t *testing.T) { testOverview(t, openPage(t, b, iree, "")) })
	t.Run("search, history and addresses", func(t *testing.T) { testSearch(t, openPage(t, b, iree, "")) })
	t.Run("keys alone", func(t *testing.T) { testKeys(t, openPage(t, b, iree, "")) })
	t.Run("a narrow, dark window", func(t *testing.T) { testNarrowWindow(t, openPage(t, b, iree, "")) })
	t.Run("a finding", func(t *testing.T) { testFinding(t, b) })
	t.Run("a JAX model and its baseline", func(t *testing.T) { testJAX(t, b) })
	t.Run("hostile names and guessed ops", func(t *testing.T) { testOddInput(t, b) })
	t.Run("more lines than an element has room for", func(t *testing.T) { testTallText(t, b) })
	t.Run("a long model", func(t *testing.T) { testLongModel(t, b) })
}

// layered has two functions with the same names. In each layer every device sends gpu0 a wide tensor and a narrow one.
func layered(layers, devices int) string {
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	for layer := range layers {
		for device := range devices {
			line("util.global private @blk.%d.w%d {stream.affinity = #hal.device.promise<@gpu%[2]d>} : tensor<64xf32>", layer, device)
		}
	}
	line("util.func public @first(%%x: tensor<4xf32> {iree.abi.affinity = #hal.device.promise<@gpu1>}) {\n  %%y = flow.tensor.clone %%x : tensor<4xf32>\n  util.return\n}")
	line("util.func public @main(%%x: tensor<4xf32> {iree.abi.affinity = #hal.device.promise<@gpu0>}) {\n  %%y = flow.tensor.clone %%x : tensor<4xf32>")
	for layer := range layers {
		for device := 1; device < devices; device++ {
			id := fmt.Sprintf("%d_%d", layer, device)
			line("  %%w%s = util.global.load @blk.%d.w%d : tensor<64xf32>", id, layer, device)
			line("  %%x%s = flow.tensor.transfer %%y : tensor<4xf32> to #hal.device.promise<@gpu%d>", id, device)
			line("  %%r%s:2 = flow.dispatch @k::@mix_%[1]s(%%x%[1]s, %%w%[1]s) : (tensor<4xf32>, tensor<64xf32>) -> (tensor<2xf32>, tensor<256xf32>)", id)
			line("  %%narrow%s = flow.tensor.transfer %%r%[1]s#0 : tensor<2xf32> to #hal.device.promise<@gpu0>", id)
			line("  %%wide%s = flow.tensor.transfer %%r%[1]s#1 : tensor<256xf32> to #hal.device.promise<@gpu0>", id)
			line("  %%s%s = flow.dispatch @k::@sum(%%wide%[1]s) : (tensor<256xf32>) -> tensor<4xf32> // %s", id, strings.Repeat("long ", 60))
		}
	}
	return text.String() + "  util.return\n}"
}

func testOverview(t *testing.T, p *tab) {
	assert.Contains(t, p.text(".tiles"), "in 84 transfers")
	assert.Subset(t, p.texts(".map .section text"), []string{"blk 0", "blk 3"})
	assert.Equal(t, []string{"@first", "@main"}, p.texts(".map .function text"))
	assert.Len(t, p.texts(".map .use"), 8, "a chart of memory for each device")
	assert.Contains(t, p.text(".pair .list tbody tr"), "28 KiB 28 7 devices → gpu0 @k::@mix_*_* feeds @k::@sum", "all layers are one row")

	p.click(".matrix a[title^='gpu3 -> gpu0']", "")
	assert.Equal(t, append(strings.Split("1 KiB,1 KiB,1 KiB,1 KiB", ","), "8 B", "8 B", "8 B", "8 B"), p.texts(".list .amount"))
	p.click("th a", "Bytes")
	assert.Equal(t, "8 B", p.text(".list .amount"))
	p.click("tr.linked", "%r2_3#1")
	assert.Contains(t, p.text("tr.chosen"), "@main · blk 2")
	assert.Contains(t, p.text("#why"), "%r2_3#1 is on gpu3.")
	p.click("#why .excerpt a", "line")
	assert.Contains(t, p.text(".row.current"), "%wide2_3 = flow.tensor.transfer")

	p.press("1")
	p.click(".map .section", "blk 1")
	p.click(".map .mark", "gpu5 -> gpu0")
	assert.Contains(t, p.text("#why"), "%narrow1_5 = flow.tensor.transfer")
	require.NoError(t, p.Settle())
	require.NoError(t, p.Settle())
	p.click(".map .lane text", "peak")
	assert.Contains(t, p.text("#why"), "The largest tensors there")
}

func testSearch(t *testing.T, p *tab) {
	p.search("%y")
	assert.Equal(t, []string{"%y gpu1 tensor<4xf32> in @first line 34", "%y gpu0 tensor<4xf32> in @main line 38"}, p.texts(".results a")[:2])
	p.click(".results a", "in @main")
	assert.Equal(t, "#source?line=38&value=@main:%25y", p.address())
	p.click(".row[data-line='34'] .tensor", "%x")
	assert.Contains(t, p.text("#why .summary"), "%x is on gpu1.")

	p.travel("back")
	assert.Contains(t, p.text("#why .summary"), "%y is on gpu0.")
	p.travel("back")
	assert.Contains(t, p.text(".results"), "in @first")
	p.travel("back")
	assert.NotEmpty(t, p.text(".tiles"))
	p.travel("forward")
	assert.Contains(t, p.text(".results"), "in @first")

	for query, line := range map[string]string{"150": "150 ", "@main": "37 ", "util.global.load": "39 ", "r3_7": "203 "} {
		p.search(query)
		p.press("Enter")
		assert.True(t, strings.HasPrefix(p.text(".row.current"), line), "%s leads to %s", query, p.text(".row.current"))
	}

	require.NoError(t, p.Open(p.path, "#source?value=@main:%25wide3_7"))
	assert.Contains(t, p.text("#why .summary"), "%wide3_7 is on gpu0.")
	assert.True(t, p.isInView(".row.current .chosen"))

	for _, wrong := range []string{"#nowhere", "#source?line=x&value=%25gone", "#traffic?route=no&span=9-1&cause=99&move=-1&sort=x", "#findings?mistake=toString"} {
		eval[any](p, `new Promise(done => { addEventListener("hashchange", () => done()); location.hash = `+quote(wrong)+` })`)
		assert.NotEmpty(t, p.text("main"), wrong)
	}
}

func testKeys(t *testing.T, p *tab) {
	p.press("2", "ArrowDown", "Enter")
	assert.Contains(t, p.text("#why"), "@k::@mix_0_1 feeds @k::@sum")
	p.press("ArrowDown")
	assert.Contains(t, p.text("#why"), "@k::@mix_0_2 feeds @k::@sum", "the explanation follows the list")
	p.press("w", "Tab", "Tab", "Enter")
	assert.Contains(t, p.text(".row.current"), "%wide0_2 =")
	p.press("Escape")
	assert.Empty(t, p.text("#why"))
	p.press("ArrowDown", "ArrowRight", "Enter")
	assert.Equal(t, "%wide0_2", p.text("#why h2"))

	p.search("flow.dispatch")
	p.press("Enter", "n")
	assert.Contains(t, p.text("#matches"), "2 of 56")
	p.press("N", "N")
	assert.Contains(t, p.text("#matches"), "56 of 56")

	p.press("1", "Tab", "Tab", "Tab", "Tab", "Tab", "ArrowRight", "Enter")
	assert.Contains(t, p.text(".card .heading"), "Whole program ›")
}

func testNarrowWindow(t *testing.T, p *tab) {
	background := `getComputedStyle(document.body).backgroundColor`
	light := eval[string](p, background)
	p.click("#theme", "")
	assert.NotEqual(t, light, eval[string](p, background))

	p.resize(900, 700)
	eval[any](p, `document.querySelector(".matrix").scrollIntoView()`)
	assert.True(t, p.isInView(".matrix a"))
	for _, key := range []string{"1", "2", "3"} {
		p.press(key)
		assert.True(t, eval[bool](p, `[document.body, byId("panel")].every(e => e.scrollWidth <= e.clientWidth)`), "view %s is too wide", key)
	}

	p.search("%s1_1")
	p.press("Enter")
	eval[any](p, `byId("source").scrollLeft = 900`)
	assert.False(t, p.isInView(".row.current .chosen"))
	p.click("#why .chain .excerpt a", "line")
	assert.True(t, p.isInView(".row.current .tensor:first-child"))
	assert.True(t, p.isInView("#legend a"))
}

func testFinding(t *testing.T, b *browser.Browser) {
	linted := lintForPage(t, mixed)
	require.NoError(t, linter().SuggestFixes(t.Context(), must(asm.Open("test.mlir", mixed)), linted, lint.Options{}))
	p := openPage(t, b, pageOf(t, linted), "#findings")
	p.click("tr.linked", "mixed-devices")
	assert.Contains(t, strings.Join(p.texts(".diff .removed"), "\n"), "4 - %sum = flow.dispatch @kernels::@add(%left, %right)")
	assert.Contains(t, strings.Join(p.texts(".diff .added"), "\n"), "+ %sum = flow.dispatch")
	assert.Contains(t, p.text("#why"), "takes %left on gpu0 and %right on gpu1")
	assert.Subset(t, p.texts("#why .plain li"), []string{"%left gpu0", "%right gpu1"})
	p.click("#why .excerpt a", "line 4")
	assert.Contains(t, p.text(".row.current"), "4 ! gpu0, gpu1 %sum =")
	p.click(".row.current .tensor", "%sum")
	assert.Contains(t, p.texts("#why h3"), "gpu0 and gpu1 meet at the flow.dispatch of line 4, with no transfer between")
}

func testJAX(t *testing.T, b *browser.Browser) {
	text, err := os.ReadFile("../examples/sharded_mlp.mlir")
	require.NoError(t, err)
	linted := lintForPage(t, string(text))
	before := lintForPage(t, strings.Replace(string(text), `%1 <@mesh, [{"data"}, {}]>`, `%1 <@mesh, [{"data"}, {"model"}]>`, 1))
	var out bytes.Buffer
	require.NoError(t, explorer.WriteComparison(t.Context(), &out, linted, must(compare.Reports(before, linted))))
	p := openPage(t, b, out.Bytes(), "")

	assert.Contains(t, p.text(".tiles"), "data=2, model=4")
	assert.Subset(t, p.texts(".map .lane text"), []string{"data = 2", "model = 4", "each of 8"})
	p.click(".map .mark", "all-gather {model}")
	assert.Contains(t, p.text("#why h2"), "all-gather model 4 MiB")
	assert.Contains(t, p.text("#why"), "from sharded_mlp.py")

	p.press("5")
	assert.Contains(t, p.text(".verdicts"), "Worse: bytes moved grow")
	assert.Contains(t, p.text("#panel"), "+4 MiB 0 B in 0 4 MiB in 1 all-gather {model}")

	p.search("sharded_mlp.py:13")
	p.press("Enter")
	assert.Equal(t, "%3", p.text("#why h2"))
	assert.Equal(t, "[{data}, {}]", p.text(".row.current .badge"))
	assert.Contains(t, p.texts("#why h3"), "data splits dimension 0")
}

func testOddInput(t *testing.T, b *browser.Browser) {
	p := openPage(t, b, page(t, fmt.Sprintf(`util.global private @"%s" {stream.affinity = #hal.device.promise<@"%[1]s">} : tensor<4xf32>
		util.func @"f%[1]s"() {
			%%w = util.global.load @"%[1]s" : tensor<4xf32>
			%%moved = flow.tensor.transfer %%w : tensor<4xf32> to #hal.device.promise<@b> loc("%[1]s":1:1)
			%%odd = mine.twist %%moved : tensor<4xf32>
			util.return
		}`, hostile)), "")
	assert.Contains(t, p.text("#notices"), "The syntax of 1 op was guessed")
	p.click(".matrix a", "")
	p.click("tr.linked", "")
	assert.Contains(t, p.text("#why h2"), hostile)
	p.click("#notices a", "")
	assert.Contains(t, p.text(".row.current"), "mine.twist")
	p.click(".tensor", "@")
	require.NoError(t, p.Open(p.path, p.address()))
	assert.Contains(t, p.text("#why h2"), hostile)
	assert.Contains(t, p.text("#legend"), hostile)
	assert.NotEqual(t, "broken", eval[string](p, "document.title"))
	assert.Zero(t, eval[int](p, "document.images.length"))

	p = openPage(t, b, page(t, ""), "")
	for _, key := range []string{"2", "3", "4", "1"} {
		p.press(key, "ArrowDown", "Enter")
	}
	assert.Contains(t, p.text("#panel"), "No transfer moves a tensor")
}

func testLongModel(t *testing.T, b *browser.Browser) {
	const length = 5_000
	var text strings.Builder
	text.WriteString("util.func private @main(%in: tensor<4xf32>) {\n%t0 = flow.tensor.transfer %in : tensor<4xf32> to #hal.device.promise<@gpu>\n")
	for i := range length {
		fmt.Fprintf(&text, "%%t%d = flow.tensor.clone %%t%d : tensor<4xf32>\n", i+1, i)
	}
	p := openPage(t, b, page(t, text.String()+"util.return }"), "")
	p.search("%t5000")
	p.press("Enter")
	assert.Contains(t, p.text("#why"), "Show 100 of 4,998 more steps")
	assert.Less(t, eval[int](p, `document.querySelectorAll("*").length`), 2000)

	eval[any](p, `byId("source").scrollTop = 2000 * 22`)
	p.press("1")
	p.travel("back")
	assert.True(t, p.isInView(".row[data-line='2005'] .tensor"), "Back returns to where the pane was scrolled")
}

func testTallText(t *testing.T, b *browser.Browser) {
	p := openPage(t, b, page(t, strings.Repeat("\n", 750_000)+mixed), "#source?value=@main:%25sum")
	assert.Contains(t, p.text(".row.current"), "750004")
	assert.True(t, p.isInView(".row.current .chosen"))
	p.search("400000")
	p.press("Enter")
	assert.True(t, p.isInView(".row[data-line='400000'] .number"))
}
