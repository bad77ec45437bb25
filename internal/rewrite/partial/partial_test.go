package partial_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/rewrite/partial"
)

const prelude = `
@table = constant [4 x i32] [i32 5, i32 6, i32 7, i32 8]
@variable = global i32 1
@replaceable = weak constant i32 1
declare i32 @other(i32)
`

// start returns an evaluator that takes %two to be 2 in a function with the given body.
func start(t *testing.T, mode partial.Mode, body string) (*partial.Evaluator, *ir.Func) {
	t.Helper()
	f := passtest.Parse(t, prelude+"define void @f(i32 %two, i32 %n, ptr %p, i1 %c) {\n"+body+"\n}").Lookup("f").Func
	e := new(partial.Evaluator).Reset(mode)
	e.Assume(f.Params[0], partial.Value{Base: f.Params[0].Type.Int(2)})
	return e, f
}

func named(f *ir.Func, name string) *ir.Value {
	for v := range f.Instrs() {
		if v.Name() == name {
			return v
		}
	}
	return nil
}

// show describes what is known of v, or gives "?".
func show(e *partial.Evaluator, v *ir.Value) string {
	switch x := e.Of(v); {
	case x.Base == v:
		return "?"
	case x.Offset != 0:
		return fmt.Sprintf("%s%+d", x.Base.Name(), x.Offset)
	case x.Base.Op == ir.OpInt:
		return fmt.Sprint(x.Base.Int().Uint64())
	case x.Base.IsConst():
		return "constant"
	default:
		return x.Base.Name()
	}
}

func TestValues(t *testing.T) {
	const (
		element = "%a = getelementptr i32, ptr @table, i32 %two\n"
		twoWays = "%a = getelementptr i32, ptr %p, i32 %two\n%b = getelementptr i8, ptr %p, i64 "
		asFloat = "%a = sitofp i32 %two to float\n"
	)
	for _, c := range []struct {
		name, code             string
		plain, algebra, choose string // what %x is in each mode
	}{
		{"arithmetic", "%x = mul i32 %two, 21", "42", "42", "42"},
		{"wraps despite nsw", "%x = add nsw i32 %two, 2147483647", "2147483649", "2147483649", "2147483649"},
		{"intrinsic", "%x = call i32 @llvm.umax.i32(i32 %two, i32 9)", "9", "9", "9"},
		{"unknown operand", "%x = add i32 %two, %n", "?", "?", "?"},
		{"call", "%x = call i32 @other(i32 %two)", "?", "?", "?"},
		{"times zero", "%a = sub i32 %two, 2\n%x = mul i32 %n, %a", "0", "0", "0"},
		{"or with ones", "%a = icmp eq i32 %two, 2\n%x = or i1 %c, %a", "1", "1", "1"},
		{"or with zero", "%a = icmp ne i32 %two, 2\n%x = or i1 %c, %a", "?", "c", "?"},
		{"select", "%a = icmp ne i32 %two, 2\n%x = select i1 %a, i32 0, i32 %n", "n", "n", "n"},
		{"equal to itself", "%a = select i1 true, i32 %n, i32 0\n%x = icmp sle i32 %a, %n", "1", "1", "1"},

		{"offset", "%a = getelementptr i32, ptr %p, i32 %two\n%x = getelementptr {i8, i32}, ptr %a, i64 -3, i32 1", "p-12", "p-12", "p-12"},
		{"unknown index", "%x = getelementptr i32, ptr %p, i32 %n", "?", "?", "?"},
		{"scalable stride", "%x = getelementptr <vscale x 2 x i32>, ptr %p, i32 %two", "?", "?", "?"},
		{"same address", twoWays + "8\n%x = icmp uge ptr %a, %b", "1", "1", "1"},
		{"other address", twoWays + "4\n%x = icmp eq ptr %a, %b", "0", "0", "0"},
		{"order of addresses that may wrap", twoWays + "4\n%x = icmp ugt ptr %a, %b", "?", "?", "?"},

		{"constant memory", element + "%x = load i32, ptr %a", "7", "7", "7"},
		{"volatile load", element + "%x = load volatile i32, ptr %a", "?", "?", "?"},
		{"past the end", element + "%b = getelementptr i8, ptr %a, i64 8\n%x = load i32, ptr %b", "?", "?", "?"},
		{"variable", "%x = load i32, ptr @variable", "?", "?", "?"},
		{"constant that the linker may replace", "%x = load i32, ptr @replaceable", "?", "?", "?"},

		{"exact float", asFloat + "%b = fadd float %a, 1.0\n%x = fptosi float %b to i32", "3", "3", "3"},
		{"freeze", "%a = add nsw i32 %two, 2147483647\n%x = freeze i32 %a", "?", "?", "2147483649"},
		{"NaN", asFloat + "%x = fadd float %a, 0x7FF8000000000000", "?", "?", "constant"},
		{"fast math", asFloat + "%x = fdiv arcp float %a, 3.0", "?", "?", "constant"},
		{"maths library", asFloat + "%x = call float @llvm.sin.f32(float %a)", "?", "?", "constant"},
	} {
		for mode, want := range map[partial.Mode]string{0: c.plain, partial.Algebra: c.algebra, partial.Choose: c.choose} {
			e, f := start(t, mode, c.code+"\nret void")
			for v := range f.Instrs() {
				if known := e.Eval(v); known != (show(e, v) != "?") {
					t.Errorf("%s, mode %d: Eval(%v) = %v, but it is %s", c.name, mode, v, known, show(e, v))
				}
			}
			if got := show(e, named(f, "x")); got != want {
				t.Errorf("%s, mode %d: %%x is %s, want %s", c.name, mode, got, want)
			}
		}
	}
}

