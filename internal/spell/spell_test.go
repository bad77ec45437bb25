package spell_test

import (
	"testing"

	"github.com/gyre/gyre/internal/spell"
)

func TestOnlyANearNameIsHinted(t *testing.T) {
	names := []string{"sroa", "dce", "loop-rotate", "instcombine", "S"}
	for word, want := range map[string]string{
		"sora": "sroa", "instcomine": "instcombine", "loop_rotat": "loop-rotate", "die": "dce",
		"gvn": "", "loop-flatten": "", "x": "", "": "", "instcombine-and-more": "",
	} {
		if want != "" {
			want = "; did you mean " + want + "?"
		}
		if got := spell.Hint("%s", word, names); got != want {
			t.Errorf("%q: got %q, want %q", word, got, want)
		}
	}
}
