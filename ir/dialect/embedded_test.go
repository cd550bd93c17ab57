package dialect

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// The registry reads embedded ops lazily and has nowhere to report a mistake.
func TestEmbeddedSpecsAreSound(t *testing.T) {
	for name, d := range newRegistry(nil).dialects {
		assert.NoError(t, d.index().check().Err(), name)
		assert.NotZero(t, len(d.ops)+len(d.named)+len(d.attrs)+len(d.types), "%s declares nothing: is its file misnamed?", name)
	}
}
