package inspect_test

import (
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/opt/inspect"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
)

func TestPasses(t *testing.T) { passtest.Run(t) }

func TestVerifyFindsWhatAnEarlierPassBroke(t *testing.T) {
	m, err := asm.Parse("in.ll", []byte("define i32 @f(i32 %x) {\n  %a = add i32 %x, 1\n  %b = add i32 %a, 1\n  ret i32 %b\n}\n"), asm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	reorder := &pass.Pass{Name: "reorder", Func: func(f *pass.Func) { f.Entry().First().MoveBefore(f.Entry().Term()) }}
	registry := pass.Registry{Passes: []*pass.Pass{inspect.Verify, reorder}}
	for _, c := range []struct {
		passes string
		fails  bool
	}{{"verify", false}, {"reorder,verify", true}} {
		steps, err := registry.Parse(c.passes)
		if err != nil {
			t.Fatal(err)
		}
		if _, err = steps.Run(t.Context(), m, pass.Options{}); (err != nil) != c.fails {
			t.Errorf("%s gave the error %v", c.passes, err)
		}
	}
}
