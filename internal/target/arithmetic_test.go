package target_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

func parse(t *testing.T, source string) *ir.Module {
	t.Helper()
	m, err := asm.Parse("input.ll", []byte(source), asm.Options{Workers: 1, LayoutFor: target.LayoutFor})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

var operations = []string{
	"mul T %x, %y", "mul T %x, 109", "udiv T %x, %y", "urem T %x, 109", "sdiv T %x, %y", "srem T %x, 109", "udiv T %x, 8",
	"shl T %x, %y", "ashr T %x, 3", "call T @llvm.ctlz.T(T %x, i1 0)", "call T @llvm.cttz.T(T %x, i1 0)", "call T @llvm.ctpop.T(T %x)",
	"call {T, i1} @llvm.umul.with.overflow.T(T %x, T %y)",
}

// inlineOperations returns a module with every operation, in every width, that the target says needs no routine.
func inlineOperations(t *testing.T, triple, attrs string) string {
	header := fmt.Sprintf("target triple = %q\n", triple)
	var kept strings.Builder
	for i, operation := range operations {
		result := "T"
		if strings.Contains(operation, "overflow") {
			result = "{T, i1}"
		}
		for _, width := range []int{4, 8, 16, 32, 33, 64, 65, 128} {
			text := strings.ReplaceAll(fmt.Sprintf("define void @f%d_%d(ptr %%p, ptr %%q) nounwind %s {\n%%x = load T, ptr %%p\n%%y = load T, ptr %%q\n"+
				"%%r = %s\nstore %s %%r, ptr %%p\nret void\n}\n", i, width, attrs, operation, result), "T", fmt.Sprint("i", width))
			f := parse(t, header+text).Definitions()[0]
			op := target.OperationOf(f.Entry().First().Next().Next())
			op.Type = f.Module().Int(width)
			if target.Of(f).IsInline(op) {
				kept.WriteString(text)
			}
		}
	}
	return header + kept.String()
}

func TestInlineOperationsNeedNoRoutine(t *testing.T) {
	for _, machine := range []string{
		"x86_64-pc-windows-msvc", "i686-pc-linux-gnu", "i686-pc-linux-gnu minsize", "aarch64", "thumbv6m-unknown-none-eabi", "thumbv7m-unknown-none-eabi minsize",
		"thumbv8m.base-unknown-none-eabi", "armv7-unknown-none-eabi", "armv7-unknown-none-eabi minsize", "armv4t-unknown-none-eabi", "riscv32",
		`riscv32 "target-features"="+m"`, `riscv64 "target-features"="+zmmul"`, "bpfel", "avr", "msp430", "wasm32",
		"mips", "powerpc", "sparc", "sparcv9", "s390x", "hexagon", "lanai", "loongarch32", "ve",
	} {
		t.Run(machine, func(t *testing.T) {
			t.Parallel()
			triple, attrs, _ := strings.Cut(machine, " ")
			module := inlineOperations(t, triple, attrs)
			if !strings.Contains(module, "udiv i8 %x, 8") {
				t.Fatal("not even a shift is inline")
			}
			object := llvmtest.Run(t, module, "llc", "-filetype=obj", "-o", "-")
			for symbol := range strings.FieldsSeq(llvmtest.Run(t, object, "llvm-nm", "--undefined-only", "--just-symbol-name", "-")) {
				if symbol != "__stack_pointer" && symbol != "_gp_disp" && symbol != "__do_copy_data" && symbol != "__do_clear_bss" {
					t.Errorf("%s is needed", symbol)
				}
			}
		})
	}
}

func TestScaleMultipliesWithoutAMultiplier(t *testing.T) {
	m := parse(t, "target triple = \"riscv32\"\ndefine void @f(i8 noundef %x) {\nret void\n}")
	f, byteType := m.Funcs[0], m.Int(8)
	var value func(v *ir.Value, x int64) *ir.Value
	value = func(v *ir.Value, x int64) *ir.Value {
		switch {
		case v.IsConst():
			return v
		case v.Op == ir.OpParam:
			return byteType.Int(x)
		case v.Op == ir.OpMul && target.OperandOf(v.Arg(1)) != target.PowerOfTwo:
			t.Fatalf("it multiplies by %v", v.Arg(1))
		}
		return fold.Binary(v.Op, value(v.Arg(0), x), value(v.Arg(1), x))
	}
	for factor := range int64(256) {
		product := target.Scale(ir.AtEnd(f.Entry()), 0, f.Params[0], byteType.Int(factor))
		for _, x := range []int64{1, 37, -128} {
			if got := value(product, x); got != byteType.Int(x*factor) {
				t.Errorf("%d × %d = %v", x, factor, got)
			}
		}
	}
}