func TestOffsetsWrapAtTheIndexWidth(t *testing.T) {
	f := passtest.Parse(t, `target datalayout = "p:16:16"
define void @f(ptr %p) {
  %a = getelementptr [16384 x i16], ptr %p, i16 1
  %b = getelementptr [16384 x i16], ptr %a, i16 1
  %x = icmp eq ptr %b, %p
  ret void
}`).Lookup("f").Func
	e := new(partial.Evaluator).Reset(0)
	for v := range f.Instrs() {
		e.Eval(v)
	}
	if got := show(e, named(f, "x")); got != "1" {
		t.Errorf("p + 65536 == p is %s on a 16-bit target", got)
	}
}

func TestConstantAddressAndReset(t *testing.T) {
	e, f := start(t, 0, "%x = getelementptr i32, ptr @table, i32 %two\n%y = getelementptr i32, ptr %p, i32 %two\nret void")
	x, y := named(f, "x"), named(f, "y")
	e.Eval(x)
	e.Eval(y)
	if base, offset := e.Constant(x).StripOffsets(); base.Name() != "table" || offset != 8 {
		t.Errorf("Constant = %v + %d", base, offset)
	}
	if e.Constant(y) != nil || e.Operand(y) != y {
		t.Errorf("an offset from a parameter is the constant %v, and the operand %v", e.Constant(y), e.Operand(y))
	}
	if got := show(e.Reset(0), x); got != "?" {
		t.Errorf("after Reset, %%x is %s", got)
	}
}

func TestLiveEdges(t *testing.T) {
	e, f := start(t, 0, `entry:
  switch i32 %two, label %default [ i32 1, label %join
                                    i32 2, label %fork ]
default:
  br label %join
fork:
  br i1 %c, label %left, label %right
left:
  br label %join
right:
  br label %join
join:
  %same = phi i32 [ 0, %entry ], [ 1, %default ], [ 2, %left ], [ %two, %right ]
  %differs = phi i32 [ 0, %entry ], [ 0, %default ], [ 0, %left ], [ 1, %right ]
  ret void`)
	var reached, forks []string
	e.Reach(f.Entry())
	for i := 0; i < len(e.Reached); i++ {
		b := e.Reached[i]
		for v := range b.Instrs() {
			e.Eval(v)
		}
		reached = append(reached, b.Name)
		if e.Leave(b) {
			forks = append(forks, b.Name)
		}
	}
	got := fmt.Sprintln(reached, forks, show(e, named(f, "same")), show(e, named(f, "differs")))
	if want := "[entry fork left right join] [fork] 2 ?\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
}

// trips evaluates a function's first loop until it cannot go round, or four times, and shows some values after each trip.
func trips(t *testing.T, body string, names ...string) []string {
	t.Helper()
	e, f := start(t, partial.Algebra, body)
	l := new(flow.Graph).Reset(f).Loops().Top()[0]
	var shown []string
	for from, goesRound := l.Preheader(), true; goesRound && len(shown) < 4; from = l.Latch() {
		goesRound = e.Trip(l, from, func(*ir.Value, bool) {})
		var values []string
		for _, name := range names {
			values = append(values, show(e, named(f, name)))
		}
		shown = append(shown, strings.Join(values, " "))
	}
	return shown
}

func TestTrips(t *testing.T) {
	got := trips(t, `entry:
  %end = getelementptr i8, ptr %p, i64 12
  br label %loop
loop:
  %a = phi i32 [ %two, %entry ], [ %b, %loop ]
  %b = phi i32 [ %n, %entry ], [ %a, %loop ]
  %q = phi ptr [ %p, %entry ], [ %next, %loop ]
  %last = phi i32 [ 0, %entry ], [ %read, %loop ]
  %read = load i32, ptr %q
  %repeats = icmp eq i32 %read, %last
  %next = getelementptr i8, ptr %q, i64 4
  %done = icmp eq ptr %next, %end
  br i1 %done, label %exit, label %loop
exit:
  ret void`, "a", "b", "next", "repeats")
	// The phis swap, and what one trip read is not what the next does.
	if want := []string{"2 n p+4 ?", "n 2 p+8 ?", "2 n p+12 ?"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnInnerLoopIsNotTakenForItsFirstTrip(t *testing.T) {
	got := trips(t, `entry:
  br label %outer
outer:
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %next, %inner ]
  %next = add i32 %j, 1
  %more = icmp ult i32 %next, %two
  br i1 %more, label %inner, label %latch
latch:
  %once = icmp eq i32 %next, 1
  br i1 %once, label %exit, label %outer
exit:
  ret void`, "once")
	if want := []string{"?", "?", "?", "?"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
