package words_test

import (
	"slices"
	"testing"

	"github.com/gyre/gyre/internal/words"
)

// The wanted words are those that clang finds in a file of arguments.
func TestSplit(t *testing.T) {
	for text, want := range map[string][]string{
		"a  b\r\n\tc":         {"a", "b", "c"},
		`"a b"c 'd "e"' f\ g`: {"a bc", `d "e"`, "f g"},
		`-DX='a\'b' "" c`:     {"-DX=a'b", "c"},
		"caf\xe9.c a\u00a0b":  {"caf\xe9.c", "a\u00a0b"},
	} {
		if got := words.Split(text); !slices.Equal(got, want) {
			t.Errorf("%q has the words %q, want %q", text, got, want)
		}
		if got := words.Split(words.Join(want)); !slices.Equal(got, want) {
			t.Errorf("%q come back as %q", want, got)
		}
	}
}
