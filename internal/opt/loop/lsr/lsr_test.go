package lsr_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
)

func TestCases(t *testing.T) { passtest.Run(t) }

// described is a loop whose variables all lose their counters.
const described = `
define void @f(ptr %a, i64 %n, i32 %first) !dbg !1 {
entry:
  %wide = sext i32 %first to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %k = phi i32 [ %first, %entry ], [ %k.next, %loop ]
  %p = getelementptr inbounds [3 x i32], ptr %a, i64 %i
  %j = sub i64 %wide, %i
    #dbg_value(i64 %i, !DILocalVariable(name: "i", scope: !1), !DIExpression(), !2)
    #dbg_value(i32 %k, !DILocalVariable(name: "k", scope: !1), !DIExpression(), !2)
    #dbg_value(i64 %j, !DILocalVariable(name: "j", scope: !1), !DIExpression(), !2)
    #dbg_value(ptr %p, !DILocalVariable(name: "p", scope: !1), !DIExpression(), !2)
  store i32 0, ptr %p
  %k.next = add i32 %k, -5
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DISubprogram(name: "f")
!2 = !DILocation(line: 1, scope: !1)
`

// A debugger notes the value of each variable whenever a debug record gives it one.
type debugger struct {
	*testing.T
	frame *interp.Frame
	seen  []string
}

func (*debugger) Leaving(_, _ *ir.Block) {}

func (d *debugger) Computed(v *ir.Value) bool {
	for _, r := range v.Records() {
		name, value := r.Variable.Field("name").Text(), d.evaluate(r)
		if name == `"k"` {
			value = int64(int32(value))
		}
		d.seen = append(d.seen, fmt.Sprint(name, "=", value))
	}
	return true
}

func (d *debugger) evaluate(r *ir.Record) int64 {
	arg := func(i int64) int64 {
		x, ok := d.frame.Int(r.Values()[i])
		if !ok {
			d.Fatalf("%s has lost its value", r.Variable.Field("name").Text())
		}
		return int64(x.Uint64())
	}
	var stack []int64
	if !r.ArgList {
		stack = append(stack, arg(0))
	}
	words, _ := r.Expr.Words()
	for i := 0; i < len(words) && words[i] != "DW_OP_stack_value"; i++ {
		if op := words[i]; op == "DW_OP_LLVM_arg" || op == "DW_OP_consts" || op == "DW_OP_constu" {
			i++
			n, err := strconv.ParseUint(words[i], 10, 64)
			if err != nil {
				d.Fatal(err)
			}
			if stack = append(stack, int64(n)); op == "DW_OP_LLVM_arg" {
				stack[len(stack)-1] = arg(int64(n))
			}
			continue
		}
		top := len(stack) - 1
		stack = append(stack[:top-1], d.apply(words[i], stack[top-1], stack[top]))
	}
	return stack[len(stack)-1]
}

func (d *debugger) apply(op string, x, y int64) int64 {
	switch op {
	case "DW_OP_plus":
		return x + y
	case "DW_OP_minus":
		return x - y
	case "DW_OP_mul":
		return x * y
	case "DW_OP_div":
		return x / y
	case "DW_OP_shl":
		return x << y
	case "DW_OP_shra":
		return x >> y
	}
	d.Fatalf("unexpected %s", op)
	return 0
}

func debug(t *testing.T, module *ir.Module) string {
	d, m := &debugger{T: t}, interp.New(module, interp.Strict, interp.Place(module))
	observe := func(frame *interp.Frame) interp.Observer {
		d.frame = frame
		return d
	}
	_, stop := m.Run(module.Funcs[0], interp.Options{Steps: 1000, Memory: 1 << 20, Observe: observe}, func() []interp.Value {
		return []interp.Value{{m.NewBuffer(0, 0, 128).Pointer()}, {{Bits: 6}}, {{Bits: 1<<32 - 3}}}
	})
	if stop != nil || len(d.seen) != 6*4 {
		t.Fatal(stop, d.seen)
	}
	return fmt.Sprint(d.seen)
}

func TestDebugValuesSurvive(t *testing.T) {
	want := debug(t, passtest.Parse(t, described))
	for _, triple := range []string{"x86_64", "aarch64", "powerpc64le", "s390x"} {
		reduced := passtest.Case{Source: described, Passes: "loop-reduce", Flags: []string{"-mtriple=" + triple}}.Optimise(t).Module
		for v := range reduced.Funcs[0].Instrs() {
			if v.Name() == "k" || v.Name() == "j" {
				t.Errorf("%s: %v is still there", triple, v)
			}
		}
		if got := debug(t, reduced); got != want {
			t.Errorf("%s:\ngot  %s\nwant %s", triple, got, want)
		}
	}
}
