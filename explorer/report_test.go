package explorer_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/explorer"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/testkit"
)

const mixed = `util.func public @main(%input: tensor<4xf32>) {
  %left = flow.tensor.transfer %input : tensor<4xf32> to #hal.device.promise<@gpu0>
  %right = flow.tensor.transfer %left : tensor<4xf32> to #hal.device.promise<@gpu1>
  %sum = flow.dispatch @kernels::@add(%left, %right) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  util.return
}`

const hostile = `</script><script>document.title='broken'</script><img src=x>`

func page(t *testing.T, text string) []byte {
	linter, err := lint.New(t.Context())
	require.NoError(t, err)
	linted, err := linter.Lint(t.Context(), testkit.Parse(t, text), lint.Options{Options: placement.Options{Causes: true}})
	require.NoError(t, err)
	var out bytes.Buffer
	require.NoError(t, explorer.WriteReport(t.Context(), &out, linted))
	return out.Bytes()
}

func showPage(t *testing.T, text string) *browser {
	if testing.Short() {
		t.Skip("it starts a browser")
	}
	path := filepath.Join(t.TempDir(), "page.html")
	require.NoError(t, os.WriteFile(path, page(t, text), 0o644))
	b := openPage(t, path)
	t.Cleanup(func() { assert.Empty(t, b.events, "the page threw, or used the network") })
	return b
}

func TestThePageIsTheSameEachTimeAndHoldsNoMarkupFromTheInput(t *testing.T) {
	text := mixed + "\n// " + hostile
	assert.Equal(t, page(t, text), page(t, text))
	assert.Equal(t, bytes.Count(page(t, ""), []byte("<")), bytes.Count(page(t, text), []byte("<")))
}

func TestSearchClickAndKeys(t *testing.T) {
	b := showPage(t, mixed)
	assert.Contains(t, b.text("#findings"), "mixed-devices")

	b.search("transfer")
	assert.Equal(t, "1 of 2", b.text("#matches"))
	b.press("Enter")
	assert.Contains(t, b.text(".row.current"), "%right =")
	assert.Contains(t, b.text(".row.current .badge"), "gpu1", "the device is readable without colour")

	b.press("Escape", "ArrowRight", "Enter")
	assert.Contains(t, b.text("#why"), "flow.tensor.transfer moves %input to gpu0, as %left.")

	b.click(".tensor", "%sum")
	why := b.text("#why")
	assert.Contains(t, why, "The devices meet here\nline 4")
	assert.Contains(t, why, "How gpu0 gets there")
	assert.Contains(t, why, "How gpu1 gets there")

	b.click("[role=tab]", "Traffic")
	assert.Contains(t, b.text("#traffic"), "16 B")
	assert.Empty(t, b.text("#why"))

	background := `getComputedStyle(document.body).backgroundColor`
	light := b.eval(background)
	b.click("#theme", "")
	assert.NotEqual(t, light, b.eval(background))
}

func TestNamesFromTheInputStayText(t *testing.T) {
	b := showPage(t, fmt.Sprintf(`util.global private @"%s" {stream.affinity = #hal.device.promise<@"%[1]s">} : tensor<4xf32>`, hostile))
	b.click(".tensor", "@")
	assert.Contains(t, b.text("#why h2"), hostile)
	assert.Contains(t, b.text("#legend"), hostile)
	assert.Equal(t, "test.mlir · affinity", b.eval("document.title"))
	assert.EqualValues(t, 0, b.eval("document.images.length"))
}

func TestALargeModelDrawsOnlyWhatIsInViewAndFoldsItsChains(t *testing.T) {
	const length = 30_000
	var text strings.Builder
	text.WriteString("util.func private @main(%in: tensor<4xf32>) {\n%t0 = flow.tensor.transfer %in : tensor<4xf32> to #hal.device.promise<@gpu>\n")
	for i := range length {
		fmt.Fprintf(&text, "%%t%d = flow.tensor.clone %%t%d : tensor<4xf32>\n", i+1, i)
	}
	b := showPage(t, text.String()+"util.return }")

	b.search("%t30000")
	b.click(".tensor", "%t30000")
	assert.Contains(t, b.text("#why"), "Show 100 of 29,998 more steps")
	assert.Less(t, b.eval(`document.querySelectorAll("*").length`), 2000.0)
}
