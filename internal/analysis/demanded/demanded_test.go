package demanded_test

import (
	"fmt"
	"testing"

	"github.com/gyre/gyre/internal/analysis/demanded"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// To change a bit that is not demanded must change no wanted bit, whatever the operands.
func TestOtherBitsDoNotMatter(t *testing.T) {
	const values = 1 << 4
	instrs := []string{"zext i4 %x to i6", "sext i4 %x to i6", "trunc i4 %x to i2", "call i4 @llvm.bitreverse.i4(i4 %x)"}
	for _, op := range []string{"add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr"} {
		for _, second := range []string{"%y", "0", "1", "3"} {
			instrs = append(instrs, fmt.Sprintf("%s i4 %%x, %s", op, second))
		}
	}
	for _, instr := range instrs {
		f := passtest.Parse(t, "define void @f(i4 %x, i4 %y) {\n%r = "+instr+"\nret void\n}").Funcs[0]
		v, t4 := f.Entry().First(), f.Params[0].Type
		result := func(x, y uint64) *ir.Value {
			args := v.AppendArgs(nil)
			args[0] = t4.Int(int64(x))
			if len(args) > 1 && args[1] == f.Params[1] {
				args[1] = t4.Int(int64(y))
			}
			return fold.Constant(v, args)
		}
		for wanted := range uint64(1) << v.Type.Bits {
			mask := demanded.OfOperand(v, 0, apint.Mask{Low: wanted}).Low
			for n := range uint64(values * values) {
				x, y := n%values, n/values
				if whole, masked := result(x, y), result(x&mask, y); whole.Op == ir.OpInt && (whole.Int().Uint64()^masked.Int().Uint64())&wanted != 0 {
					t.Fatalf("%s: bits %#x need more than %#x of x = %#x, y = %#x", instr, wanted, mask, x, y)
				}
			}
		}
	}
}

func TestDemandGoesRoundALoop(t *testing.T) {
	f := passtest.Parse(t, `
define i8 @f(i32 %x, i1 %more) {
entry:
  br label %loop
loop:
  %sum = phi i32 [ 0, %entry ], [ %next, %loop ]
  %unused = mul i32 %sum, %sum
  %high = shl i32 %x, 4
  %next = add i32 %sum, %high
  br i1 %more, label %loop, label %exit
exit:
  %shifted = lshr i32 %next, 4
  %low = trunc i32 %shifted to i8
  ret i8 %low
}`).Funcs[0]
	bits := new(demanded.Bits).Analyse(f)
	want := map[string]uint64{"sum": 0xfff, "unused": 0, "high": 0xfff, "next": 0xfff, "shifted": 0xff, "low": 0xff}
	for v := range f.Instrs() {
		if demanded.IsTracked(v) && bits.Of(v).Low != want[v.Name()] {
			t.Errorf("%%%s: %#x, want %#x", v.Name(), bits.Of(v).Low, want[v.Name()])
		}
	}
}
