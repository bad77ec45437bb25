package narrow_test

import (
	"fmt"
	"testing"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/rewrite/narrow"
)

func TestLeastWidth(t *testing.T) {
	const never = 0
	for operation, want := range map[string]int{
		"mul i32 %any, %any": 1, "select i1 %c, i32 %any, i32 7": 1,
		"shl i32 %any, 9": 10, "shl i32 %any, %any": 33,
		"lshr i32 %unsigned, 2": 8, "lshr i32 %unsigned, 11": 12, "lshr i32 %signed, 2": 32,
		"ashr i32 %signed, 2": 8, "ashr i32 %unsigned, 2": 9,
		"udiv i32 %unsigned, 1000": 10, "urem i32 %any, 3": 32,
		"sdiv i32 %signed, 3": never, "freeze i32 %any": never,
	} {
		source := fmt.Sprintf(`define i32 @f(i1 %%c, i8 %%byte, i32 %%any) {
  %%unsigned = zext i8 %%byte to i32
  %%signed = sext i8 %%byte to i32
  %%r = %s
  ret i32 %%r
}`, operation)
		v, got := passtest.Parse(t, source).Definitions()[0].Entry().Term().Arg(0), never
		if _, _, ok := narrow.Operands(v); ok {
			got = narrow.LeastWidth(v, facts.At(v, nil))
		}
		if got != want {
			t.Errorf("%s needs %d bits, want %d", operation, got, want)
		}
	}
}
