package regex

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestPatternsMeanWhatTheyDoInSouffle(t *testing.T) {
	texts := []string{"é", "a\rb", "a\vb", "ab", "aa", "abab", "A", "z", "pL", "a]"}
	for pattern, want := range map[string][]string{
		".": {"A", "z"}, "..": {"é", "ab", "aa", "pL", "a]"}, "[é]": nil, "[é]+": {"é"}, "a.b": {"a\vb"}, `a\sb`: {"a\rb", "a\vb"},
		"a[^]b": {"a\rb", "a\vb"}, "a[]": nil, "a]": {"a]"}, `\pL`: {"pL"}, `\u0041|\x7a`: {"A", "z"}, "[[:upper:]]": {"A"},
		"a{2}{1}": {"aa"}, "a{1001}|z": {"z"}, "^ab$": {"ab"}, `[\w-]`: {"A", "z"},
		"(?=ab).*": {"ab", "abab"}, "(?!a)..": {"é", "pL"}, `(..?)\1`: {"aa", "abab"}, `(a)|\1z`: nil,
	} {
		compiled, err := Compile(pattern)
		require.NoError(t, err, pattern)
		var matched []string
		for _, text := range texts {
			holds, err := compiled.Match(text)
			require.NoError(t, err)
			if holds {
				matched = append(matched, text)
			}
		}
		assert.Equal(t, want, matched, pattern)
	}
	for _, pattern := range []string{"(?i)a", "(?<n>a)", "^*z", `[\d-z]`, "[z-a]", "a{2,1}", "a{,2}", `(a)\2`, `(a\1)`, "a)(b", "[a", `a\`, "[[:nope:]]", `\x4`} {
		assert.Error(t, Check(pattern), pattern)
	}
}

func TestAGlobMatchesAsItsRegularExpressionDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pattern := rapid.StringMatching(`(a|b|\.|\.\*|\[\.\]){0,7}`).Draw(t, "pattern")
		compiled, err := Compile(pattern)
		require.NoError(t, err)
		require.True(t, compiled.IsCheap())
		reference := regexp.MustCompile(`\A` + pattern + `\z`)
		for _, text := range rapid.SliceOfN(rapid.StringMatching(`[ab.]{0,6}\n?[ab]?`), 10, 10).Draw(t, "texts") {
			holds, _ := compiled.Match(text)
			require.Equal(t, reference.MatchString(text), holds, "%q", text)
		}
	})
}
